#include "host/scores/standings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/geometry.h"
#include "base/hash.h"
#include "base/hash_table.h"
#include "levels/load.h"

/* Standings while they are counted. */
struct medal_count {
    struct standings *standings;
    struct hash_table row_numbers; /* by the hash of a player's id */
};

/* Counts the medal of each player on a leaderboard. Returns false if memory runs out. */
static bool count_medals(struct medal_count *count, const struct leaderboard *leaderboard,
                         double par)
{
    struct standings *standings = count->standings;
    struct standings_row *rows =
        array_reserve(standings->rows, &standings->capacity,
                      (size_t)standings->count + (size_t)leaderboard->count, sizeof *rows);
    if (!rows)
        return false;
    standings->rows = rows;
    for (int i = 0; i < leaderboard->count; i++) {
        const struct leaderboard_entry *entry = &leaderboard->entries[i];
        uint64_t key = hash_bytes(HASH_START, entry->id, ID_SIZE - 1);
        uint32_t number = hash_table_add(&count->row_numbers, &key, 0);
        if (number == HASH_TABLE_NONE)
            return false;
        if (number == (uint32_t)standings->count) {
            rows[standings->count++] = (struct standings_row){""};
            text_format(rows[number].id, ID_SIZE, "%s", entry->id);
            text_format(rows[number].name, NAME_SIZE, "%s", entry->name);
        }
        rows[number].medals[medal_for(entry->score, par, &(struct notes){0})]++;
    }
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

static void sort_rows(struct standings *standings)
{
    struct standings_row *all = standings->rows;
    if (standings->count > 0)
        qsort(all, (size_t)standings->count, sizeof *all, by_medals_then_name);
    for (int i = 0; i < standings->count; i++)
        all[i].rank = i > 0 && compare_medals(&all[i - 1], &all[i]) == 0 ? all[i - 1].rank : i + 1;
}

/* A level of a pack. Those with one fingerprint are copies, which share a leaderboard. */
struct pack_entry {
    struct level_id id;
    uint64_t fingerprint;
};

/* The levels that count. */
struct entry_list {
    struct pack_entry *items;
    size_t count, capacity;
};

static int by_fingerprint(const void *first, const void *second)
{
    uint64_t a = ((const struct pack_entry *)first)->fingerprint;
    uint64_t b = ((const struct pack_entry *)second)->fingerprint;
    return (a > b) - (a < b);
}

/*
 * Lists the valid levels of `pack`, or of all packs if it is NULL, with copies side by side.
 * Returns false if memory runs out or `progress` is cancelled.
 */
static bool list_levels(struct entry_list *list, const struct level_library *library,
                        const struct pack *pack, const struct progress *progress)
{
    for (struct level_id id = NO_LEVEL; (id = library_next_level(library, id)).pack;) {
        if (pack && id.pack != pack)
            continue;
        struct pack_entry entry = {id, library_fingerprint(library, id)};
        if (!entry.fingerprint && level_id_entry(id)->is_bad)
            continue;
        struct pack_entry *items =
            array_reserve(list->items, &list->capacity, list->count + 1, sizeof entry);
        list->items = items ? items : list->items;
        if (!items || !entry.fingerprint || progress_is_cancelled(progress))
            return false;
        items[list->count++] = entry;
    }
    if (list->count > 0)
        qsort(list->items, list->count, sizeof *list->items, by_fingerprint);
    return true;
}

/* Counts the medals of one level, of which `copies` has `copy_count`, against their easiest par. */
static bool count_level(struct medal_count *count, const struct host *host,
                        const struct pack_entry *copies, size_t copy_count,
                        struct progress *progress)
{
    struct leaderboard leaderboard = {0};
    struct replay replay;
    struct error error;
    double par = NO_SCORE;
    errno = ENOMEM;
    if (!level_load(host->library, copies->id, LOAD_LEVEL_ONLY, &replay, &error, progress))
        return level_id_entry(copies->id)->is_bad;
    bool good = leaderboard_load(&leaderboard, host, replay.level, progress);
    for (size_t i = 0; i < copy_count && leaderboard.count > 0; i++)
        par = max_double(par, library_par(host->library, copies[i].id, progress));
    good = good && count_medals(count, &leaderboard, par) && !progress_is_cancelled(progress);
    leaderboard_free(&leaderboard);
    replay_free(&replay);
    return good;
}

bool standings_load(struct standings *standings, const struct host *host, const struct pack *pack,
                    struct progress *progress)
{
    struct medal_count count = {standings, {.words = 1}};
    struct entry_list levels = {0};
    errno = ENOMEM;
    bool good = list_levels(&levels, host->library, pack, progress);
    for (size_t first = 0, end = 0; good && first < levels.count; first = end) {
        while (end < levels.count && by_fingerprint(&levels.items[first], &levels.items[end]) == 0)
            end++;
        good = count_level(&count, host, &levels.items[first], end - first, progress);
    }
    free(levels.items);
    hash_table_free(&count.row_numbers);
    sort_rows(standings);
    return good;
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
