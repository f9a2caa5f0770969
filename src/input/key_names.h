/* What keys are called. */
#ifndef INPUT_KEY_NAMES_H
#define INPUT_KEY_NAMES_H

#include <stddef.h>

#include "base/event.h"

struct key_name {
    char text[16];
};

/* In words, such as "Left", "Space" or "z". */
struct key_name key_name(key_code key);

/* The same, but with arrows for the arrow keys. */
struct key_name key_symbol(key_code key);

/* The key with this name, in any letter case, or KEY_NONE. */
key_code key_by_name(const char *name, size_t length);

/* The key that has the same place on a Latin keyboard, where that is known. */
key_code key_in_latin(key_code key);
bool key_is_of_other_script(key_code key);

#endif
