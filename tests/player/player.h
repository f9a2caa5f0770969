/*
 * A simulated player, to measure the controls by.
 *
 * It knows a way to win, and plays it as if keys were truly held and acted at once. It sees the
 * game 200 to 250 ms late, and works out the present from what it has intended since. It mistimes
 * keys, mends its plan when that no longer works, and presses again when a key seems dead. It never
 * learns a scheme's ways, never uses the stop key, and does not press early to allow for distance.
 * It does know that a key takes a round trip to show: so far away, it judges by the game as it
 * stood that long before the picture.
 *
 * Its figures can be compared only while it stays as it is. Do not change it to suit a scheme.
 */
#ifndef PLAYER_PLAYER_H
#define PLAYER_PLAYER_H

#include "player/hands.h"
#include "player/planner.h"

enum {
    SIGHT_TICKS = 32,  /* how many of the latest sights must be kept */
    WATCHED_TICKS = 4, /* how long the player watches an action, to see whether its key worked */
};

/* What a frame tells the player: the game at a tick, and the inputs that led up to it. */
struct sight {
    int tick;
    struct state *state;
    input_bits always, never; /* the actions held in all of the last WATCHED_TICKS, and in none */
};

/* The player during one try. */
struct player {
    struct rng rng;
    struct planner planner;
    struct hands hands;
    int reaction_ticks;    /* how late it sees the game */
    struct state *present; /* the state that it expects the game to be in now */
};

/*
 * Starts a try with `play` as the way to win. Set the hands' style, switches and typist first.
 * Returns false if memory runs out. Call player_free in any case.
 */
bool player_start(struct player *player, const struct level *level, const struct play *play,
                  uint64_t seed);

/* Frees what the player owns. */
void player_free(struct player *player);

/* Call as each frame appears, with the sight of the frame `reaction_ticks` before it. */
void player_see(struct player *player, int frame, const struct sight *sight, milliseconds now);

#endif
