#include "store/backups.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "levels/find.h"
#include "store/replay_file.h"

/* The least playing time that keeps an older backup, and the rates for estimating that time. */
enum { MIN_KEPT_SECONDS = 10, SECONDS_A_MOVE = 2, SECONDS_A_RUN = 600, BYTES_A_RESTARTED_MOVE = 6 };

/* A backup that may be pruned. */
struct backup {
    char name[128];
    struct timespec time;
    double play_seconds;
};

/* Collects the backups of one game that may be pruned. */
struct backup_list {
    const struct store *store;
    struct backup *backups;
    size_t count, capacity;
};

static bool find_folder(const struct store *store, struct path *folder)
{
    *folder = store->state;
    return path_extend(folder, "/backups");
}

void backups_each(const struct store *store, const struct game *game, path_visitor *visit,
                  void *context)
{
    struct path folder;
    char prefix[32];
    text_format(prefix, sizeof prefix, "%s-", game->id);
    if (find_folder(store, &folder))
        replay_files_each(&folder, prefix, visit, context);
}

/* Estimates how much of the player's time would be lost with this backup. */
static double estimate_play_seconds(const struct store *store, const struct replay *replay)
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
 * Lists the backup at `path` if it may be pruned. There may be thousands that never expire, so the
 * text is searched for the note before it is parsed.
 */
static void add_if_expiring(const struct path *path, void *context)
{
    struct backup_list *list = context;
    struct buffer bytes = {0};
    struct replay replay = {0};
    struct error error;
    struct backup *backups =
        array_reserve(list->backups, &list->capacity, list->count + 1, sizeof *backups);
    list->backups = backups ? backups : list->backups;
    if (backups && file_read(path->text, &bytes) && strstr(buffer_text(&bytes), EXPIRY_NOTE) &&
        replay_read(&replay, list->store->library->games, bytes.bytes, bytes.length, &error,
                    NULL) &&
        replay.notes.expires && strlen(path_name(path)) < sizeof backups->name) {
        struct backup *backup = &backups[list->count++];
        *backup = (struct backup){"", file_time(path), estimate_play_seconds(list->store, &replay)};
        text_format(backup->name, sizeof backup->name, "%s", path_name(path));
    }
    replay_free(&replay);
    buffer_free(&bytes);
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

/* Removes a backup. A failure does no harm, and the next pruning tries again. */
static void remove_backup(const struct store *store, const struct backup *backup)
{
    struct path path;
    if (find_folder(store, &path) && path_extend(&path, "/%s", backup->name))
        (void)file_remove(&path);
}

void backups_prune(const struct store *store, const struct game *game)
{
    struct backup_list list = {store};
    backups_each(store, game, add_if_expiring, &list);
    if (list.count > SHOWN_BACKUPS) {
        qsort(list.backups, list.count, sizeof *list.backups, newest_first);
        qsort(list.backups + SHOWN_BACKUPS, list.count - SHOWN_BACKUPS, sizeof *list.backups,
              longest_first);
    }
    for (size_t i = SHOWN_BACKUPS; i < list.count; i++) {
        if (i >= SHOWN_BACKUPS + KEPT_BACKUPS || list.backups[i].play_seconds < MIN_KEPT_SECONDS)
            remove_backup(store, &list.backups[i]);
    }
    free(list.backups);
}
