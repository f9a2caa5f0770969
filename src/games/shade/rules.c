/*
 * A tick is simulated in four substeps. Each moves the body, tests for shade, updates the exposure
 * and collects papers. Two shortcuts keep that cheap without changing the result. The surroundings
 * are searched once a tick, so the substeps skip the kinds of object that are out of reach. And
 * each test for shade gives a margin within which its answer holds, so most ticks need only one
 * test.
 */
#include "games/shade/rules.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/json.h"
#include "games/shade/gardener.h"
#include "games/shade/shadow.h"
#include "games/shade/sweep.h"

/* The length of a substep. */
#define SUBSTEP_SECONDS (1.0 / 120)

/* The player's speeds, in units a second. */
#define WALKING_SPEED 28.0
#define RUNNING_SPEED 46.0

/* The change of exposure in a second, for each situation that the player can be in. */
#define EXPOSURE_SHADED (-35.0)
#define EXPOSURE_WALKING 25.0
#define EXPOSURE_RUNNING 40.0
#define EXPOSURE_WATCHED 200.0

enum { SUBSTEPS_PER_TICK = 4 };

/* More than the player can move in one tick, which is at most 46 / 30 units. */
#define TICK_REACH 2.0

/* What the substeps of one tick share. */
struct tick_context {
    struct vector motion; /* the movement that the input asks for in each substep */
    bool running;
    bool near_obstacle, near_awning, near_paper;
    double drift;  /* the most that the body and the shadows together move in a substep */
    double margin; /* what remains of the margin from the latest test for shade */
};

/* Returns the size in bytes of one of the two bit sets in `taken`. */
static size_t taken_size(const struct garden *garden)
{
    return bits_size((size_t)garden->count.papers);
}

bool shade_load(struct level *level, struct error *error)
{
    if (!garden_load(level, error))
        return false;
    level->state_size = sizeof(struct shade_state) + 2 * taken_size(level->data);
    return true;
}

void shade_start(const struct level *level, struct state *common)
{
    const struct garden *garden = level->data;
    struct shade_state *state = (struct shade_state *)common;
    state->now.position = garden->awnings[garden->start].centre;
    state->now.awning = garden->start;
    state->checkpoint = state->now;
    state->shaded = true;
    state->immune = level->settings[SETTING_EXPOSURE] == 0;
}

static void save_checkpoint(const struct garden *garden, struct shade_state *state)
{
    state->checkpoint = state->now;
    memcpy(state->taken + taken_size(garden), state->taken, taken_size(garden));
}

static void restore_checkpoint(const struct garden *garden, struct shade_state *state)
{
    state->now = state->checkpoint;
    memcpy(state->taken, state->taken + taken_size(garden), taken_size(garden));
    state->exposure = 0;
    state->shaded = true;
    state->watched = false;
    state->common.status = STATUS_PLAYING;
}

double shade_speed(input_bits input)
{
    if (input_x(input) == 0 && input_y(input) == 0)
        return 0;
    return input & SHADE_RUN ? RUNNING_SPEED : WALKING_SPEED;
}

/* Returns a context with the motion that `input` asks for, and with nothing marked as near. */
static struct tick_context begin_tick(const struct garden *garden, input_bits input)
{
    struct vector direction = {input_x(input), input_y(input)};
    double norm = sqrt(vector_dot(direction, direction));
    double speed = shade_speed(input);
    double drift = shadows_max_speed(garden) * SUBSTEP_SECONDS;
    if (norm == 0)
        return (struct tick_context){.drift = drift};
    return (struct tick_context){.motion = {direction.x / norm * speed * SUBSTEP_SECONDS,
                                            direction.y / norm * speed * SUBSTEP_SECONDS},
                                 .running = (input & SHADE_RUN) != 0,
                                 .drift = drift + speed * SUBSTEP_SECONDS};
}

/* Records in `tick` which kinds of object a player at `position` could reach within the tick. */
static void find_nearby(const struct garden *garden, struct vector position,
                        struct tick_context *tick)
{
    struct box reach = box_around(position, BODY_RADIUS + TICK_REACH);
    struct bucket_iterator iterator =
        garden_buckets_in(garden, box_around(position, SHELTER_RADIUS + TICK_REACH));
    tick->near_obstacle = !garden_contains(garden, reach);
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->blocks; i < bucket[1].blocks; i++)
            tick->near_obstacle |= boxes_overlap(reach, garden->blocks[i]);
        for (int i = bucket->ponds; i < bucket[1].ponds; i++)
            tick->near_obstacle |= boxes_overlap(reach, garden->ponds[i]);
        for (int i = bucket->awnings; i < bucket[1].awnings; i++)
            tick->near_awning |=
                vector_within(garden->awnings[i].centre, position, SHELTER_RADIUS + TICK_REACH);
        for (int i = bucket->papers; i < bucket[1].papers; i++)
            tick->near_paper |=
                vector_within(garden->papers[i], position, PAPER_REACH + TICK_REACH);
    }
}

/* Returns the index of the awning that shelters a body at `position`, or NO_AWNING. */
static int awning_over(const struct garden *garden, struct vector position)
{
    double reach = SHELTER_RADIUS + GARDEN_TOLERANCE;
    struct bucket_iterator iterator = garden_buckets_in(garden, box_around(position, reach));
    int first = NO_AWNING;
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->awnings; i < bucket[1].awnings; i++) {
            if (vector_within(garden->awnings[i].centre, position, reach) &&
                (first == NO_AWNING || garden->awnings[i].rank < garden->awnings[first].rank))
                first = i;
        }
    }
    return first;
}

/* Updates `shaded`, unless the margin of the previous test shows that it cannot have changed. */
static void update_shaded(const struct garden *garden, struct shade_state *state,
                          struct tick_context *tick)
{
    tick->margin -= tick->drift;
    if (tick->margin > 0)
        return;
    struct sun sun = sun_at(garden, state->now.time);
    struct shadow_coverage coverage = shadows_cover(garden, &sun, state->now.position);
    state->shaded = coverage.shaded;
    tick->margin = coverage.margin;
}

/* Applies one substep of sun or shade, and loses the game if the exposure is full. */
static void update_exposure(const struct garden *garden, struct shade_state *state,
                            struct tick_context *tick)
{
    struct rewindable_state *now = &state->now;
    if (now->awning != NO_AWNING) {
        state->shaded = true;
        state->watched = false;
        state->exposure = 0;
        tick->margin = 0;
        return;
    }
    update_shaded(garden, state, tick);
    double rate = EXPOSURE_SHADED;
    if (!state->shaded) {
        rate = tick->running ? EXPOSURE_RUNNING : EXPOSURE_WALKING;
        now->sun_seconds += SUBSTEP_SECONDS;
    }
    state->watched = !state->shaded && gardeners_see(garden, now->time, now->position);
    if (state->watched)
        rate = EXPOSURE_WATCHED;
    state->exposure = state->immune ? 0 : max_double(state->exposure + rate * SUBSTEP_SECONDS, 0);
    if (state->exposure >= FULL_EXPOSURE - GARDEN_TOLERANCE) {
        state->exposure = FULL_EXPOSURE;
        state->common.status = STATUS_LOST;
    }
}

/* Collects the papers within reach. Returns SHADE_TOOK_PAPER if there were any, and otherwise 0. */
static unsigned collect_papers(const struct garden *garden, struct shade_state *state)
{
    unsigned events = 0;
    struct bucket_iterator iterator =
        garden_buckets_in(garden, box_around(state->now.position, PAPER_REACH));
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->papers; i < bucket[1].papers; i++) {
            if (bits_get(state->taken, i) ||
                !vector_within(garden->papers[i], state->now.position, PAPER_REACH))
                continue;
            bits_flip(state->taken, i);
            state->now.papers++;
            events = SHADE_TOOK_PAPER;
        }
    }
    return events;
}

/* Advances the state by one substep, and returns the events that happened. */
static unsigned run_substep(const struct garden *garden, struct shade_state *state,
                            struct tick_context *tick)
{
    struct rewindable_state *now = &state->now;
    int awning_before = now->awning;
    now->position = tick->near_obstacle ? sweep_body(garden, now->position, tick->motion)
                                        : vector_add(now->position, tick->motion);
    now->time += SUBSTEP_SECONDS;
    now->awning = tick->near_awning ? awning_over(garden, now->position) : NO_AWNING;
    update_exposure(garden, state, tick);
    if (state->common.status == STATUS_LOST)
        return 0;

    unsigned events = tick->near_paper ? collect_papers(garden, state) : 0;
    if (now->awning != NO_AWNING && now->awning != awning_before) {
        save_checkpoint(garden, state);
        events |= SHADE_ENTERED_AWNING;
    }
    if (now->awning == garden->exit && now->papers == garden->count.papers)
        state->common.status = STATUS_WON;
    return events;
}

struct outcome shade_step(const struct level *level, struct state *common, input_bits input)
{
    struct shade_state *state = (struct shade_state *)common;
    if (input & SHADE_REWIND) {
        restore_checkpoint(level->data, state);
        return (struct outcome){.events = SHADE_REWOUND};
    }
    struct outcome outcome = {0};
    struct tick_context tick = begin_tick(level->data, input);
    find_nearby(level->data, state->now.position, &tick);
    for (int substep = 0; substep < SUBSTEPS_PER_TICK && common->status == STATUS_PLAYING;
         substep++)
        outcome.events |= run_substep(level->data, state, &tick);
    return outcome;
}

void shade_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct shade_state *state = (const struct shade_state *)common;
    const struct garden *garden = level->data;
    json_number(json, "x", state->now.position.x);
    json_number(json, "y", state->now.position.y);
    json_number(json, "time", state->now.time);
    json_number(json, "exposure", state->exposure);
    json_number(json, "sun_seconds", state->now.sun_seconds);
    json_boolean(json, "shaded", state->shaded);
    json_integer(json, "papers", state->now.papers);
    if (garden->gardeners > 0)
        json_boolean(json, "watched", state->watched);
}
