#include "host/contests/wins.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "host/accounts/identity.h"
#include "host/accounts/ssh_keys.h"
#include "host/contests/contest_levels.h"
#include "host/line_fields.h"
#include "system/file.h"
#include "system/wall_clock.h"

static bool parse_win(struct contest_win *win, char *line)
{
    double medal = 0;
    bool good = field_take_hash(&line, &win->key) &&
                field_take_number(&line, 0, PLAY_MAX_INPUTS, &win->score) &&
                field_take_number(&line, MEDAL_NONE, MEDAL_COUNT - 1, &medal) &&
                field_take_time(&line, &win->time);
    win->medal = good ? (enum medal)medal : MEDAL_NONE;
    return good;
}

static void write_win(struct contest_win win, struct buffer *text)
{
    buffer_format(text, "%016" PRIx64 " %.17g %d %lld\n", win.key, win.score, (int)win.medal,
                  (long long)win.time);
}

bool contest_wins_each(const struct path *path, contest_win_visitor *visit, void *context)
{
    struct buffer text = {0};
    bool good = file_read(path->text, &text) || errno == ENOENT;
    for (char *rest = text.bytes, *line; good && (line = line_take(&rest));) {
        struct contest_win win;
        if (parse_win(&win, line))
            visit(win, context);
    }
    buffer_free(&text);
    return good;
}

/* A player's file while a win is added to it. */
struct win_addition {
    struct contest_win win;
    bool is_needless;   /* the file has a win that is as good */
    struct buffer text; /* the wins of the other levels */
};

static void copy_unless_replaced(struct contest_win old, void *context)
{
    struct win_addition *addition = context;
    if (old.key != addition->win.key)
        write_win(old, &addition->text);
    else
        addition->is_needless |= old.score <= addition->win.score;
}

static bool run_store(struct store *store, struct store_job *job)
{
    struct win_addition addition = {*(const struct contest_win *)job->arguments};
    (void)store;
    bool good = contest_wins_each(&job->path, copy_unless_replaced, &addition);
    write_win(addition.win, &addition.text);
    good = good && (addition.is_needless ||
                    (folder_make_parents(&job->path) && file_replace(&job->path, &addition.text)));
    buffer_free(&addition.text);
    return good;
}

static void store_win(struct store *store, const struct host *host, const struct contest *contest,
                      struct contest_win win)
{
    struct store_job *job = store_job_new(store, "contests");
    if (!job)
        return;
    job->run = run_store;
    job->path = contest_path(host, contest, "wins");
    path_extend(&job->path, "/%s", host->id);
    job->locks_itself = true;
    store_submit_with(store, job, &win, sizeof win);
}

/* Judges a win of a level that `contest` has. The moves on a board can be typed again anyway. */
static enum contest_verdict judge(const struct played_win *win, const struct contest *contest,
                                  const struct contest_level *level, const struct host *host)
{
    time_t start = level->game->real_time ? win->began : win->time;
    if (level->date ? win->today != level->date : win->time >= contest->closes)
        return WIN_TOO_LATE;
    if (!level->date && start < contest->opens)
        return WIN_TOO_EARLY;
    if (!host->id[0])
        return WIN_BY_GUEST;
    if (!win->is_fair)
        return WIN_NOT_FAIR;
    return contest_level_is_by(level, host->id) ? WIN_ON_OWN_LEVEL : WIN_COUNTS;
}

static void report_unreadable(struct store *store)
{
    if (store)
        store_add_message(store, _("Cannot read the contests: %s."), file_strerror(errno));
}

static enum contest_verdict enter_in(const struct contest *contest, const struct host *host,
                                     struct store *store, const struct played_win *win)
{
    struct contest_levels levels = {0};
    uint64_t key = contest->first_day ? contest_daily_key(win->id) : level_fingerprint(win->level);
    if (!contest_levels_read(&levels, host, contest, win->today))
        report_unreadable(store);
    const struct contest_level *level = contest_levels_find(&levels, key);
    enum contest_verdict verdict = level ? judge(win, contest, level, host) : WIN_IN_NO_CONTEST;
    if (verdict == WIN_COUNTS)
        store_win(store, host, contest,
                  (struct contest_win){
                      .key = key, .score = win->score, .medal = win->medal, .time = win->time});
    contest_levels_free(&levels);
    return verdict;
}

enum contest_verdict contests_enter_win(const struct host *host, struct store *store,
                                        const struct played_win *win, time_t *closes)
{
    struct contests contests = {0};
    struct contest month = contest_of_month(win->today);
    enum contest_verdict told = WIN_IN_NO_CONTEST;
    if (win->id.tag == LEVEL_DAILY)
        enter_in(&month, host, store, win);
    if (!contests_read(&contests, host))
        report_unreadable(store);
    for (int i = 0; i < contests.count; i++) {
        const struct contest *contest = &contests.items[i];
        enum contest_verdict verdict =
            win->began < contest->closes ? enter_in(contest, host, store, win) : WIN_IN_NO_CONTEST;
        if (verdict > told) {
            told = verdict;
            *closes = contest->closes;
        }
    }
    contests_free(&contests);
    return told;
}

/* The removal of one player's files of wins. */
struct win_removal {
    const struct host *player;
    int failure; /* the errno of a failure, or 0 */
};

/* A file keeps the id of the key that won, even after that key is linked to another player. */
static void remove_if_of_player(const struct path *wins, void *context)
{
    struct win_removal *removal = context;
    char id[ID_SIZE];
    if (!identity_is_valid(path_name(wins)))
        return;
    memcpy(id, path_name(wins), sizeof id);
    if (!ssh_key_follow_link(removal->player, id) ||
        (strcmp(id, removal->player->id) == 0 && !file_remove(wins)))
        removal->failure = errno;
}

bool contests_drop_player(const struct host *host)
{
    struct contests contests = {0};
    struct win_removal removal = {host};
    if (!contests_read(&contests, host) ||
        !contests_add(&contests, contest_of_month(wall_clock_today())))
        removal.failure = errno;
    for (int i = 0; !removal.failure && i < contests.count; i++) {
        struct path wins = contest_path(host, &contests.items[i], "wins");
        if (contest_phase(&contests.items[i], wall_clock_now()) != CONTEST_CLOSED &&
            !folder_each(&wins, remove_if_of_player, &removal))
            removal.failure = errno;
    }
    contests_free(&contests);
    errno = removal.failure;
    return !removal.failure;
}
