/*
 * A board of Last One while it is being designed. It is drawn in map symbols on a grid that has
 * room for any generated board, and is cut to size when it is finished.
 */
#ifndef GAMES_PEGS_SKETCH_H
#define GAMES_PEGS_SKETCH_H

#include "games/pegs/rules.h"
#include "search/generator.h"

/* The size of the grid. On a triangular board, a hole's column and row add up to an even number. */
enum { BOARD_SKETCH_COLUMNS = 19, BOARD_SKETCH_ROWS = 9 };

/* A board that is small enough to copy for each arrangement that is tried. */
struct board_sketch {
    bool triangular;
    char cells[BOARD_SKETCH_ROWS][BOARD_SKETCH_COLUMNS];

    /*
     * The symmetry of the outline. A place and its twin have columns that add up to those of
     * `twin_sum`. So do their rows if `is_turned`; otherwise they are mirror images in one row.
     */
    struct hole twin_sum;
    bool is_turned;
};

/* Returns a sketch without a hole. */
struct board_sketch board_sketch_blank(bool triangular);

/* Returns the symbol at a place, which is '#' outside the grid. */
char board_sketch_at(const struct board_sketch *sketch, struct hole hole);

/* Sets the symbol at a place, unless that is outside the grid. */
void board_sketch_put(struct board_sketch *sketch, struct hole hole, char symbol);

/* Sets the symbol at a place and at its twin, which keeps the board symmetrical. */
void board_sketch_put_twins(struct board_sketch *sketch, struct hole hole, char symbol);

/* Returns how many ways a peg can jump on this kind of board. */
int board_sketch_directions(const struct board_sketch *sketch);

/* Returns the place `distance` holes from `hole`, in the direction with this number. */
struct hole board_sketch_along(const struct board_sketch *sketch, struct hole hole, int direction,
                               int distance);

/* Returns how many places hold one of `symbols`. */
int board_sketch_count(const struct board_sketch *sketch, const char *symbols);

/* Returns how many neighbours of a place hold one of `symbols`. */
int board_sketch_neighbours(const struct board_sketch *sketch, struct hole hole,
                            const char *symbols);

/* Returns a random place that holds one of `symbols`, or NO_HOLE if none does. */
struct hole board_sketch_pick(const struct board_sketch *sketch, struct rng *rng,
                              const char *symbols);

/* Changes every `symbol` to `replacement`. */
void board_sketch_replace(struct board_sketch *sketch, char symbol, char replacement);

/* Marks a hole as a target: with `symbols[0]` if it is empty, and `symbols[1]` if it has a peg. */
void board_sketch_mark(struct board_sketch *sketch, struct hole hole, const char *symbols);

/* Stores the top left and bottom right corners of the smallest rectangle round the holes. */
void board_sketch_bounds(const struct board_sketch *sketch, struct hole *first, struct hole *last);

/*
 * Starts `builder` with the board, cut to size. It gets the theme of the shipped boards of its
 * kind: stars if it has a pattern or a sweep, and otherwise honeycomb if it is triangular.
 */
void board_sketch_write(const struct board_sketch *sketch, int sweep, struct map_builder *builder);

#endif
