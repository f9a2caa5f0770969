/*
 * Carves a generated course out of solid rock, from left to right or back, one stretch after
 * another. A writer holds the place where the next stretch begins.
 *
 * Places are given from the writer: so many columns ahead in its direction, and at a height above
 * its ground. The top row of the ground has height 0, so the player stands at height 1.
 */
#ifndef GAMES_LAVA_COURSE_WRITER_H
#define GAMES_LAVA_COURSE_WRITER_H

#include "search/generator.h"

/* The thickness of the ground, and the most that a cave's ceiling adds to the headroom. */
enum { GROUND_ROWS = 3, MAX_ROUGHNESS = 2 };

/* The headroom of a course that has no ceiling. */
enum { OPEN_SKY = MAP_BUILDER_ROWS };

/* The themes of art/lava.art, each of which has its own kind of ceiling. */
enum course_theme {
    THEME_HILLS,   /* the default theme; the sky is open */
    THEME_CAVE,    /* the ceiling is rough */
    THEME_FOUNDRY, /* an open sky is closed by a roof with girders */
};

/* The place that a course has been built up to, and how it goes on. A copy starts a branch. */
struct course_writer {
    struct map_builder *builder; /* NULL to measure a stretch without building it */
    struct rng *rng;
    int difficulty;
    enum course_theme theme;
    int column;     /* the first column that is not yet built */
    int row;        /* the top row of the ground */
    int direction;  /* 1 to the right, or -1 */
    int headroom;   /* the least rows of air over the ground */
    int roughness;  /* the rows by which a cave's ceiling is now above the headroom */
    int lava_depth; /* the rows from the top of the ground down to a lake of lava */
    int since_flag; /* the columns built since the start or the last flag */
    bool has_drip;  /* one is the most, since each gets many drafts rejected (see generate.c) */
};

/*
 * Fills the map with rock, and returns a writer that heads right from where there is most room. It
 * has an open sky.
 */
struct course_writer writer_start(struct map_builder *builder, struct rng *rng, int difficulty,
                                  enum course_theme theme);

/* Adds level ground with air over it. Returns the writer as it was, to place things there from. */
struct course_writer writer_extend(struct course_writer *writer, int columns);

/* Returns a writer that leads the other way, from the column behind this one. */
struct course_writer writer_reversed(struct course_writer writer);

/* Fills part of one row with `symbol`. */
void writer_row(const struct course_writer *at, int ahead, int height, int columns, char symbol);

/* Sets one cell to `symbol`. */
void writer_put(const struct course_writer *at, int ahead, int height, char symbol);

/* Fills whole columns with `symbol`, from height 1 up to `top`. */
void writer_stack(const struct course_writer *at, int ahead, int columns, int top, char symbol);

/* Cuts the map down to what was carved, sometimes mirrors it, and writes its settings. */
void writer_finish(const struct course_writer *writer);

#endif
