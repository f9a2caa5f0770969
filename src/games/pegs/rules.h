/*
 * The rules of Last One, which is peg solitaire. A peg jumps over a neighbour into an empty hole,
 * and the neighbour is removed. Successive jumps by one peg count as one move.
 *
 * A board is won by leaving one peg, which must be in the goal hole if there is one; or, if the
 * board has a pattern, by leaving pegs in exactly the pattern's holes. The goal or the pattern's
 * holes are called the targets. A board may also demand a sweep: that one peg makes all of the last
 * so many jumps.
 *
 * Each input is one jump, with its first and last holes packed into the input's bits. A set of
 * holes is an array with a word for each row, and a bit in it for each column.
 */
#ifndef GAMES_PEGS_RULES_H
#define GAMES_PEGS_RULES_H

#include "core/level.h"
#include "core/score.h"

/* The most columns or rows of a board, and the most directions in which a peg can jump. */
enum { BOARD_MAX_SIZE = 26, MAX_JUMP_DIRECTIONS = 6 };

/* The indexes of the game's settings in a level's `settings`. */
enum { PEGS_TRIANGULAR, PEGS_SWEEP };

/* The action that picks up or lands a peg. It goes to the cursor, and never to the rules. */
enum { PEGS_CHOOSE = INPUT_FIRST_OWN };

/* The bits of an outcome's `events`: a jump was made, and that jump began a new move. */
enum pegs_event { PEGS_JUMPED = 1 << 0, PEGS_BEGAN_MOVE = 1 << 1 };

/* A place on a board, counted from 0 at the top left; or the offset between two places. */
struct hole {
    int column, row;
};

/* The map symbols of holes that start with a peg. */
#define PEG_SYMBOLS "o@P"

/* The map symbols of holes in which a win leaves a peg. */
#define TARGET_SYMBOLS "*@pP"

/* A place that is on no board, and stands for "none". */
#define NO_HOLE ((struct hole){31, 31})

/*
 * The fixed data of a level, which is the level's `data`. Places are counted within the smallest
 * rectangle that holds all the holes. On a triangular board the rows are staggered: neighbours in a
 * row are two columns apart, and those above and below are in the columns between.
 */
struct board {
    int columns, rows;
    struct hole corner; /* where the board's top left corner is in the map */
    bool triangular;
    int direction_count;           /* 4, or 6 on a triangular board */
    const struct hole *directions; /* the offset to the neighbour in each direction */
    struct hole goal; /* NO_HOLE if there is a pattern, or the last peg may stand anywhere */
    bool has_pattern;
    int final_count;                  /* how many pegs a win leaves */
    int sweep;                        /* how many of the last jumps one peg must make, or 0 */
    struct solver_best solver_best;   /* zeroed unless the board comes with the program */
    uint32_t holes[BOARD_MAX_SIZE];   /* the set of all holes */
    uint32_t pegs[BOARD_MAX_SIZE];    /* the holes that start with a peg */
    uint32_t targets[BOARD_MAX_SIZE]; /* the goal, or the pattern's holes; may be empty */
};

/* A game in progress. */
struct pegs_state {
    struct state common;
    int count;                     /* of pegs left */
    int jumps, moves;              /* made so far */
    struct hole landing;           /* where the latest jump ended, or NO_HOLE */
    uint32_t pegs[BOARD_MAX_SIZE]; /* the holes that hold a peg */
};

/* Draws the game. */
extern const struct view pegs_view;

/* Searches for jumps that win a level. */
extern const struct solver pegs_solver;

/* Makes random levels. */
extern const struct generator pegs_generator;

/* Returns whether two places are equal. */
static inline bool same_hole(struct hole a, struct hole b)
{
    return a.column == b.column && a.row == b.row;
}

/* Returns the place `distance` cells from `hole`, in a direction such as INPUT_LEFT. */
static inline struct hole hole_toward(struct hole hole, input_bits direction, int distance)
{
    return (struct hole){hole.column + input_x(direction) * distance,
                         hole.row + input_y(direction) * distance};
}

/* Returns the place `distance` holes from `hole`. `direction` indexes the board's `directions`. */
static inline struct hole hole_along(const struct board *board, struct hole hole, int direction,
                                     int distance)
{
    return (struct hole){hole.column + board->directions[direction].column * distance,
                         hole.row + board->directions[direction].row * distance};
}

/* Returns whether the board has a goal or a pattern. If not, the last peg may stand anywhere. */
static inline bool board_has_targets(const struct board *board)
{
    return board->has_pattern || !same_hole(board->goal, NO_HOLE);
}

/*
 * Returns how many more jumps must be made before the sweep begins or, on a board without a sweep,
 * before the game ends. The result is negative once a sweep has begun.
 */
static inline int jumps_before_sweep(const struct board *board, const struct pegs_state *state)
{
    return state->count - board->final_count - board->sweep;
}

/* Returns whether a place is in a set of holes. The place may be far off the board. */
bool holes_include(const uint32_t set[BOARD_MAX_SIZE], struct hole hole);

/*
 * Adds a hole to a set, or removes it if it is there. Its column and row must be from 0 to
 * BOARD_MAX_SIZE - 1.
 */
void holes_flip(uint32_t set[BOARD_MAX_SIZE], struct hole hole);

/* The name of a hole, in a struct so that it can be returned by value. */
struct hole_name {
    char text[16];
};

/* Returns what a play calls a hole, such as "d2". */
struct hole_name hole_name(struct hole hole);

/* Returns the input for a jump from one hole to another, without checking that it is legal. */
input_bits jump_between(struct hole from, struct hole to);

/* Returns the hole in which a jump starts. */
struct hole jump_from(input_bits jump);

/* Returns the hole in which a jump ends. */
struct hole jump_to(input_bits jump);

/* Returns the hole that a jump passes over. */
struct hole jump_over(input_bits jump);

/* Returns the untranslated message that says why a jump is illegal, or NULL if it is legal. */
const char *pegs_refusal(const struct board *board, const struct pegs_state *state,
                         struct hole from, struct hole to);

/* Returns a bit for each of the board's `directions` in which the peg at `from` can jump now. */
unsigned pegs_jump_directions(const struct board *board, const struct pegs_state *state,
                              struct hole from);

/* Returns in how many directions a peg can jump on a square or a triangular board. */
int jump_direction_count(bool triangular);

/* Returns the offset to a hole's neighbour in each direction, on a square or a triangular board. */
const struct hole *jump_offsets(bool triangular);

/* Returns the place in a map from which the holes are counted, which is a board's `corner`. */
struct hole top_left_of_holes(const struct map *map);

/*
 * Builds the level's board and sets its `state_size`. Returns false and sets `error` if the map and
 * the settings do not make a valid board, or if memory runs out.
 */
bool pegs_load(struct level *level, struct error *error);

/* Fills in a zeroed `struct pegs_state` for the start of the level, which may already be over. */
void pegs_start(const struct level *level, struct state *common);

/*
 * Makes a jump. The outcome has the events and undo data, which is a number from which the jump can
 * be undone and redone. An illegal jump changes nothing, and its outcome has a refusal and
 * `illegal` set. After the end of the game, every jump is illegal.
 */
struct outcome pegs_step(const struct level *level, struct state *common, input_bits jump);

/* Undoes the latest jump, given its undo data. */
void pegs_undo_move(const struct level *level, struct state *common, uint32_t undo_data);

/*
 * Stores in `inputs[0]` the input that redoes an undone jump, given its undo data. It does not make
 * the jump. Returns 1, the number of inputs.
 */
size_t pegs_redo_inputs(const struct state *common, uint32_t undo_data, input_bits *inputs);

/* Adds the counts of pegs, jumps and moves to an open JSON object. */
void pegs_report(const struct level *level, const struct state *common, struct buffer *json);

/* Adds to an open JSON object the board's rows as they now stand, and the latest landing. */
void pegs_report_world(const struct level *level, const struct state *common, struct buffer *json);

/* Stores every legal jump in `moves`, and returns their count. */
size_t pegs_list_moves(const struct level *level, const struct state *common,
                       input_bits moves[GAME_MAX_MOVES]);

#endif
