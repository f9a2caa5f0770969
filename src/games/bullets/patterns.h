/*
 * The patterns of shots from which formations are generated. Each function adds one to a timeline,
 * and leaves enough empty rows after it for the ship to get to the next.
 *
 * The spacing follows from the rules: in one row the ship crosses 2.25 lanes, the ring reaches 2.5
 * lanes to each side, and a charge returns every 9 rows.
 */
#ifndef GAMES_BULLETS_PATTERNS_H
#define GAMES_BULLETS_PATTERNS_H

#include "search/generator.h"

/* A formation's map while it is being filled in from the top. */
struct pattern_writer {
    struct map_builder *builder;
    struct rng *rng;
    int difficulty;
    int row;  /* where the next pattern begins */
    int lane; /* where the last pattern led the ship */
    int side; /* -1 or 1; patterns that have a side take the two in turn */

    /* Patterns that have several shapes keep to one in a level, which this number chooses. */
    int shape;
};

/* Adds one pattern. */
typedef void pattern(struct pattern_writer *writer);

/* Adds a shot that is aimed at the ship. */
void add_aimed_shot(struct pattern_writer *writer);

/* Adds a heavy shot that is aimed at the ship. */
void add_hammer(struct pattern_writer *writer);

/* Adds a line of heavy shots that sweeps from a wall to the middle, and ordinary ones beyond. */
void add_sweep(struct pattern_writer *writer);

/* Adds a row of shots with one gap, and a heavy shot on the side of it toward the middle. */
void add_wall(struct pattern_writer *writer);

/* Adds a bunch of shots that one ring can return, a single one, and heavy ones in the middle. */
void add_cluster(struct pattern_writer *writer);

/* Adds a quick run of shots near one lane. */
void add_burst(struct pattern_writer *writer);

/* Adds shots at one side, too far out to be returned from below the core. */
void add_flank(struct pattern_writer *writer);

/* Adds slanting shots that rebound from a wall. */
void add_rebound(struct pattern_writer *writer);

/* Adds slanting shots from both sides that land in one place. */
void add_tongs(struct pattern_writer *writer);

/* Adds a row of heavy shots with one gap, which has an ordinary shot in it. */
void add_gate(struct pattern_writer *writer);

/* Adds a rich row of shots, and a heavy one that follows it down. */
void add_bait(struct pattern_writer *writer);

/* Adds shots that fall from wherever the core is. */
void add_stingers(struct pattern_writer *writer);

/* Adds heavy shots in fixed columns, and then shots that fall from the core. */
void add_columns(struct pattern_writer *writer);

#endif
