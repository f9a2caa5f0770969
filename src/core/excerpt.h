/* Quotes the line of a file in which an error was found, as a compiler does. */
#ifndef CORE_EXCERPT_H
#define CORE_EXCERPT_H

#include "base/buffer.h"
#include "base/error.h"

/*
 * Appends two lines to `text`, each starting with `indent`. One quotes about `columns` characters
 * around `place` in the file whose contents are `bytes`, with control codes replaced. The line
 * below it has a caret under the place. Appends nothing if the file has no such line, or is larger
 * than FILE_MAX_BYTES.
 */
void excerpt_write(const char *bytes, size_t size, struct text_place place, int columns,
                   const char *indent, struct buffer *text);

#endif
