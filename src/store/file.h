/* Whole files. On failure these return false and leave the reason in errno. */
#ifndef STORE_FILE_H
#define STORE_FILE_H

#include "base/buffer.h"

/* These stop soon after FILE_MAX_BYTES, so that the plan reader can refuse the excess. */
bool file_read(const char *path, struct buffer *contents);
bool file_read_descriptor(int descriptor, struct buffer *contents);

#endif
