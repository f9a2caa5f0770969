/* Shows where in a file something is wrong. */
#ifndef CORE_EXCERPT_H
#define CORE_EXCERPT_H

#include "base/buffer.h"
#include "base/error.h"

/*
 * Adds two lines, each after `indent`: about `columns` of the line that holds the place, free of
 * control codes, and a mark under the place. Adds nothing if the file has no such line.
 */
void excerpt_write(const char *bytes, size_t size, struct place place, int columns,
                   const char *indent, struct buffer *text);

#endif
