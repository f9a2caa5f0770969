#include "host/scores/place_changes.h"

#include <string.h>

#include "host/line_fields.h"
#include "host/scores/leaderboard_file.h"
#include "system/wall_clock.h"

static struct path path_of_changes(const struct host *host, const char *record)
{
    return host_path(host, "news/places/%.*s", (int)strcspn(record, "."), record);
}

static bool parse_change(struct place_change *change, char *line)
{
    return field_take_number(&line, 0, LAST_FIELD_TIME, &change->time) &&
           field_take_player(&line, change->id) && change->id[0] &&
           field_take_number(&line, NO_SCORE, PLAY_MAX_INPUTS, &change->former) &&
           field_take_number(&line, 0, PLAY_MAX_INPUTS, &change->score);
}

/* A file's time can be a little behind the clock, so a second is allowed for that. */
void place_changes_read(struct place_changes *changes, const struct host *host, const char *record,
                        double since)
{
    struct path path = path_of_changes(host, record);
    struct buffer text = {0};
    bool is_read = time_in_seconds(file_time(&path)) + 1 > since && file_read(path.text, &text);
    changes->count = 0;
    for (char *rest = is_read ? text.bytes : NULL, *line;
         changes->count < KEPT_PLACE_CHANGES && (line = line_take(&rest));) {
        struct place_change *change = &changes->items[changes->count];
        changes->count += parse_change(change, line) && change->time > since;
    }
    buffer_free(&text);
}

static void write_change(const struct place_change *change, struct buffer *text)
{
    buffer_format(text, "%.6f %s %.17g %.17g\n", change->time, change->id, change->former,
                  change->score);
}

bool place_changes_add(const struct host *host, const struct level *level, double former,
                       double score)
{
    struct record_name record = record_name(level, RECORD_FAIR);
    struct path path = path_of_changes(host, record.text);
    struct place_change change = {wall_clock_seconds(), .former = former, .score = score};
    struct place_changes older;
    struct buffer text = {0};
    int lock = leaderboard_file_lock(&path, JOB_LOCK_TIMEOUT, NULL);
    if (lock < 0)
        return false;
    text_format(change.id, sizeof change.id, "%s", host->id);
    write_change(&change, &text);
    place_changes_read(&older, host, record.text, 0);
    for (int i = 0; i < min_int(older.count, KEPT_PLACE_CHANGES - 1); i++)
        write_change(&older.items[i], &text);
    bool written = file_replace_unsynced(&path, &text);
    folder_unlock(lock);
    buffer_free(&text);
    return written;
}
