/*
 * Turns a canvas, the grid of cells that the program draws on, into the bytes that update the
 * terminal. This is the only code that uses ncurses.
 *
 * ncurses paints into a pipe, not onto the terminal. So drawing can never block a tick of the game,
 * a frame's size is known before it is sent, and term/sgr_filter.h can shorten the output.
 *
 * ncurses knows only 256 colours. For 24-bit colour, each colour in use is given one of those
 * numbers as a placeholder, which the filter replaces. When the numbers run out, the whole screen
 * is painted anew.
 *
 * xterm takes its block characters from a font, where they spill over a cell's sides. There the
 * neighbours of a changed block are sent again. The lean look, which is the style of drawing for
 * slow links, saves those bytes, and so leaves faint streaks in xterm.
 */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/buffer.h"
#include "base/error.h"
#include "canvas/canvas.h"

/* An ncurses screen with its pipe, and a copy of what the terminal shows. */
struct painter;

/*
 * Starts ncurses for the terminal `type`, a value of TERM. An unknown type, or NULL, falls back to
 * a related or common one. Overwrites LINES, COLUMNS and NCURSES_NO_PADDING in the environment, and
 * never restores them. Returns NULL and sets `error` on failure.
 */
struct painter *painter_open(const char *type, struct error *error);

/* Ends ncurses and frees the painter, which may be NULL. */
void painter_close(struct painter *painter);

/* Returns the terminal type that is in use, after any fallback. The painter owns the string. */
const char *painter_type(const struct painter *painter);

/* Returns how many colours the terminal has, according to terminfo. */
enum colour_depth painter_depth(const struct painter *painter);

/*
 * Returns the terminfo string capability `name`, or NULL if it is absent. A painter must be open.
 */
const char *painter_capability(const char *name);

/* Makes the next frame clear the screen and paint all of it. */
void painter_invalidate(struct painter *painter);

/*
 * Returns true if painting `canvas` must begin by clearing the screen: after painter_invalidate, or
 * because its size or its look differs from the last frame's.
 */
bool painter_must_redraw(const struct painter *painter, const struct canvas *canvas);

/*
 * Appends to `bytes` the output that turns the previous frame into `canvas`. In the lean look, a
 * `byte_limit` other than 0 may leave some rows for later frames, as term/changes.h explains.
 * Returns false if memory runs out.
 */
bool painter_paint(struct painter *painter, const struct canvas *canvas, size_t byte_limit,
                   struct buffer *bytes);

#endif
