/*
 * Whoever the player plays against, as the play screen sees them. The ghost of a stored play is the
 * simplest kind. The race screen supplies another kind, for the other racers of a live heat.
 */
#ifndef SCREEN_PARTS_RIVALS_H
#define SCREEN_PARTS_RIVALS_H

#include "host/live/feed.h"
#include "match/track.h"
#include "view/view.h"

/* A set of callbacks, each of which gets `context`. All but `place_ghosts` may be NULL. */
struct rivals {
    void *context;

    /* Sets the scene's ghosts to where the rivals were when they had played as long as `own`. */
    void (*place_ghosts)(void *context, const struct attempt *own, struct scene *scene);

    /* Draws the running order in the row of `canvas` that rivals_room_for_game leaves free. */
    void (*draw_order)(void *context, const struct attempt *own, struct canvas *canvas);

    /* Reads the rivals' progress, as a screen's `update` does. Returns whether it has changed. */
    bool (*update)(void *context, milliseconds now, struct poll_set *wait);

    /* Returns whether the contest has ended, so that the player can no longer finish. */
    bool (*is_over)(void *context);
};

/* Returns the ghost of a stored play as a rival. It borrows the track, which may be empty. */
struct rivals rivals_of_track(struct track *track);

/* Returns the canvas for a game that must leave the row above the key bar to a running order. */
struct canvas rivals_room_for_game(struct canvas *canvas);

#endif
