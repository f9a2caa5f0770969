#include "store/own_packs.h"

#include <errno.h>

#include "levels/identify.h"
#include "levels/load.h"
#include "levels/pack_files.h"
#include "store/own_levels.h"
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
