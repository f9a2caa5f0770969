#include "host/scores/leaderboard.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "host/live/lobby.h"
#include "levels/load.h"
#include "store/records.h"
#include "system/file.h"

/* Between these two lines, a leaderboard's file has "SCORE ID NAME" for each player. */
#define FIRST_LINE "shadechase leaderboard 1\n"
#define LAST_LINE "end\n"

/* An empty file named as a leaderboard plus this suffix says that it may lack a record. */
#define STALE_SUFFIX ".stale"

enum { LOCK_TIMEOUT = 60 }; /* in milliseconds */

/* A leaderboard's file has the same name as the records that it lists, without their suffix. */
static struct path path_of_leaderboard(const struct host *host, const struct level *level)
{
    struct path path = host->folder;
    struct record_name name = record_name(level, RECORD_FAIR);
    path_extend(&path, "/boards/%.*s", (int)strcspn(name.text, "."), name.text);
    return path;
}

static struct path path_of_record(const struct host *host, const struct path *leaderboard,
                                  const char *id)
{
    struct path state = host_state(host, id);
    struct path path = record_path(&state, path_name(leaderboard));
    path_extend(&path, ".plan");
    return path;
}

bool leaderboard_load_record(const struct host *host, const struct level *level, const char *id,
                             struct replay *replay, struct progress *progress)
{
    struct path leaderboard = path_of_leaderboard(host, level);
    struct path path = path_of_record(host, &leaderboard, id);
    struct record record;
    bool good = record_read_foreign(host->library->games, &path, &record, progress);
    *replay = record.replay;
    return good;
}

void leaderboard_free(struct leaderboard *leaderboard)
{
    buffer_free(&leaderboard->text);
    free(leaderboard->entries);
    *leaderboard = (struct leaderboard){0};
}

static bool parse_entry(struct leaderboard *leaderboard, char *line)
{
    char *id = NULL;
    double score = strtod(line, &id);
    if (!(score >= 0 && score <= PLAY_MAX_INPUTS) || *id++ != ' ' || strlen(id) <= ID_SIZE ||
        (leaderboard->count > 0 && score < leaderboard->entries[leaderboard->count - 1].score))
        return false;
    id[ID_SIZE - 1] = '\0';
    struct leaderboard_entry *entries =
        array_reserve(leaderboard->entries, &leaderboard->capacity, (size_t)leaderboard->count + 1,
                      sizeof *entries);
    if (!entries)
        return false;
    leaderboard->entries = entries;
    entries[leaderboard->count++] = (struct leaderboard_entry){score, id, id + ID_SIZE};
    return identity_is_valid(id);
}

/* Splits the leaderboard's text into its entries, in place. Returns false if it is damaged. */
static bool parse(struct leaderboard *leaderboard)
{
    if (strncmp(buffer_text(&leaderboard->text), FIRST_LINE, strlen(FIRST_LINE)) != 0)
        return false;
    for (char *line = leaderboard->text.bytes + strlen(FIRST_LINE), *end;
         strcmp(line, LAST_LINE) != 0; line = end + 1) {
        end = strchr(line, '\n');
        if (!end)
            return false;
        *end = '\0';
        if (!parse_entry(leaderboard, line))
            return false;
    }
    return true;
}

static bool read_leaderboard(struct leaderboard *leaderboard, const struct path *path)
{
    leaderboard_free(leaderboard);
    return file_read(path->text, &leaderboard->text) && parse(leaderboard);
}

static void write_entry(struct leaderboard_entry entry, struct buffer *text)
{
    buffer_format(text, "%.17g %s %s\n", entry.score, entry.id, entry.name);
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
    const struct path *leaderboard; /* the file that is being rebuilt */
    struct progress *progress;
    struct found_record *records;
    size_t count, capacity;
    bool failed; /* memory ran out */
};

static void scan_player(const struct path *home, void *context)
{
    struct record_scan *scan = context;
    struct path path = path_of_record(scan->host, scan->leaderboard, path_name(home));
    struct record record;
    if (!progress_count(scan->progress, 1) || !identity_is_valid(path_name(home)) ||
        !record_read_foreign(scan->host->library->games, &path, &record, scan->progress))
        return;
    struct found_record found = {record.score, file_time(&path)};
    replay_free(&record.replay);
    text_format(found.id, sizeof found.id, "%s", path_name(home));
    if (!player_name(scan->host, found.id, found.name) || !found.name[0])
        return;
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

static struct path path_of_stale_mark(const struct path *leaderboard)
{
    struct path mark = *leaderboard;
    path_extend(&mark, STALE_SUFFIX);
    return mark;
}

/* Reads a leaderboard's file, unless it is marked as stale. Returns whether it was read. */
static bool read_if_fresh(struct leaderboard *leaderboard, const struct path *path)
{
    return access(path_of_stale_mark(path).text, F_OK) != 0 && read_leaderboard(leaderboard, path);
}

/*
 * Writes a leaderboard's file from the players' records. The caller holds the lock on its folder.
 * The stale mark is removed before the records are read, so a mark that is set meanwhile stays. The
 * old file is removed before the mark, in case this never finishes.
 */
static bool rebuild(const struct host *host, const struct path *path, struct progress *progress)
{
    struct path mark = path_of_stale_mark(path);
    if (access(mark.text, F_OK) == 0 && !(file_remove(path) && file_remove(&mark)))
        return false;
    struct record_scan scan = {host, path, progress};
    struct path players = host->folder;
    struct buffer text = {0};
    bool good = path_extend(&players, "/players") && folder_each(&players, scan_player, &scan);
    if (scan.count > 0)
        qsort(scan.records, scan.count, sizeof *scan.records, by_score_then_time);
    buffer_add_text(&text, FIRST_LINE);
    for (const struct found_record *found = scan.records; scan.count > 0; scan.count--, found++)
        write_entry((struct leaderboard_entry){found->score, found->id, found->name}, &text);
    buffer_add_text(&text, LAST_LINE);
    text.failed |= scan.failed;
    good = good && !progress_is_cancelled(progress) && file_replace(path, &text);
    free(scan.records);
    buffer_free(&text);
    return good;
}

bool leaderboard_load(struct leaderboard *leaderboard, const struct host *host,
                      const struct level *level, struct progress *progress)
{
    struct path path = path_of_leaderboard(host, level);
    if (read_if_fresh(leaderboard, &path))
        return true;
    int lock = folder_lock(&path, progress);
    bool good =
        lock >= 0 && (read_if_fresh(leaderboard, &path) ||
                      (rebuild(host, &path, progress) && read_leaderboard(leaderboard, &path)));
    folder_unlock(lock);
    if (!good)
        leaderboard->count = 0;
    return good;
}

bool leaderboard_rebuild(const struct host *host, const struct level *level,
                         struct progress *progress)
{
    struct path path = path_of_leaderboard(host, level);
    int lock = folder_lock(&path, progress);
    bool good = lock >= 0 && rebuild(host, &path, progress);
    folder_unlock(lock);
    return good;
}

/* The removal of leaderboard files from `folder`, one for each of a player's records. */
struct leaderboard_removal {
    struct path folder;
    bool failed;
};

static void remove_leaderboard(const struct path *record, void *context)
{
    struct leaderboard_removal *removal = context;
    struct path path = removal->folder;
    const char *name = path_name(record);
    removal->failed |=
        !path_extend(&path, "%.*s", (int)strcspn(name, "."), name) || !file_remove(&path);
}

bool leaderboards_invalidate(const struct host *host, const struct path *home)
{
    struct leaderboard_removal removal = {host->folder};
    struct path records = *home;
    int lock = path_extend(&removal.folder, "/boards/") ? folder_lock(&removal.folder, NULL) : -1;
    bool good = lock >= 0 && path_extend(&records, STATE_IN_HOME "/shadechase/records") &&
                folder_each(&records, remove_leaderboard, &removal) && !removal.failed;
    folder_unlock(lock);
    return good;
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

/* Writes the leaderboard to `path` with `own` in its place, instead of that player's old entry. */
static bool write_with_entry(const struct leaderboard *leaderboard, struct leaderboard_entry own,
                             const struct path *path)
{
    struct buffer text = {0};
    bool placed = false;
    buffer_add_text(&text, FIRST_LINE);
    for (int i = 0; i <= leaderboard->count; i++) {
        if (!placed && (i == leaderboard->count || own.score < leaderboard->entries[i].score)) {
            write_entry(own, &text);
            placed = true;
        }
        if (i < leaderboard->count && strcmp(leaderboard->entries[i].id, own.id) != 0)
            write_entry(leaderboard->entries[i], &text);
    }
    buffer_add_text(&text, LAST_LINE);
    bool written = file_replace(path, &text);
    buffer_free(&text);
    return written;
}

/*
 * Enters the visitor's score, with the folder locked. A file that cannot be read is left for its
 * next reader to rebuild. The name is read under the lock, since the administrator may have changed
 * it.
 */
static bool enter_score(const struct host *host, const struct path *path, double score)
{
    struct leaderboard leaderboard = {0};
    char name[NAME_SIZE];
    bool good = player_name(host, host->id, name);
    if (name[0] && read_leaderboard(&leaderboard, path)) {
        int index = leaderboard_find(&leaderboard, host->id);
        if (index < 0 || leaderboard.entries[index].score != score)
            good = write_with_entry(&leaderboard, (struct leaderboard_entry){score, host->id, name},
                                    path);
    }
    leaderboard_free(&leaderboard);
    return good;
}

/*
 * Runs the job of leaderboard_submit. Saves and quitting wait behind it, so if another visit holds
 * the lock for long, it only marks the leaderboard as stale.
 */
static bool run_enter(struct store *store, struct store_job *job)
{
    const struct host *host = job->context;
    struct path path = path_of_record(host, &job->path, host->id);
    struct path mark = path_of_stale_mark(&job->path);
    struct record record;
    (void)store;
    if (!record_read_foreign(host->library->games, &path, &record, NULL))
        return true;
    int lock = folder_lock_within(&job->path, LOCK_TIMEOUT, NULL);
    bool good = lock >= 0 ? enter_score(host, &job->path, record.score)
                          : errno == EWOULDBLOCK && file_touch(&mark);
    folder_unlock(lock);
    int reason = errno;
    /* A failure here is not reported, since the record itself is safe. */
    if (record.score == job->score && recent_records_add(host, record.replay.level, record.score))
        lobby_notify_change(host);
    replay_free(&record.replay);
    errno = reason;
    return good;
}

void leaderboard_submit(const struct host *host, struct store *store, const struct level *level,
                        double new_record)
{
    struct store_job *job = record_job_new(store, level, RECORD_FAIR);
    if (!job)
        return;
    job->run = run_enter;
    job->depends_on = job->path; /* saving the record may be waiting for disk space */
    job->path = path_of_leaderboard(host, level);
    job->locks_itself = true;
    job->no_retry = true;
    job->context = host;
    job->score = new_record;
    store_submit(store, job);
}
