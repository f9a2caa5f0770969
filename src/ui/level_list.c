#include <stdlib.h>

#include "ui/help.h"
#include "ui/menu.h"
#include "ui/ui.h"

enum { CAPTION_ROWS = 5, NEXT_DIGIT_MILLISECONDS = 1500 };

void level_list_free(struct menu *menu)
{
    for (int i = 0; i < menu->level_count; i++)
        level_free(menu->levels[i]);
    free((void *)menu->levels);
    menu->levels = NULL;
    menu->level_count = 0;
}

static int entry_count(const struct ui *ui)
{
    return ui->menu.level_count + (menu_game(ui)->arcade_lives > 0);
}

static void show_entry(struct ui *ui)
{
    int level = ui->menu.entry < ui->menu.level_count ? ui->menu.entry : 0;
    preview_show(&ui->menu.preview, ui->catalogue,
                 catalogue_level(ui->catalogue, menu_game(ui), level), false);
}

static bool read_levels(struct ui *ui, struct error *error)
{
    struct menu *menu = &ui->menu;
    int count = catalogue_level_count(ui->catalogue, menu_game(ui));
    menu->levels = calloc((size_t)count, sizeof(struct level *));
    if (!menu->levels)
        return FAIL_MEMORY(error);
    for (int i = 0; i < count; i++) {
        menu->levels[i] =
            catalogue_read(ui->catalogue, catalogue_level(ui->catalogue, menu_game(ui), i), error);
        if (!menu->levels[i])
            return false;
        menu->level_count++;
    }
    return true;
}

void level_list_open(struct ui *ui)
{
    struct error error;
    level_list_free(&ui->menu);
    if (!read_levels(ui, &error)) {
        ui_warn(ui, "Cannot list the levels: %s.", error.message);
        return;
    }
    ui->menu.entry = ui->menu.first_shown = ui->menu.typed = 0;
    ui->screen = &level_list_screen;
    show_entry(ui);
}

static void play_entry(struct ui *ui)
{
    const struct game *game = menu_game(ui);
    bool arcade = ui->menu.entry == ui->menu.level_count;
    if (arcade ? match_open_arcade(ui, game)
               : match_open_shipped(ui, catalogue_level(ui->catalogue, game, ui->menu.entry)))
        menu_free(&ui->menu);
}

/* A digit joins the one just before it if the two make a level's number. */
static void type_digit(struct ui *ui, const struct stroke *stroke)
{
    struct menu *menu = &ui->menu;
    int digit = (int)stroke->key - '0';
    int joined = menu->typed * 10 + digit;
    bool joins =
        stroke->time - menu->typed_time < NEXT_DIGIT_MILLISECONDS && joined <= menu->level_count;
    menu->typed = joins ? joined : digit;
    menu->typed_time = stroke->time;
    if (menu->typed >= 1 && menu->typed <= menu->level_count) {
        menu->entry = menu->typed - 1;
        show_entry(ui);
    }
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    key_code key = stroke->key;
    if (menu_filter_stroke(ui, stroke))
        return;
    if (ascii_is_digit((int)key))
        type_digit(ui, stroke);
    else if (menu_move(&ui->menu.entry, entry_count(ui), key))
        show_entry(ui);
    else if (key == KEY_ENTER || key == KEY_SPACE)
        play_entry(ui);
    else if (key == KEY_ESCAPE || key == KEY_BACKSPACE || key_direction(key) == INPUT_LEFT ||
             binding_command(key) == COMMAND_MENU)
        menu_open(ui, NULL);
}

static void handle_click(struct ui *ui, int column, int row)
{
    if (ui->menu.helping || !rectangle_holds(ui->menu.list, column, row))
        return;
    ui->menu.entry = ui->menu.first_shown + row - ui->menu.list.row;
    play_entry(ui);
}

static void draw_entry(const struct ui *ui, struct canvas *line, int entry)
{
    const struct menu *menu = &ui->menu;
    bool chosen = entry == menu->entry;
    struct pen pen = {line, 1, 0};
    if (chosen)
        canvas_clear(line, &colour_selection);
    pen_write(&pen, menu_game(ui)->view->accent, chosen ? "►" : " ");
    if (entry == menu->level_count) {
        pen_write(&pen, &colour_bad, "  ♥ ");
        pen_write(&pen, chosen ? &colour_strong : &colour_text, "Arcade run");
        return;
    }
    pen_format(&pen, &colour_key, " %2d ", entry + 1);
    pen_write_within(&pen, chosen ? &colour_strong : &colour_text,
                     level_title(menu->levels[entry], line).text, line->columns - pen.column);
}

static void draw_list(struct ui *ui, struct canvas *canvas, struct rectangle area)
{
    struct menu *menu = &ui->menu;
    area.rows = min_int(area.rows, entry_count(ui));
    menu->first_shown = clamp_int(menu->first_shown, menu->entry - area.rows + 1, menu->entry);
    menu->first_shown = clamp_int(menu->first_shown, 0, entry_count(ui) - area.rows);
    menu->list = area;
    for (int i = 0; i < area.rows; i++) {
        struct canvas line =
            canvas_part(canvas, (struct rectangle){area.column, area.row + i, area.columns, 1});
        draw_entry(ui, &line, menu->first_shown + i);
    }
}

static void draw_caption(const struct ui *ui, struct canvas *canvas)
{
    const struct menu *menu = &ui->menu;
    const struct game *game = menu_game(ui);
    struct pen pen = {canvas, 1, 0};
    char arcade[80];
    text_format(arcade, sizeof arcade, "Every level in order, on %d lives.", game->arcade_lives);
    pen_paragraph(&pen, &colour_text, game->goal);
    pen_paragraph(&pen, &colour_note,
                  menu->entry < menu->level_count ? menu->levels[menu->entry]->hint : arcade);
}

static void draw(struct ui *ui, struct canvas *canvas)
{
    const struct game *game = menu_game(ui);
    if (ui->menu.helping) {
        help_draw(ui, game, canvas);
        return;
    }
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, game->view->accent, game->title);
    pen_write(&top, &colour_text, "  Choose a level");

    struct rectangle page = menu_page(canvas);
    int rows = page.rows - CAPTION_ROWS;
    int columns = min_int(page.columns / 2 + 5, 50);
    draw_list(ui, canvas, (struct rectangle){page.column, page.row + 1, columns, rows - 2});
    menu_draw_preview(
        ui, canvas,
        (struct rectangle){page.column + columns + 1, page.row, page.columns - columns - 1, rows});
    struct canvas caption = canvas_part(
        canvas, (struct rectangle){page.column, page.row + rows, page.columns, CAPTION_ROWS});
    draw_caption(ui, &caption);

    struct hints hints = {0};
    hints_add(&hints, "↑↓ 1-9", "choose");
    hints_add(&hints, "Enter", "play");
    hints_add(&hints, "Esc", "back");
    hints_add_command(&hints, COMMAND_HELP, "rules");
    hints_add_command(&hints, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &hints, 0);
}

const struct screen level_list_screen = {
    .stroke = handle_stroke, .click = handle_click, .draw = draw};
