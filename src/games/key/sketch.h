/* A room of Melting Key while it is being designed: a grid of fixed size, and the key's length. */
#ifndef GAMES_KEY_SKETCH_H
#define GAMES_KEY_SKETCH_H

#include "games/key/rules.h"
#include "search/generator.h"

/* The size of the grid. Its outermost cells are always wall, so every other has four neighbours. */
enum { SKETCH_COLUMNS = 17, SKETCH_ROWS = 13, SKETCH_CELLS = SKETCH_COLUMNS * SKETCH_ROWS };

/* A room that is small enough to copy for each change that is tried. */
struct sketch {
    int key;                  /* the key's length at the start */
    char cells[SKETCH_CELLS]; /* map symbols, row by row */
};

/* Returns the index of the cell next to `cell` in a direction. */
static inline int sketch_neighbour(int cell, input_bits direction)
{
    return cell + input_x(direction) + input_y(direction) * SKETCH_COLUMNS;
}

/* Returns a map that borrows the sketch's cells, for the searches. */
struct map sketch_map(struct sketch *sketch);

/* Copies a level's room into a sketch. Returns false if the room is too large for one. */
bool sketch_of_level(struct sketch *sketch, const struct level *level);

/*
 * Starts `builder` with the room and its key, without the walls around it. The room is mirrored at
 * random, and may be turned on its side if it then still fits a small terminal.
 */
void sketch_write(const struct sketch *sketch, struct map_builder *builder, struct rng *rng);

#endif
