#include "games/lava/rules.h"

#include "base/array.h"
#include "base/json.h"

#define STEP_SECONDS (1.0 / 120)
#define RUNNING_SPEED 7.0
#define GRAVITY 30.0
#define JUMP_SPEED 17.0
#define STOMP_DEPTH 0.5
#define LANDING_GAP 0.3 /* a landing stops short of the floor, by less than this */

enum { STEPS_PER_TICK = 4, NOBODY = -1 };

bool lava_load(struct level *level, struct error *error)
{
    if (!course_load(level, error))
        return false;
    const struct course *course = level->data;
    level->state_size = sizeof(struct lava_state) +
                        (size_t)course->mover_count * sizeof(struct mover_state) +
                        bits_size((size_t)course->coin_count);
    return true;
}

void lava_start(const struct level *level, struct state *common)
{
    const struct course *course = level->data;
    struct lava_state *state = (struct lava_state *)common;
    state->coins_left = course->coin_count;
    state->position = course->start;
    for (int i = 0; i < course->mover_count; i++)
        state->movers[i].position = course->movers[i].start;
}

bool lava_has_coin(const struct course *course, const struct lava_state *state, int column, int row)
{
    const unsigned char *taken = (const unsigned char *)&state->movers[course->mover_count];
    return map_at(course->map, column, row) == 'o' &&
           !bits_get(taken, course->coin_numbers[map_index(course->map, column, row)]);
}

/* Moves a box for one step, unless that would put it in a wall. */
static bool try_move(const struct course *course, struct vector *position, struct vector size,
                     struct vector velocity)
{
    struct vector moved = vector_add(*position, vector_scale(velocity, STEP_SECONDS));
    if (course_touches(course, box_at(moved, size), '#'))
        return false;
    *position = moved;
    return true;
}

static void move_mover(const struct course *course, const struct mover *mover,
                       struct mover_state *own, double player_x)
{
    if (mover->symbol == 'M')
        own->reversed = player_x < own->position.x;
    struct vector velocity = vector_scale(mover->velocity, own->reversed ? -1 : 1);
    if (try_move(course, &own->position, mover->size, velocity) || mover->symbol == 'M')
        return;
    if (mover->symbol == 'v')
        own->position = mover->start;
    else
        own->reversed = !own->reversed;
}

static void move_player(const struct course *course, struct lava_state *state, input_bits input)
{
    if (input_x(input))
        try_move(course, &state->position, PLAYER_SIZE,
                 (struct vector){input_x(input) * RUNNING_SPEED, 0});
    state->fall_speed += STEP_SECONDS * GRAVITY;
    if (!try_move(course, &state->position, PLAYER_SIZE, (struct vector){0, state->fall_speed}))
        state->fall_speed = (input & LAVA_JUMP) && state->fall_speed > 0 ? -JUMP_SPEED : 0;
}

/* Returns the order of the last coin taken, or NOBODY. */
static int take_coins(const struct course *course, struct lava_state *state, struct box player)
{
    int last = NOBODY;
    struct cells cells = cells_under(player);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (!lava_has_coin(course, state, column, row) ||
                !boxes_overlap(player, course_coin(course, column, row, state->time)))
                continue;
            last = map_index(course->map, column, row);
            bits_flip((unsigned char *)&state->movers[course->mover_count],
                      course->coin_numbers[last]);
            state->coins_left--;
        }
    }
    return last;
}

/* Returns the order of the last mover that kills the player, or NOBODY. */
static int meet_movers(const struct course *course, struct lava_state *state, struct box player,
                       unsigned *events)
{
    int last = NOBODY;
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover *mover = &course->movers[i];
        struct mover_state *own = &state->movers[i];
        if (own->dead || !boxes_overlap(player, box_at(own->position, mover->size)))
            continue;
        if (mover->symbol == 'M') {
            own->dead = player.bottom < own->position.y + STOMP_DEPTH;
            *events |= own->dead ? LAVA_STOMPED : LAVA_BITTEN;
        }
        if (!own->dead)
            last = mover->order;
    }
    return last;
}

static unsigned advance(const struct course *course, struct lava_state *state, input_bits input)
{
    state->time += STEP_SECONDS;
    for (int i = 0; i < course->mover_count; i++) {
        if (!state->movers[i].dead)
            move_mover(course, &course->movers[i], &state->movers[i], state->position.x);
    }
    move_player(course, state, input);

    struct box player = box_at(state->position, PLAYER_SIZE);
    if (course_touches(course, player, '+')) {
        state->common.status = STATUS_LOST;
        return 0;
    }
    int coin = take_coins(course, state, player);
    unsigned events = coin == NOBODY ? 0 : LAVA_TOOK_COIN;
    int killer = meet_movers(course, state, player, &events);
    /* Of a win and a loss in one step, the later in reading order stands. */
    if (state->coins_left == 0 && coin > killer)
        state->common.status = STATUS_WON;
    else if (killer != NOBODY)
        state->common.status = STATUS_LOST;
    return events;
}

struct outcome lava_step(const struct level *level, struct state *common, input_bits input)
{
    struct outcome outcome = {0};
    for (int step = 0; step < STEPS_PER_TICK && common->status == STATUS_PLAYING; step++)
        outcome.events |= advance(level->data, (struct lava_state *)common, input);
    return outcome;
}

bool lava_airborne(const struct level *level, const struct state *common)
{
    const struct lava_state *state = (const struct lava_state *)common;
    struct vector lower = {state->position.x, state->position.y + LANDING_GAP};
    return state->fall_speed < 0 || !course_touches(level->data, box_at(lower, PLAYER_SIZE), '#');
}

static void report_movers(const struct course *course, const struct lava_state *state,
                          bool monsters, struct buffer *json)
{
    json_open(json, monsters ? "monsters" : "lava", '[');
    for (int i = 0; i < course->mover_count; i++) {
        if (state->movers[i].dead || (course->movers[i].symbol == 'M') != monsters)
            continue;
        json_open(json, NULL, '{');
        json_number(json, "x", state->movers[i].position.x);
        json_number(json, "y", state->movers[i].position.y);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void lava_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct lava_state *state = (const struct lava_state *)common;
    json_number(json, "x", state->position.x);
    json_number(json, "y", state->position.y);
    json_number(json, "vy", state->fall_speed);
    json_integer(json, "coins", state->coins_left);
    report_movers(level->data, state, false, json);
    report_movers(level->data, state, true, json);
}
