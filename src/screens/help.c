#include "screens/help.h"

#include "base/language.h"
#include "view/view.h"
#include "widgets/bars.h"
#include "widgets/page.h"
#include "widgets/scroll.h"

enum { LEGEND_COLUMN = 50, SAMPLE_COLUMNS = 3 };

/* The help screen's state. */
struct help {
    struct screen screen;
    struct help_setup setup;
    struct stroke closing; /* the key that closed the screen; zeroed after a click */
};

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    if (!stroke_is_press(stroke))
        return;
    ((struct help *)screen)->closing = *stroke;
    screen->navigation.to = GO_BACK;
}

static void handle_event(struct screen *screen, const struct event *event)
{
    if (event->kind == EVENT_CLICK)
        screen->navigation.to = GO_BACK;
}

/* Passes on the closing key. The help lists keys such as restart, which should work from here. */
static void close_screen(struct screen *screen, struct screen_result *result)
{
    result->stroke = ((struct help *)screen)->closing;
}

static void draw_legend(const struct legend *legend, struct pen *pen)
{
    for (; legend->meaning; legend++) {
        const char *sample = translated(legend->sample);
        struct pen line = *pen;
        canvas_fill(pen->canvas, rectangle_at(pen->column, pen->row, SAMPLE_COLUMNS, 1),
                    legend->back);
        if (sample) {
            line.column += (SAMPLE_COLUMNS - text_width(pen->canvas, sample)) / 2;
            pen_write(&line, legend->fore, sample);
        }
        line.column = pen->column + SAMPLE_COLUMNS + 1;
        pen_lines(&line, &colour_text, translated(legend->meaning));
        pen->row = line.row;
    }
}

static int draw_key_bar(const struct help_setup *setup, struct canvas *canvas)
{
    struct key_list keys = {&setup->settings->bindings};
    key_list_add_command(&keys, COMMAND_HELP, _("back"));
    if (setup->offers_pictures)
        key_list_add_command(&keys, COMMAND_PICTURE, _("save the screen"));
    if (setup->game->real_time || setup->has_rival)
        key_list_add_command(&keys, COMMAND_GHOST, _("show or hide the ghost"));
    key_list_add_command(&keys, COMMAND_NUMBERS, NULL);
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void add_commands(struct key_list *keys, const struct game *game)
{
    struct key_list commands = {keys->bindings};
    key_list_add_command(&commands, COMMAND_PAUSE, NULL);
    key_list_add_command(&commands, COMMAND_RESTART, NULL);
    key_list_add_command(&commands, COMMAND_NEXT, C_("level", "next"));
    key_list_add_command(&commands, COMMAND_MENU, NULL);
    struct key_label all = {"", ""};
    for (int i = 0; i < commands.count; i++) {
        text_append(all.keys, sizeof all.keys, "%s%s", i ? " " : "", commands.items[i].keys);
        text_append(all.label, sizeof all.label, "%s%s", i ? C_("list", ", ") : "",
                    commands.items[i].label);
    }
    if (game->real_time)
        key_list_add_command(keys, COMMAND_SCHEME, _("switch the key scheme"));
    key_list_add(keys, all.keys, all.label);
}

static void write_help(const void *context, struct pen *pen)
{
    const struct help_setup *setup = context;
    const struct game *game = setup->game;
    enum scheme scheme =
        scheme_in_force(setup->settings->choices[PREFERENCE_KEYS], setup->keyboard->releases);
    struct key_list keys = {&setup->settings->bindings};
    key_list_add_game(&keys, game, scheme, true);
    add_commands(&keys, game);
    pen_paragraph(pen, &colour_text, translated(game->rules));
    struct pen legend = {pen->canvas, LEGEND_COLUMN, ++pen->row};
    bool is_wide = pen->canvas->columns >= PAGE_TEXT_COLUMNS;
    struct canvas left = *pen->canvas;
    left.columns = is_wide ? LEGEND_COLUMN - 1 : left.columns;
    struct pen table = {&left, pen->column, pen->row};
    key_list_draw_table(&table, &keys);
    pen->row = table.row;
    if (!is_wide)
        legend = (struct pen){pen->canvas, 0, pen->row + 1};
    draw_legend(game->view->legend, &legend);
    pen->row = max_int(pen->row, legend.row);
    if (game->real_time)
        pen_paragraph(pen, &colour_dim, scheme_description(scheme));
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    const struct help_setup *setup = &((struct help *)screen)->setup;
    struct pen top = top_bar_begin(canvas);
    pen_write(&top, setup->game->view->accent, translated(setup->game->title));
    pen_format(&top, &colour_text, "  %s", _("How to play"));
    struct rectangle area = page_area(canvas, draw_key_bar(setup, canvas), PAGE_TEXT_COLUMNS);
    int margin =
        max_int(area.rows - scroll_measure(canvas, area.columns, write_help, setup) + 1, 0) / 2;
    area.row += margin;
    area.rows -= margin;
    struct canvas page = canvas_part(canvas, area);
    scroll_draw(&page, write_help, setup);
    canvas->frame_info->scroll.by_arrows = true;
}

static const struct screen_type help_screen_type = {
    .close = close_screen, .stroke = handle_stroke, .event = handle_event, .draw = draw};

struct screen *help_screen_new(struct help_setup setup)
{
    return screen_new(&(struct help){{&help_screen_type}, setup}, sizeof(struct help));
}
