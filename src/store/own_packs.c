#include "store/own_packs.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "levels/identify.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "store/own_levels.h"
#include "store/quota.h"
#include "system/file.h"

/* The arguments of own_packs_read, for the function that visits each path. */
struct own_pack_search {
    struct store *store;
    struct pack_list *list;
    struct progress *progress;
};

static void report_unreadable(struct store *store, const struct path *path,
                              const struct progress *progress)
{
    if (!progress_is_cancelled(progress))
        store_add_message(store, _("Cannot read %s: %s."), path_shown(path).text,
                          file_strerror(errno));
}

static void add_if_pack(const struct path *path, void *context)
{
    const struct own_pack_search *search = context;
    const struct level_library *library = search->store->library;
    if (progress_is_cancelled(search->progress) || !path_holds_pack(library, path))
        return;
    const struct pack *pack = pack_read(library, path_shown(path).text, path, search->progress);
    if (!pack || !pack_list_add(search->list, pack))
        report_unreadable(search->store, path, search->progress);
    else if (pack->count == 0 && pack->left_out)
        store_add_message(search->store, _("%s holds no level; 'shadechase check' on it says why."),
                          pack->name);
}

/* A folder that cannot be read is not reported here, since own_single_levels reports it. */
void own_packs_read(struct store *store, struct pack_list *list, struct progress *progress)
{
    struct path folder;
    if (own_levels_folder(store, &folder) && store_wait(store, progress))
        folder_each(&folder, add_if_pack, &(struct own_pack_search){store, list, progress});
}

const struct pack *own_single_levels(struct store *store, const struct game *game,
                                     struct progress *progress)
{
    struct path folder;
    if (!own_levels_folder(store, &folder) || !store_wait(store, progress))
        return NULL;
    const struct pack *pack = pack_read_single_files(store->library, &folder, game, progress);
    if (!pack)
        report_unreadable(store, &folder, progress);
    return pack;
}

struct level_id own_level_identify(const struct level_library *library, struct store *store,
                                   const struct replay *replay, struct progress *progress)
{
    struct level_id id = replay->notes.pack[0] ? NO_LEVEL : level_identify(library, replay);
    if (id.tag != LEVEL_UNKNOWN || !replay->notes.save_id[0])
        return id;
    struct path path;
    text_format(path.text, sizeof path.text, "%s", replay->notes.pack);
    const struct pack *pack = path.text[0] == '/'
                                  ? pack_read(library, path_shown(&path).text, &path, progress)
                                  : own_single_levels(store, replay->level->game, progress);
    id = level_identify_in_pack(library, pack, replay->level);
    level_take_pack_defaults(replay->level, id);
    return id;
}

/* Raises the long at `highest` to the number with which the file's name begins. */
static void note_number(const struct path *path, void *highest)
{
    long number = strtol(path_name(path), NULL, 10);
    if (number > *(long *)highest && number < LONG_MAX)
        *(long *)highest = number;
}

/* Writes a file, whose folder is locked, within the quota. */
static bool write_in_pack(struct store *store, const struct path *path, const struct buffer *text)
{
    return quota_make_room_for_level(store, path, text->length) && file_replace(path, text);
}

bool own_pack_add(struct store *store, const struct path *folder, const struct buffer *text,
                  struct progress *progress)
{
    struct path path = *folder;
    long highest = 0;
    int lock = path_extend(&path, "/") ? folder_lock(&path, progress) : -1;
    bool added = lock >= 0 && folder_each(folder, note_number, &highest) &&
                 path_extend(&path, "%02ld.plan", highest + 1) && write_in_pack(store, &path, text);
    folder_unlock(lock);
    return added;
}

/* The quotes keep a # in the title from starting a comment. They differ from any within it. */
static bool write_title(struct store *store, const struct path *folder, const char *title,
                        struct progress *progress)
{
    struct path path = *folder;
    struct buffer text = {0};
    buffer_format(&text, strchr(title, '"') ? "title: “%s”\n" : "title: \"%s\"\n", title);
    int lock = path_extend(&path, "/pack.txt") ? folder_lock(&path, progress) : -1;
    bool written = lock >= 0 && write_in_pack(store, &path, &text);
    folder_unlock(lock);
    buffer_free(&text);
    return written;
}

/* The title comes first: a pack without levels is not listed, so a failure shows no pack. */
bool own_pack_start(struct store *store, const char *title, const struct buffer *text,
                    struct path *folder, struct progress *progress)
{
    int number = 0;
    do {
        if (!own_levels_folder(store, folder) || !path_extend(folder, "/pack-%d", ++number))
            return false;
    } while (access(folder->text, F_OK) == 0);
    return quota_make_room_for_level(store, folder, text->length) &&
           write_title(store, folder, title, progress) &&
           own_pack_add(store, folder, text, progress);
}
