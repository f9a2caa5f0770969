#include "app/loop.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "app/look.h"
#include "console/report.h"
#include "term/modes.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "widgets/page.h"

/* After a delay, at most this many ticks are made up. After a long one, the game pauses. */
enum { MAX_CATCH_UP_TICKS = 4, LONGEST_DELAY = 1000 };

struct loop {
    struct app *app;
    struct ui *ui;
    struct terminal terminal;
    struct canvas canvas;
    bool changed; /* since the last frame */
    bool away;    /* stopped since the last frame, so the terminal must be taken over again */
    milliseconds origin; /* ticks are counted from here, so that rounding never adds up */
    long ticks;
    int speed; /* in percent; 0 at rest */
    int ending_signal;
    bool out_of_memory;
};

static void fit_to_terminal(struct loop *loop, bool starting)
{
    int columns = 0;
    int rows = 0;
    terminal_size(&columns, &rows);
    /* A terminal that has never had a size, as on a serial line, is taken to have the usual one. */
    if (starting && columns == 0 && rows == 0) {
        columns = SCREEN_USUAL_COLUMNS;
        rows = SCREEN_USUAL_ROWS;
    }
    columns = min_int(columns, loop->app->options.max_columns);
    rows = min_int(rows, loop->app->options.max_rows);
    ui_resize(loop->ui, columns, rows);
    loop->out_of_memory |=
        !canvas_resize(&loop->canvas, columns ? columns : SCREEN_USUAL_COLUMNS, rows);
    painter_invalidate(loop->terminal.painter);
    loop->changed = true;
}

static void suspend(struct loop *loop)
{
    ui_save(loop->ui);
    terminal_release(&loop->terminal);
    store_wait(loop->app->store, NULL);
    signals_stop();
    loop->away = true;
}

static void refuse_to_suspend(struct loop *loop)
{
    ui_interrupt(loop->ui, NULL);
    warning_set(&loop->ui->warning,
                _("A visit cannot be suspended. Quit instead, or just leave it paused."));
    loop->changed = true;
}

static void come_back(struct loop *loop)
{
    loop->away = false;
    terminal_reclaim(&loop->terminal);
    keyboard_clear_down(&loop->ui->keyboard);
    ui_interrupt(loop->ui, _("The game was suspended."));
    fit_to_terminal(loop, true);
}

static void obey_signal(struct loop *loop, int number)
{
    if (number == SIGWINCH) {
        fit_to_terminal(loop, false);
    } else if (number == SIGCONT) {
        loop->away = true;
    } else if (number == SIGTSTP) {
        if (!loop->app->options.can_suspend)
            refuse_to_suspend(loop);
        else if (!loop->away)
            suspend(loop);
    } else {
        loop->ending_signal = number;
    }
}

/* Keys that a terminal driver would turn into signals are turned into them here. */
static int signal_for(const struct event *event)
{
    if (event->kind != EVENT_KEY || event->motion != MOTION_PRESS)
        return 0;
    switch (event->key) {
    case KEY_CONTROL('c'):
        return SIGINT;
    case KEY_CONTROL('z'):
        return SIGTSTP;
    case KEY_CONTROL('l'):
        return SIGWINCH;
    default:
        return 0;
    }
}

static void measure_lag(struct loop *loop, milliseconds now)
{
    ui_measure_lag(loop->ui, link_picture_age(&loop->terminal.link, now), now);
}

static void handle_event(void *context, const struct event *event)
{
    struct loop *loop = context;
    if (event->kind == EVENT_STATUS_REPLY || event->kind == EVENT_IDENTITY_REPLY) {
        loop->changed |=
            look_choose(&loop->app->settings, &loop->terminal).lean != loop->canvas.look.lean;
        return;
    }
    int number = signal_for(event);
    if (number && raise(number) == 0)
        return;
    measure_lag(loop, event->time);
    ui_event(loop->ui, event);
    loop->changed |= !ui_pace(loop->ui).in_action;
}

static void follow_language(struct loop *loop)
{
    struct look look = loop->canvas.look;
    bool has_only_ascii = look.ascii && !look.wide_text;
    loop->out_of_memory |=
        !language_use(has_only_ascii ? ENGLISH : settings_language(&loop->app->settings));
}

static milliseconds next_tick(const struct loop *loop)
{
    return loop->speed > 0 ? loop->origin + (milliseconds)loop->ticks * 1000 * FULL_SPEED /
                                                TICKS_PER_SECOND / loop->speed
                           : NEVER;
}

static void restart_ticks(struct loop *loop, milliseconds now)
{
    loop->origin = now;
    loop->ticks = 0;
    loop->speed = ui_pace(loop->ui).speed;
}

static void run_ticks(struct loop *loop, milliseconds now)
{
    struct ui *ui = loop->ui;
    if (loop->speed != ui_pace(ui).speed)
        restart_ticks(loop, now);
    if (now < next_tick(loop))
        return;
    loop->changed = true;
    measure_lag(loop, now);
    if (now - next_tick(loop) > LONGEST_DELAY)
        ui_interrupt(ui, _("The machine was too busy to keep time."));
    else if (terminal_stalled(&loop->terminal, now))
        ui_interrupt(ui, _("The connection stalled."));
    for (int i = 0; i < MAX_CATCH_UP_TICKS && now >= next_tick(loop); i++, loop->ticks++)
        ui_tick(ui, now);
    if (now >= next_tick(loop)) {
        restart_ticks(loop, now);
        loop->ticks = 1;
    }
}

static bool skips_frame(const struct loop *loop)
{
    return !look_shows_tick(loop->canvas.look, loop->ticks) && loop->speed == FULL_SPEED &&
           ui_pace(loop->ui).in_action;
}

/* Returns when to try again if the frame has to wait. */
static milliseconds draw(struct loop *loop, milliseconds now)
{
    const struct link *link = &loop->terminal.link;
    if (!loop->changed || skips_frame(loop))
        return NEVER;
    if (ui_frame_time(loop->ui) > now)
        return ui_frame_time(loop->ui);
    milliseconds ready = terminal_ready_at(&loop->terminal, now);
    if (ready > now)
        return ready;
    loop->app->connection =
        (struct connection){.terminal_type = painter_type(loop->terminal.painter),
                            .round_trip = link->answered ? (int)link->round_trip : -1,
                            .rate = link_rate(link),
                            .win32_input = loop->terminal.decoder.win32.key_seen};
    loop->canvas.look = look_choose(&loop->app->settings, &loop->terminal);
    follow_language(loop);
    ui_draw(loop->ui, &loop->canvas);
    loop->out_of_memory |=
        !terminal_show(&loop->terminal, &loop->canvas, ui_pace(loop->ui).in_action, now);
    loop->changed = false;
    return NEVER;
}

static bool goes_on(const struct loop *loop)
{
    return !loop->ui->finished && !loop->ending_signal && !loop->terminal.hung_up &&
           !loop->out_of_memory;
}

/* What ended a stop may be a signal to end, so all are seen before the terminal is touched. */
static void obey_signals(struct loop *loop)
{
    do {
        for (int number; goes_on(loop) && (number = signals_take());)
            obey_signal(loop, number);
        if (goes_on(loop) && loop->away && terminal_in_background())
            signals_stop();
        else if (goes_on(loop) && loop->away)
            come_back(loop);
    } while (goes_on(loop) && loop->away);
}

static void turn(struct loop *loop)
{
    struct poll_set wait = {NEVER};
    milliseconds now = clock_now();
    run_ticks(loop, now);
    loop->changed |= ui_update(loop->ui, now, &wait);
    if (loop->ui->finished)
        return;
    /* A tick or a task may have changed the pace. */
    if (loop->speed != ui_pace(loop->ui).speed)
        restart_ticks(loop, now);
    terminal_want_releases(&loop->terminal, ui_wants_releases(loop->ui));
    poll_set_wake_at(&wait, draw(loop, now));
    poll_set_wake_at(&wait, next_tick(loop));
    if (loop->speed > 0)
        terminal_probe(&loop->terminal, now);
    terminal_prepare(&loop->terminal, &wait);
    poll_set_add(&wait, signals_descriptor(), POLLIN);
    if (poll_set_wait(&wait, clock_now())) {
        ui_wake(loop->ui, &wait);
        terminal_receive(&loop->terminal, &wait, handle_event, loop);
    }
    obey_signals(loop);
}

static int run_in_terminal(struct app *app, enum charset charset, int *ending_signal)
{
    struct loop loop = {app, &app->ui};
    struct error error;
    bool wants_ascii = app->settings.choices[PREFERENCE_CHARACTERS] == CHARACTERS_ASCII;
    if (!terminal_open(&loop.terminal, wants_ascii ? CHARSET_ASCII : charset, &error))
        return report("%s", error.message);
    /* It stays unmeasured, for the case that the setting is changed. */
    if (wants_ascii)
        loop.terminal.charset = charset == CHARSET_UNKNOWN ? CHARSET_UTF8 : charset;
    fit_to_terminal(&loop, true);
    while (goes_on(&loop))
        turn(&loop);
    ui_save(loop.ui);
    *ending_signal = loop.terminal.hung_up ? SIGHUP : loop.ending_signal;
    terminal_close(&loop.terminal);
    canvas_free(&loop.canvas);
    if (loop.out_of_memory)
        return report(_("out of memory"));
    return loop.terminal.hung_up || output(&app->last_words) ? EXIT_SUCCESS : EXIT_TROUBLE;
}

int loop_run(struct app *app, struct answer *first, enum charset charset, int *ending_signal)
{
    if (!app_open(app, first))
        return report(_("cannot start: %s"), strerror(errno));
    int status = run_in_terminal(app, charset, ending_signal);
    app_close(app);
    return status;
}
