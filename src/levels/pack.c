#include "levels/pack.h"

#include <stddef.h>

struct level_ref pack_level(const struct pack *pack, int index)
{
    return pack && index < pack->count ? (struct level_ref){pack, index} : (struct level_ref){0};
}

struct level_ref level_ref_next(struct level_ref ref)
{
    return pack_level(ref.pack, ref.index + 1);
}

bool level_ref_equal(struct level_ref a, struct level_ref b)
{
    return a.pack == b.pack && a.index == b.index;
}

const char *level_ref_id(struct level_ref ref)
{
    return ref.pack ? ref.pack->levels[ref.index].id : NULL;
}

const char *level_ref_text(struct level_ref ref)
{
    return ref.pack ? ref.pack->levels[ref.index].text : NULL;
}
