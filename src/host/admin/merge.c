#include "host/admin/merge.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "levels/load.h"
#include "store/ledger_import.h"
#include "store/records.h"

/* The merging of one folder into another, file by file. */
struct folder_merge {
    const struct host *host;
    struct path folder; /* the destination */
    int failure;        /* the errno of the first failure, or 0 */
};

/* Returns the score of the record at `path`, or NO_SCORE if the file is not a valid record. */
static double record_score(const struct host *host, const struct path *path)
{
    struct replay replay = {0};
    struct error error;
    double score = NO_SCORE;
    if (replay_read_file(&replay, host->library->games, path, NULL))
        record_check(&replay, path, &score, &error, NULL);
    replay_free(&replay);
    return score;
}

static bool should_copy(const struct host *host, const struct path *from, const struct path *to)
{
    if (access(to->text, F_OK) != 0)
        return true;
    double score = record_score(host, from);
    return score != NO_SCORE && score < record_score(host, to);
}

/* Copies a file with its time, since that time orders equal scores on a leaderboard. */
static bool copy(const struct path *from, const struct path *to)
{
    struct buffer bytes = {0};
    struct timespec times[] = {file_time(from), file_time(from)};
    bool copied = file_read(from->text, &bytes) && file_replace(to, &bytes) &&
                  utimensat(AT_FDCWD, to->text, times, 0) == 0;
    buffer_free(&bytes);
    return copied;
}

static void merge_file(const struct path *from, void *context)
{
    struct folder_merge *merge = context;
    struct path to = merge->folder;
    int lock = path_extend(&to, "/%s", path_name(from)) ? folder_lock(&to, NULL) : -1;
    if ((lock < 0 || (should_copy(merge->host, from, &to) && !copy(from, &to))) && !merge->failure)
        merge->failure = errno;
    folder_unlock(lock);
}

/* The copied records may be release 1.0's, whose results the player's ledgers still lack. */
static bool reset_ledger_imports(const struct host *player)
{
    for (const struct game *const *game = player->library->games; *game; game++) {
        struct path ledger = host_home(player, player->id);
        if (!path_extend(&ledger, STATE_IN_HOME "/shadechase/ledgers/%s", (*game)->id) ||
            !ledger_import_reset(&ledger))
            return false;
    }
    return true;
}

bool merge_player(const struct host *player, const struct host *other)
{
    static const char *const folders[] = {"records", "saves", "ledgers"};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        struct folder_merge merge = {player, host_home(player, player->id)};
        struct path from = host_home(other, other->id);
        if (!path_extend(&merge.folder, STATE_IN_HOME "/shadechase/%s", folders[i]) ||
            !path_extend(&from, STATE_IN_HOME "/shadechase/%s", folders[i]) ||
            !folder_each(&from, merge_file, &merge))
            return false;
        errno = merge.failure;
        if (merge.failure)
            return false;
    }
    return reset_ledger_imports(player);
}
