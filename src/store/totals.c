#include "store/totals.h"

#include "levels/load.h"
#include "store/platinum.h"

static void add_record(struct totals *totals, struct store *store, struct level_id id,
                       struct progress *progress)
{
    struct replay loaded;
    struct record best;
    struct error error;
    if (!level_load(store->library, id, LOAD_LEVEL_ONLY, &loaded, &error, progress))
        return;
    if (record_load_best(store, loaded.level, &best, progress)) {
        double par = library_par(store->library, id, progress);
        struct score_sum *sum = loaded.level->game->real_time ? &totals->seconds : &totals->moves;
        totals->won++;
        totals->medals[record_medal(store, &best, par)]++;
        if (par != NO_SCORE)
            *sum = (struct score_sum){sum->levels + 1, sum->best + best.score, sum->par + par};
    }
    replay_free(&best.replay);
    replay_free(&loaded);
}

struct totals totals_of(struct store *store, const struct level_library *library,
                        const struct pack *pack, struct progress *progress)
{
    struct totals totals = {0};
    for (int i = 0; i < pack->count && progress_report(progress, i, pack->count); i++) {
        struct level_id id = level_id_in_pack(pack, i);
        totals.levels += library_fingerprint(library, id) != 0;
        if (record_exists(store, id))
            add_record(&totals, store, id, progress);
    }
    return totals;
}

struct level_id first_level_not_won(const struct store *store, const struct level_library *library,
                                    struct level_id from, struct progress *progress)
{
    while (from.pack && progress_report(progress, from.index, from.pack->count) &&
           (!library_fingerprint(library, from) || record_exists(store, from)))
        from = level_id_next(from);
    return from;
}

struct level_id first_level_to_play(const struct store *store, const struct level_library *library,
                                    struct level_id wanted, struct progress *progress)
{
    if (wanted.tag != LEVEL_WHOLE_PACK)
        return wanted;
    const struct pack *pack =
        wanted.pack ? wanted.pack : library_pack_of_game(library, wanted.game);
    struct level_id first = level_id_in_pack(pack, 0);
    struct level_id id = first_level_not_won(store, library, first, progress);
    id = id.pack ? id : first_level_not_won(NULL, library, first, progress);
    return id.pack ? id : first;
}
