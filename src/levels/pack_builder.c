#include "levels/pack_builder.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"

const char *pack_builder_copy(struct pack_builder *builder, const char *bytes, size_t size)
{
    char **texts = (char **)array_reserve((void *)builder->texts, &builder->text_capacity,
                                          builder->text_count + 1, sizeof *texts);
    char *copy = texts ? calloc(size + 1, 1) : NULL;
    builder->texts = texts ? texts : builder->texts;
    builder->failed |= !copy;
    if (!copy)
        return "";
    texts[builder->text_count++] = memcpy(copy, bytes, size);
    builder->hash = hash_bytes(builder->hash, copy, size + 1);
    return copy;
}

const char *pack_builder_copy_text(struct pack_builder *builder, const char *text)
{
    return pack_builder_copy(builder, text, strlen(text));
}

struct pack_level *pack_builder_add_level(struct pack_builder *builder)
{
    struct pack *pack = &builder->pack;
    struct pack_level *levels = array_reserve(pack->levels, &builder->level_capacity,
                                              (size_t)pack->count + 1, sizeof *levels);
    builder->failed |= !levels;
    if (!levels)
        return NULL;
    pack->levels = levels;
    return memset(&levels[pack->count++], 0, sizeof *levels);
}

void pack_builder_free(struct pack_builder *builder)
{
    for (size_t i = 0; i < builder->text_count; i++)
        free(builder->texts[i]);
    free((void *)builder->texts);
    free(builder->pack.levels);
}
