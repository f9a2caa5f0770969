/* A room of Melting Key while it is being designed: a grid of fixed size, and the key's length. */
#ifndef GAMES_KEY_ROOM_GRID_H
#define GAMES_KEY_ROOM_GRID_H

#include "games/key/rules.h"
#include "search/generator.h"

/* The size of the grid. Its outermost cells are always wall, so every other has four neighbours. */
enum {
    ROOM_GRID_COLUMNS = 17,
    ROOM_GRID_ROWS = 12,
    ROOM_GRID_CELLS = ROOM_GRID_COLUMNS * ROOM_GRID_ROWS
};

/* A room that is small enough to copy for each change that is tried. */
struct room_grid {
    int key;                     /* the key's length at the start */
    char cells[ROOM_GRID_CELLS]; /* map symbols, row by row */
};

/* Returns the index of the cell next to `cell` in a direction. */
static inline int room_grid_neighbour(int cell, input_bits direction)
{
    return cell + input_x(direction) + input_y(direction) * ROOM_GRID_COLUMNS;
}

/* Returns a map that borrows the grid's cells, for the searches. */
struct map room_grid_map(struct room_grid *grid);

/* Copies a level's room into a grid. Returns false if the room is too large for one. */
bool room_grid_of_level(struct room_grid *grid, const struct level *level);

/* Returns the width or the height of the room without the walls around it, whichever is less. */
int room_grid_breadth(const struct room_grid *grid);

/*
 * Starts `builder` with the room and its key, without the walls around it, and with the theme whose
 * turn it is. The room is mirrored at random, and may be turned on its side if it then still fits a
 * small terminal.
 */
void room_grid_write(const struct room_grid *grid, struct map_builder *builder, struct rng *rng);

#endif
