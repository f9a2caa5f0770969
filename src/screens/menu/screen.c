#include "screens/menu/screen.h"

#include "base/language.h"
#include "input/menu_keys.h"
#include "levels/load.h"
#include "screens/menu/view.h"

struct menu {
    struct screen screen;
    struct offer offer;
    const struct pack *wanted; /* to be chosen once the offer is known; NULL for the first entry */
    struct list list;
    struct preview preview;
    struct task *counting;
    struct lobby lobby;
};

/* NULL on the offer to continue. */
static const struct pack *chosen_pack(const struct menu *menu)
{
    int index = menu->list.chosen - offer_first_pack(&menu->offer);
    return index < 0 ? NULL : menu->offer.packs.packs[index];
}

static const struct game *chosen_game(const struct menu *menu)
{
    const struct level_library *library = menu->offer.setup.library;
    if (!chosen_pack(menu))
        return menu->offer.save.replay.level->game;
    const struct game *game = level_id_in_pack(chosen_pack(menu), 0).game;
    return game ? game : library->games[0];
}

/* A save is shown at its level's start, since reaching its end could take seconds. */
static void show_choice(struct menu *menu)
{
    struct replay demo;
    struct error error;
    menu->wanted = chosen_pack(menu);
    if (!menu->wanted) {
        preview_show(&menu->preview, &(struct replay){menu->offer.save.replay.level});
        return;
    }
    level_load(menu->offer.setup.library, level_id_in_pack(menu->wanted, 0), LOAD_WITH_PLAY, &demo,
               &error, NULL);
    preview_show(&menu->preview, &demo);
    preview_play(&menu->preview);
    replay_free(&demo);
}

static void start_counting(struct menu *menu)
{
    struct offer copy = {menu->offer.setup};
    bool copied = true;
    for (int i = 0; i < menu->offer.packs.count; i++)
        copied = copied && pack_list_add(&copy.packs, menu->offer.packs.packs[i]);
    if (copied)
        menu->counting = task_start(menu->screen.tasks, &standings_task, &copy);
    else
        offer_free(&copy);
}

static void list_entries(struct screen *screen, void *work)
{
    struct menu *menu = (struct menu *)screen;
    struct offer *offer = work;
    if (offer) {
        menu->offer = *offer;
        *offer = (struct offer){0};
    } else {
        offer_add_library_packs(&menu->offer);
        warning_set(
            screen->warning,
            _("Saved games were not looked for. Each is still in its game's list of levels."));
    }
    if (menu->offer.packs.count == 0) {
        screen->answer.to = QUIT;
        return;
    }
    list_set_count(&menu->list, offer_first_pack(&menu->offer) + menu->offer.packs.count);
    menu->list.chosen = 0;
    for (int i = 0; menu->wanted && i < menu->offer.packs.count; i++) {
        if (pack_is_same(menu->offer.packs.packs[i], menu->wanted))
            menu->list.chosen = offer_first_pack(&menu->offer) + i;
    }
    show_choice(menu);
    start_counting(menu);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct menu *menu = (struct menu *)screen;
    struct offer *counted = task_result(menu->counting);
    struct presence *presence = menu->offer.setup.presence;
    if (counted) {
        menu->offer.standings = counted->standings;
        counted->standings = NULL;
        task_drop(&menu->counting);
    }
    return presence && lobby_update(&menu->lobby, &presence->notify_pipe, now, wait);
}

static void empty(struct menu *menu)
{
    task_drop(&menu->counting);
    preview_free(&menu->preview);
    offer_free(&menu->offer);
    lobby_free(&menu->lobby);
    list_set_count(&menu->list, 0);
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct menu *menu = (struct menu *)screen;
    if (result->pack && result->pack->is_series)
        menu->wanted = result->pack;
    else if (result->game)
        menu->wanted = library_pack_of_game(menu->offer.setup.library, result->game);
    screen_await(screen, &offer_task, &(struct offer){menu->offer.setup}, list_entries);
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
    struct answer answer = answer_with_replay(TO_PLAY, NO_LEVEL, &menu->offer.save.replay);
    answer.origin = menu->offer.save.origin;
    go(menu, answer);
}

static void open_choice(struct menu *menu)
{
    if (chosen_pack(menu))
        go(menu, (struct answer){TO_LEVELS, .pack = chosen_pack(menu)});
    else
        continue_save(menu);
}

static void make_level(struct menu *menu)
{
    const struct game *game = chosen_game(menu);
    struct error error;
    struct document *document =
        document_new(menu->offer.setup.library, menu->offer.setup.store, game, NULL, &error);
    if (document)
        go(menu, (struct answer){TO_EDITOR, game, .document = document});
    else
        warning_set(menu->screen.warning, _("Cannot make a level: %s."), error.message);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct menu *menu = (struct menu *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke))
        return;
    if (binding_command(menu->offer.setup.bindings, key) == COMMAND_HELP && stroke_is_press(stroke))
        go(menu, (struct answer){TO_HELP, chosen_game(menu)});
    else if (list_move(&menu->list, key))
        show_choice(menu);
    else if (key == 'c' && offer_first_pack(&menu->offer))
        continue_save(menu);
    else if (key == 'e' && menu->offer.setup.offers_editor)
        make_level(menu);
    else if (key == 't')
        go(menu, answer_with_level(TO_PLAY,
                                   level_id_daily(chosen_game(menu), menu->offer.setup.today())));
    else if (key == 'o')
        go(menu, (struct answer){TO_SETTINGS});
    else if (key == 'v' && menu->offer.setup.presence)
        go(menu, (struct answer){TO_LOBBY});
    else if (key == 'r' && menu->offer.setup.presence)
        go(menu, (struct answer){TO_RACE, chosen_game(menu)});
    else if (key == 'l' && menu->offer.setup.host)
        go(menu, (struct answer){TO_STANDINGS});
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

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct menu *menu = (struct menu *)screen;
    menu_draw(&menu->offer, &menu->lobby, &menu->list, &menu->preview, canvas);
}

const struct screen_type menu_screen = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .pace = pace,
    .tick = tick,
    .update = update,
    .draw = draw,
};

struct screen *menu_screen_new(struct menu_setup setup)
{
    struct menu menu = {{&menu_screen}, {setup}, .lobby = {setup.host}};
    if (setup.presence)
        menu.lobby.own = setup.presence->visit_id;
    return screen_new(&menu, sizeof menu);
}
