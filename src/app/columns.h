/* Tables of text from outside, such as names. */
#ifndef APP_COLUMNS_H
#define APP_COLUMNS_H

#include "base/buffer.h"

/* Adds the words without control codes, fills them out to a width in cells, and leaves a gap. */
void column_add(struct buffer *text, const char *words, int width);

#endif
