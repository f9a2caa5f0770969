#include "support/ui_fixture.h"

#include <stdlib.h>

#include "base/date.h"
#include "canvas/resolve.h"
#include "host/scores/played_day.h"
#include "levels/pack_files.h"
#include "store/saves.h"
#include "store/settings_file.h"
#include "support/levels.h"
#include "term/decoder.h"
#include "widgets/level_title.h"

enum { LONGEST_SLEEP = 5 };

struct fixture fixture;

static struct ui *const ui = &fixture.app.ui;

void fixture_resize(int columns, int rows)
{
    ck_assert(canvas_resize(&fixture.canvas, columns, rows));
    ui_resize(ui, columns, rows);
}

void fixture_quit(void)
{
    struct buffer messages = {0};
    if (!fixture.app.library)
        return;
    app_close(&fixture.app);
    store_close(&fixture.store, &messages);
    buffer_free(&messages);
    fixture.app.library = NULL;
}

bool fixture_has_ended(void)
{
    return ui->finished;
}

bool fixture_update(void)
{
    struct poll_set wait = {NEVER};
    ui_update(ui, fixture.now, &wait);
    bool busy = tasks_are_busy(&ui->tasks);
    poll_set_wake_at(&wait, fixture.now + LONGEST_SLEEP);
    if (busy && poll_set_wait(&wait, fixture.now))
        ui_wake(ui, &wait);
    return !ui->finished && (busy || wait.deadline <= fixture.now);
}

static void finish_tasks(void)
{
    while (!fixture.hasty && fixture_update())
        continue;
}

void fixture_settle(void)
{
    while (fixture_update())
        continue;
    store_wait(&fixture.store, NULL);
    fixture_update();
}

static int today(void)
{
    return date_add_days(FIXTURE_DATE, fixture.days_later);
}

static void prepare(struct app_options options)
{
    static bool quits_at_exit;
    /* Or the threads of the last screens would outlive the test. */
    if (!quits_at_exit)
        ck_assert_int_eq(atexit(fixture_quit), 0);
    quits_at_exit = true;
    fixture.now = RECORDING_START;
    fixture.ticks = 0;
    ck_assert(store_open(&fixture.store, &library));
    fixture.app = (struct app){
        .library = &library, .store = &fixture.store, .options = options, .today = today};
    settings_load(&fixture.store, &fixture.app.settings);
}

static void start(struct navigation first)
{
    ck_assert(app_open(&fixture.app, &first));
    fixture_resize(SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS);
    finish_tasks();
}

void fixture_start(struct navigation first)
{
    fixture_quit();
    prepare(local_app_options);
    start(first);
}

void fixture_open(const char *level)
{
    struct level_id id = find_level(level ? level : "");
    if (!level)
        fixture_start((struct navigation){TO_MENU});
    else if (id.pack)
        fixture_start(navigation_with_level(TO_PLAY, id));
    else
        fixture_start(navigation_with_replay(TO_PLAY, NO_LEVEL, &(struct replay){level_of(level)}));
}

void fixture_play_level(const char *level)
{
    fixture_open(level);
    if (fixture_says("see the level"))
        fixture_type_now("\r");
}

void fixture_edit(const char *name)
{
    struct level_file file;
    struct buffer bytes = {0};
    struct error error;
    fixture_quit();
    prepare(local_app_options);
    ck_assert(level_file_read(&file, test_path(name), &bytes, &error));
    struct document *document =
        document_open(&library, &fixture.store, &file, &bytes, &error, NULL);
    ck_assert_ptr_nonnull(document);
    buffer_free(&bytes);
    start((struct navigation){TO_EDITOR, .document = document});
}

void fixture_visit(struct host host, const char *level)
{
    static struct host kept;
    struct level_id id = find_level(level ? level : "");
    fixture_quit();
    kept = host;
    library_open_host(&library, &host.folder, played_day_find);
    ck_assert_int_eq(setenv("HOME", host_home(&host, host.id).text, 1), 0);
    prepare(app_options_of_host(&kept));
    start(navigation_with_level(TO_WELCOME, id));
}

static void deliver(struct event event)
{
    event.time = fixture.now;
    ui_measure_lag(ui, fixture.lag, fixture.now);
    ui_event(ui, &event);
}

void fixture_event(struct event event)
{
    deliver(event);
    finish_tasks();
}

void fixture_report_releases(void)
{
    fixture_event((struct event){.kind = EVENT_KEYBOARD_REPLY, .flags = 15});
}

struct tick_rate fixture_tick_rate(void)
{
    return ui_tick_rate(ui);
}

void fixture_tick(void)
{
    ui_measure_lag(ui, fixture.lag, fixture.now);
    ui_tick(ui, fixture.now);
    finish_tasks();
}

void fixture_wait(milliseconds duration)
{
    milliseconds end = fixture.now + duration;
    for (milliseconds due; (due = RECORDING_START + fixture.ticks * 1000 / TICKS_PER_SECOND) < end;
         fixture.ticks++) {
        fixture.now = due > fixture.now ? due : fixture.now;
        fixture_tick();
    }
    fixture.now = end;
}

void fixture_type_now(const char *bytes)
{
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    for (bool more = true; more; bytes++) {
        more = *bytes != '\0';
        int count = more ? decoder_feed(&decoder, *bytes, 0, events)
                         : decoder_expire(&decoder, 1000, events);
        for (int i = 0; i < count; i++)
            deliver(events[i]);
    }
    finish_tasks();
}

void fixture_type(const char *bytes)
{
    /* Only the keyboard is told that time has passed, so that no ticks run. */
    ui->keyboard.last.physical = KEY_NONE;
    fixture.now++;
    fixture_type_now(bytes);
}

void fixture_play(const struct recording *recording)
{
    milliseconds shift = fixture.now - RECORDING_START;
    for (int i = 0; i < recording->count; i++) {
        fixture_wait(recording->events[i].time + shift - fixture.now);
        fixture_event(recording->events[i]);
    }
}

const char *fixture_screen(void)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    ui_draw(ui, &fixture.canvas);
    canvas_write_text(&fixture.canvas, &text);
    return buffer_text(&text);
}

/* The length of the longest run of whole words, from the start of `text`, that a row holds. */
static size_t words_in_row(const char *text, struct span row)
{
    char line[4 * CANVAS_MAX_COLUMNS];
    char words[1024];
    text_format(line, sizeof line, "%.*s", (int)span_length(row), row.start);
    text_format(words, sizeof words, "%s", text);
    while (!strstr(line, words) && strrchr(words, ' '))
        *strrchr(words, ' ') = '\0';
    return strstr(line, words) ? strlen(words) : 0;
}

bool fixture_says(const char *text)
{
    for (struct span rows = span_of(fixture_screen()); !span_is_empty(rows);
         span_take_line(&rows)) {
        const char *rest = text;
        struct span below = rows;
        for (size_t found = 1; *rest && found > 0; rest += found + (rest[found] == ' '))
            found = words_in_row(rest, span_take_line(&below));
        if (!*rest)
            return true;
    }
    return false;
}

int fixture_row_of(const char *text)
{
    const char *screen = fixture_screen();
    int row = 0;
    ASSERT_HOLDS(screen, text);
    for (const char *end = strstr(screen, text); screen < end; screen++)
        row += *screen == '\n';
    return row;
}

int fixture_column_of(const char *text)
{
    const char *screen = fixture_screen();
    int column = 0;
    ASSERT_HOLDS(screen, text);
    for (const char *byte = strstr(screen, text); byte > screen && byte[-1] != '\n'; byte--)
        column += (byte[-1] & 0xC0) != 0x80;
    return column;
}

bool fixture_shows_level(const char *id)
{
    struct level *level = level_of(shipped_text(id));
    bool shown = fixture_says(level_title(level, &fixture.canvas).text);
    level_free(level);
    return shown;
}

const char *fixture_saved(void)
{
    static struct buffer text;
    struct saved_game save = {0};
    buffer_truncate(&text, 0);
    ui_save(ui);
    if (save_load_newest(&fixture.store, &save, NULL)) {
        replay_write_head(save.replay.level, &save.replay.notes, &text);
        play_write(&save.replay.play, save.replay.level->game, &text);
    }
    replay_free(&save.replay);
    return buffer_text(&text);
}

const char *fixture_log(void)
{
    static struct buffer log;
    const char *play = strstr(fixture_saved(), "\nplay:\n");
    buffer_truncate(&log, 0);
    for (play = play ? play + strlen("\nplay:\n") : "\n"; play[1]; play++)
        buffer_add(&log, *play == '\n' ? " " : play, 1);
    return buffer_text(&log);
}
