#include "host/live/recent_records.h"

#include <stdlib.h>
#include <string.h>

#include "host/accounts/identity.h"
#include "host/accounts/players.h"
#include "system/file.h"

/*
 * Each line of the file is "SCORE ID GAME LEVEL-NAME". More are kept than are shown, since those of
 * removed players are skipped.
 */
enum { KEPT_LINES = 4 * MAX_RECENT_RECORDS };

enum { LOCK_TIMEOUT = 60 }; /* in milliseconds */

static struct path path_of_recent_records(const struct host *host)
{
    struct path path = host->folder;
    path_extend(&path, "/news/records");
    return path;
}

static struct span take_word(struct span *line)
{
    struct span word = span_take_until(line, " ");
    span_take(line, ' ');
    return word;
}

static bool read_item(struct recent_record *item, const struct host *host, struct span line)
{
    char id[ID_SIZE + 1];
    bool has_score = span_to_number(take_word(&line), &item->score);
    struct span word = take_word(&line);
    text_format(id, sizeof id, "%.*s", (int)span_length(word), word.start);
    item->game = game_find(host->library->games, take_word(&line));
    text_format(item->level, sizeof item->level, "%.*s", (int)span_length(line), line.start);
    return has_score && item->score >= 0 && item->score <= PLAY_MAX_INPUTS && item->game &&
           identity_is_valid(id) && player_name(host, id, item->name) && item->name[0];
}

void recent_records_read(struct recent_records *recent_records, const struct host *host)
{
    struct buffer text = {0};
    recent_records->count = 0;
    if (!file_read(path_of_recent_records(host).text, &text))
        buffer_truncate(&text, 0);
    for (struct span rest = span_of(buffer_text(&text));
         !span_is_empty(rest) && recent_records->count < MAX_RECENT_RECORDS;)
        recent_records->count +=
            read_item(&recent_records->items[recent_records->count], host, span_take_line(&rest));
    buffer_free(&text);
}

/* Adds to `text` the latest lines of `old`, except one whose "ID GAME LEVEL-NAME" is `key`. */
static void copy_others(const char *old, const char *key, struct buffer *text)
{
    struct span rest = span_of(old);
    for (int count = 1; count < KEPT_LINES && !span_is_empty(rest); count++) {
        struct span line = span_take_line(&rest);
        struct span line_key = line;
        take_word(&line_key);
        if (span_length(line_key) != strlen(key) || memcmp(line_key.start, key, strlen(key)) != 0)
            buffer_format(text, "%.*s\n", (int)span_length(line), line.start);
    }
}

bool recent_records_add(const struct host *host, const struct level *level, double score)
{
    struct path path = path_of_recent_records(host);
    struct buffer old = {0};
    struct buffer text = {0};
    char key[ID_SIZE + 2 * LEVEL_NAME_SIZE];
    text_format(key, sizeof key, "%s %s %s", host->id, level->game->id, level->name);
    buffer_format(&text, "%.6f %s\n", score, key);
    int lock = folder_lock_within(&path, LOCK_TIMEOUT, NULL);
    if (lock >= 0 && file_read(path.text, &old))
        copy_others(buffer_text(&old), key, &text);
    bool written = lock >= 0 && file_replace(&path, &text);
    folder_unlock(lock);
    buffer_free(&old);
    buffer_free(&text);
    return written;
}
