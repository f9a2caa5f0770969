/* Last One: peg solitaire. */
#ifndef GAMES_PEGS_RULES_H
#define GAMES_PEGS_RULES_H

#include "core/level.h"
#include "games/pegs/best_known.h"

enum { BOARD_MAX_SIZE = 26, MAX_WAYS = 6 };
enum { PEGS_TRIANGULAR, PEGS_SWEEP }; /* the settings */
enum { PEGS_CHOOSE = INPUT_FIRST_OWN };

enum pegs_event { PEGS_JUMPED = 1 << 0, PEGS_BEGAN_MOVE = 1 << 1 };

struct hole {
    int column, row;
};

#define PEG_SYMBOLS "o@P"
#define NO_HOLE ((struct hole){31, 31})

/*
 * Holes are counted from the smallest rectangle that holds them all. On a triangular board the rows
 * are staggered: neighbours in a row are two columns apart, and those above and below stand
 * between.
 */
struct board {
    int columns, rows;
    struct hole corner; /* of that rectangle, in the map */
    bool triangular;
    int way_count;
    const struct hole *ways; /* the step to the neighbour in each direction */
    struct hole goal;        /* NO_HOLE if there is a pattern, or the last peg may stand anywhere */
    bool has_pattern;
    int last_count; /* how many pegs a win leaves */
    int sweep;      /* so many jumps at the end must be made by one peg */
    struct best_known best_known;
    uint32_t holes[BOARD_MAX_SIZE];   /* a bit for each column */
    uint32_t pegs[BOARD_MAX_SIZE];    /* at the start */
    uint32_t targets[BOARD_MAX_SIZE]; /* the goal, or the pattern */
};

struct pegs_state {
    struct state common;
    int count, jumps, moves;
    struct hole landing; /* of the latest jump, or NO_HOLE */
    uint32_t pegs[BOARD_MAX_SIZE];
};

extern const struct game pegs_game;
extern const struct view pegs_view;
extern const struct solver pegs_solver;
extern const struct generator pegs_generator;

static inline bool same_hole(struct hole a, struct hole b)
{
    return a.column == b.column && a.row == b.row;
}

/* The place `distance` holes away in a direction. */
static inline struct hole hole_toward(struct hole hole, input_bits direction, int distance)
{
    return (struct hole){hole.column + input_x(direction) * distance,
                         hole.row + input_y(direction) * distance};
}

/* The same in one of a board's own directions. */
static inline struct hole hole_along(const struct board *board, struct hole hole, int way,
                                     int distance)
{
    return (struct hole){hole.column + board->ways[way].column * distance,
                         hole.row + board->ways[way].row * distance};
}

static inline bool board_has_targets(const struct board *board)
{
    return board->has_pattern || !same_hole(board->goal, NO_HOLE);
}

/* How many more jumps must be made before the sweep. Below 0, it is under way. */
static inline int jumps_before_sweep(const struct board *board, const struct pegs_state *state)
{
    return state->count - board->last_count - board->sweep;
}

/* Whether a place, which may be far off the board, is in a set of holes or of pegs. */
bool holes_include(const uint32_t set[BOARD_MAX_SIZE], struct hole hole);

void holes_flip(uint32_t set[BOARD_MAX_SIZE], struct hole hole);

input_bits jump_between(struct hole from, struct hole to);
struct hole jump_from(input_bits jump);
struct hole jump_to(input_bits jump);
struct hole jump_over(input_bits jump);

/* Why a jump is illegal, or NULL. */
const char *pegs_refusal(const struct board *board, const struct pegs_state *state,
                         struct hole from, struct hole to);

/* The directions in which a peg can jump: a bit for each of the board's ways. */
unsigned pegs_ways(const struct board *board, const struct pegs_state *state, struct hole from);

void board_set_ways(struct board *board, bool triangular);

bool pegs_load(struct level *level, struct error *error);
void pegs_start(const struct level *level, struct state *common);
struct outcome pegs_step(const struct level *level, struct state *common, input_bits jump);
void pegs_take_back(const struct level *level, struct state *common, uint32_t memo);
size_t pegs_repeat(const struct state *common, uint32_t memo, input_bits *inputs);
void pegs_report(const struct level *level, const struct state *common, struct buffer *json);

#endif
