/* Converts a text file, however an editor saved it, into UTF-8 with \n line ends. */
#ifndef PLAN_ENCODING_H
#define PLAN_ENCODING_H

#include "base/buffer.h"
#include "base/error.h"

/* The size of the largest file that is accepted. */
enum { FILE_MAX_MEBIBYTES = 16, FILE_MAX_BYTES = FILE_MAX_MEBIBYTES << 20 };

/* The character that some editors put at the start of a file to show its encoding. */
enum { BYTE_ORDER_MARK = 0xFEFF };

/*
 * Reads UTF-8, or UTF-16 with a byte-order mark, and appends it to `text` as UTF-8. Byte-order
 * marks at the start of a line are dropped, line ends become \n, and no-break spaces become plain
 * ones; every character keeps the line and column at which its author sees it. Returns false and
 * sets `error` if the file is too large, holds a NUL or invalid bytes, or memory runs out.
 */
bool encoding_normalise(const char *bytes, size_t size, struct buffer *text, struct error *error);

/*
 * Converts as encoding_normalise does, but has no limit on the size, and accepts NULs and invalid
 * bytes, which become U+FFFD. Running out of memory sets `text->failed`.
 */
void encoding_normalise_lossy(const char *bytes, size_t size, struct buffer *text);

#endif
