/* Last One: peg solitaire. */
#ifndef GAMES_PEGS_RULES_H
#define GAMES_PEGS_RULES_H

#include "core/level.h"

enum { BOARD_MAX_SIZE = 26 };
enum { PEGS_CHOOSE = INPUT_FIRST_OWN };

struct hole {
    int column, row;
};

#define NO_HOLE ((struct hole){31, 31})

/* Holes are counted from the smallest rectangle that holds them all. */
struct board {
    int columns, rows;
    struct hole corner;             /* of that rectangle, in the map */
    struct hole goal;               /* NO_HOLE if the last peg may stand anywhere */
    uint32_t holes[BOARD_MAX_SIZE]; /* a bit for each column */
    uint32_t pegs[BOARD_MAX_SIZE];  /* at the start */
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

/* Whether a place, which may be far off the board, is in a set of holes or of pegs. */
bool holes_include(const uint32_t set[BOARD_MAX_SIZE], struct hole hole);

input_bits jump_between(struct hole from, struct hole to);
struct hole jump_from(input_bits jump);
struct hole jump_to(input_bits jump);

/* Why a jump is illegal, or NULL. */
const char *pegs_refusal(const struct board *board, const struct pegs_state *state,
                         struct hole from, struct hole to);

/* The directions in which a peg can jump. */
input_bits pegs_ways(const struct board *board, const struct pegs_state *state, struct hole from);

bool pegs_load(struct level *level, struct error *error);
void pegs_start(const struct level *level, struct state *common);
struct outcome pegs_step(const struct level *level, struct state *common, input_bits jump);
void pegs_take_back(const struct level *level, struct state *common, uint32_t memo);
size_t pegs_repeat(const struct state *common, uint32_t memo, input_bits *inputs);
void pegs_report(const struct level *level, const struct state *common, struct buffer *json);

#endif
