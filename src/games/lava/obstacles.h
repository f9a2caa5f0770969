/*
 * The stretches from which courses are generated. Each function builds one at a trail, with sizes
 * that suit the trail's difficulty, and leaves the trail at its far end.
 *
 * The sizes follow from the player's jump, which rises 4.8 cells and carries 7.9, and from a
 * spring's, which rises 9.6 and carries 11.2.
 */
#ifndef GAMES_LAVA_OBSTACLES_H
#define GAMES_LAVA_OBSTACLES_H

#include "games/lava/trail.h"

/* The air in a storey of a course that has several, and the rows from one storey to the next. */
enum { STOREY_HEADROOM = 8, STOREY_ROWS = 13 };

/* The headroom in which a spring does not throw the player against the ceiling. */
enum { SPRING_HEADROOM = 13 };

/* A landing gets a flag once the last one is this many columns behind. */
enum { FLAG_SPACING = 44 };

/* The width of a spring that is hard to miss. */
enum { SPRING_COLUMNS = 3 };

/* Builds one stretch of a course. */
typedef void obstacle(struct trail *trail);

/* Adds the ground on which the player starts. */
void add_start(struct trail *trail);

/* Adds safe ground with a coin, and with a flag if the last one is far behind. */
void add_landing(struct trail *trail);

/* Adds a pit of lava to jump over. It fits in a storey. */
void add_pit(struct trail *trail);

/* Adds a pit in which lava rises and falls. It fits in a storey. */
void add_piston(struct trail *trail);

/* Adds lava that slides between two posts. It fits in a storey. */
void add_sliders(struct trail *trail);

/* Adds a roof from which lava drips. It fits in a storey. */
void add_drips(struct trail *trail);

/* Adds monsters between two walls. It fits in a storey. */
void add_pen(struct trail *trail);

/* Adds crumbling blocks over lava, to walk across. It fits in a storey. */
void add_bridge(struct trail *trail);

/* Adds monsters in a hollow, with a perch over them. */
void add_hollow(struct trail *trail);

/* Adds a mound, and a shelf with a coin that is reached by jumping back from it. */
void add_lookout(struct trail *trail);

/* Adds pillars of several heights in a lake of lava. */
void add_pillars(struct trail *trail);

/* Adds spans of crumbling blocks over a lake of lava, with jumps between them. */
void add_crumbling_spans(struct trail *trail);

/* Adds a spring at the foot of a cliff, and raises the trail to its top. */
void add_spring_cliff(struct trail *trail);

/* Adds a spring, and a shelf with a coin that is reached by steering back from it. */
void add_spring_shelf(struct trail *trail);

/* Adds springs that stand in a lake of lava, a bounce apart. */
void add_stepping_springs(struct trail *trail);

/* Adds a dead end whose floor crumbles, a cellar under it, and springs that lead out. */
void add_trapdoor(struct trail *trail);

/* Adds a ferry across a lake of lava. It fits in a storey. */
void add_ferry(struct trail *trail);

/* Adds a ferry that passes under girders, which the player must climb over. */
void add_low_bridges(struct trail *trail);

/* Adds two rafts that meet in the middle of a lake of lava. It fits in a storey. */
void add_rafts(struct trail *trail);

/* Adds a lift at the foot of a cliff, and raises the trail to its top. */
void add_hoist(struct trail *trail);

/* Turns the trail back on the storey above, to which ledges lead. */
void turn_up_by_ledges(struct trail *trail);

/* Turns the trail back on the storey above, to which a spring leads. */
void turn_up_by_spring(struct trail *trail);

/* Turns the trail back on the storey above, to which a lift leads. */
void turn_up_by_lift(struct trail *trail);

/* Adds a shaft down to the storey below, where the trail goes on, or goes back if it `turns`. */
void add_shaft(struct trail *trail, bool turns);

#endif
