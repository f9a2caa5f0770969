#include "match/match.h"

#include "base/language.h"
#include "match/second_chance.h"

/* How long PHASE_ENDING lasts. */
enum { ENDING_TICKS = TICKS_PER_SECOND };

static void notify_event(struct match *match, struct match_event event)
{
    if (match->observer)
        match->observer(match->context, &event);
}

static void notify(struct match *match, enum match_event_kind kind)
{
    notify_event(match, (struct match_event){kind});
}

static bool is_run(const struct match *match)
{
    return match->mode->run_kind != NO_RUN;
}

static bool is_out_of_lives(const struct match *match)
{
    return is_run(match) && match->notes.lives <= 0;
}

static void take_life(struct match *match)
{
    match->notes.lives -= match->notes.lives > 0;
}

/* Takes a life if `cost` is not 0. */
static void charge(struct match *match, int cost)
{
    if (cost == 0)
        return;
    take_life(match);
    notify(match, MATCH_LIFE_SPENT);
}

/* Returns whether the player can pay `cost`, and notifies the observer if not. */
static bool check_cost(struct match *match, int cost)
{
    if (!can_afford(match, cost))
        notify(match, MATCH_NO_LIFE_TO_SPEND);
    return can_afford(match, cost);
}

/* Enters the phase that follows a win or a loss. A board game has no PHASE_ENDING. */
static void enter_ending(struct match *match)
{
    controls_clear(&match->controls);
    match->phase = match->level->game->real_time ? PHASE_ENDING : PHASE_ENDED;
    match->ending_ticks = ENDING_TICKS;
}

/* Makes `session` the current attempt, and takes ownership of it. Frees the previous one. */
static void begin_attempt(struct match *match, struct session session, enum phase phase)
{
    session_free(&match->session);
    match->session = session;
    match->phase = phase;
    match->has_uncounted_pause = false;
    match->notes.assistance |= match->lasting_assistance;
    timeline_reset(&match->timeline);
    match_resume(match);
    if (match_status(match) != STATUS_PLAYING)
        enter_ending(match);
}

/* Moves the request's notes into the match, adjusts them for a new match, and chooses the mode. */
static void init_notes_and_mode(struct match *match, struct match_request *request)
{
    struct notes *notes = &match->notes;
    *notes = request->replay.notes;
    request->replay.notes = (struct notes){0};
    bool has_saved_lives = !request->mode && notes_full_lives(notes, match->level->game) > 0;
    level_id_write_notes(match->id, notes);
    match->mode = request->mode ? request->mode : mode_of_notes(notes);
    if (match->mode->start && !has_saved_lives)
        match->mode->start(match->level->game, notes);
    if (request->continues_run)
        notes->lives = request->lives;
    /* Two copies of the program may continue one save, so each needs a new id for its backup. */
    notes->save_id[0] = '\0';
    notes->ledger = LEDGER_NO_NOTE;
}

/*
 * Listens to the timeline: records any slowing or pause in the notes, and passes the tick to the
 * observer.
 */
static void on_tick(void *context, input_bits input, struct outcome outcome)
{
    struct match *match = context;
    match->notes.slowed = max_int(match->notes.slowed, match->slowed);
    match->notes.pauses += match->has_uncounted_pause;
    match->has_uncounted_pause = false;
    notify_event(match, (struct match_event){MATCH_APPLIED, input, outcome});
}

void match_fix_pointers(struct match *match)
{
    match->timeline.session = &match->session;
    match->timeline.controls = &match->controls;
    match->timeline.listener = on_tick;
    match->timeline.context = match;
}

bool match_open(struct match *match, struct match_request *request, struct progress *progress)
{
    struct replay *replay = &request->replay;
    struct session session = request->session;
    request->session = (struct session){0};
    *match = (struct match){0};
    if (!session.state && !(session_start(&session, replay->level) &&
                            session_replay(&session, &replay->play, progress))) {
        session_free(&session);
        return false;
    }
    match->level = level_share(replay->level);
    match->id = request->id;
    init_notes_and_mode(match, request);
    match_fix_pointers(match);
    bool begun = session.play.length > 0 || match->notes.restarts.length > 0;
    begin_attempt(match, session, begun ? PHASE_RUNNING : PHASE_TITLE);
    match->paused = match->awaiting_move = begun && match->level->game->real_time;
    match->has_uncounted_pause = match->paused && match->phase == PHASE_RUNNING;
    if (!match->level->game->real_time || timeline_open(&match->timeline))
        return true;
    match_close(match);
    return false;
}

void match_close(struct match *match)
{
    session_free(&match->session);
    timeline_close(&match->timeline);
    restarts_free_undone(&match->undone_restarts);
    buffer_free(&match->notes.restarts);
    level_free(match->level);
    *match = (struct match){0};
}

void match_start(struct match *match)
{
    if (match->phase < PHASE_RUNNING)
        match->phase = PHASE_RUNNING;
}

void match_lift_title(struct match *match)
{
    if (match->phase == PHASE_TITLE)
        match->phase = match->level->game->real_time ? PHASE_READY : PHASE_RUNNING;
}

void match_get_ready(struct match *match)
{
    match->awaiting_move = match->paused && match->phase == PHASE_RUNNING;
    match->paused = match->awaiting_move;
    match_lift_title(match);
}

void match_resume(struct match *match)
{
    match->paused = match->awaiting_move = false;
    match->pause_reason = NULL;
    controls_clear(&match->controls);
}

/* Makes the phase agree with the status. Reports a new win, and charges a new loss to the notes. */
static void update_phase(struct match *match)
{
    if (match_status(match) == STATUS_PLAYING) {
        match->phase = PHASE_RUNNING;
    } else if (match->phase < PHASE_ENDING) {
        enter_ending(match);
        if (match_status(match) == STATUS_WON)
            notify(match, MATCH_WON);
        else if (is_run(match))
            take_life(match);
    }
}

/*
 * Rolls a running real-time game back to the frame that the player saw, and settles every tick up
 * to there.
 */
static void settle(struct match *match)
{
    if (!match->level->game->real_time || match->phase != PHASE_RUNNING)
        return;
    timeline_settle(&match->timeline, match->unseen_ticks);
    update_phase(match);
}

void match_settle_for_save(struct match *match)
{
    if (match_status(match) == match->session.state->status)
        match->unseen_ticks = 0;
    settle(match);
}

void match_pause(struct match *match, enum pause_cause cause, const char *reason)
{
    settle(match);
    match->has_uncounted_pause |= !match->mode->times_pauses && cause == PAUSED_BY_PLAYER &&
                                  match->phase == PHASE_RUNNING && match_wants_ticks(match);
    match_resume(match);
    match->paused = true;
    match->pause_reason = reason;
}

const struct state *match_shown_state(const struct match *match)
{
    return match->level->game->real_time ? timeline_shown_state(&match->timeline)
                                         : match->session.state;
}

const struct state *match_settled_state(const struct match *match)
{
    return match->level->game->real_time ? timeline_settled_state(&match->timeline)
                                         : match->session.state;
}

long match_settled_length(const struct match *match)
{
    return match->level->game->real_time ? match->timeline.settled : match->session.play.length;
}

/* After a change of scheme, no key may roll back to ticks whose controls use the old one. */
void match_configure(struct match *match, enum scheme choice, bool releases)
{
    if (controls_configure(&match->controls, match->level->game, choice, releases))
        match->timeline.last_key_tick = match->timeline.present;
}

/* Updates the phase after an input or, unless the session `grew` by it, pauses. */
static void after_input(struct match *match, bool grew)
{
    if (grew)
        update_phase(match);
    else
        match_pause(match, PAUSED_BY_TROUBLE,
                    _("This play cannot grow any longer. Restart the level to go on."));
}

/* Applies one input to a board game. */
static void apply(struct match *match, input_bits input)
{
    size_t undone = match->session.undone;
    struct outcome outcome;
    bool grew = session_apply(&match->session, input, &outcome);
    /* A new move, as opposed to a redone one, ends the chance to redo a restart. */
    if (grew && outcome.undo_data && match->session.undone + 1 != undone)
        restarts_free_undone(&match->undone_restarts);
    if (grew)
        notify_event(match, (struct match_event){MATCH_APPLIED, input, outcome});
    after_input(match, grew);
}

/*
 * Puts `controls` in force at the tick that the player saw, and runs the later ticks again.
 * Notifies the observer if that moves the player.
 */
static void amend(struct match *match, const struct controls *controls, bool jumps)
{
    const struct game *game = match->level->game;
    struct vector before = game->player_pose(match_shown_state(match)).position;
    match_start(match);
    bool grew = timeline_amend(&match->timeline, controls, match->unseen_ticks, jumps);
    struct vector correction_offset =
        vector_subtract(before, game->player_pose(match_shown_state(match)).position);
    if (correction_offset.x != 0 || correction_offset.y != 0)
        notify_event(match,
                     (struct match_event){MATCH_AMENDED, .correction_offset = correction_offset});
    after_input(match, grew);
}

bool match_can_rewind(const struct match *match)
{
    return game_can_rewind(match->level->game, match->session.state) && !is_out_of_lives(match);
}

/*
 * Returns to the checkpoint. That discards the effect of the latest ticks anyway, so the input is
 * simply applied after settling, and no tick is run again.
 */
static void rewind_now(struct match *match, const struct action *action)
{
    settle(match);
    int cost = going_back_cost(match);
    if (!check_cost(match, cost))
        return;
    after_input(match, timeline_apply(&match->timeline, action->input));
    charge(match, cost);
}

void match_apply_stroke(struct match *match, const struct action *action,
                        const struct stroke *stroke)
{
    if (match->awaiting_move && stroke_is_press(stroke) && action->kind != ACTION_VIEW)
        match_resume(match);
    if (match->paused)
        return;
    /* Without a checkpoint, the rewind key must do nothing, not even stop the player. */
    if (action->kind == ACTION_REWIND && !game_can_rewind(match->level->game, match->session.state))
        return;
    struct controls controls = *timeline_seen_controls(&match->timeline, match->unseen_ticks);
    bool is_lost = match->session.state->status == STATUS_LOST;
    if (action->kind == ACTION_REWIND && match->mode->charges_second_chances) {
        if (stroke_is_press(stroke) && (is_lost || match->phase == PHASE_RUNNING))
            rewind_now(match, action);
    } else if (action->kind == ACTION_REWIND && stroke_is_press(stroke) && is_lost) {
        if (match_can_rewind(match))
            rewind_now(match, action);
    } else if (match->phase < PHASE_ENDING) {
        if (controls_stroke(&controls, action, stroke) || match->phase == PHASE_RUNNING)
            amend(match, &controls, action->kind == ACTION_JUMP && stroke_is_press(stroke));
    }
}

void match_apply_shift(struct match *match, bool is_down)
{
    struct controls controls = *timeline_seen_controls(&match->timeline, match->unseen_ticks);
    controls.shift = is_down;
    if (!match->paused && match->phase == PHASE_RUNNING)
        amend(match, &controls, false);
}

void match_apply_pointer(struct match *match, const struct pointer_request *pointer)
{
    const struct action *jump = game_action(match->level->game, ACTION_JUMP);
    struct controls controls = *timeline_seen_controls(&match->timeline, match->unseen_ticks);
    if (match->paused || match->phase >= PHASE_ENDING)
        return;
    controls_apply_pointer(&controls, pointer, jump ? jump->input : 0);
    amend(match, &controls, jump && (pointer->pressed & jump->input));
}

bool match_wants_ticks(const struct match *match)
{
    return match->level->game->real_time && !match->paused &&
           (match->phase == PHASE_RUNNING || match->phase == PHASE_ENDING);
}

/*
 * Moves on to PHASE_ENDED. In a game with `arcade_lives`, a lost level then starts again by itself:
 * from its checkpoint if there is one, where the clock waits for a move, or else from the start.
 */
static void leave_ending(struct match *match)
{
    match->phase = PHASE_ENDED;
    notify(match, MATCH_ENDED);
    if (!match->level->game->arcade_lives || match_status(match) != STATUS_LOST)
        return;
    if (match_can_rewind(match)) {
        rewind_now(match, game_action(match->level->game, ACTION_REWIND));
        match->awaiting_move = !match->paused;
        match->paused = true;
    } else {
        match_restart(match);
    }
}

void match_tick(struct match *match)
{
    if (!match_wants_ticks(match))
        return;
    if (match->phase == PHASE_RUNNING)
        after_input(match, timeline_tick(&match->timeline, match->unseen_ticks));
    else if (--match->ending_ticks == 0)
        leave_ending(match);
}

void match_move(struct match *match, input_bits input)
{
    if (match_status(match) == STATUS_PLAYING)
        apply(match, input);
}

void match_undo(struct match *match)
{
    struct session attempt;
    int cost = going_back_cost(match);
    if (!check_cost(match, cost))
        return;
    if (!restarts_undo(&match->undone_restarts, &match->notes, &match->session, &attempt)) {
        apply(match, INPUT_UNDO);
        charge(match, cost);
        return;
    }
    begin_attempt(match, attempt, PHASE_RUNNING);
    notify(match, MATCH_RESTART_UNDONE);
}

void match_redo(struct match *match)
{
    struct session attempt;
    input_bits inputs[REDO_MAX_INPUTS];
    if (restarts_redo(&match->undone_restarts, &match->notes, &match->session, &attempt)) {
        begin_attempt(match, attempt, PHASE_RUNNING);
        notify(match, MATCH_RESTART_REDONE);
    } else if (match_status(match) == STATUS_PLAYING) {
        size_t count = session_redo_inputs(&match->session, inputs);
        match_start(match);
        for (size_t i = 0; i < count; i++)
            apply(match, inputs[i]);
        if (count == 0)
            notify(match, MATCH_NOTHING_TO_REDO);
    }
}

bool match_allows_hint(struct match *match)
{
    return check_cost(match, hint_cost(match));
}

void match_prepare_for_hint(struct match *match)
{
    match->phase = PHASE_RUNNING;
}

void match_make_hints_last(struct match *match, bool was_hinted)
{
    match->hints_last = true;
    if (was_hinted || (match->notes.assistance & ASSISTED_BY_HINT))
        match->lasting_assistance = ASSISTED_BY_HINT;
    match->notes.assistance |= match->lasting_assistance;
}

void match_mark_hinted(struct match *match)
{
    charge(match, hint_cost(match));
    if (match->hints_last)
        match->lasting_assistance = ASSISTED_BY_HINT;
    match->notes.assistance |= ASSISTED_BY_HINT;
    notify(match, MATCH_HINTED);
}

/*
 * Ends the attempt before a restart. A board game's attempt is kept in the notes, so that an undo
 * can restore it. A real-time attempt is discarded, along with its marks.
 */
static void end_attempt(struct match *match)
{
    if (match->level->game->real_time) {
        match->notes.assistance = 0;
        match->notes.slowed = 0;
        match->notes.pauses = 0;
    } else {
        restarts_push(&match->notes, &match->session);
        restarts_free_undone(&match->undone_restarts);
    }
}

void match_restart(struct match *match)
{
    bool real_time = match->level->game->real_time;
    struct session fresh;
    settle(match);
    int cost = going_back_cost(match);
    if (!can_afford(match, cost))
        charge(match, cost);
    if (is_out_of_lives(match)) {
        match->wants_next = true;
    } else if (!real_time && match->session.moves == 0 &&
               match->notes.assistance == match->lasting_assistance) {
        /* Starting afresh would only lose what can be redone. */
        match_resume(match);
        notify(match, MATCH_ALREADY_AT_START);
    } else if (session_start(&fresh, match->level)) {
        notify(match, MATCH_RESTARTING);
        end_attempt(match);
        begin_attempt(match, fresh, real_time ? PHASE_READY : PHASE_RUNNING);
        notify(match, MATCH_RESTARTED);
        charge(match, cost);
    } else {
        notify(match, MATCH_OUT_OF_MEMORY);
    }
}

bool match_may_move_on(const struct match *match)
{
    return match_status(match) == STATUS_WON ||
           (match_status(match) == STATUS_LOST && !match->mode->next_needs_win);
}

bool match_may_choose_level(const struct match *match)
{
    return match->phase == PHASE_TITLE && match->mode->allows_level_choice && match->id.pack &&
           match->id.pack->count > 1;
}

bool match_has_next(const struct match *match)
{
    struct match_request request;
    return match->mode->next(match, &request);
}

bool match_run_goes_on(const struct match *match)
{
    return match_status(match) != STATUS_PLAYING && is_run(match) && !is_out_of_lives(match);
}

bool match_is_over(const struct match *match)
{
    const struct game *game = match->level->game;
    bool can_be_taken_back = game->undo_move || match_can_rewind(match);
    if (!can_afford(match, 0))
        return true;
    if (match_status(match) == STATUS_WON)
        return !(is_run(match) && match_has_next(match));
    return match_status(match) == STATUS_LOST && !can_be_taken_back && !match_run_goes_on(match);
}
