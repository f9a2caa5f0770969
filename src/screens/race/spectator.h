/*
 * Lets a visitor who has finished a heat (one round of a race), or is waiting for the next, watch
 * the game of a racer who is still playing.
 */
#ifndef SCREENS_RACE_SPECTATOR_H
#define SCREENS_RACE_SPECTATOR_H

#include "host/race/race.h"
#include "screen_parts/replay_player.h"

/* The racer being watched, and the playback of their game. When zeroed, it watches nobody. */
struct spectator {
    struct visit_id racer;
    long heat;        /* the number of the heat in which that racer was chosen */
    unsigned attempt; /* the number of the racer's attempt that `playback` holds */
    struct replay_player playback;
};

/*
 * Catches up with the watched racer's game, or picks a racer as spectator_switch does if nobody is
 * being watched, or if the watched racer no longer can be. `screen` supplies the tasks and gets any
 * warning. Returns whether to draw again.
 */
bool spectator_update(struct spectator *spectator, const struct race *race, struct screen *screen);

/*
 * Switches to the next racer who is still playing and allows watchers. It wraps round, so it may
 * pick the same racer again. If there is no such racer, it watches nobody.
 */
void spectator_switch(struct spectator *spectator, const struct race *race);

/* Stops watching, frees the playback, and zeroes `spectator`. */
void spectator_stop(struct spectator *spectator, const struct race *race);

/*
 * Draws the watched game with the running order and a key bar. Returns false, with nothing drawn,
 * if nobody is being watched or the racer's game is not loaded.
 */
bool spectator_draw(struct spectator *spectator, const struct race *race,
                    const struct bindings *bindings, struct canvas *canvas);

#endif
