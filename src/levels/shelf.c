#include "levels/shelf.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash.h"

const char *shelved_keep(struct shelved *shelved, const char *bytes, size_t size)
{
    char **texts = (char **)array_reserve((void *)shelved->texts, &shelved->text_capacity,
                                          shelved->text_count + 1, sizeof *texts);
    char *copy = texts ? calloc(size + 1, 1) : NULL;
    shelved->texts = texts ? texts : shelved->texts;
    shelved->failed |= !copy;
    if (!copy)
        return "";
    texts[shelved->text_count++] = memcpy(copy, bytes, size);
    shelved->hash = hash_more(shelved->hash, copy, size + 1);
    return copy;
}

const char *shelved_keep_text(struct shelved *shelved, const char *text)
{
    return shelved_keep(shelved, text, strlen(text));
}

struct pack_level *shelved_add_level(struct shelved *shelved)
{
    struct pack *pack = &shelved->pack;
    struct pack_level *levels =
        array_reserve(pack->levels, &shelved->capacity, (size_t)pack->count + 1, sizeof *levels);
    shelved->failed |= !levels;
    if (!levels)
        return NULL;
    pack->levels = levels;
    return memset(&levels[pack->count++], 0, sizeof *levels);
}

void shelved_free(struct shelved *shelved)
{
    for (size_t i = 0; i < shelved->text_count; i++)
        free(shelved->texts[i]);
    free((void *)shelved->texts);
    free(shelved->pack.levels);
}

const struct pack *shelf_put(struct shelf *shelf, struct shelved *shelved)
{
    pthread_mutex_lock(&shelf->mutex);
    struct shelved **place = &shelf->first;
    while (*place && ((*place)->hash != shelved->hash || (*place)->pack.kind != shelved->pack.kind))
        place = &(*place)->next;
    bool is_new = !*place && !shelved->failed && (*place = malloc(sizeof **place));
    if (is_new)
        **place = *shelved;
    else
        shelved_free(shelved);
    const struct pack *pack = *place && !shelved->failed ? &(*place)->pack : NULL;
    pthread_mutex_unlock(&shelf->mutex);
    return pack;
}

const struct pack *shelf_after(struct shelf *shelf, const struct pack *pack)
{
    pthread_mutex_lock(&shelf->mutex);
    const struct shelved *next = pack ? ((const struct shelved *)pack)->next : shelf->first;
    pthread_mutex_unlock(&shelf->mutex);
    return next ? &next->pack : NULL;
}
