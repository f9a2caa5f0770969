/*
 * Places and rectangles on the map of a garden that is being generated. They are measured in cells,
 * and a row is as long as two columns.
 */
#ifndef GAMES_SHADE_AREA_H
#define GAMES_SHADE_AREA_H

#include "base/cell_position.h"
#include "base/geometry.h"
#include "base/random.h"

/* The width and height of a shape. */
struct extent {
    int columns, rows;
};

/* A rectangle of cells. It may reach outside the map. */
struct area {
    struct cell_position corner; /* the top left cell */
    struct extent size;
};

/* Returns the area whose top left cell and size are given. */
static inline struct area area_at(int column, int row, int columns, int rows)
{
    return (struct area){{column, row}, {columns, rows}};
}

/* Returns the area of the given size that has `middle` in its middle. */
static inline struct area area_around(struct cell_position middle, struct extent size)
{
    return (struct area){{middle.column - size.columns / 2, middle.row - size.rows / 2}, size};
}

/* Returns the cell that is `across` percent of the way across an area and `down` percent down. */
static inline struct cell_position area_cell(struct area area, int across, int down)
{
    return (struct cell_position){area.corner.column + area.size.columns * across / 100,
                                  area.corner.row + area.size.rows * down / 100};
}

/* Returns the cell in the middle of an area. */
static inline struct cell_position area_middle(struct area area)
{
    return area_cell(area, 50, 50);
}

/* Returns the cell on the oval that fits in an area, at `degrees` clockwise from the right. */
static inline struct cell_position area_rim(struct area area, int degrees)
{
    struct vector way = vector_from_degrees(degrees);
    return area_cell(area, 50 + (int)(50 * way.x), 50 + (int)(50 * way.y));
}

/* Returns an area with `columns` and `rows` more on each side, or fewer if they are negative. */
static inline struct area area_grown(struct area area, int columns, int rows)
{
    return area_at(area.corner.column - columns, area.corner.row - rows,
                   area.size.columns + 2 * columns, area.size.rows + 2 * rows);
}

/* Returns true if `spot` is one of an area's cells. */
static inline bool area_contains(struct area area, struct cell_position spot)
{
    return spot.column >= area.corner.column && spot.row >= area.corner.row &&
           spot.column < area.corner.column + area.size.columns &&
           spot.row < area.corner.row + area.size.rows;
}

/* Returns the square of the distance between two cells, in columns. */
static inline int squared_distance(struct cell_position a, struct cell_position b)
{
    return (a.column - b.column) * (a.column - b.column) + 4 * (a.row - b.row) * (a.row - b.row);
}

/* Returns a random cell of an area, which must not be empty. */
static inline struct cell_position random_cell(struct rng *rng, struct area area)
{
    int column = area.corner.column + rng_between(rng, 0, area.size.columns - 1);
    return (struct cell_position){column,
                                  area.corner.row + rng_between(rng, 0, area.size.rows - 1)};
}

/* Returns a random size from `least` to `most`. */
static inline struct extent random_extent(struct rng *rng, struct extent least, struct extent most)
{
    int columns = rng_between(rng, least.columns, most.columns);
    return (struct extent){columns, rng_between(rng, least.rows, most.rows)};
}

#endif
