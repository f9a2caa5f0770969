#include "levels/pack.h"

#include <string.h>

#include "base/array.h"
#include "base/language.h"

const char *pack_title(const struct pack *pack)
{
    return pack->title ? translated_in("pack", pack->title) : translated(pack->game->title);
}

bool pack_is_same(const struct pack *a, const struct pack *b)
{
    return a == b || (a->path && b->path && strcmp(a->path, b->path) == 0) ||
           (a->is_unlisted && b->is_unlisted && strcmp(a->name, b->name) == 0);
}

bool pack_list_add(struct pack_list *list, const struct pack *pack)
{
    if (!pack || pack->count == 0)
        return true;
    for (int i = 0; i < list->count; i++) {
        if (pack_is_same(list->packs[i], pack))
            return true;
    }
    const struct pack **packs = (const struct pack **)array_reserve(
        (void *)list->packs, &list->capacity, (size_t)list->count + 1, sizeof(const struct pack *));
    if (!packs)
        return false;
    list->packs = packs;
    packs[list->count++] = pack;
    return true;
}
