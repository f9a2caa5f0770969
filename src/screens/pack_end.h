/* The screen at the end of a pack, with the player's totals in it. */
#ifndef SCREENS_PACK_END_H
#define SCREENS_PACK_END_H

#include "input/bindings.h"
#include "ui/screen.h"

struct pack_end_setup {
    const struct level_library *library;
    struct store *store;
    const struct bindings *bindings;
    const struct pack *pack;
};

extern const struct screen_type pack_end_screen;

struct screen *pack_end_screen_new(struct pack_end_setup setup, const char *remark);

#endif
