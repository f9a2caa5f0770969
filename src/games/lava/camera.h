/*
 * Chooses how large Lava Run is drawn, and which part of the level is in sight. The camera looks
 * ahead of the hero (the player's character), and keeps in sight the place where the hero would
 * come down. A tile is one cell of the map.
 */
#ifndef GAMES_LAVA_CAMERA_H
#define GAMES_LAVA_CAMERA_H

#include "games/lava/actors.h"

/*
 * Moves the scene's camera, and returns the viewport with which to draw on `canvas`. `ticks` is the
 * time since the last call, which limits how far the camera glides up or down.
 */
struct viewport camera_follow_hero(struct scene *scene, struct canvas *canvas,
                                   struct hero_motion motion, long ticks);

#endif
