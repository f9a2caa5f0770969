/* How the time of each reader grows with its file. FIGURES gives the method and the figures. */
#include <stdlib.h>

#include "app/games.h"
#include "base/array.h"
#include "bench/probe.h"
#include "core/replay.h"
#include "levels/pack_builder.h"
#include "levels/pack_files.h"
#include "levels/split.h"
#include "store/ledger.h"
#include "store/settings.h"
#include "system/file.h"

enum { SMALL_BYTES = 400000, GROWTH = 10, TARGET_RATIO = 12, RUNS = 9 };

/* A file that consists of `head`, many copies of `body`, and `tail`. */
struct sample {
    const char *title;
    void (*read)(const struct buffer *text, const struct path *folder);
    const char *file_name; /* for a reader that opens the file itself; otherwise NULL */
    const char *head, *body, *tail;
};

static void read_found_level(const struct found_level *found, void *context)
{
    struct replay replay;
    struct error error;
    (void)context;
    if (replay_read(&replay, library.games, found->text, found->size, &error, NULL))
        replay_free(&replay);
}

static void read_levels(const struct buffer *text, const struct path *folder)
{
    (void)folder;
    if (!split_levels(library.games, text->bytes, text->length, read_found_level, NULL))
        pty_fail("out of memory");
}

static void ignore_error(const struct error *error, void *context)
{
    (void)error, (void)context;
}

static void read_settings(const struct buffer *text, const struct path *folder)
{
    struct settings settings = {0};
    (void)folder;
    settings_read(&settings, library.games, text->bytes, text->length, ignore_error, NULL);
}

/* A pack stays in its library for good, so this has a library of its own. */
static void read_pack(const struct buffer *text, const struct path *folder)
{
    struct library_contents contents = {.mutex = PTHREAD_MUTEX_INITIALIZER};
    struct level_library own = library;
    struct path pack = *folder;
    (void)text;
    own.contents = &contents;
    if (!path_extend(&pack, "/pack") || !pack_read(&own, "pack", &pack, NULL))
        pty_fail("cannot read %s", pack.text);
    pack_builder_free(contents.first);
    free(contents.first);
    buffer_free(&contents.last_texts);
}

static void read_ledger(const struct buffer *text, const struct path *folder)
{
    struct store store;
    struct ledger ledger;
    struct buffer messages = {0};
    (void)text;
    if (!store_open(&store, &library))
        pty_fail("cannot open a store");
    store.state = store.config = store.data = *folder;
    ledger_load(&ledger, &store, library.games[0], NULL);
    ledger_free(&ledger);
    store_close(&store, &messages);
    buffer_free(&messages);
}

#define LAVA_PLAN "game: lava\nmap:\n.@.o.\n#####\n"

static const struct sample samples[] = {
    {.title = "a play, many lines",
     .read = read_levels,
     .head = LAVA_PLAN "play:\n",
     .body = "left wait\n"},
    {.title = "a play, one line",
     .read = read_levels,
     .head = LAVA_PLAN "play: ",
     .body = "left wait "},
    {.title = "comments, many lines", .read = read_levels, .body = "; a\n", .tail = LAVA_PLAN},
    {.title = "a name, one line",
     .read = read_levels,
     .head = "name: ",
     .body = "word ",
     .tail = "\n" LAVA_PLAN},
    {.title = "joined plans", .read = read_levels, .body = LAVA_PLAN},
    {.title = "Markdown, many blocks", .read = read_levels, .body = "A\n```\n" LAVA_PLAN "```\n"},
    {.title = "a program, many lines",
     .read = read_levels,
     .head = "var levels = [\n",
     .body = "`\n.....\n.@.o.\n#####`,\n",
     .tail = "];\n"},
    {.title = "JSON, one line",
     .read = read_levels,
     .head = "[",
     .body = "[\".....\",\".@.o.\",\"#####\"],",
     .tail = "[\".@o\",\"###\"]]"},
    {.title = "settings, many lines", .read = read_settings, .body = "speed: 90\nlook: odd\n"},
    {.title = "settings, one line", .read = read_settings, .head = "lava.jump:", .body = " j"},
    {.title = "pack.txt, many lines",
     .read = read_pack,
     .file_name = "pack/pack.txt",
     .body = "; a comment\n",
     .tail = "title: A\n"},
    {.title = "pack.txt, one line",
     .read = read_pack,
     .file_name = "pack/pack.txt",
     .head = "title:",
     .body = " word"},
    {.title = "a ledger, many lines",
     .read = read_ledger,
     .file_name = "ledgers/shade",
     .body = "2026-12-24 10 9 0 0 1\n"},
    {.title = "a ledger, one line",
     .read = read_ledger,
     .file_name = "ledgers/shade",
     .head = "2026-12-24",
     .body = " 10"},
};

/* Returns the least time in which a sample of about `size` bytes was read, in milliseconds. */
static double time_to_read(const struct sample *sample, size_t size, const struct path *folder)
{
    struct buffer text = {0};
    struct path path = *folder;
    double times[RUNS];
    buffer_add_text(&text, sample->head ? sample->head : "");
    while (text.length < size && !text.failed)
        buffer_add_text(&text, sample->body);
    buffer_add_text(&text, sample->tail ? sample->tail : "");
    if (text.failed)
        pty_fail("out of memory");
    for (int run = 0; run < RUNS; run++) {
        path = *folder;
        if (sample->file_name && !(path_extend(&path, "/%s", sample->file_name) &&
                                   folder_make_parents(&path) && file_replace(&path, &text)))
            pty_fail("cannot write %s", path.text);
        double start = seconds_now();
        sample->read(&text, folder);
        times[run] = 1000 * (seconds_now() - start);
    }
    buffer_free(&text);
    return percentile(times, RUNS, 0);
}

int main(void)
{
    struct path folder;
    const char *home = getenv("HOME");
    if (!home || !path_resolve(&folder, home) || !path_extend(&folder, "/readers"))
        pty_fail("HOME must name a folder for scratch files");
    say("%-24s %10s %10s   ratio (target %d)\n", "milliseconds", "400 kB", "4 MB", TARGET_RATIO);
    for (const struct sample *sample = samples; sample < samples + COUNT_OF(samples); sample++) {
        double small = time_to_read(sample, SMALL_BYTES, &folder);
        double large = time_to_read(sample, (size_t)SMALL_BYTES * GROWTH, &folder);
        say("%-24s %10.2f %10.2f   %5.1f%s\n", sample->title, small, large, large / small,
            large / small <= TARGET_RATIO ? "" : "  MISSED");
    }
    return 0;
}
