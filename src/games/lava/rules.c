#include "games/lava/rules.h"

#include <string.h>

#include "base/json.h"
#include "games/lava/body.h"

#define STOMP_DEPTH 0.5

enum { STEPS_PER_TICK = 4, NOBODY = -1 };

/* In cells. No jump from the flag's own floor passes over it unnoticed. */
enum { FLAG_REACH = 6 };

bool lava_load(struct level *level, struct error *error)
{
    if (!course_load(level, error))
        return false;
    const struct course *course = level->data;
    level->state_size = lava_ages_offset(course) + (size_t)course->block_count;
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
           !bits_get(taken, course->numbers[map_index(course->map, column, row)]);
}

/* It rests flush with the floor at each end, so that the player can walk on and off. */
static void move_platform(const struct mover *mover, struct mover_state *own, struct vector moved)
{
    if (own->resting > 0) {
        own->resting--;
        return;
    }
    own->position =
        (struct vector){clamp(moved.x, mover->way.left, mover->way.right - mover->size.x),
                        clamp(moved.y, mover->way.top, mover->way.bottom - mover->size.y)};
    if (own->position.x != moved.x || own->position.y != moved.y) {
        own->reversed = !own->reversed;
        own->resting = PLATFORM_REST_STEPS;
    }
}

static bool awaits_rider(const struct course *course, const struct lava_state *state, int index)
{
    const struct mover_state *own = &state->movers[index];
    return course->movers[index].symbol == FERRY && state->platform != index + 1 &&
           own->position.x == course->movers[index].start.x && own->resting == 0;
}

static void move_mover(const struct course *course, const struct mover *mover,
                       struct mover_state *own, double player_x)
{
    if (mover->symbol == 'M')
        own->reversed = player_x < own->position.x;
    struct vector moved =
        one_step_on(own->position, vector_scale(mover->velocity, own->reversed ? -1 : 1));
    if (is_platform(mover->symbol))
        move_platform(mover, own, moved);
    else if (!course_blocks(course, box_at(moved, mover->size)))
        own->position = moved;
    else if (mover->symbol == 'v')
        own->position = mover->start;
    else if (mover->symbol != 'M')
        own->reversed = !own->reversed;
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
            bits_flip((unsigned char *)&state->movers[course->mover_count], course->numbers[last]);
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
        if (own->dead || !boxes_overlap(player, box_at(own->position, mover->size)) ||
            is_platform(mover->symbol))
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
        if (!state->movers[i].dead && !awaits_rider(course, state, i))
            move_mover(course, &course->movers[i], &state->movers[i], state->position.x);
    }
    unsigned events = body_move(course, state, input);

    struct box player = box_at(state->position, PLAYER_SIZE);
    if (course_touches(course, player, '+')) {
        state->common.status = STATUS_LOST;
        return 0;
    }
    int coin = take_coins(course, state, player);
    events |= coin == NOBODY ? 0 : LAVA_TOOK_COIN;
    int killer = meet_movers(course, state, player, &events);
    /* Of a win and a loss in one step, the later in reading order stands. */
    if (state->coins_left == 0 && coin > killer)
        state->common.status = STATUS_WON;
    else if (killer != NOBODY)
        state->common.status = STATUS_LOST;
    return events;
}

static unsigned pass_flag(const struct course *course, struct lava_state *state)
{
    int column = (int)(state->position.x + PLAYER_SIZE.x / 2);
    int top = (int)(state->position.y + PLAYER_SIZE.y / 2);
    for (int row = top; row <= top + FLAG_REACH && !is_solid(map_at(course->map, column, row));
         row++) {
        int flag = map_index(course->map, column, row) + 1;
        if (map_at(course->map, column, row) == FLAG && state->flag != flag) {
            state->flag = flag;
            return LAVA_FLAGGED;
        }
    }
    return 0;
}

/* Coins, squashed monsters and the clock stay as they are; all else is as it was at the start. */
static void return_to_flag(const struct course *course, struct lava_state *state)
{
    int cell = state->flag - 1;
    state->common.status = STATUS_PLAYING;
    state->position = standing_in(cell % course->map->columns, cell / course->map->columns);
    state->fall_speed = 0;
    state->platform = 0;
    for (int i = 0; i < course->mover_count; i++) {
        state->movers[i].position = course->movers[i].start;
        state->movers[i].reversed = false;
        state->movers[i].resting = 0;
    }
    memset((unsigned char *)state + lava_ages_offset(course), 0, (size_t)course->block_count);
}

struct outcome lava_step(const struct level *level, struct state *common, input_bits input)
{
    const struct course *course = level->data;
    struct lava_state *state = (struct lava_state *)common;
    struct outcome outcome = {0};
    if ((input & LAVA_REWIND) && state->flag && common->status != STATUS_WON) {
        return_to_flag(course, state);
        return (struct outcome){.events = LAVA_REWOUND};
    }
    for (int step = 0; step < STEPS_PER_TICK && common->status == STATUS_PLAYING; step++)
        outcome.events |= advance(course, state, input);
    if (common->status != STATUS_PLAYING)
        return outcome;
    body_age_blocks(course, state);
    if (course->flag_count > 0)
        outcome.events |= pass_flag(course, state);
    return outcome;
}

bool lava_has_checkpoint(const struct state *common)
{
    return ((const struct lava_state *)common)->flag != 0;
}

bool lava_airborne(const struct level *level, const struct state *common)
{
    return body_is_airborne(level->data, (const struct lava_state *)common);
}

static void report_movers(const struct course *course, const struct lava_state *state,
                          const char *name, const char *symbols, struct buffer *json)
{
    json_open(json, name, '[');
    for (int i = 0; i < course->mover_count; i++) {
        if (state->movers[i].dead || !strchr(symbols, course->movers[i].symbol))
            continue;
        json_open(json, NULL, '{');
        json_number(json, "x", state->movers[i].position.x);
        json_number(json, "y", state->movers[i].position.y);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void report_fallen_blocks(const struct course *course, const struct lava_state *state,
                                 struct buffer *json)
{
    const unsigned char *ages = (const unsigned char *)state + lava_ages_offset(course);
    int fallen = 0;
    for (int i = 0; i < course->block_count; i++)
        fallen += ages[i] >= BLOCK_FALLS;
    json_integer(json, "fallen", fallen);
}

/* Platforms, blocks and flags are reported only by a level that has some. */
void lava_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct lava_state *state = (const struct lava_state *)common;
    const struct course *course = level->data;
    json_number(json, "x", state->position.x);
    json_number(json, "y", state->position.y);
    json_number(json, "vy", state->fall_speed);
    json_integer(json, "coins", state->coins_left);
    report_movers(course, state, "lava", "=|v", json);
    report_movers(course, state, "monsters", "M", json);
    if (course->platform_count > 0)
        report_movers(course, state, "platforms", "-~_", json);
    if (course->block_count > 0)
        report_fallen_blocks(course, state, json);
    if (course->flag_count > 0)
        json_boolean(json, "flag", state->flag != 0);
}
