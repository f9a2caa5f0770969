/* Reads the full-width letters, digits, signs and spaces of a Japanese keyboard as ASCII. */
#ifndef PLAN_NARROW_H
#define PLAN_NARROW_H

#include "base/buffer.h"

/*
 * Replaces each full-width character in `text` with its ASCII form, so that lines and columns stay
 * the same. `text` is a level file or another file of "name: value" lines, as encoding_normalise
 * leaves it. Comments and free text, such as a level's name, are left as they were typed.
 */
void narrow_text(struct buffer *text);

#endif
