#include "host/scores/standings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "levels/load.h"

static int by_id(const void *first, const void *second)
{
    return strcmp(((const struct standings_row *)first)->id,
                  ((const struct standings_row *)second)->id);
}

/* Until standings_sort is called, the rows are kept sorted by id, for bsearch. */
bool standings_add(struct standings *standings, const struct leaderboard *leaderboard, double par)
{
    size_t old_count = (size_t)standings->count;
    struct standings_row *all =
        array_reserve(standings->rows, &standings->capacity,
                      old_count + (size_t)leaderboard->count + 1, sizeof *all);
    if (!all)
        return false;
    standings->rows = all;
    for (int i = 0; i < leaderboard->count; i++) {
        const struct leaderboard_entry *entry = &leaderboard->entries[i];
        struct standings_row new_row = {""};
        text_format(new_row.id, sizeof new_row.id, "%s", entry->id);
        text_format(new_row.name, sizeof new_row.name, "%s", entry->name);
        struct standings_row *row = bsearch(&new_row, all, old_count, sizeof *all, by_id);
        if (!row)
            row = memcpy(&all[standings->count++], &new_row, sizeof new_row);
        row->medals[medal_for(entry->score, par, &(struct notes){0})]++;
    }
    if ((size_t)standings->count > old_count)
        qsort(all, (size_t)standings->count, sizeof *all, by_id);
    return true;
}

static int compare_medals(const struct standings_row *a, const struct standings_row *b)
{
    int medal = MEDAL_GOLD;
    while (medal > MEDAL_NONE && a->medals[medal] == b->medals[medal])
        medal--;
    return b->medals[medal] - a->medals[medal];
}

static int by_medals_then_name(const void *first, const void *second)
{
    const struct standings_row *a = first;
    const struct standings_row *b = second;
    return compare_medals(a, b) ? compare_medals(a, b) : text_compare_naturally(a->name, b->name);
}

void standings_sort(struct standings *standings)
{
    struct standings_row *all = standings->rows;
    if (standings->count > 0)
        qsort(all, (size_t)standings->count, sizeof *all, by_medals_then_name);
    for (int i = 0; i < standings->count; i++)
        all[i].rank = i > 0 && compare_medals(&all[i - 1], &all[i]) == 0 ? all[i - 1].rank : i + 1;
}

/* Adds the medals of one level. An invalid level in an administrator's pack is skipped. */
static bool add_level(struct standings *standings, const struct host *host, struct level_id id,
                      struct progress *progress)
{
    struct leaderboard leaderboard = {0};
    struct replay replay;
    struct error error;
    errno = ENOMEM;
    if (!level_load(host->library, id, LOAD_LEVEL_ONLY, &replay, &error, progress))
        return level_id_entry(id)->is_bad;
    bool good = leaderboard_load(&leaderboard, host, replay.level, progress) &&
                (leaderboard.count == 0 ||
                 standings_add(standings, &leaderboard, library_par(host->library, id, progress)));
    leaderboard_free(&leaderboard);
    replay_free(&replay);
    return good;
}

bool standings_load(struct standings *standings, const struct host *host, struct progress *progress)
{
    struct level_id id = library_next_level(host->library, NO_LEVEL);
    while (id.pack && !progress_is_cancelled(progress) && add_level(standings, host, id, progress))
        id = library_next_level(host->library, id);
    standings_sort(standings);
    return !id.pack;
}

void standings_free(struct standings *standings)
{
    free(standings->rows);
    *standings = (struct standings){0};
}

int standings_find(const struct standings *standings, const char *id)
{
    int index = standings->count - 1;
    while (index >= 0 && strcmp(standings->rows[index].id, id) != 0)
        index--;
    return index;
}
