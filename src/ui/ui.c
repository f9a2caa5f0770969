#include "ui/ui.h"

#include <string.h>

#include "canvas/ansi.h"
#include "input/key_names.h"
#include "store/calendar.h"
#include "store/pictures.h"
#include "ui/match_hint.h"
#include "ui/match_store.h"

/* The kitty keyboard protocol's "report event types" and "report all keys as escape codes". */
enum { RELEASE_FLAGS = 2 | 8 };

/* In milliseconds. */
enum { READING_TIME = 1500, STORE_PATIENCE = 50, THREAD_PATIENCE = 15 };

void ui_start(struct ui *ui, const struct catalogue *catalogue, struct store *store)
{
    *ui = (struct ui){
        .catalogue = catalogue,
        .store = store,
        .today = calendar_today,
        .connection = {"", -1, 0},
        .columns = UI_MIN_COLUMNS,
        .rows = UI_MIN_ROWS,
    };
}

void ui_close_screens(struct ui *ui)
{
    errand_abandon(ui);
    match_close(ui);
    watch_free(&ui->watch);
    editor_close(ui);
    leaderboard_close(&ui->leaderboard);
    text_field_free(&ui->visit.name);
    level_list_free(&ui->level_list);
    menu_free(&ui->menu);
}

void ui_leave(struct ui *ui, const struct game *game)
{
    if (ui->editor.open)
        editor_come_back(ui);
    else if (ui->leaderboard.level)
        leaderboard_come_back(ui);
    else
        menu_open(ui, game);
}

bool ui_has_way_back(const struct ui *ui)
{
    return ui->editor.open || ui->leaderboard.level;
}

void ui_hint_leaving(const struct ui *ui, struct key_list *keys_shown)
{
    if (ui->editor.open) {
        key_list_add(keys_shown, key_name(EDITOR_TRIAL_KEY).text, "edit");
        return;
    }
    key_list_add_command(keys_shown, COMMAND_MENU, ui_has_way_back(ui) ? "back" : NULL);
    key_list_add_command(keys_shown, COMMAND_QUIT, NULL);
}

void ui_save(struct ui *ui)
{
    match_save(ui);
    editor_keep_unsaved(ui);
}

bool ui_tend(struct ui *ui, milliseconds now, milliseconds *wake)
{
    struct buffer messages = {0};
    bool answered = errand_collect(ui) || match_collect_hint(ui, now) || editor_collect_answer(ui);
    if (ui->runner || adviser_is_thinking(ui->match.adviser) ||
        adviser_is_thinking(ui->editor.adviser))
        *wake = earlier(*wake, now + THREAD_PATIENCE);
    match_save_when_due(ui, now);
    editor_keep_unsaved(ui);
    if (store_is_busy(ui->store))
        *wake = earlier(*wake, now + STORE_PATIENCE);
    store_take_messages(ui->store, &messages);
    bool any = messages.length > 0;
    if (any) {
        ui_warn(ui, "%s", messages.bytes);
        ui->warning_time = now;
    }
    buffer_free(&messages);
    return visit_tend(ui, now, wake) || any || answered;
}

enum command ui_command(const struct ui *ui, key_code key)
{
    return binding_command(&ui->settings.bindings, key);
}

bool ui_is_typed(const struct ui *ui, const struct stroke *stroke)
{
    return stroke_is_press(stroke) || (stroke->kind == STROKE_REPEAT && !ui->keyboard.releases);
}

int ui_speed(const struct ui *ui)
{
    return FULL_SPEED - (ui_in_action(ui) ? settings_slowed(&ui->settings) : 0);
}

static bool too_small(const struct ui *ui)
{
    return ui->columns < UI_MIN_COLUMNS || ui->rows < UI_MIN_ROWS;
}

enum scheme ui_scheme(const struct ui *ui)
{
    return scheme_in_force(ui->settings.choices[PREFERENCE_KEYS], ui->keyboard.releases);
}

void ui_next_scheme(struct ui *ui)
{
    ui->settings.choices[PREFERENCE_KEYS] = scheme_after(ui_scheme(ui));
}

void ui_reset_controls(const struct ui *ui, struct controls *controls)
{
    *controls = (struct controls){.scheme = ui_scheme(ui), .releases = ui->keyboard.releases};
}

static void learn_of_releases(struct ui *ui, bool releases)
{
    if (ui->keyboard.releases == releases)
        return;
    ui->keyboard.releases = releases;
    ui_reset_controls(ui, &ui->match.controls);
    ui_reset_controls(ui, &ui->key_test.controls);
}

/* The key that began a trial also ends it, unless the player has given it to the game. */
static bool ends_trial(const struct ui *ui, const struct stroke *stroke)
{
    return ui->editor.open && ui->screen != &editor_screen && stroke->key == EDITOR_TRIAL_KEY &&
           stroke_is_press(stroke) &&
           !binding_action(&ui->settings.bindings, ui->editor.draft.game, stroke->key);
}

static void handle_key(struct ui *ui, const struct event *event)
{
    if (event->motion == MOTION_RELEASE && ui->settings.choices[PREFERENCE_KEYS] == SCHEME_HELD)
        learn_of_releases(ui, true);
    struct stroke stroke = keyboard_stroke(&ui->keyboard, event);
    if (stroke.kind == STROKE_NONE)
        return;
    if (stroke_is_press(&stroke) && stroke.time - ui->warning_time >= READING_TIME)
        ui->warning[0] = '\0';
    bool capturing = !too_small(ui) && ui->screen->captures && ui->screen->captures(ui);
    enum command command =
        stroke_is_press(&stroke) && !capturing ? ui_command(ui, stroke.key) : COMMAND_NONE;
    if (ends_trial(ui, &stroke))
        editor_come_back(ui);
    else if (command == COMMAND_QUIT && ui->editor.open && !too_small(ui))
        editor_leave(ui, true);
    else if (command == COMMAND_QUIT)
        ui->finished = true;
    else if (command == COMMAND_PICTURE && ui->host)
        ui_warn(ui, "Screens cannot be saved here.");
    else if (command == COMMAND_PICTURE)
        ui->wants_picture = true;
    else if (!too_small(ui))
        ui->screen->stroke(ui, &stroke);
}

void ui_event(struct ui *ui, const struct event *event)
{
    if (ui->finished)
        return;
    if (event->kind == EVENT_KEY || event->kind == EVENT_CLICK)
        ui->visit.active_time = event->time;
    if (event->kind == EVENT_KEY)
        handle_key(ui, event);
    else if (event->kind == EVENT_CLICK && ui->screen->click && !too_small(ui))
        ui->screen->click(ui, event->column, event->row);
    else if (event->kind == EVENT_DRAG && ui->screen->drag && !too_small(ui))
        ui->screen->drag(ui, event->column, event->row);
    else if (event->kind == EVENT_PASTE && ui->screen->paste && !too_small(ui))
        ui->screen->paste(ui, event->character);
    else if (event->kind == EVENT_KEYBOARD_REPLY)
        learn_of_releases(ui, (event->flags & RELEASE_FLAGS) == RELEASE_FLAGS);
    if (event->kind == EVENT_FOCUS_LOST) {
        keyboard_forget(&ui->keyboard);
        ui_interrupt(ui, "The terminal lost the focus.");
    }
}

void ui_interrupt(struct ui *ui, const char *reason)
{
    if (ui->screen->interrupt)
        ui->screen->interrupt(ui, reason);
}

void ui_resize(struct ui *ui, int columns, int rows)
{
    ui->columns = columns;
    ui->rows = rows;
    if (too_small(ui))
        ui_interrupt(ui, "The terminal was too small.");
}

bool ui_wants_ticks(const struct ui *ui)
{
    return !too_small(ui) && ui->screen->wants_ticks && ui->screen->wants_ticks(ui);
}

void ui_tick(struct ui *ui)
{
    if (ui_wants_ticks(ui))
        ui->screen->tick(ui);
}

bool ui_in_action(const struct ui *ui)
{
    return ui->screen == &match_screen && ui->match.phase == PHASE_RUNNING && ui_wants_ticks(ui);
}

void ui_warn(struct ui *ui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(ui->warning, sizeof ui->warning, format, arguments);
    va_end(arguments);
}

static void draw_too_small(const struct ui *ui, struct canvas *canvas)
{
    char text[128];
    text_format(text, sizeof text, "Too small: need %dx%d, have %dx%d. Paused until it grows.",
                UI_MIN_COLUMNS, UI_MIN_ROWS, ui->columns, ui->rows);
    int rows = paragraph_rows(canvas, text, canvas->columns);
    struct pen pen = {canvas, 0, max_int((canvas->rows - rows) / 2, 0)};
    pen_paragraph(&pen, &colour_strong, text);
}

static void draw_warning(const struct ui *ui, struct canvas *canvas)
{
    struct pen measure = {&(struct canvas){.columns = canvas->columns, .look = canvas->look}, 1, 0};
    pen_lines(&measure, &colour_ink, ui->warning);
    struct pen pen = {canvas, 1, canvas->rows - 1 - measure.row};
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, measure.row}, &colour_note);
    pen_lines(&pen, &colour_ink, ui->warning);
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
    if (too_small(ui) || !ui->screen->opaque)
        canvas_clear(canvas, &colour_page);
    if (too_small(ui)) {
        draw_too_small(ui, canvas);
        return;
    }
    ui->screen->draw(ui, canvas);
    if (ui->wants_picture)
        take_picture(ui, canvas);
    if (ui->warning[0])
        draw_warning(ui, canvas);
}
