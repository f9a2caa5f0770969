#include "screens/help.h"

#include "core/view.h"
#include "widgets/bars.h"
#include "widgets/page.h"

enum {
    PAGE_COLUMNS = SCREEN_MIN_COLUMNS - 2,
    PAGE_ROWS = SCREEN_MIN_ROWS - 2,
    LEGEND_COLUMN = 50,
    SAMPLE_COLUMNS = 3
};

struct help {
    struct screen screen;
    struct help_setup setup;
    struct stroke closing;
};

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    if (!stroke_is_press(stroke))
        return;
    ((struct help *)screen)->closing = *stroke;
    screen->answer.to = GO_BACK;
}

static void handle_event(struct screen *screen, const struct event *event)
{
    if (event->kind == EVENT_CLICK)
        screen->answer.to = GO_BACK;
}

/* The help names keys such as restart, so the screen below may want to obey the one that was tried.
 */
static void close_screen(struct screen *screen, struct screen_result *result)
{
    result->stroke = ((struct help *)screen)->closing;
}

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

static void draw_key_bar(const struct help_setup *setup, struct canvas *canvas)
{
    struct key_list keys = {&setup->settings->bindings};
    key_list_add_command(&keys, COMMAND_HELP, "back");
    if (setup->offers_pictures)
        key_list_add_command(&keys, COMMAND_PICTURE, "save the screen");
    if (setup->game->real_time || setup->has_rival)
        key_list_add_command(&keys, COMMAND_GHOST, "show or hide the ghost");
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys, 0);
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

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct help_setup *setup = &((struct help *)screen)->setup;
    const struct game *game = setup->game;
    enum scheme scheme =
        scheme_in_force(setup->settings->choices[PREFERENCE_KEYS], setup->keyboard->releases);
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, game->view->accent, game->title);
    pen_write(&top, &colour_text, "  How to play");
    draw_key_bar(setup, canvas);

    struct canvas page = canvas_part(
        canvas, (struct rectangle){(canvas->columns - PAGE_COLUMNS) / 2,
                                   (canvas->rows - PAGE_ROWS) / 2, PAGE_COLUMNS, PAGE_ROWS});
    struct pen pen = {&page, 0, 1};
    pen_paragraph(&pen, &colour_text, game->rules);
    pen.row++;
    draw_legend(game->view->legend, (struct pen){&page, LEGEND_COLUMN, pen.row});

    struct key_list keys = {&setup->settings->bindings};
    key_list_add_game(&keys, game, scheme, true);
    add_commands(&keys, game);
    key_list_draw_table(&pen, &keys);
    if (game->real_time)
        pen_paragraph(&(struct pen){&page, 0, PAGE_ROWS - 1}, &colour_dim,
                      scheme_description(scheme));
}

static const struct screen_type help_screen = {
    .close = close_screen, .stroke = handle_stroke, .event = handle_event, .draw = draw};

struct screen *help_screen_new(struct help_setup setup)
{
    return screen_new(&(struct help){{&help_screen}, setup}, sizeof(struct help));
}
