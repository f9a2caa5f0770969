#include "screens/menu.h"

#include "input/menu_keys.h"
#include "store/saves.h"
#include "widgets/bars.h"
#include "widgets/level_title.h"
#include "widgets/list.h"
#include "widgets/logo.h"
#include "widgets/page.h"
#include "widgets/preview.h"

enum { LIST_COLUMNS = 36, NARROWEST_PREVIEW = 20 };
enum { ENTRY_ROWS = 2 }; /* and a gap below each, if there is room */

struct menu {
    struct screen screen;
    struct menu_setup setup;
    struct save save;
    const struct game *wanted; /* to be chosen once the save is known; NULL for the first entry */
    struct list list;
    struct preview preview;
};

/* The offer to continue, if there is one, comes before the games. */
static int first_game_entry(const struct menu *menu)
{
    return menu->save.replay.level != NULL;
}

static bool is_on_save(const struct menu *menu)
{
    return menu->list.chosen < first_game_entry(menu);
}

static const struct game *chosen_game(const struct menu *menu)
{
    if (is_on_save(menu))
        return menu->save.replay.level->game;
    return menu->setup.catalogue->games[menu->list.chosen - first_game_entry(menu)];
}

/* A save is shown at its level's start, since reaching its end could take seconds. */
static void show_choice(struct menu *menu)
{
    const struct catalogue *catalogue = menu->setup.catalogue;
    struct replay demo;
    struct error error;
    menu->wanted = is_on_save(menu) ? NULL : chosen_game(menu);
    if (is_on_save(menu)) {
        preview_show(&menu->preview, &(struct replay){menu->save.replay.level});
    } else if (catalogue_read(catalogue, catalogue_level(catalogue, menu->wanted, 0), &demo,
                              &error)) {
        preview_show(&menu->preview, &demo);
        preview_play(&menu->preview);
        replay_free(&demo);
    }
}

struct reading {
    struct store *store;
    struct save save;
};

static void read_save(void *context, struct progress *progress)
{
    struct reading *reading = context;
    save_load_newest(reading->store, &reading->save, progress);
}

static void free_reading(void *context)
{
    replay_free(&((struct reading *)context)->save.replay);
}

static const struct task_type reading_task = {"Looking for saved games", sizeof(struct reading),
                                              read_save, free_reading};

static void list_entries(struct screen *screen, void *work)
{
    struct menu *menu = (struct menu *)screen;
    struct reading *reading = work;
    const struct game *const *games = menu->setup.catalogue->games;
    if (reading) {
        menu->save = reading->save;
        reading->save = (struct save){0};
    } else {
        warning_set(screen->warning,
                    "Saved games were not looked for. Each is still in its game's list of levels.");
    }
    list_set_count(&menu->list, first_game_entry(menu) + game_count(games));
    menu->list.chosen = 0;
    for (int i = 0; games[i]; i++) {
        if (games[i] == menu->wanted)
            menu->list.chosen = first_game_entry(menu) + i;
    }
    show_choice(menu);
}

static void empty(struct menu *menu)
{
    preview_free(&menu->preview);
    replay_free(&menu->save.replay);
    list_set_count(&menu->list, 0);
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct menu *menu = (struct menu *)screen;
    if (result->game)
        menu->wanted = result->game;
    screen_await(screen, &reading_task, &(struct reading){menu->setup.store}, list_entries);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    empty((struct menu *)screen);
}

/* What it offers will be out of date by the time that it is shown again. */
static void go(struct menu *menu, struct answer answer)
{
    menu->screen.answer = answer;
    empty(menu);
}

static void continue_save(struct menu *menu)
{
    struct answer answer = answer_with_level(TO_PLAY, level_given(&menu->save.replay));
    answer.origin = menu->save.origin;
    go(menu, answer);
}

static void open_choice(struct menu *menu)
{
    if (is_on_save(menu))
        continue_save(menu);
    else
        go(menu, (struct answer){TO_LEVELS, chosen_game(menu)});
}

static void make_level(struct menu *menu)
{
    const struct game *game = chosen_game(menu);
    struct error error;
    struct document *document =
        document_new(menu->setup.catalogue, menu->setup.store, game, NULL, &error);
    if (document)
        go(menu, (struct answer){TO_EDITOR, game, .document = document});
    else
        warning_set(menu->screen.warning, "Cannot make a level: %s.", error.message);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct menu *menu = (struct menu *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke))
        return;
    if (binding_command(menu->setup.bindings, key) == COMMAND_HELP && stroke_is_press(stroke))
        go(menu, (struct answer){TO_HELP, chosen_game(menu)});
    else if (list_move(&menu->list, key))
        show_choice(menu);
    else if (key == 'c' && first_game_entry(menu))
        continue_save(menu);
    else if (key == 'e' && menu->setup.offers_editor)
        make_level(menu);
    else if (key == 'o')
        go(menu, (struct answer){TO_SETTINGS});
    else if (key_chooses(key) || key_direction(key) == INPUT_RIGHT)
        open_choice(menu);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct menu *menu = (struct menu *)screen;
    if (event->kind == EVENT_CLICK && list_click(&menu->list, event->column, event->row))
        open_choice(menu);
}

static struct pace pace(const struct screen *screen)
{
    return (struct pace){((const struct menu *)screen)->preview.playing ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    preview_tick(&((struct menu *)screen)->preview);
}

struct entry {
    const struct colour *colour;
    const char *title, *aside, *summary;
};

static void draw_entry(const struct menu *menu, struct canvas *canvas, int index,
                       struct entry entry)
{
    struct canvas lines = list_entry_canvas(&menu->list, canvas, index);
    bool chosen = index == menu->list.chosen;
    lines.rows = ENTRY_ROWS;
    if (chosen)
        canvas_clear(&lines, &colour_selection);
    pen_format(&(struct pen){&lines, 1, 0}, entry.colour, "%s %s", chosen ? "►" : " ", entry.title);
    pen_write(&(struct pen){&lines, lines.columns - 1 - text_width(&lines, entry.aside), 0},
              &colour_dim, entry.aside);
    pen_write_within(&(struct pen){&lines, 3, 1}, chosen ? &colour_text : &colour_dim,
                     entry.summary, lines.columns - 3);
}

static void draw_list(struct menu *menu, struct canvas *canvas, struct rectangle page)
{
    const struct level *saved = menu->save.replay.level;
    int gap = menu->list.count * (ENTRY_ROWS + 1) - 1 <= page.rows;
    int rows = min_int(menu->list.count * (ENTRY_ROWS + gap), page.rows + gap);
    list_lay_out(&menu->list,
                 (struct rectangle){page.column, page.row + (page.rows - rows + gap) / 2,
                                    LIST_COLUMNS, rows},
                 ENTRY_ROWS + gap);
    int end = menu->list.first_shown + menu->list.shown;
    if (saved && menu->list.first_shown == 0 && end > 0) {
        struct level_title title = level_title(saved, canvas, LIST_COLUMNS - 3);
        draw_entry(menu, canvas, 0,
                   (struct entry){&colour_strong, "Continue", saved->game->title, title.text});
    }
    for (int i = max_int(first_game_entry(menu), menu->list.first_shown); i < end; i++) {
        const struct game *game = menu->setup.catalogue->games[i - first_game_entry(menu)];
        draw_entry(menu, canvas, i,
                   (struct entry){game->view->accent, game->title,
                                  game->real_time ? "action" : "board", game->summary});
    }
}

static int draw_key_bar(const struct menu *menu, struct canvas *canvas)
{
    struct key_list keys = {menu->setup.bindings};
    key_list_add(&keys, "↑↓", "choose a game");
    key_list_add(&keys, "Enter", is_on_save(menu) ? "continue" : "levels");
    if (menu->setup.offers_editor)
        key_list_add(&keys, "e", "editor");
    key_list_add_command(&keys, COMMAND_HELP, "rules");
    key_list_add(&keys, "o", "settings");
    key_list_add_command(&keys, COMMAND_QUIT, NULL);
    return key_bar_draw_all(canvas, &keys);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct menu *menu = (struct menu *)screen;
    struct rectangle page = page_area(canvas, draw_key_bar(menu, canvas), PAGE_MAX_COLUMNS);
    int list_rows = (game_count(menu->setup.catalogue->games) + 1) * ENTRY_ROWS;
    /* There is no top bar, so a short page takes that row too. */
    if (page.rows < list_rows + 2) {
        page.row--;
        page.rows++;
    }
    struct canvas head = canvas_part(canvas, page);
    int head_rows = logo_draw(&head, page.rows - list_rows - 1);
    if (menu->setup.player) {
        char greeting[128];
        text_format(greeting, sizeof greeting, "Playing as %s", menu->setup.player);
        text_centre(&head, head_rows, &colour_dim, greeting);
    }
    page.row += head_rows + 1;
    page.rows -= head_rows + 1;
    int beside = page.columns - LIST_COLUMNS - 1;
    if (beside >= NARROWEST_PREVIEW)
        preview_draw(
            &menu->preview, canvas,
            (struct rectangle){page.column + LIST_COLUMNS + 1, page.row, beside, page.rows});
    else
        page.column += beside / 2;
    draw_list(menu, canvas, page);
}

const struct screen_type menu_screen = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .pace = pace,
    .tick = tick,
    .draw = draw,
};

struct screen *menu_screen_new(struct menu_setup setup)
{
    return screen_new(&(struct menu){{&menu_screen}, setup}, sizeof(struct menu));
}
