#include "games/shade/rules.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/json.h"
#include "games/shade/gardener.h"
#include "games/shade/shadow.h"
#include "games/shade/sweep.h"

#define STEP_SECONDS (1.0 / 120)
#define WALKING_SPEED 28.0
#define RUNNING_SPEED 46.0
#define EXPOSURE_SHADED (-35.0)
#define EXPOSURE_WALKING 25.0
#define EXPOSURE_RUNNING 40.0
#define EXPOSURE_WATCHED 200.0

enum { STEPS_PER_TICK = 4 };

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

static struct vector motion_for(input_bits input)
{
    struct vector direction = {input_x(input), input_y(input)};
    double norm = sqrt(vector_dot(direction, direction));
    double speed = input & SHADE_RUN ? RUNNING_SPEED : WALKING_SPEED;
    if (norm == 0)
        return direction;
    return (struct vector){direction.x / norm * speed * STEP_SECONDS,
                           direction.y / norm * speed * STEP_SECONDS};
}

static int awning_over(const struct garden *garden, struct vector position)
{
    double reach = SHELTER_RADIUS + LENIENCE;
    struct plot_walk walk = garden_walk(garden, box_around(position, reach));
    int first = NO_AWNING;
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->awnings; i < plot[1].awnings; i++) {
            if (vector_within(garden->awnings[i].centre, position, reach) &&
                (first == NO_AWNING || garden->awnings[i].rank < garden->awnings[first].rank))
                first = i;
        }
    }
    return first;
}

static void feel_sun(const struct garden *garden, struct shade_state *state, bool running)
{
    struct journey *now = &state->now;
    if (now->awning != NO_AWNING) {
        state->shaded = true;
        state->watched = false;
        state->exposure = 0;
        return;
    }
    struct sun sun = sun_at(garden, now->time);
    state->shaded = shadows_cover_body(garden, &sun, now->position);
    double rate = EXPOSURE_SHADED;
    if (!state->shaded) {
        rate = running ? EXPOSURE_RUNNING : EXPOSURE_WALKING;
        now->sun_seconds += STEP_SECONDS;
    }
    state->watched = !state->shaded && gardeners_see(garden, now->time, now->position);
    if (state->watched) {
        rate = EXPOSURE_WATCHED;
        now->watched_seconds += STEP_SECONDS;
    }
    state->exposure = greater(state->exposure + rate * STEP_SECONDS, 0);
    if (state->exposure >= FULL_EXPOSURE - LENIENCE) {
        state->exposure = FULL_EXPOSURE;
        state->common.status = STATUS_LOST;
    }
}

static unsigned collect_papers(const struct garden *garden, struct shade_state *state)
{
    unsigned events = 0;
    struct plot_walk walk = garden_walk(garden, box_around(state->now.position, PAPER_REACH));
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->papers; i < plot[1].papers; i++) {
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

static unsigned advance(const struct garden *garden, struct shade_state *state,
                        struct vector motion, bool running)
{
    struct journey *now = &state->now;
    int awning_before = now->awning;
    now->position = sweep_body(garden, now->position, motion);
    now->time += STEP_SECONDS;
    now->awning = awning_over(garden, now->position);
    feel_sun(garden, state, running);
    if (state->common.status == STATUS_LOST)
        return 0;

    unsigned events = collect_papers(garden, state);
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
    struct vector motion = motion_for(input);
    bool running = (input & SHADE_RUN) && (input_x(input) || input_y(input));
    for (int step = 0; step < STEPS_PER_TICK && common->status == STATUS_PLAYING; step++)
        outcome.events |= advance(level->data, state, motion, running);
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
