/*
 * The player's opponents, as the play screen sees them. Each is drawn as a ghost: a figure that
 * shows where the opponent was, and has no effect on the game. The simplest kind is one stored play
 * (a list of inputs). The race screen supplies another kind, for the other players in a live race.
 */
#ifndef SCREEN_PARTS_RIVALS_H
#define SCREEN_PARTS_RIVALS_H

#include "host/live/feed.h"
#include "match/track.h"
#include "view/view.h"

/* A set of callbacks, each of which gets `context`. All but `place_ghosts` may be NULL. */
struct rivals {
    void *context;

    /*
     * Sets the ghosts in `scene` (what is drawn of the game) to where the rivals were when they had
     * played as long as the player has in `own`, the attempt in progress.
     */
    void (*place_ghosts)(void *context, const struct attempt *own, struct scene *scene);

    /* Draws the current ranking in the row of `canvas` that rivals_room_for_game leaves free. */
    void (*draw_ranking)(void *context, const struct attempt *own, struct canvas *canvas);

    /* Reads the rivals' progress, as a screen's `update` does. Returns whether to draw again. */
    bool (*update)(void *context, milliseconds now, struct poll_set *wait);

    /* Returns whether the player has nothing left to play for, as when the contest has ended. */
    bool (*is_over)(void *context);
};

/*
 * Returns the ghost of a stored play as a rival. The result borrows `track`, which holds the
 * ghost's place at each step of that play, and may be empty.
 */
struct rivals rivals_of_track(struct track *track);

/* Returns the canvas for a game that must leave the row above the key bar free for a ranking. */
struct canvas rivals_room_for_game(struct canvas *canvas);

#endif
