#include "ui/help.h"

#include "widgets/card.h"

enum {
    PAGE_COLUMNS = UI_MIN_COLUMNS - 2,
    PAGE_ROWS = UI_MIN_ROWS - 2,
    LEGEND_COLUMN = 50,
    SAMPLE_COLUMNS = 3
};

static void draw_legend(const struct legend *legend, struct pen pen)
{
    for (; legend->meaning; legend++, pen.row++) {
        struct pen line = pen;
        canvas_fill(pen.canvas, (struct rectangle){pen.column, pen.row, SAMPLE_COLUMNS, 1},
                    legend->back);
        if (legend->sample) {
            line.column += (SAMPLE_COLUMNS - text_width(pen.canvas, legend->sample)) / 2;
            pen_write(&line, legend->fore, legend->sample);
        }
        line.column = pen.column + SAMPLE_COLUMNS + 1;
        pen_write(&line, &colour_text, legend->meaning);
    }
}

static void draw_key_bar(const struct ui *ui, const struct game *game, struct canvas *canvas)
{
    struct key_list keys_shown = {&ui->settings.bindings};
    key_list_add_command(&keys_shown, COMMAND_HELP, "back");
    if (!ui->host)
        key_list_add_command(&keys_shown, COMMAND_PICTURE, "save the screen");
    if (game->real_time || ui->match.racing)
        key_list_add_command(&keys_shown, COMMAND_GHOST, "show or hide the ghost");
    key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys_shown, 0);
}

static void add_commands(struct key_list *keys, const struct game *game)
{
    struct key_list commands = {keys->bindings};
    key_list_add_command(&commands, COMMAND_PAUSE, NULL);
    key_list_add_command(&commands, COMMAND_RESTART, NULL);
    key_list_add_command(&commands, COMMAND_NEXT, "next");
    key_list_add_command(&commands, COMMAND_MENU, NULL);
    struct key_label all = {"", ""};
    for (int i = 0; i < commands.count; i++) {
        text_append(all.keys, sizeof all.keys, "%s%s", i ? " " : "", commands.items[i].keys);
        text_append(all.label, sizeof all.label, "%s%s", i ? ", " : "", commands.items[i].label);
    }
    if (game->real_time)
        key_list_add_command(keys, COMMAND_SCHEME, "switch the key scheme");
    key_list_add(keys, all.keys, all.label);
}

void help_draw(const struct ui *ui, const struct game *game, struct canvas *canvas)
{
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, game->view->accent, game->title);
    pen_write(&top, &colour_text, "  How to play");
    draw_key_bar(ui, game, canvas);

    struct canvas page = canvas_part(
        canvas, (struct rectangle){(canvas->columns - PAGE_COLUMNS) / 2,
                                   (canvas->rows - PAGE_ROWS) / 2, PAGE_COLUMNS, PAGE_ROWS});
    struct pen pen = {&page, 0, 1};
    pen_paragraph(&pen, &colour_text, game->rules);
    pen.row++;
    draw_legend(game->view->legend, (struct pen){&page, LEGEND_COLUMN, pen.row});

    struct key_list keys = {&ui->settings.bindings};
    key_list_add_game(&keys, game, ui_scheme(ui), true);
    add_commands(&keys, game);
    key_list_draw_table(&pen, &keys);
    if (game->real_time)
        pen_paragraph(&(struct pen){&page, 0, PAGE_ROWS - 1}, &colour_dim,
                      scheme_description(ui_scheme(ui)));
}
