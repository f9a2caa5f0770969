#include "match/match.h"

enum { ENDING_TICKS = TICKS_PER_SECOND };

static void announce(struct match *match, struct match_event event)
{
    if (match->observer)
        match->observer(match->context, &event);
}

static void tell(struct match *match, enum match_event_kind kind)
{
    announce(match, (struct match_event){kind});
}

static void finish(struct match *match)
{
    controls_clear(&match->controls);
    match->phase = match->level->game->real_time ? PHASE_ENDING : PHASE_ENDED;
    match->ending_ticks = ENDING_TICKS;
}

/* Takes the session over, in place of any before. */
static void begin_attempt(struct match *match, struct session session, enum phase phase)
{
    session_free(&match->session);
    match->session = session;
    match->phase = phase;
    match_resume(match);
    if (match_status(match) != STATUS_PLAYING)
        finish(match);
}

static void take_notes(struct match *match, struct match_order *order)
{
    struct notes *notes = &match->notes;
    *notes = order->level.replay.notes;
    order->level.replay.notes = (struct notes){0};
    if (order->mode && order->mode->start)
        order->mode->start(match->level->game, notes);
    if (order->continues_run)
        notes->lives = order->lives;
    /* Two copies of the program may go on from one save, and must not then share a backup. */
    notes->save_id[0] = '\0';
    text_format(notes->level_id, sizeof notes->level_id, "%s",
                match->ref.pack ? level_ref_id(match->ref) : "");
    match->mode = order->mode ? order->mode : mode_of_notes(notes);
}

bool match_open(struct match *match, struct match_order *order, struct progress *progress)
{
    struct replay *replay = &order->level.replay;
    struct session session = order->session;
    order->session = (struct session){0};
    *match = (struct match){0};
    if (!session.state && !(session_start(&session, replay->level) &&
                            session_replay(&session, &replay->play, progress))) {
        session_free(&session);
        return false;
    }
    match->level = level_share(replay->level);
    match->ref = order->level.ref;
    take_notes(match, order);
    bool begun = session.play.length > 0 || match->notes.restarts.length > 0;
    begin_attempt(match, session, begun ? PHASE_RUNNING : PHASE_TITLE);
    match->paused = match->just_continued = begun && match->level->game->real_time;
    return true;
}

void match_close(struct match *match)
{
    session_free(&match->session);
    restarts_forget(&match->undone_restarts);
    buffer_free(&match->notes.restarts);
    level_free(match->level);
    *match = (struct match){0};
}

void match_start(struct match *match)
{
    if (match->phase < PHASE_RUNNING)
        match->phase = PHASE_RUNNING;
}

void match_pause(struct match *match, const char *reason)
{
    match_resume(match);
    match->paused = true;
    match->pause_reason = reason;
}

void match_resume(struct match *match)
{
    match->paused = match->just_continued = false;
    match->pause_reason = NULL;
    controls_clear(&match->controls);
}

static void follow_status(struct match *match)
{
    if (match_status(match) == STATUS_PLAYING) {
        match->phase = PHASE_RUNNING;
    } else if (match->phase < PHASE_ENDING) {
        finish(match);
        if (match_status(match) == STATUS_WON)
            tell(match, MATCH_WON);
        else if (match->mode->lose)
            match->mode->lose(&match->notes);
    }
}

static void apply(struct match *match, input_bits input)
{
    const struct game *game = match->level->game;
    const struct action *rewind = game_action(game, ACTION_REWIND);
    size_t undone = match->session.undone;
    struct outcome outcome;
    if (!session_apply(&match->session, input, &outcome)) {
        match_pause(match, "This play cannot grow any longer. Restart the level to go on.");
        return;
    }
    /* A new move, as opposed to a redone one, ends the chance to redo a restart. */
    if (outcome.memo && match->session.undone + 1 != undone)
        restarts_forget(&match->undone_restarts);
    if (game->real_time)
        match->notes.slowed = max_int(match->notes.slowed, match->slowed);
    if (rewind && (input & rewind->input))
        controls_clear(&match->controls);
    announce(match, (struct match_event){MATCH_APPLIED, input, outcome});
    follow_status(match);
}

void match_steer(struct match *match, const struct action *action, const struct stroke *stroke)
{
    if (match->just_continued && stroke_is_press(stroke))
        match_resume(match);
    if (match->paused)
        return;
    if (match->phase < PHASE_ENDING) {
        if (controls_stroke(&match->controls, action, stroke))
            match_start(match);
    } else if (action->kind == ACTION_REWIND && stroke_is_press(stroke) &&
               match_status(match) == STATUS_LOST) {
        apply(match, action->input);
    }
}

bool match_wants_ticks(const struct match *match)
{
    return match->level->game->real_time && !match->paused &&
           (match->phase == PHASE_RUNNING || match->phase == PHASE_ENDING);
}

/* A game that has an arcade run goes on by itself, as an arcade machine would. */
static void leave_ending(struct match *match)
{
    match->phase = PHASE_ENDED;
    tell(match, MATCH_ENDED);
    if (!match->level->game->arcade_lives)
        return;
    if (match_status(match) == STATUS_LOST)
        match_restart(match);
    else
        match->wants_next = match_has_next(match);
}

void match_tick(struct match *match)
{
    const struct game *game = match->level->game;
    if (!match_wants_ticks(match))
        return;
    if (match->phase == PHASE_RUNNING) {
        bool airborne = game->airborne && game->airborne(match->level, match->session.state);
        apply(match, controls_tick(&match->controls, airborne));
    } else if (--match->ending_ticks == 0) {
        leave_ending(match);
    }
}

void match_move(struct match *match, input_bits input)
{
    if (match_status(match) == STATUS_PLAYING)
        apply(match, input);
}

void match_undo(struct match *match)
{
    struct session earlier;
    if (!restarts_undo(&match->undone_restarts, &match->notes, &match->session, &earlier)) {
        apply(match, INPUT_UNDO);
        return;
    }
    begin_attempt(match, earlier, PHASE_RUNNING);
    tell(match, MATCH_RESTART_UNDONE);
}

void match_redo(struct match *match)
{
    struct session later;
    input_bits inputs[REPEAT_MAX_INPUTS];
    if (restarts_redo(&match->undone_restarts, &match->notes, &match->session, &later)) {
        begin_attempt(match, later, PHASE_RUNNING);
        tell(match, MATCH_RESTART_REDONE);
    } else if (match_status(match) == STATUS_PLAYING) {
        size_t count = session_redo_inputs(&match->session, inputs);
        match_start(match);
        for (size_t i = 0; i < count; i++)
            apply(match, inputs[i]);
        if (count == 0)
            tell(match, MATCH_NOTHING_TO_REDO);
    }
}

void match_ask_hint(struct match *match)
{
    match->phase = PHASE_RUNNING;
}

void match_take_hint(struct match *match)
{
    match->notes.assistance |= ASSISTED_BY_HINT;
    tell(match, MATCH_HINTED);
}

/* On a board the attempt is put away, where an undo can fetch it. In real time it is gone. */
static void end_attempt(struct match *match)
{
    if (match->level->game->real_time) {
        match->notes.assistance = 0;
        match->notes.slowed = 0;
    } else {
        restarts_push(&match->notes, &match->session);
        restarts_forget(&match->undone_restarts);
    }
}

void match_restart(struct match *match)
{
    bool real_time = match->level->game->real_time;
    struct session fresh;
    if (match->mode->forbids_restart && match->mode->forbids_restart(&match->notes)) {
        match->wants_next = true;
    } else if (!real_time && match->session.moves == 0 && match->notes.assistance == 0) {
        /* Starting afresh would only lose what can be redone. */
        match_resume(match);
        tell(match, MATCH_ALREADY_AT_START);
    } else if (session_start(&fresh, match->level)) {
        tell(match, MATCH_RESTARTING);
        end_attempt(match);
        begin_attempt(match, fresh, real_time ? PHASE_READY : PHASE_RUNNING);
        tell(match, MATCH_RESTARTED);
    } else {
        tell(match, MATCH_OUT_OF_MEMORY);
    }
}

bool match_may_move_on(const struct match *match)
{
    return match_status(match) == STATUS_WON ||
           (match_status(match) == STATUS_LOST && !match->mode->next_needs_win);
}

bool match_has_next(const struct match *match)
{
    struct match_order order;
    return match->mode->next(match, &order);
}

bool match_run_goes_on(const struct match *match)
{
    return match_status(match) != STATUS_PLAYING && match->mode->outlives_loss &&
           match->mode->outlives_loss(&match->notes);
}

bool match_is_over(const struct match *match)
{
    const struct game *game = match->level->game;
    bool is_run = match->mode->outlives_loss != NULL;
    bool can_be_taken_back = game->take_back || game_action(game, ACTION_REWIND);
    if (match_status(match) == STATUS_WON)
        return !(is_run && match_has_next(match));
    return match_status(match) == STATUS_LOST && !can_be_taken_back && !match_run_goes_on(match);
}
