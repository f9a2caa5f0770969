#include "store/continued.h"

#include "system/file.h"

/* How many ids a list holds. That is well above the number of backups that a game keeps. */
enum { MOST_IDS = 256 };

static bool find_list(const struct store *store, const struct game *game, struct path *path)
{
    *path = store->state;
    return path_extend(path, "/saves/.%s.continued", game->id);
}

bool continued_has(const struct store *store, const struct game *game, const char *save_id)
{
    struct path path;
    struct buffer ids = {0};
    bool found = false;
    if (save_id[0] && find_list(store, game, &path) && file_read(path.text, &ids)) {
        for (struct span rest = span_of(buffer_text(&ids)); !found && !span_is_empty(rest);)
            found = span_is(span_take_line(&rest), save_id);
    }
    buffer_free(&ids);
    return found;
}

bool continued_add(const struct store *store, const struct game *game, const char *save_id)
{
    struct path path;
    struct buffer old = {0};
    struct buffer ids = {0};
    if (!find_list(store, game, &path))
        return false;
    struct span rest = span_of(file_read(path.text, &old) ? buffer_text(&old) : "");
    buffer_format(&ids, "%s\n", save_id);
    for (int count = 1; count < MOST_IDS && !span_is_empty(rest); count++) {
        struct span id = span_take_line(&rest);
        buffer_format(&ids, "%.*s\n", (int)span_length(id), id.start);
    }
    bool added = file_replace(&path, &ids);
    buffer_free(&ids);
    buffer_free(&old);
    return added;
}
