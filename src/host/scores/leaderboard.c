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

/* Between these, a line for each entrant: "SCORE ID NAME". */
#define FIRST_LINE "shadechase leaderboard 1\n"
#define LAST_LINE "end\n"

/* An empty file with this ending says that the list beside it may lack a record. */
#define STALE ".stale"

enum { LOCK_PATIENCE = 60 }; /* in milliseconds */

/* A leaderboard has the name of the records that it lists, without their ending. */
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
    struct path path = host_home(host, id);
    path_extend(&path, STATE_IN_HOME "/shadechase/records/%s.plan", path_name(leaderboard));
    return path;
}

static bool read_record(const struct host *host, const struct path *path, struct record *record,
                        struct progress *progress)
{
    struct error error;
    *record = (struct record){.score = NO_SCORE};
    bool good = replay_read_file(&record->replay, host->library->games, path, progress) &&
                record_check(&record->replay, path, &record->score, &error, progress);
    if (!good)
        replay_free(&record->replay);
    return good;
}

bool leaderboard_replay(const struct host *host, const struct level *level, const char *id,
                        struct replay *replay, struct progress *progress)
{
    struct path leaderboard = path_of_leaderboard(host, level);
    struct path path = path_of_record(host, &leaderboard, id);
    struct record record;
    bool good = read_record(host, &path, &record, progress);
    *replay = record.replay;
    return good;
}

void leaderboard_free(struct leaderboard *leaderboard)
{
    buffer_free(&leaderboard->text);
    free(leaderboard->entries);
    *leaderboard = (struct leaderboard){0};
}

static bool add_line(struct leaderboard *leaderboard, char *line)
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

/* Cuts the text up into its entrants. */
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
        if (!add_line(leaderboard, line))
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

struct find {
    double score;
    struct timespec time;
    char id[ID_SIZE], name[NAME_SIZE];
};

struct hunt {
    const struct host *host;
    const struct path *leaderboard;
    struct progress *progress;
    struct find *finds;
    size_t count, capacity;
    bool failed;
};

static void hunt_record(const struct path *home, void *context)
{
    struct hunt *hunt = context;
    struct path path = path_of_record(hunt->host, hunt->leaderboard, path_name(home));
    struct record record;
    if (!progress_count(hunt->progress, 1) || !identity_is_valid(path_name(home)) ||
        !read_record(hunt->host, &path, &record, hunt->progress))
        return;
    struct find find = {record.score, file_time(&path)};
    replay_free(&record.replay);
    text_format(find.id, sizeof find.id, "%s", path_name(home));
    if (!player_name(hunt->host, find.id, find.name) || !find.name[0])
        return;
    struct find *finds = array_reserve(hunt->finds, &hunt->capacity, hunt->count + 1, sizeof find);
    hunt->failed |= !finds;
    if (finds) {
        hunt->finds = finds;
        finds[hunt->count++] = find;
    }
}

static int by_merit(const void *first, const void *second)
{
    const struct find *a = first;
    const struct find *b = second;
    if (a->score != b->score)
        return a->score < b->score ? -1 : 1;
    return time_is_later(a->time, b->time) - time_is_later(b->time, a->time);
}

static struct path path_of_stale_mark(const struct path *leaderboard)
{
    struct path mark = *leaderboard;
    path_extend(&mark, STALE);
    return mark;
}

/* Reads it only if it is known to list every record. */
static bool read_if_fresh(struct leaderboard *leaderboard, const struct path *path)
{
    return access(path_of_stale_mark(path).text, F_OK) != 0 && read_leaderboard(leaderboard, path);
}

/*
 * Needs the lock on the folder of leaderboards. The mark goes before the records are read, so one
 * that is set meanwhile stays; and the old list goes before the mark, in case this never finishes.
 */
static bool rebuild(const struct host *host, const struct path *path, struct progress *progress)
{
    struct path mark = path_of_stale_mark(path);
    if (access(mark.text, F_OK) == 0 && !(file_remove(path) && file_remove(&mark)))
        return false;
    struct hunt hunt = {host, path, progress};
    struct path players = host->folder;
    struct buffer text = {0};
    bool good = path_extend(&players, "/players") && folder_each(&players, hunt_record, &hunt);
    if (hunt.count > 0)
        qsort(hunt.finds, hunt.count, sizeof *hunt.finds, by_merit);
    buffer_add_text(&text, FIRST_LINE);
    for (const struct find *find = hunt.finds; hunt.count > 0; hunt.count--, find++)
        write_entry((struct leaderboard_entry){find->score, find->id, find->name}, &text);
    buffer_add_text(&text, LAST_LINE);
    text.failed |= hunt.failed;
    good = good && !progress_is_cancelled(progress) && file_replace(path, &text);
    free(hunt.finds);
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

bool leaderboard_remake(const struct host *host, const struct level *level,
                        struct progress *progress)
{
    struct path path = path_of_leaderboard(host, level);
    int lock = folder_lock(&path, progress);
    bool good = lock >= 0 && rebuild(host, &path, progress);
    folder_unlock(lock);
    return good;
}

struct purge {
    struct path folder;
    bool failed;
};

static void drop_leaderboard(const struct path *record, void *context)
{
    struct purge *purge = context;
    struct path path = purge->folder;
    const char *name = path_name(record);
    purge->failed |=
        !path_extend(&path, "%.*s", (int)strcspn(name, "."), name) || !file_remove(&path);
}

bool leaderboards_drop(const struct host *host, const struct path *home)
{
    struct purge purge = {host->folder};
    struct path records = *home;
    int lock = path_extend(&purge.folder, "/boards/") ? folder_lock(&purge.folder, NULL) : -1;
    bool good = lock >= 0 && path_extend(&records, STATE_IN_HOME "/shadechase/records") &&
                folder_each(&records, drop_leaderboard, &purge) && !purge.failed;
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

static bool write_with(const struct leaderboard *leaderboard, struct leaderboard_entry own,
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
 * A list that cannot be read is left for its next reader to make again. The name is read under the
 * lock, since the keeper may have changed it.
 */
static bool enter(const struct host *host, const struct path *path, double score)
{
    struct leaderboard leaderboard = {0};
    char name[NAME_SIZE];
    bool good = player_name(host, host->id, name);
    if (name[0] && read_leaderboard(&leaderboard, path)) {
        int index = leaderboard_find(&leaderboard, host->id);
        if (index < 0 || leaderboard.entries[index].score != score)
            good =
                write_with(&leaderboard, (struct leaderboard_entry){score, host->id, name}, path);
    }
    leaderboard_free(&leaderboard);
    return good;
}

/* Saves and quitting wait behind this job, so it must not wait long for another visit. */
static bool run_enter(struct store *store, struct job *job)
{
    const struct host *host = job->context;
    struct path path = path_of_record(host, &job->path, host->id);
    struct path mark = path_of_stale_mark(&job->path);
    struct record record;
    (void)store;
    if (!read_record(host, &path, &record, NULL))
        return true;
    int lock = folder_lock_within(&job->path, LOCK_PATIENCE, NULL);
    bool good = lock >= 0 ? enter(host, &job->path, record.score)
                          : errno == EWOULDBLOCK && file_touch(&mark);
    folder_unlock(lock);
    int reason = errno;
    /* A record that misses the bulletin loses nothing else, so that is not told. */
    if (record.score == job->score && recent_records_add(host, record.replay.level, record.score))
        lobby_announce(host);
    replay_free(&record.replay);
    errno = reason;
    return good;
}

void leaderboard_enter(const struct host *host, struct store *store, const struct level *level,
                       double new_record)
{
    struct job *job = job_new(store, "records/%s", record_name(level, RECORD_FAIR).text);
    if (!job)
        return;
    job->run = run_enter;
    job->needs = job->path; /* the record may be waiting for room */
    job->path = path_of_leaderboard(host, level);
    job->locks_itself = true;
    job->hopeless = true;
    job->context = host;
    job->score = new_record;
    store_submit(store, job);
}
