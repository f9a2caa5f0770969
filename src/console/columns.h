/* Aligns columns of text that need not be ASCII, such as names and translations. */
#ifndef CONSOLE_COLUMNS_H
#define CONSOLE_COLUMNS_H

#include "base/buffer.h"

/*
 * Appends `words` to `text`, padded with spaces to `width` terminal cells, and then `gap`. As with
 * printf's "%*s", a positive width aligns to the right, a negative one to the left, and nothing is
 * cut. Control codes in `words` are shown as \xNN.
 */
void column_pad(struct buffer *text, const char *words, int width, const char *gap);

/* Appends `words` to `text`, aligned to the left in `width` cells, and then two spaces. */
void column_add(struct buffer *text, const char *words, int width);

#endif
