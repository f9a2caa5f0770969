/* Tables of text that need not be ASCII, such as names and translations. */
#ifndef CONSOLE_COLUMNS_H
#define CONSOLE_COLUMNS_H

#include "base/buffer.h"

/* Like printf's "%*s", but the width is in cells, and control codes are left out. Then the gap. */
void column_pad(struct buffer *text, const char *words, int width, const char *gap);

/* The usual column: words at its left, and a gap of two. */
void column_add(struct buffer *text, const char *words, int width);

#endif
