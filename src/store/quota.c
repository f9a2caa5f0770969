#include "store/quota.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "store/backups.h"
#include "store/record_index.h"

/* Disks give space by the block, so many small files cost more than their bytes. */
enum { BLOCK_BYTES = 4096 };

/* A file that may be removed to make room. */
struct removable_file {
    char name[128]; /* its path below the state folder, from the slash */
    struct timespec time;
    double bytes;
    double play_seconds; /* the playing time that would be lost with it */
};

/* Adds up the sizes of the files in a folder, and can list those that are removable. */
struct quota_scan {
    const struct store *store;
    /* The file about to be written, which is not counted. */
    const struct path *replaced;
    /* The text from list_fingerprints, or NULL if removable files are not wanted. */
    const char *fingerprints;
    double bytes, removable_bytes;
    struct removable_file *removable;
    size_t count, capacity;
};

static double round_up_to_blocks(size_t bytes)
{
    size_t blocks = (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
    return (double)blocks * BLOCK_BYTES;
}

/*
 * Returns whether `name`, the file at `path`, is the record of a level in no listed pack, and
 * holds no place on a stored leaderboard. Slowed and assisted wins have none, nor do endless rounds
 * and seeded levels.
 */
static bool is_removable_record(const struct quota_scan *scan, const struct path *path,
                                const char *name)
{
    char stem[64];
    struct record_summary summary;
    const char *dash = strchr(name, '-');
    if (!dash || !text_starts_with(name, "/records/"))
        return false;
    text_format(stem, sizeof stem, "%.*s", (int)strcspn(dash + 1, "-."), dash + 1);
    bool is_fair = strcmp(dash + 1 + strlen(stem), ".plan") == 0;
    return !strstr(scan->fingerprints, stem) &&
           (!is_fair ||
            (record_summary_read(path, &summary) && (summary.round || summary.is_seeded)));
}

/* Estimates the playing time of the backup at `path`. It is 0 if the file cannot be read. */
static double read_play_seconds(const struct store *store, const struct path *path)
{
    struct replay replay = {0};
    double seconds = replay_read_file(&replay, store->library->games, path, NULL)
                         ? backup_play_seconds(store, &replay)
                         : 0;
    replay_free(&replay);
    return seconds;
}

static bool is_replaced(const struct quota_scan *scan, const struct path *path)
{
    size_t length = strlen(scan->replaced->text);
    return text_starts_with(path->text, scan->replaced->text) &&
           (!path->text[length] || strcmp(path->text + length, UNSAVED_ENDING) == 0);
}

/* Adds the file at `path`, or all that is in the folder there, to a struct quota_scan. */
static void measure(const struct path *path, void *context)
{
    struct quota_scan *scan = context;
    struct stat status;
    if (lstat(path->text, &status) != 0 || is_replaced(scan, path))
        return;
    if (S_ISDIR(status.st_mode)) {
        folder_each(path, measure, scan);
        return;
    }
    struct removable_file file = {.bytes = round_up_to_blocks((size_t)status.st_size)};
    scan->bytes += file.bytes;
    if (!scan->fingerprints)
        return;
    const char *name = path->text + strlen(scan->store->state.text);
    bool is_backup = text_starts_with(name, "/backups/");
    if (strlen(name) >= sizeof file.name || !(is_backup || is_removable_record(scan, path, name)))
        return;
    struct removable_file *removable =
        array_reserve(scan->removable, &scan->capacity, scan->count + 1, sizeof file);
    if (!removable)
        return;
    text_format(file.name, sizeof file.name, "%s", name);
    file.time = file_time(path);
    /* A record goes after the brief tries, and before any longer game. */
    file.play_seconds = is_backup ? read_play_seconds(scan->store, path) : BRIEF_TRY_SECONDS;
    scan->removable = removable;
    removable[scan->count++] = file;
    scan->removable_bytes += file.bytes;
}

/* Appends the fingerprint of each level of the listed packs. Returns false if memory runs out. */
static bool list_fingerprints(const struct level_library *library, struct buffer *text)
{
    for (struct level_id id = {0}; (id = library_next_level(library, id)).pack;) {
        uint64_t fingerprint = library_fingerprint(library, id);
        if (!fingerprint && !level_id_entry(id)->is_bad)
            return false;
        buffer_format(text, "%016" PRIx64 " ", fingerprint);
    }
    return !text->failed;
}

/* Orders files by their playing time, and those with the same by their age. */
static int shortest_first(const void *first, const void *second)
{
    const struct removable_file *a = first;
    const struct removable_file *b = second;
    if (a->play_seconds != b->play_seconds)
        return a->play_seconds < b->play_seconds ? -1 : 1;
    return time_is_later(a->time, b->time) - time_is_later(b->time, a->time);
}

/* Reports that the quota is used up, unless the last such message had the same `consequence`. */
static void report_once(struct store *store, const char *consequence)
{
    pthread_mutex_lock(&store->mutex);
    bool is_new = store->last_quota_message != consequence;
    store->last_quota_message = consequence;
    pthread_mutex_unlock(&store->mutex);
    if (is_new)
        store_add_message(store, _("You have used the %g MB that each player has here. %s"),
                          store->quota / 1e6, translated(consequence));
}

/* Removes files until only `allowed` bytes are used, or until no more may go for the new one. */
static bool remove_shortest(struct store *store, struct quota_scan *scan, double allowed,
                            bool is_brief_try)
{
    qsort(scan->removable, scan->count, sizeof *scan->removable, shortest_first);
    for (size_t i = 0; i < scan->count && scan->bytes > allowed; i++) {
        if (is_brief_try && scan->removable[i].play_seconds >= BRIEF_TRY_SECONDS)
            break;
        report_once(store,
                    N_("Your shortest backups, and records that hold no place, are making way."));
        struct path path = store->state;
        if (!path_extend(&path, "%s", scan->removable[i].name) || !file_remove(&path))
            return false;
        scan->bytes -= scan->removable[i].bytes;
    }
    return true;
}

/* Returns the bytes that the player's own levels take, but for the file `replaced`. */
static double own_level_bytes(const struct store *store, const struct path *replaced)
{
    struct quota_scan scan = {store, replaced};
    folder_each(&store->data, measure, &scan);
    return scan.bytes;
}

bool quota_make_room(struct store *store, struct room_request request)
{
    if (store->quota == 0)
        return true;
    const struct path *path = request.path;
    struct quota_scan scan = {store, path};
    struct buffer fingerprints = {0};
    double allowed =
        store->quota - round_up_to_blocks(request.bytes) - own_level_bytes(store, path);
    if (folder_each(&store->state, measure, &scan) && scan.bytes <= allowed)
        return true;
    scan = (struct quota_scan){store, path};
    if (list_fingerprints(store->library, &fingerprints)) {
        scan.fingerprints = fingerprints.bytes;
        folder_each(&store->state, measure, &scan);
    }
    bool possible = scan.count > 0 && scan.bytes - scan.removable_bytes <= allowed;
    errno = EDQUOT;
    bool made = possible && remove_shortest(store, &scan, allowed, request.is_brief_try);
    free(scan.removable);
    buffer_free(&fingerprints);
    return made;
}

bool quota_make_room_for_job(struct store *store, struct store_job *job)
{
    if (quota_make_room(store,
                        (struct room_request){&job->path, job->text.length, job->is_brief_try}))
        return true;
    job->no_retry = true;
    if (errno == EDQUOT) {
        report_once(store, N_("This game is too long to keep."));
        errno = EDQUOT;
    }
    return false;
}

bool quota_make_room_for_level(struct store *store, const struct path *path, size_t bytes)
{
    if (store->quota == 0 ||
        own_level_bytes(store, path) + round_up_to_blocks(bytes) <= store->quota / 2)
        return quota_make_room(store, (struct room_request){path, bytes});
    errno = EDQUOT;
    return false;
}
