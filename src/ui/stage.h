/* All of a game's screen but the last row: its figures, its field, its panel and its messages. */
#ifndef UI_STAGE_H
#define UI_STAGE_H

#include "core/replay.h"
#include "core/view.h"

/* Returns where the field went. The panel, if there is one, takes the rest of those rows. */
struct rectangle stage_draw(struct scene *scene, const struct notes *notes, struct canvas *canvas);

/* A line over the field, away from the player. */
void stage_banner(const struct scene *scene, struct canvas *field, const struct colour *colour,
                  const char *text);

/* Makes how the game went, if it has ended, the scene's message. */
void stage_tell_of_end(struct scene *scene);

#endif
