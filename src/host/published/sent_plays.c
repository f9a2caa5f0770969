#include "host/published/sent_plays.h"

#include <errno.h>

#include "host/published/shared_plan.h"
#include "store/quota.h"
#include "store/records.h"
#include "system/file.h"
#include "system/wall_clock.h"

enum { SECONDS_PER_HOUR = 60 * 60 };

static void count_if_recent(const struct path *path, void *count)
{
    *(int *)count += file_time(path).tv_sec > wall_clock_now() - SECONDS_PER_HOUR;
}

static bool fail_to_store(struct error *error)
{
    return FAIL(error, NOWHERE, _("cannot store the play: %s"), file_strerror(errno));
}

/* Writes a play at `path`, whose folder is locked. */
static bool store_play(struct store *store, const struct path *path, const struct level *level,
                       const struct play *play, struct error *error)
{
    struct path folder = *path;
    struct buffer text = {0};
    int recent = 0;
    path_to_parent(&folder);
    if (!folder_each(&folder, count_if_recent, &recent))
        return fail_to_store(error);
    if (recent >= MOST_SENT_AN_HOUR)
        return FAIL(error, NOWHERE,
                    _("you have sent in plays of %d levels in an hour; try again later"), recent);
    shared_plan_write(level, (struct plan_words){level->name, "", ""}, play, &text);
    bool stored = (quota_make_room(store, (struct room_request){path, text.length}) &&
                   file_replace(path, &text)) ||
                  fail_to_store(error);
    buffer_free(&text);
    return stored;
}

/* Does the work of sent_play_enter but for the rank, with the folder of `path` locked. */
static bool keep_best(const struct host *host, struct store *store, const struct level *level,
                      const struct submission *submission, struct sent_result *result,
                      struct error *error)
{
    struct path path = leaderboard_play_path(host, level, LEADERBOARD_SENT, host->id);
    struct record earlier;
    bool has_earlier = record_read_foreign(host->library->games, &path, &earlier, NULL);
    replay_free(&earlier.replay);
    result->is_best = !has_earlier || submission->score < earlier.score;
    result->best = result->is_best ? submission->score : earlier.score;
    return (!result->is_best || store_play(store, &path, level, &submission->replay.play, error)) &&
           (leaderboard_enter_sent(host, level, result->best) || fail_to_store(error));
}

bool sent_play_enter(const struct host *host, struct store *store, const struct level *level,
                     const struct submission *submission, struct sent_result *result,
                     struct error *error)
{
    struct path path = leaderboard_play_path(host, level, LEADERBOARD_SENT, host->id);
    struct leaderboard leaderboard = {0};
    int lock = folder_lock(&path, NULL);
    bool kept =
        lock >= 0 ? keep_best(host, store, level, submission, result, error) : fail_to_store(error);
    folder_unlock(lock);
    if (!kept)
        return false;
    bool loaded = leaderboard_load_of_kind(&leaderboard, host, level, LEADERBOARD_SENT, NULL) ||
                  FAIL(error, NOWHERE, _("cannot read the leaderboards: %s"), file_strerror(errno));
    result->rank = leaderboard_rank(&leaderboard, result->best);
    result->player_count = leaderboard.count;
    leaderboard_free(&leaderboard);
    return loaded;
}
