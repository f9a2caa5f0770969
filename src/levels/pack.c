#include "levels/pack.h"

#include <stddef.h>
#include <string.h>

struct level_ref pack_level(const struct pack *pack, int index)
{
    return pack && index < pack->count ? (struct level_ref){pack, index} : (struct level_ref){0};
}

struct level_ref level_ref_next(struct level_ref ref)
{
    do
        ref = pack_level(ref.pack, ref.index + 1);
    while (ref.pack && level_ref_entry(ref)->is_bad);
    return ref;
}

bool pack_is_same(const struct pack *a, const struct pack *b)
{
    return a == b || (a->path && b->path && strcmp(a->path, b->path) == 0);
}

bool level_ref_equal(struct level_ref a, struct level_ref b)
{
    return a.pack == b.pack && a.index == b.index && a.date == b.date;
}

struct pack_level *level_ref_entry(struct level_ref ref)
{
    return ref.pack ? &ref.pack->levels[ref.index] : NULL;
}

const char *level_ref_id(struct level_ref ref)
{
    return ref.pack ? ref.pack->levels[ref.index].id : NULL;
}

const char *level_ref_text(struct level_ref ref)
{
    return ref.pack ? ref.pack->levels[ref.index].text : NULL;
}
