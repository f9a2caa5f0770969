/* Shows the boxes that Lava Run's rules test for collisions, while the panel of numbers is on. */
#ifndef GAMES_LAVA_HITBOXES_H
#define GAMES_LAVA_HITBOXES_H

#include "view/view.h"

/*
 * Outlines the boxes of the player's character, the remaining coins, the moving lava, the
 * platforms, and the monsters that have not been squashed.
 */
void lava_draw_hitboxes(const struct scene *scene, const struct picture *picture);

#endif
