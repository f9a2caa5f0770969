/*
 * Guides the best-first search (search/best_first.h) for Shade Chase. A calm play is first sought
 * as a walk (walk.h).
 */
#include <math.h>

#include "base/array.h"
#include "base/random.h"
#include "games/shade/routes.h"
#include "games/shade/rules.h"
#include "games/shade/walk.h"
#include "search/best_first.h"

/*
 * The weights of the estimate, in ticks: for each unit of distance, each remaining paper and each
 * point of exposure, and the most that exposure_penalty adds.
 */
#define TICKS_PER_UNIT 0.9
#define TICKS_PER_PAPER 60.0
#define TICKS_PER_EXPOSURE 0.6
#define FULL_GAUGE_PENALTY 120.0

enum { UP = INPUT_UP, DOWN = INPUT_DOWN, LEFT = INPUT_LEFT, RIGHT = INPUT_RIGHT, RUN = SHADE_RUN };

/* The most papers that greedy_path_length considers. */
enum { GREEDY_PAPERS = 12 };

/* The inputs that the search tries: waiting, and walking or running in eight directions. */
static const input_bits inputs[] = {
    0,
    LEFT,
    RIGHT,
    UP,
    DOWN,
    LEFT | UP,
    LEFT | DOWN,
    RIGHT | UP,
    RIGHT | DOWN,
    RUN | LEFT,
    RUN | RIGHT,
    RUN | UP,
    RUN | DOWN,
    RUN | LEFT | UP,
    RUN | LEFT | DOWN,
    RUN | RIGHT | UP,
    RUN | RIGHT | DOWN,
};

static double distance(struct vector a, struct vector b)
{
    struct vector offset = vector_subtract(a, b);
    return sqrt(vector_dot(offset, offset));
}

/*
 * Returns the length of straight lines that go always to the nearest paper, and then to the exit.
 */
static double greedy_path_length(const struct garden *garden, const struct shade_state *state)
{
    struct vector left[GREEDY_PAPERS];
    int count = 0;
    for (int i = 0; i < garden->count.papers && count < GREEDY_PAPERS; i++) {
        if (!bits_get(state->taken, i))
            left[count++] = garden->papers[i];
    }
    struct vector here = state->now.position;
    double length = 0;
    while (count > 0) {
        int nearest = 0;
        for (int i = 1; i < count; i++)
            nearest = distance(here, left[i]) < distance(here, left[nearest]) ? i : nearest;
        length += distance(here, left[nearest]);
        here = left[nearest];
        left[nearest] = left[--count];
    }
    return length + distance(here, garden->awnings[garden->exit].centre);
}

/*
 * Returns extra ticks for high exposure in a garden with detours. There the player has no short cut
 * to shelter, so high exposure is seldom worth the distance that it gained. Without the penalty the
 * search would try every hopeless run through the sun before it tried waiting.
 */
static double exposure_penalty(const struct garden *garden, const struct shade_state *state)
{
    double share = state->exposure / FULL_EXPOSURE;
    return garden->routes ? FULL_GAUGE_PENALTY * share * share : 0;
}

double shade_distance_left(const struct level *level, const struct state *common)
{
    const struct garden *garden = level->data;
    const struct shade_state *state = (const struct shade_state *)common;
    double length =
        garden->routes ? routes_length(garden, state->now.position, state->taken) : ROUTE_UNKNOWN;
    return length == ROUTE_UNKNOWN ? greedy_path_length(garden, state) : length;
}

double shade_ticks_to_go(const struct level *level, const struct state *common)
{
    const struct garden *garden = level->data;
    const struct shade_state *state = (const struct shade_state *)common;
    return shade_distance_left(level, common) * TICKS_PER_UNIT +
           state->exposure * TICKS_PER_EXPOSURE +
           (garden->count.papers - state->now.papers) * TICKS_PER_PAPER +
           exposure_penalty(garden, state);
}

static double estimate(const struct level *level, const struct state *state, void **cache,
                       struct search_budget *budget)
{
    (void)cache, (void)budget;
    return shade_ticks_to_go(level, state);
}

/*
 * Hashes the rounded position and time, and the collected papers. Exposure is left out, so that of
 * two states that differ only in exposure the search keeps the one with less.
 */
static uint64_t signature(const struct level *level, const struct state *common,
                          enum signature_detail detail)
{
    static const double units[] = {[DETAIL_REGION] = 16, [DETAIL_COARSE] = 5, [DETAIL_FINE] = 2.5};
    static const double seconds[] = {
        [DETAIL_REGION] = 3, [DETAIL_COARSE] = 0.19, [DETAIL_FINE] = 0.095};
    const struct garden *garden = level->data;
    const struct shade_state *state = (const struct shade_state *)common;
    uint64_t hash = hash_combine(0, (int64_t)(state->now.position.x / units[detail]));
    hash = hash_combine(hash, (int64_t)(state->now.position.y / units[detail]));
    /* Clouds and gardeners have periods of their own, so such a garden hardly ever repeats. */
    if (garden->cloud_headings || garden->gardeners)
        hash = hash_combine(hash, (int64_t)(state->now.time / seconds[detail]));
    else if (garden->period > 0)
        hash =
            hash_combine(hash, (int64_t)(fmod(state->now.time, garden->period) / seconds[detail]));
    for (size_t i = 0; i < bits_size((size_t)garden->count.papers); i++)
        hash = hash_combine(hash, state->taken[i]);
    return hash;
}

static double risk(const struct state *state)
{
    return ((const struct shade_state *)state)->exposure / FULL_EXPOSURE;
}

static const struct search_heuristics heuristics = {.inputs = inputs,
                                                    .input_count = COUNT_OF(inputs),
                                                    .estimate = estimate,
                                                    .signature = signature,
                                                    .risk = risk};

/* A calm play is a walk if there is one. Otherwise it may run, and go diagonally. */
static enum verdict search(const struct search_request *request, struct play *answer)
{
    if (request->style == STYLE_CALM && walk_search(request, answer))
        return VERDICT_WON;
    return best_first_search(request, answer);
}

const struct solver shade_solver = {search, &heuristics};
