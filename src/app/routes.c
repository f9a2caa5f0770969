#include "app/routes.h"

#include <assert.h>

#include "base/array.h"
#include "screens/calendar.h"
#include "screens/comparison.h"
#include "screens/editor/screen.h"
#include "screens/help.h"
#include "screens/leaderboard.h"
#include "screens/level_list/screen.h"
#include "screens/live.h"
#include "screens/lobby.h"
#include "screens/menu/screen.h"
#include "screens/pack_end.h"
#include "screens/play/screen.h"
#include "screens/race/screen.h"
#include "screens/settings/screen.h"
#include "screens/standings.h"
#include "screens/watch.h"
#include "screens/welcome.h"

/* Makes a screen, which may take what the answer holds. NULL if memory runs out. */
typedef struct screen *screen_maker(struct app *app, struct answer *answer);

static struct screen *welcome(struct app *app, struct answer *answer)
{
    enum destination then = answer->match.level.game ? TO_PLAY : TO_MENU;
    if (answer->then != STAY)
        then = app->ui.presence ? answer->then : TO_MENU;
    return welcome_screen_new((struct welcome_setup){app->options.host, app->store,
                                                     &app->settings.bindings, then,
                                                     answer->match.level, answer->player});
}

static struct screen *menu(struct app *app, struct answer *answer)
{
    (void)answer;
    return menu_screen_new((struct menu_setup){
        app->catalogue, app_player_store(app), &app->settings.bindings, app->options.host,
        app->ui.presence, app->options.offers_editor, app->given_pack, app->today});
}

static struct screen *lobby(struct app *app, struct answer *answer)
{
    (void)answer;
    return lobby_screen_new(app->ui.presence, &app->settings.bindings);
}

static struct screen *live(struct app *app, struct answer *answer)
{
    return live_screen_new(
        (struct live_setup){app->ui.presence, &app->settings.bindings, answer->player});
}

static struct screen *race(struct app *app, struct answer *answer)
{
    return race_screen_new(
        (struct race_setup){app->ui.presence, &app->settings.bindings, answer->match.level.game});
}

static struct screen *levels(struct app *app, struct answer *answer)
{
    struct level_list_setup setup = {app->catalogue,
                                     app_player_store(app),
                                     &app->settings.bindings,
                                     answer->pack ? answer->pack
                                                  : catalogue_pack(app->catalogue, answer->game),
                                     app->today,
                                     app->options.offers_editor,
                                     app->options.host != NULL};
    return level_list_screen_new(setup, answer->to == TO_LEADERBOARD ? &answer->match.level : NULL);
}

static struct screen *play(struct app *app, struct answer *answer)
{
    struct play_setup setup = {
        app->catalogue,    app_player_store(app), app->options.host,       &app->settings,
        &app->ui.keyboard, &app->ui.lag,          app->options.hint_limit, app->today,
        &app->last_words,  app->ui.presence};
    return play_screen_new(setup, answer);
}

static struct screen *watch(struct app *app, struct answer *answer)
{
    return watch_screen_new((struct watch_setup){&app->settings.bindings, answer->match.mode},
                            &answer->match.level);
}

static struct screen *comparison(struct app *app, struct answer *answer)
{
    return comparison_screen_new(&app->settings.bindings, answer->compared);
}

static struct screen *editor(struct app *app, struct answer *answer)
{
    return editor_screen_new(&app->settings.bindings, &answer->document);
}

static struct screen *leaderboard(struct app *app, struct answer *answer)
{
    return leaderboard_screen_new((struct leaderboard_setup){app->options.host,
                                                             app_player_store(app),
                                                             &app->settings.bindings},
                                  &answer->match.level);
}

static struct screen *standings(struct app *app, struct answer *answer)
{
    (void)answer;
    return standings_screen_new((struct standings_setup){app->options.host, app_player_store(app),
                                                         &app->settings.bindings});
}

static struct screen *calendar(struct app *app, struct answer *answer)
{
    return calendar_screen_new((struct calendar_setup){
        app_player_store(app), &app->settings.bindings, answer->game, app->today});
}

static struct screen *pack_end(struct app *app, struct answer *answer)
{
    return pack_end_screen_new((struct pack_end_setup){app->catalogue, app_player_store(app),
                                                       &app->settings.bindings, answer->pack},
                               answer->news);
}

static struct screen *help(struct app *app, struct answer *answer)
{
    const struct mode *mode = answer->match.mode;
    return help_screen_new((struct help_setup){answer->game, &app->settings, &app->ui.keyboard,
                                               app->options.saves_pictures,
                                               mode && mode->ghost == GHOST_OF_RIVAL});
}

static struct screen *settings(struct app *app, struct answer *answer)
{
    (void)answer;
    return settings_screen_new(
        (struct settings_setup){app->catalogue->games, &app->settings, app_player_store(app),
                                app->options.saves_pictures, app->catalogue});
}

static struct screen *key_test(struct app *app, struct answer *answer)
{
    (void)answer;
    return key_test_screen_new((struct key_test_setup){app->catalogue->games[0], &app->settings,
                                                       &app->ui.keyboard, &app->connection,
                                                       &app->ui.lag});
}

enum { MOST_PUSHES = 3 };

/* Which of the open screens stay. */
enum kept { KEEP_ALL, KEEP_ALL_BUT_TOP, KEEP_BOTTOM, KEEP_NONE };

/* Stands for the command line, which leads to the first screen. */
static const struct screen_type no_screen;

/* The first row that fits is taken. A route that leaves no screen ends the program. */
static const struct route {
    const struct screen_type *from; /* NULL for any */
    enum destination to;
    enum kept kept;
    screen_maker *pushes[MOST_PUSHES];
} routes[] = {
    /* A game or a replay always has somewhere to go back to. */
    {&no_screen, TO_MENU, KEEP_NONE, {menu}},
    {&no_screen, TO_PLAY, KEEP_NONE, {menu, play}},
    {&no_screen, TO_WATCH, KEEP_NONE, {menu, watch}},
    {&no_screen, TO_COMPARISON, KEEP_NONE, {menu, comparison}},
    {&welcome_screen, TO_MENU, KEEP_NONE, {menu}},
    {&welcome_screen, TO_PLAY, KEEP_NONE, {menu, play}},
    {&welcome_screen, TO_LIVE, KEEP_NONE, {menu, lobby, live}},
    {&welcome_screen, TO_RACE, KEEP_NONE, {menu, race}},

    /* These two go back to the list of levels, even if they were not reached through it. */
    {&menu_screen, TO_EDITOR, KEEP_ALL, {levels, editor}},
    {&play_screen, TO_LEADERBOARD, KEEP_BOTTOM, {levels, leaderboard}},

    /* Taking over ends the watching. */
    {&watch_screen, TO_PLAY, KEEP_ALL_BUT_TOP, {play}},

    /* Nothing leads back to a pack's totals. */
    {&pack_end_screen, TO_LEVELS, KEEP_BOTTOM, {levels}},
    {&pack_end_screen, TO_PLAY, KEEP_BOTTOM, {play}},

    {NULL, GO_BACK, KEEP_ALL_BUT_TOP},
    {NULL, QUIT, KEEP_NONE},
    {NULL, TO_MENU, KEEP_BOTTOM},
    {NULL, TO_LEVELS, KEEP_ALL, {levels}},
    {NULL, TO_PLAY, KEEP_ALL, {play}},
    {NULL, TO_WATCH, KEEP_ALL, {watch}},
    {NULL, TO_EDITOR, KEEP_ALL, {editor}},
    {NULL, TO_LEADERBOARD, KEEP_ALL, {leaderboard}},
    {NULL, TO_CALENDAR, KEEP_ALL, {calendar}},
    {NULL, TO_TOTALS, KEEP_BOTTOM, {pack_end}},
    {NULL, TO_HELP, KEEP_ALL, {help}},
    {NULL, TO_SETTINGS, KEEP_ALL, {settings}},
    {NULL, TO_KEY_TEST, KEEP_ALL, {key_test}},
    {NULL, TO_WELCOME, KEEP_ALL, {welcome}},
    {NULL, TO_LOBBY, KEEP_ALL, {lobby}},
    {NULL, TO_LIVE, KEEP_ALL, {live}},
    {NULL, TO_STANDINGS, KEEP_ALL, {standings}},
    {NULL, TO_RACE, KEEP_ALL, {race}},
};

static const struct route *find_route(const struct stack *stack, enum destination to)
{
    const struct screen_type *from = stack->top ? stack->top->type : &no_screen;
    const struct route *route = routes;
    while (route->to != to || (route->from && route->from != from)) {
        route++;
        assert(route < routes + COUNT_OF(routes));
    }
    return route;
}

static const struct screen *highest_kept(const struct stack *stack, enum kept kept)
{
    if (kept == KEEP_NONE || !stack->top)
        return NULL;
    if (kept == KEEP_BOTTOM)
        return stack_bottom(stack);
    return kept == KEEP_ALL ? stack->top : stack->top->below;
}

bool route_follow(struct app *app, struct answer *answer)
{
    struct stack *stack = &app->ui.stack;
    const struct route *route = find_route(stack, answer->to);
    const struct screen *kept = highest_kept(stack, route->kept);
    const struct screen *top = stack->top;
    struct screen *made[MOST_PUSHES];
    int count = 0;
    bool good = true;
    /* The screens are left open for whoever ends the program to save and close. */
    if (!kept && !route->pushes[0]) {
        app->ui.finished = true;
        return true;
    }
    while (good && count < MOST_PUSHES && route->pushes[count]) {
        made[count] = route->pushes[count](app, answer);
        good = made[count] != NULL;
        count += good;
    }
    if (good)
        stack_pop_to(stack, kept);
    for (int i = 0; i < count; i++)
        stack_push(stack, made[i]);
    if (!good)
        stack_pop_to(stack, top);
    stack_show(stack);
    return good;
}
