#include "levels/identify.h"

#include "levels/find.h"
#include "levels/level_name.h"
#include "levels/load.h"

struct level_id level_identify_in_pack(const struct level_library *library, const struct pack *pack,
                                       const struct level *level)
{
    uint64_t wanted = level_fingerprint(level);
    struct level_id id = level_id_in_pack(pack, 0);
    while (id.pack && (id.game != level->game || library_fingerprint(library, id) != wanted))
        id = level_id_next(id);
    return id;
}

/* Returns the level that a save's notes name. Those of release 1.0 never expire, and name none. */
static struct level_id noted_level(const struct level_library *library, const struct replay *replay)
{
    const struct notes *notes = &replay->notes;
    if (notes->round)
        return level_id_endless(replay->level->game, notes->round);
    if (notes->save_id[0] && !notes->expires && !notes->level_id[0])
        return level_id_of_name(replay->level->game, replay->level->name);
    return level_find_by_id(library, notes->level_id, 0);
}

struct level_id level_identify(const struct level_library *library, const struct replay *replay)
{
    const struct level *level = replay->level;
    struct level_id id = noted_level(library, replay);
    /* A generated level cannot be compared without making it, so only a save's word is taken. */
    if (replay->notes.round ||
        (level_id_is_generated(id) && id.game == level->game && replay->notes.save_id[0]))
        return id;
    if (id.tag == LEVEL_IN_PACK && library_fingerprint(library, id) == level_fingerprint(level))
        return id;
    id = NO_LEVEL;
    for (const struct pack *pack = NULL; !id.pack && (pack = library_next_pack(library, pack));)
        id = level_identify_in_pack(library, pack, level);
    return id;
}
