/* Watches a heat from the seat of one of those who are still in it. */
#ifndef SCREENS_RACE_SPECTATOR_H
#define SCREENS_RACE_SPECTATOR_H

#include "host/race/race.h"
#include "screen_parts/replay_player.h"

/* Zeroed, it watches nobody. */
struct spectator {
    struct visit_id racer;
    long heat;
    unsigned attempt; /* that is on the deck */
    struct replay_player replay_player;
};

/* Goes on to another racer when this one is done. Returns whether there is anything new to draw. */
bool spectator_follow(struct spectator *spectator, const struct race *race, struct screen *screen);
void spectator_switch(struct spectator *spectator, const struct race *race);
void spectator_stop(struct spectator *spectator, const struct race *race);

/* False, with nothing drawn, if there is nobody to watch. */
bool spectator_draw(struct spectator *spectator, const struct race *race,
                    const struct bindings *bindings, struct canvas *canvas);

#endif
