#include "host/scores/leaderboard.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "host/live/lobby.h"
#include "host/scores/leaderboard_file.h"
#include "host/scores/place_changes.h"
#include "host/scores/player_change.h"
#include "levels/level_name.h"
#include "levels/published_packs.h"
#include "store/records.h"
#include "system/file.h"

/* How many milliseconds any work but a job of the store waits for a leaderboard's lock. */
enum { LOCK_TIMEOUT = 5000 };

/* The plays that one leaderboard ranks. Each player's has the same file name. */
struct ranked_plays {
    struct record_name name;
    enum leaderboard_kind kind;
};

static struct ranked_plays ranked_plays(const struct level *level, enum leaderboard_kind kind)
{
    return (struct ranked_plays){record_name(level, RECORD_FAIR), kind};
}

static struct path path_of_play(const struct host *host, const struct ranked_plays *plays,
                                const char *id)
{
    struct path state = host_state(host, id);
    return plays->kind == LEADERBOARD_SENT ? sent_play_path(&state, plays->name.text)
                                           : record_path(&state, plays->name.text);
}

static struct path path_of_leaderboard(const struct host *host, const struct level *level,
                                       enum leaderboard_kind kind)
{
    struct path live = leaderboard_file_path(host, level);
    struct path sent = leaderboard_folder_path(host, "sent-");
    path_extend(&sent, "%s", path_name(&live));
    return kind == LEADERBOARD_SENT ? sent : live;
}

struct path leaderboard_play_path(const struct host *host, const struct level *level,
                                  enum leaderboard_kind kind, const char *id)
{
    struct ranked_plays plays = ranked_plays(level, kind);
    return path_of_play(host, &plays, id);
}

bool leaderboard_load_play(const struct host *host, struct level *level, enum leaderboard_kind kind,
                           const char *id, struct replay *replay, struct progress *progress)
{
    struct path path = leaderboard_play_path(host, level, kind, id);
    struct record record;
    bool good = record_read_foreign(host->library->games, &path, &record, progress);
    *replay = record.replay;
    level_free(replay->level);
    replay->level = good ? level_share(level) : NULL;
    return good;
}

bool leaderboard_load_record(const struct host *host, struct level *level, const char *id,
                             struct replay *replay, struct progress *progress)
{
    return leaderboard_load_play(host, level, LEADERBOARD_LIVE, id, replay, progress);
}

void leaderboard_free(struct leaderboard *leaderboard)
{
    buffer_free(&leaderboard->text);
    free(leaderboard->entries);
    *leaderboard = (struct leaderboard){0};
}

/* One player's valid record, as found while rebuilding a leaderboard. */
struct found_record {
    double score;
    struct timespec time;
    char id[ID_SIZE], name[NAME_SIZE];
};

/* A scan of every player's folder for the records of one level. */
struct record_scan {
    const struct host *host;
    struct ranked_plays plays;
    struct progress *progress;
    struct found_record *records;
    size_t count, capacity;
    bool failed; /* memory ran out */
    /* A folder went away, so its record may have passed to a player who was scanned before. */
    bool must_repeat;
};

static bool has_gone(const struct path *path)
{
    struct stat status;
    return lstat(path->text, &status) != 0 && errno == ENOENT;
}

static void scan_player(const struct path *home, void *context)
{
    struct record_scan *scan = context;
    struct path path = path_of_play(scan->host, &scan->plays, path_name(home));
    struct record record;
    if (!progress_count(scan->progress, 1) || !identity_is_valid(path_name(home)))
        return;
    if (!record_read_foreign(scan->host->library->games, &path, &record, scan->progress)) {
        scan->must_repeat |= has_gone(home);
        return;
    }
    struct found_record found = {record.score, file_time(&path)};
    replay_free(&record.replay);
    text_format(found.id, sizeof found.id, "%s", path_name(home));
    if (!player_has_name(scan->host, found.id, found.name)) {
        scan->must_repeat |= has_gone(home);
        return;
    }
    struct found_record *records =
        array_reserve(scan->records, &scan->capacity, scan->count + 1, sizeof found);
    scan->failed |= !records;
    if (records) {
        scan->records = records;
        records[scan->count++] = found;
    }
}

static int by_score_then_time(const void *first, const void *second)
{
    const struct found_record *a = first;
    const struct found_record *b = second;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return time_is_later(a->time, b->time) - time_is_later(b->time, a->time);
}

/* Fills `leaderboard` from every player's record. Returns false on failure or if cancelled. */
static bool gather(struct leaderboard *leaderboard, const struct host *host,
                   struct ranked_plays plays, struct progress *progress)
{
    struct record_scan scan = {host, plays, progress};
    struct path players = host_path(host, "players");
    bool good = true;
    do {
        scan.count = 0;
        scan.must_repeat = false;
        good = good && folder_each(&players, scan_player, &scan);
    } while (scan.must_repeat);
    if (scan.count > 0)
        qsort(scan.records, scan.count, sizeof *scan.records, by_score_then_time);
    leaderboard->count = 0;
    for (size_t i = 0; good && i < scan.count; i++) {
        const struct found_record *found = &scan.records[i];
        good = leaderboard_insert(leaderboard, leaderboard->count,
                                  (struct leaderboard_entry){found->score, found->id, found->name});
    }
    good = good && leaderboard_copy_strings(leaderboard) && !scan.failed &&
           !progress_is_cancelled(progress);
    free(scan.records);
    return good;
}

/*
 * Stores a leaderboard that was gathered with its lock held. An empty one of a daily level gets no
 * file, since visitors can ask for any day and must not fill the disk by that. Nor does that of a
 * seeded level, of which there is no end, and whose records may be removed to make room.
 */
static bool store_gathered(const struct leaderboard *leaderboard, const struct level *level,
                           const struct path *path)
{
    enum level_id_tag tag = level_id_of_name(level->game, level->name).tag;
    if (tag == LEVEL_SEEDED || (tag == LEVEL_DAILY && leaderboard->count == 0))
        return file_remove(path);
    return leaderboard_file_write(leaderboard, path);
}

/*
 * Reads the leaderboard's file, or else the records. The file only saves time, so the records are
 * read even if it cannot be locked or written.
 */
static bool read_or_rebuild(struct leaderboard *leaderboard, const struct host *host,
                            const struct level *level, enum leaderboard_kind kind,
                            struct progress *progress)
{
    struct path path = path_of_leaderboard(host, level, kind);
    if (leaderboard_file_read(leaderboard, &path))
        return true;
    int lock = leaderboard_file_lock(&path, LOCK_TIMEOUT, progress);
    bool good = leaderboard_file_read(leaderboard, &path);
    if (!good) {
        bool may_store = lock >= 0 && leaderboard_file_remove_if_stale(&path);
        good = gather(leaderboard, host, ranked_plays(level, kind), progress);
        if (good && may_store)
            (void)store_gathered(leaderboard, level, &path);
    }
    folder_unlock(lock);
    return good;
}

bool leaderboard_load_of_kind(struct leaderboard *leaderboard, const struct host *host,
                              const struct level *level, enum leaderboard_kind kind,
                              struct progress *progress)
{
    struct player_change change;
    bool is_changing = player_change_read(&change, host);
    bool good = read_or_rebuild(leaderboard, host, level, kind, progress) &&
                (!is_changing || player_change_apply(&change, host, leaderboard));
    if (!good)
        leaderboard->count = 0;
    return good;
}

bool leaderboard_load(struct leaderboard *leaderboard, const struct host *host,
                      const struct level *level, struct progress *progress)
{
    return leaderboard_load_of_kind(leaderboard, host, level, LEADERBOARD_LIVE, progress);
}

bool leaderboard_mark_stale(const struct host *host, const struct level *level,
                            enum leaderboard_kind kind)
{
    struct path path = path_of_leaderboard(host, level, kind);
    return leaderboard_file_mark_stale(&path);
}

int leaderboard_find(const struct leaderboard *leaderboard, const char *id)
{
    int index = leaderboard->count - 1;
    while (index >= 0 && strcmp(leaderboard->entries[index].id, id) != 0)
        index--;
    return index;
}

int leaderboard_rank(const struct leaderboard *leaderboard, double score)
{
    int ahead = 0;
    for (int behind = leaderboard->count; ahead < behind;) {
        int middle = (ahead + behind) / 2;
        if (leaderboard->entries[middle].score < score)
            ahead = middle + 1;
        else
            behind = middle;
    }
    return ahead + 1;
}

/* Puts `entry` behind all those whose score is as good. Returns false if memory runs out. */
static bool insert_in_order(struct leaderboard *leaderboard, struct leaderboard_entry entry)
{
    int index = leaderboard->count;
    while (index > 0 && entry.score < leaderboard->entries[index - 1].score)
        index--;
    return leaderboard_insert(leaderboard, index, entry);
}

/*
 * Enters the visitor's score, with the file locked. A file that cannot be read is left for its
 * next reader to rebuild. The name is read under the lock, since the administrator may have changed
 * it.
 */
static bool enter_score(const struct host *host, const struct path *path, double score)
{
    struct leaderboard leaderboard = {0};
    struct path folder = leaderboard_folder_path(host, "");
    char name[NAME_SIZE];
    bool good = player_name(host, host->id, name);
    if (name[0] && leaderboard_file_read(&leaderboard, path)) {
        int index = leaderboard_find(&leaderboard, host->id);
        bool is_entered = index >= 0 && leaderboard.entries[index].score == score;
        if (index >= 0)
            leaderboard_delete(&leaderboard, index);
        good = is_entered ||
               (insert_in_order(&leaderboard, (struct leaderboard_entry){score, host->id, name}) &&
                leaderboard_file_write(&leaderboard, path) && folder_sync(&folder));
    }
    leaderboard_free(&leaderboard);
    return good;
}

bool leaderboard_enter_sent(const struct host *host, const struct level *level, double score)
{
    struct path path = path_of_leaderboard(host, level, LEADERBOARD_SENT);
    int lock = leaderboard_file_lock(&path, LOCK_TIMEOUT, NULL);
    bool good =
        (lock >= 0 && enter_score(host, &path, score)) || leaderboard_file_mark_stale(&path);
    folder_unlock(lock);
    return good;
}

/* The arguments of the job of leaderboard_submit. */
struct submitted_record {
    const struct host *host; /* borrowed */
    struct new_record news;  /* its score is NO_SCORE if there is none */
    int published_number;    /* of its level, or 0 if that is not a published one */
};

static int published_number_of(struct level_id id)
{
    struct level_id_text name = level_id_text(id);
    struct published_range range;
    return published_part(name.text) && published_range_read(name.text, &range) ? range.first : 0;
}

/* A level can be hidden or withdrawn while it is being played. */
static bool is_still_approved(const struct host *host, int number)
{
    struct published_index index = {0};
    const struct published_level *level =
        published_index_read(&index, host->library->games, &host->folder)
            ? published_index_find(&index, number)
            : NULL;
    bool is_approved = level && level->state == PUBLISHED_APPROVED;
    published_index_free(&index);
    return is_approved;
}

/*
 * A failure is not reported, since the record itself is safe. No changes are kept for seeded
 * levels, of which there is no end.
 */
static void add_to_news(const struct host *host, const struct level *level, struct new_record news)
{
    if (level_id_of_name(level->game, level->name).tag != LEVEL_SEEDED)
        (void)place_changes_add(host, level, news.former, news.score);
    if (recent_records_add(host, level, news.score, news.is_from_race))
        lobby_notify_change(host);
}

/* Runs the job of leaderboard_submit. */
static bool run_enter(struct store *store, struct store_job *job)
{
    const struct submitted_record *submitted = job->arguments;
    const struct host *host = submitted->host;
    struct record record;
    (void)store;
    if (!record_read_foreign(host->library->games, &job->depends_on, &record, NULL))
        return true;
    int lock = leaderboard_file_lock(&job->path, JOB_LOCK_TIMEOUT, NULL);
    bool good = lock >= 0 ? enter_score(host, &job->path, record.score)
                          : errno == EWOULDBLOCK && leaderboard_file_mark_stale(&job->path);
    folder_unlock(lock);
    int reason = errno;
    if (record.score == submitted->news.score &&
        (!submitted->published_number || is_still_approved(host, submitted->published_number)))
        add_to_news(host, record.replay.level, submitted->news);
    replay_free(&record.replay);
    errno = reason;
    return good;
}

void leaderboard_submit(const struct host *host, struct store *store, const struct level *level,
                        const struct new_record *new_record)
{
    struct store_job *job = record_job_new(store, level, RECORD_FAIR);
    if (!job)
        return;
    job->run = run_enter;
    job->depends_on = job->path; /* saving the record may be waiting for disk space */
    job->path = leaderboard_file_path(host, level);
    job->locks_itself = true;
    job->no_retry = true;
    struct submitted_record submitted = {host, new_record ? *new_record
                                                          : (struct new_record){.score = NO_SCORE}};
    submitted.published_number = published_number_of(submitted.news.id);
    store_submit_with(store, job, &submitted, sizeof submitted);
}
