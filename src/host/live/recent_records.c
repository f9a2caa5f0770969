#include "host/live/recent_records.h"

#include <inttypes.h>
#include <string.h>

#include "host/accounts/players.h"
#include "host/line_fields.h"
#include "system/file.h"
#include "system/wall_clock.h"

#define RECORDS_FILE "news/records"

/* More lines are kept than are shown, since those of removed players are skipped. */
enum { KEPT_LINES = 4 * MAX_RECENT_RECORDS };

/* The records that races set within this time share one line. */
enum { RACE_SECONDS = 60 * 60 };

/* All the lines of the file, without the players' names. */
struct kept_records {
    struct recent_record items[KEPT_LINES];
    int count;
};

/* A line is "@TIME FINGERPRINT RACE SCORE ID GAME LEVEL-NAME". Release 1.1 began at SCORE. */
static bool parse_record(struct recent_record *item, const struct host *host, char *line)
{
    double race = 0;
    *item = (struct recent_record){""};
    if (line[0] == '@') {
        line++;
        if (!field_take_time(&line, &item->time) || !field_take_hash(&line, &item->fingerprint) ||
            !field_take_number(&line, 0, 1, &race))
            return false;
    }
    item->is_from_race = race > 0;
    if (!field_take_number(&line, 0, PLAY_MAX_INPUTS, &item->score) ||
        !field_take_player(&line, item->id))
        return false;
    item->game = game_find(host->library->games, span_of(field_take(&line)));
    text_format(item->level, sizeof item->level, "%s", line);
    return item->id[0] && item->game;
}

static void write_record(const struct recent_record *item, struct buffer *text)
{
    buffer_format(text, "@%lld %016" PRIx64 " %d %.6f %s %s %s\n", (long long)item->time,
                  item->fingerprint, item->is_from_race, item->score, item->id, item->game->id,
                  item->level);
}

/* A file that cannot be read counts as empty, since the records themselves are elsewhere. */
static void read_kept(struct kept_records *kept, const struct host *host)
{
    struct buffer text = {0};
    char *rest = file_read(host_path(host, RECORDS_FILE).text, &text) ? text.bytes : NULL;
    kept->count = 0;
    for (char *line; kept->count < KEPT_LINES && (line = line_take(&rest));)
        kept->count += parse_record(&kept->items[kept->count], host, line);
    buffer_free(&text);
}

void recent_records_read(struct recent_records *recent_records, const struct host *host)
{
    struct kept_records kept;
    read_kept(&kept, host);
    recent_records->count = 0;
    for (int i = 0; i < kept.count && recent_records->count < MAX_RECENT_RECORDS; i++) {
        struct recent_record *item = &kept.items[i];
        if (player_has_name(host, item->id, item->name))
            recent_records->items[recent_records->count++] = *item;
    }
}

static bool are_of_one_race(const struct recent_record *newer, const struct recent_record *old)
{
    return newer->is_from_race && old->is_from_race && newer->time - old->time < RACE_SECONDS;
}

static bool is_replaced(const struct recent_record *newer, const struct recent_record *old)
{
    return are_of_one_race(newer, old) ||
           (strcmp(newer->id, old->id) == 0 && newer->game == old->game &&
            strcmp(newer->level, old->level) == 0);
}

/* Writes the lines with `newer` at the front. The best of a race's heat keeps the race's line. */
static void write_with(const struct kept_records *kept, const struct recent_record *newer,
                       struct buffer *text)
{
    const struct recent_record *first = newer;
    for (const struct recent_record *old = kept->items; old < kept->items + kept->count; old++) {
        if (are_of_one_race(newer, old) && old->fingerprint == newer->fingerprint &&
            old->score <= newer->score)
            first = old;
    }
    write_record(first, text);
    for (int i = 0; i < kept->count; i++) {
        if (!is_replaced(newer, &kept->items[i]))
            write_record(&kept->items[i], text);
    }
}

bool recent_records_add(const struct host *host, const struct level *level, double score,
                        bool is_from_race)
{
    struct path path = host_path(host, RECORDS_FILE);
    struct recent_record record = {.game = level->game,
                                   .score = score,
                                   .fingerprint = level_fingerprint(level),
                                   .time = wall_clock_now(),
                                   .is_from_race = is_from_race};
    struct kept_records kept;
    struct buffer text = {0};
    text_format(record.id, sizeof record.id, "%s", host->id);
    text_format(record.level, sizeof record.level, "%s", level->name);
    int lock = folder_lock_within(&path, JOB_LOCK_TIMEOUT, NULL);
    if (lock < 0)
        return false;
    read_kept(&kept, host);
    write_with(&kept, &record, &text);
    bool written = file_replace(&path, &text);
    folder_unlock(lock);
    buffer_free(&text);
    return written;
}

bool recent_records_drop_level(const struct host *host, uint64_t fingerprint)
{
    struct path path = host_path(host, RECORDS_FILE);
    struct kept_records kept;
    struct buffer text = {0};
    bool is_listed = false;
    int lock = folder_lock(&path, NULL);
    if (lock < 0)
        return false;
    read_kept(&kept, host);
    for (int i = 0; i < kept.count; i++) {
        if (kept.items[i].fingerprint == fingerprint)
            is_listed = true;
        else
            write_record(&kept.items[i], &text);
    }
    bool good = !is_listed || file_replace(&path, &text);
    folder_unlock(lock);
    buffer_free(&text);
    return good;
}
