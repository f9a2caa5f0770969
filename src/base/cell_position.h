/* A place in a map, as the editor, its history and the games' views pass it to one another. */
#ifndef BASE_CELL_POSITION_H
#define BASE_CELL_POSITION_H

/* A cell of a map, or a position of the cursor, from 0. */
struct cell_position {
    int column, row;
};

#endif
