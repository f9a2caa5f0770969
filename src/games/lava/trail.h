/*
 * Carves a generated course out of solid rock, from left to right or back, one stretch after
 * another. A trail is the place where the next stretch begins.
 *
 * Places are given from the trail: so many columns ahead in its direction, and at a height above
 * its ground. The top row of the ground has height 0, so the player stands at height 1.
 */
#ifndef GAMES_LAVA_TRAIL_H
#define GAMES_LAVA_TRAIL_H

#include "search/generator.h"

/* The headroom of a course that has no ceiling. */
enum { OPEN_SKY = MAP_BUILDER_ROWS };

/* The themes of game.c, each of which has its own kind of ceiling. */
enum landscape {
    LANDSCAPE_HILLS,
    LANDSCAPE_CAVE,    /* the ceiling is rough */
    LANDSCAPE_FOUNDRY, /* an open sky is closed by a roof with girders */
};

/* The place that a course has been built up to, and how it goes on. A copy starts a branch. */
struct trail {
    struct map_builder *builder;
    struct rng *rng;
    int difficulty;
    enum landscape landscape;
    int column;     /* the first column that is not yet built */
    int row;        /* the top row of the ground */
    int direction;  /* 1 to the right, or -1 */
    int headroom;   /* the least rows of air over the ground */
    int roughness;  /* the rows by which a cave's ceiling is now above the headroom */
    int since_flag; /* the columns built since the start or the last flag */
};

/* A rectangle, from its nearest column and its lowest row. */
struct block_of_cells {
    int ahead, height;
    int columns, rows;
};

/* Fills the map with rock, and returns a trail that heads right from where there is most room. */
struct trail trail_start(struct map_builder *builder, struct rng *rng, int difficulty,
                         enum landscape landscape, int headroom);

/* Adds level ground with air over it. Returns the trail as it was, to place things there from. */
struct trail trail_extend(struct trail *trail, int columns);

/* Returns a trail that leads the other way, from the column behind this one. */
struct trail trail_reversed(struct trail trail);

/* Fills a rectangle with `symbol`. */
void trail_fill(const struct trail *at, struct block_of_cells cells, char symbol);

/* Fills part of one row with `symbol`. */
void trail_row(const struct trail *at, int ahead, int height, int columns, char symbol);

/* Sets one cell to `symbol`. */
void trail_put(const struct trail *at, int ahead, int height, char symbol);

/* Fills whole columns with `symbol`, from height 1 up to `top`. */
void trail_stack(const struct trail *at, int ahead, int columns, int top, char symbol);

/* Cuts the map down to what was carved, sometimes mirrors it, and writes its settings. */
void trail_finish(const struct trail *trail);

#endif
