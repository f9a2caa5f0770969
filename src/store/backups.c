#include "store/backups.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "levels/find.h"
#include "store/replay_file.h"

/* The rates for estimating the playing time of a backup. */
enum { SECONDS_A_MOVE = 2, SECONDS_A_RUN = 600, BYTES_A_RESTARTED_MOVE = 6 };

struct path backup_path(const struct store *store, const char *name)
{
    struct path path = store->state;
    return path_extend(&path, "/backups/%s", name) ? path : (struct path){""};
}

double backup_play_seconds(const struct store *store, const struct replay *replay)
{
    const struct notes *notes = &replay->notes;
    double moves =
        (double)replay->play.length + (double)notes->restarts.length / BYTES_A_RESTARTED_MOVE;
    bool is_far_in_a_run =
        notes->round > 1 ||
        (notes->arcade && level_find_by_id(store->library, notes->level_id, 0).index > 0);
    return (is_far_in_a_run ? SECONDS_A_RUN : 0) +
           (replay->level->game->real_time ? moves / TICKS_PER_SECOND : moves * SECONDS_A_MOVE);
}

/*
 * Returns whether a backup may be pruned, and if so sets its `play_seconds`. There may be thousands
 * that never expire, so the text is searched for the note before it is parsed.
 */
static bool measure_if_expiring(const struct store *store, struct backup *backup)
{
    struct buffer bytes = {0};
    struct replay replay = {0};
    struct error error;
    bool expires =
        file_read(backup_path(store, backup->name).text, &bytes) &&
        strstr(buffer_text(&bytes), EXPIRY_NOTE) &&
        replay_read(&replay, store->library->games, bytes.bytes, bytes.length, &error, NULL) &&
        replay.notes.expires;
    if (expires)
        backup->play_seconds = backup_play_seconds(store, &replay);
    replay_free(&replay);
    buffer_free(&bytes);
    return expires;
}

static int newest_first(const void *first, const void *second)
{
    const struct backup *a = first;
    const struct backup *b = second;
    int order = time_is_later(b->time, a->time) - time_is_later(a->time, b->time);
    return order ? order : text_compare_naturally(b->name, a->name);
}

static int longest_first(const void *first, const void *second)
{
    const struct backup *a = first;
    const struct backup *b = second;
    return a->play_seconds == b->play_seconds
               ? newest_first(a, b)
               : (a->play_seconds < b->play_seconds) - (a->play_seconds > b->play_seconds);
}

static void add_backup(const struct path *path, void *context)
{
    struct backup_list *list = context;
    struct backup backup = {.time = file_time(path)};
    if (strlen(path_name(path)) >= sizeof backup.name)
        return;
    struct backup *items =
        array_reserve(list->items, &list->capacity, list->count + 1, sizeof backup);
    list->failed |= !items;
    if (!items)
        return;
    text_format(backup.name, sizeof backup.name, "%s", path_name(path));
    list->items = items;
    items[list->count++] = backup;
}

struct backup_list backups_list(const struct store *store, const struct game *game)
{
    struct backup_list list = {0};
    struct path folder = store ? store->state : (struct path){""};
    char prefix[32];
    text_format(prefix, sizeof prefix, "%s-", game->id);
    if (path_extend(&folder, "/backups"))
        replay_files_each(&folder, prefix, add_backup, &list);
    if (list.count > 0)
        qsort(list.items, list.count, sizeof *list.items, newest_first);
    return list;
}

void backups_prune(const struct store *store, const struct game *game)
{
    struct backup_list list = backups_list(store, game);
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (measure_if_expiring(store, &list.items[i]))
            list.items[count++] = list.items[i];
    }
    if (count > NEWEST_BACKUPS)
        qsort(list.items + NEWEST_BACKUPS, count - NEWEST_BACKUPS, sizeof *list.items,
              longest_first);
    for (size_t i = NEWEST_BACKUPS; i < count; i++) {
        struct path path = backup_path(store, list.items[i].name);
        /* A failure does no harm, and the next pruning tries again. */
        if (i >= NEWEST_BACKUPS + KEPT_BACKUPS || list.items[i].play_seconds < BRIEF_TRY_SECONDS)
            (void)file_remove(&path);
    }
    free(list.items);
}
