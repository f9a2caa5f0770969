#include "ui/ui.h"

#include "base/language.h"
#include "canvas/ansi.h"
#include "input/key_names.h"
#include "store/pictures.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

/* In milliseconds. */
enum { FRAME_PATIENCE = 15, PROGRESS_INTERVAL = 200, WRITE_PATIENCE = 800 };

bool ui_open(struct ui *ui)
{
    ui->stack = (struct stack){NULL, &ui->tasks, &ui->warning};
    ui->waiting = (struct waiting){NEVER};
    ui->busy_since = NEVER;
    ui->columns = SCREEN_USUAL_COLUMNS;
    ui->rows = SCREEN_USUAL_ROWS;
    return tasks_open(&ui->tasks);
}

void ui_close(struct ui *ui)
{
    stack_pop_to(&ui->stack, NULL);
    stack_show(&ui->stack);
    waiting_forget(&ui->waiting);
    tasks_close(&ui->tasks);
}

static struct rectangle least_size(const struct screen *screen)
{
    return rectangle_at(0, 0, max_int(screen ? screen->type->least_columns : 0, SCREEN_MIN_COLUMNS),
                        max_int(screen ? screen->type->least_rows : 0, SCREEN_MIN_ROWS));
}

static bool too_small(const struct ui *ui)
{
    struct rectangle least = least_size(ui->stack.top);
    return ui->columns < least.columns || ui->rows < least.rows;
}

static bool is_waiting(const struct ui *ui)
{
    return ui->stack.top->then != NULL;
}

/* Ends the top screen's wait, with the task's work if it has finished. */
static void end_wait(struct ui *ui)
{
    struct screen *screen = ui->stack.top;
    struct task *task = screen->awaited;
    screen_continuation *then = screen->then;
    screen->awaited = NULL;
    screen->then = NULL;
    then(screen, task_result(task));
    task_drop(&task);
}

/* A screen that is too small could not show the question. */
static void quit(struct ui *ui)
{
    struct screen *screen = too_small(ui) ? NULL : ui->stack.top;
    while (screen && !(screen->type->delays_quitting && screen->type->delays_quitting(screen)))
        screen = screen->below;
    ui->finished = !screen;
    if (screen && screen != ui->stack.top) {
        stack_pop_to(&ui->stack, screen);
        stack_show(&ui->stack);
    }
}

/* From a screen that needs more room than the one below it has. */
static bool can_back_out(const struct ui *ui)
{
    const struct screen *below = ui->stack.top->below;
    return below && ui->columns >= least_size(below).columns && ui->rows >= least_size(below).rows;
}

/* Returns whether the stroke is used up. Any other press may bring a new text, to start at its top.
 */
static bool scrolls(struct ui *ui, const struct stroke *stroke)
{
    if (!ui->drawn || stroke->kind == STROKE_RELEASE)
        return false;
    struct frame_info *notes = ui->drawn->frame_info;
    if (scroll_handle_key(&notes->scroll, stroke->key))
        return true;
    notes->scroll = (struct scroll){0};
    return false;
}

/* A letter of another script stands for the Latin one in its place, unless it has been bound. */
static struct stroke in_latin(struct ui *ui, struct stroke stroke)
{
    if (binding_is_chosen(&ui->settings->bindings, stroke.key))
        return stroke;
    stroke.key = key_in_latin(stroke.key);
    if (stroke_is_press(&stroke) && key_is_of_other_script(stroke.key))
        warning_set(&ui->warning,
                    _("That key types %s. Switch the keyboard to a Latin layout, or bind it in the "
                      "settings."),
                    key_name(stroke.key).text);
    return stroke;
}

static void deliver_stroke(struct ui *ui, const struct stroke *typed)
{
    struct screen *screen = ui->stack.top;
    bool capturing = !too_small(ui) && screen->type->captures && screen->type->captures(screen);
    struct stroke meant = capturing ? *typed : in_latin(ui, *typed);
    const struct stroke *stroke = &meant;
    enum command command = stroke_is_press(stroke) && !capturing
                               ? binding_command(&ui->settings->bindings, stroke->key)
                               : COMMAND_NONE;
    if (command == COMMAND_QUIT)
        quit(ui);
    else if (command == COMMAND_PICTURE && !ui->saves_pictures)
        warning_set(&ui->warning, _("Screens cannot be saved here."));
    else if (command == COMMAND_PICTURE)
        ui->wants_picture = true;
    else if (too_small(ui) && stroke->key == KEY_ESCAPE && can_back_out(ui))
        screen->answer.to = GO_BACK;
    else if (!too_small(ui) && !scrolls(ui, stroke))
        screen->type->stroke(screen, stroke);
}

static void deliver(struct ui *ui, const struct input *input)
{
    struct screen *screen = ui->stack.top;
    if (input->event.kind == EVENT_KEY)
        deliver_stroke(ui, &input->stroke);
    else if (screen->type->event && !too_small(ui))
        screen->type->event(screen, &input->event);
    if (ui->presence)
        presence_write_feed(ui->presence, ui->now);
}

static void follow_answer(struct ui *ui)
{
    struct answer answer = ui->stack.top->answer;
    ui->stack.top->answer = (struct answer){STAY};
    ui->drawn = NULL;
    ui->route(ui->context, &answer);
    answer_free(&answer);
}

/* Returns whether the wait has ended. */
static bool attend_wait(struct ui *ui)
{
    struct task *task = ui->stack.top->awaited;
    waiting_begin(&ui->waiting, ui->now);
    if (!task || task_result(task)) {
        end_wait(ui);
        return true;
    }
    enum waiting_wish wish = waiting_wish(&ui->waiting, &ui->settings->bindings);
    if (wish == WISH_NONE || !waiting_shows_sign(&ui->waiting, ui->now))
        return false;
    /* A key that follows a save is meant to act after it, unless the save is stuck. */
    if (task_type_of(task)->writes) {
        if (waiting_shows_sign(&ui->waiting, ui->now - WRITE_PATIENCE))
            task_cancel(task);
        return false;
    }
    waiting_forget(&ui->waiting);
    end_wait(ui);
    if (wish == WISH_QUIT)
        quit(ui);
    return true;
}

/* Follows answers, ends waits and delivers the input that they held up. Returns whether it did any.
 */
static bool settle(struct ui *ui)
{
    bool any = false;
    for (struct input input; !ui->finished; any = true) {
        if (ui->stack.top->answer.to != STAY) {
            follow_answer(ui);
        } else if (is_waiting(ui)) {
            if (!attend_wait(ui))
                return any;
        } else if (waiting_take(&ui->waiting, ui->now, &input)) {
            deliver(ui, &input);
        } else {
            break;
        }
    }
    waiting_end(&ui->waiting);
    return any;
}

static void take_input(struct ui *ui, const struct input *input)
{
    if (is_waiting(ui))
        waiting_keep(&ui->waiting, input);
    else
        deliver(ui, input);
    settle(ui);
}

static void take_key(struct ui *ui, const struct event *event)
{
    /* With held keys forced, a release is proof enough that the terminal reports them. */
    if (event->motion == MOTION_RELEASE && ui->settings->choices[PREFERENCE_KEYS] == SCHEME_HELD)
        ui->keyboard.releases = true;
    struct input input = {*event, keyboard_stroke(&ui->keyboard, event)};
    if (input.stroke.kind == STROKE_NONE)
        return;
    if (stroke_is_press(&input.stroke) && input.stroke.key != KEY_PAGE_DOWN)
        warning_dismiss(&ui->warning, event->time);
    take_input(ui, &input);
}

void ui_measure_lag(struct ui *ui, milliseconds age, milliseconds now)
{
    lag_measure(&ui->lag, settings_lag(ui->settings, age), now);
}

static void strike(struct ui *ui, key_code key, milliseconds time)
{
    struct input input = {{EVENT_KEY, time},
                          {.kind = STROKE_PRESS,
                           .key = key,
                           .physical = key,
                           .time = time,
                           .gap = LONGEST_REPEAT_DELAY + 1}};
    take_input(ui, &input);
    input.stroke.kind = STROKE_RELEASE;
    if (!ui->finished)
        take_input(ui, &input);
}

static void take_wheel(struct ui *ui, const struct event *event)
{
    const struct screen *screen = ui->stack.top;
    struct frame_info *notes = ui->drawn ? ui->drawn->frame_info : NULL;
    if (notes && !scroll_handle_key(&notes->scroll, event->key) && notes->has_list &&
        !(screen->type->captures && screen->type->captures(screen)))
        strike(ui, event->key, event->time);
}

/* So that a finger can do all that the key bar and the cards offer. */
static bool click_on_key_label(struct ui *ui, const struct event *click)
{
    const struct cell *cell = ui->drawn ? canvas_cell(ui->drawn, click->column, click->row) : NULL;
    if (!cell || !cell->key)
        return false;
    strike(ui, cell->key, click->time);
    return true;
}

static void take_pointer(struct ui *ui, const struct event *event)
{
    /* A label's key deals with the warning itself, since it may be the one that scrolls it. */
    if (event->kind == EVENT_CLICK && click_on_key_label(ui, event))
        return;
    if (event->kind == EVENT_CLICK)
        warning_dismiss(&ui->warning, event->time);
    take_input(ui, &(struct input){*event});
}

void ui_event(struct ui *ui, const struct event *event)
{
    if (ui->finished)
        return;
    ui->now = event->time;
    if (event->kind == EVENT_KEY || event->kind == EVENT_WHEEL || event_is_of_pointer(event))
        ui->idle.active_time = event->time;
    if (event->kind == EVENT_KEY) {
        take_key(ui, event);
    } else if (event_is_of_pointer(event)) {
        take_pointer(ui, event);
    } else if (event->kind == EVENT_WHEEL) {
        take_wheel(ui, event);
    } else if (event->kind == EVENT_PASTE) {
        take_input(ui, &(struct input){*event});
    } else if (event->kind == EVENT_KEYBOARD_REPLY) {
        ui->keyboard.releases = (event->flags & KEYBOARD_RELEASE_FLAGS) == KEYBOARD_RELEASE_FLAGS;
        ui->keyboard.releases_paused = false;
    } else if (event->kind == EVENT_KEYBOARD_SUSPENDED) {
        ui->keyboard.releases_paused = true;
        keyboard_clear_down(&ui->keyboard);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        keyboard_clear_down(&ui->keyboard);
        ui_interrupt(ui, _("The terminal lost the focus."));
    }
}

void ui_interrupt(struct ui *ui, const char *reason)
{
    struct screen *screen = ui->stack.top;
    if (screen && screen->type->interrupt)
        screen->type->interrupt(screen, reason);
}

void ui_resize(struct ui *ui, int columns, int rows)
{
    ui->columns = columns;
    ui->rows = rows;
    if (too_small(ui))
        ui_interrupt(ui, _("The terminal was too small."));
}

void ui_save(struct ui *ui)
{
    for (struct screen *screen = ui->stack.top; screen; screen = screen->below) {
        if (screen->type->save)
            screen->type->save(screen);
    }
}

static void update_store(struct ui *ui, struct poll_set *wait)
{
    struct buffer messages = {0};
    if (!ui->store)
        return;
    store_take_messages(ui->store, &messages);
    if (messages.length > 0)
        warning_set(&ui->warning, "%s", messages.bytes);
    buffer_free(&messages);
    poll_set_add(wait, ui->store->wake_pipe.readable, POLLIN);
}

/* Returns whether it is time to show how far the tasks have come. */
static bool update_progress(struct ui *ui, struct poll_set *wait)
{
    poll_set_add(wait, ui->tasks.wake_pipe.readable, POLLIN);
    if (!tasks_are_busy(&ui->tasks)) {
        ui->busy_since = NEVER;
        return false;
    }
    ui->busy_since = earlier(ui->busy_since, ui->now);
    bool due = ui->now >= ui->progress_time;
    if (due)
        ui->progress_time = ui->now + PROGRESS_INTERVAL;
    poll_set_wake_at(wait, ui->progress_time);
    if (!waiting_shows_sign(&ui->waiting, ui->now))
        poll_set_wake_at(wait, ui->waiting.sign_time);
    return due;
}

bool ui_update(struct ui *ui, milliseconds now, struct poll_set *wait)
{
    ui->now = now;
    bool changed = tasks_collect(&ui->tasks);
    changed |= settle(ui);
    if (ui->presence) {
        changed |= presence_update(ui->presence, now, wait);
        presence_publish(ui->presence, ui->settings->choices[PREFERENCE_WATCHERS] == WATCHERS_OFF);
    }
    struct screen *screen = ui->stack.top;
    if (!ui->finished && !is_waiting(ui) && screen->type->update) {
        changed |= screen->type->update(screen, now, wait);
        /* If that led to another screen, it has yet to be tended. */
        if (settle(ui)) {
            changed = true;
            poll_set_wake_at(wait, now);
        }
    }
    update_store(ui, wait);
    idle_update(&ui->idle, now, &ui->warning, wait);
    ui->finished |= ui->idle.expired;
    changed |= update_progress(ui, wait);
    return warning_update(&ui->warning, now) || changed;
}

void ui_wake(struct ui *ui, const struct poll_set *wait)
{
    if (poll_set_events(wait, ui->tasks.wake_pipe.readable))
        wake_pipe_drain(&ui->tasks.wake_pipe);
    if (ui->store && poll_set_events(wait, ui->store->wake_pipe.readable))
        wake_pipe_drain(&ui->store->wake_pipe);
}

bool ui_wants_releases(const struct ui *ui)
{
    const struct screen *screen = ui->stack.top;
    return screen->type->wants_releases && screen->type->wants_releases(screen);
}

struct pace ui_pace(const struct ui *ui)
{
    const struct screen *screen = ui->stack.top;
    if (ui->finished || too_small(ui) || is_waiting(ui) || !screen->type->pace)
        return (struct pace){0};
    return screen->type->pace(screen);
}

void ui_tick(struct ui *ui, milliseconds now)
{
    if (ui_pace(ui).speed == 0)
        return;
    lag_count_tick(&ui->lag, now);
    ui->stack.top->type->tick(ui->stack.top);
    settle(ui);
}

milliseconds ui_frame_time(const struct ui *ui)
{
    if (is_waiting(ui))
        return ui->waiting.sign_time;
    /* A quick task is waited for, lest the screen flicker; but an empty one cannot. */
    return ui->busy_since == NEVER || !ui->has_drawn ? 0 : ui->busy_since + FRAME_PATIENCE;
}

static void draw_too_small(const struct ui *ui, struct canvas *canvas)
{
    char text[NEWS_SIZE];
    text_format(text, sizeof text, _("Too small: need %dx%d, have %dx%d. Paused until it grows."),
                least_size(ui->stack.top).columns, least_size(ui->stack.top).rows, ui->columns,
                ui->rows);
    if (can_back_out(ui))
        text_append(text, sizeof text, _(" Esc goes back."));
    int rows = paragraph_rows(canvas, text, canvas->columns);
    struct pen pen = {canvas, 0, max_int((canvas->rows - rows) / 2, 0)};
    pen_paragraph(&pen, &colour_strong, text);
}

static void take_picture(struct ui *ui, const struct canvas *canvas)
{
    struct buffer text = {0};
    ui->wants_picture = false;
    canvas_write_ansi(canvas, &text);
    picture_save(ui->store, &text);
}

void ui_draw(struct ui *ui, struct canvas *canvas)
{
    struct screen *screen = ui->stack.top;
    if (!ui->drawn)
        canvas->frame_info->scroll.first = 0;
    ui->drawn = canvas;
    ui->has_drawn = true;
    canvas_begin_frame(canvas);
    if (too_small(ui) || is_waiting(ui) || !screen->type->opaque)
        canvas_clear(canvas, &colour_page);
    if (too_small(ui)) {
        draw_too_small(ui, canvas);
        return;
    }
    screen->type->draw(screen, canvas);
    if (screen->awaited)
        waiting_draw(screen->awaited, &ui->settings->bindings, canvas);
    if (ui->wants_picture)
        take_picture(ui, canvas);
    warning_draw(&ui->warning, canvas);
}
