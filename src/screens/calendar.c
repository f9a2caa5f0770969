#include "screens/calendar.h"

#include "base/date.h"
#include "base/geometry.h"
#include "base/language.h"
#include "input/menu_keys.h"
#include "screen_parts/daily_text.h"
#include "screen_parts/midnight.h"
#include "view/view.h"
#include "widgets/bars.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum { MONTH_COLUMNS = 35, CAPTION_COLUMNS = 56, CAPTION_ROWS = 4 };

/* The calendar screen's state. */
struct calendar {
    struct screen screen;
    struct calendar_setup setup;
    struct ledger ledger;  /* the player's daily results */
    int chosen;            /* the selected date */
    int today;             /* the date that is shown as today */
    struct rectangle area; /* of the month, as last drawn */
};

/* The work of the task that loads the ledger. */
struct calendar_loading {
    struct calendar_setup setup;
    struct ledger ledger;
};

static void read_ledger(void *context, struct progress *progress)
{
    struct calendar_loading *loading = context;
    ledger_load(&loading->ledger, loading->setup.store, loading->setup.game, progress);
}

static void free_loading(void *context)
{
    ledger_free(&((struct calendar_loading *)context)->ledger);
}

static const struct task_type loading_task = {.label = N_("Reading your results"),
                                              .size = sizeof(struct calendar_loading),
                                              .run = read_ledger,
                                              .free = free_loading};

static void after_loading(struct screen *screen, void *work)
{
    struct calendar *calendar = (struct calendar *)screen;
    struct calendar_loading *loading = work;
    if (!loading) {
        screen->navigation.to = GO_BACK;
        return;
    }
    ledger_free(&calendar->ledger);
    calendar->ledger = loading->ledger;
    loading->ledger = (struct ledger){0};
}

static void show(struct screen *screen, struct screen_result *result)
{
    (void)result;
    screen_await(screen, &loading_task,
                 &(struct calendar_loading){((struct calendar *)screen)->setup}, after_loading);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct calendar *calendar = (struct calendar *)screen;
    result->game = calendar->setup.game;
    ledger_free(&calendar->ledger);
}

static void choose(struct calendar *calendar, int date)
{
    calendar->chosen = clamp_int(date, FIRST_DATE, calendar->setup.today());
}

static void play(struct calendar *calendar)
{
    calendar->screen.navigation =
        navigation_with_level(TO_PLAY, level_id_daily(calendar->setup.game, calendar->chosen));
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct calendar *calendar = (struct calendar *)screen;
    key_code key = key_without_num_lock(stroke->key);
    int days = input_x(key_direction(key)) + DAYS_A_WEEK * key_step_in_list(key);
    int months = (key == KEY_PAGE_DOWN || key == KEY_WHEEL_DOWN) -
                 (key == KEY_PAGE_UP || key == KEY_WHEEL_UP);
    if (stroke->kind == STROKE_RELEASE)
        return;
    if (days || months)
        choose(calendar, date_add_days(date_add_months(calendar->chosen, months), days));
    else if (!stroke_is_typed(stroke))
        return;
    else if (key == KEY_END || key == KEY_HOME)
        choose(calendar, calendar->setup.today());
    else if (key_chooses(key))
        play(calendar);
    else if (key_goes_back(calendar->setup.bindings, key))
        screen->navigation.to = GO_BACK;
}

/* A click on a day selects it and shows its result. A click on the selected day plays it. */
static void handle_event(struct screen *screen, const struct event *event)
{
    struct calendar *calendar = (struct calendar *)screen;
    struct rectangle area = calendar->area;
    if (event->kind != EVENT_CLICK || !rectangle_contains(area, event->column, event->row))
        return;
    int date = month_date_at(&(struct month){calendar->chosen}, area.columns,
                             event->column - area.column, event->row - area.row);
    if (date == calendar->chosen)
        play(calendar);
    else if (date)
        choose(calendar, date);
}

/* At midnight, a selection that rests on today moves on with it. */
static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct calendar *calendar = (struct calendar *)screen;
    bool rests_on_today = calendar->chosen == calendar->today;
    bool changed = midnight_update(&calendar->today, calendar->setup.today, now, wait);
    if (changed)
        choose(calendar, rests_on_today ? calendar->today : calendar->chosen);
    return changed;
}

static void write_caption(const void *context, struct pen *pen)
{
    const struct calendar *calendar = context;
    int today = calendar->setup.today();
    write_day_result(pen, calendar->setup.game, &calendar->ledger, calendar->chosen, today);
    write_streak(pen, &calendar->ledger, today);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct calendar *calendar = (struct calendar *)screen;
    const struct game *game = calendar->setup.game;
    struct key_list keys = {calendar->setup.bindings};
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, game->view->accent, translated(game->title));
    pen_format(&top, &colour_text, "  %s", _("Daily levels"));
    key_list_add(&keys, "←↑↓→", C_("key", "day"));
    key_list_add(&keys, "PgUp", _("earlier month"));
    key_list_add(&keys, "Enter", C_("key", "play"));
    key_list_add(&keys, "Esc", _("back"));
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    struct rectangle page = page_area(canvas, key_bar_draw_all(canvas, &keys), CAPTION_COLUMNS);
    int free_rows = max_int(page.rows - MONTH_ROWS - CAPTION_ROWS, 0);
    int caption_row = free_rows / 2 + MONTH_ROWS + (free_rows > 0);
    calendar->area = rectangle_at((canvas->columns - MONTH_COLUMNS) / 2, page.row + free_rows / 2,
                                  MONTH_COLUMNS, MONTH_ROWS);
    struct month month =
        month_of_ledger(&calendar->ledger, calendar->chosen, calendar->setup.today());
    struct canvas grid = canvas_part(canvas, calendar->area);
    struct canvas caption =
        canvas_part(canvas, rectangle_at(page.column, page.row + caption_row, page.columns,
                                         page.rows - caption_row));
    month_draw(&month, &grid);
    scroll_draw(&caption, write_caption, calendar);
}

static const struct screen_type calendar_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .update = update,
    .draw = draw,
    .back_link = {N_("calendar")},
};

struct screen *calendar_screen_new(struct calendar_setup setup)
{
    int today = setup.today();
    return screen_new(
        &(struct calendar){
            .screen = {&calendar_screen_type}, .setup = setup, .chosen = today, .today = today},
        sizeof(struct calendar));
}
