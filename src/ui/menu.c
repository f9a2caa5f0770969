#include "ui/menu.h"

#include "ui/help.h"
#include "ui/logo.h"
#include "ui/ui.h"

enum { PAGE_MAX_COLUMNS = 124, PAGE_MAX_ROWS = 34, LIST_COLUMNS = 36, ENTRY_ROWS = 3 };

const struct game *menu_game(const struct ui *ui)
{
    return ui->catalogue->games[ui->menu.game];
}

static void show_game(struct ui *ui)
{
    preview_show(&ui->menu.preview, ui->catalogue, catalogue_level(ui->catalogue, menu_game(ui), 0),
                 true);
}

void menu_open(struct ui *ui, const struct game *game)
{
    for (int i = 0; ui->catalogue->games[i]; i++) {
        if (ui->catalogue->games[i] == game)
            ui->menu.game = i;
    }
    match_free(&ui->match);
    level_list_free(&ui->menu);
    ui->menu.helping = false;
    ui->screen = &menu_screen;
    show_game(ui);
}

void menu_free(struct menu *menu)
{
    level_list_free(menu);
    preview_free(&menu->preview);
}

bool menu_move(int *choice, int count, key_code key)
{
    key = key_without_num_lock(key);
    if (key == KEY_HOME || key == KEY_PAGE_UP)
        *choice = 0;
    else if (key == KEY_END || key == KEY_PAGE_DOWN)
        *choice = count - 1;
    else if (input_y(key_direction(key)))
        *choice = (*choice + count + input_y(key_direction(key))) % count;
    else
        return false;
    return true;
}

bool menu_filter_stroke(struct ui *ui, const struct stroke *stroke)
{
    bool held = stroke->kind == STROKE_REPEAT && ui->keyboard.releases;
    if (stroke->kind == STROKE_RELEASE || (held && !input_y(key_direction(stroke->key))))
        return true;
    if (!ui->menu.helping && binding_command(stroke->key) != COMMAND_HELP)
        return false;
    ui->menu.helping = !ui->menu.helping;
    return true;
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    if (menu_filter_stroke(ui, stroke))
        return;
    if (menu_move(&ui->menu.game, catalogue_game_count(ui->catalogue), stroke->key))
        show_game(ui);
    else if (stroke->key == KEY_ENTER || stroke->key == KEY_SPACE ||
             key_direction(stroke->key) == INPUT_RIGHT)
        level_list_open(ui);
}

static void handle_click(struct ui *ui, int column, int row)
{
    if (ui->menu.helping || !rectangle_holds(ui->menu.list, column, row))
        return;
    ui->menu.game = (row - ui->menu.list.row) / ENTRY_ROWS;
    level_list_open(ui);
}

static bool wants_ticks(const struct ui *ui)
{
    return ui->menu.preview.playing && !ui->menu.helping;
}

static void tick(struct ui *ui)
{
    preview_tick(&ui->menu.preview);
}

struct rectangle menu_page(const struct canvas *canvas)
{
    int columns = min_int(canvas->columns - 2, PAGE_MAX_COLUMNS);
    int rows = min_int(canvas->rows - 2, PAGE_MAX_ROWS);
    return (struct rectangle){(canvas->columns - columns) / 2, (canvas->rows - rows) / 2, columns,
                              rows};
}

void menu_draw_preview(struct ui *ui, struct canvas *canvas, struct rectangle area)
{
    canvas_frame(canvas, area, FRAME_ROUND, &colour_faint);
    struct canvas inside = canvas_part(
        canvas, (struct rectangle){area.column + 1, area.row + 1, area.columns - 2, area.rows - 2});
    preview_draw(&ui->menu.preview, &inside);
}

static void draw_entry(struct canvas *entry, const struct game *game, bool chosen)
{
    const char *kind = game->real_time ? "action" : "board";
    if (chosen)
        canvas_clear(entry, &colour_selection);
    pen_format(&(struct pen){entry, 1, 0}, game->view->accent, "%s %s", chosen ? "►" : " ",
               game->title);
    pen_write(&(struct pen){entry, entry->columns - 1 - text_width(entry, kind), 0}, &colour_dim,
              kind);
    pen_write(&(struct pen){entry, 3, 1}, chosen ? &colour_text : &colour_dim, game->summary);
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    if (ui->menu.helping) {
        help_draw(ui, menu_game(ui), canvas);
        return;
    }
    struct rectangle page = menu_page(canvas);
    struct canvas head = canvas_part(canvas, page);
    logo_draw(&head);
    page.row += LOGO_ROWS + 1;
    page.rows -= LOGO_ROWS + 1;

    int count = catalogue_game_count(ui->catalogue);
    struct rectangle list = {page.column, page.row + (page.rows - count * ENTRY_ROWS + 1) / 2,
                             LIST_COLUMNS, count * ENTRY_ROWS};
    for (int i = 0; i < count; i++) {
        struct canvas entry = canvas_part(
            canvas, (struct rectangle){list.column, list.row + i * ENTRY_ROWS, list.columns, 2});
        draw_entry(&entry, ui->catalogue->games[i], i == ui->menu.game);
    }
    ui->menu.list = list;
    menu_draw_preview(ui, canvas,
                      (struct rectangle){page.column + LIST_COLUMNS + 1, page.row,
                                         page.columns - LIST_COLUMNS - 1, page.rows});

    struct hints hints = {0};
    hints_add(&hints, "↑↓", "choose a game");
    hints_add(&hints, "Enter", "its levels");
    hints_add_command(&hints, COMMAND_HELP, "its rules");
    hints_add_command(&hints, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &hints, 0);
}

const struct screen menu_screen = {
    .stroke = handle_stroke,
    .click = handle_click,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .draw = draw,
};
