/* Turns a floor plan of Melting Key into a puzzle, by choosing what each of its cells holds. */
#ifndef GAMES_KEY_DESIGN_H
#define GAMES_KEY_DESIGN_H

#include "games/key/floor_plan.h"

/*
 * Starts `builder` with a room on the plan whose best play does all that the plan wants, and is as
 * long as the difficulty asks. The harder the room, the likelier it is that the plan first gets a
 * second idea. If none is soon found the map is left as solid wall, which is no valid level, so
 * that the generator draws another plan.
 */
void design_room(struct map_builder *builder, struct rng *rng, struct floor_plan *plan,
                 int difficulty);

#endif
