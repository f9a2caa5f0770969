/*
 * Draws the people and the papers of Shade Chase. Each function reads the level and the state from
 * `scene`, which holds what is being shown, and draws over what is already in `picture`. "The
 * player" is the character that the user controls.
 */
#ifndef GAMES_SHADE_FIGURES_H
#define GAMES_SHADE_FIGURES_H

#include "view/view.h"

/*
 * Half the size of a person's sprite, in the garden's units. The player's trunk is as wide as the
 * circle that the rules use. The head and limbs reach beyond it, so that the figure is easy to find
 * in a small window, and one who looks wholly in the shade always is.
 */
#define FIGURE_HALF_WIDTH 5.0
#define FIGURE_HALF_HEIGHT 6.0

/* Draws the papers that the player has not yet collected. */
void figures_draw_papers(const struct scene *scene, const struct picture *picture);

/*
 * Draws the gardeners, and tints the sunlit ground that they can see. Call light_draw_shade first,
 * or shaded ground is tinted too.
 */
void figures_draw_gardeners(const struct scene *scene, const struct picture *picture);

/*
 * Draws the player over any ghosts (the figures of other attempts, shown to race against).
 * `walking` is the latest input, which decides the way that the player faces; 0 draws the player
 * standing.
 */
void figures_draw_player(const struct scene *scene, const struct picture *picture,
                         input_bits walking);

#endif
