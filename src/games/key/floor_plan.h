/*
 * The floor plan of a room of Melting Key: for each cell, the symbols that it may hold. A family
 * draws one, and design.h chooses among the symbols.
 *
 * A cell's choices are a string of map symbols, in which 'L' stands for a lock of any size and 'D'
 * for a one-way door along the passage. A symbol that is repeated is likelier. `x` and `y` count
 * from the first cell inside the grid's outer wall, and cells beyond that wall are ignored.
 */
#ifndef GAMES_KEY_FLOOR_PLAN_H
#define GAMES_KEY_FLOOR_PLAN_H

#include "games/key/analysis.h"

/* A floor plan, with what its family asks of the best play. A zeroed plan is solid wall. */
struct floor_plan {
    int shortest_key, longest_key;
    int lock_size;            /* of every lock, or 0 if each may have its own */
    bool needs_every_passage; /* each cell that cannot be wall must be reached by some play */
    int wanted[TALLIES];      /* the least that the best play must do of each kind */
    const char *choices[ROOM_GRID_CELLS]; /* NULL for wall */
};

/* A cell of a plan. */
struct floor_cell {
    int x, y;
};

/* A rectangle of cells. */
struct floor_area {
    int x, y, columns, rows;
};

/* What the parts of a maze may hold. */
struct maze_parts {
    const char *passage;   /* an opening that is needed to reach every part */
    const char *partition; /* a place where a further opening could be */
    const char *dead_end;  /* the last cell of a blind passage */
};

/* The area in which a plan can be drawn. */
#define WHOLE_FLOOR                                                                                \
    ((struct floor_area){.columns = ROOM_GRID_COLUMNS - 2, .rows = ROOM_GRID_ROWS - 2})

/* Returns whether the cell with this index can only be floor. Those make the room's outline. */
bool floor_plan_is_floor(const struct floor_plan *plan, int cell);

/* Sets the choices of one cell. */
void floor_plan_put(struct floor_plan *plan, int x, int y, const char *choices);

/* Sets the choices of every cell in an area. */
void floor_plan_fill(struct floor_plan *plan, struct floor_area area, const char *choices);

/* Draws `locks` locks in a row from `x`, `y` in a direction, and the exit behind them. */
void floor_plan_draw_exit(struct floor_plan *plan, int x, int y, input_bits direction, int locks);

/* Puts the start on a random cell of the floor in an area. */
void floor_plan_place_start(struct floor_plan *plan, struct rng *rng, struct floor_area area);

/*
 * Draws `locks` locks and the exit into solid wall, from a random cell of the floor in an area. If
 * there is no room for them the plan has no exit, and so makes no room.
 */
void floor_plan_place_exit(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                           int locks);

/*
 * Draws a picture, each of whose lines ends with a newline. Its top line and its left column are
 * a margin, in which '*' marks a column or a row that an easier room is likelier to leave out. One
 * '@' becomes the start, and any others floor. Map symbols and 'L' stand for themselves, except
 * that '+' may also be wall. Five more signs leave a choice:
 *
 *     l  a lock, or else floor        ?  a lock, or else wall       w  wax, or else floor
 *     :  floor, or else a lock        D  a door, a lock or floor
 */
void floor_plan_draw_picture(struct floor_plan *plan, struct rng *rng, const char *picture,
                             int difficulty);

/* Draws a maze in an area of odd width and height. Its junctions are at even offsets. */
void floor_plan_draw_maze(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                          struct maze_parts parts);

/* Draws a passage round the edge of an area. Every second cell but the corners gets `choices`. */
void floor_plan_draw_ring(struct floor_plan *plan, struct floor_area area, const char *choices);

/* Gives `choices` to up to `count` random cells of wall in an area that are beside plain floor. */
void floor_plan_add_niches(struct floor_plan *plan, struct rng *rng, struct floor_area area,
                           int count, const char *choices);

/*
 * Adds a feature that the plan lacks, and requires the best play to use it. The features are a
 * candle, a mould, hot floor and one-way doors. A plan that has three already is left alone.
 */
void floor_plan_add_feature(struct floor_plan *plan, struct rng *rng);

#endif
