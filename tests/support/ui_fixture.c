#include "support/ui_fixture.h"

#include <sched.h>
#include <stdlib.h>

#include "canvas/resolve.h"
#include "store/settings_file.h"
#include "term/decoder.h"

struct fixture fixture;

void fixture_resize(int columns, int rows)
{
    ck_assert(canvas_resize(&fixture.canvas, columns, rows));
    ui_resize(&fixture.ui, columns, rows);
}

void fixture_quit(void)
{
    struct buffer messages = {0};
    if (!fixture.ui.catalogue)
        return;
    ui_close_screens(&fixture.ui);
    store_close(&fixture.store, &messages);
    buffer_free(&messages);
    fixture.ui.catalogue = NULL;
}

void fixture_settle(void)
{
    milliseconds wake = NEVER;
    ui_tend(&fixture.ui, fixture.now, &wake);
    store_wait(&fixture.store);
    ui_tend(&fixture.ui, fixture.now, &wake);
}

void fixture_win(void)
{
    struct play play = play_of(fixture.ui.match.level);
    struct play_cursor cursor = {0};
    for (input_bits input = 0; play_next(&play, &cursor, &input);)
        match_apply(&fixture.ui, input);
    play_free(&play);
    ck_assert_int_eq(fixture.ui.match.session.state->status, STATUS_WON);
}

static int today(void)
{
    return FIXTURE_DATE;
}

static void start(void)
{
    fixture.now = RECORDING_START;
    fixture.ticks = 0;
    ck_assert(store_open(&fixture.store, &catalogue));
    ui_start(&fixture.ui, &catalogue, &fixture.store);
    fixture.ui.today = today;
    settings_load(&fixture.store, &fixture.ui.settings);
}

void fixture_visit(struct host host, const char *level)
{
    static struct host kept;
    fixture_quit();
    kept = host;
    ck_assert_int_eq(setenv("HOME", host_home(&host, host.id).text, 1), 0);
    start();
    fixture.ui.host = &kept;
    fixture.ui.visit.level = level ? catalogue_find(&catalogue, level) : NULL;
    fixture.ui.visit.game = level ? shipped_game(&catalogue, fixture.ui.visit.level) : NULL;
    visit_open(&fixture.ui);
    fixture_resize(UI_MIN_COLUMNS, UI_MIN_ROWS);
}

void fixture_open(const char *level)
{
    fixture_quit();
    start();
    if (!level)
        menu_open(&fixture.ui, NULL);
    else if (catalogue_find(&catalogue, level))
        ck_assert(match_open_shipped(&fixture.ui, catalogue_find(&catalogue, level)));
    else
        ck_assert(match_open(&fixture.ui, &(struct replay){level_of(level)}));
    fixture_resize(UI_MIN_COLUMNS, UI_MIN_ROWS);
}

void fixture_await_errands(void)
{
    while (fixture.ui.runner) {
        if (!errand_collect(&fixture.ui))
            sched_yield();
    }
}

void fixture_event(struct event event)
{
    event.time = fixture.now;
    ui_event(&fixture.ui, &event);
    if (!fixture.hasty)
        fixture_await_errands();
}

void fixture_report_releases(void)
{
    fixture_event((struct event){.kind = EVENT_KEYBOARD_REPLY, .flags = 15});
}

void fixture_wait(milliseconds duration)
{
    fixture.now += duration;
    for (; RECORDING_START + fixture.ticks * 1000 / TICKS_PER_SECOND < fixture.now; fixture.ticks++)
        ui_tick(&fixture.ui);
    if (!fixture.hasty)
        fixture_await_errands();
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
            fixture_event(events[i]);
    }
}

void fixture_type(const char *bytes)
{
    /* Only the keyboard is told that time has passed, so that no ticks run. */
    fixture.ui.keyboard.last.physical = KEY_NONE;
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
    ui_draw(&fixture.ui, &fixture.canvas);
    canvas_write_text(&fixture.canvas, &text);
    return buffer_text(&text);
}

const char *fixture_log(void)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    play_write(&fixture.ui.match.session.play, fixture.ui.match.level->game, &text);
    if (text.length == 0)
        return "";
    buffer_truncate(&text, text.length - 1);
    for (char *newline = text.bytes; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    return text.bytes + strlen(" play: ");
}
