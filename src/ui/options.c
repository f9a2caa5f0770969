#include "ui/options.h"

#include "input/key_names.h"
#include "store/settings_file.h"
#include "ui/rebind.h"

enum {
    MAX_ROWS = PREFERENCE_COUNT + MAX_BINDINGS,
    PAGE_COLUMNS = UI_MIN_COLUMNS - 2,
    CAPTION_ROWS = 3
};
enum { NAME_COLUMN = 18, VALUE_COLUMN = 32, HELP_COLUMN = 49 };

/* The first PREFERENCE_COUNT rows have no action. */
struct rows {
    struct row {
        const struct game *game;
        const struct action *action;
    } items[MAX_ROWS];
    int count;
};

static void add_rows(const struct ui *ui, struct rows *rows, const struct game *game)
{
    const struct action *refused = ui->host ? &actions_of(NULL)[COMMAND_PICTURE] : NULL;
    for (const struct action *action = actions_of(game); action->name && rows->count < MAX_ROWS;
         action++) {
        if (action != refused)
            rows->items[rows->count++] = (struct row){game, action};
    }
}

static struct rows list_rows(const struct ui *ui)
{
    struct rows rows = {.count = PREFERENCE_COUNT};
    add_rows(ui, &rows, NULL);
    for (const struct game *const *game = ui->catalogue->games; *game; game++)
        add_rows(ui, &rows, *game);
    return rows;
}

void options_open(struct ui *ui)
{
    ui->options = (struct options){0};
    ui->screen = &options_screen;
}

static void change_preference(struct ui *ui, int by)
{
    enum preference preference = (enum preference)ui->options.row;
    int count = 1;
    while (preferences[preference].choices[count])
        count++;
    /* Speeds are listed from the fastest, which belongs on the right. */
    int chosen =
        (int)ui->settings.choices[preference] + (preference == PREFERENCE_SPEED ? -by : by);
    ui->settings.choices[preference] = (unsigned)((chosen + count) % count);
    settings_store(ui->store, preference_line(&ui->settings, preference));
}

static void capture(struct ui *ui, struct row row, const struct stroke *stroke)
{
    struct options *options = &ui->options;
    if (!stroke_is_press(stroke))
        return;
    options->capturing = false;
    if (stroke->key != KEY_ESCAPE)
        rebind(ui, row.game, row.action, stroke->key, options->answer, sizeof options->answer);
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct options *options = &ui->options;
    struct rows rows = list_rows(ui);
    struct row row = rows.items[options->row];
    key_code key = stroke->key;
    if (options->capturing) {
        capture(ui, row, stroke);
        return;
    }
    if (stroke->kind == STROKE_RELEASE || (!ui_is_typed(ui, stroke) && !key_direction(key)))
        return;
    options->answer[0] = '\0';
    bool chooses = key == KEY_ENTER || key == KEY_SPACE;
    if (menu_move(&options->row, rows.count, key))
        return;
    if (key == KEY_ESCAPE || ui_command(ui, key) == COMMAND_MENU)
        menu_open(ui, menu_game(ui));
    else if (!row.action && (chooses || key_direction(key)))
        change_preference(ui, chooses ? 1 : input_x(key_direction(key)));
    else if (row.action && chooses)
        options->capturing = true;
    else if (row.action && (key == KEY_BACKSPACE || key == KEY_DELETE))
        rebind_to_defaults(ui, row.game, options->answer, sizeof options->answer);
}

static void draw_binding(const struct ui *ui, struct canvas *line, struct row row, bool capturing)
{
    struct keys keys = binding_keys(&ui->settings.bindings, row.game, row.action);
    struct pen pen = {line, VALUE_COLUMN, 0};
    pen_write(&(struct pen){line, NAME_COLUMN, 0}, &colour_text, row.action->name);
    if (capturing || !keys.codes[0])
        pen_write(&pen, &colour_note, capturing ? "press a key" : "none");
    for (int i = 0; !capturing && i < ACTION_MAX_KEYS && keys.codes[i]; i++)
        pen_format(&pen, &colour_key, "%s ", key_name(keys.codes[i]).text);
    pen.column = max_int(pen.column, HELP_COLUMN);
    pen_write(&pen, &colour_dim, row.action->help);
}

static void draw_row(const struct ui *ui, struct canvas *line, struct row row, int index)
{
    const struct options *options = &ui->options;
    bool chosen = index == options->row;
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
                   chosen ? "◄ %s ►" : "  %s", entry->choices[ui->settings.choices[index]]);
        return;
    }
    if (row.action == actions_of(row.game) || index == options->first_shown)
        pen_write(&heading, row.game ? row.game->view->accent : &colour_strong,
                  row.game ? row.game->title : "Every game");
    draw_binding(ui, line, row, chosen && options->capturing);
}

static void draw_key_bar(const struct ui *ui, struct canvas *canvas)
{
    struct key_list keys_shown = {&ui->settings.bindings};
    if (ui->options.capturing) {
        key_list_add(&keys_shown, "Esc", "keep the old key");
    } else {
        key_list_add(&keys_shown, "↑↓", "choose");
        key_list_add(&keys_shown, ui->options.row < PREFERENCE_COUNT ? "←→" : "Enter", "change");
        if (ui->options.row >= PREFERENCE_COUNT)
            key_list_add(&keys_shown, "Backspace", "this group's defaults");
        key_list_add(&keys_shown, "Esc", "back");
        key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    }
    key_bar_draw(canvas, &keys_shown, 0);
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    struct options *options = &ui->options;
    struct rows rows = list_rows(ui);
    struct pen pen = top_bar_begin(canvas);
    pen_write(&pen, &colour_strong, "Settings");
    pen_format(&pen, &colour_dim, "  %d of %d", options->row + 1, rows.count);

    int left = (canvas->columns - PAGE_COLUMNS) / 2;
    int shown = min_int(canvas->rows - 3 - CAPTION_ROWS, rows.count);
    options->first_shown = menu_scroll(options->first_shown, options->row, shown, rows.count);
    for (int i = 0; i < shown; i++) {
        struct canvas line = canvas_part(canvas, (struct rectangle){left, 2 + i, PAGE_COLUMNS, 1});
        draw_row(ui, &line, rows.items[options->first_shown + i], options->first_shown + i);
    }
    struct canvas caption =
        canvas_part(canvas, (struct rectangle){left, 3 + shown, PAGE_COLUMNS, CAPTION_ROWS - 1});
    pen = (struct pen){&caption, 0, 0};
    if (options->row < PREFERENCE_COUNT)
        pen_paragraph(&pen, &colour_text, preferences[options->row].help);
    pen_paragraph(&pen, &colour_note, options->answer);
    draw_key_bar(ui, canvas);
}

static bool captures(const struct ui *ui)
{
    return ui->options.capturing;
}

const struct screen options_screen = {.stroke = handle_stroke, .captures = captures, .draw = draw};
