#include "store/quota.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "levels/load.h"
#include "system/file.h"

/* Disks give space by the block, so many small files cost more than their bytes. */
enum { BLOCK_BYTES = 4096 };

/* A file that may be removed to make room. */
struct removable_file {
    char name[128]; /* its path below the state folder, from the slash */
    struct timespec time;
    double bytes;
};

/* Adds up the sizes of the files in the state folder, and can list the removable ones. */
struct quota_scan {
    const struct store *store;
    /* The file about to be written, which is not counted. */
    const struct path *replaced;
    /* The fingerprints of the shipped levels as text, or NULL if removable files are not wanted. */
    const char *shipped;
    double bytes, removable_bytes;
    struct removable_file *removable;
    size_t count, capacity;
};

static double round_up_to_blocks(size_t bytes)
{
    size_t blocks = (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
    return (double)blocks * BLOCK_BYTES;
}

/* Returns whether `name` is a backup, or the record of a level that is not shipped. */
static bool is_removable(const struct quota_scan *scan, const char *name)
{
    char stem[64];
    const char *dash = strchr(name, '-');
    if (strncmp(name, "/backups/", strlen("/backups/")) == 0)
        return true;
    if (!dash || strncmp(name, "/records/", strlen("/records/")) != 0)
        return false;
    text_format(stem, sizeof stem, "%.*s", (int)strcspn(dash + 1, "-."), dash + 1);
    return !strstr(scan->shipped, stem);
}

/* Adds the file at `path`, or all that is in the folder there, to a struct quota_scan. */
static void measure(const struct path *path, void *context)
{
    struct quota_scan *scan = context;
    struct stat status;
    if (lstat(path->text, &status) != 0 || strcmp(path->text, scan->replaced->text) == 0)
        return;
    if (S_ISDIR(status.st_mode)) {
        folder_each(path, measure, scan);
        return;
    }
    const char *name = path->text + strlen(scan->store->state.text);
    struct removable_file file = {.bytes = round_up_to_blocks((size_t)status.st_size)};
    scan->bytes += file.bytes;
    if (!scan->shipped || strlen(name) >= sizeof file.name || !is_removable(scan, name))
        return;
    struct removable_file *removable =
        array_reserve(scan->removable, &scan->capacity, scan->count + 1, sizeof file);
    if (!removable)
        return;
    text_format(file.name, sizeof file.name, "%s", name);
    file.time = file_time(path);
    scan->removable = removable;
    removable[scan->count++] = file;
    scan->removable_bytes += file.bytes;
}

/* Appends the fingerprint of each shipped level to `names`. Returns false if memory runs out. */
static bool list_shipped(const struct level_library *library, struct buffer *names)
{
    for (struct level_id id = {0}; (id = library_next_level(library, id)).pack;) {
        uint64_t fingerprint = library_fingerprint(library, id);
        if (!fingerprint && !level_id_entry(id)->is_bad)
            return false;
        buffer_format(names, "%016" PRIx64 " ", fingerprint);
    }
    return !names->failed;
}

static int oldest_first(const void *first, const void *second)
{
    const struct removable_file *a = first;
    const struct removable_file *b = second;
    return time_is_later(a->time, b->time) - time_is_later(b->time, a->time);
}

static bool remove_oldest(struct store *store, struct quota_scan *scan, double allowed)
{
    qsort(scan->removable, scan->count, sizeof *scan->removable, oldest_first);
    for (size_t i = 0; i < scan->count && scan->bytes > allowed; i++) {
        struct path path = store->state;
        if (!path_extend(&path, "%s", scan->removable[i].name) || !file_remove(&path))
            return false;
        scan->bytes -= scan->removable[i].bytes;
    }
    return true;
}

/* Reports that the quota is used up, unless the last such message had the same `consequence`. */
static void report_once(struct store *store, const char *consequence)
{
    if (store->last_quota_message != consequence)
        store_add_message(store, _("You have used the %g MB that each player has here. %s"),
                          store->quota / 1e6, translated(consequence));
    store->last_quota_message = consequence;
}

bool quota_make_room(struct store *store, const struct path *path, size_t bytes)
{
    struct quota_scan scan = {store, path};
    struct buffer shipped = {0};
    double allowed = store->quota - round_up_to_blocks(bytes);
    if (store->quota == 0 || (folder_each(&store->state, measure, &scan) && scan.bytes <= allowed))
        return true;
    scan = (struct quota_scan){store, path};
    if (list_shipped(store->library, &shipped)) {
        scan.shipped = shipped.bytes;
        folder_each(&store->state, measure, &scan);
    }
    bool possible = scan.count > 0 && scan.bytes - scan.removable_bytes <= allowed;
    report_once(store,
                possible ? N_("Your oldest backups, and daily and endless records, are making way.")
                         : N_("This game is too long to keep."));
    errno = EDQUOT;
    bool made = possible && remove_oldest(store, &scan, allowed);
    free(scan.removable);
    buffer_free(&shipped);
    return made;
}
