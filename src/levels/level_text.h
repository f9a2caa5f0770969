/*
 * Gives the text of a pack's level. A pack keeps only so much text in memory, and that of its other
 * levels is read from their files again when it is wanted.
 *
 * A file may hold thousands of levels, and splitting it again for each would take quadratic time.
 * So the library remembers the levels of the last such file that was read.
 */
#ifndef LEVELS_LEVEL_TEXT_H
#define LEVELS_LEVEL_TEXT_H

#include "levels/library.h"

/*
 * Appends a level's text to `text`. Returns false, with `error` set, if its file cannot be read or
 * has changed since the pack was read, or if memory runs out.
 */
bool level_text_read(const struct level_library *library, const struct pack_level *level,
                     struct buffer *text, struct error *error);

/*
 * Has the library remember `texts`, which are all that split_levels found in a file, joined.
 * `file_hash` is the buffer_hash of that file. Takes over the buffer, and leaves it empty.
 */
void level_texts_remember(const struct level_library *library, uint64_t file_hash,
                          struct buffer *texts);

#endif
