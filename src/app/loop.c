#include "app/loop.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "app/look.h"
#include "base/clock.h"
#include "console/report.h"
#include "term/signals.h"
#include "term/terminal.h"
#include "widgets/page.h"

/* After a delay, at most this many ticks are made up. */
enum { MAX_CATCH_UP_TICKS = 4 };

/* A delay of more milliseconds than this pauses the game. */
enum { LONGEST_DELAY = 1000 };

/* The state of the main loop. */
struct loop {
    struct app *app;
    struct ui *ui; /* the app's */
    struct terminal terminal;
    struct canvas canvas;
    bool needs_frame;         /* something has changed since the last frame */
    bool needs_fit;           /* a resize or Ctrl-L is waiting for its turn to redraw the screen */
    bool was_stopped;         /* the process was stopped, so it must take the terminal over again */
    milliseconds tick_origin; /* ticks are counted from here, so that rounding never adds up */
    long ticks;               /* run since `tick_origin` */
    int speed;                /* of the ticks, in percent of the usual rate; 0 if none run */
    int ending_signal;        /* the signal that ends the loop, or 0 */
    bool out_of_memory;
};

/*
 * Resizes the ui and the canvas to the terminal, and has the next frame painted in full. `starting`
 * is true if the terminal has just been taken over.
 */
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
    loop->needs_frame = true;
    loop->needs_fit = false;
}

/* Acts on a resize or Ctrl-L if its turn has come. Until then, frames go on at the old size. */
static void fit_when_due(struct loop *loop, milliseconds now)
{
    if (loop->needs_fit && now >= terminal_redraw_at(&loop->terminal))
        fit_to_terminal(loop, false);
}

/* Saves the game, restores the terminal and stops the process. Returns when it is continued. */
static void suspend(struct loop *loop)
{
    ui_save(loop->ui);
    terminal_release(&loop->terminal);
    store_wait(loop->app->store, NULL);
    signals_stop();
    loop->was_stopped = true;
}

static void refuse_to_suspend(struct loop *loop)
{
    ui_interrupt(loop->ui, PAUSED_BY_PLAYER, NULL);
    warning_set(&loop->ui->warning,
                _("A visit cannot be suspended. Quit instead, or just leave it paused."));
    loop->needs_frame = true;
}

/* Takes the terminal over again after a stop, and pauses the game. */
static void resume(struct loop *loop)
{
    loop->was_stopped = false;
    terminal_reclaim(&loop->terminal);
    keyboard_clear_down(&loop->ui->keyboard);
    ui_interrupt(loop->ui, PAUSED_BY_PLAYER, _("The game was suspended."));
    fit_to_terminal(loop, true);
}

static void handle_signal(struct loop *loop, int number)
{
    if (number == SIGWINCH) {
        loop->needs_fit = true;
    } else if (number == SIGCONT) {
        loop->was_stopped = true;
    } else if (number == SIGTSTP) {
        if (!loop->app->options.can_suspend)
            refuse_to_suspend(loop);
        else if (!loop->was_stopped)
            suspend(loop);
    } else {
        loop->ending_signal = number;
    }
}

/*
 * Returns the signal that a key stands for, or 0. The terminal is in raw mode, so its driver sends
 * none. Ctrl-L counts as a resize, since that repaints the screen.
 */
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
        loop->needs_frame |=
            look_choose(&loop->app->settings, &loop->terminal).lean != loop->canvas.look.lean;
        return;
    }
    int number = signal_for(event);
    if (number && raise(number) == 0)
        return;
    measure_lag(loop, event->time);
    ui_event(loop->ui, event);
    loop->needs_frame |= !ui_tick_rate(loop->ui).in_real_time_play;
}

/* Switches to the language of the settings, or to English if only ASCII can be shown. */
static void update_language(struct loop *loop)
{
    struct look look = loop->canvas.look;
    bool has_only_ascii = look.ascii && !look.wide_text;
    loop->out_of_memory |=
        !language_use(has_only_ascii ? ENGLISH : settings_language(&loop->app->settings));
}

/* Returns when the next tick is due, or NEVER if none run. */
static milliseconds next_tick(const struct loop *loop)
{
    return loop->speed > 0 ? loop->tick_origin + (milliseconds)loop->ticks * 1000 * FULL_SPEED /
                                                     TICKS_PER_SECOND / loop->speed
                           : NEVER;
}

static void restart_ticks(struct loop *loop, milliseconds now)
{
    loop->tick_origin = now;
    loop->ticks = 0;
    loop->speed = ui_tick_rate(loop->ui).speed;
}

/* Runs the ticks that are due. Those beyond MAX_CATCH_UP_TICKS are dropped. */
static void run_ticks(struct loop *loop, milliseconds now)
{
    struct ui *ui = loop->ui;
    if (loop->speed != ui_tick_rate(ui).speed)
        restart_ticks(loop, now);
    if (now < next_tick(loop))
        return;
    loop->needs_frame = true;
    measure_lag(loop, now);
    if (now - next_tick(loop) > LONGEST_DELAY)
        ui_interrupt(ui, PAUSED_BY_TROUBLE, _("The machine was too busy to keep time."));
    else if (terminal_stalled(&loop->terminal, now))
        ui_interrupt(ui, PAUSED_BY_TROUBLE,
                     _("The connection stalled. If it is slow, OpenSSH 9.5 and later do "
                       "better with: ssh -o ObscureKeystrokeTiming=no"));
    for (int i = 0; i < MAX_CATCH_UP_TICKS && now >= next_tick(loop); i++, loop->ticks++)
        ui_tick(ui, now);
    if (now >= next_tick(loop)) {
        restart_ticks(loop, now);
        loop->ticks = 1;
    }
}

/* Returns true if the lean look leaves this tick of a running game undrawn. */
static bool skips_frame(const struct loop *loop)
{
    return !look_shows_tick(loop->canvas.look, loop->ticks) && loop->speed == FULL_SPEED &&
           ui_tick_rate(loop->ui).in_real_time_play;
}

/* Draws a frame if one is needed. Returns when to try again if it has to wait, or else NEVER. */
static milliseconds draw(struct loop *loop, milliseconds now)
{
    const struct link *link = &loop->terminal.link;
    if (!loop->needs_frame || skips_frame(loop))
        return NEVER;
    if (ui_earliest_frame_time(loop->ui) > now)
        return ui_earliest_frame_time(loop->ui);
    milliseconds ready = terminal_ready_at(&loop->terminal, now);
    if (ready > now)
        return ready;
    loop->app->connection =
        (struct connection){.terminal_type = painter_type(loop->terminal.painter),
                            .round_trip = link->answered ? (int)link->round_trip : -1,
                            .rate = link_rate(link),
                            .win32_input = loop->terminal.decoder.win32.has_real_releases};
    loop->canvas.look = look_choose(&loop->app->settings, &loop->terminal);
    if (painter_must_redraw(loop->terminal.painter, &loop->canvas) &&
        now < terminal_redraw_at(&loop->terminal))
        return terminal_redraw_at(&loop->terminal);
    update_language(loop);
    ui_draw(loop->ui, &loop->canvas);
    loop->out_of_memory |= !terminal_show(&loop->terminal, &loop->canvas,
                                          ui_tick_rate(loop->ui).in_real_time_play, now);
    loop->needs_frame = false;
    return NEVER;
}

static bool is_running(const struct loop *loop)
{
    return !loop->ui->finished && !loop->ending_signal && !loop->terminal.hung_up &&
           !loop->out_of_memory;
}

/*
 * Handles the signals that have come, and resumes after a stop. A stopped process may have been
 * continued only to receive a fatal signal, so all are handled before the terminal is touched.
 */
static void handle_signals(struct loop *loop)
{
    do {
        for (int number; is_running(loop) && (number = signals_take());)
            handle_signal(loop, number);
        if (is_running(loop) && loop->was_stopped && terminal_in_background())
            signals_stop();
        else if (is_running(loop) && loop->was_stopped)
            resume(loop);
    } while (is_running(loop) && loop->was_stopped);
}

/* Runs ticks, draws, sleeps until something happens, and handles that. */
static void run_one_pass(struct loop *loop)
{
    struct poll_set wait = {NEVER};
    milliseconds now = clock_now();
    fit_when_due(loop, now);
    if (loop->needs_fit)
        poll_set_wake_at(&wait, terminal_redraw_at(&loop->terminal));
    run_ticks(loop, now);
    loop->needs_frame |= ui_update(loop->ui, now, &wait);
    if (loop->ui->finished)
        return;
    /* A tick or a task may have changed the pace. */
    if (loop->speed != ui_tick_rate(loop->ui).speed)
        restart_ticks(loop, now);
    /* Keys may have gone up unseen while releases were not reported. */
    if (terminal_want_releases(&loop->terminal, ui_wants_releases(loop->ui)))
        keyboard_clear_down(&loop->ui->keyboard);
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
    handle_signals(loop);
}

/* Lets keys act that came before a hang-up or a signal, but are queued behind a task. */
static void finish_typed_ahead(struct ui *ui)
{
    for (milliseconds now; (now = clock_now()) < ui_typed_ahead_deadline(ui);) {
        struct poll_set wait = {NEVER};
        ui_update(ui, now, &wait);
        poll_set_wake_at(&wait, ui_typed_ahead_deadline(ui));
        if (poll_set_wait(&wait, now))
            ui_wake(ui, &wait);
    }
}

static int run_in_terminal(struct app *app, enum charset charset, int *ending_signal)
{
    struct loop loop = {app, &app->ui};
    struct error error;
    bool wants_ascii = app->settings.choices[PREFERENCE_CHARACTERS] == CHARACTERS_ASCII;
    if (!terminal_open(&loop.terminal, wants_ascii ? CHARSET_ASCII : charset, &error))
        return report("%s", error.message);
    /* The terminal was not asked what it can show. Guess, in case the player turns ASCII off. */
    if (wants_ascii)
        loop.terminal.charset = charset == CHARSET_UNKNOWN ? CHARSET_UTF8 : charset;
    fit_to_terminal(&loop, true);
    while (is_running(&loop))
        run_one_pass(&loop);
    finish_typed_ahead(loop.ui);
    ui_save(loop.ui);
    *ending_signal = loop.terminal.hung_up ? SIGHUP : loop.ending_signal;
    terminal_close(&loop.terminal);
    canvas_free(&loop.canvas);
    if (loop.out_of_memory)
        return report(_("out of memory"));
    return loop.terminal.hung_up || output_flush(&app->exit_text) ? EXIT_SUCCESS : EXIT_ERROR;
}

int loop_run(struct app *app, struct navigation *first, enum charset charset, int *ending_signal)
{
    *ending_signal = 0;
    if (!app_open(app, first))
        return report(_("cannot start: %s"), strerror(errno));
    int status = run_in_terminal(app, charset, ending_signal);
    app_close(app);
    return status;
}
