/*
 * The screen that is shown at the end of a pack (a set of levels), with the player's wins, medals
 * and totals.
 */
#ifndef SCREENS_PACK_END_H
#define SCREENS_PACK_END_H

#include "input/bindings.h"
#include "ui/screen.h"

/* What the screen needs from the application. All pointers are borrowed. */
struct pack_end_setup {
    const struct level_library *library;
    struct store *store; /* the player's stored files; NULL for a guest */
    const struct bindings *bindings;
    const struct pack *pack;
};

/* The hooks of the pack-end screen. Its address identifies a screen of this kind. */
extern const struct screen_type pack_end_screen_type;

/*
 * Creates the screen. `remark` is copied and shown above the totals, and may be "". Returns NULL if
 * memory runs out.
 */
struct screen *pack_end_screen_new(struct pack_end_setup setup, const char *remark);

#endif
