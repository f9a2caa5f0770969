/*
 * The ways up and down in a generated course. Each function builds one at a writer, and leaves the
 * writer `rows` higher or lower: heading on, or heading back if it `turns`.
 */
#ifndef GAMES_LAVA_CLIMBS_H
#define GAMES_LAVA_CLIMBS_H

#include "games/lava/course_writer.h"

/* The width of a bare shaft. */
enum { SHAFT_COLUMNS = 4 };

/* Builds one way up or down. */
typedef void climb(struct course_writer *writer, int rows, bool turns);

/* Goes up by steps of rock. Steps cannot turn back over themselves, so a turn is made by ledges. */
void up_by_steps(struct course_writer *writer, int rows, bool turns);

/* Goes up a shaft that has ledges on its two sides in turn. */
void up_by_ledges(struct course_writer *writer, int rows, bool turns);

/* Goes up by a spring, with ledges that lead to it if one bounce is not enough. */
void up_by_spring(struct course_writer *writer, int rows, bool turns);

/* Goes up by a lift. */
void up_by_lift(struct course_writer *writer, int rows, bool turns);

/* Goes down by steps that can be climbed again. A turn is made by a shaft. */
void down_by_steps(struct course_writer *writer, int rows, bool turns);

/* Goes down a shaft with ledges, which can be climbed again. */
void down_by_ledges(struct course_writer *writer, int rows, bool turns);

/* Goes down a bare shaft, from which there is no way back. */
void down_by_shaft(struct course_writer *writer, int rows, bool turns);

/* Goes down a bare shaft under a floor that crumbles. */
void down_by_trapdoor(struct course_writer *writer, int rows, bool turns);

#endif
