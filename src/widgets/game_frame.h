/*
 * Lays out the screen of a game that is being played or watched: the top row, the field (where the
 * game's world is drawn), the panel of text beside it, and messages. What is drawn comes from a
 * scene, which is a game's state with its display data.
 *
 * The layout follows from the size of the canvas. If the panel has no room, the game's counters go
 * in the top row instead, and a turn-based game's messages go below the field.
 */
#ifndef WIDGETS_GAME_FRAME_H
#define WIDGETS_GAME_FRAME_H

#include "core/replay.h"
#include "view/view.h"
#include "widgets/key_list.h"

/*
 * Draws everything but the last row, and returns the field's area. While the scene has a
 * `numbers_session`, the panel of numbers (see numbers.h) replaces the game's panel. Drawing may
 * scroll the scene's camera.
 *
 * `notes` is the replay's metadata, and must not be NULL. If it says that the level is part of a
 * run (a series of levels with limited lives), the top row shows the lives. `corner_text` is
 * a few words for the right end of the top row, or NULL.
 */
struct rectangle game_frame_draw(struct scene *scene, const struct notes *notes,
                                 const char *corner_text, struct canvas *canvas);

/*
 * Draws the key bar in the last row, leaving `reserved` columns free at its right. A real-time
 * game's message goes there too, before the keys, so that it does not cover the field.
 */
void game_frame_draw_bar(const struct scene *scene, const struct key_list *keys, int reserved,
                         struct canvas *canvas);

/*
 * Draws the message `text` and then the keys in the last row, leaving `reserved` columns free at
 * its right. `text` may be NULL. A message that is too long for that row is drawn over the top rows
 * instead.
 */
void game_frame_draw_message_bar(const struct colour *colour, const char *text,
                                 const struct key_list *keys, int reserved, struct canvas *canvas);

/* Sets the scene's message to say how the game was won or lost. Does nothing until it has ended. */
void game_frame_show_end_message(struct scene *scene);

#endif
