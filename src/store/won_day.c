#include "store/won_day.h"

#include "store/ledger.h"
#include "store/record_index.h"
#include "store/records.h"

/* One pass over a game's records, for the one that holds a day's result. */
struct day_search {
    struct store *store;
    const struct day_result *day;
    struct progress *progress;
    struct level *level; /* NULL until it is found */
};

static void try_record(const struct path *path, void *context)
{
    struct day_search *search = context;
    struct record_summary summary;
    struct record record = {0};
    if (!search->level && record_summary_read(path, &summary) &&
        summary.date == search->day->date &&
        record_read(search->store, path, &record, search->progress) &&
        record.replay.notes.ledger != LEDGER_UNCHECKED &&
        score_gap(record.score, search->day->score) == 0)
        search->level = level_share(record.replay.level);
    replay_free(&record.replay);
}

struct level *won_day_level(struct store *store, struct level_id id, double *par,
                            struct progress *progress)
{
    struct ledger ledger;
    if (id.tag != LEVEL_DAILY || !store || !store_wait(store, progress))
        return NULL;
    ledger_load(&ledger, store, id.game, progress);
    struct day_search search = {store, ledger_day(&ledger, id.date), progress};
    if (search.day)
        record_files_each(store, id.game, try_record, &search);
    if (search.level)
        *par = search.day->par;
    ledger_free(&ledger);
    return search.level;
}
