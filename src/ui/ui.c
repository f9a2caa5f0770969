#include "ui/ui.h"

#include "ui/widgets.h"

/* The kitty keyboard protocol's "report event types" and "report all keys as escape codes". */
enum { RELEASE_FLAGS = 2 | 8 };

void ui_start(struct ui *ui, const struct catalogue *catalogue, const struct settings *settings)
{
    *ui = (struct ui){
        .catalogue = catalogue,
        .settings = *settings,
        .connection = {"", -1, 0},
        .columns = UI_MIN_COLUMNS,
        .rows = UI_MIN_ROWS,
    };
}

void ui_free(struct ui *ui)
{
    match_free(&ui->match);
    menu_free(&ui->menu);
}

static bool too_small(const struct ui *ui)
{
    return ui->columns < UI_MIN_COLUMNS || ui->rows < UI_MIN_ROWS;
}

enum scheme ui_scheme(const struct ui *ui)
{
    if (ui->settings.scheme != SCHEME_AUTO)
        return ui->settings.scheme;
    return ui->keyboard.releases ? SCHEME_HELD : SCHEME_TAP;
}

void ui_next_scheme(struct ui *ui)
{
    enum scheme scheme = ui_scheme(ui);
    if (scheme == SCHEME_LATCH)
        ui->settings.scheme = SCHEME_AUTO;
    else
        ui->settings.scheme = scheme == SCHEME_TAP ? SCHEME_LATCH : SCHEME_TAP;
}

const char *scheme_description(enum scheme scheme)
{
    if (scheme == SCHEME_HELD)
        return "Held keys: a key acts for as long as it is down.";
    if (scheme == SCHEME_TAP)
        return "Tap keys: a press is a step. Tab tries latch keys.";
    return "Latch keys: a press keeps you going until you turn or stop.";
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

static void handle_key(struct ui *ui, const struct event *event)
{
    if (event->motion == MOTION_RELEASE && ui->settings.scheme == SCHEME_HELD)
        learn_of_releases(ui, true);
    struct stroke stroke = keyboard_stroke(&ui->keyboard, event);
    if (stroke.kind == STROKE_NONE)
        return;
    if (stroke.kind != STROKE_RELEASE && stroke.kind != STROKE_REPEAT)
        ui->warning[0] = '\0';
    if (stroke.kind != STROKE_RELEASE && binding_command(stroke.key) == COMMAND_QUIT)
        ui->finished = true;
    else if (!too_small(ui))
        ui->screen->stroke(ui, &stroke);
}

void ui_event(struct ui *ui, const struct event *event)
{
    if (ui->finished)
        return;
    if (event->kind == EVENT_KEY)
        handle_key(ui, event);
    else if (event->kind == EVENT_CLICK && ui->screen->click && !too_small(ui))
        ui->screen->click(ui, event->column, event->row);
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
    text_format(text, sizeof text,
                "Too small: need %dx%d, have %dx%d. Paused until it grows; q quits.",
                UI_MIN_COLUMNS, UI_MIN_ROWS, ui->columns, ui->rows);
    int rows = paragraph_rows(canvas, text, canvas->columns);
    struct pen pen = {canvas, 0, max_int((canvas->rows - rows) / 2, 0)};
    pen_paragraph(&pen, &colour_strong, text);
}

static void draw_warning(const struct ui *ui, struct canvas *canvas)
{
    int rows = paragraph_rows(canvas, ui->warning, canvas->columns - 1);
    struct pen pen = {canvas, 1, canvas->rows - 1 - rows};
    canvas_fill(canvas, (struct rectangle){0, pen.row, canvas->columns, rows}, &colour_note);
    pen_paragraph(&pen, &colour_ink, ui->warning);
}

void ui_draw(struct ui *ui, struct canvas *canvas)
{
    canvas_clear(canvas, &colour_page);
    if (too_small(ui)) {
        draw_too_small(ui, canvas);
        return;
    }
    ui->screen->draw(ui, canvas);
    if (ui->warning[0])
        draw_warning(ui, canvas);
}
