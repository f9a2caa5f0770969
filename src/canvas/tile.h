/*
 * Draws the tiles of a board game on a canvas (a grid of terminal cells). A tile is a small picture
 * made of coloured characters, which the game's art file gives at several sizes.
 *
 * A board must be playable from its text alone, so each thing on it carries one character that
 * names it, at every size and in every look.
 */
#ifndef CANVAS_TILE_H
#define CANVAS_TILE_H

#include "canvas/canvas.h"
#include "canvas/theme.h"

/*
 * Draws the largest of a tile's drawings that fits in `area` and that the terminal can show, in the
 * middle of that area. Draws nothing if none fits. `tile` is an index in the theme, such as
 * KEY_LOCK. `name` replaces each '?' in the drawing, so that one drawing serves for every lock.
 */
void tile_draw(struct canvas *canvas, const struct theme *theme, int tile, struct rectangle area,
               uint32_t name);

/*
 * Covers `area` with copies of the first of a tile's drawings that the terminal can show. The
 * copies repeat from the corner of the canvas, so the pattern runs on from one area into the next.
 */
void tile_repeat(struct canvas *canvas, const struct theme *theme, int tile, struct rectangle area);

#endif
