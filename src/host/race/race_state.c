#include "host/race/race_state.h"

#include <string.h>

#include "core/score.h"

/*
 * The line-up, which is the list of a heat's racers, stops changing this many milliseconds before
 * the start, so that every visit starts with the same one.
 */
enum { LINE_UP_FIXED_BEFORE = 500 };

const struct racer *racer_list_find(const struct racer_list *list, struct visit_id visit_id)
{
    for (int i = 0; i < list->count; i++) {
        if (visit_id_equal(list->racers[i].visit_id, visit_id))
            return &list->racers[i];
    }
    return NULL;
}

static struct racer_list line_up_of(struct race_state *state)
{
    return (struct racer_list){state->racers, state->racer_count};
}

/* Returns the index of a visitor's tally, or `tally_count` if they have none. */
static int tally_index(const struct race_state *state, struct visit_id visit_id)
{
    int index = 0;
    while (index < state->tally_count && !visit_id_equal(state->tallies[index].visit_id, visit_id))
        index++;
    return index;
}

static struct tally tally_of(const struct race_state *state, struct visit_id visit_id)
{
    int index = tally_index(state, visit_id);
    return index < state->tally_count ? state->tallies[index] : (struct tally){visit_id};
}

int race_state_points(const struct race_state *state, struct visit_id visit_id)
{
    return tally_of(state, visit_id).points;
}

bool race_state_plays_on(const struct race_state *state, struct visit_id visit_id)
{
    return tally_of(state, visit_id).plays_on;
}

bool race_state_rejoin(struct race_state *state, struct visit_id visit_id)
{
    if (!race_state_plays_on(state, visit_id))
        return false;
    state->tallies[tally_index(state, visit_id)].plays_on = false;
    return true;
}

int race_state_count_ready(const struct race_state *state, const struct racer_list *present)
{
    int count = 0;
    for (int i = 0; i < present->count; i++)
        count += !race_state_plays_on(state, present->racers[i].visit_id);
    return count;
}

void race_state_reset(struct race_state *state)
{
    *state = (struct race_state){state->heat + 1, .start = NEVER};
}

static bool racer_is_valid(const struct racer *racer)
{
    return IS_STRING(racer->name) && IS_STRING(racer->visit_id.text);
}

bool race_state_is_valid(const struct race_state *state)
{
    bool valid = state->heat > 0 && state->level >= 0 && IS_STRING(state->results_game) &&
                 (state->start == NEVER) == (state->racer_count == 0) &&
                 (unsigned)state->racer_count <= MAX_RACERS &&
                 (unsigned)state->result_count <= MAX_RACERS &&
                 (unsigned)state->tally_count <= MAX_TALLIES;
    for (int i = 0; i < MAX_RACERS; i++)
        valid &= racer_is_valid(&state->racers[i]) && racer_is_valid(&state->results[i].racer);
    return valid;
}

/* Returns whether the state has racers or results, but only of visitors who have gone. */
static bool is_abandoned(struct race_state *state, const struct racer_list *present)
{
    struct racer_list line_up = line_up_of(state);
    for (int i = 0; i < present->count; i++) {
        struct visit_id visit_id = present->racers[i].visit_id;
        if (racer_list_find(&line_up, visit_id) ||
            tally_index(state, visit_id) < state->tally_count)
            return false;
    }
    return state->racer_count + state->result_count > 0;
}

static bool drop_absent_racers(struct race_state *state, const struct racer_list *present)
{
    int before = state->racer_count;
    state->racer_count = 0;
    for (int i = 0; i < before; i++) {
        if (state->racers[i].is_ghost || racer_list_find(present, state->racers[i].visit_id))
            state->racers[state->racer_count++] = state->racers[i];
    }
    return state->racer_count < before;
}

static void drop_absent_tallies(struct race_state *state, const struct racer_list *present)
{
    int before = state->tally_count;
    state->tally_count = 0;
    for (int i = 0; i < before; i++) {
        if (racer_list_find(present, state->tallies[i].visit_id))
            state->tallies[state->tally_count++] = state->tallies[i];
    }
}

/* Returns the ready racer outside the line-up whose last heat was longest ago, or NULL. */
static const struct racer *longest_waiting(struct race_state *state,
                                           const struct racer_list *present)
{
    struct racer_list line_up = line_up_of(state);
    const struct racer *best = NULL;
    for (const struct racer *racer = present->racers; racer < present->racers + present->count;
         racer++) {
        if (!racer_list_find(&line_up, racer->visit_id) &&
            !race_state_plays_on(state, racer->visit_id) &&
            (!best || tally_of(state, racer->visit_id).last_heat <
                          tally_of(state, best->visit_id).last_heat))
            best = racer;
    }
    return best;
}

static bool fill_line_up(struct race_state *state, const struct racer_list *present)
{
    int before = state->racer_count;
    for (const struct racer *next;
         state->racer_count < MAX_RACERS && (next = longest_waiting(state, present));)
        state->racers[state->racer_count++] = *next;
    return state->racer_count > before;
}

bool race_state_choose_racers(struct race_state *state, const struct racer_list *present,
                              milliseconds now)
{
    bool changed = is_abandoned(state, present);
    if (changed)
        race_state_reset(state);
    if (state->start == NEVER && race_state_count_ready(state, present) > 1) {
        state->start = later(now, state->results_end) + RACE_COUNTDOWN;
        drop_absent_tallies(state, present);
    }
    if (state->start == NEVER || now >= state->start - LINE_UP_FIXED_BEFORE)
        return changed;
    changed |= drop_absent_racers(state, present);
    changed |= fill_line_up(state, present);
    if (state->racer_count < 2) {
        state->racer_count = 0;
        state->start = NEVER;
    }
    return changed;
}

void race_state_schedule_with_ghosts(struct race_state *state, const struct racer *racers,
                                     int count, milliseconds now)
{
    memcpy(state->racers, racers, (size_t)count * sizeof *racers);
    state->racer_count = count;
    state->start = now + RACE_GHOST_COUNTDOWN;
}

static int points_for(const struct placing *placings, int count, int index)
{
    int points = 1;
    for (int i = index + 1; i < count; i++)
        points += placings[i].place > placings[index].place;
    return placings[index].score == NO_SCORE ? 0 : points;
}

static void add_to_tally(struct race_state *state, const struct placing *placing, bool may_play_on)
{
    struct visit_id visit_id = placing->racer.visit_id;
    int index = tally_index(state, visit_id);
    if (placing->racer.is_ghost || index == MAX_TALLIES)
        return;
    state->tallies[index] =
        (struct tally){.visit_id = visit_id,
                       .points = race_state_points(state, visit_id) + placing->points,
                       .last_heat = state->heat,
                       .plays_on = may_play_on && placing->score == NO_SCORE && !placing->is_out};
    state->tally_count = max_int(state->tally_count, index + 1);
}

void race_state_end_heat(struct race_state *state, const struct placing *placings, bool may_play_on,
                         milliseconds now)
{
    state->result_count = state->racer_count;
    for (int i = 0; i < state->result_count; i++) {
        state->results[i] = placings[i];
        state->results[i].points = points_for(placings, state->result_count, i);
        add_to_tally(state, &state->results[i], may_play_on);
    }
    state->heat++;
    state->racer_count = 0;
    state->start = NEVER;
    state->results_end = now + RACE_RESULTS_TIME;
}
