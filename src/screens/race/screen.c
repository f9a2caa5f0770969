#include "screens/race/screen.h"

#include <errno.h>

#include "host/contests/withheld.h"
#include "levels/load.h"
#include "screens/race/other_racers.h"
#include "screens/race/page.h"
#include "screens/race/spectator.h"
#include "system/file.h"

#define OUT_OF_MEMORY _("Cannot start the race: out of memory.")

enum { SECOND = 1000 };

/* The race screen's state. */
struct race_screen {
    struct screen screen;
    const struct bindings *bindings;
    int (*today)(void);
    struct race race;
    struct rivals rivals; /* lent to the play screen, which lies above this one during a heat */
    struct spectator spectator;
    struct preview preview;
    struct level_id previewed; /* the level in `preview` */
    int seconds_left;          /* until the start; 0 without a countdown */
    struct task *ghost_task;   /* loads ghosts for a racer who is alone; or NULL */
};

/* The work of the task that loads stored plays for a lone racer to race against. */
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

static void load_requested_ghosts(struct race_screen *self)
{
    struct ghost_request request = {self->race.presence->host, self->race.level};
    task_drop(&self->ghost_task);
    self->ghost_task = task_start(self->screen.tasks, &ghosts_task, &request);
    if (!self->ghost_task)
        warning_set(self->screen.warning, OUT_OF_MEMORY);
}

static void start_ghost_race_when_loaded(struct race_screen *self, milliseconds now)
{
    const struct ghost_request *request = task_result(self->ghost_task);
    if (!request)
        return;
    if (request->ghosts.count == 0)
        warning_set(self->screen.warning, OUT_OF_MEMORY);
    else if (!race_schedule_with_ghosts(&self->race, &request->ghosts, now))
        warning_set(self->screen.warning, _("Cannot start the race: %s."), file_strerror(errno));
    task_drop(&self->ghost_task);
}

/* Returning to this screen from a heat that is not won gives the heat up. */
static void show(struct screen *screen, struct screen_result *result)
{
    struct race *race = &((struct race_screen *)screen)->race;
    (void)result;
    presence_stop_racing(race->presence);
    race->presence->activity = activity_of_race(WAITING_TO_RACE, race->level, NULL);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct race_screen *self = (struct race_screen *)screen;
    result->game = self->race.game;
    result->pack = self->race.pack;
    self->race.presence->activity = (struct activity){IN_THE_MENUS};
    spectator_stop(&self->spectator, &self->race);
    task_drop(&self->ghost_task);
    race_leave(&self->race);
    preview_free(&self->preview);
}

static void preview_level(struct race_screen *self)
{
    struct level_id id = self->race.level;
    struct replay replay = {0};
    struct error error;
    if (level_id_equal(id, self->previewed))
        return;
    self->previewed = id;
    self->race.presence->activity = activity_of_race(WAITING_TO_RACE, id, NULL);
    level_load(self->race.presence->host->library, id, LOAD_LEVEL_ONLY, &replay, &error, NULL);
    preview_show(&self->preview, &replay);
    replay_free(&replay);
}

/* Returns whether the withholding of the level's plays has begun or ended. */
static bool update_withholding(struct race_screen *self)
{
    struct race *race = &self->race;
    const struct level *level = self->preview.seekable.replay.level;
    bool before = race->hides_moves;
    race->hides_moves = level && plays_withheld(race->presence->host, level, self->today());
    return race->hides_moves != before;
}

/* Updates `seconds_left`, and wakes the loop at its next change. Returns whether it changed. */
static bool update_countdown(struct race_screen *self, milliseconds now, struct poll_set *wait)
{
    milliseconds start = self->race.state.start;
    int before = self->seconds_left;
    self->seconds_left = 0;
    if (start != NEVER && start > now) {
        self->seconds_left = (int)((start - now + SECOND - 1) / SECOND);
        poll_set_wake_at(wait, start - (milliseconds)(self->seconds_left - 1) * SECOND);
    }
    return self->seconds_left != before;
}

static void open_play_screen(struct race_screen *self)
{
    struct race *race = &self->race;
    struct navigation *navigation = &self->screen.navigation;
    spectator_stop(&self->spectator, race);
    *navigation = navigation_with_level(TO_PLAY, race->level);
    navigation->match.mode = &modes[MODE_RACE];
    self->rivals = other_racers_as_rivals(race);
    navigation->rivals = &self->rivals;
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct race_screen *self = (struct race_screen *)screen;
    struct race *race = &self->race;
    start_ghost_race_when_loaded(self, now);
    bool changed = race_update(race, now, wait);
    changed |= race_advance(race, now, wait);
    preview_level(self);
    changed |= update_withholding(self);
    if (race_take_start(race)) {
        open_play_screen(self);
        return true;
    }
    changed |= update_countdown(self, now, wait);
    return spectator_update(&self->spectator, race, screen) || changed;
}

/* A racer may still be steering when a heat ends, so no key of any game leaves from here. */
static void handle_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct race_screen *self = (struct race_screen *)screen;
    struct race *race = &self->race;
    key_code key = stroke_is_typed(stroke) ? stroke->key : KEY_NONE;
    enum command command = key ? binding_command(self->bindings, key) : COMMAND_NONE;
    if (key == KEY_ESCAPE || command == COMMAND_MENU) {
        screen->navigation.to = GO_BACK;
    } else if (command == COMMAND_HELP) {
        spectator_stop(&self->spectator, race);
        screen->navigation = (struct navigation){TO_HELP, race->game};
    } else if (key == KEY_ENTER && race_is_alone(race) && race->hides_moves) {
        warning_set(screen->warning, "%s", withholding_reason(WITHHELD_FOR_CONTEST));
    } else if (key == KEY_ENTER && race_is_alone(race)) {
        load_requested_ghosts(self);
    } else if (key == KEY_TAB) {
        spectator_switch(&self->spectator, race);
    }
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    const struct replay_player *playback =
        &((const struct race_screen *)screen)->spectator.playback;
    return (struct tick_rate){replay_player_wants_ticks(playback) ? FULL_SPEED : 0};
}

static void tick(struct screen *screen)
{
    replay_player_tick(&((struct race_screen *)screen)->spectator.playback, screen);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct race_screen *self = (struct race_screen *)screen;
    if (!spectator_draw(&self->spectator, &self->race, self->bindings, canvas))
        race_page_draw(&(struct race_page){.race = &self->race,
                                           .bindings = self->bindings,
                                           .preview = &self->preview,
                                           .seconds_left = self->seconds_left},
                       canvas);
}

static const struct screen_type race_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = handle_stroke,
    .tick_rate = tick_rate,
    .tick = tick,
    .update = update,
    .draw = draw,
    .back_link = {N_("give up")},
};

struct screen *race_screen_new(struct race_setup setup)
{
    struct race_screen self = {.screen = {&race_screen_type},
                               .bindings = setup.bindings,
                               .today = setup.today,
                               .race = race_new(setup.presence, setup.pack, setup.game)};
    return screen_new(&self, sizeof self);
}
