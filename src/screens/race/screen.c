#include "screens/race/screen.h"

#include <errno.h>

#include "levels/load.h"
#include "screens/race/other_racers.h"
#include "screens/race/page.h"
#include "screens/race/spectator.h"
#include "system/file.h"

#define OUT_OF_MEMORY _("Cannot start the race: out of memory.")

enum { SECOND = 1000 };

struct race_screen {
    struct screen screen;
    const struct bindings *bindings;
    struct race race;
    struct rivals rivals; /* lent to the play screen, which lies above this one during a heat */
    struct spectator spectator;
    struct preview preview;
    struct level_id previewed;
    int seconds_left; /* until the start; 0 without a countdown */
    struct task *ghost_task;
};

struct ghost_request {
    const struct host *host;
    struct level_id level;
    struct race_ghosts ghosts;
};

static void load_ghosts(void *context, struct progress *progress)
{
    struct ghost_request *request = context;
    race_ghosts_load(&request->ghosts, request->host, request->level, progress);
}

static void free_ghost_request(void *context)
{
    race_ghosts_free(&((struct ghost_request *)context)->ghosts);
}

static const struct task_type ghosts_task = {.label = N_("Finding your rivals"),
                                             .size = sizeof(struct ghost_request),
                                             .run = load_ghosts,
                                             .free = free_ghost_request,
                                             .counts = COUNTS_PLAYERS};

static void load_requested_ghosts(struct race_screen *race_screen)
{
    struct ghost_request request = {race_screen->race.presence->host,
                                    race_level(&race_screen->race)};
    task_drop(&race_screen->ghost_task);
    race_screen->ghost_task = task_start(race_screen->screen.tasks, &ghosts_task, &request);
    if (!race_screen->ghost_task)
        warning_set(race_screen->screen.warning, OUT_OF_MEMORY);
}

static void take_ghosts(struct race_screen *race_screen, milliseconds now)
{
    const struct ghost_request *request = task_result(race_screen->ghost_task);
    if (!request)
        return;
    if (request->ghosts.count == 0)
        warning_set(race_screen->screen.warning, OUT_OF_MEMORY);
    else if (!race_call_alone(&race_screen->race, &request->ghosts, now))
        warning_set(race_screen->screen.warning, _("Cannot start the race: %s."),
                    file_trouble(errno));
    task_drop(&race_screen->ghost_task);
}

/* Coming back here from a heat that is not won gives it up. */
static void show(struct screen *screen, struct screen_result *result)
{
    struct race *race = &((struct race_screen *)screen)->race;
    (void)result;
    race_give_up(race);
    race->presence->activity = activity_of(WAITING_TO_RACE, race->game, NULL);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct race_screen *race_screen = (struct race_screen *)screen;
    result->game = race_screen->race.game;
    race_screen->race.presence->activity = (struct activity){IN_THE_MENUS};
    spectator_stop(&race_screen->spectator, &race_screen->race);
    task_drop(&race_screen->ghost_task);
    race_leave(&race_screen->race);
    preview_free(&race_screen->preview);
}

static void preview_level(struct race_screen *race_screen)
{
    struct level_id id = race_level(&race_screen->race);
    struct replay replay = {0};
    struct error error;
    if (level_id_equal(id, race_screen->previewed))
        return;
    race_screen->previewed = id;
    level_load(race_screen->race.presence->host->library, id, LOAD_LEVEL_ONLY, &replay, &error,
               NULL);
    preview_show(&race_screen->preview, &replay);
    replay_free(&replay);
}

/* Returns whether the figure has changed. */
static bool count_down(struct race_screen *race_screen, milliseconds now, struct poll_set *wait)
{
    milliseconds start = race_screen->race.state.start;
    int before = race_screen->seconds_left;
    race_screen->seconds_left = 0;
    if (start != NEVER && start > now) {
        race_screen->seconds_left = (int)((start - now + SECOND - 1) / SECOND);
        poll_set_wake_at(wait, start - (milliseconds)(race_screen->seconds_left - 1) * SECOND);
    }
    return race_screen->seconds_left != before;
}

static void run_heat(struct race_screen *race_screen)
{
    struct race *race = &race_screen->race;
    struct answer *answer = &race_screen->screen.answer;
    spectator_stop(&race_screen->spectator, race);
    *answer = answer_with_level(TO_PLAY, race_level(race));
    answer->match.mode = &modes[MODE_RACE];
    race_screen->rivals = other_racers_as_rivals(race);
    answer->rivals = &race_screen->rivals;
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct race_screen *race_screen = (struct race_screen *)screen;
    struct race *race = &race_screen->race;
    take_ghosts(race_screen, now);
    bool changed = race_update(race, now, wait);
    changed |= race_advance(race, now, wait);
    if (race_take_start(race)) {
        run_heat(race_screen);
        return true;
    }
    preview_level(race_screen);
    changed |= count_down(race_screen, now, wait);
    return spectator_follow(&race_screen->spectator, race, screen) || changed;
}

/* A racer may still be steering when a heat ends, so no key of any game leaves from here. */
static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct race_screen *race_screen = (struct race_screen *)screen;
    struct race *race = &race_screen->race;
    key_code key = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = key ? binding_command(race_screen->bindings, key) : COMMAND_NONE;
    if (key == KEY_ESCAPE || command == COMMAND_MENU) {
        screen->answer.to = GO_BACK;
    } else if (command == COMMAND_HELP) {
        spectator_stop(&race_screen->spectator, race);
        screen->answer = (struct answer){TO_HELP, race->game};
    } else if (key == KEY_ENTER && race_is_alone(race)) {
        load_requested_ghosts(race_screen);
    } else if (key == KEY_TAB) {
        spectator_switch(&race_screen->spectator, race);
    }
}

static struct pace pace(const struct screen *screen)
{
    const struct replay_player *replay_player =
        &((const struct race_screen *)screen)->spectator.replay_player;
    return (struct pace){replay_player_wants_ticks(replay_player) ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    replay_player_tick(&((struct race_screen *)screen)->spectator.replay_player, screen);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct race_screen *race_screen = (struct race_screen *)screen;
    if (!spectator_draw(&race_screen->spectator, &race_screen->race, race_screen->bindings, canvas))
        race_page_draw(&(struct race_page){.race = &race_screen->race,
                                           .bindings = race_screen->bindings,
                                           .preview = &race_screen->preview,
                                           .seconds_left = race_screen->seconds_left},
                       canvas);
}

static const struct screen_type race_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .pace = pace,
    .tick = tick,
    .update = update,
    .draw = draw,
    .way_back = {N_("give up")},
};

struct screen *race_screen_new(struct race_setup setup)
{
    struct race_screen race_screen = {
        {&race_screen_type}, setup.bindings, {setup.presence, setup.game}};
    return screen_new(&race_screen, sizeof race_screen);
}
