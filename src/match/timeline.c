#include "match/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "core/steering.h"
#include "match/diagonal.h"
#include "match/guard.h"

enum { SCRATCH_STATES = 2 };

bool timeline_open(struct timeline *timeline)
{
    timeline->stride = memory_aligned_size(timeline->session->level->state_size);
    timeline->states = calloc(TIMELINE_TICKS + SCRATCH_STATES, timeline->stride);
    timeline_reset(timeline);
    return timeline->states != NULL;
}

void timeline_close(struct timeline *timeline)
{
    free(timeline->states);
    timeline->states = NULL;
}

static long length_of(const struct timeline *timeline)
{
    return timeline->session->play.length;
}

void timeline_reset(struct timeline *timeline)
{
    timeline->settled = timeline->last_key_tick = timeline->present = length_of(timeline);
}

/* Returns one of the stored states. The indexes from TIMELINE_TICKS on are the scratch states. */
static struct state *state_slot(const struct timeline *timeline, long index)
{
    return (struct state *)(timeline->states + (size_t)index * timeline->stride);
}

static const struct state *state_before(const struct timeline *timeline, long tick)
{
    return tick >= length_of(timeline) ? timeline->session->state
                                       : state_slot(timeline, tick % TIMELINE_TICKS);
}

static struct tick_record *record_at(struct timeline *timeline, long tick)
{
    return &timeline->records[tick % TIMELINE_TICKS];
}

static bool is_playing(const struct timeline *timeline)
{
    return timeline->session->state->status == STATUS_PLAYING;
}

bool timeline_loss_is_pending(const struct timeline *timeline)
{
    return timeline->session->state->status == STATUS_LOST &&
           timeline->settled < length_of(timeline);
}

const struct state *timeline_shown_state(const struct timeline *timeline)
{
    return state_before(timeline, length_of(timeline) - timeline_loss_is_pending(timeline));
}

const struct state *timeline_settled_state(const struct timeline *timeline)
{
    return state_before(timeline, timeline->settled);
}

/* Advances the controls, and returns the next tick's input from the keys, guard and pointer. */
static input_bits choose_input(struct timeline *timeline)
{
    const struct level *level = timeline->session->level;
    const struct state *state = timeline->session->state;
    struct controls *controls = timeline->controls;
    bool (*is_exposed)(const struct state *) = level->game->steering->is_exposed;
    struct state *scratch[] = {state_slot(timeline, TIMELINE_TICKS),
                               state_slot(timeline, TIMELINE_TICKS + 1)};
    input_bits wanted =
        controls_tick(controls, level_is_airborne(level, state), is_exposed && is_exposed(state));
    if (diagonal_is_turn(level, state, wanted, controls->step, scratch[0])) {
        wanted &= ~controls->step.older;
        glide_drop(&controls->glide, controls->step.older);
    }
    input_bits input = guard_input(level, state, wanted, controls->step, scratch);
    glide_hold_back(&controls->glide, wanted & ~input);
    return input | controls_follow_pointer(controls, level->game, state);
}

/*
 * Runs one tick, and records it with `before`, the controls before it. `announced` is NULL when a
 * tick is run for the first time. Otherwise it has the events that the listener got from the ticks
 * that were rolled back. The first recurrence of each is not announced again, on whichever tick it
 * now falls.
 */
static bool run_tick(struct timeline *timeline, const struct controls *before, input_bits input,
                     unsigned *announced)
{
    const struct level *level = timeline->session->level;
    const struct action *rewind = game_action(level->game, ACTION_REWIND);
    struct tick_record *record = record_at(timeline, length_of(timeline));
    struct outcome outcome;
    memcpy(state_slot(timeline, length_of(timeline) % TIMELINE_TICKS), timeline->session->state,
           level->state_size);
    if (!session_apply(timeline->session, input, &outcome))
        return false;
    if (rewind && (input & rewind->input))
        controls_clear(timeline->controls);
    bool lost = timeline->session->state->status == STATUS_LOST;
    unsigned harm = lost ? outcome.events : outcome.events & level->game->steering->harm_events;
    *record = (struct tick_record){.controls = *before,
                                   .input = input,
                                   .announced = outcome.events & ~harm,
                                   .deferred = {harm}};
    outcome.events = record->announced & ~(announced ? *announced : 0);
    if (announced)
        *announced &= ~record->announced;
    if (!lost && (!announced || outcome.events || outcome.refusal || !is_playing(timeline)))
        timeline->listener(timeline->context, input, outcome);
    return true;
}

static bool run_by_controls(struct timeline *timeline, unsigned *announced)
{
    struct controls before = *timeline->controls;
    return run_tick(timeline, &before, choose_input(timeline), announced);
}

/* Settles the ticks before `tick`, and announces the harm that was deferred in them. */
static void settle_to(struct timeline *timeline, long tick)
{
    long length = length_of(timeline);
    while (timeline->settled < min_long(tick, length)) {
        const struct tick_record *record = record_at(timeline, timeline->settled++);
        bool is_loss =
            timeline->settled == length && timeline->session->state->status == STATUS_LOST;
        /* Skip harm that precedes a loss, or the listener would take it for the loss itself. */
        if (is_loss || (record->deferred.events && timeline->session->state->status != STATUS_LOST))
            timeline->listener(timeline->context, record_at(timeline, length - 1)->input,
                               record->deferred);
    }
}

/*
 * Settles the ticks that no key can reach any more. A win is settled at once. If a late jump is
 * possible, LATE_JUMP_TICKS more stay open; but no jump can undo a loss on the ground.
 */
static void settle_what_was_seen(struct timeline *timeline, int unseen)
{
    const struct session *session = timeline->session;
    bool may_jump = game_action(session->level->game, ACTION_JUMP) &&
                    (is_playing(timeline) || level_is_airborne(session->level, session->state));
    if (session->state->status == STATUS_WON)
        settle_to(timeline, timeline->present);
    else
        settle_to(timeline, timeline->present - unseen - (may_jump ? LATE_JUMP_TICKS : 0));
}

bool timeline_tick(struct timeline *timeline, int unseen)
{
    if (is_playing(timeline) && !run_by_controls(timeline, NULL))
        return false;
    timeline->present++;
    settle_what_was_seen(timeline, unseen);
    return true;
}

bool timeline_apply(struct timeline *timeline, input_bits input)
{
    bool applied = run_tick(timeline, timeline->controls, input, NULL);
    settle_to(timeline, length_of(timeline));
    timeline_reset(timeline);
    return applied;
}

/* Returns the tick at which a key that arrives now is applied. */
static long seen_tick(const struct timeline *timeline, int unseen)
{
    return max_long(timeline->present - unseen,
                    max_long(timeline->last_key_tick, timeline->settled));
}

const struct controls *timeline_seen_controls(const struct timeline *timeline, int unseen)
{
    long tick = seen_tick(timeline, unseen);
    return tick < length_of(timeline) ? &timeline->records[tick % TIMELINE_TICKS].controls
                                      : timeline->controls;
}

/* Returns true if adding `jump` to the input of `tick` would have changed its result. */
static bool jump_would_work(struct timeline *timeline, long tick, input_bits jump)
{
    const struct level *level = timeline->session->level;
    struct state *jumped = memcpy(state_slot(timeline, TIMELINE_TICKS),
                                  state_before(timeline, tick), level->state_size);
    level->game->step(level, jumped, record_at(timeline, tick)->input | jump);
    return memcmp(jumped, state_before(timeline, tick + 1), level->state_size) != 0;
}

/*
 * Returns the tick at which to start a jump pressed at `seen`: the last one on the ground, if the
 * player had only just left it, and otherwise `seen`.
 */
static long find_edge(struct timeline *timeline, long seen, input_bits jump)
{
    if (!level_is_airborne(timeline->session->level, state_before(timeline, seen)))
        return seen;
    for (long tick = min_long(seen, length_of(timeline)) - 1;
         tick >= seen - LATE_JUMP_TICKS && tick >= timeline->settled; tick--) {
        if (record_at(timeline, tick)->input & jump)
            break;
        if (jump_would_work(timeline, tick, jump))
            return tick;
    }
    return seen;
}

/* Undoes the ticks from `tick` on. Returns the events that the listener got from them. */
static unsigned roll_back(struct timeline *timeline, long tick)
{
    unsigned announced = 0;
    for (long undone = tick; undone < length_of(timeline); undone++)
        announced |= record_at(timeline, undone)->announced;
    if (tick < length_of(timeline))
        session_go_back(timeline->session, tick, state_before(timeline, tick));
    return announced;
}

bool timeline_amend(struct timeline *timeline, const struct controls *controls, int unseen,
                    bool jumps)
{
    long seen = seen_tick(timeline, unseen);
    long last = length_of(timeline) - 1;
    long start = jumps ? find_edge(timeline, seen, controls->jump) : seen;
    unsigned announced = roll_back(timeline, start);
    bool good = true;
    for (long tick = start; good && tick < seen && is_playing(timeline); tick++)
        good =
            run_tick(timeline, controls,
                     record_at(timeline, min_long(tick, last))->input | controls->jump, &announced);
    *timeline->controls = *controls;
    timeline->last_key_tick = seen;
    while (good && length_of(timeline) < timeline->present && is_playing(timeline))
        good = run_by_controls(timeline, &announced);
    settle_what_was_seen(timeline, unseen);
    return good;
}

void timeline_settle(struct timeline *timeline, int unseen)
{
    roll_back(timeline, max_long(timeline->present - unseen, timeline->settled));
    settle_to(timeline, length_of(timeline));
    timeline_reset(timeline);
}
