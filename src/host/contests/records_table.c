#include "host/contests/records_table.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "host/scores/leaderboard.h"
#include "levels/load.h"
#include "store/records.h"

/* Adds the places of the table's last level, without their times. */
static bool add_places(struct contest_table *table, const struct leaderboard *places, double par)
{
    for (int i = 0; i < places->count; i++) {
        const struct leaderboard_entry *entry = &places->entries[i];
        struct table_cell win = {table->levels.count - 1, entry->score,
                                 medal_for(entry->score, par, &(struct notes){0})};
        if (!contest_table_add(table, entry->id, entry->name, win))
            return false;
    }
    return true;
}

/*
 * Gives a player's wins the times of their records' files, which are called `names`. The folder is
 * opened once, since following the whole path to each file would take most of a large table's time.
 */
static bool find_times_of_row(struct table_row *row, const struct host *host,
                              const struct record_name *names)
{
    struct path state = host_state(host, row->id);
    int folder = open(record_path(&state, "").text, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0)
        return errno == ENOENT;
    for (struct table_cell *cell = row->cells; cell < row->cells + row->cell_count; cell++) {
        struct stat status;
        if (fstatat(folder, names[cell->level].text, &status, 0) == 0)
            cell->time = status.st_mtime;
    }
    return file_close_after(folder, true);
}

static bool find_times(struct contest_table *table, const struct host *host)
{
    const struct contest_levels *levels = &table->levels;
    struct record_name *names = calloc((size_t)levels->count + 1, sizeof *names);
    bool good = names != NULL;
    for (int i = 0; good && i < levels->count; i++)
        names[i] = record_name_of(levels->items[i].game, levels->items[i].key, RECORD_FAIR);
    for (int i = 0; good && i < table->count; i++)
        good = find_times_of_row(&table->rows[i], host, names);
    free(names);
    return good;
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
        good = add_places(table, &places, library_par(host->library, id, NULL));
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
    return find_times(table, host) && contest_table_rank(table);
}
