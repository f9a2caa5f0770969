#include "screens/settings/screen.h"

#include "core/view.h"
#include "input/key_names.h"
#include "input/menu_keys.h"
#include "screens/settings/rebind.h"
#include "store/settings_file.h"
#include "widgets/bars.h"
#include "widgets/list.h"
#include "widgets/page.h"

enum {
    MAX_ROWS = PREFERENCE_COUNT + MAX_BINDINGS,
    PAGE_COLUMNS = SCREEN_MIN_COLUMNS - 2,
    CAPTION_ROWS = 3
};
enum { NAME_COLUMN = 18, VALUE_COLUMN = 32, HELP_COLUMN = 49 };

/* The first PREFERENCE_COUNT rows have no action. */
struct row {
    const struct game *game;
    const struct action *action;
};

struct page {
    struct screen screen;
    struct settings_setup setup;
    struct row rows[MAX_ROWS];
    struct list list;
    bool capturing;   /* the next key is to be bound, whatever it does now */
    char remark[128]; /* on the latest change */
};

static void add_rows(struct page *page, const struct game *game)
{
    const struct action *left_out =
        page->setup.offers_pictures ? NULL : &actions_of(NULL)[COMMAND_PICTURE];
    for (const struct action *action = actions_of(game);
         action->name && page->list.count < MAX_ROWS; action++) {
        if (action != left_out)
            page->rows[page->list.count++] = (struct row){game, action};
    }
}

static void change_preference(struct page *page, int by)
{
    struct settings *settings = page->setup.settings;
    enum preference preference = (enum preference)page->list.chosen;
    int count = 1;
    while (preferences[preference].choices[count])
        count++;
    /* Speeds are listed from the fastest, which belongs on the right. */
    int chosen = (int)settings->choices[preference] + (preference == PREFERENCE_SPEED ? -by : by);
    settings->choices[preference] = (unsigned)((chosen + count) % count);
    settings_store(page->setup.store, preference_line(settings, preference));
}

static void capture(struct page *page, struct row row, const struct stroke *stroke)
{
    if (!stroke_is_press(stroke))
        return;
    page->capturing = false;
    if (stroke->key != KEY_ESCAPE)
        rebind(&page->setup, row.game, row.action, stroke->key, page->remark, sizeof page->remark);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct page *page = (struct page *)screen;
    struct row row = page->rows[page->list.chosen];
    key_code key = stroke->key;
    if (page->capturing) {
        capture(page, row, stroke);
        return;
    }
    if (stroke->kind == STROKE_RELEASE || (!stroke_is_typed(stroke) && !key_direction(key)))
        return;
    page->remark[0] = '\0';
    if (list_move(&page->list, key))
        return;
    if (key == KEY_ESCAPE || binding_command(&page->setup.settings->bindings, key) == COMMAND_MENU)
        screen->answer.to = GO_BACK;
    else if (!row.action && (key_chooses(key) || key_direction(key)))
        change_preference(page, key_chooses(key) ? 1 : input_x(key_direction(key)));
    else if (row.action && key_chooses(key))
        page->capturing = true;
    else if (row.action && (key == KEY_BACKSPACE || key == KEY_DELETE))
        rebind_to_defaults(&page->setup, row.game, page->remark, sizeof page->remark);
}

static bool captures(const struct screen *screen)
{
    return ((const struct page *)screen)->capturing;
}

static void draw_binding(const struct page *page, struct canvas *line, struct row row,
                         bool capturing)
{
    struct keys keys = binding_keys(&page->setup.settings->bindings, row.game, row.action);
    struct pen pen = {line, VALUE_COLUMN, 0};
    pen_write(&(struct pen){line, NAME_COLUMN, 0}, &colour_text, row.action->name);
    if (capturing || !keys.codes[0])
        pen_write(&pen, &colour_note, capturing ? "press a key" : "none");
    for (int i = 0; !capturing && i < ACTION_MAX_KEYS && keys.codes[i]; i++)
        pen_format(&pen, &colour_key, "%s ", key_name(keys.codes[i]).text);
    pen.column = max_int(pen.column, HELP_COLUMN);
    pen_write(&pen, &colour_dim, row.action->help);
}

static void draw_row(const struct page *page, struct canvas *line, int index)
{
    struct row row = page->rows[index];
    bool chosen = index == page->list.chosen;
    if (chosen) {
        canvas_clear(line, &colour_selection);
        pen_write(&(struct pen){line, NAME_COLUMN - 2, 0}, &colour_strong, "►");
    }
    struct pen heading = {line, 0, 0};
    if (index == 0)
        pen_write(&heading, &colour_strong, "Preferences");
    if (!row.action) {
        const struct preference_entry *entry = &preferences[index];
        pen_write(&(struct pen){line, NAME_COLUMN, 0}, &colour_text, entry->name);
        pen_format(&(struct pen){line, VALUE_COLUMN - 2, 0}, &colour_note,
                   chosen ? "◄ %s ►" : "  %s",
                   entry->choices[page->setup.settings->choices[index]]);
        return;
    }
    if (row.action == actions_of(row.game) || index == page->list.first_shown)
        pen_write(&heading, row.game ? row.game->view->accent : &colour_strong,
                  row.game ? row.game->title : "Every game");
    draw_binding(page, line, row, chosen && page->capturing);
}

static void draw_key_bar(const struct page *page, struct canvas *canvas)
{
    struct key_list keys = {&page->setup.settings->bindings};
    if (page->capturing) {
        key_list_add(&keys, "Esc", "keep the old key");
    } else {
        key_list_add(&keys, "↑↓", "choose");
        key_list_add(&keys, page->list.chosen < PREFERENCE_COUNT ? "←→" : "Enter", "change");
        if (page->list.chosen >= PREFERENCE_COUNT)
            key_list_add(&keys, "Backspace", "this group's defaults");
        key_list_add(&keys, "Esc", "back");
        key_list_add_command(&keys, COMMAND_QUIT, NULL);
    }
    key_bar_draw(canvas, &keys, 0);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct page *page = (struct page *)screen;
    struct list *list = &page->list;
    struct pen pen = top_bar_begin(canvas);
    pen_write(&pen, &colour_strong, "Settings");
    pen_format(&pen, &colour_dim, "  %d of %d", list->chosen + 1, list->count);

    int left = (canvas->columns - PAGE_COLUMNS) / 2;
    list_lay_out(list, (struct rectangle){left, 2, PAGE_COLUMNS, canvas->rows - 3 - CAPTION_ROWS},
                 1);
    for (int i = list->first_shown; i < list->first_shown + list->shown; i++) {
        struct canvas line = list_entry_canvas(list, canvas, i);
        draw_row(page, &line, i);
    }
    struct canvas caption = canvas_part(
        canvas, (struct rectangle){left, 3 + list->shown, PAGE_COLUMNS, CAPTION_ROWS - 1});
    pen = (struct pen){&caption, 0, 0};
    if (list->chosen < PREFERENCE_COUNT)
        pen_paragraph(&pen, &colour_text, preferences[list->chosen].help);
    pen_paragraph(&pen, &colour_note, page->remark);
    draw_key_bar(page, canvas);
}

static const struct screen_type settings_screen = {
    .stroke = handle_stroke, .captures = captures, .draw = draw};

struct screen *settings_screen_new(struct settings_setup setup)
{
    struct page page = {{&settings_screen}, setup, .list = {PREFERENCE_COUNT}};
    add_rows(&page, NULL);
    for (const struct game *const *game = setup.games; *game; game++)
        add_rows(&page, *game);
    return screen_new(&page, sizeof page);
}
