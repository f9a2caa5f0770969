/* Shows the boxes that Lava Run's rules test for collisions, for a player who inspects a game. */
#ifndef GAMES_LAVA_HITBOXES_H
#define GAMES_LAVA_HITBOXES_H

#include "view/view.h"

/* Outlines the boxes of the player, the remaining coins, and each mover that is not dead. */
void lava_draw_hitboxes(const struct scene *scene, const struct picture *picture);

#endif
