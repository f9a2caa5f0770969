#include <math.h>

#include "base/array.h"
#include "base/random.h"
#include "games/shade/routes.h"
#include "games/shade/rules.h"
#include "search/best_first.h"

#define TICKS_A_UNIT 0.9
#define TICKS_A_PAPER 60.0
#define TICKS_AN_EXPOSURE 0.6
#define TICKS_A_FULL_GAUGE 120.0

enum { UP = INPUT_UP, DOWN = INPUT_DOWN, LEFT = INPUT_LEFT, RIGHT = INPUT_RIGHT, RUN = SHADE_RUN };
enum { TOUR_PAPERS = 12 };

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

/* The way from paper to nearest paper and then to the exit, as the crow flies. */
static double tour_length(const struct garden *garden, const struct shade_state *state)
{
    struct vector left[TOUR_PAPERS];
    int count = 0;
    for (int i = 0; i < garden->count.papers && count < TOUR_PAPERS; i++) {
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
 * On a winding way there is no short cut to shelter, so a full gauge is seldom worth the ground
 * that it gained. Without this the search would try every doomed dash before it thought of waiting.
 */
static double ticks_of_doubt(const struct garden *garden, const struct shade_state *state)
{
    double share = state->exposure / FULL_EXPOSURE;
    return garden->routes ? TICKS_A_FULL_GAUGE * share * share : 0;
}

double shade_way_left(const struct level *level, const struct state *common)
{
    const struct garden *garden = level->data;
    const struct shade_state *state = (const struct shade_state *)common;
    double length =
        garden->routes ? routes_length(garden, state->now.position, state->taken) : ROUTE_UNKNOWN;
    return length == ROUTE_UNKNOWN ? tour_length(garden, state) : length;
}

double shade_ticks_to_go(const struct level *level, const struct state *common)
{
    const struct garden *garden = level->data;
    const struct shade_state *state = (const struct shade_state *)common;
    return shade_way_left(level, common) * TICKS_A_UNIT + state->exposure * TICKS_AN_EXPOSURE +
           (garden->count.papers - state->now.papers) * TICKS_A_PAPER +
           ticks_of_doubt(garden, state);
}

static double estimate(const struct level *level, const struct state *state, void **notes,
                       struct budget *budget)
{
    (void)notes, (void)budget;
    return shade_ticks_to_go(level, state);
}

/* Exposure is left out: of two states that differ only in it, the search keeps the cooler. */
static uint64_t signature(const struct level *level, const struct state *common, enum grain grain)
{
    static const double units[] = {[GRAIN_REGION] = 16, [GRAIN_COARSE] = 5, [GRAIN_FINE] = 2.5};
    static const double seconds[] = {
        [GRAIN_REGION] = 3, [GRAIN_COARSE] = 0.19, [GRAIN_FINE] = 0.095};
    const struct garden *garden = level->data;
    const struct shade_state *state = (const struct shade_state *)common;
    uint64_t hash = mix(0, (int64_t)(state->now.position.x / units[grain]));
    hash = mix(hash, (int64_t)(state->now.position.y / units[grain]));
    /* Clouds and gardeners have periods of their own, so such a garden hardly ever repeats. */
    if (garden->cloud_headings || garden->gardeners)
        hash = mix(hash, (int64_t)(state->now.time / seconds[grain]));
    else if (garden->period > 0)
        hash = mix(hash, (int64_t)(fmod(state->now.time, garden->period) / seconds[grain]));
    for (size_t i = 0; i < bits_size((size_t)garden->count.papers); i++)
        hash = mix(hash, state->taken[i]);
    return hash;
}

static double risk(const struct state *state)
{
    return ((const struct shade_state *)state)->exposure / FULL_EXPOSURE;
}

static const struct guide guide = {.inputs = inputs,
                                   .input_count = COUNT_OF(inputs),
                                   .estimate = estimate,
                                   .signature = signature,
                                   .risk = risk};

const struct solver shade_solver = {best_first_search, &guide};
