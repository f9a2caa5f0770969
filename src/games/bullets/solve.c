/* Guides the best-first search (search/best_first.h) for Return Bullets. */
#include <math.h>

#include "base/array.h"
#include "base/random.h"
#include "games/bullets/rules.h"
#include "search/best_first.h"

/*
 * The weights of the estimate, in ticks: for each hit point that the core has left, each that the
 * ship has lost, and each charge that is missing.
 */
enum { TICKS_PER_CORE_POINT = 50, TICKS_PER_HIT_TAKEN = 250, TICKS_PER_CHARGE = 15 };

/* About how long a shot of the ship takes to reach the core. */
enum { SHOT_FLIGHT_TICKS = 22 };

/* The inputs that the search tries. Firing never does harm, so it is always on. */
static const input_bits inputs[] = {
    BULLETS_FIRE,
    BULLETS_FIRE | INPUT_LEFT,
    BULLETS_FIRE | INPUT_RIGHT,
    BULLETS_FIRE | BULLETS_REFLECT,
    BULLETS_FIRE | BULLETS_REFLECT | INPUT_LEFT,
    BULLETS_FIRE | BULLETS_REFLECT | INPUT_RIGHT,
};

/*
 * Returns extra ticks for a ship that is not below where a moving core will be. The search needs
 * this to follow the core, because the hits that reward following come much later.
 */
static double misalignment_penalty(const struct level *level, const struct bullets_state *state)
{
    if (level->settings[SETTING_SWAY] == 0)
        return 0;
    double offset = fabs(bullets_core_at(level, state->tick + SHOT_FLIGHT_TICKS).x - state->x);
    return max_double(offset - LANE_WIDTH, 0) / 2;
}

/* Estimates the ticks left to win. A reflected bullet in flight counts as nearly a hit. */
static double estimate(const struct level *level, const struct state *common, void **cache,
                       struct search_budget *budget)
{
    const struct bullets_state *state = (const struct bullets_state *)common;
    double points = state->core_hit_points;
    (void)cache, (void)budget;
    for (int i = 0; i < state->bullet_count; i++)
        points -= state->bullets[i].owner == OWNER_REFLECTED ? 0.9 : 0;
    return max_double(points, 0) * TICKS_PER_CORE_POINT +
           (FULL_HIT_POINTS - state->hit_points) * TICKS_PER_HIT_TAKEN +
           (FULL_CHARGE - state->charge) * TICKS_PER_CHARGE + (OPEN_TICKS - state->open) / 3.0 +
           misalignment_penalty(level, state);
}

/* Hashes the rounded position and timers, so that the search can merge similar states. */
static uint64_t signature(const struct level *level, const struct state *common,
                          enum signature_detail detail)
{
    static const int sizes[] = {[DETAIL_REGION] = 24, [DETAIL_COARSE] = 6, [DETAIL_FINE] = 3};
    const struct bullets_state *state = (const struct bullets_state *)common;
    const int figures[] = {(int)state->x, state->tick, state->cooldown, state->shot_wait};
    uint64_t hash = hash_combine(0, state->core_hit_points);
    (void)level;
    if (state->phase > 0 && detail != DETAIL_REGION)
        hash = hash_combine(hash, state->phase_began / sizes[detail]);
    for (size_t i = 0; i < COUNT_OF(figures); i++)
        hash = hash_combine(hash, figures[i] / sizes[detail]);
    return detail == DETAIL_REGION
               ? hash
               : hash_combine(hash_combine(hash, state->charge), state->reflect_held);
}

/* Returns true if a remaining phase has nothing to reflect, so that its barrier never opens. */
static bool is_hopeless(const struct level *level, const struct state *state)
{
    for (int i = ((const struct bullets_state *)state)->phase; i < bullets_phase_count(level);
         i++) {
        if (!bullets_phase(level, i)->can_be_returned)
            return true;
    }
    return false;
}

/* Returns 1 if the ship is damaged at all, since a careful player takes no hit, and otherwise 0. */
static double risk(const struct state *state)
{
    return ((const struct bullets_state *)state)->hit_points < FULL_HIT_POINTS;
}

static const struct search_heuristics heuristics = {.inputs = inputs,
                                                    .input_count = COUNT_OF(inputs),
                                                    .estimate = estimate,
                                                    .signature = signature,
                                                    .risk = risk,
                                                    .is_hopeless = is_hopeless};

const struct solver bullets_solver = {best_first_search, &heuristics};
