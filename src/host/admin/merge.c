#include "host/admin/merge.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "store/ledger.h"
#include "store/records.h"
#include "store/saves.h"
#include "system/file.h"

/* Where a player's own levels are within their home. */
#define OWN_LEVELS DATA_IN_HOME "/" PACKAGE_NAME "/levels"

/* The merging of one state folder into another, file by file. */
struct state_merge {
    struct path from;
    struct store to; /* only says where the files are; it is not opened, and runs no jobs */
    int failure;     /* the errno of the first failure, or 0 */
};

static bool is_same(const struct path *path, struct path other)
{
    return strcmp(path->text, other.text) == 0;
}

/* Returns the score of the record at `path`, or NO_SCORE if the file is not a valid record. */
static double record_score(const struct state_merge *merge, const struct path *path)
{
    struct record record;
    record_read_foreign(merge->to.library->games, path, &record, NULL);
    replay_free(&record.replay);
    return record.score;
}

/* Keeps the better record, and of two equal ones the earlier, which has the higher place. */
static bool merge_record(const struct state_merge *merge, const struct path *from,
                         const struct path *to)
{
    struct path aside;
    double score = record_score(merge, from);
    if (score == NO_SCORE)
        return true;
    double own = record_score(merge, to);
    if (own == NO_SCORE)
        return file_set_aside(to, &aside) && file_link(from, to);
    bool is_better = score == own ? time_is_later(file_time(to), file_time(from)) : score < own;
    return !is_better || file_link(from, to);
}

/* Merges one file into `to`, whose folder is locked. */
static bool merge_file(struct state_merge *merge, const struct path *from, const struct path *to)
{
    if (access(to->text, F_OK) != 0)
        return file_link(from, to);
    if (is_same(from, record_path(&merge->from, path_name(from))) ||
        is_same(from, sent_play_path(&merge->from, path_name(from))))
        return merge_record(merge, from, to);
    for (const struct game *const *game = merge->to.library->games; *game; game++) {
        if (is_same(from, ledger_path(&merge->from, *game)))
            return ledger_merge_files(from, to);
        if (is_same(from, save_path(&merge->from, *game)))
            return save_add_as_backup(&merge->to, *game, from);
    }
    return true;
}

/* Merges a file, or all that is in a folder. `context` is the state_merge. */
static void merge_entry(const struct path *from, void *context)
{
    struct state_merge *merge = context;
    struct path to = merge->to.state;
    /* A name that ends with ~ is that of a write which never finished. */
    if (merge->failure || text_ends_with(from->text, "~"))
        return;
    bool good = path_extend(&to, "%s", from->text + strlen(merge->from.text));
    if (good && file_is_folder(from->text)) {
        good =
            folder_each(from, merge_entry, merge) && (!file_is_folder(to.text) || folder_sync(&to));
    } else if (good) {
        int lock = folder_lock(&to, NULL);
        good = lock >= 0 && merge_file(merge, from, &to);
        folder_unlock(lock);
    }
    if (!good && !merge->failure)
        merge->failure = errno;
}

/* The merging of the levels that one player has made into those of another. */
struct level_merge {
    struct state_merge *merge;
    struct path to; /* how each new path begins; the name of a file or a pack follows */
};

/* Merges a level or a pack under a name that starts with the other player's id, and so is free. */
static void merge_own_level(const struct path *from, void *context)
{
    const struct level_merge *levels = context;
    struct state_merge *merge = levels->merge;
    merge->from = *from;
    merge->to.state = levels->to;
    path_extend(&merge->to.state, "%s", path_name(from));
    merge_entry(from, merge);
}

static bool merge_own_levels(struct state_merge *merge, const struct host *player,
                             const struct host *other)
{
    struct path from = host_home(other, other->id);
    struct level_merge levels = {merge, host_home(player, player->id)};
    if (!path_extend(&from, OWN_LEVELS) || !path_extend(&levels.to, OWN_LEVELS))
        return false;
    struct path folder = levels.to;
    return path_extend(&levels.to, "/from-%.8s-", other->id) &&
           folder_each(&from, merge_own_level, &levels) &&
           (!file_is_folder(folder.text) || folder_sync(&folder));
}

bool merge_player(const struct host *player, const struct host *other)
{
    struct state_merge merge = {
        host_state(other, other->id),
        {.library = player->library, .state = host_state(player, player->id)}};
    if (file_is_folder(merge.from.text))
        merge_entry(&merge.from, &merge);
    if (!merge_own_levels(&merge, player, other))
        return false;
    errno = merge.failure;
    return !merge.failure;
}
