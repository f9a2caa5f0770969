/* Turns a floor plan of Melting Key into a puzzle, by choosing what each of its cells holds. */
#ifndef GAMES_KEY_DESIGN_H
#define GAMES_KEY_DESIGN_H

#include "games/key/floor_plan.h"

/* How many designs of floor a family has, which is more than its usual days in four weeks. */
enum { FLOOR_DESIGNS = 3 };

/* The designs of floor that a family takes in turn, so that its days do not look alike. */
struct floor_designs {
    void (*draw)(struct floor_plan *plan, struct rng *rng, int difficulty); /* the first */
    const char *pictures[FLOOR_DESIGNS - 1]; /* the others, for floor_plan_draw_picture */
};

/*
 * Draws on `plan` the design whose turn it is, and starts `builder` with a room on it whose best
 * play does all that the plan wants, and is as long as the difficulty asks. The harder the room,
 * the likelier it is that the plan first gets a further feature. If no room is soon found, the map
 * is left as solid wall, which is no valid level, so that the generator draws another plan.
 */
void design_room(struct map_builder *builder, struct rng *rng, struct floor_plan *plan,
                 const struct floor_designs *designs, int difficulty);

#endif
