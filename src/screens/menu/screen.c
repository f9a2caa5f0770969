#include "screens/menu/screen.h"

#include <stdlib.h>

#include "base/language.h"
#include "host/contests/withheld.h"
#include "input/menu_keys.h"
#include "levels/load.h"
#include "levels/published_index.h"
#include "screen_parts/midnight.h"
#include "screens/menu/view.h"
#include "system/file.h"

/* The menu's screen. */
struct menu {
    struct screen screen;
    struct menu_contents contents;
    const struct pack *wanted; /* the pack to choose after loading; NULL for the first entry */
    struct list list;
    struct preview preview;
    struct task *summaries_task; /* NULL if it is not running */
    int today;                   /* the date for which that task was last started */
    /* When the host's published levels had last changed, as of loading `contents`. */
    struct timespec published_time;
    struct lobby lobby;
    struct contest_notice notice;
};

/* Returns the chosen pack, or NULL if "Continue" is chosen. */
static const struct pack *chosen_pack(const struct menu *menu)
{
    int index = menu->list.chosen - menu_first_pack_index(&menu->contents);
    return index < 0 ? NULL : menu->contents.packs.packs[index];
}

/*
 * Returns the game of the chosen save or of the chosen pack's first level, or else the first game.
 */
static const struct game *chosen_game(const struct menu *menu)
{
    const struct level_library *library = menu->contents.setup.library;
    if (!chosen_pack(menu))
        return menu->contents.save.replay.level->game;
    const struct game *game = level_id_in_pack(chosen_pack(menu), 0).game;
    return game ? game : library->games[0];
}

/*
 * Previews the chosen entry. A pack plays the demo of its first level, unless that is a puzzle. A
 * save is shown at its level's start, since replaying it could take seconds.
 */
static void preview_choice(struct menu *menu)
{
    struct replay demo;
    struct error error;
    menu->wanted = chosen_pack(menu);
    if (!menu->wanted) {
        preview_show(&menu->preview, &(struct replay){menu->contents.save.replay.level});
        return;
    }
    level_load(menu->contents.setup.library, level_id_in_pack(menu->wanted, 0), LOAD_WITH_PLAY,
               &demo, &error, NULL);
    preview_show(&menu->preview, &demo);
    if (demo.level &&
        !plays_withheld(menu->contents.setup.host, demo.level, menu->contents.setup.today()))
        preview_play(&menu->preview);
    replay_free(&demo);
}

static void start_summaries(struct menu *menu)
{
    struct menu_contents copy = {menu->contents.setup};
    bool copied = true;
    task_drop(&menu->summaries_task);
    menu->today = copy.setup.today();
    for (int i = 0; i < menu->contents.packs.count; i++)
        copied = copied && pack_list_add(&copy.packs, menu->contents.packs.packs[i]);
    if (copied)
        menu->summaries_task = task_start(menu->screen.tasks, &pack_summaries_task, &copy);
    else
        menu_contents_free(&copy);
}

/* Takes the result of menu_contents_task. Without one, it lists only the library's packs. */
static void take_contents(struct screen *screen, void *work)
{
    struct menu *menu = (struct menu *)screen;
    struct menu_contents *contents = work;
    menu_contents_free(&menu->contents);
    if (contents) {
        menu->contents = *contents;
        *contents = (struct menu_contents){0};
    } else {
        menu_contents_add_library_packs(&menu->contents);
        warning_set(
            screen->warning,
            _("Saved games were not looked for. Each is still in its game's list of levels."));
    }
    if (menu->contents.packs.count == 0) {
        screen->navigation.to = QUIT;
        return;
    }
    list_set_count(&menu->list,
                   menu_first_pack_index(&menu->contents) + menu->contents.packs.count);
    menu->list.chosen = 0;
    for (int i = 0; menu->wanted && i < menu->contents.packs.count; i++) {
        if (pack_is_same(menu->contents.packs.packs[i], menu->wanted))
            menu->list.chosen = menu_first_pack_index(&menu->contents) + i;
    }
    preview_choice(menu);
    start_summaries(menu);
}

static struct timespec published_time(const struct menu *menu)
{
    const struct host *host = menu->contents.setup.host;
    return host ? published_index_time(&host->folder) : (struct timespec){0};
}

static void load(struct menu *menu)
{
    menu->published_time = published_time(menu);
    screen_await(&menu->screen, &menu_contents_task, &(struct menu_contents){menu->contents.setup},
                 take_contents);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct menu *menu = (struct menu *)screen;
    struct menu_contents *done = task_result(menu->summaries_task);
    struct presence *presence = menu->contents.setup.presence;
    if (done) {
        free(menu->contents.summaries);
        menu->contents.summaries = done->summaries;
        done->summaries = NULL;
        task_drop(&menu->summaries_task);
    }
    bool is_new_day = midnight_update(&menu->today, menu->contents.setup.today, now, wait);
    if (is_new_day)
        start_summaries(menu);
    bool lobby_has_changed =
        presence && lobby_update(&menu->lobby, &presence->notify_pipe, now, wait);
    if (lobby_has_changed)
        contest_notice_read(&menu->notice, presence->host);
    if (lobby_has_changed && time_is_later(published_time(menu), menu->published_time))
        load(menu);
    return contest_notice_update(&menu->notice, menu->contents.setup.host, now, wait) ||
           lobby_has_changed || is_new_day;
}

static void unload(struct menu *menu)
{
    task_drop(&menu->summaries_task);
    preview_free(&menu->preview);
    menu_contents_free(&menu->contents);
    lobby_free(&menu->lobby);
    list_set_count(&menu->list, 0);
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct menu *menu = (struct menu *)screen;
    if (result->pack && result->pack->is_series)
        menu->wanted = result->pack;
    else if (result->game)
        menu->wanted = library_pack_of_game(menu->contents.setup.library, result->game);
    load(menu);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    (void)result;
    unload((struct menu *)screen);
}

/* Goes to another screen. The contents are freed, since they will be out of date on return. */
static void leave_for(struct menu *menu, struct navigation navigation)
{
    menu->screen.navigation = navigation;
    unload(menu);
}

static void continue_save(struct menu *menu)
{
    struct navigation navigation =
        navigation_with_replay(TO_PLAY, NO_LEVEL, &menu->contents.save.replay);
    navigation.origin = menu->contents.save.origin;
    leave_for(menu, navigation);
}

static void open_choice(struct menu *menu)
{
    if (chosen_pack(menu))
        leave_for(menu, (struct navigation){TO_LEVELS, .pack = chosen_pack(menu)});
    else
        continue_save(menu);
}

static void make_level(struct menu *menu)
{
    const struct game *game = chosen_game(menu);
    struct error error;
    struct document *document =
        document_new(menu->contents.setup.library, menu->contents.setup.store, game, NULL, &error);
    if (document)
        leave_for(menu, (struct navigation){TO_EDITOR, game, .document = document});
    else
        warning_set(menu->screen.warning, _("Cannot make a level: %s."), error.message);
}

static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct menu *menu = (struct menu *)screen;
    key_code key = stroke->key;
    if (!stroke_acts_in_list(stroke))
        return;
    if (binding_command(menu->contents.setup.bindings, key) == COMMAND_HELP &&
        stroke_is_press(stroke))
        leave_for(menu, (struct navigation){TO_HELP, chosen_game(menu)});
    else if (list_move(&menu->list, key))
        preview_choice(menu);
    else if (key == 'c' && menu_first_pack_index(&menu->contents))
        continue_save(menu);
    else if (key == 'e' && menu->contents.setup.offers_editor)
        make_level(menu);
    else if (key == 't')
        leave_for(menu,
                  navigation_with_level(
                      TO_PLAY, level_id_daily(chosen_game(menu), menu->contents.setup.today())));
    else if (key == 'o')
        leave_for(menu, (struct navigation){TO_SETTINGS});
    else if (key == 'v' && menu->contents.setup.presence)
        leave_for(menu, (struct navigation){TO_LOBBY});
    else if (key == 'r' && menu->contents.setup.presence)
        leave_for(menu, (struct navigation){TO_RACE, chosen_game(menu), .pack = chosen_pack(menu)});
    else if (key == 'x' && menu->contents.setup.host)
        leave_for(menu, (struct navigation){menu->notice.contest.id[0] ? TO_CONTEST : TO_CONTESTS,
                                            .contest = menu->notice.contest});
    else if (key == 'n' && menu->contents.setup.host && menu->contents.setup.host->name[0])
        leave_for(menu, (struct navigation){TO_RENAME});
    else if (key == 'l' && menu->contents.setup.host)
        leave_for(menu, (struct navigation){TO_STANDINGS});
    else if (key_chooses(key) || key_direction(key) == INPUT_RIGHT)
        open_choice(menu);
}

static void handle_event(struct screen *screen, const struct event *event)
{
    struct menu *menu = (struct menu *)screen;
    if (event->kind == EVENT_CLICK && list_click(&menu->list, event->column, event->row))
        open_choice(menu);
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    return (struct tick_rate){((const struct menu *)screen)->preview.playing ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    preview_tick(&((struct menu *)screen)->preview);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct menu *menu = (struct menu *)screen;
    menu_draw(&menu->contents, &menu->lobby, &menu->notice, &menu->list, &menu->preview, canvas);
}

const struct screen_type menu_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .event = handle_event,
    .tick_rate = tick_rate,
    .tick = tick,
    .update = update,
    .draw = draw,
};

struct screen *menu_screen_new(struct menu_setup setup)
{
    struct menu menu = {{&menu_screen_type}, {setup}, .lobby = {setup.host}};
    if (setup.presence)
        menu.lobby.own = setup.presence->visit_id;
    return screen_new(&menu, sizeof menu);
}
