#include "screens/play/screen.h"

#include <string.h>

#include "base/language.h"
#include "screens/play/loading.h"
#include "screens/play/state.h"
#include "screens/play/view.h"
#include "widgets/game_frame.h"

void playing_configure(struct playing *playing)
{
    const struct settings *settings = playing->setup.settings;
    match_configure(&playing->match, settings->choices[PREFERENCE_KEYS],
                    playing->setup.keyboard->releases);
    playing->match.slowed = playing->match.mode->is_strict ? 0 : settings_slowed(settings);
    playing->match.unseen_ticks = lag_unseen_ticks(playing->setup.lag);
}

bool playing_shows_ghost(const struct playing *playing)
{
    if (mode_has_rivals(playing->match.mode))
        return !playing->rival_hidden;
    return playing->setup.settings->choices[PREFERENCE_GHOST] == GHOST_ON;
}

bool playing_offers_leaderboard(const struct playing *playing)
{
    return playing->setup.host && !playing->match.mode->returns_result &&
           playing->match.phase == PHASE_ENDED && playing->match.mode->ranks;
}

static const char *message_for(const struct match *match, enum match_event_kind kind)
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

/* A later line for the same game and date, which come before its colon, replaces the earlier. */
static void keep_line_to_share(struct buffer *lines, const char *line)
{
    struct buffer kept = {0};
    if (!line[0])
        return;
    for (struct span rest = span_of(buffer_text(lines)); !span_is_empty(rest);) {
        struct span old = span_take_line(&rest);
        if (strncmp(old.start, line, strcspn(line, ":")) != 0)
            buffer_format(&kept, "%.*s\n", (int)span_length(old), old.start);
    }
    buffer_format(&kept, "%s\n", line);
    buffer_free(lines);
    *lines = kept;
}

static void take_win(struct playing *playing)
{
    results_take_win(&playing->results, &playing->match, playing->screen.tasks);
    keep_line_to_share(playing->setup.last_words, playing->results.appraisal.share);
    play_free(&playing->win);
    if (!play_copy(&playing->win, &playing->match.session.play))
        warning_set(playing->screen.warning, _("Cannot hold on to that win: out of memory."));
}

static void observe(void *context, const struct match_event *event)
{
    struct playing *playing = context;
    struct match *match = &playing->match;
    struct scene *scene = &playing->scene;
    enum match_event_kind kind = event->kind;
    autosave_notice(&playing->autosave, match, event);
    if (kind == MATCH_ENDED || (kind == MATCH_APPLIED && !match->level->game->real_time))
        scene_clear_message(scene);
    if (kind == MATCH_APPLIED) {
        scene->state = match_shown_state(match);
        scene_after_input(scene, event->input, event->outcome);
    } else if (kind == MATCH_AMENDED) {
        scene->correction_offset = vector_add(scene->correction_offset, event->correction_offset);
    } else if (kind == MATCH_WON) {
        take_win(playing);
    } else if (kind == MATCH_RESTARTING && match->level->game->real_time) {
        playing->earlier_ticks += match_settled_length(match);
    } else if (kind == MATCH_RESTARTED || kind == MATCH_RESTART_UNDONE ||
               kind == MATCH_RESTART_REDONE) {
        scene_start(scene, match->level, match->session.state);
        results_forget_appraisal(&playing->results);
        playing->attempts++;
    } else if (kind == MATCH_NOTHING_TO_REDO) {
        scene_show_message(scene, &colour_bad, _("Nothing to redo."));
    } else if (kind == MATCH_OUT_OF_MEMORY) {
        warning_set(playing->screen.warning, _("Cannot start the level: out of memory."));
    }
    if (message_for(match, kind))
        scene_show_message(scene, &colour_note, "%s", message_for(match, kind));
}

static void end_match(struct playing *playing)
{
    hint_free(&playing->hint);
    results_free(&playing->results);
    match_close(&playing->match);
}

static struct attempt current_attempt(const void *context)
{
    const struct playing *playing = context;
    const struct match *match = &playing->match;
    return (struct attempt){.session = &match->session,
                            .notes = &match->notes,
                            .settled = match_settled_length(match),
                            .number = playing->attempts,
                            .paused = match->paused,
                            .earlier_ticks = playing->earlier_ticks};
}

static void publish_match(struct playing *playing)
{
    struct presence *presence = playing->setup.presence;
    const struct level *level = playing->match.level;
    playing->attempts++;
    playing->earlier_ticks = 0;
    if (!presence)
        return;
    bool is_racing = playing->match.mode->ghost == GHOSTS_OF_RACERS;
    presence->activity = activity_of(is_racing ? RACING : PLAYING, level->game, level);
    presence_set_source(presence, (struct attempt_source){current_attempt, playing});
}

static void unpublish_match(struct playing *playing)
{
    struct presence *presence = playing->setup.presence;
    if (!presence || !playing->match.level)
        return;
    presence->activity = (struct activity){IN_THE_MENUS};
    presence_set_source(presence, (struct attempt_source){0});
}

static void skip_title(struct playing *playing)
{
    struct match *match = &playing->match;
    if (match->level->game->real_time)
        match_get_ready(match);
    else
        match_start(match);
    scene_show_message(&playing->scene, &colour_good, "%s",
                       match->mode->start_remark(match->level->game));
}

static void begin_match(struct playing *playing, struct loading *loading)
{
    struct match *match = &playing->match;
    const struct origin *origin = &playing->autosave.origin;
    if (match->level)
        autosave_move_on(&playing->autosave, match, &loading->match,
                         loading->request.continues_run);
    end_match(playing);
    *match = loading->match;
    playing->results = loading->results;
    loading->match = (struct match){0};
    loading->results = (struct results){0};
    match_moved(match);
    match->observer = observe;
    match->context = playing;
    playing_configure(playing);
    scene_start(&playing->scene, match->level, match->session.state);
    publish_match(playing);
    if (!playing->rivals.place_ghosts)
        playing->rivals = rivals_of_track(&playing->results.ghost);
    if (match->mode->start_remark)
        skip_title(playing);

    memcpy(playing->news, playing->coming_news, sizeof playing->news);
    if (!playing->news[0] && !match->id.pack && playing->results.par != NO_SCORE)
        text_format(playing->news, sizeof playing->news, _("Par is %s."),
                    score_text(match->level->game, playing->results.par, true).text);
    bool was_stored = loading->was_given && (origin->hash || origin->backup[0]);
    if (!match->level->game->real_time && (was_stored || loading->took_over))
        scene_show_message(&playing->scene, &colour_note,
                           was_stored ? _("Just as you left it.") : _("Your move."));
}

static void after_loading(struct screen *screen, void *work)
{
    struct playing *playing = (struct playing *)screen;
    struct loading *loading = work;
    if (loading && loading->match.level) {
        begin_match(playing, loading);
        return;
    }
    if (loading)
        warning_set(screen->warning, _("Cannot start the level: %s."), loading->error.message);
    if (!playing->match.level)
        screen->answer.to = GO_BACK;
}

static void load(struct playing *playing, struct match_request request)
{
    const struct play_setup *setup = &playing->setup;
    struct loading loading = {request,
                              {.library = setup->library,
                               .store = setup->store,
                               .host = setup->host,
                               .today = setup->today()}};
    screen_await(&playing->screen, loading_task(&request), &loading, after_loading);
}

static void show_totals(struct playing *playing)
{
    struct answer *answer = &playing->screen.answer;
    *answer = (struct answer){TO_TOTALS, .pack = playing->match.id.pack};
    text_format(answer->news, sizeof answer->news, "%s",
                translated(playing->match.mode->last_remark));
}

void playing_move_on(struct playing *playing, const char *news)
{
    struct match *match = &playing->match;
    struct match_request request;
    autosave_now(&playing->autosave, match);
    text_format(playing->coming_news, sizeof playing->coming_news, "%s", news);
    if (results_end_pack(&playing->results, match))
        show_totals(playing);
    else if (match->mode->next(match, &request))
        load(playing, request);
    else
        screen_leave(&playing->screen, match->level->game);
}

void playing_choose_level(struct playing *playing, int index)
{
    const struct match *match = &playing->match;
    if (index >= match->id.pack->count)
        return;
    playing->coming_news[0] = '\0';
    load(playing, (struct match_request){match->mode, level_id_in_pack(match->id.pack, index)});
}

void playing_follow_match(struct playing *playing)
{
    struct match *match = &playing->match;
    if (!match->wants_next)
        return;
    match->wants_next = false;
    playing_move_on(playing, translated(match->mode->over_remark));
}

static void show(struct screen *screen, struct screen_result *result)
{
    struct playing *playing = (struct playing *)screen;
    if (playing->match.level) {
        playing_obey_after_help(playing, &result->stroke);
        return;
    }
    load(playing, playing->first_request);
    playing->first_request = (struct match_request){0};
}

static void save(struct screen *screen)
{
    struct playing *playing = (struct playing *)screen;
    if (playing->match.level)
        match_cut_off(&playing->match);
    autosave_now(&playing->autosave, &playing->match);
}

static void close_screen(struct screen *screen, struct screen_result *result)
{
    struct playing *playing = (struct playing *)screen;
    save(screen);
    unpublish_match(playing);
    if (playing->match.level)
        result->game = playing->match.level->game;
    result->pack = playing->match.id.pack;
    play_free(&result->win);
    result->win = playing->win;
    match_request_free(&playing->first_request);
    end_match(playing);
}

static struct pace pace(const struct screen *screen)
{
    const struct match *match = &((const struct playing *)screen)->match;
    if (!match->level || !match_wants_ticks(match))
        return (struct pace){
            ((const struct playing *)screen)->scene.animation_ticks > 0 ? FULL_SPEED : 0};
    bool in_action = match->phase == PHASE_RUNNING;
    return (struct pace){FULL_SPEED - (in_action ? match->slowed : 0), in_action};
}

/* A game that has paused by itself may have been left for good. */
static bool wants_releases(const struct screen *screen)
{
    const struct match *match = &((const struct playing *)screen)->match;
    return !match->level || (match->level->game->real_time && !match->pause_reason);
}

static void tick(struct screen *screen)
{
    struct playing *playing = (struct playing *)screen;
    if (playing->scene.animation_ticks > 0) {
        playing->scene.animation_ticks--;
        return;
    }
    playing_configure(playing);
    scene_tick(&playing->scene);
    pointer_follow(&playing->pointer, &playing->match, &playing->scene);
    match_tick(&playing->match);
    playing_follow_match(playing);
}

/* Returns whether the rivals have moved, and that calls for a new frame. */
static bool update_rivals(struct playing *playing, milliseconds now, struct poll_set *wait)
{
    const struct rivals *rivals = &playing->rivals;
    /* A game that is running is drawn at its next tick anyway. */
    return rivals->update && rivals->update(rivals->context, now, wait) &&
           !match_wants_ticks(&playing->match);
}

/* Returns whether to leave the match without waiting for a key. */
static bool is_finished(const struct playing *playing)
{
    const struct match *match = &playing->match;
    const struct rivals *rivals = &playing->rivals;
    if (match_status(match) == STATUS_WON)
        return match->mode->returns_result && match->phase == PHASE_ENDED;
    return rivals->is_over && rivals->is_over(rivals->context);
}

static bool update(struct screen *screen, milliseconds now, struct poll_set *wait)
{
    struct playing *playing = (struct playing *)screen;
    playing_configure(playing);
    results_update(&playing->results, &playing->match, screen->tasks);
    /* A button that is still down from before does nothing until it is pressed again, like a key.
     */
    if (!pace(screen).in_action)
        playing->pointer = (struct pointer){0};
    bool changed = hint_update(&playing->hint, &playing->match, &playing->scene,
                               playing->setup.hint_limit, now, wait);
    autosave_when_due(&playing->autosave, &playing->match, now);
    changed |= update_rivals(playing, now, wait);
    if (is_finished(playing))
        screen->answer.to = GO_BACK;
    return changed;
}

static void interrupt(struct screen *screen, const char *reason)
{
    if (pace(screen).in_action)
        match_pause(&((struct playing *)screen)->match, reason);
}

static void draw(struct screen *screen, struct canvas *canvas)
{
    struct playing *playing = (struct playing *)screen;
    const struct results *results = &playing->results;
    struct scene *scene = &playing->scene;
    if (!playing->match.level)
        return;
    scene->state = match_shown_state(&playing->match);
    scene->settled = match_settled_state(&playing->match);
    scene->numbers_session = playing->shows_numbers ? &playing->match.session : NULL;
    struct attempt attempt = current_attempt(playing);
    scene->ghost_count = 0;
    if (playing_shows_ghost(playing))
        playing->rivals.place_ghosts(playing->rivals.context, &attempt, scene);
    struct play_view view = {
        .screen = screen,
        .bindings = &playing->setup.settings->bindings,
        .match = &playing->match,
        .scene = scene,
        .news = playing->news,
        .appraisal = &results->appraisal,
        .has_ghost = results->ghost.length > 0,
        .offers_leaderboard = playing_offers_leaderboard(playing),
        .ends_pack = results_end_pack(results, &playing->match),
        .audience = playing->setup.presence ? presence_audience(playing->setup.presence) : 0,
        .rivals = playing->rivals,
        .attempt = attempt};
    playing->field = play_view_draw(&view, canvas);
}

const struct screen_type play_screen = {
    .show = show,
    .close = close_screen,
    .stroke = playing_stroke,
    .event = playing_event,
    .pace = pace,
    .wants_releases = wants_releases,
    .tick = tick,
    .update = update,
    .draw = draw,
    .interrupt = interrupt,
    .save = save,
    .opaque = true,
};

struct screen *play_screen_new(struct play_setup setup, struct answer *answer)
{
    struct playing playing = {.screen = {&play_screen},
                              .setup = setup,
                              .first_request = answer->match,
                              .autosave = {setup.store, answer->origin},
                              .rivals = answer->rivals ? *answer->rivals : (struct rivals){0},
                              .restart_time = NEVER};
    memcpy(playing.coming_news, answer->news, sizeof answer->news);
    struct screen *screen = screen_new(&playing, sizeof playing);
    if (screen)
        answer->match = (struct match_request){0};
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
    play_view_draw(&(struct play_view){.screen = &(struct screen){&play_screen},
                                       .bindings = &default_bindings,
                                       .match = &match,
                                       .scene = &scene},
                   canvas);
    match_close(&match);
    return true;
}
