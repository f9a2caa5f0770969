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

struct spare {
    char name[128]; /* from the state folder */
    struct timespec time;
    double bytes;
};

struct survey {
    const struct store *store;
    const struct path *replaced; /* this file does not count */
    const char *shipped;         /* the fingerprints of those levels; NULL to list no spare files */
    double bytes, spare_bytes;
    struct spare *spares;
    size_t count, capacity;
};

static double in_blocks(size_t bytes)
{
    size_t blocks = (bytes + BLOCK_BYTES - 1) / BLOCK_BYTES;
    return (double)blocks * BLOCK_BYTES;
}

static bool is_spare(const struct survey *survey, const char *name)
{
    char stem[64];
    const char *dash = strchr(name, '-');
    if (strncmp(name, "/backups/", strlen("/backups/")) == 0)
        return true;
    if (!dash || strncmp(name, "/records/", strlen("/records/")) != 0)
        return false;
    text_format(stem, sizeof stem, "%.*s", (int)strcspn(dash + 1, "-."), dash + 1);
    return !strstr(survey->shipped, stem);
}

static void measure(const struct path *path, void *context)
{
    struct survey *survey = context;
    struct stat status;
    if (lstat(path->text, &status) != 0 || strcmp(path->text, survey->replaced->text) == 0)
        return;
    if (S_ISDIR(status.st_mode)) {
        folder_each(path, measure, survey);
        return;
    }
    const char *name = path->text + strlen(survey->store->state.text);
    struct spare spare = {.bytes = in_blocks((size_t)status.st_size)};
    survey->bytes += spare.bytes;
    if (!survey->shipped || strlen(name) >= sizeof spare.name || !is_spare(survey, name))
        return;
    struct spare *spares =
        array_reserve(survey->spares, &survey->capacity, survey->count + 1, sizeof spare);
    if (!spares)
        return;
    text_format(spare.name, sizeof spare.name, "%s", name);
    spare.time = file_time(path);
    survey->spares = spares;
    spares[survey->count++] = spare;
    survey->spare_bytes += spare.bytes;
}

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

static int by_age(const void *first, const void *second)
{
    const struct spare *a = first;
    const struct spare *b = second;
    return time_is_later(a->time, b->time) - time_is_later(b->time, a->time);
}

static bool remove_oldest(struct store *store, struct survey *survey, double allowed)
{
    qsort(survey->spares, survey->count, sizeof *survey->spares, by_age);
    for (size_t i = 0; i < survey->count && survey->bytes > allowed; i++) {
        struct path path = store->state;
        if (!path_extend(&path, "%s", survey->spares[i].name) || !file_remove(&path))
            return false;
        survey->bytes -= survey->spares[i].bytes;
    }
    return true;
}

static void tell_once(struct store *store, const char *consequence)
{
    if (store->quota_consequence != consequence)
        store_tell(store, _("You have used the %g MB that each player has here. %s"),
                   store->quota / 1e6, translated(consequence));
    store->quota_consequence = consequence;
}

bool quota_make_room(struct store *store, const struct path *path, size_t bytes)
{
    struct survey survey = {store, path};
    struct buffer shipped = {0};
    double allowed = store->quota - in_blocks(bytes);
    if (store->quota == 0 ||
        (folder_each(&store->state, measure, &survey) && survey.bytes <= allowed))
        return true;
    survey = (struct survey){store, path};
    if (list_shipped(store->library, &shipped)) {
        survey.shipped = shipped.bytes;
        folder_each(&store->state, measure, &survey);
    }
    bool possible = survey.count > 0 && survey.bytes - survey.spare_bytes <= allowed;
    tell_once(store, possible
                         ? N_("Your oldest backups, and daily and endless records, are making way.")
                         : N_("This game is too long to keep."));
    errno = EDQUOT;
    bool made = possible && remove_oldest(store, &survey, allowed);
    free(survey.spares);
    buffer_free(&shipped);
    return made;
}
