#include "app/routes.h"

#include <assert.h>

#include "base/array.h"
#include "screens/calendar.h"
#include "screens/comparison.h"
#include "screens/contest/screen.h"
#include "screens/contest_list.h"
#include "screens/editor/screen.h"
#include "screens/help.h"
#include "screens/leaderboard.h"
#include "screens/lesson/screen.h"
#include "screens/level_list/screen.h"
#include "screens/live.h"
#include "screens/lobby.h"
#include "screens/menu/screen.h"
#include "screens/news.h"
#include "screens/pack_end.h"
#include "screens/play/screen.h"
#include "screens/race/screen.h"
#include "screens/rename.h"
#include "screens/settings/screen.h"
#include "screens/standings.h"
#include "screens/watch.h"
#include "screens/welcome.h"

/* Makes a screen, which may take over what the answer holds. Returns NULL if memory runs out. */
typedef struct screen *screen_maker(struct app *app, struct navigation *navigation);

static struct screen *make_welcome(struct app *app, struct navigation *navigation)
{
    enum destination then = navigation->match.id.tag != LEVEL_UNKNOWN ? TO_PLAY : TO_MENU;
    if (navigation->after_welcome != STAY)
        then = app->ui.presence ? navigation->after_welcome : TO_MENU;
    return welcome_screen_new((struct welcome_setup){.host = app->options.host,
                                                     .store = app->store,
                                                     .bindings = &app->settings.bindings,
                                                     .then = then,
                                                     .level = navigation->match.id,
                                                     .player = navigation->player});
}

static struct screen *make_menu(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return menu_screen_new((struct menu_setup){.library = app->library,
                                               .store = app_player_store(app),
                                               .bindings = &app->settings.bindings,
                                               .host = app->options.host,
                                               .presence = app->ui.presence,
                                               .offers_editor = app->options.offers_editor,
                                               .given = app->given_pack,
                                               .today = app->today});
}

static struct screen *make_lobby(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return lobby_screen_new(app->ui.presence, &app->settings.bindings, app->today);
}

static struct screen *make_live(struct app *app, struct navigation *navigation)
{
    return live_screen_new((struct live_setup){.presence = app->ui.presence,
                                               .bindings = &app->settings.bindings,
                                               .player = navigation->player,
                                               .today = app->today});
}

static struct screen *make_race(struct app *app, struct navigation *navigation)
{
    return race_screen_new(
        (struct race_setup){.presence = app->ui.presence,
                            .bindings = &app->settings.bindings,
                            .pack = navigation->pack ? navigation->pack : navigation->match.id.pack,
                            .game = navigation->game,
                            .today = app->today});
}

static struct screen *make_levels(struct app *app, struct navigation *navigation)
{
    struct level_list_setup setup = {
        .library = app->library,
        .store = app_player_store(app),
        .bindings = &app->settings.bindings,
        .pack = navigation->pack ? navigation->pack
                                 : library_pack_of_game(app->library, navigation->game),
        .today = app->today,
        .offers_editor = app->options.offers_editor,
        .host = app->options.host};
    return level_list_screen_new(setup,
                                 navigation->to == TO_LEADERBOARD ? &navigation->match.id : NULL);
}

static struct screen *make_play(struct app *app, struct navigation *navigation)
{
    struct play_setup setup = {.library = app->library,
                               .store = app_player_store(app),
                               .host = app->options.host,
                               .settings = &app->settings,
                               .keyboard = &app->ui.keyboard,
                               .lag = &app->ui.lag,
                               .hint_limit = app->options.hint_limit,
                               .today = app->today,
                               .exit_text = &app->exit_text,
                               .presence = app->ui.presence};
    return play_screen_new(setup, navigation);
}

static struct screen *make_lesson(struct app *app, struct navigation *navigation)
{
    return lesson_screen_new((struct lesson_setup){app->library, &app->settings.bindings},
                             navigation->match.id, navigation->match.replay.level);
}

static struct screen *make_watch(struct app *app, struct navigation *navigation)
{
    return watch_screen_new((struct watch_setup){&app->settings.bindings, navigation->match.mode},
                            navigation->match.id, &navigation->match.replay);
}

static struct screen *make_comparison(struct app *app, struct navigation *navigation)
{
    return comparison_screen_new(&app->settings.bindings, navigation->compared);
}

static struct screen *make_editor(struct app *app, struct navigation *navigation)
{
    return editor_screen_new((struct editor_setup){.bindings = &app->settings.bindings,
                                                   .host = app->options.host,
                                                   .presence = app->ui.presence,
                                                   .solver_limit = app->options.hint_limit,
                                                   .today = app->today},
                             &navigation->document);
}

static struct screen *make_leaderboard(struct app *app, struct navigation *navigation)
{
    return leaderboard_screen_new((struct leaderboard_setup){.host = app->options.host,
                                                             .store = app_player_store(app),
                                                             .bindings = &app->settings.bindings,
                                                             .today = app->today},
                                  navigation->match.id, navigation->match.replay.level);
}

static struct screen *make_standings(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return standings_screen_new((struct standings_setup){app->options.host, app_player_store(app),
                                                         &app->settings.bindings});
}

static struct screen *make_contest_list(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return contest_list_screen_new(
        (struct contest_list_setup){app->options.host, &app->settings.bindings, app->today});
}

static struct screen *make_contest(struct app *app, struct navigation *navigation)
{
    return contest_screen_new((struct contest_setup){.host = app->options.host,
                                                     .store = app_player_store(app),
                                                     .bindings = &app->settings.bindings,
                                                     .today = app->today},
                              &navigation->contest);
}

static struct screen *make_news(struct app *app, struct navigation *navigation)
{
    return news_screen_new((struct news_setup){.host = app->options.host,
                                               .store = app->store,
                                               .bindings = &app->settings.bindings,
                                               .today = app->today,
                                               .last_visit = navigation->last_visit});
}

static struct screen *make_rename(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return rename_screen_new(app->options.host, &app->settings.bindings);
}

static struct screen *make_calendar(struct app *app, struct navigation *navigation)
{
    return calendar_screen_new((struct calendar_setup){.store = app_player_store(app),
                                                       .bindings = &app->settings.bindings,
                                                       .game = navigation->game,
                                                       .today = app->today});
}

static struct screen *make_pack_end(struct app *app, struct navigation *navigation)
{
    return pack_end_screen_new((struct pack_end_setup){.library = app->library,
                                                       .store = app_player_store(app),
                                                       .bindings = &app->settings.bindings,
                                                       .pack = navigation->pack},
                               navigation->message);
}

static struct screen *make_help(struct app *app, struct navigation *navigation)
{
    const struct mode *mode = navigation->match.mode;
    return help_screen_new((struct help_setup){.game = navigation->game,
                                               .settings = &app->settings,
                                               .keyboard = &app->ui.keyboard,
                                               .offers_pictures = app->options.saves_pictures,
                                               .has_rival = mode && mode->ghost == GHOST_OF_RIVAL});
}

static struct screen *make_settings(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return settings_screen_new(
        (struct settings_setup){.games = app->library->games,
                                .settings = &app->settings,
                                .store = app_player_store(app),
                                .offers_pictures = app->options.saves_pictures,
                                .library = app->library});
}

static struct screen *make_key_test(struct app *app, struct navigation *navigation)
{
    (void)navigation;
    return key_test_screen_new((struct key_test_setup){.game = app->library->games[0],
                                                       .settings = &app->settings,
                                                       .keyboard = &app->ui.keyboard,
                                                       .connection = &app->connection,
                                                       .lag = &app->ui.lag});
}

/* The most screens that one route opens. */
enum { MOST_PUSHES = 3 };

/* Which of the open screens stay. */
enum kept_screens { KEEP_ALL, KEEP_ALL_BUT_TOP, KEEP_BOTTOM, KEEP_NONE };

/* Stands for the command line, which leads to the first screen. */
static const struct screen_type no_screen;

/*
 * What each answer does to the stack. The first row that matches the top screen and the destination
 * is used. A route that leaves no screen ends the program.
 */
static const struct route {
    const struct screen_type *from; /* the screen that answers; NULL for any */
    enum destination to;
    enum kept_screens kept;
    screen_maker *pushes[MOST_PUSHES]; /* the new screens, lowest first */
} routes[] = {
    /* The menu goes under a first game or replay, so that there is somewhere to go back to. */
    {.from = &no_screen, .to = TO_MENU, .kept = KEEP_NONE, .pushes = {make_menu}},
    {.from = &no_screen, .to = TO_PLAY, .kept = KEEP_NONE, .pushes = {make_menu, make_play}},
    {.from = &no_screen, .to = TO_WATCH, .kept = KEEP_NONE, .pushes = {make_menu, make_watch}},
    {.from = &no_screen,
     .to = TO_COMPARISON,
     .kept = KEEP_NONE,
     .pushes = {make_menu, make_comparison}},
    {.from = &welcome_screen_type, .to = TO_MENU, .kept = KEEP_NONE, .pushes = {make_menu}},
    {.from = &welcome_screen_type,
     .to = TO_PLAY,
     .kept = KEEP_NONE,
     .pushes = {make_menu, make_play}},
    {.from = &welcome_screen_type,
     .to = TO_LIVE,
     .kept = KEEP_NONE,
     .pushes = {make_menu, make_lobby, make_live}},
    {.from = &welcome_screen_type,
     .to = TO_RACE,
     .kept = KEEP_NONE,
     .pushes = {make_menu, make_race}},
    {.from = &welcome_screen_type,
     .to = TO_NEWS,
     .kept = KEEP_NONE,
     .pushes = {make_menu, make_news}},

    /* The contest that the menu announces goes back to the list of all contests. */
    {.from = &menu_screen_type,
     .to = TO_CONTEST,
     .kept = KEEP_ALL,
     .pushes = {make_contest_list, make_contest}},

    /* The editor and a leaderboard go back to the list of levels, even if not opened from it. */
    {.from = &menu_screen_type,
     .to = TO_EDITOR,
     .kept = KEEP_ALL,
     .pushes = {make_levels, make_editor}},
    {.from = &play_screen_type,
     .to = TO_LEADERBOARD,
     .kept = KEEP_BOTTOM,
     .pushes = {make_levels, make_leaderboard}},

    /* When the player takes a replay over, the game replaces the screen that showed it. */
    {.from = &watch_screen_type, .to = TO_PLAY, .kept = KEEP_ALL_BUT_TOP, .pushes = {make_play}},

    /* The screen of a pack's totals is closed on leaving, so that nothing leads back to it. */
    {.from = &pack_end_screen_type, .to = TO_LEVELS, .kept = KEEP_BOTTOM, .pushes = {make_levels}},
    {.from = &pack_end_screen_type, .to = TO_PLAY, .kept = KEEP_BOTTOM, .pushes = {make_play}},

    /* The remaining routes apply to every screen. */
    {.to = GO_BACK, .kept = KEEP_ALL_BUT_TOP},
    {.to = QUIT, .kept = KEEP_NONE},
    {.to = TO_MENU, .kept = KEEP_BOTTOM},
    {.to = TO_LEVELS, .kept = KEEP_ALL, .pushes = {make_levels}},
    {.to = TO_PLAY, .kept = KEEP_ALL, .pushes = {make_play}},
    {.to = TO_NEXT_LEVEL, .kept = KEEP_ALL_BUT_TOP, .pushes = {make_play}},
    {.to = TO_LESSON, .kept = KEEP_ALL_BUT_TOP, .pushes = {make_lesson}},
    {.to = TO_WATCH, .kept = KEEP_ALL, .pushes = {make_watch}},
    {.to = TO_COMPARISON, .kept = KEEP_ALL, .pushes = {make_comparison}},
    {.to = TO_EDITOR, .kept = KEEP_ALL, .pushes = {make_editor}},
    {.to = TO_LEADERBOARD, .kept = KEEP_ALL, .pushes = {make_leaderboard}},
    {.to = TO_CALENDAR, .kept = KEEP_ALL, .pushes = {make_calendar}},
    {.to = TO_TOTALS, .kept = KEEP_BOTTOM, .pushes = {make_pack_end}},
    {.to = TO_HELP, .kept = KEEP_ALL, .pushes = {make_help}},
    {.to = TO_SETTINGS, .kept = KEEP_ALL, .pushes = {make_settings}},
    {.to = TO_KEY_TEST, .kept = KEEP_ALL, .pushes = {make_key_test}},
    {.to = TO_WELCOME, .kept = KEEP_ALL, .pushes = {make_welcome}},
    {.to = TO_LOBBY, .kept = KEEP_ALL, .pushes = {make_lobby}},
    {.to = TO_LIVE, .kept = KEEP_ALL, .pushes = {make_live}},
    {.to = TO_STANDINGS, .kept = KEEP_ALL, .pushes = {make_standings}},
    {.to = TO_RACE, .kept = KEEP_ALL, .pushes = {make_race}},
    {.to = TO_CONTESTS, .kept = KEEP_ALL, .pushes = {make_contest_list}},
    {.to = TO_CONTEST, .kept = KEEP_ALL, .pushes = {make_contest}},
    {.to = TO_RENAME, .kept = KEEP_ALL, .pushes = {make_rename}},
};

static const struct route *find_route(const struct screen_stack *stack, enum destination to)
{
    const struct screen_type *from = stack->top ? stack->top->type : &no_screen;
    const struct route *route = routes;
    while (route->to != to || (route->from && route->from != from)) {
        route++;
        assert(route < routes + COUNT_OF(routes));
    }
    return route;
}

/* Returns the highest screen that stays open, or NULL if none does. */
static const struct screen *highest_kept(const struct screen_stack *stack, enum kept_screens kept)
{
    if (kept == KEEP_NONE || !stack->top)
        return NULL;
    if (kept == KEEP_BOTTOM)
        return stack_bottom(stack);
    return kept == KEEP_ALL ? stack->top : stack->top->below;
}

bool route_follow(struct app *app, struct navigation *navigation)
{
    struct screen_stack *stack = &app->ui.stack;
    const struct route *route = find_route(stack, navigation->to);
    const struct screen *kept = highest_kept(stack, route->kept);
    const struct screen *top = stack->top;
    struct screen *made[MOST_PUSHES];
    int count = 0;
    bool good = true;
    /* On quitting, the screens stay open, so that the caller can save them before closing. */
    if (!kept && !route->pushes[0]) {
        app->ui.finished = true;
        return true;
    }
    while (good && count < MOST_PUSHES && route->pushes[count]) {
        made[count] = route->pushes[count](app, navigation);
        good = made[count] != NULL;
        count += good;
    }
    if (good)
        stack_pop_to(stack, kept);
    /* After a failure, the screens already made are pushed only so that popping frees them. */
    for (int i = 0; i < count; i++)
        stack_push(stack, made[i]);
    if (!good)
        stack_pop_to(stack, top);
    stack_show(stack);
    return good;
}
