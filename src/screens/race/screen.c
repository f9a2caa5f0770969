#include "screens/race/screen.h"

#include <errno.h>

#include "screens/race/page.h"
#include "screens/race/spectator.h"
#include "store/file.h"

#define OUT_OF_MEMORY _("Cannot start the race: out of memory.")

enum { SECOND = 1000 };

struct paddock {
    struct screen screen;
    const struct bindings *bindings;
    struct race race;
    struct spectator spectator;
    struct preview preview;
    struct level_ref previewed;
    int seconds_left; /* until the start; 0 without a countdown */
    struct task *summoning;
};

struct summons {
    const struct host *host;
    struct level_ref level;
    struct race_ghosts ghosts;
};

static void load_ghosts(void *context, struct progress *progress)
{
    struct summons *summons = context;
    race_ghosts_load(&summons->ghosts, summons->host, summons->level, progress);
}

static void free_summons(void *context)
{
    race_ghosts_free(&((struct summons *)context)->ghosts);
}

static const struct task_type ghosts_task = {N_("Finding your rivals"), sizeof(struct summons),
                                             load_ghosts, free_summons, COUNTS_PLAYERS};

static void summon_ghosts(struct paddock *paddock)
{
    struct summons summons = {paddock->race.presence->host, race_level(&paddock->race)};
    task_drop(&paddock->summoning);
    paddock->summoning = task_start(paddock->screen.tasks, &ghosts_task, &summons);
    if (!paddock->summoning)
        warning_set(paddock->screen.warning, OUT_OF_MEMORY);
}

static void take_ghosts(struct paddock *paddock, milliseconds now)
{
    const struct summons *summons = task_result(paddock->summoning);
    if (!summons)
        return;
    if (summons->ghosts.count == 0)
        warning_set(paddock->screen.warning, OUT_OF_MEMORY);
    else if (!race_call_alone(&paddock->race, &summons->ghosts, now))
        warning_set(paddock->screen.warning, _("Cannot start the race: %s."), file_trouble(errno));
    task_drop(&paddock->summoning);
}

/* Coming back here from a heat that is not won gives it up. */
static void show(struct screen *screen, struct screen_result *result)
{
    struct race *race = &((struct paddock *)screen)->race;
    (void)result;
    race_report(race, &(struct attempt){0}, 0);
    race->presence->pastime = pastime_of(WAITING_TO_RACE, race->game, NULL);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct paddock *paddock = (struct paddock *)screen;
    result->game = paddock->race.game;
    paddock->race.presence->pastime = (struct pastime){IN_THE_MENUS};
    spectator_stop(&paddock->spectator, &paddock->race);
    task_drop(&paddock->summoning);
    race_leave(&paddock->race);
    preview_free(&paddock->preview);
}

static void preview_level(struct paddock *paddock)
{
    struct level_ref ref = race_level(&paddock->race);
    struct replay replay = {0};
    struct error error;
    if (level_ref_equal(ref, paddock->previewed))
        return;
    paddock->previewed = ref;
    catalogue_read(paddock->race.presence->host->catalogue, ref, &replay, &error);
    preview_show(&paddock->preview, &(struct replay){replay.level});
    replay_free(&replay);
}

/* Returns whether the figure has changed. */
static bool count_down(struct paddock *paddock, milliseconds now, struct poll_set *wait)
{
    milliseconds start = paddock->race.sheet.start;
    int before = paddock->seconds_left;
    paddock->seconds_left = 0;
    if (start != NEVER && start > now) {
        paddock->seconds_left = (int)((start - now + SECOND - 1) / SECOND);
        poll_set_wake_at(wait, start - (milliseconds)(paddock->seconds_left - 1) * SECOND);
    }
    return paddock->seconds_left != before;
}

static void run_heat(struct paddock *paddock)
{
    struct race *race = &paddock->race;
    struct answer *answer = &paddock->screen.answer;
    spectator_stop(&paddock->spectator, race);
    *answer = answer_with_level(TO_PLAY, level_in_pack(race->game, race_level(race)));
    answer->order.mode = &modes[MODE_RACE];
    answer->race = race;
}

static bool tend(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct paddock *paddock = (struct paddock *)screen;
    struct race *race = &paddock->race;
    take_ghosts(paddock, now);
    bool changed = race_tend(race, now, wait);
    changed |= race_steward(race, now, wait);
    if (race_take_start(race)) {
        run_heat(paddock);
        return true;
    }
    preview_level(paddock);
    changed |= count_down(paddock, now, wait);
    return spectator_follow(&paddock->spectator, race, screen) || changed;
}

/* A racer may still be steering when a heat ends, so no key of any game leaves from here. */
static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct paddock *paddock = (struct paddock *)screen;
    struct race *race = &paddock->race;
    key_code key = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = key ? binding_command(paddock->bindings, key) : COMMAND_NONE;
    if (key == KEY_ESCAPE || command == COMMAND_MENU) {
        screen->answer.to = GO_BACK;
    } else if (command == COMMAND_HELP) {
        spectator_stop(&paddock->spectator, race);
        screen->answer = (struct answer){TO_HELP, race->game};
    } else if (key == KEY_ENTER && race_is_alone(race)) {
        summon_ghosts(paddock);
    } else if (key == KEY_TAB) {
        spectator_switch(&paddock->spectator, race);
    }
}

static struct pace pace(const struct screen *screen)
{
    const struct deck *deck = &((const struct paddock *)screen)->spectator.deck;
    return (struct pace){deck_wants_ticks(deck) ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    deck_tick(&((struct paddock *)screen)->spectator.deck, screen);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct paddock *paddock = (struct paddock *)screen;
    if (!spectator_draw(&paddock->spectator, &paddock->race, paddock->bindings, canvas))
        race_page_draw(&(struct race_page){&paddock->race, paddock->bindings, &paddock->preview,
                                           paddock->seconds_left},
                       canvas);
}

static const struct screen_type race_screen = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .pace = pace,
    .tick = tick,
    .tend = tend,
    .draw = draw,
    .way_back = {N_("give up")},
};

struct screen *race_screen_new(struct race_setup setup)
{
    struct paddock paddock = {{&race_screen}, setup.bindings, {setup.presence, setup.game}};
    return screen_new(&paddock, sizeof paddock);
}
