#include "host/contests/records_table.h"

#include <errno.h>

#include "host/scores/leaderboard.h"
#include "levels/load.h"
#include "store/records.h"

/* Adds the places of `level`, which is the table's last. A record's file has the time of its win.
 */
static bool add_places(struct contest_table *table, const struct host *host,
                       const struct leaderboard *places, const struct level *level, double par)
{
    struct record_name name = record_name(level, RECORD_FAIR);
    for (int i = 0; i < places->count; i++) {
        const struct leaderboard_entry *entry = &places->entries[i];
        struct path state = host_state(host, entry->id);
        struct path record = record_path(&state, name.text);
        struct table_cell win = {.level = table->levels.count - 1,
                                 .score = entry->score,
                                 .medal = medal_for(entry->score, par, &(struct notes){0}),
                                 .time = file_time(&record).tv_sec};
        if (!contest_table_add(table, entry->id, entry->name, win))
            return false;
    }
    return true;
}

static bool add_level(struct contest_table *table, const struct host *host, struct level_id id,
                      bool even_if_not_won)
{
    struct leaderboard places = {0};
    struct replay replay;
    struct error error;
    int count_before = table->levels.count;
    if (!level_load(host->library, id, LOAD_LEVEL_ONLY, &replay, &error, NULL)) {
        errno = ENOMEM;
        return level_id_entry(id)->is_bad;
    }
    bool good = leaderboard_load(&places, host, replay.level, NULL);
    if (good && (places.count > 0 || even_if_not_won))
        good = contest_levels_add_from_pack(&table->levels, host, id);
    if (good && table->levels.count > count_before && places.count > 0)
        good = add_places(table, host, &places, replay.level, library_par(host->library, id, NULL));
    leaderboard_free(&places);
    replay_free(&replay);
    return good;
}

bool records_table_load(struct contest_table *table, const struct host *host,
                        const struct pack *pack)
{
    struct level_id id =
        pack ? level_id_in_pack(pack, 0) : library_next_level(host->library, NO_LEVEL);
    for (; id.pack; id = pack ? level_id_next(id) : library_next_level(host->library, id)) {
        if (!add_level(table, host, id, pack != NULL))
            return false;
    }
    return contest_table_rank(table);
}
