/* Turns a file, as any editor may have saved it, into one plain form. */
#ifndef PLAN_ENCODING_H
#define PLAN_ENCODING_H

#include "base/buffer.h"
#include "base/error.h"

enum { FILE_MAX_MEBIBYTES = 16, FILE_MAX_BYTES = FILE_MAX_MEBIBYTES << 20 };
enum { BYTE_ORDER_MARK = 0xFEFF };

/*
 * Reads UTF-8, or UTF-16 with its mark, and adds UTF-8 to `text`: no byte-order mark, \n line
 * ends, plain spaces for no-break ones. Lines and columns stay where the author sees them.
 */
bool encoding_normalise(const char *bytes, size_t size, struct buffer *text, struct error *error);

/* The same, but puts U+FFFD for whatever is no character. */
void encoding_mend(const char *bytes, size_t size, struct buffer *text);

#endif
