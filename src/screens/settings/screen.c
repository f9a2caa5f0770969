#include "screens/settings/screen.h"

#include "base/language.h"
#include "input/key_names.h"
#include "input/menu_keys.h"
#include "levels/find.h"
#include "levels/load.h"
#include "screens/settings/label.h"
#include "screens/settings/rebind.h"
#include "store/settings_file.h"
#include "view/view.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/page.h"
#include "widgets/preview.h"
#include "widgets/scroll.h"

enum { MAX_ROWS = PREFERENCE_COUNT + MAX_BINDINGS, CAPTION_ROWS = 2, MESSAGE_BYTES = 256 };

/*
 * The layout of a row. A narrow list has no columns for headings and help; the top bar and the
 * caption then show those of the chosen row.
 */
enum { HEADING_COLUMNS = 16, NAME_COLUMN = 2, VALUE_COLUMN = 16, HELP_COLUMN = 33 };

#define SAMPLE_LEVEL "lava/04"

enum { SAMPLE_COLUMNS = 30, SAMPLE_ROWS = 10 };

/* One row of the list. The first PREFERENCE_COUNT rows are the preferences, and have no action. */
struct settings_row {
    const struct game *game; /* NULL for a preference or a command */
    const struct action *action;
};

/* The settings screen. */
struct settings_page {
    struct screen screen;
    struct settings_setup setup;
    struct settings_row rows[MAX_ROWS];
    struct list list;
    bool capturing;              /* the next key is to be bound, whatever it does now */
    char message[MESSAGE_BYTES]; /* says what came of the latest change of keys */
    struct preview sample;       /* a level that shows the effect of the display preferences */
};

/* Adds a row for each action of `game`, or for each command if `game` is NULL. */
static void add_rows(struct settings_page *page, const struct game *game)
{
    const struct action *left_out =
        page->setup.offers_pictures ? NULL : &actions_of(NULL)[COMMAND_PICTURE];
    for (const struct action *action = actions_of(game);
         action->name && page->list.count < MAX_ROWS; action++) {
        if (action != left_out)
            page->rows[page->list.count++] = (struct settings_row){game, action};
    }
}

/* Moves the chosen preference `by` places through its choices, wrapping round, and stores it. */
static void change_preference(struct settings_page *page, int by)
{
    struct settings *settings = page->setup.settings;
    enum preference preference = (enum preference)page->list.chosen;
    int count = 1;
    while (preferences[preference].choices[count])
        count++;
    /* Speeds are listed from the fastest, which belongs on the right. */
    int chosen = (int)settings->choices[preference] + (preference == PREFERENCE_SPEED ? -by : by);
    settings_set(settings, preference, (unsigned)((chosen + count) % count));
    settings_store(page->setup.store, preference_line(settings, preference));
}

static void bind_captured_key(struct settings_page *page, struct settings_row row,
                              const struct stroke *stroke)
{
    if (!stroke_is_press(stroke))
        return;
    page->capturing = false;
    if (stroke->key != KEY_ESCAPE)
        rebind(&page->setup, row.game, row.action, stroke->key, page->message,
               sizeof page->message);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct settings_page *page = (struct settings_page *)screen;
    struct settings_row row = page->rows[page->list.chosen];
    key_code key = stroke->key;
    if (page->capturing) {
        bind_captured_key(page, row, stroke);
        return;
    }
    if (stroke->kind == STROKE_RELEASE ||
        (!stroke_is_typed(stroke) && !key_direction(key) && !key_step_in_list(key)))
        return;
    page->message[0] = '\0';
    if (list_move(&page->list, key))
        return;
    if (key == KEY_ESCAPE || binding_command(&page->setup.settings->bindings, key) == COMMAND_MENU)
        screen->navigation.to = GO_BACK;
    else if (!row.action && (key_chooses(key) || key_direction(key)))
        change_preference(page, key_chooses(key) ? 1 : input_x(key_direction(key)));
    else if (row.action && key_chooses(key))
        page->capturing = true;
    else if (row.action && (key == KEY_BACKSPACE || key == KEY_DELETE))
        rebind_to_defaults(&page->setup, row.game, page->message, sizeof page->message);
}

static bool takes_all_keys(const struct screen *screen)
{
    return ((const struct settings_page *)screen)->capturing;
}

static void draw_binding(const struct settings_page *page, struct canvas *line,
                         struct settings_row row, bool capturing, bool is_wide)
{
    struct keys keys = binding_keys(&page->setup.settings->bindings, row.game, row.action);
    struct pen pen = {line, VALUE_COLUMN, 0};
    pen_write(&(struct pen){line, NAME_COLUMN, 0},
              row.game && !is_wide ? row.game->view->accent : &colour_text,
              setting_label(row.action->name));
    if (capturing || !keys.codes[0])
        pen_write(&pen, &colour_note, capturing ? _("press a key") : C_("keys", "none"));
    for (int i = 0; !capturing && i < ACTION_MAX_KEYS && keys.codes[i]; i++)
        pen_format(&pen, &colour_key, "%s ", key_name(keys.codes[i]).text);
    pen.column = max_int(pen.column, HELP_COLUMN);
    if (is_wide)
        pen_write_within(&pen, &colour_dim, translated(row.action->help),
                         line->columns - pen.column);
}

static void write_heading(struct pen *pen, struct settings_row row)
{
    if (row.game)
        pen_write(pen, row.game->view->accent, translated(row.game->title));
    else
        pen_write(pen, &colour_strong, row.action ? _("Every game") : _("Preferences"));
}

/* Returns the width of the column of headings, which grows to fit the games' translated titles. */
static int heading_columns(const struct settings_page *page, const struct canvas *canvas)
{
    int columns = HEADING_COLUMNS;
    for (const struct game *const *game = page->setup.games; *game; game++)
        columns = max_int(columns, text_width(canvas, translated((*game)->title)) + 1);
    return columns;
}

static void draw_row(const struct settings_page *page, struct canvas *whole, int index)
{
    struct settings_row row = page->rows[index];
    bool chosen = index == page->list.chosen;
    bool is_wide = whole->columns == PAGE_TEXT_COLUMNS;
    struct canvas line = canvas_part(
        whole, rectangle_at(is_wide ? heading_columns(page, whole) : 0, 0, whole->columns, 1));
    if (chosen) {
        canvas_clear(whole, &colour_selection);
        pen_write(&(struct pen){&line, 0, 0}, &colour_strong, "►");
    }
    if (is_wide && (row.action == actions_of(row.game) || index == page->list.first_shown))
        write_heading(&(struct pen){whole, 0, 0}, row);
    if (row.action) {
        draw_binding(page, &line, row, chosen && page->capturing, is_wide);
        return;
    }
    const struct preference_entry *entry = &preferences[index];
    pen_write(&(struct pen){&line, NAME_COLUMN, 0}, &colour_text, setting_label(entry->name));
    pen_format(&(struct pen){&line, VALUE_COLUMN - 2, 0}, &colour_note, chosen ? "◄ %s ►" : "  %s",
               setting_label(entry->choices[page->setup.settings->choices[index]]));
    if (is_wide)
        pen_write_within(&(struct pen){&line, HELP_COLUMN, 0}, &colour_dim,
                         translated(entry->summary), line.columns - HELP_COLUMN);
}

static void write_caption(const void *context, struct pen *pen)
{
    const struct settings_page *page = context;
    const struct action *action = page->rows[page->list.chosen].action;
    int help_columns = pen->canvas->columns < PAGE_TEXT_COLUMNS
                           ? 0
                           : PAGE_TEXT_COLUMNS - heading_columns(page, pen->canvas) - HELP_COLUMN;
    if (!action)
        pen_paragraph(pen, &colour_text, translated(preferences[page->list.chosen].help));
    else if (text_width(pen->canvas, translated(action->help)) > help_columns)
        pen_paragraph(pen, &colour_dim, translated(action->help));
    pen_paragraph(pen, &colour_note, page->message);
}

/* Draws the keys that apply now, and returns how many rows they took. */
static int draw_key_bar(const struct settings_page *page, struct canvas *canvas)
{
    struct key_list keys = {&page->setup.settings->bindings};
    if (page->capturing) {
        key_list_add(&keys, "Esc", _("keep the old key"));
    } else {
        key_list_add(&keys, "↑↓", _("choose"));
        key_list_add(&keys, page->list.chosen < PREFERENCE_COUNT ? "←→" : "Enter", _("change"));
        if (page->list.chosen >= PREFERENCE_COUNT)
            key_list_add(&keys, "Backspace", _("this group's defaults"));
        key_list_add(&keys, "Esc", _("back"));
        key_list_add_command(&keys, COMMAND_QUIT, NULL);
    }
    return key_bar_draw_all(canvas, &keys);
}

static bool changes_the_picture(int preference)
{
    return preference == PREFERENCE_LOOK || preference == PREFERENCE_COLOURS ||
           preference == PREFERENCE_PALETTE || preference == PREFERENCE_CHARACTERS;
}

/*
 * Draws the sample level if the chosen preference changes how levels look. It goes beside the
 * preferences or, in a narrow list, over the rows above the chosen one.
 */
static void draw_sample(struct settings_page *page, struct canvas *canvas)
{
    const struct list *list = &page->list;
    struct rectangle area = list->area;
    struct replay demo;
    struct error error;
    bool is_wide = area.columns == PAGE_TEXT_COLUMNS;
    area.rows =
        (is_wide ? min_int(PREFERENCE_COUNT, list->first_shown + list->shown) : list->chosen) -
        list->first_shown;
    int columns =
        is_wide ? SAMPLE_COLUMNS + HEADING_COLUMNS - heading_columns(page, canvas) : area.columns;
    area.column += area.columns - columns;
    area.columns = columns;
    if (!changes_the_picture(list->chosen) || area.rows < SAMPLE_ROWS / 2)
        return;
    if (!page->sample.scene.level &&
        level_load(page->setup.library, level_find_by_id(page->setup.library, SAMPLE_LEVEL, 0),
                   LOAD_WITH_PLAY, &demo, &error, NULL)) {
        preview_show(&page->sample, &demo);
        replay_free(&demo);
    }
    canvas_fill(canvas, area, &colour_page);
    preview_draw(&page->sample, canvas, area);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    preview_free(&((struct settings_page *)screen)->sample);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct settings_page *page = (struct settings_page *)screen;
    struct list *list = &page->list;
    struct pen pen = top_bar_begin(canvas);
    pen_write(&pen, &colour_strong, _("Settings"));
    pen.column += 2;
    pen_format(&pen, &colour_dim, _("%d of %d"), list->chosen + 1, list->count);
    pen.column += 2;

    int bar_rows = draw_key_bar(page, canvas);
    struct rectangle area =
        page_area_with_list(canvas, bar_rows, PAGE_TEXT_COLUMNS, page->list.count);
    int caption_rows =
        max_int(scroll_measure(canvas, area.columns, write_caption, page), CAPTION_ROWS);
    if (area.columns < PAGE_TEXT_COLUMNS)
        write_heading(&pen, page->rows[list->chosen]);
    list_lay_out(
        list,
        rectangle_at(area.column, 2, area.columns, canvas->rows - bar_rows - caption_rows - 3), 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_row(page, &line, i);
    }
    draw_sample(page, canvas);
    struct canvas caption =
        canvas_part(canvas, rectangle_at(area.column, 3 + list->shown, area.columns, caption_rows));
    write_caption(page, &(struct pen){&caption, 0, 0});
}

static const struct screen_type settings_screen = {
    .close = close_screen, .stroke = handle_stroke, .takes_all_keys = takes_all_keys, .draw = draw};

struct screen *settings_screen_new(struct settings_setup setup)
{
    struct settings_page page = {{&settings_screen}, setup, .list = {.count = PREFERENCE_COUNT}};
    add_rows(&page, NULL);
    for (const struct game *const *game = setup.games; *game; game++)
        add_rows(&page, *game);
    return screen_new(&page, sizeof page);
}
