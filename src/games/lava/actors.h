/* Draws what moves or can be taken: the hero, the ghost, coins, monsters, lava and platforms. */
#ifndef GAMES_LAVA_ACTORS_H
#define GAMES_LAVA_ACTORS_H

#include "games/lava/scenery.h"

/* Sprites are a little larger than the boxes that collide, so that there is room for a face. */
#define HERO_FIGURE ((struct vector){1, 1.7})

/* Where the left side of a figure is drawn, with tiles of so many columns. */
double figure_left(struct look look, double tile, double x);

/* How the hero was last steered. */
struct bearing {
    bool faces_left;
    bool walking;
};

void actors_draw(const struct scene *scene, const struct picture *picture, struct bearing bearing);

/* Once the picture is shown: coins that are too small for pixels, and marks for those out of sight.
 */
void actors_write(const struct scene *scene, struct canvas *canvas);

#endif
