#include "support/desk.h"

#include <sched.h>
#include <stdlib.h>

#include "canvas/tone.h"
#include "store/settings_file.h"
#include "term/decoder.h"

struct desk desk;

void desk_resize(int columns, int rows)
{
    ck_assert(canvas_resize(&desk.canvas, columns, rows));
    ui_resize(&desk.ui, columns, rows);
}

void desk_quit(void)
{
    struct buffer messages = {0};
    if (!desk.ui.catalogue)
        return;
    ui_close_screens(&desk.ui);
    store_close(&desk.store, &messages);
    buffer_free(&messages);
    desk.ui.catalogue = NULL;
}

void desk_settle(void)
{
    milliseconds wake = NEVER;
    ui_tend(&desk.ui, desk.now, &wake);
    store_wait(&desk.store);
    ui_tend(&desk.ui, desk.now, &wake);
}

void desk_win(void)
{
    struct play play = play_of(desk.ui.match.level);
    struct play_cursor cursor = {0};
    for (input_bits input = 0; play_next(&play, &cursor, &input);)
        match_apply(&desk.ui, input);
    play_free(&play);
    ck_assert_int_eq(desk.ui.match.session.state->status, STATUS_WON);
}

static int today(void)
{
    return DESK_DATE;
}

static void start(void)
{
    desk.now = RECORDING_START;
    desk.ticks = 0;
    ck_assert(store_open(&desk.store, &catalogue));
    ui_start(&desk.ui, &catalogue, &desk.store);
    desk.ui.today = today;
    settings_load(&desk.store, &desk.ui.settings);
}

void desk_visit(struct host host, const char *level)
{
    static struct host kept;
    desk_quit();
    kept = host;
    ck_assert_int_eq(setenv("HOME", host_home(&host, host.id).text, 1), 0);
    start();
    desk.ui.host = &kept;
    desk.ui.visit.level = level ? catalogue_find(&catalogue, level) : NULL;
    desk.ui.visit.game = level ? shipped_game(&catalogue, desk.ui.visit.level) : NULL;
    visit_open(&desk.ui);
    desk_resize(UI_MIN_COLUMNS, UI_MIN_ROWS);
}

void desk_open(const char *level)
{
    desk_quit();
    start();
    if (!level)
        menu_open(&desk.ui, NULL);
    else if (catalogue_find(&catalogue, level))
        ck_assert(match_open_shipped(&desk.ui, catalogue_find(&catalogue, level)));
    else
        ck_assert(match_open(&desk.ui, &(struct replay){level_of(level)}));
    desk_resize(UI_MIN_COLUMNS, UI_MIN_ROWS);
}

void desk_await_errands(void)
{
    while (desk.ui.runner) {
        if (!errand_collect(&desk.ui))
            sched_yield();
    }
}

void desk_event(struct event event)
{
    event.time = desk.now;
    ui_event(&desk.ui, &event);
    if (!desk.hasty)
        desk_await_errands();
}

void desk_report_releases(void)
{
    desk_event((struct event){.kind = EVENT_KEYBOARD_REPLY, .flags = 15});
}

void desk_wait(milliseconds duration)
{
    desk.now += duration;
    for (; RECORDING_START + desk.ticks * 1000 / TICKS_PER_SECOND < desk.now; desk.ticks++)
        ui_tick(&desk.ui);
    if (!desk.hasty)
        desk_await_errands();
}

void desk_type_now(const char *bytes)
{
    struct decoder decoder = {0};
    struct event events[DECODER_MAX_EVENTS];
    for (bool more = true; more; bytes++) {
        more = *bytes != '\0';
        int count = more ? decoder_feed(&decoder, *bytes, 0, events)
                         : decoder_expire(&decoder, 1000, events);
        for (int i = 0; i < count; i++)
            desk_event(events[i]);
    }
}

void desk_type(const char *bytes)
{
    /* Only the keyboard is told that time has passed, so that no ticks run. */
    desk.ui.keyboard.last.physical = KEY_NONE;
    desk.now++;
    desk_type_now(bytes);
}

void desk_play(const struct recording *recording)
{
    milliseconds shift = desk.now - RECORDING_START;
    for (int i = 0; i < recording->count; i++) {
        desk_wait(recording->events[i].time + shift - desk.now);
        desk_event(recording->events[i]);
    }
}

const char *desk_screen(void)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    ui_draw(&desk.ui, &desk.canvas);
    canvas_write_text(&desk.canvas, &text);
    return buffer_text(&text);
}

const char *desk_log(void)
{
    static struct buffer text;
    buffer_truncate(&text, 0);
    play_write(&desk.ui.match.session.play, desk.ui.match.level->game, &text);
    if (text.length == 0)
        return "";
    buffer_truncate(&text, text.length - 1);
    for (char *newline = text.bytes; (newline = strchr(newline, '\n'));)
        *newline = ' ';
    return text.bytes + strlen(" play: ");
}
