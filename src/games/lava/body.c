#include "games/lava/body.h"

#define GRAVITY 30.0
#define JUMP_SPEED 17.0
#define SPRING_SPEED 24.0
#define LANDING_GAP 0.3 /* a landing stops short of the floor, by less than this */
#define CATCH_DEPTH 0.1 /* more than a lift rises in a step, so that it cannot pass the feet */
#define CORNER_STEP 0.0625

static unsigned char *age_of(const struct course *course, struct lava_state *state, int column,
                             int row)
{
    return (unsigned char *)state + lava_ages_offset(course) + course_number(course, column, row);
}

static bool fits(const struct course *course, const struct lava_state *state,
                 struct vector position)
{
    struct cells cells = cells_under(box_at(position, PLAYER_SIZE));
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            char symbol = map_at(course->map, column, row);
            if (is_solid(symbol) &&
                (symbol != BLOCK || lava_block_age(course, state, column, row) < BLOCK_FALLS))
                return false;
        }
    }
    return true;
}

static bool go_to(const struct course *course, struct lava_state *state, struct vector position)
{
    if (!fits(course, state, position))
        return false;
    state->position = position;
    return true;
}

static bool is_over_platform(const struct course *course, const struct lava_state *state, int index)
{
    double left = state->movers[index].position.x;
    return state->position.x + PLAYER_SIZE.x > left &&
           state->position.x < left + course->movers[index].size.x;
}

static struct vector on_platform(const struct lava_state *state, int index)
{
    return (struct vector){state->position.x, state->movers[index].position.y - PLAYER_SIZE.y};
}

/* A wall pushes the rider along the platform, and a ceiling pushes them through it. */
static bool stay_aboard(const struct course *course, struct lava_state *state, int index)
{
    const struct mover_state *own = &state->movers[index];
    double speed = course->movers[index].velocity.x * (own->reversed ? -1 : 1);
    if (!own->resting)
        go_to(course, state, one_step_on(state->position, (struct vector){speed, 0}));
    return is_over_platform(course, state, index) &&
           go_to(course, state, on_platform(state, index));
}

/* Boards the first platform whose top the feet would pass on their way down to `next`. */
static bool board(const struct course *course, struct lava_state *state, struct vector next)
{
    for (int i = 0; course->platform_count > 0 && i < course->mover_count; i++) {
        if (!is_platform(course->movers[i].symbol) || !is_over_platform(course, state, i))
            continue;
        struct vector seat = on_platform(state, i);
        if (state->position.y <= seat.y + CATCH_DEPTH && next.y >= seat.y &&
            go_to(course, state, seat)) {
            state->platform = i + 1;
            return true;
        }
    }
    return false;
}

/* Cracks the blocks that stop a fall at `next`. Returns events. */
static unsigned tread(const struct course *course, struct lava_state *state, struct vector next)
{
    struct cells cells = cells_under(box_at(next, PLAYER_SIZE));
    unsigned events = 0;
    for (int column = cells.left; column <= cells.right; column++) {
        char symbol = map_at(course->map, column, cells.bottom);
        if (symbol == SPRING)
            events |= LAVA_SPRUNG;
        else if (symbol == BLOCK && lava_block_age(course, state, column, cells.bottom) == 0)
            *age_of(course, state, column, cells.bottom) = 1;
    }
    return events;
}

/* Takes the least move aside that lets a rising body pass. */
static bool round_corner(const struct course *course, struct lava_state *state, struct vector next)
{
    for (int steps = 1; steps * CORNER_STEP <= course->corner; steps++) {
        if (go_to(course, state, (struct vector){next.x - steps * CORNER_STEP, next.y}) ||
            go_to(course, state, (struct vector){next.x + steps * CORNER_STEP, next.y}))
            return true;
    }
    return false;
}

static unsigned rise_or_fall(const struct course *course, struct lava_state *state, bool jumps)
{
    state->fall_speed += STEP_SECONDS * GRAVITY;
    struct vector next = one_step_on(state->position, (struct vector){0, state->fall_speed});
    if (state->fall_speed <= 0) {
        if (!go_to(course, state, next) && !round_corner(course, state, next))
            state->fall_speed = 0;
        return 0;
    }
    if (board(course, state, next)) {
        state->fall_speed = 0;
        return 0;
    }
    if (go_to(course, state, next))
        return 0;
    unsigned events = tread(course, state, next);
    state->fall_speed = events & LAVA_SPRUNG ? -SPRING_SPEED : jumps ? -JUMP_SPEED : 0;
    return events;
}

unsigned body_move(const struct course *course, struct lava_state *state, input_bits input)
{
    if (input_x(input))
        go_to(course, state,
              one_step_on(state->position, (struct vector){input_x(input) * RUNNING_SPEED, 0}));
    if (state->platform && !stay_aboard(course, state, state->platform - 1))
        state->platform = 0;
    if (!state->platform)
        return rise_or_fall(course, state, input & LAVA_JUMP);
    if (input & LAVA_JUMP) {
        state->platform = 0;
        state->fall_speed = -JUMP_SPEED;
    }
    return 0;
}

/* A spring is no landing, so a direction that a jump carries goes on through the bounce. */
bool body_is_airborne(const struct course *course, const struct lava_state *state)
{
    struct vector lower = {state->position.x, state->position.y + LANDING_GAP};
    return !state->platform && (state->fall_speed < 0 || fits(course, state, lower) ||
                                course_touches(course, box_at(lower, PLAYER_SIZE), SPRING));
}

void body_age_blocks(const struct course *course, struct lava_state *state)
{
    unsigned char *ages = (unsigned char *)state + lava_ages_offset(course);
    if (course->block_count == 0)
        return;
    struct cells cells = cells_under(box_at(state->position, PLAYER_SIZE));
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            if (map_at(course->map, column, row) == BLOCK &&
                lava_block_age(course, state, column, row) == BLOCK_RETURNS - 1)
                --*age_of(course, state, column, row);
        }
    }
    for (int i = 0; i < course->block_count; i++) {
        if (ages[i] > 0 && ++ages[i] == BLOCK_RETURNS)
            ages[i] = 0;
    }
}
