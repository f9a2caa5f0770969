/* Puts a pack together in memory, for library_add_pack. */
#ifndef LEVELS_PACK_BUILDER_H
#define LEVELS_PACK_BUILDER_H

#include "levels/pack.h"

/* A pack with the memory that it points to. A zeroed builder holds an empty pack. */
struct pack_builder {
    struct pack pack;
    size_t level_capacity;
    char **texts; /* every string that the pack points to */
    size_t text_count, text_capacity;
    uint64_t hash;             /* of those strings, to recognise a pack that was read before */
    bool failed;               /* memory ran out, so the pack is incomplete */
    struct pack_builder *next; /* in the library */
};

/* Returns a copy of some bytes, with a NUL, that the pack owns. On failure, returns "". */
const char *pack_builder_copy(struct pack_builder *builder, const char *bytes, size_t size);

/* Returns a copy of a string that the pack owns. On failure, returns "". */
const char *pack_builder_copy_text(struct pack_builder *builder, const char *text);

/* Appends a zeroed level, and returns it until the next call. On failure, returns NULL. */
struct pack_level *pack_builder_add_level(struct pack_builder *builder);

/* Frees the levels and the strings of a pack that nothing refers to. */
void pack_builder_free(struct pack_builder *builder);

#endif
