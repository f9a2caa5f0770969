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
 * total is below that of the targets is therefore lost. Unused pagodas are all zero.
 */
struct weights {
    int16_t of[MAX_PAGODAS];
};

struct analysis {
    int hole_count, leap_count;
    const struct board *board;
    size_t words; /* in a position, which is a bit for each hole */
    struct hole holes[MAX_HOLES];
    int numbers[BOARD_MAX_SIZE][BOARD_MAX_SIZE];
    struct leap leaps[4 * MAX_HOLES]; /* a triangular board has six to a hole, but half the holes */
    int first_leaps[MAX_HOLES + 1];   /* those from each hole begin here */
    uint64_t targets[MAX_WORDS];

    /* Under those that keep the board and its targets. The first is none, as are the spare ones. */
    int images[MAX_HOLES][MAX_SYMMETRIES];
    struct weights pagodas[MAX_HOLES];
};

void analyse(struct analysis *analysis, const struct board *board);

/* The number of the hole at a place, or -1. */
int analysis_number(const struct analysis *analysis, struct hole hole);

/* Adds a set of holes to an empty position. */
void position_of(const struct analysis *analysis, const uint32_t set[BOARD_MAX_SIZE],
                 uint64_t *position);

/* Whether a position that has no more pegs than a win leaves is a win. */
bool position_wins(const struct analysis *analysis, const uint64_t *position);

/* How far each pagoda's total is above that of the targets. */
struct weights find_slack(const struct analysis *analysis, const uint64_t *position);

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

static inline bool can_leap(const uint64_t *position, const struct leap *leap)
{
    return position_has(position, leap->from) && position_has(position, leap->over) &&
           !position_has(position, leap->to);
}

/* Makes a jump, or takes it back. */
static inline void position_leap(uint64_t *position, const struct leap *leap)
{
    position_flip(position, leap->from);
    position_flip(position, leap->over);
    position_flip(position, leap->to);
}

static inline input_bits jump_of_leap(const struct analysis *analysis, const struct leap *leap)
{
    return jump_between(analysis->holes[leap->from], analysis->holes[leap->to]);
}

/* Works out the slack that a jump leaves. False if it is too little to win. */
static inline bool spend_slack(const struct analysis *analysis, const struct weights *before,
                               const struct leap *leap, struct weights *after)
{
    const struct weights *weights = analysis->pagodas;
    struct weights left;
    int16_t signs = 0;
    for (int i = 0; i < MAX_PAGODAS; i++) {
        left.of[i] = (int16_t)(before->of[i] - weights[leap->from].of[i] -
                               weights[leap->over].of[i] + weights[leap->to].of[i]);
        signs = (int16_t)(signs | left.of[i]);
    }
    *after = left;
    return signs >= 0;
}

#endif
