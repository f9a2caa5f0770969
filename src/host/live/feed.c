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

/*
 * The start of a feed's file. The level's text follows it, and then input_run structs. A run whose
 * count is zero holds a feed_state in place of an input.
 */
struct feed_head {
    milliseconds
        win_time; /* NEVER until it is overwritten, just before the winning input is added */
    int64_t earlier_ticks;
    char theme[32]; /* a pack may have given it, so that the text lacks it */
    uint64_t text_size;
};

static bool begin(struct feed *feed, const struct path *path, const struct attempt *attempt)
{
    const struct level *level = attempt->session->level;
    const struct notes *notes = attempt->notes;
    struct buffer text = {0};
    struct buffer whole = {0};
    replay_write_head(level, &(struct notes){.arcade = notes->arcade, .lives = notes->lives},
                      &text);
    struct feed_head head = {
        .win_time = NEVER, .earlier_ticks = attempt->earlier_ticks, .text_size = text.length};
    text_format(head.theme, sizeof head.theme, "%s", level->theme ? level->theme->name : "");
    buffer_add(&whole, (const char *)&head, sizeof head);
    buffer_add(&whole, text.bytes, text.length);
    int file = text.failed || whole.failed ? -1 : live_create(path, whole.bytes, whole.length);
    *feed = (struct feed){
        .is_open = file >= 0, .file = file, .number = attempt->number, .lives = notes->lives};
    buffer_free(&text);
    buffer_free(&whole);
    return feed->is_open;
}

static void add_run(struct buffer *news, struct input_run run)
{
    buffer_add(news, (const char *)&run, sizeof run);
}

static void add_inputs(struct feed *feed, const struct attempt *attempt, struct buffer *news)
{
    struct input_run run = {0};
    for (input_bits input = 0; feed->length < attempt->settled &&
                               play_next(&attempt->session->play, &feed->cursor, &input);
         feed->length++) {
        if (run.count > 0 && input != run.input)
            add_run(news, run);
        run = (struct input_run){input, input == run.input ? run.count + 1 : 1};
    }
    if (run.count > 0)
        add_run(news, run);
}

/* Whatever a failure to close loses, only a reader misses. */
static void stop(struct feed *feed)
{
    if (feed->is_open)
        file_close_after(feed->file, false);
    *feed = (struct feed){0};
}

static bool append(struct feed *feed, enum feed_state state, struct buffer *news)
{
    if (state != feed->state)
        add_run(news, (struct input_run){state, 0});
    feed->state = state;
    bool any = news->length > 0;
    if (news->failed || !file_write_whole(feed->file, news->bytes, news->length) ||
        state == FEED_ENDED)
        stop(feed);
    buffer_free(news);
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
    struct buffer news = {0};
    bool is_new = !feed_holds(feed, attempt);
    if (is_new)
        stop(feed);
    if (is_new && !begin(feed, path, attempt))
        return false;
    if (win_time != NEVER && !feed->has_won) {
        feed->has_won = pwrite(feed->file, &win_time, sizeof win_time,
                               offsetof(struct feed_head, win_time)) == sizeof win_time;
    }
    add_inputs(feed, attempt, &news);
    return append(feed, attempt->paused ? FEED_PAUSED : FEED_RUNNING, &news) || is_new;
}

void follower_free(struct follower *follower)
{
    if (follower->replay.level)
        file_close_after(follower->file, false);
    replay_free(&follower->replay);
    *follower = (struct follower){.attempts = follower->attempts};
}

milliseconds follower_win_time(const struct follower *follower)
{
    struct feed_head head;
    return pread(follower->file, &head, sizeof head, 0) == sizeof head ? head.win_time : NEVER;
}

static bool read_runs(struct follower *follower)
{
    struct input_run runs[512];
    long start = follower->offset;
    for (size_t count = COUNT_OF(runs); count == COUNT_OF(runs);) {
        ssize_t size = pread(follower->file, runs, sizeof runs, follower->offset);
        count = size > 0 ? (size_t)size / sizeof *runs : 0;
        for (size_t i = 0; i < count; i++, follower->offset += sizeof *runs) {
            if (runs[i].count == 0)
                follower->state = (enum feed_state)runs[i].input;
            else if (!play_add(&follower->replay.play, runs[i].input, runs[i].count))
                return follower->offset > start;
        }
    }
    return follower->offset > start;
}

static bool read_head(struct follower *follower, const struct host *host)
{
    struct feed_head head;
    struct error error;
    if (pread(follower->file, &head, sizeof head, 0) != sizeof head ||
        head.text_size > FILE_MAX_BYTES)
        return false;
    char *text = malloc(head.text_size + 1);
    bool good =
        text && pread(follower->file, text, head.text_size, sizeof head) == (long)head.text_size &&
        replay_read(&follower->replay, host->library->games, text, head.text_size, &error, NULL);
    free(text);
    head.theme[sizeof head.theme - 1] = '\0';
    if (good)
        level_offer_theme(follower->replay.level, head.theme);
    follower->earlier_ticks = (long)head.earlier_ticks;
    follower->offset = (long)(sizeof head + head.text_size);
    return good;
}

static bool is_replaced(const struct follower *follower, const struct path *path)
{
    struct stat held;
    struct stat named;
    return !follower->replay.level ||
           (stat(path->text, &named) == 0 && fstat(follower->file, &held) == 0 &&
            held.st_ino != named.st_ino);
}

bool follower_read(struct follower *follower, const struct host *host, const struct path *path)
{
    /* In this order, so that nothing can be added to the old file after it was last read. */
    bool replaced = is_replaced(follower, path);
    if (follower->replay.level && read_runs(follower))
        return true;
    struct follower next = {.attempts = follower->attempts + 1,
                            .file = replaced ? open(path->text, O_RDONLY | O_CLOEXEC) : -1};
    if (next.file < 0)
        return false;
    if (!read_head(&next, host))
        return file_close_after(next.file, false);
    follower_free(follower);
    *follower = next;
    read_runs(follower);
    return true;
}
