/* A game's screen: its figures, its field, its panel and its messages. */
#ifndef WIDGETS_GAME_FRAME_H
#define WIDGETS_GAME_FRAME_H

#include "core/replay.h"
#include "view/view.h"
#include "widgets/key_list.h"

/*
 * Returns where the field went. The numbers, or else the game's panel if it has room, take the rest
 * of those rows. `aside`, unless it is NULL, is a few words for the end of the top row.
 */
struct rectangle game_frame_draw(struct scene *scene, const struct notes *notes, const char *aside,
                                 struct canvas *canvas);

/*
 * Fills the last row, but for `reserved` columns at its right. In a real-time game the scene's
 * message goes there, before the keys, so that it covers nothing.
 */
void game_frame_draw_bar(const struct scene *scene, const struct key_list *keys, int reserved,
                         struct canvas *canvas);

/* The same with another message, or with none for NULL. */
void game_frame_draw_notice(const struct colour *colour, const char *text,
                            const struct key_list *keys, int reserved, struct canvas *canvas);

/* Makes how the game went, if it has ended, the scene's message. */
void game_frame_tell_of_end(struct scene *scene);

#endif
