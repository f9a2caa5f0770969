/*
 * A board of Last One while it is being designed. It is drawn in map symbols on a grid that has
 * room for any generated board, and is cut to size when it is finished.
 */
#ifndef GAMES_PEGS_BOARD_GRID_H
#define GAMES_PEGS_BOARD_GRID_H

#include "games/pegs/rules.h"
#include "search/generator.h"

/* The size of the grid. On a triangular board, a hole's column and row add up to an even number. */
enum { BOARD_GRID_COLUMNS = 19, BOARD_GRID_ROWS = 9 };

/* A board that is small enough to copy for each arrangement that is tried. */
struct board_grid {
    bool triangular;
    int sweep;         /* how many of the last jumps one peg must make, or 0 */
    const char *theme; /* NULL for any */
    char cells[BOARD_GRID_ROWS][BOARD_GRID_COLUMNS];

    /*
     * The symmetry of the outline. A place and its twin have columns that add up to those of
     * `twin_sum`. So do their rows if `is_turned`; otherwise they are mirror images in one row.
     */
    struct hole twin_sum;
    bool is_turned;
};

/* Returns a grid without a hole. */
struct board_grid board_grid_blank(bool triangular);

/* Returns the symbol at a place, which is '#' outside the grid. */
char board_grid_at(const struct board_grid *grid, struct hole hole);

/* Sets the symbol at a place, unless that is outside the grid. */
void board_grid_put(struct board_grid *grid, struct hole hole, char symbol);

/* Sets the symbol at a place and at its twin, which keeps the board symmetrical. */
void board_grid_put_twins(struct board_grid *grid, struct hole hole, char symbol);

/* Returns how many ways a peg can jump on this kind of board. */
int board_grid_directions(const struct board_grid *grid);

/* Returns the place `distance` holes from `hole`, in the direction with this number. */
struct hole board_grid_along(const struct board_grid *grid, struct hole hole, int direction,
                             int distance);

/* Returns how many places hold one of `symbols`. */
int board_grid_count(const struct board_grid *grid, const char *symbols);

/* Returns how many neighbours of a place hold one of `symbols`. */
int board_grid_neighbours(const struct board_grid *grid, struct hole hole, const char *symbols);

/* Returns a random place that holds one of `symbols`, or NO_HOLE if none does. */
struct hole board_grid_pick(const struct board_grid *grid, struct rng *rng, const char *symbols);

/* Changes every `symbol` to `replacement`. */
void board_grid_replace(struct board_grid *grid, char symbol, char replacement);

/* Marks a hole as a target: with `symbols[0]` if it is empty, and `symbols[1]` if it has a peg. */
void board_grid_mark(struct board_grid *grid, struct hole hole, const char *symbols);

/* Stores the top left and bottom right corners of the smallest rectangle round the holes. */
void board_grid_bounds(const struct board_grid *grid, struct hole *first, struct hole *last);

/* Returns whether the holes would have large pegs in a terminal of 80 by 24. */
bool board_grid_fits_small_terminal(const struct board_grid *grid);

/* Returns a number for the board that mirroring, turning or moving it does not change. */
uint64_t board_grid_signature(const struct board_grid *grid);

/* Starts `builder` with a map that is no valid level, so that the generator draws again. */
void board_grid_write_nothing(struct map_builder *builder);

/*
 * Starts `builder` with the board, cut to size, and at random mirrored or turned on its side.
 * Boards fall into groups by their signatures, and the groups take turns, so that a family cannot
 * repeat a board on any of its next six days. For a board of another group it writes nothing.
 */
void board_grid_write(const struct board_grid *grid, struct rng *rng, struct map_builder *builder);

#endif
