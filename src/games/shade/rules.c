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

/* Longer than the way of any tick, which is at most 46 / 30. */
#define TICK_REACH 2.0

/* What the steps of one tick share. Most ticks meet nothing, and need one look at the shadows. */
struct stride {
    struct vector motion; /* of each step */
    bool running;
    bool near_obstacle, near_awning, near_paper;
    double drift;  /* the most that a step moves the body and the shadows, between them */
    double margin; /* what is left of that of the latest look */
};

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

static struct stride stride_for(const struct garden *garden, input_bits input)
{
    struct vector direction = {input_x(input), input_y(input)};
    double norm = sqrt(vector_dot(direction, direction));
    double speed = shade_speed(input);
    double drift = shadows_top_speed(garden) * STEP_SECONDS;
    if (norm == 0)
        return (struct stride){.drift = drift};
    return (struct stride){
        {direction.x / norm * speed * STEP_SECONDS, direction.y / norm * speed * STEP_SECONDS},
        (input & SHADE_RUN) != 0,
        .drift = drift + speed * STEP_SECONDS};
}

static void look_around(const struct garden *garden, struct vector position, struct stride *stride)
{
    struct box reach = box_around(position, BODY_RADIUS + TICK_REACH);
    struct plot_walk walk = garden_walk(garden, box_around(position, SHELTER_RADIUS + TICK_REACH));
    stride->near_obstacle = !garden_holds(garden, reach);
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->blocks; i < plot[1].blocks; i++)
            stride->near_obstacle |= boxes_overlap(reach, garden->blocks[i]);
        for (int i = plot->ponds; i < plot[1].ponds; i++)
            stride->near_obstacle |= boxes_overlap(reach, garden->ponds[i]);
        for (int i = plot->awnings; i < plot[1].awnings; i++)
            stride->near_awning |=
                vector_within(garden->awnings[i].centre, position, SHELTER_RADIUS + TICK_REACH);
        for (int i = plot->papers; i < plot[1].papers; i++)
            stride->near_paper |=
                vector_within(garden->papers[i], position, PAPER_REACH + TICK_REACH);
    }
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

static void look_at_shadows(const struct garden *garden, struct shade_state *state,
                            struct stride *stride)
{
    stride->margin -= stride->drift;
    if (stride->margin > 0)
        return;
    struct sun sun = sun_at(garden, state->now.time);
    struct cover cover = shadows_cover(garden, &sun, state->now.position);
    state->shaded = cover.shaded;
    stride->margin = cover.margin;
}

static void feel_sun(const struct garden *garden, struct shade_state *state, struct stride *stride)
{
    struct journey *now = &state->now;
    if (now->awning != NO_AWNING) {
        state->shaded = true;
        state->watched = false;
        state->exposure = 0;
        stride->margin = 0;
        return;
    }
    look_at_shadows(garden, state, stride);
    double rate = EXPOSURE_SHADED;
    if (!state->shaded) {
        rate = stride->running ? EXPOSURE_RUNNING : EXPOSURE_WALKING;
        now->sun_seconds += STEP_SECONDS;
    }
    state->watched = !state->shaded && gardeners_see(garden, now->time, now->position);
    if (state->watched) {
        rate = EXPOSURE_WATCHED;
        now->watched_seconds += STEP_SECONDS;
    }
    state->exposure = state->immune ? 0 : greater(state->exposure + rate * STEP_SECONDS, 0);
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
                        struct stride *stride)
{
    struct journey *now = &state->now;
    int awning_before = now->awning;
    now->position = stride->near_obstacle ? sweep_body(garden, now->position, stride->motion)
                                          : vector_add(now->position, stride->motion);
    now->time += STEP_SECONDS;
    now->awning = stride->near_awning ? awning_over(garden, now->position) : NO_AWNING;
    feel_sun(garden, state, stride);
    if (state->common.status == STATUS_LOST)
        return 0;

    unsigned events = stride->near_paper ? collect_papers(garden, state) : 0;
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
    struct stride stride = stride_for(level->data, input);
    look_around(level->data, state->now.position, &stride);
    for (int step = 0; step < STEPS_PER_TICK && common->status == STATUS_PLAYING; step++)
        outcome.events |= advance(level->data, state, &stride);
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
