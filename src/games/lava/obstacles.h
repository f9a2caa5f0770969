/*
 * The stretches from which courses are generated. Each function builds one at a writer, with sizes
 * that suit the writer's difficulty, and leaves the writer at its far end.
 *
 * The sizes follow from the player's jump, which rises 4.8 cells and carries 7.9, and from a
 * spring's, which rises 9.6 and carries 11.2.
 */
#ifndef GAMES_LAVA_OBSTACLES_H
#define GAMES_LAVA_OBSTACLES_H

#include "games/lava/course_writer.h"

/* The least air in a storey of a course that has several. */
enum { STOREY_HEADROOM = 8 };

/* The headroom in which a spring does not throw the player against the ceiling. */
enum { SPRING_HEADROOM = 13 };

/* A landing gets a flag once the last one is this many columns behind. */
enum { FLAG_SPACING = 44 };

/* The width of a spring that is hard to miss. */
enum { SPRING_COLUMNS = 3 };

/* The width of a lift. */
enum { LIFT_COLUMNS = 5 };

/* The rows by which a spring raises the player with time to spare for steering. */
enum { SPRING_RISE = 7 };

/* Builds one stretch of a course. */
typedef void obstacle(struct course_writer *writer);

/* Adds the ground on which the player starts. */
void add_start(struct course_writer *writer);

/* Adds safe ground with a coin, and with a flag if the last one is far behind. */
void add_landing(struct course_writer *writer);

/* Adds lava with no ground over it. Returns the writer as it was. */
struct course_writer add_lake(struct course_writer *writer, int columns);

/* Adds a lift that rises by `rows` from the ground. Returns the writer as it was. */
struct course_writer add_lift(struct course_writer *writer, int rows);

/* Adds a pit of lava to jump over. It fits in a storey. */
void add_pit(struct course_writer *writer);

/* Adds a pit in which lava rises and falls. It fits in a storey. */
void add_piston(struct course_writer *writer);

/* Adds lava that slides between two posts. It fits in a storey. */
void add_sliders(struct course_writer *writer);

/* Adds a roof from which lava drips, or a piston if the course has a drip. It fits in a storey. */
void add_drip(struct course_writer *writer);

/* Adds monsters between two walls. It fits in a storey. */
void add_pen(struct course_writer *writer);

/* Adds crumbling blocks over lava, to walk across. It fits in a storey. */
void add_bridge(struct course_writer *writer);

/* Adds monsters in a hollow, with a perch over them. */
void add_hollow(struct course_writer *writer);

/* Adds a mound, and a shelf with a coin that is reached by jumping back from it. */
void add_lookout(struct course_writer *writer);

/* Adds pillars of several heights in a lake of lava. */
void add_pillars(struct course_writer *writer);

/* Adds spans of crumbling blocks over a lake of lava, with jumps between them. */
void add_crumbling_spans(struct course_writer *writer);

/* Adds a spring, and a shelf with a coin that is reached by steering back from it. */
void add_spring_shelf(struct course_writer *writer);

/* Adds springs that stand in a lake of lava, a bounce apart. */
void add_stepping_springs(struct course_writer *writer);

/* Adds a ferry across a lake of lava. It fits in a storey. */
void add_ferry(struct course_writer *writer);

/* Adds a ferry that passes under girders, which the player must climb over. */
void add_low_bridges(struct course_writer *writer);

/* Adds two rafts that meet in the middle of a lake of lava. It fits in a storey. */
void add_rafts(struct course_writer *writer);

/* Adds an alley with a spring in it, and then a roof that is higher or lower than the last. */
void add_spring_alley(struct course_writer *writer);

/* Adds an alley with a lift in it, and then a roof that is higher or lower than the last. */
void add_lift_alley(struct course_writer *writer);

/* Adds an alley with lava at the bottom, to jump over. */
void add_lava_alley(struct course_writer *writer);

#endif
