#include "ui/match.h"

#include "ui/fresh_levels.h"
#include "ui/match_input.h"
#include "ui/match_store.h"
#include "ui/match_view.h"

enum { ENDING_TICKS = TICKS_PER_SECOND };

void match_close(struct ui *ui)
{
    struct match *match = &ui->match;
    match_save(ui);
    adviser_free(match->adviser);
    session_free(&match->session);
    level_free(match->level);
    buffer_free(&match->notes.restarts);
    restarts_forget(&match->undone_restarts);
    ghost_free(&match->ghost);
    *match = (struct match){0};
}

void match_pause(struct match *match, bool paused, const char *reason)
{
    match->paused = paused;
    match->poised = false;
    match->pause_reason = reason;
    controls_clear(&match->controls);
}

static void finish(struct match *match)
{
    controls_clear(&match->controls);
    match->phase = match->level->game->real_time ? PHASE_ENDING : PHASE_ENDED;
    match->ending_ticks = ENDING_TICKS;
}

/* Takes the session over, in place of any before. */
static void begin(struct ui *ui, struct session session, enum phase phase)
{
    struct match *match = &ui->match;
    session_free(&match->session);
    match->session = session;
    scene_start(&match->scene, match->level, session.state);
    ui_reset_controls(ui, &match->controls);
    match->phase = phase;
    match->paused = match->poised = match->helping = false;
    match->verdict[0] = '\0';
    if (session.state->status != STATUS_PLAYING)
        finish(match);
    ui->screen = &match_screen;
}

static bool start_session(struct ui *ui, struct session *session, const struct level *level,
                          const struct play *play)
{
    if (session_start(session, level) && session_replay(session, play, NULL))
        return true;
    session_free(session);
    ui_warn(ui, "Cannot start the level: out of memory.");
    return false;
}

bool match_open(struct ui *ui, struct replay *replay)
{
    struct match *match = &ui->match;
    struct session session;
    if (!start_session(ui, &session, replay->level, &replay->play)) {
        replay_free(replay);
        return false;
    }
    match_close(ui);
    *match = (struct match){
        .level = replay->level,
        .shipped = ui->editor.open ? NULL : catalogue_match(ui->catalogue, replay->level),
        .notes = replay->notes,
        .restart_time = NEVER};
    /* Two copies may go on from one save, and must not then share a backup. */
    match->notes.save_id[0] = '\0';
    play_free(&replay->play);
    *replay = (struct replay){0};

    bool begun = session.play.length > 0 || match->notes.restarts.length > 0;
    begin(ui, session, begun ? PHASE_RUNNING : PHASE_TITLE);
    match->paused = match->poised = begun && match->level->game->real_time;
    match_find_ghost(ui);
    return true;
}

bool match_continue(struct ui *ui, struct save *save)
{
    if (!match_open(ui, &save->replay))
        return false;
    ui->match.origin = save->origin;
    if (!ui->match.level->game->real_time)
        scene_say(&ui->match.scene, &colour_note, "Just as you left it.");
    return true;
}

static struct level *read_shipped(struct ui *ui, const struct shipped *shipped)
{
    struct error error;
    struct level *level = catalogue_read(ui->catalogue, shipped, &error);
    if (!level)
        ui_warn(ui, "Cannot open %s: %s.", shipped->id, error.message);
    return level;
}

bool match_open_shipped(struct ui *ui, const struct shipped *shipped)
{
    struct replay replay = {read_shipped(ui, shipped)};
    return replay.level && match_open(ui, &replay);
}

bool match_open_arcade(struct ui *ui, const struct game *game)
{
    if (!match_open_shipped(ui, catalogue_level(ui->catalogue, game, 0)))
        return false;
    ui->match.notes.arcade = true;
    ui->match.notes.lives = game->arcade_lives;
    return true;
}

static void restart_board(struct ui *ui, struct session session)
{
    struct match *match = &ui->match;
    if (match->session.moves == 0 && match->notes.assistance == 0) {
        /* Starting afresh would only lose what can be redone. */
        session_free(&session);
        match_pause(match, false, NULL);
        scene_say(&match->scene, &colour_note, "This is the start.");
        return;
    }
    match->unsaved = true;
    restarts_push(&match->notes, &match->session);
    restarts_forget(&match->undone_restarts);
    begin(ui, session, PHASE_RUNNING);
    scene_say(&match->scene, &colour_note,
              match->notes.restarts.length ? "Restarted. Undo takes that back." : "Restarted.");
}

static void restart_in_real_time(struct ui *ui, struct session session)
{
    struct match *match = &ui->match;
    match_save(ui);
    /* A run outlasts a level's end. Any other restart is a new game, which displaces this one. */
    match->unsaved = (match->notes.arcade || match->notes.round > 1) &&
                     match->session.state->status != STATUS_PLAYING;
    if (!match->unsaved) {
        match->origin = (struct origin){0};
        match->notes.save_id[0] = '\0';
        match->saved_time = 0;
    }
    match->notes.assistance = 0;
    match->notes.slowed = 0;
    begin(ui, session, PHASE_READY);
}

void match_restart(struct ui *ui)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    struct session session;
    if (match->notes.arcade && match->notes.lives == 0) {
        if (match_open_arcade(ui, game))
            text_format(match->news, sizeof match->news,
                        "Game over: no lives left. Here is a new run.");
    } else if (start_session(ui, &session, match->level, &(struct play){0})) {
        (game->real_time ? restart_in_real_time : restart_board)(ui, session);
    }
}

bool match_cross_restart(struct ui *ui, bool back)
{
    struct match *match = &ui->match;
    struct session session;
    if (!(back ? restarts_undo : restarts_redo)(&match->undone_restarts, &match->notes,
                                                &match->session, &session))
        return false;
    begin(ui, session, PHASE_RUNNING);
    match->unsaved = true;
    scene_say(&match->scene, &colour_note, back ? "The restart is undone." : "Restarted again.");
    return true;
}

bool match_open_next(struct ui *ui, struct replay *replay, const char *news)
{
    struct match *match = &ui->match;
    match_save(ui);
    struct notes run = match->notes;
    struct origin origin = match->origin;
    leaderboard_close(&ui->leaderboard);
    if (!match_open(ui, replay))
        return false;
    text_format(match->news, sizeof match->news, "%s", news);
    if (!run.arcade && run.round == 0)
        return true;
    match->notes.arcade = run.arcade;
    match->notes.lives = run.lives;
    text_format(match->notes.save_id, sizeof match->notes.save_id, "%s", run.save_id);
    match->origin = origin;
    match->unsaved = true;
    return true;
}

static void open_next_shipped(struct ui *ui, const struct shipped *next, const char *news)
{
    struct replay replay = {read_shipped(ui, next)};
    if (replay.level)
        match_open_next(ui, &replay, news);
}

bool match_has_next(const struct match *match)
{
    return match->notes.round > 0 || (match->shipped && shipped_next(match->shipped));
}

bool match_shows_ghost(const struct ui *ui)
{
    return ui->match.racing ? !ui->match.rival_hidden
                            : ui->settings.choices[PREFERENCE_GHOST] == GHOST_ON;
}

bool match_offers_leaderboard(const struct ui *ui)
{
    return ui->host && ui->match.phase == PHASE_ENDED && ui->match.notes.round == 0;
}

void match_next_level(struct ui *ui, const char *news)
{
    struct match *match = &ui->match;
    const struct shipped *next = match->shipped ? shipped_next(match->shipped) : NULL;
    enum status status = match->session.state->status;
    if (status == STATUS_PLAYING || (match->notes.arcade && status != STATUS_WON))
        scene_say(&match->scene, &colour_note,
                  "Finish this level first, or choose another from the menu.");
    else if (match->notes.round > 0)
        match_open_endless(ui, match->level->game, match->notes.round + (status == STATUS_WON),
                           news);
    else if (next)
        open_next_shipped(ui, next, news);
    else
        ui_leave(ui, match->level->game);
}

void match_apply(struct ui *ui, input_bits input)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    struct outcome outcome;
    size_t undone = match->session.undone;
    if (!session_apply(&match->session, input, &outcome)) {
        match_pause(match, true, "This play cannot grow any longer. Restart the level to go on.");
        return;
    }
    /* Refused keys alone make no game worth displacing another for. */
    match->unsaved |= game->real_time || outcome.memo || match->origin.settled ||
                      match->session.moves + match->session.undone > 0;
    if (outcome.memo && match->session.undone + 1 != undone)
        restarts_forget(&match->undone_restarts);
    if (game->real_time)
        match->notes.slowed = max_int(match->notes.slowed, settings_slowed(&ui->settings));
    scene_notice(&match->scene, input, outcome);
    const struct action *rewind = game_action(game, ACTION_REWIND);
    if (rewind && (input & rewind->input))
        controls_clear(&match->controls);

    enum status status = match->session.state->status;
    if (status == STATUS_PLAYING) {
        match->phase = PHASE_RUNNING;
    } else if (match->phase < PHASE_ENDING) {
        finish(match);
        if (status == STATUS_WON)
            match_record_win(ui);
        else if (match->notes.arcade && match->notes.lives > 0)
            match->notes.lives--;
    }
}

static bool wants_ticks(const struct ui *ui)
{
    const struct match *match = &ui->match;
    return match->level->game->real_time && !match->paused && !match->helping &&
           (match->phase == PHASE_RUNNING || match->phase == PHASE_ENDING);
}

/* With no card for the win, the next level's card tells of it. */
static void follow_on(struct ui *ui)
{
    struct match *match = &ui->match;
    char story[NEWS_SIZE];
    char news[NEWS_SIZE];
    match->level->game->view->describe_end(&match->scene, story, sizeof story);
    text_format(news, sizeof news, "You won! %s %s Now for the next level.", story, match->verdict);
    match_next_level(ui, news);
}

static void leave_ending(struct ui *ui)
{
    struct match *match = &ui->match;
    match->phase = PHASE_ENDED;
    scene_hush(&match->scene);
    if (!match->level->game->arcade_lives)
        return;
    if (match->session.state->status == STATUS_LOST)
        match_restart(ui);
    else if (match_has_next(match))
        follow_on(ui);
}

static void tick(struct ui *ui)
{
    struct match *match = &ui->match;
    const struct game *game = match->level->game;
    match->scene.clock++;
    if (match->phase == PHASE_RUNNING) {
        bool airborne = game->airborne && game->airborne(match->level, match->session.state);
        match_apply(ui, controls_tick(&match->controls, airborne));
    } else if (--match->ending_ticks == 0) {
        leave_ending(ui);
    }
}

static void interrupt(struct ui *ui, const char *reason)
{
    if (ui->match.phase == PHASE_RUNNING && wants_ticks(ui))
        match_pause(&ui->match, true, reason);
}

const struct screen match_screen = {
    .stroke = match_stroke,
    .click = match_click,
    .wants_ticks = wants_ticks,
    .tick = tick,
    .interrupt = interrupt,
    .draw = match_draw,
    .opaque = true,
};
