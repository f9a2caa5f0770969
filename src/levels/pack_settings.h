/* Reads the file in a pack's folder that gives the pack a title, an author and a theme. */
#ifndef LEVELS_PACK_SETTINGS_H
#define LEVELS_PACK_SETTINGS_H

#include "base/buffer.h"
#include "levels/pack_builder.h"

/* Returns true if a file has the name pack.txt, in any case, or with the .txt that Windows adds. */
bool is_pack_settings_name(const char *name);

/*
 * Applies every good line of the file's `bytes` to the pack. The first bad one becomes the pack's
 * warning, which calls the file `shown_file`. A theme must be one that some of `games` has.
 */
void pack_settings_read(struct pack_builder *builder, const struct game *const *games,
                        const char *shown_file, const struct buffer *bytes);

#endif
