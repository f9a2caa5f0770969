/* All of a game's screen but the last row: its figures, its field, its panel and its messages. */
#ifndef WIDGETS_GAME_FRAME_H
#define WIDGETS_GAME_FRAME_H

#include "core/replay.h"
#include "core/view.h"

/* Returns where the field went. The panel, if there is one and room for it, takes the rest of those
 * rows. */
struct rectangle game_frame_draw(struct scene *scene, const struct notes *notes,
                                 struct canvas *canvas);

/* A line over the field, away from the player. */
void game_frame_banner(const struct scene *scene, struct canvas *field, const struct colour *colour,
                       const char *text);

/* Makes how the game went, if it has ended, the scene's message. */
void game_frame_tell_of_end(struct scene *scene);

#endif
