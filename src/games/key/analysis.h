/*
 * Examines every position that can arise in a room of Melting Key, to learn what its best play does
 * and where a player can go wrong.
 */
#ifndef GAMES_KEY_ANALYSIS_H
#define GAMES_KEY_ANALYSIS_H

#include "games/key/room_grid.h"

/* The things that are counted in a best play. */
enum tally {
    TALLY_LOCKS,      /* locks opened */
    TALLY_SIDE_LOCKS, /* locks opened only to melt the key, and never walked through */
    TALLY_BURNS,      /* uses of a candle */
    TALLY_DROPS,      /* drops of wax taken */
    TALLY_HEAT,       /* cells of hot floor that melt the key */
    TALLY_DOORS,      /* steps on to a one-way door */
    TALLY_CASTS,      /* lengths taken back from a mould */
    TALLIES,          /* the number of kinds */
};

/* What an analysis learns about one cell. */
struct cell_facts {
    unsigned lengths; /* a bit for each length of key with which a player can stand beside it */
    bool is_touched;  /* some play steps on it or uses it */
    bool is_in_best;  /* the best play does */
    bool is_trap;     /* a step on it, or a use of it, can lose a game that could still be won */
};

/* What an analysis learns about a room. */
struct room_analysis {
    long positions; /* how many were examined */
    int moves;      /* the fewest that win, or 0 if none do */
    int tallies[TALLIES];
    struct cell_facts cells[ROOM_GRID_CELLS];
};

/*
 * Analyses a room. Returns false if the room has more positions than a person could think through,
 * or if memory runs out. Only `positions` is then valid.
 */
bool analyse_room(struct room_analysis *analysis, struct room_grid *grid);

#endif
