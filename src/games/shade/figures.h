/* Draws the people and the papers of a garden. */
#ifndef GAMES_SHADE_FIGURES_H
#define GAMES_SHADE_FIGURES_H

#include "view/view.h"

/* Half the size of the player's figure, which stands a little taller than the body is. */
#define FIGURE_HALF_WIDTH 3.0
#define FIGURE_HALF_HEIGHT 4.0

void figures_draw_papers(const struct scene *scene, const struct picture *picture);

/* With what they see; so this comes after the shade. */
void figures_draw_gardeners(const struct scene *scene, const struct picture *picture);

/* And the ghost. `walking` is the latest input. */
void figures_draw_player(const struct scene *scene, const struct picture *picture,
                         input_bits walking);

#endif
