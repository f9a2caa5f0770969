/* A board as the solver sees it: numbered holes, its jumps, its symmetries and its invariants. */
#ifndef GAMES_PEGS_ANALYSIS_H
#define GAMES_PEGS_ANALYSIS_H

#include "games/pegs/rules.h"

enum { MAX_HOLES = BOARD_MAX_SIZE * BOARD_MAX_SIZE, MAX_WORDS = (MAX_HOLES + 63) / 64 };
enum { MAX_SYMMETRIES = 8, MAX_PAGODAS = 16 };

struct leap {
    int from, over, to;
};

/*
 * A pagoda gives each hole a weight such that no jump can raise the pegs' total. A position whose
 * total is below the goal's weight is therefore lost. Unused pagodas are all zero.
 */
struct weights {
    int16_t of[MAX_PAGODAS];
};

struct analysis {
    int hole_count, leap_count;
    int goal;     /* or -1 */
    size_t words; /* in a position, which is a bit for each hole */
    struct hole holes[MAX_HOLES];
    int numbers[BOARD_MAX_SIZE][BOARD_MAX_SIZE];
    struct leap leaps[4 * MAX_HOLES];

    /* Under those that keep the board and its goal. The first is none, as are the spare ones. */
    int images[MAX_HOLES][MAX_SYMMETRIES];
    struct weights pagodas[MAX_HOLES];
};

void analyse(struct analysis *analysis, const struct board *board);

/* Whether the position's class, which no jump changes, is that of a won one. */
bool class_can_win(const struct analysis *analysis, const uint64_t *position);

static inline bool position_has(const uint64_t *position, int hole)
{
    return position[(unsigned)hole / 64] >> (unsigned)hole % 64 & 1;
}

static inline void position_flip(uint64_t *position, int hole)
{
    position[(unsigned)hole / 64] ^= UINT64_C(1) << (unsigned)hole % 64;
}

#endif
