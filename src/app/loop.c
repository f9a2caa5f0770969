#include "app/loop.h"

#include <poll.h>
#include <signal.h>
#include <stdlib.h>

#include "app/report.h"
#include "term/modes.h"
#include "term/signals.h"
#include "term/terminal.h"

/* After a delay, at most this many ticks are made up. After a long one, the game pauses. */
enum { MAX_CATCH_UP_TICKS = 4, LONGEST_DELAY = 1000 };

/* In milliseconds: a pause that passes for none. */
enum { ERRAND_PATIENCE = 100 };

/* A visitor names the size of their terminal, and each cell costs the host memory and time. */
enum { HOSTED_MAX_COLUMNS = 400, HOSTED_MAX_ROWS = 120 };

struct loop {
    struct ui *ui;
    struct terminal terminal;
    struct canvas canvas;
    bool unicode;
    bool no_colour; /* the environment asks for none */
    bool changed;   /* since the last frame */
    bool ticking;
    bool away; /* stopped since the last frame, so the terminal must be taken over again */
    milliseconds origin; /* ticks are counted from here, so that rounding never adds up */
    long ticks;
    int speed; /* in percent */
    int ending_signal;
    bool out_of_memory;
};

static struct look current_look(const struct loop *loop)
{
    const unsigned *choices = loop->ui->settings.choices;
    enum depth depth = painter_depth(loop->terminal.painter);
    if (choices[PREFERENCE_COLOURS] == COLOURS_NONE ||
        (choices[PREFERENCE_COLOURS] == COLOURS_AUTO && loop->no_colour))
        depth = DEPTH_NONE;
    else if (choices[PREFERENCE_COLOURS] == COLOURS_8 && depth > DEPTH_8)
        depth = DEPTH_8;
    bool ascii = !loop->unicode || loop->terminal.wide_blocks ||
                 choices[PREFERENCE_CHARACTERS] == CHARACTERS_ASCII;
    return (struct look){depth, ascii, loop->terminal.link.slow,
                         choices[PREFERENCE_PALETTE] == PALETTE_COLOUR_BLIND};
}

static void fit_to_terminal(struct loop *loop, bool starting)
{
    int columns = 0;
    int rows = 0;
    terminal_size(&columns, &rows);
    /* A terminal that has never had a size, as on a serial line, is taken to have the usual one. */
    if (starting && columns == 0 && rows == 0) {
        columns = UI_MIN_COLUMNS;
        rows = UI_MIN_ROWS;
    }
    if (loop->ui->host) {
        columns = min_int(columns, HOSTED_MAX_COLUMNS);
        rows = min_int(rows, HOSTED_MAX_ROWS);
    }
    ui_resize(loop->ui, columns, rows);
    loop->out_of_memory |= !canvas_resize(&loop->canvas, columns ? columns : UI_MIN_COLUMNS, rows);
    painter_forget(loop->terminal.painter);
    loop->changed = true;
}

static void suspend(struct loop *loop)
{
    ui_save(loop->ui);
    terminal_release(&loop->terminal);
    store_wait(loop->ui->store);
    signals_stop();
    loop->away = true;
}

static void refuse_to_suspend(struct loop *loop)
{
    ui_interrupt(loop->ui, NULL);
    ui_warn(loop->ui, "A visit cannot be suspended. Quit instead, or just leave it paused.");
    loop->changed = true;
}

static void come_back(struct loop *loop)
{
    loop->away = false;
    terminal_reclaim(&loop->terminal);
    keyboard_forget(&loop->ui->keyboard);
    ui_interrupt(loop->ui, "The game was suspended.");
    fit_to_terminal(loop, true);
}

static void obey_signal(struct loop *loop, int number)
{
    if (number == SIGWINCH) {
        fit_to_terminal(loop, false);
    } else if (number == SIGCONT) {
        loop->away = true;
    } else if (number == SIGTSTP) {
        if (loop->ui->host)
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

/* Most errands end at once. Waiting for those shows no sign, and loses no key typed ahead. */
static void await_new_errand(struct ui *ui, bool had_errand)
{
    if (had_errand || !ui->runner)
        return;
    for (milliseconds end = clock_now() + ERRAND_PATIENCE; ui->runner && clock_now() < end;) {
        if (!errand_collect(ui))
            (void)poll(NULL, 0, 1); /* a nap that is cut short does no harm */
    }
}

static void handle_event(void *context, const struct event *event)
{
    struct loop *loop = context;
    if (event->kind == EVENT_STATUS_REPLY || event->kind == EVENT_IDENTITY_REPLY)
        return;
    int number = signal_for(event);
    if (number && raise(number) == 0)
        return;
    bool had_errand = loop->ui->runner;
    ui_event(loop->ui, event);
    await_new_errand(loop->ui, had_errand);
    loop->changed |= !ui_in_action(loop->ui);
}

static milliseconds next_tick(const struct loop *loop)
{
    return loop->ticking ? loop->origin + (milliseconds)loop->ticks * 1000 * FULL_SPEED /
                                              TICKS_PER_SECOND / loop->speed
                         : NEVER;
}

static void restart_ticks(struct loop *loop, milliseconds now)
{
    loop->origin = now;
    loop->ticks = 0;
    loop->speed = ui_speed(loop->ui);
}

static void run_ticks(struct loop *loop, milliseconds now)
{
    struct ui *ui = loop->ui;
    if (!loop->ticking || loop->speed != ui_speed(ui))
        restart_ticks(loop, now);
    loop->ticking = ui_wants_ticks(ui);
    if (now < next_tick(loop))
        return;
    loop->changed = true;
    if (now - next_tick(loop) > LONGEST_DELAY)
        ui_interrupt(ui, "The machine was too busy to keep time.");
    else if (terminal_stalled(&loop->terminal, now))
        ui_interrupt(ui, "The connection stalled.");
    for (int i = 0; i < MAX_CATCH_UP_TICKS && now >= next_tick(loop); i++, loop->ticks++)
        ui_tick(ui);
    await_new_errand(ui, false); /* no tick runs during one */
    if (now >= next_tick(loop)) {
        restart_ticks(loop, now);
        loop->ticks = 1;
    }
    loop->ticking = ui_wants_ticks(ui);
}

/* Returns when to try again if the frame has to wait. */
static milliseconds draw(struct loop *loop, milliseconds now)
{
    const struct link *link = &loop->terminal.link;
    if (!loop->changed)
        return NEVER;
    milliseconds ready = terminal_ready_at(&loop->terminal, now);
    if (ready > now)
        return ready;
    loop->ui->connection =
        (struct connection){painter_type(loop->terminal.painter),
                            link->answered ? (int)link->round_trip : -1, link_rate(link)};
    loop->canvas.look = current_look(loop);
    ui_draw(loop->ui, &loop->canvas);
    loop->out_of_memory |= !terminal_show(&loop->terminal, &loop->canvas, now);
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
    milliseconds now = clock_now();
    run_ticks(loop, now);
    milliseconds wake = earlier(draw(loop, now), next_tick(loop));
    if (loop->ticking)
        terminal_probe(&loop->terminal, now);
    /* Saving comes after drawing, so that it adds nothing to the time from a key to its effect. */
    if (ui_tend(loop->ui, now, &wake)) {
        loop->changed = true;
        wake = now;
    }
    if (loop->ui->finished)
        return;
    terminal_wait(&loop->terminal, wake, handle_event, loop);
    obey_signals(loop);
}

int loop_run(struct ui *ui, bool unicode, int *ending_signal)
{
    const char *no_colour = getenv("NO_COLOR");
    struct loop loop = {.ui = ui, .unicode = unicode, .no_colour = no_colour && no_colour[0]};
    struct error error;
    if (!terminal_open(&loop.terminal,
                       unicode && ui->settings.choices[PREFERENCE_CHARACTERS] != CHARACTERS_ASCII,
                       &error))
        return report("%s", error.message);
    fit_to_terminal(&loop, true);
    while (goes_on(&loop))
        turn(&loop);
    ui_save(ui);
    *ending_signal = loop.terminal.hung_up ? SIGHUP : loop.ending_signal;
    terminal_close(&loop.terminal);
    canvas_free(&loop.canvas);
    return loop.out_of_memory ? report("out of memory") : EXIT_SUCCESS;
}
