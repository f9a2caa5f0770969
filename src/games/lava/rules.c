#include "games/lava/rules.h"

#include <string.h>

#include "base/json.h"
#include "games/lava/body.h"

/* The player squashes a monster if their feet are less than this far below its top. */
#define STOMP_DEPTH 0.5

enum { STEPS_PER_TICK = 4, NO_CELL = -1 };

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
    return map_at(course->map, column, row) == 'o' &&
           !bits_get(lava_taken_coins(course, state), course_number_at(course, column, row));
}

/*
 * Moves a platform to `moved`, or to the end of its path. There it rests flush with the floor, so
 * that the player can walk on and off.
 */
static void move_platform(const struct mover *mover, struct mover_state *current,
                          struct vector moved)
{
    if (current->rest_steps > 0) {
        current->rest_steps--;
        return;
    }
    current->position =
        (struct vector){clamp(moved.x, mover->path.left, mover->path.right - mover->size.x),
                        clamp(moved.y, mover->path.top, mover->path.bottom - mover->size.y)};
    if (current->position.x != moved.x || current->position.y != moved.y) {
        current->reversed = !current->reversed;
        current->rest_steps = PLATFORM_REST_STEPS;
    }
}

/* Returns whether a mover is a ferry that stays at its start because the player is not on it. */
static bool awaits_rider(const struct course *course, const struct lava_state *state, int index)
{
    const struct mover_state *current = &state->movers[index];
    return course->movers[index].symbol == FERRY && state->platform != index + 1 &&
           current->position.x == course->movers[index].start.x && current->rest_steps == 0;
}

/*
 * Moves a mover by one step. Monsters walk toward the player. At a wall, dripping lava starts again
 * and other lava turns round.
 */
static void move_mover(const struct course *course, const struct mover *mover,
                       struct mover_state *current, double player_x)
{
    if (mover->symbol == 'M')
        current->reversed = player_x < current->position.x;
    struct vector moved = position_after_step(
        current->position, vector_scale(mover->velocity, current->reversed ? -1 : 1));
    if (is_platform(mover->symbol))
        move_platform(mover, current, moved);
    else if (!course_is_blocked(course, box_at(moved, mover->size)))
        current->position = moved;
    else if (mover->symbol == 'v')
        current->position = mover->start;
    else if (mover->symbol != 'M')
        current->reversed = !current->reversed;
}

/* Takes the coins that the player touches. Returns the cell index of the last one, or NO_CELL. */
static int take_coins(const struct course *course, struct lava_state *state, struct box player)
{
    int last = NO_CELL;
    struct cell_range cells = cells_under(player);
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (!lava_has_coin(course, state, column, row) ||
                !boxes_overlap(player, course_coin_box(course, column, row, state->time)))
                continue;
            last = map_index(course->map, column, row);
            bits_flip((unsigned char *)&state->movers[course->mover_count],
                      course->cell_numbers[last]);
            state->coins_left--;
        }
    }
    return last;
}

/*
 * Squashes the monsters that the player lands on. Returns the `start_cell` of the last mover that
 * kills the player, or NO_CELL.
 */
static int collide_with_movers(const struct course *course, struct lava_state *state,
                               struct box player, unsigned *events)
{
    int last = NO_CELL;
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover *mover = &course->movers[i];
        struct mover_state *current = &state->movers[i];
        if (current->dead || !boxes_overlap(player, box_at(current->position, mover->size)) ||
            is_platform(mover->symbol))
            continue;
        if (mover->symbol == 'M') {
            current->dead = player.bottom < current->position.y + STOMP_DEPTH;
            *events |= current->dead ? LAVA_STOMPED : LAVA_BITTEN;
        }
        if (!current->dead)
            last = mover->start_cell;
    }
    return last;
}

/* Simulates one step, and returns its events. */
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
    events |= coin == NO_CELL ? 0 : LAVA_TOOK_COIN;
    int killer = collide_with_movers(course, state, player, &events);
    /* If one step both wins and loses, the coin or mover that is later in the map decides. */
    if (state->coins_left == 0 && coin > killer)
        state->common.status = STATUS_WON;
    else if (killer != NO_CELL)
        state->common.status = STATUS_LOST;
    return events;
}

/* Makes a flag at or below the player the checkpoint. Returns LAVA_FLAGGED if it is a new one. */
static unsigned pass_flag(const struct course *course, struct lava_state *state)
{
    int column = (int)(state->position.x + PLAYER_SIZE.x / 2);
    int top = (int)(state->position.y + PLAYER_SIZE.y / 2);
    for (int row = top; row <= top + FLAG_REACH_ROWS && !is_solid(map_at(course->map, column, row));
         row++) {
        int flag = map_index(course->map, column, row) + 1;
        if (map_at(course->map, column, row) == FLAG && state->flag != flag) {
            state->flag = flag;
            return LAVA_FLAGGED;
        }
    }
    return 0;
}

/*
 * Puts the player at the last flag, and resets the movers and the blocks. Taken coins, squashed
 * monsters and the clock stay as they are.
 */
static void return_to_flag(const struct course *course, struct lava_state *state)
{
    int cell = state->flag - 1;
    state->common.status = STATUS_PLAYING;
    state->position = player_position_in(cell % course->map->columns, cell / course->map->columns);
    state->fall_speed = 0;
    state->platform = 0;
    for (int i = 0; i < course->mover_count; i++) {
        state->movers[i].position = course->movers[i].start;
        state->movers[i].reversed = false;
        state->movers[i].rest_steps = 0;
    }
    memset(lava_block_ages(course, state), 0, (size_t)course->block_count);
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
        report_movers(course, state, "platforms", PLATFORM_SYMBOLS, json);
    if (course->block_count > 0)
        report_fallen_blocks(course, state, json);
    if (course->flag_count > 0)
        json_boolean(json, "flag", state->flag != 0);
}
