#include "ui/menu.h"

#include "base/array.h"
#include "ui/help.h"
#include "ui/ui.h"
#include "widgets/logo.h"

enum {
    PAGE_MAX_COLUMNS = 124,
    PAGE_MAX_ROWS = 34,
    LIST_COLUMNS = 36,
    ENTRY_ROWS = 3,
    PAGING_STEP = 10
};

const struct game *menu_game(const struct ui *ui)
{
    return ui->catalogue->games[ui->menu.game];
}

void menu_choose_game(struct ui *ui, const struct game *game)
{
    for (int i = 0; ui->catalogue->games[i]; i++) {
        if (ui->catalogue->games[i] == game)
            ui->menu.game = i;
    }
}

/* The offer to continue, if there is one, comes before the games. */
static int first_game_entry(const struct menu *menu)
{
    return menu->save.replay.level != NULL;
}

static void choose_entry(struct ui *ui, int entry)
{
    struct menu *menu = &ui->menu;
    struct error error;
    preview_free(&menu->preview);
    replay_free(&menu->demo);
    menu->on_save = entry < first_game_entry(menu);
    if (menu->on_save) {
        menu_choose_game(ui, menu->save.replay.level->game);
        preview_show(&menu->preview, &menu->save.replay, PREVIEW_END);
        return;
    }
    menu->game = entry - first_game_entry(menu);
    if (replay_read_shipped(&menu->demo, ui->catalogue,
                            catalogue_level(ui->catalogue, menu_game(ui), 0), &error))
        preview_show(&menu->preview, &menu->demo, PREVIEW_PLAY);
}

void menu_open(struct ui *ui, const struct game *game)
{
    struct menu *menu = &ui->menu;
    menu_choose_game(ui, game);
    ui_close_screens(ui);
    save_load_newest(ui->store, &menu->save);
    menu->helping = false;
    menu->list = (struct rectangle){0}; /* until it is drawn, a click can mean nothing */
    ui->screen = &menu_screen;
    choose_entry(ui, game ? menu->game + first_game_entry(menu) : 0);
}

void menu_free(struct menu *menu)
{
    preview_free(&menu->preview);
    replay_free(&menu->demo);
    replay_free(&menu->save.replay);
}

input_bits key_direction(key_code key)
{
    static const key_code arrows[] = {KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN};
    static const key_code letters[] = {'a', 'd', 'w', 's'};
    for (unsigned i = 0; i < COUNT_OF(arrows); i++) {
        if (key_without_num_lock(key) == arrows[i] || key == letters[i])
            return 1U << i;
    }
    return 0;
}

bool menu_move(int *choice, int count, key_code key)
{
    key = key_without_num_lock(key);
    if (key == KEY_HOME || key == KEY_END)
        *choice = key == KEY_HOME ? 0 : count - 1;
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        *choice =
            clamp_int(*choice + (key == KEY_PAGE_UP ? -PAGING_STEP : PAGING_STEP), 0, count - 1);
    else if (input_y(key_direction(key)))
        *choice = (*choice + count + input_y(key_direction(key))) % count;
    else
        return false;
    return true;
}

bool menu_goes_back(const struct ui *ui, key_code key)
{
    return key == KEY_ESCAPE || key == KEY_BACKSPACE || key_direction(key) == INPUT_LEFT ||
           ui_command(ui, key) == COMMAND_MENU;
}

int menu_scroll(int first, int choice, int shown, int count)
{
    return clamp_int(clamp_int(first, choice - shown + 1, choice), 0, count - shown);
}

bool menu_filter_stroke(struct ui *ui, const struct stroke *stroke)
{
    if (stroke->kind == STROKE_RELEASE ||
        (!ui_is_typed(ui, stroke) && !input_y(key_direction(stroke->key))))
        return true;
    if (!ui->menu.helping && ui_command(ui, stroke->key) != COMMAND_HELP)
        return false;
    ui->menu.helping = !ui->menu.helping;
    return true;
}

static void go_on(struct ui *ui)
{
    struct menu *menu = &ui->menu;
    if (!menu->on_save) {
        level_list_open(ui, NULL);
        return;
    }
    preview_free(&menu->preview);
    if (!match_continue(ui, &menu->save))
        menu_open(ui, NULL);
}

static void make_level(struct ui *ui)
{
    struct error error;
    if (!editor_open_new(ui, menu_game(ui), NULL, &error))
        ui_warn(ui, "Cannot make a level: %s.", error.message);
}

static void handle_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct menu *menu = &ui->menu;
    key_code key = stroke->key;
    int entry = menu->on_save ? 0 : menu->game + first_game_entry(menu);
    if (menu_filter_stroke(ui, stroke))
        return;
    if (menu_move(&entry, catalogue_game_count(ui->catalogue) + first_game_entry(menu), key)) {
        choose_entry(ui, entry);
    } else if (key == 'c' && first_game_entry(menu)) {
        menu->on_save = true;
        go_on(ui);
    } else if (key == 'e' && !ui->host) {
        make_level(ui);
    } else if (key == 'o') {
        options_open(ui);
    } else if (key == KEY_ENTER || key == KEY_SPACE || key_direction(key) == INPUT_RIGHT) {
        go_on(ui);
    }
}

static void handle_click(struct ui *ui, int column, int row)
{
    if (ui->menu.helping || !rectangle_holds(ui->menu.list, column, row))
        return;
    choose_entry(ui, (row - ui->menu.list.row) / ENTRY_ROWS);
    go_on(ui);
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

struct entry {
    const struct colour *colour;
    const char *title, *aside, *summary;
    bool chosen;
};

static void draw_entry(const struct menu *menu, struct canvas *canvas, int index,
                       struct entry entry)
{
    struct canvas lines = canvas_part(
        canvas, (struct rectangle){menu->list.column, menu->list.row + index * ENTRY_ROWS,
                                   menu->list.columns, 2});
    if (entry.chosen)
        canvas_clear(&lines, &colour_selection);
    pen_format(&(struct pen){&lines, 1, 0}, entry.colour, "%s %s", entry.chosen ? "►" : " ",
               entry.title);
    pen_write(&(struct pen){&lines, lines.columns - 1 - text_width(&lines, entry.aside), 0},
              &colour_dim, entry.aside);
    pen_write_within(&(struct pen){&lines, 3, 1}, entry.chosen ? &colour_text : &colour_dim,
                     entry.summary, lines.columns - 3);
}

static void draw_list(struct ui *ui, struct canvas *canvas, struct rectangle page)
{
    struct menu *menu = &ui->menu;
    const struct level *saved = menu->save.replay.level;
    int rows = (catalogue_game_count(ui->catalogue) + first_game_entry(menu)) * ENTRY_ROWS - 1;
    menu->list =
        (struct rectangle){page.column, page.row + (page.rows - rows) / 2, LIST_COLUMNS, rows};
    if (saved) {
        struct level_title title = level_title(saved, canvas, LIST_COLUMNS - 3);
        draw_entry(menu, canvas, 0,
                   (struct entry){&colour_strong, "Continue", saved->game->title, title.text,
                                  menu->on_save});
    }
    for (int i = 0; ui->catalogue->games[i]; i++) {
        const struct game *game = ui->catalogue->games[i];
        draw_entry(menu, canvas, i + first_game_entry(menu),
                   (struct entry){game->view->accent, game->title,
                                  game->real_time ? "action" : "board", game->summary,
                                  i == menu->game && !menu->on_save});
    }
}

static void draw_visitor(const struct host *host, struct canvas *head)
{
    char text[NAME_SIZE + 16];
    text_format(text, sizeof text, "Playing as %s", host->name[0] ? host->name : "a guest");
    text_centre(head, LOGO_ROWS, &colour_dim, text);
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
    if (ui->host)
        draw_visitor(ui->host, &head);
    page.row += LOGO_ROWS + 1;
    page.rows -= LOGO_ROWS + 1;
    draw_list(ui, canvas, page);
    page.column += LIST_COLUMNS + 1;
    page.columns -= LIST_COLUMNS + 1;
    preview_draw(&ui->menu.preview, canvas, page);

    struct key_list keys_shown = {&ui->settings.bindings};
    key_list_add(&keys_shown, "↑↓", "choose a game");
    key_list_add(&keys_shown, "Enter", ui->menu.on_save ? "continue" : "levels");
    if (!ui->host)
        key_list_add(&keys_shown, "e", "editor");
    key_list_add_command(&keys_shown, COMMAND_HELP, "rules");
    key_list_add(&keys_shown, "o", "settings");
    key_list_add_command(&keys_shown, COMMAND_QUIT, NULL);
    key_bar_draw(canvas, &keys_shown, 0);
}

const struct screen menu_screen = {
    .stroke = handle_stroke,
    .click = handle_click,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .draw = draw,
};
