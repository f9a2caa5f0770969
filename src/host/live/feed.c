#include "host/live/feed.h"

#include <fcntl.h>
#include <stddef.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "canvas/theme.h"
#include "plan/encoding.h"
#include "system/file.h"

/* The start of a feed's file. The level's text follows it, and then feed_entry structs. */
struct feed_head {
    /* This is NEVER until it is overwritten, just before the winning input is added. */
    milliseconds win_time;
    char theme[32]; /* the level's text lacks this name if the theme came from its pack */
    uint64_t text_size;
};

/* What an entry's `value` is: how often its input is repeated, or that member of the reader. */
enum entry_kind { ENTRY_INPUTS, ENTRY_STATE, ENTRY_EXTRA_RACE_TICKS, ENTRY_KEY_TIME };

/* One addition to a feed's file. */
struct feed_entry {
    uint32_t kind;    /* an entry_kind */
    input_bits input; /* for ENTRY_INPUTS */
    int64_t value;
};

static bool create_file(struct feed *feed, const struct path *path, const struct attempt *attempt)
{
    const struct level *level = attempt->session->level;
    const struct notes *notes = attempt->notes;
    struct buffer text = {0};
    struct buffer whole = {0};
    replay_write_head(
        level,
        &(struct notes){.arcade = notes->arcade, .lives = notes->lives, .round = notes->round},
        &text);
    struct feed_head head = {.win_time = NEVER, .text_size = text.length};
    text_format(head.theme, sizeof head.theme, "%s", level->theme ? level->theme->name : "");
    buffer_add(&whole, (const char *)&head, sizeof head);
    buffer_add(&whole, text.bytes, text.length);
    bool is_ready = !text.failed && !whole.failed && folder_make_parents(path);
    int file = is_ready ? live_create(path, whole.bytes, whole.length) : -1;
    *feed = (struct feed){
        .is_open = file >= 0, .file = file, .number = attempt->number, .lives = notes->lives};
    buffer_free(&text);
    buffer_free(&whole);
    return feed->is_open;
}

static void add_entry(struct buffer *entries, struct feed_entry entry)
{
    buffer_add(entries, (const char *)&entry, sizeof entry);
}

/* Adds to `entries` the settled inputs that are unwritten, and the time of the latest key. */
static void add_inputs(struct feed *feed, const struct attempt *attempt, struct buffer *entries)
{
    struct feed_entry run = {ENTRY_INPUTS};
    for (input_bits input = 0; feed->length < attempt->settled &&
                               play_next(&attempt->session->play, &feed->cursor, &input);
         feed->length++) {
        if (run.value > 0 && input != run.input)
            add_entry(entries, run);
        run = (struct feed_entry){ENTRY_INPUTS, input, input == run.input ? run.value + 1 : 1};
    }
    if (run.value == 0)
        return;
    add_entry(entries, run);
    if (attempt->key_time != feed->key_time)
        add_entry(entries, (struct feed_entry){ENTRY_KEY_TIME, .value = attempt->key_time});
    feed->key_time = attempt->key_time;
}

/* A failure to close is ignored: it could only cost a reader some inputs. */
static void close_feed(struct feed *feed)
{
    if (feed->is_open)
        file_close_after(feed->file, false);
    *feed = (struct feed){0};
}

/* Writes and frees `entries`, with any change of state. Returns whether there was anything new. */
static bool append(struct feed *feed, enum feed_state state, struct buffer *entries)
{
    if (state != feed->state)
        add_entry(entries, (struct feed_entry){ENTRY_STATE, .value = state});
    feed->state = state;
    bool any = entries->length > 0;
    if (entries->failed || !file_write_whole(feed->file, entries->bytes, entries->length) ||
        state == FEED_ENDED)
        close_feed(feed);
    buffer_free(entries);
    return any;
}

bool feed_end(struct feed *feed)
{
    return feed->is_open && append(feed, FEED_ENDED, &(struct buffer){0});
}

bool feed_holds(const struct feed *feed, const struct attempt *attempt)
{
    return feed->is_open && feed->number == attempt->number && feed->lives == attempt->notes->lives;
}

bool feed_write(struct feed *feed, const struct path *path, const struct attempt *attempt,
                milliseconds win_time)
{
    struct buffer entries = {0};
    bool is_new = !feed_holds(feed, attempt);
    if (is_new)
        close_feed(feed);
    if (is_new && !create_file(feed, path, attempt))
        return false;
    if (win_time != NEVER && !feed->has_won) {
        feed->has_won = pwrite(feed->file, &win_time, sizeof win_time,
                               offsetof(struct feed_head, win_time)) == sizeof win_time;
    }
    if (attempt->extra_race_ticks != feed->extra_race_ticks)
        add_entry(&entries,
                  (struct feed_entry){ENTRY_EXTRA_RACE_TICKS, .value = attempt->extra_race_ticks});
    feed->extra_race_ticks = attempt->extra_race_ticks;
    add_inputs(feed, attempt, &entries);
    return append(feed, attempt->paused ? FEED_PAUSED : FEED_RUNNING, &entries) || is_new;
}

void feed_reader_free(struct feed_reader *reader)
{
    if (reader->replay.level)
        file_close_after(reader->file, false);
    replay_free(&reader->replay);
    *reader = (struct feed_reader){.attempts = reader->attempts};
}

milliseconds feed_reader_win_time(const struct feed_reader *reader)
{
    struct feed_head head;
    return pread(reader->file, &head, sizeof head, 0) == sizeof head ? head.win_time : NEVER;
}

/* Applies an entry to the reader. Returns false if the replay has no room for its inputs. */
static bool apply_entry(struct feed_reader *reader, const struct feed_entry *entry)
{
    if (entry->kind == ENTRY_STATE)
        reader->state = (enum feed_state)entry->value;
    else if (entry->kind == ENTRY_EXTRA_RACE_TICKS)
        reader->extra_race_ticks = (long)entry->value;
    else if (entry->kind == ENTRY_KEY_TIME)
        reader->key_time = entry->value;
    else
        return play_add(&reader->replay.play, entry->input, (uint32_t)entry->value);
    return true;
}

/*
 * Applies the file's new entries, up to a change of `extra_race_ticks` that follows new inputs.
 * Returns whether anything was read.
 */
static bool read_entries(struct feed_reader *reader)
{
    struct feed_entry entries[512];
    long start = reader->offset;
    long length = reader->replay.play.length;
    for (size_t count = COUNT_OF(entries); count == COUNT_OF(entries);) {
        ssize_t size = pread(reader->file, entries, sizeof entries, reader->offset);
        count = size > 0 ? (size_t)size / sizeof *entries : 0;
        for (size_t i = 0; i < count; i++, reader->offset += sizeof *entries) {
            if ((entries[i].kind == ENTRY_EXTRA_RACE_TICKS &&
                 reader->replay.play.length > length) ||
                !apply_entry(reader, &entries[i]))
                return reader->offset > start;
        }
    }
    return reader->offset > start;
}

static bool read_head(struct feed_reader *reader, const struct host *host)
{
    struct feed_head head;
    struct error error;
    if (pread(reader->file, &head, sizeof head, 0) != sizeof head ||
        head.text_size > FILE_MAX_BYTES)
        return false;
    char *text = malloc(head.text_size + 1);
    bool good =
        text && pread(reader->file, text, head.text_size, sizeof head) == (long)head.text_size &&
        replay_read(&reader->replay, host->library->games, text, head.text_size, &error, NULL);
    free(text);
    head.theme[sizeof head.theme - 1] = '\0';
    if (good)
        level_set_default_theme(reader->replay.level, head.theme);
    reader->offset = (long)(sizeof head + head.text_size);
    return good;
}

/* Returns whether the reader has no file open, or `path` now names another file. */
static bool is_replaced(const struct feed_reader *reader, const struct path *path)
{
    struct stat opened;
    struct stat at_path;
    return !reader->replay.level ||
           (stat(path->text, &at_path) == 0 && fstat(reader->file, &opened) == 0 &&
            opened.st_ino != at_path.st_ino);
}

bool feed_reader_read(struct feed_reader *reader, const struct host *host, const struct path *path)
{
    /* This is tested first, so that the old file cannot grow after its last reading. */
    bool replaced = is_replaced(reader, path);
    if (reader->replay.level && read_entries(reader))
        return true;
    struct feed_reader next = {.attempts = reader->attempts + 1,
                               .file = replaced ? open(path->text, O_RDONLY | O_CLOEXEC) : -1};
    if (next.file < 0)
        return false;
    if (!read_head(&next, host))
        return file_close_after(next.file, false);
    feed_reader_free(reader);
    *reader = next;
    read_entries(reader);
    return true;
}
