/*
 * What the peg solitaire solver computes about a board before it searches.
 *
 * The solver numbers the holes in reading order. A position is an arrangement of pegs, stored as an
 * array of 64-bit words with a bit for each hole, which is set if the hole has a peg. The targets
 * are the holes that a win must leave filled. Three things let a search skip positions:
 *
 * Symmetry. Positions that are rotations or reflections of each other need only one search (see
 * symmetry.h).
 *
 * Position class. Each position has a class, a small number computed from where its pegs are, which
 * no jump changes, so a position whose class differs from that of every win is lost.
 *
 * Pagoda functions. A pagoda function gives each hole a weight, such that no jump can raise the
 * total weight of the pegs. A position's slack is the total weight of its pegs minus the total
 * weight of the targets. A position with negative slack is lost.
 */
#ifndef GAMES_PEGS_ANALYSIS_H
#define GAMES_PEGS_ANALYSIS_H

#include "games/pegs/rules.h"

/* The most holes on a board, and the most words in a position. */
enum { MAX_HOLES = BOARD_MAX_SIZE * BOARD_MAX_SIZE, MAX_WORDS = (MAX_HOLES + 63) / 64 };

/* The most symmetries and pagoda functions that are used for one board. */
enum { MAX_SYMMETRIES = 8, MAX_PAGODAS = 16 };

/* A jump that the board's shape allows, as the numbers of its three holes. */
struct numbered_jump {
    int from, over, to;
};

/* A value for each pagoda function: a hole's weights, or a position's slack. Unused ones are 0. */
struct pagoda_values {
    int16_t of[MAX_PAGODAS];
};

/* The solver's tables for one board. */
struct board_analysis {
    int hole_count, jump_count;
    const struct board *board;
    size_t words;                                /* in a position */
    struct hole holes[MAX_HOLES];                /* the place of each numbered hole */
    int numbers[BOARD_MAX_SIZE][BOARD_MAX_SIZE]; /* by row and column; see hole_number */

    /*
     * Every jump, in the order of `from`. A triangular board has up to six for each hole, but only
     * half as many holes.
     */
    struct numbered_jump jumps[4 * MAX_HOLES];

    int first_jumps[MAX_HOLES + 1]; /* for each hole, the index of its first jump in `jumps` */
    uint64_t targets[MAX_WORDS];    /* the targets, as a position */

    /*
     * For each hole, the hole to which each symmetry moves it. Only symmetries that preserve the
     * board and its targets are listed. Index 0 is the identity, and so is every unused index.
     */
    int images[MAX_HOLES][MAX_SYMMETRIES];

    struct pagoda_values pagodas[MAX_HOLES]; /* each hole's weights */
};

/* Fills in `analysis`, which must start zeroed. The board must outlive it. */
void analyse_board(struct board_analysis *analysis, const struct board *board);

/* Returns the number of the hole at a place, or -1 if there is no hole there. */
int hole_number(const struct board_analysis *analysis, struct hole hole);

/* Puts a peg in `position`, which must start empty, for each hole of a set from rules.h. */
void position_from_set(const struct board_analysis *analysis, const uint32_t set[BOARD_MAX_SIZE],
                       uint64_t *position);

/*
 * Returns whether a position is a win. The caller must ensure that it has exactly as many pegs as a
 * win leaves: the pegs are not counted, so on a board without targets the result is always true.
 */
bool position_wins(const struct board_analysis *analysis, const uint64_t *position);

/* Returns a position's slack under each pagoda function. */
struct pagoda_values pagoda_slack(const struct board_analysis *analysis, const uint64_t *position);

/* Returns whether a position has the class of a win. If not, the position is lost. */
bool class_can_win(const struct board_analysis *analysis, const uint64_t *position);

/* Returns whether the hole with this number has a peg. */
static inline bool position_has(const uint64_t *position, int hole)
{
    return position[(unsigned)hole / 64] >> (unsigned)hole % 64 & 1;
}

/* Puts a peg in the hole with this number, or removes the one that is there. */
static inline void position_flip(uint64_t *position, int hole)
{
    position[(unsigned)hole / 64] ^= UINT64_C(1) << (unsigned)hole % 64;
}

/* Returns whether a jump has a peg to move, a peg to pass over, and an empty hole to land in. */
static inline bool can_jump(const uint64_t *position, const struct numbered_jump *jump)
{
    return position_has(position, jump->from) && position_has(position, jump->over) &&
           !position_has(position, jump->to);
}

/* Makes a jump, or undoes it if it has just been made. */
static inline void position_toggle_jump(uint64_t *position, const struct numbered_jump *jump)
{
    position_flip(position, jump->from);
    position_flip(position, jump->over);
    position_flip(position, jump->to);
}

/* Returns the input that makes a jump in the game. */
static inline input_bits jump_as_input(const struct board_analysis *analysis,
                                       const struct numbered_jump *jump)
{
    return jump_between(analysis->holes[jump->from], analysis->holes[jump->to]);
}

/*
 * Computes the slack `after` a jump from the slack `before` it. Returns false if the slack under
 * any pagoda function is then negative, which means that the jump loses.
 */
static inline bool pagoda_slack_after(const struct board_analysis *analysis,
                                      const struct pagoda_values *before,
                                      const struct numbered_jump *jump, struct pagoda_values *after)
{
    const struct pagoda_values *weights = analysis->pagodas;
    struct pagoda_values left;
    int16_t signs = 0;
    for (int i = 0; i < MAX_PAGODAS; i++) {
        left.of[i] = (int16_t)(before->of[i] - weights[jump->from].of[i] -
                               weights[jump->over].of[i] + weights[jump->to].of[i]);
        signs = (int16_t)(signs | left.of[i]);
    }
    *after = left;
    return signs >= 0;
}

#endif
