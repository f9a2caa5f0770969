/* What keys are called. */
#ifndef BASE_KEY_NAMES_H
#define BASE_KEY_NAMES_H

#include "base/event.h"

struct key_name {
    char text[16];
};

/* In words, such as "Left", "Space" or "z". */
struct key_name key_name(key_code key);

/* The same, but with arrows for the arrow keys. */
struct key_name key_symbol(key_code key);

#endif
