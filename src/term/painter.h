/*
 * The only code that uses ncurses. It paints into a pipe rather than onto the terminal, so drawing
 * can never block, and each frame is known to the byte before it is sent.
 */
#ifndef TERM_PAINTER_H
#define TERM_PAINTER_H

#include "base/buffer.h"
#include "base/error.h"
#include "canvas/canvas.h"

struct painter;

/* An unknown terminal type falls back to a common one. Returns NULL on failure. */
struct painter *painter_open(const char *type, struct error *error);
void painter_close(struct painter *painter);

const char *painter_type(const struct painter *painter);
enum depth painter_depth(const struct painter *painter);

/* A string from the terminal's description, or NULL. */
const char *painter_capability(const char *name);

/* Makes the next frame assume nothing about what the terminal shows. */
void painter_forget(struct painter *painter);

/*
 * Adds the bytes that turn the previous frame into this one. The lean look keeps to `ration`, as
 * in term/changes.h. False if memory runs out.
 */
bool painter_paint(struct painter *painter, const struct canvas *canvas, size_t ration,
                   struct buffer *bytes);

#endif
