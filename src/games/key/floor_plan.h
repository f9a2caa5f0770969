/*
 * The floor plan of a room of Melting Key: for each cell, the symbols that it may hold. A family
 * draws one, and design.h chooses among the symbols.
 *
 * A cell's choices are a string of map symbols, in which 'L' stands for a lock of any size and 'D'
 * for a one-way door along the passage. A symbol that is repeated is likelier. `x` and `y` count
 * from the first cell inside the sketch's outer wall, and cells beyond that wall are ignored.
 */
#ifndef GAMES_KEY_FLOOR_PLAN_H
#define GAMES_KEY_FLOOR_PLAN_H

#include "games/key/survey.h"

/* A floor plan, with what its family asks of the best play. A zeroed plan is solid wall. */
struct floor_plan {
    const char *theme; /* NULL for the default */
    int shortest_key, longest_key;
    int wanted[TALLIES];               /* the least that the best play must do of each kind */
    const char *choices[SKETCH_CELLS]; /* NULL for wall */
    bool is_essential[SKETCH_CELLS];   /* some play must reach it, or the idea would be lost */
};

/* A rectangle of cells. */
struct plan_area {
    int x, y, columns, rows;
};

/* What the parts of a maze, or of a block of chambers, may hold. */
struct plan_fittings {
    const char *passage;   /* an opening that is needed to reach every part */
    const char *partition; /* a place where a further opening could be */
    const char *corner;    /* a dead end of a maze, or one corner of a chamber */
};

/* Sets the choices of one cell. */
void floor_plan_put(struct floor_plan *plan, int x, int y, const char *choices);

/* Sets the choices of every cell in an area. */
void floor_plan_fill(struct floor_plan *plan, struct plan_area area, const char *choices);

/* Draws `locks` locks in a row from `x`, `y` in a direction, and the exit behind them. */
void floor_plan_exit(struct floor_plan *plan, int x, int y, input_bits direction, int locks);

/* Draws a maze in an area of odd width and height. Its junctions are at even offsets. */
void floor_plan_maze(struct floor_plan *plan, struct rng *rng, struct plan_area area,
                     struct plan_fittings fittings);

/*
 * Draws `across` by `down` chambers of random sizes from the top left corner, with the start in the
 * first column of chambers and the exit behind a lock in the last.
 */
void floor_plan_chambers(struct floor_plan *plan, struct rng *rng, int across, int down,
                         struct plan_fittings fittings);

/*
 * Draws a passage round the edge of an area, all of which is essential. Every second cell but the
 * corners gets `choices`.
 */
void floor_plan_ring(struct floor_plan *plan, struct plan_area area, const char *choices);

/* Gives `choices` to up to `count` random cells of wall in an area that are beside plain floor. */
void floor_plan_niches(struct floor_plan *plan, struct rng *rng, struct plan_area area, int count,
                       const char *choices);

#endif
