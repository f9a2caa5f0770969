#include "ui/ui.h"

#include "base/language.h"
#include "canvas/ansi.h"
#include "input/key_names.h"
#include "input/menu_keys.h"
#include "store/screenshots.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

/* These times are in milliseconds. */
enum {
    QUICK_TASK_TIME = 15,     /* how long a frame is delayed in case a new task ends */
    PROGRESS_INTERVAL = 200,  /* how often the progress of tasks is redrawn */
    WRITE_CANCEL_DELAY = 800, /* how long the dialog is up before a write can be cancelled */
};

bool ui_open(struct ui *ui)
{
    ui->stack = (struct screen_stack){.tasks = &ui->tasks, .warning = &ui->warning};
    ui->task_wait = (struct task_wait){NEVER};
    ui->busy_since = NEVER;
    ui->columns = SCREEN_USUAL_COLUMNS;
    ui->rows = SCREEN_USUAL_ROWS;
    return tasks_open(&ui->tasks);
}

void ui_close(struct ui *ui)
{
    stack_pop_to(&ui->stack, NULL);
    stack_show(&ui->stack);
    task_wait_clear_queue(&ui->task_wait);
    tasks_close(&ui->tasks);
}

static struct rectangle minimum_size(const struct screen *screen)
{
    return rectangle_at(0, 0, max_int(screen ? screen->type->min_columns : 0, SCREEN_MIN_COLUMNS),
                        max_int(screen ? screen->type->min_rows : 0, SCREEN_MIN_ROWS));
}

static bool fits(const struct ui *ui, const struct screen *screen)
{
    struct rectangle minimum = minimum_size(screen);
    return ui->columns >= minimum.columns && ui->rows >= minimum.rows;
}

static bool too_small(const struct ui *ui)
{
    return !fits(ui, ui->stack.top);
}

static bool takes_all_keys(const struct ui *ui)
{
    const struct screen *screen = ui->stack.top;
    return !too_small(ui) && screen->type->takes_all_keys && screen->type->takes_all_keys(screen);
}

static bool is_waiting(const struct ui *ui)
{
    return ui->stack.top->continuation != NULL;
}

/* Ends the top screen's wait. Its continuation gets the task's work, or NULL if unfinished. */
static void end_wait(struct ui *ui)
{
    struct screen *screen = ui->stack.top;
    struct task *task = screen->awaited;
    screen_continuation *continuation = screen->continuation;
    screen->awaited = NULL;
    screen->continuation = NULL;
    continuation(screen, task_result(task));
    task_drop(&task);
    ui->needs_update = true;
}

/*
 * Ends the program, unless a screen must ask a question first. No screen is asked while the
 * terminal is too small, since the question could not be shown.
 */
static void quit(struct ui *ui)
{
    struct screen *screen = too_small(ui) ? NULL : ui->stack.top;
    while (screen && !(screen->type->delays_quitting && screen->type->delays_quitting(screen)))
        screen = screen->below;
    ui->finished = !screen;
    if (screen && screen != ui->stack.top) {
        stack_pop_to(&ui->stack, screen);
        stack_show(&ui->stack);
        ui->drawn = NULL;
        ui->needs_update = true;
    }
}

static bool can_back_out(const struct ui *ui)
{
    return ui->stack.top->below && fits(ui, ui->stack.top->below);
}

/*
 * Scrolls the text on the screen if the key is one for that, and returns true if so. Any other
 * press resets the scrolling, because it may bring a new text, which should be shown from its top.
 */
static bool handle_scroll_key(struct ui *ui, const struct stroke *stroke)
{
    if (!ui->drawn || stroke->kind == STROKE_RELEASE)
        return false;
    struct frame_info *info = ui->drawn->frame_info;
    if (scroll_handle_key(&info->scroll, stroke->key))
        return true;
    info->scroll = (struct scroll){0};
    return false;
}

/*
 * Replaces a letter of another script with the Latin letter on the same key, unless the player has
 * bound it. Warns of a letter for which no Latin one is known.
 */
static struct stroke map_to_latin(struct ui *ui, struct stroke stroke)
{
    const struct bindings *bindings = &ui->settings->bindings;
    stroke.key = binding_in_latin(bindings, stroke.key);
    if (stroke_is_press(&stroke) && key_is_of_other_script(stroke.key) &&
        !binding_is_chosen(bindings, stroke.key))
        warning_set(&ui->warning,
                    _("That key types %s. Switch the keyboard to a Latin layout, or bind it in the "
                      "settings."),
                    key_name(stroke.key).text);
    return stroke;
}

/* Handles the keys that work on every screen, and passes any other to the top screen. */
static void deliver_stroke(struct ui *ui, const struct stroke *typed)
{
    struct screen *screen = ui->stack.top;
    bool as_typed = takes_all_keys(ui);
    struct stroke mapped = as_typed ? *typed : map_to_latin(ui, *typed);
    const struct stroke *stroke = &mapped;
    enum command command = stroke_is_press(stroke) && !as_typed
                               ? binding_command(&ui->settings->bindings, stroke->key)
                               : COMMAND_NONE;
    if (command == COMMAND_QUIT)
        quit(ui);
    else if (command == COMMAND_PICTURE && !ui->saves_pictures)
        warning_set(&ui->warning, _("Screens cannot be saved here."));
    else if (command == COMMAND_PICTURE)
        ui->wants_picture = true;
    else if (too_small(ui) && stroke->key == KEY_ESCAPE && can_back_out(ui))
        screen->navigation.to = GO_BACK;
    else if (!too_small(ui) && !handle_scroll_key(ui, stroke))
        screen->type->stroke(screen, stroke);
}

/* Passes input to the top screen, and then sends its effect to anyone who is watching live. */
static void deliver(struct ui *ui, const struct ui_input *input)
{
    struct screen *screen = ui->stack.top;
    /*
     * A screen learns by drawing what scrolls and how far, and no frame comes within a read. A
     * click is left out, since it was aimed at an earlier screen.
     */
    if (ui->canvas && !ui->drawn && input->event.kind == EVENT_KEY)
        ui_draw(ui, ui->canvas);
    if (input->event.kind == EVENT_KEY)
        deliver_stroke(ui, &input->stroke);
    else if (screen->type->event && !too_small(ui))
        screen->type->event(screen, &input->event);
    /* The next key of this read may leave the screen, or end the program. */
    if (ui->canvas && ui->wants_picture)
        ui_draw(ui, ui->canvas);
    if (ui->presence) {
        ui->presence->key_time = ui->idle.active_time;
        presence_write_feed(ui->presence, ui->now);
    }
}

/* Takes the top screen's navigation from it, and has the router carry it out. */
static void navigate(struct ui *ui)
{
    struct navigation navigation = ui->stack.top->navigation;
    ui->stack.top->navigation = (struct navigation){STAY};
    ui->drawn = NULL;
    ui->needs_update = true;
    ui->route(ui->context, &navigation);
    navigation_free(&navigation);
}

/*
 * Ends the top screen's wait if its task has finished, or if the player has asked to cancel or
 * quit. Returns true if the wait has ended.
 */
static bool update_wait(struct ui *ui)
{
    struct task *task = ui->stack.top->awaited;
    task_wait_begin(&ui->task_wait, ui->now);
    if (!task || task_result(task)) {
        end_wait(ui);
        return true;
    }
    enum wait_request request = task_wait_request(&ui->task_wait, &ui->settings->bindings);
    if (request == WAIT_REQUEST_NONE || !task_wait_shows_dialog(&ui->task_wait, ui->now))
        return false;
    /* A key pressed during a save should act after it, so it cancels only a save that is stuck. */
    if (task_type_of(task)->changes_files) {
        if (task_wait_shows_dialog(&ui->task_wait, ui->now - WRITE_CANCEL_DELAY))
            task_cancel(task);
        return false;
    }
    task_wait_clear_queue(&ui->task_wait);
    end_wait(ui);
    if (request == WAIT_REQUEST_QUIT)
        quit(ui);
    return true;
}

/* Calls the top screen's `update` hook. Returns true if the screen must be redrawn. */
static bool update_screen(struct ui *ui, struct poll_set *wait)
{
    struct screen *screen = ui->stack.top;
    ui->needs_update = false;
    return screen->type->update && screen->type->update(screen, ui->now, wait);
}

/*
 * Carries out navigations, ends waits and delivers queued input, until there is no more to do or a
 * wait must go on. Returns true if it did anything.
 */
static bool process_pending(struct ui *ui)
{
    bool any = false;
    for (struct ui_input input; !ui->finished; any = true) {
        if (ui->stack.top->navigation.to != STAY) {
            navigate(ui);
        } else if (is_waiting(ui)) {
            if (!update_wait(ui))
                return any;
        } else if (ui->needs_update) {
            /* The next key may be in the same read. ui_update will collect the wake-ups. */
            update_screen(ui, &(struct poll_set){NEVER});
        } else if (task_wait_dequeue(&ui->task_wait, ui->now, &input)) {
            deliver(ui, &input);
        } else {
            break;
        }
    }
    task_wait_end(&ui->task_wait);
    return any;
}

static void handle_input(struct ui *ui, const struct ui_input *input)
{
    if (is_waiting(ui))
        task_wait_enqueue(&ui->task_wait, input);
    else
        deliver(ui, input);
    process_pending(ui);
}

static void handle_key(struct ui *ui, const struct event *event)
{
    /* If the player chose the held-keys scheme, one release shows that releases are reported. */
    if (event->motion == MOTION_RELEASE && event->form != FORM_WIN32 &&
        ui->settings->choices[PREFERENCE_KEYS] == SCHEME_HELD)
        ui->keyboard.releases = true;
    struct ui_input input = {*event, keyboard_stroke(&ui->keyboard, event)};
    if (input.stroke.kind == STROKE_NONE)
        return;
    /* The paging keys scroll a warning that is too tall for the screen. */
    if (stroke_is_press(&input.stroke) && event->key != KEY_PAGE_DOWN && event->key != KEY_PAGE_UP)
        warning_dismiss(&ui->warning, event->time);
    handle_input(ui, &input);
}

/*
 * Notes whether releases are reported. If that turns out during play, the change of scheme lets go
 * of everything, so the directions that are still down are pressed again.
 */
static void handle_keyboard_reply(struct ui *ui, const struct event *reply)
{
    struct keyboard *keyboard = &ui->keyboard;
    bool had_releases = keyboard->releases;
    keyboard->releases = (reply->flags & KEYBOARD_RELEASE_FLAGS) == KEYBOARD_RELEASE_FLAGS;
    keyboard->releases_paused = false;
    keyboard->released_form = reply->form;
    if (had_releases || !keyboard->releases ||
        ui->settings->choices[PREFERENCE_KEYS] != SCHEME_AUTO)
        return;
    for (int i = 0; i < keyboard->down_count && ui_tick_rate(ui).in_real_time_play; i++) {
        struct ui_input input = {{EVENT_KEY, reply->time}, keyboard->down[i]};
        input.stroke.kind = STROKE_PRESS;
        input.stroke.guessed = false;
        if (key_direction(input.stroke.key))
            handle_input(ui, &input);
    }
}

void ui_measure_lag(struct ui *ui, milliseconds age, milliseconds now)
{
    milliseconds wanted = settings_lag(ui->settings, age);
    lag_measure(&ui->lag, ui->limits_lag ? min_duration(wanted, age) : wanted, now);
    if (ui->presence)
        ui->presence->lag = ui->lag.age;
}

/* Acts as if `key` had been pressed and released. */
static void simulate_key(struct ui *ui, key_code key, milliseconds time)
{
    struct ui_input input = {{EVENT_KEY, time},
                             {.kind = STROKE_PRESS,
                              .key = key,
                              .physical = key,
                              .time = time,
                              .gap = LONGEST_REPEAT_DELAY + 1}};
    handle_input(ui, &input);
    input.stroke.kind = STROKE_RELEASE;
    if (!ui->finished)
        handle_input(ui, &input);
}

/* Scrolls the screen's text or, if that does not take the wheel, moves through its list. */
static void handle_wheel(struct ui *ui, const struct event *event)
{
    struct frame_info *info = ui->drawn ? ui->drawn->frame_info : NULL;
    if (info && !scroll_handle_key(&info->scroll, event->key) && info->has_list &&
        !takes_all_keys(ui))
        simulate_key(ui, event->key, event->time);
}

/*
 * Presses the key whose label was clicked, so that all that the key bar and the cards offer can be
 * done on a touch screen. Returns false if the click was not on a label.
 */
static bool click_on_key_label(struct ui *ui, const struct event *click)
{
    const struct cell *cell = ui->drawn ? canvas_cell(ui->drawn, click->column, click->row) : NULL;
    if (!cell || !cell->key)
        return false;
    simulate_key(ui, cell->key, click->time);
    return true;
}

static void handle_pointer(struct ui *ui, const struct event *event)
{
    /* A click on a label is treated as its key, which may scroll the warning and not dismiss it. */
    if (event->kind == EVENT_CLICK && click_on_key_label(ui, event))
        return;
    if (event->kind == EVENT_CLICK)
        warning_dismiss(&ui->warning, event->time);
    handle_input(ui, &(struct ui_input){*event});
}

void ui_event(struct ui *ui, const struct event *event)
{
    if (ui->finished)
        return;
    ui->now = event->time;
    if (event->kind == EVENT_KEY || event->kind == EVENT_PASTE || event->kind == EVENT_WHEEL ||
        event_is_mouse_button(event))
        ui->idle.active_time = event->time;
    if (event->kind == EVENT_KEY) {
        handle_key(ui, event);
    } else if (event_is_mouse_button(event)) {
        handle_pointer(ui, event);
    } else if (event->kind == EVENT_WHEEL) {
        handle_wheel(ui, event);
    } else if (event->kind == EVENT_PASTE) {
        warning_dismiss(&ui->warning, event->time);
        handle_input(ui, &(struct ui_input){*event});
    } else if (event->kind == EVENT_SHIFT) {
        handle_input(ui, &(struct ui_input){*event});
    } else if (event->kind == EVENT_KEYBOARD_REPLY) {
        handle_keyboard_reply(ui, event);
    } else if (event->kind == EVENT_KEYBOARD_SUSPENDED) {
        ui->keyboard.releases_paused = true;
        keyboard_clear_down(&ui->keyboard);
    } else if (event->kind == EVENT_FOCUS_LOST) {
        keyboard_clear_down(&ui->keyboard);
        ui_interrupt(ui, PAUSED_BY_PLAYER, _("The terminal lost the focus."));
    }
}

void ui_interrupt(struct ui *ui, enum pause_cause cause, const char *reason)
{
    struct screen *screen = ui->stack.top;
    if (screen && screen->type->interrupt)
        screen->type->interrupt(screen, cause, reason);
}

void ui_resize(struct ui *ui, int columns, int rows)
{
    ui->columns = columns;
    ui->rows = rows;
    if (too_small(ui))
        ui_interrupt(ui, PAUSED_BY_PLAYER, _("The terminal was too small."));
}

void ui_save(struct ui *ui)
{
    for (struct screen *screen = ui->stack.top; screen; screen = screen->below) {
        if (screen->type->save)
            screen->type->save(screen);
    }
}

/* Shows the store's messages as a warning, and lets its next message end the sleep. */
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

/* Adds the tasks' pipe and deadlines to `wait`. Returns true if their progress is due a redraw. */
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
    if (!task_wait_shows_dialog(&ui->task_wait, ui->now))
        poll_set_wake_at(wait, ui->task_wait.dialog_time);
    return due;
}

bool ui_update(struct ui *ui, milliseconds now, struct poll_set *wait)
{
    ui->now = now;
    bool changed = tasks_collect(&ui->tasks);
    changed |= process_pending(ui);
    if (ui->presence) {
        changed |= presence_update(ui->presence, now, wait);
        presence_publish(ui->presence, ui->settings->choices[PREFERENCE_WATCHERS] == WATCHERS_OFF);
    }
    if (!ui->finished && !is_waiting(ui)) {
        changed |= update_screen(ui, wait);
        /* If another screen is now on top, it needs its own update before any sleep. */
        if (process_pending(ui)) {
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

milliseconds ui_typed_ahead_deadline(const struct ui *ui)
{
    return ui->finished ? 0 : task_wait_typed_ahead_deadline(&ui->task_wait);
}

bool ui_wants_releases(const struct ui *ui)
{
    const struct screen *screen = ui->stack.top;
    return ui->settings->choices[PREFERENCE_KEYS] != SCHEME_GLIDE && screen->type->wants_releases &&
           screen->type->wants_releases(screen);
}

struct tick_rate ui_tick_rate(const struct ui *ui)
{
    const struct screen *screen = ui->stack.top;
    if (ui->finished || too_small(ui) || is_waiting(ui) || !screen->type->tick_rate)
        return (struct tick_rate){0};
    return screen->type->tick_rate(screen);
}

void ui_tick(struct ui *ui, milliseconds now)
{
    if (ui_tick_rate(ui).speed == 0)
        return;
    lag_count_tick(&ui->lag, now);
    ui->stack.top->type->tick(ui->stack.top);
    process_pending(ui);
}

milliseconds ui_earliest_frame_time(const struct ui *ui)
{
    if (is_waiting(ui))
        return ui->task_wait.dialog_time;
    /* Waiting for a quick task avoids flicker. Before the first frame, nothing can flicker. */
    return ui->busy_since == NEVER || !ui->canvas ? 0 : ui->busy_since + QUICK_TASK_TIME;
}

static void draw_too_small(const struct ui *ui, struct canvas *canvas)
{
    char text[SCREEN_MESSAGE_SIZE];
    text_format(text, sizeof text, _("Too small: need %dx%d, have %dx%d. Paused until it grows."),
                minimum_size(ui->stack.top).columns, minimum_size(ui->stack.top).rows, ui->columns,
                ui->rows);
    if (can_back_out(ui))
        text_append(text, sizeof text, _(" Esc goes back."));
    int rows = paragraph_rows(canvas, text, canvas->columns);
    struct pen pen = {canvas, 0, max_int((canvas->rows - rows) / 2, 0)};
    pen_paragraph(&pen, &colour_strong, text);
}

static void save_picture(struct ui *ui, const struct canvas *canvas)
{
    struct buffer text = {0};
    ui->wants_picture = false;
    canvas_write_ansi(canvas, &text);
    screenshot_save(ui->store, &text);
}

void ui_draw(struct ui *ui, struct canvas *canvas)
{
    struct screen *screen = ui->stack.top;
    if (!ui->drawn)
        canvas->frame_info->scroll.first = 0;
    ui->drawn = ui->canvas = canvas;
    canvas_begin_frame(canvas);
    if (too_small(ui) || is_waiting(ui) || !screen->type->opaque)
        canvas_clear(canvas, &colour_page);
    if (too_small(ui)) {
        draw_too_small(ui, canvas);
        return;
    }
    screen->type->draw(screen, canvas);
    if (screen->awaited)
        task_wait_draw(screen->awaited, &ui->settings->bindings, canvas);
    if (ui->wants_picture)
        save_picture(ui, canvas);
    warning_draw(&ui->warning, canvas);
}
