#include "games/lava/body.h"

#define GRAVITY 30.0
#define JUMP_SPEED 17.0
#define SPRING_SPEED 24.0
#define LANDING_GAP 0.3    /* a landing stops short of the floor, by less than this */
#define CATCH_DEPTH 0.1    /* more than a lift rises in a step, so that it cannot pass the feet */
#define CORNER_STEP 0.0625 /* the distance between the places tried beside a corner */

static unsigned char *age_of(const struct course *course, struct lava_state *state, int column,
                             int row)
{
    return &lava_block_ages(course, state)[course_number_at(course, column, row)];
}

/* Returns whether the player would be clear of solid cells at `position`. */
static bool player_fits(const struct course *course, const struct lava_state *state,
                        struct vector position)
{
    struct cell_range cells = cells_under(box_at(position, PLAYER_SIZE));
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

/* Moves the player to `position` if there is room there, and returns whether there was. */
static bool try_move(const struct course *course, struct lava_state *state, struct vector position)
{
    if (!player_fits(course, state, position))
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

/* Returns the player's position, moved up or down to stand on a platform. */
static struct vector on_platform(const struct lava_state *state, int index)
{
    return (struct vector){state->position.x, state->movers[index].position.y - PLAYER_SIZE.y};
}

/*
 * Carries the player along with a platform, and returns whether they are still on it. A wall pushes
 * the rider along the platform, and a ceiling pushes them through it.
 */
static bool stay_aboard(const struct course *course, struct lava_state *state, int index)
{
    const struct mover_state *current = &state->movers[index];
    double speed = course->movers[index].velocity.x * (current->reversed ? -1 : 1);
    if (!current->rest_steps)
        try_move(course, state, position_after_step(state->position, (struct vector){speed, 0}));
    return is_over_platform(course, state, index) &&
           try_move(course, state, on_platform(state, index));
}

/* Boards the first platform whose top the feet would pass on their way down to `next`. */
static bool board_platform(const struct course *course, struct lava_state *state,
                           struct vector next)
{
    for (int i = 0; course->platform_count > 0 && i < course->mover_count; i++) {
        if (!is_platform(course->movers[i].symbol) || !is_over_platform(course, state, i))
            continue;
        struct vector riding = on_platform(state, i);
        if (state->position.y <= riding.y + CATCH_DEPTH && next.y >= riding.y &&
            try_move(course, state, riding)) {
            state->platform = i + 1;
            return true;
        }
    }
    return false;
}

/* Cracks the blocks that stop a fall at `next`. Returns LAVA_SPRUNG if a spring is there too. */
static unsigned land_on_cells(const struct course *course, struct lava_state *state,
                              struct vector next)
{
    struct cell_range cells = cells_under(box_at(next, PLAYER_SIZE));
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

/* Moves a rising player to the nearest free place beside `next`. Returns false if none is near. */
static bool slide_past_corner(const struct course *course, struct lava_state *state,
                              struct vector next)
{
    for (int steps = 1; steps * CORNER_STEP <= course->corner_slide; steps++) {
        if (try_move(course, state, (struct vector){next.x - steps * CORNER_STEP, next.y}) ||
            try_move(course, state, (struct vector){next.x + steps * CORNER_STEP, next.y}))
            return true;
    }
    return false;
}

/* Applies gravity for one step. With `jumps`, a player on the ground jumps. Returns events. */
static unsigned rise_or_fall(const struct course *course, struct lava_state *state, bool jumps)
{
    state->fall_speed += STEP_SECONDS * GRAVITY;
    struct vector next =
        position_after_step(state->position, (struct vector){0, state->fall_speed});
    if (state->fall_speed <= 0) {
        if (!try_move(course, state, next) && !slide_past_corner(course, state, next))
            state->fall_speed = 0;
        return 0;
    }
    if (board_platform(course, state, next)) {
        state->fall_speed = 0;
        return 0;
    }
    if (try_move(course, state, next))
        return 0;
    unsigned events = land_on_cells(course, state, next);
    state->fall_speed = events & LAVA_SPRUNG ? -SPRING_SPEED : jumps ? -JUMP_SPEED : 0;
    return events;
}

unsigned body_move(const struct course *course, struct lava_state *state, input_bits input)
{
    if (input_x(input))
        try_move(course, state,
                 position_after_step(state->position,
                                     (struct vector){input_x(input) * RUNNING_SPEED, 0}));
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

bool body_is_airborne(const struct course *course, const struct lava_state *state)
{
    struct vector lower = {state->position.x, state->position.y + LANDING_GAP};
    return !state->platform && (state->fall_speed < 0 || player_fits(course, state, lower) ||
                                course_touches(course, box_at(lower, PLAYER_SIZE), SPRING));
}

void body_age_blocks(const struct course *course, struct lava_state *state)
{
    unsigned char *ages = lava_block_ages(course, state);
    if (course->block_count == 0)
        return;
    struct cell_range cells = cells_under(box_at(state->position, PLAYER_SIZE));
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
