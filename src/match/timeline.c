#include "match/timeline.h"

#include <stdlib.h>
#include <string.h>

#include "core/steering.h"
#include "match/guard.h"

enum { SCRATCH_STATES = 2 };

bool timeline_open(struct timeline *timeline)
{
    timeline->stride =
        (timeline->session->level->state_size / sizeof(max_align_t) + 1) * sizeof(max_align_t);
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
    timeline->settled = timeline->steered = timeline->present = length_of(timeline);
}

static struct state *slot(const struct timeline *timeline, long index)
{
    return (struct state *)(timeline->states + (size_t)index * timeline->stride);
}

static const struct state *state_before(const struct timeline *timeline, long tick)
{
    return tick >= length_of(timeline) ? timeline->session->state
                                       : slot(timeline, tick % TIMELINE_TICKS);
}

static struct moment *moment_at(struct timeline *timeline, long tick)
{
    return &timeline->moments[tick % TIMELINE_TICKS];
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

static enum footing footing_of(const struct level *level, const struct state *state)
{
    const struct steering *steering = level->game->steering;
    if (level_is_airborne(level, state))
        return FOOTING_AIRBORNE;
    return steering->is_exposed && steering->is_exposed(state) ? FOOTING_EXPOSED : FOOTING_FIRM;
}

static input_bits choose_input(struct timeline *timeline)
{
    const struct level *level = timeline->session->level;
    const struct state *state = timeline->session->state;
    struct controls *controls = timeline->controls;
    input_bits input = controls_tick(controls, footing_of(level, state));
    input = guard_input(
        level, state, input, controls->step,
        (struct state *[]){slot(timeline, TIMELINE_TICKS), slot(timeline, TIMELINE_TICKS + 1)});
    glide_follow(&controls->glide, controls->step, input);
    return input | controls_follow_pointer(controls, level->game, state);
}

/*
 * Runs one tick. `told` has the events that were heard of in ticks that have been undone; each
 * excuses one such event, since an amendment often moves it to another tick. It is NULL for a tick
 * that is run for the first time.
 */
static bool run(struct timeline *timeline, const struct controls *before, input_bits input,
                unsigned *told)
{
    const struct level *level = timeline->session->level;
    const struct action *rewind = game_action(level->game, ACTION_REWIND);
    struct moment *moment = moment_at(timeline, length_of(timeline));
    struct outcome outcome;
    memcpy(slot(timeline, length_of(timeline) % TIMELINE_TICKS), timeline->session->state,
           level->state_size);
    if (!session_apply(timeline->session, input, &outcome))
        return false;
    if (rewind && (input & rewind->input))
        controls_clear(timeline->controls);
    bool lost = timeline->session->state->status == STATUS_LOST;
    unsigned harm = lost ? outcome.events : outcome.events & level->game->steering->harm_events;
    *moment = (struct moment){
        .controls = *before, .input = input, .told = outcome.events & ~harm, .withheld = {harm}};
    outcome.events = moment->told & ~(told ? *told : 0);
    if (told)
        *told &= ~moment->told;
    if (!lost && (!told || outcome.events || outcome.refusal || !is_playing(timeline)))
        timeline->listener(timeline->context, input, outcome);
    return true;
}

static bool run_by_controls(struct timeline *timeline, unsigned *told)
{
    struct controls before = *timeline->controls;
    return run(timeline, &before, choose_input(timeline), told);
}

static void settle_to(struct timeline *timeline, long tick)
{
    long length = length_of(timeline);
    while (timeline->settled < earlier(tick, length)) {
        const struct moment *moment = moment_at(timeline, timeline->settled++);
        bool is_loss =
            timeline->settled == length && timeline->session->state->status == STATUS_LOST;
        /* A loss is told of as it is settled, and no harm before it may be taken for that. */
        if (is_loss || (moment->withheld.events && timeline->session->state->status != STATUS_LOST))
            timeline->listener(timeline->context, moment_at(timeline, length - 1)->input,
                               moment->withheld);
    }
}

/* A win is never taken back. A loss on the ground cannot be undone by a late jump. */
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
    bool applied = run(timeline, timeline->controls, input, NULL);
    settle_to(timeline, length_of(timeline));
    timeline_reset(timeline);
    return applied;
}

static long seen_tick(const struct timeline *timeline, int unseen)
{
    long earliest = timeline->steered > timeline->settled ? timeline->steered : timeline->settled;
    return timeline->present - unseen > earliest ? timeline->present - unseen : earliest;
}

const struct controls *timeline_seen_controls(const struct timeline *timeline, int unseen)
{
    long tick = seen_tick(timeline, unseen);
    return tick < length_of(timeline) ? &timeline->moments[tick % TIMELINE_TICKS].controls
                                      : timeline->controls;
}

static bool jump_would_work(struct timeline *timeline, long tick, input_bits jump)
{
    const struct level *level = timeline->session->level;
    struct state *jumped =
        memcpy(slot(timeline, TIMELINE_TICKS), state_before(timeline, tick), level->state_size);
    level->game->step(level, jumped, moment_at(timeline, tick)->input | jump);
    return memcmp(jumped, state_before(timeline, tick + 1), level->state_size) != 0;
}

/* The tick from which a jump at `seen` counts: the last on the ground, if that was only just left.
 */
static long find_edge(struct timeline *timeline, long seen, input_bits jump)
{
    if (!level_is_airborne(timeline->session->level, state_before(timeline, seen)))
        return seen;
    for (long tick = earlier(seen, length_of(timeline)) - 1;
         tick >= seen - LATE_JUMP_TICKS && tick >= timeline->settled; tick--) {
        if (moment_at(timeline, tick)->input & jump)
            break;
        if (jump_would_work(timeline, tick, jump))
            return tick;
    }
    return seen;
}

/* Returns the events that were heard of in the ticks that are undone. */
static unsigned go_back(struct timeline *timeline, long tick)
{
    unsigned told = 0;
    for (long undone = tick; undone < length_of(timeline); undone++)
        told |= moment_at(timeline, undone)->told;
    if (tick < length_of(timeline))
        session_go_back(timeline->session, tick, state_before(timeline, tick));
    return told;
}

bool timeline_amend(struct timeline *timeline, const struct controls *controls, int unseen,
                    bool jumps)
{
    long seen = seen_tick(timeline, unseen);
    long last = length_of(timeline) - 1;
    long start = jumps ? find_edge(timeline, seen, controls->jump) : seen;
    unsigned told = go_back(timeline, start);
    bool good = true;
    for (long tick = start; good && tick < seen && is_playing(timeline); tick++)
        good = run(timeline, controls,
                   moment_at(timeline, earlier(tick, last))->input | controls->jump, &told);
    *timeline->controls = *controls;
    timeline->steered = seen;
    while (good && length_of(timeline) < timeline->present && is_playing(timeline))
        good = run_by_controls(timeline, &told);
    settle_what_was_seen(timeline, unseen);
    return good;
}

void timeline_settle(struct timeline *timeline, int unseen)
{
    long seen = timeline->present - unseen;
    go_back(timeline, seen > timeline->settled ? seen : timeline->settled);
    settle_to(timeline, length_of(timeline));
    timeline_reset(timeline);
}
