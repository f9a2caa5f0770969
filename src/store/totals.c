#include "store/totals.h"

#include "store/records.h"

static void add_record(struct totals *totals, struct store *store, struct level_ref ref,
                       struct progress *progress)
{
    struct replay demo;
    struct record best;
    struct error error;
    if (!catalogue_read(store->catalogue, ref, &demo, &error))
        return;
    if (record_load_best(store, demo.level, &best, progress)) {
        double par = catalogue_par(store->catalogue, ref, progress);
        struct sum *sum = demo.level->game->real_time ? &totals->seconds : &totals->moves;
        totals->won++;
        totals->medals[medal_for(best.score, par, &best.replay.notes)]++;
        if (par != NO_SCORE)
            *sum = (struct sum){sum->levels + 1, sum->best + best.score, sum->par + par};
    }
    replay_free(&best.replay);
    replay_free(&demo);
}

struct totals totals_of(struct store *store, const struct catalogue *catalogue,
                        const struct pack *pack, struct progress *progress)
{
    struct totals totals = {0};
    for (int i = 0; i < pack->count && progress_report(progress, i, pack->count); i++) {
        struct level_ref ref = pack_level(pack, i);
        totals.levels += pack->kind == PACK_SHIPPED || catalogue_fingerprint(catalogue, ref) != 0;
        if (record_exists(store, ref))
            add_record(&totals, store, ref, progress);
    }
    return totals;
}

struct level_ref first_not_won(const struct store *store, const struct catalogue *catalogue,
                               struct level_ref from, struct progress *progress)
{
    while (from.pack && progress_report(progress, from.index, from.pack->count) &&
           (!catalogue_fingerprint(catalogue, from) || record_exists(store, from)))
        from = level_ref_next(from);
    return from;
}

struct level_ref first_to_play(const struct store *store, const struct catalogue *catalogue,
                               const struct pack *pack, struct progress *progress)
{
    struct level_ref first = pack_level(pack, 0);
    struct level_ref ref = first_not_won(store, catalogue, first, progress);
    ref = ref.pack ? ref : first_not_won(NULL, catalogue, first, progress);
    return ref.pack ? ref : first;
}
