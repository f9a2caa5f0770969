#include "screens/play/screen.h"

#include <string.h>

#include "base/language.h"
#include "core/lesson.h"
#include "screens/play/lives_text.h"
#include "screens/play/loading.h"
#include "screens/play/splits_text.h"
#include "screens/play/state.h"
#include "screens/play/view.h"
#include "system/wall_clock.h"
#include "widgets/game_frame.h"

void play_screen_configure(struct play_screen *self)
{
    const struct settings *settings = self->setup.settings;
    match_configure(&self->match, settings->choices[PREFERENCE_KEYS],
                    self->setup.keyboard->releases);
    self->match.slowed = self->match.mode->forbids_assistance ? 0 : settings_slowed(settings);
    self->match.unseen_ticks = lag_unseen_ticks(self->setup.lag);
}

bool play_screen_shows_ghost(const struct play_screen *self)
{
    if (mode_has_rivals(self->match.mode))
        return !self->rival_hidden;
    return self->setup.settings->choices[PREFERENCE_GHOST] == GHOST_ON;
}

bool play_screen_offers_leaderboard(const struct play_screen *self)
{
    return self->setup.host && !self->match.mode->returns_result &&
           self->match.phase == PHASE_ENDED && self->match.mode->has_leaderboard &&
           results_are_public(&self->match);
}

/* Returns the message for an event that concerns a restart, or NULL if it needs none. */
static const char *restart_message(const struct match *match, enum match_event_kind kind)
{
    switch (kind) {
    case MATCH_RESTARTED:
        if (match->level->game->real_time)
            return NULL;
        return match->notes.restarts.length ? _("Restarted. Undo takes that back.")
                                            : _("Restarted.");
    case MATCH_RESTART_UNDONE:
        return _("The restart is undone.");
    case MATCH_RESTART_REDONE:
        return _("Restarted again.");
    case MATCH_ALREADY_AT_START:
        return _("This is the start.");
    default:
        return NULL;
    }
}

static void handle_win(struct play_screen *self)
{
    self->match.notes.paused_ticks =
        self->match.mode->times_pauses
            ? stopped_time_pause_ticks(&self->setup.presence->stopped_time)
            : 0;
    self->results.today = self->setup.today();
    results_record_win(&self->results, &self->match, self->screen.tasks);
    play_free(&self->win);
    self->win_is_assisted = self->match.notes.assistance != 0;
    if (!play_copy(&self->win, &self->match.session.play))
        warning_set(self->screen.warning, _("Cannot hold on to that win: out of memory."));
}

static void handle_match_event(void *context, const struct match_event *event)
{
    struct play_screen *self = context;
    struct match *match = &self->match;
    struct scene *scene = &self->scene;
    enum match_event_kind kind = event->kind;
    autosave_on_event(&self->autosave, match, event);
    if (kind == MATCH_ENDED || (kind == MATCH_APPLIED && !match->level->game->real_time))
        scene_clear_message(scene);
    if (kind == MATCH_APPLIED) {
        if (!self->results.attempt_start)
            self->results.attempt_start = wall_clock_now();
        scene->state = match_shown_state(match);
        scene_after_input(scene, event->input, event->outcome);
        splits_show(&self->results.best_win.splits, event->outcome.events, scene);
    } else if (kind == MATCH_AMENDED) {
        scene->correction_offset = vector_add(scene->correction_offset, event->correction_offset);
    } else if (kind == MATCH_WON) {
        handle_win(self);
    } else if (kind == MATCH_RESTARTING && match->level->game->real_time) {
        self->extra_race_ticks += match_settled_length(match);
    } else if (kind == MATCH_RESTARTED || kind == MATCH_RESTART_UNDONE ||
               kind == MATCH_RESTART_REDONE) {
        scene_start(scene, match->level, match->session.state);
        clicks_free(&self->clicks);
        results_clear_summary(&self->results);
        self->results.attempt_start = 0;
        self->attempts++;
    } else if (kind == MATCH_NOTHING_TO_REDO) {
        scene_show_message(scene, &colour_bad, _("Nothing to redo."));
    } else if (kind == MATCH_OUT_OF_MEMORY) {
        warning_set(self->screen.warning, _("Cannot start the level: out of memory."));
    }
    const char *message = restart_message(match, kind);
    if (message)
        scene_show_message(scene, &colour_note, "%s", message);
    lives_show_event(match, kind, scene);
}

static void end_match(struct play_screen *self)
{
    hint_free(&self->hint);
    clicks_free(&self->clicks);
    results_free(&self->results);
    match_close(&self->match);
}

static struct attempt current_attempt(const void *context)
{
    const struct play_screen *self = context;
    const struct match *match = &self->match;
    return (struct attempt){.session = &match->session,
                            .notes = &match->notes,
                            .settled = match_settled_length(match),
                            .number = self->attempts,
                            .paused = match->paused,
                            .is_stopped = match->paused || match->phase != PHASE_RUNNING,
                            .extra_race_ticks = self->extra_race_ticks};
}

static void show_to_watchers(struct play_screen *self)
{
    struct presence *presence = self->setup.presence;
    const struct level *level = self->match.level;
    if (!presence)
        return;
    bool is_racing = self->match.mode->ghost == GHOSTS_OF_RACERS;
    bool is_public = results_are_public(&self->match);
    presence->activity = is_racing ? activity_of_race(RACING, self->match.id, level)
                                   : activity_of(PLAYING, level->game, is_public ? level : NULL);
    presence_set_source(presence,
                        (struct attempt_source){is_public ? current_attempt : NULL, self});
}

static void hide_from_watchers(struct play_screen *self)
{
    struct presence *presence = self->setup.presence;
    if (!presence || !self->match.level)
        return;
    presence->activity = (struct activity){IN_THE_MENUS};
    presence_set_source(presence, (struct attempt_source){0});
}

static void skip_title(struct play_screen *self)
{
    struct match *match = &self->match;
    match_lift_title(match);
    scene_show_message(&self->scene, &colour_good, "%s",
                       match->mode->start_message(match->level->game));
}

/* Replaces the current match and its results with those in `loading`, which it takes over. */
static void begin_match(struct play_screen *self, struct match_loading *loading)
{
    struct match *match = &self->match;
    const struct save_origin *origin = &self->autosave.origin;
    if (match->level)
        autosave_switch_match(&self->autosave, match, &loading->match,
                              loading->request.continues_run);
    else
        memcpy(self->autosave.origin.save_id, loading->save_id, sizeof loading->save_id);
    end_match(self);
    *match = loading->match;
    self->results = loading->results;
    self->novelties = loading->novelties;
    self->has_read_level_hint = false;
    self->attempts++;
    self->extra_race_ticks = 0;
    self->shows_numbers |= match->mode->is_for_study;
    loading->match = (struct match){0};
    loading->results = (struct results){0};
    match_fix_pointers(match);
    match->observer = handle_match_event;
    match->context = self;
    play_screen_configure(self);
    scene_start(&self->scene, match->level, match->session.state);
    show_to_watchers(self);
    if (!self->rivals.place_ghosts)
        self->rivals = rivals_of_track(&self->results.ghost);
    if (match->mode->start_message)
        skip_title(self);

    memcpy(self->title_message, self->next_title_message, sizeof self->title_message);
    if (!self->title_message[0] && match->mode->rules_message && !loading->request.continues_run)
        text_format(self->title_message, sizeof self->title_message, "%s",
                    match->mode->rules_message(match->level->game));
    if (!self->title_message[0] && self->results.par != NO_SCORE)
        text_format(self->title_message, sizeof self->title_message, _("Par is %s."),
                    score_text(match->level->game, self->results.par, true).text);
    bool was_stored = loading->was_given && (origin->hash || origin->backup[0]);
    if (loading->is_second_start)
        warning_set(self->screen.warning, _("This save was continued before, so a win is marked."));
    else if (match->lasting_assistance)
        warning_set(self->screen.warning, _("You had a hint on this puzzle, so a win is marked."));
    if (!match->level->game->real_time && (was_stored || loading->took_over))
        scene_show_message(&self->scene, &colour_note,
                           was_stored ? _("Just as you left it.") : _("Your move."));
}

/* Returns whether a match that has just been loaded must give way to its level's question. */
static bool poses_question(const struct match *match)
{
    return match->level && match->mode->poses_questions && match->phase == PHASE_TITLE &&
           level_is_lesson(match->level);
}

static void after_loading(struct screen *screen, void *work)
{
    struct play_screen *self = (struct play_screen *)screen;
    struct match_loading *loading = work;
    if (loading && poses_question(&loading->match)) {
        screen->navigation = navigation_with_replay(
            TO_LESSON, loading->match.id, &(struct replay){level_share(loading->match.level)});
        return;
    }
    if (loading && loading->match.level) {
        begin_match(self, loading);
        return;
    }
    if (loading)
        warning_set(screen->warning, _("Cannot start the level: %s."), loading->error.message);
    if (!self->match.level)
        screen->navigation.to = GO_BACK;
}

static void load(struct play_screen *self, struct match_request request)
{
    const struct play_setup *setup = &self->setup;
    struct match_loading loading = {request,
                                    {.library = setup->library,
                                     .store = setup->store,
                                     .host = setup->host,
                                     .exit_text = setup->exit_text,
                                     .today = setup->today()}};
    screen_await(&self->screen, match_loading_task(&request), &loading, after_loading);
}

static void show_totals(struct play_screen *self)
{
    struct navigation *navigation = &self->screen.navigation;
    *navigation = (struct navigation){TO_TOTALS, .pack = self->match.id.pack};
    text_format(navigation->message, sizeof navigation->message, "%s",
                translated(self->match.mode->pack_end_message));
}

void play_screen_next_match(struct play_screen *self, const char *title_message)
{
    struct match *match = &self->match;
    struct match_request request;
    autosave_now(&self->autosave, match);
    text_format(self->next_title_message, sizeof self->next_title_message, "%s", title_message);
    if (results_should_show_pack_totals(&self->results, match))
        show_totals(self);
    else if (match->mode->next(match, &request))
        load(self, request);
    else
        screen_leave(&self->screen);
}

void play_screen_choose_level(struct play_screen *self, int index)
{
    const struct match *match = &self->match;
    if (index >= match->id.pack->count)
        return;
    self->next_title_message[0] = '\0';
    load(self, (struct match_request){match->mode, level_id_in_pack(match->id.pack, index)});
}

void play_screen_next_if_wanted(struct play_screen *self)
{
    struct match *match = &self->match;
    if (!match->wants_next)
        return;
    match->wants_next = false;
    char message[SCREEN_MESSAGE_SIZE];
    lives_describe_loss(match, message, sizeof message);
    text_append(message, sizeof message, "%s%s", message[0] ? " " : "",
                translated(match->mode->game_over_message));
    play_screen_next_match(self, message);
}

/* Loads the first match when the screen is new. Later calls come when a screen above closes. */
static void show(struct screen *screen, struct screen_result *result)
{
    struct play_screen *self = (struct play_screen *)screen;
    if (self->match.level) {
        play_screen_handle_help_key(self, &result->stroke);
        return;
    }
    load(self, self->first_request);
    self->first_request = (struct match_request){0};
}

static void save(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;
    if (self->match.level)
        match_settle_for_save(&self->match);
    autosave_now(&self->autosave, &self->match);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct play_screen *self = (struct play_screen *)screen;
    save(screen);
    hide_from_watchers(self);
    if (self->match.level)
        result->game = self->match.level->game;
    result->pack = self->match.id.pack;
    play_free(&result->win);
    result->win = self->win;
    result->win_is_assisted = self->win_is_assisted;
    match_request_free(&self->first_request);
    end_match(self);
}

static struct tick_rate tick_rate(const struct screen *screen)
{
    const struct play_screen *self = (const struct play_screen *)screen;
    const struct match *match = &self->match;
    if (!match->level || !match_wants_ticks(match))
        return (struct tick_rate){self->scene.animation_ticks > 0 ? FULL_SPEED : 0};
    bool in_action = match->phase == PHASE_RUNNING;
    return (struct tick_rate){FULL_SPEED - (in_action ? match->slowed : 0), in_action};
}

/* A game that paused by itself may have been abandoned, so it stops asking for key releases. */
static bool wants_releases(const struct screen *screen)
{
    const struct match *match = &((const struct play_screen *)screen)->match;
    return !match->level || (match->level->game->real_time && !match->pause_reason);
}

static void tick(struct screen *screen)
{
    struct play_screen *self = (struct play_screen *)screen;
    if (self->scene.animation_ticks > 0) {
        self->scene.animation_ticks--;
        return;
    }
    play_screen_configure(self);
    scene_tick(&self->scene);
    pointer_update(&self->pointer, &self->match, &self->scene);
    match_tick(&self->match);
    play_screen_next_if_wanted(self);
}

/* Returns whether the rivals have moved, and that calls for a new frame. */
static bool update_rivals(struct play_screen *self, milliseconds now, struct poll_set *wait)
{
    const struct rivals *rivals = &self->rivals;
    /* A game that is running is drawn at its next tick anyway. */
    return rivals->update && rivals->update(rivals->context, now, wait) &&
           !match_wants_ticks(&self->match);
}

/* Returns whether to leave the match without waiting for a key. */
static bool is_finished(const struct play_screen *self)
{
    const struct match *match = &self->match;
    const struct rivals *rivals = &self->rivals;
    if (match_status(match) == STATUS_WON)
        return match->mode->returns_result && match->phase == PHASE_ENDED;
    return rivals->is_over && rivals->is_over(rivals->context);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct play_screen *self = (struct play_screen *)screen;
    play_screen_configure(self);
    results_update(&self->results, &self->match, screen->tasks);
    /* A button held through a pause or a restart does nothing until it is pressed again. */
    if (!tick_rate(screen).in_real_time_play)
        self->pointer = (struct pointer_state){0};
    bool changed =
        hint_update(&self->hint, &self->match, &self->scene, self->setup.hint_limit, now, wait);
    autosave_when_due(&self->autosave, &self->match, now);
    changed |= update_rivals(self, now, wait);
    if (is_finished(self))
        screen->navigation.to = GO_BACK;
    return changed;
}

static void interrupt(struct screen *screen, enum pause_cause cause, const char *reason)
{
    if (tick_rate(screen).in_real_time_play)
        match_pause(&((struct play_screen *)screen)->match, cause, reason);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct play_screen *self = (struct play_screen *)screen;
    const struct results *results = &self->results;
    struct scene *scene = &self->scene;
    if (!self->match.level)
        return;
    scene->state = match_shown_state(&self->match);
    scene->settled = match_settled_state(&self->match);
    scene->par = results->par;
    scene->numbers_session = self->shows_numbers ? &self->match.session : NULL;
    struct attempt attempt = current_attempt(self);
    scene->ghost_count = 0;
    if (play_screen_shows_ghost(self))
        self->rivals.place_ghosts(self->rivals.context, &attempt, scene);
    struct play_view view = {
        .screen = screen,
        .bindings = &self->setup.settings->bindings,
        .match = &self->match,
        .scene = scene,
        .title_message = self->title_message,
        .novelties = self->novelties,
        .summary = &results->summary,
        .has_ghost = results->ghost.length > 0,
        .offers_leaderboard = play_screen_offers_leaderboard(self),
        .ends_pack = results_should_show_pack_totals(results, &self->match),
        .watchers = self->setup.presence ? presence_watcher_count(self->setup.presence) : 0,
        .rivals = self->rivals,
        .attempt = attempt};
    self->field = play_view_draw(&view, canvas);
}

const struct screen_type play_screen_type = {
    .show = show,
    .close = close_screen,
    .stroke = play_screen_handle_stroke,
    .event = play_screen_handle_event,
    .tick_rate = tick_rate,
    .wants_releases = wants_releases,
    .tick = tick,
    .update = update,
    .draw = draw,
    .interrupt = interrupt,
    .save = save,
    .opaque = true,
};

struct screen *play_screen_new(struct play_setup setup, struct navigation *navigation)
{
    struct play_screen self = {.screen = {&play_screen_type},
                               .setup = setup,
                               .first_request = navigation->match,
                               .autosave = {setup.store, navigation->origin},
                               .rivals =
                                   navigation->rivals ? *navigation->rivals : (struct rivals){0},
                               .restart_time = NEVER};
    memcpy(self.next_title_message, navigation->message, sizeof navigation->message);
    struct screen *screen = screen_new(&self, sizeof self);
    if (screen)
        navigation->match = (struct match_request){0};
    return screen;
}

bool play_screen_draw_still(struct match_request *request, struct canvas *canvas)
{
    struct match match;
    struct scene scene;
    if (!match_open(&match, request, NULL))
        return false;
    /* These are the two phases that have no card. */
    match.phase = match_status(&match) == STATUS_PLAYING ? PHASE_RUNNING : PHASE_ENDING;
    match_resume(&match);
    match_configure(&match, SCHEME_AUTO, false);
    scene_start(&scene, match.level, match.session.state);
    game_frame_show_end_message(&scene);
    play_view_draw(&(struct play_view){.screen = &(struct screen){&play_screen_type},
                                       .bindings = &default_bindings,
                                       .match = &match,
                                       .scene = &scene},
                   canvas);
    match_close(&match);
    return true;
}
