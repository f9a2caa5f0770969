#include "games/bullets/rules.h"

#include <math.h>
#include <string.h>

#define SHIP_SPEED 1.8
#define POSITION_GRAIN 1e6

enum { MUZZLE_Y = 93, INVULNERABLE_TICKS = 30 };
enum { MIN_X = -8, MAX_X = 168, MIN_Y = -8 };

struct vector bullets_core_at(const struct level *level, int tick)
{
    double sway = level->settings[SETTING_SWAY];
    if (sway == 0)
        return (struct vector){CORE_X, CORE_Y};
    double turns = tick / (level->settings[SETTING_SWAY_PERIOD] * TICKS_PER_SECOND);
    double x = CORE_X + sway * sine(2 * PI * (turns - floor(turns)));
    return (struct vector){rint(x * POSITION_GRAIN) / POSITION_GRAIN, CORE_Y};
}

double bullets_slope(enum fall fall)
{
    return fall == FALL_LEFT ? -SLANT : fall == FALL_RIGHT ? SLANT : 0;
}

double bullets_rebound(double x)
{
    return x < 0 ? -x : x > FIELD_WIDTH ? 2 * FIELD_WIDTH - x : x;
}

void bullets_start(const struct level *level, struct state *common)
{
    struct bullets_state *state = (struct bullets_state *)common;
    state->x = level->settings[SETTING_START];
    state->hit_points = FULL_HIT_POINTS;
    state->core_hit_points = (int)level->settings[SETTING_CORE];
    state->charge = FULL_CHARGE;
}

static unsigned run_timers(struct bullets_state *state)
{
    state->invulnerable -= state->invulnerable > 0;
    state->ring -= state->ring > 0;
    state->cooldown -= state->cooldown > 0;
    state->open -= state->open > 0;
    state->shot_wait -= state->shot_wait > 0;
    if (state->tick == 0 || state->tick % CHARGE_TICKS != 0 || state->charge == FULL_CHARGE)
        return 0;
    state->charge++;
    return BULLETS_RECHARGED;
}

static void add_bullet(struct bullets_state *state, enum owner owner, enum fall fall,
                       struct vector position, double speed)
{
    state->bullets[state->bullet_count++] =
        (struct bullet){.position = position,
                        .velocity = {speed * bullets_slope(fall), speed},
                        .id = ++state->last_id,
                        .owner = (uint8_t)owner,
                        .fall = (uint8_t)fall};
}

static unsigned begin_row(const struct level *level, struct bullets_state *state)
{
    double speed = bullets_phase(level, state->phase)->speed;
    int waiting = state->warning_count;
    bullets_warn(level, state);
    unsigned events = state->warning_count > waiting ? BULLETS_WARNED : 0;
    int fired = 0;
    for (; fired < state->warning_count && state->warnings[fired].fire_tick == state->tick; fired++)
        add_bullet(state, OWNER_ENEMY, state->warnings[fired].fall,
                   (struct vector){state->warnings[fired].lane, CORE_Y}, speed);
    state->warning_count -= fired;
    memmove(state->warnings, state->warnings + fired,
            (size_t)state->warning_count * sizeof *state->warnings);
    return events | (fired > 0 ? BULLETS_CORE_FIRED : 0);
}

static struct outcome raise_ring(const struct level *level, struct bullets_state *state, bool held)
{
    bool pressed = held && !state->reflect_held;
    state->reflect_held = held;
    if (!pressed)
        return (struct outcome){0};
    if (state->charge == 0)
        return (struct outcome){.refusal = N_("No charge left: one returns every 3 s.")};
    if (state->cooldown > 0)
        return (struct outcome){.refusal = N_("Too soon: the ring is still cooling.")};
    state->ring = (int)level->settings[SETTING_RING];
    state->cooldown = COOLDOWN_TICKS;
    state->charge--;
    return (struct outcome){.events = BULLETS_RAISED_RING};
}

static unsigned shoot(const struct level *level, struct bullets_state *state)
{
    if (state->shot_wait > 0)
        return 0;
    add_bullet(state, OWNER_PLAYER, FALL_STRAIGHT, (struct vector){state->x, MUZZLE_Y},
               -SHOT_SPEED);
    state->shot_wait = (int)level->settings[SETTING_RELOAD];
    return BULLETS_SHIP_FIRED;
}

static struct vector path_end(const struct bullet *bullet)
{
    return vector_add(bullet->position, bullet->velocity);
}

/* How close a bullet comes to the ship, which moves meanwhile from `x_before`. */
static double distance_to_ship(const struct bullets_state *state, const struct bullet *bullet,
                               double x_before)
{
    struct vector start = vector_subtract(bullet->position, (struct vector){x_before, SHIP_Y});
    struct vector end = vector_subtract(path_end(bullet), (struct vector){state->x, SHIP_Y});
    return segment_distance(start, end, (struct vector){0, 0});
}

static bool ring_catches(const struct bullets_state *state, const struct bullet *bullet,
                         double x_before)
{
    return state->ring > 0 && bullet->owner == OWNER_ENEMY && bullet->fall != FALL_HEAVY &&
           distance_to_ship(state, bullet, x_before) <= RING_REACH;
}

/* Where the core will be when a bullet that sets out now can first be there too. */
static struct vector meeting_place(const struct level *level, int tick, struct vector from)
{
    int ticks = 0;
    while (!vector_within(from, bullets_core_at(level, tick + ticks), SHOT_SPEED * ticks))
        ticks++;
    return bullets_core_at(level, tick + ticks);
}

static void send_back(const struct level *level, int tick, struct bullet *bullet)
{
    bullet->fall = FALL_STRAIGHT;
    bullet->owner = OWNER_REFLECTED;
    bullet->position = path_end(bullet);
    struct vector offset =
        vector_subtract(meeting_place(level, tick, bullet->position), bullet->position);
    double distance = sqrt(vector_dot(offset, offset));
    bullet->velocity =
        (struct vector){SHOT_SPEED * offset.x / distance, SHOT_SPEED * offset.y / distance};
}

/* Returns whether the bullet ends here, and adds to `*events` what it did. */
static bool strikes(const struct level *level, struct bullets_state *state,
                    const struct bullet *bullet, double x_before, unsigned *events)
{
    struct vector end = path_end(bullet);
    if (bullet->owner == OWNER_ENEMY) {
        bool hits = distance_to_ship(state, bullet, x_before) <=
                    (bullet->fall == FALL_HEAVY ? HEAVY_REACH : SHIP_REACH);
        if (hits)
            *events |= BULLETS_TOUCHED | (state->invulnerable == 0 ? BULLETS_HURT : 0);
        return hits;
    }
    bool own = bullet->owner == OWNER_PLAYER;
    if (own && bullet->position.y >= BARRIER_Y && end.y <= BARRIER_Y && state->open == 0) {
        *events |= BULLETS_BLOCKED;
        return true;
    }
    /* The first test only saves finding the core. */
    if (end.y > CORE_Y + RETURN_REACH + SHOT_SPEED ||
        segment_distance(bullet->position, end, bullets_core_at(level, state->tick)) >
            (own ? SHOT_REACH : RETURN_REACH))
        return false;
    state->core_hit_points -=
        state->core_hit_points > bullets_phase(level, state->phase)->last_hit_points;
    *events |= BULLETS_HIT_CORE;
    return true;
}

/* Returns whether the bullet is still on the field. */
static bool fly(struct bullet *bullet, unsigned *events)
{
    struct vector end = path_end(bullet);
    if (bullets_slope(bullet->fall) != 0 && bullets_rebound(end.x) != end.x) {
        end.x = bullets_rebound(end.x);
        bullet->velocity.x = -bullet->velocity.x;
        bullet->fall = bullet->fall == FALL_LEFT ? FALL_RIGHT : FALL_LEFT;
    }
    end.x = rint(end.x * POSITION_GRAIN) / POSITION_GRAIN;
    end.y = rint(end.y * POSITION_GRAIN) / POSITION_GRAIN;
    bullet->position = end;
    bool stays = end.x >= MIN_X && end.x <= MAX_X && end.y >= MIN_Y && end.y <= LOWEST_Y;
    *events |= stays ? 0 : BULLETS_MISSED;
    return stays;
}

static unsigned move_bullets(const struct level *level, struct bullets_state *state,
                             double x_before)
{
    unsigned events = 0;
    /* A return opens the barrier for every shot of this tick, earlier ones in the list too. */
    for (int i = 0; i < state->bullet_count; i++) {
        if (ring_catches(state, &state->bullets[i], x_before)) {
            state->open = OPEN_TICKS;
            events = BULLETS_RETURNED;
        }
    }
    int kept = 0;
    for (int i = 0; i < state->bullet_count; i++) {
        struct bullet bullet = state->bullets[i];
        if (ring_catches(state, &bullet, x_before))
            send_back(level, state->tick, &bullet);
        else if (strikes(level, state, &bullet, x_before, &events) || !fly(&bullet, &events))
            continue;
        state->bullets[kept++] = bullet;
    }
    state->bullet_count = kept;
    return events;
}

static void settle(struct bullets_state *state, bool hurt)
{
    if (hurt) {
        state->hit_points--;
        state->invulnerable = INVULNERABLE_TICKS;
    }
    if (state->hit_points == 0)
        state->common.status = STATUS_LOST;
    else if (state->core_hit_points == 0)
        state->common.status = STATUS_WON;
    state->tick++;
}

/* Each phase is a fresh fight, so that an early slip does not spoil a long level. */
static void begin_phase(struct bullets_state *state)
{
    state->phase_began = state->tick;
    state->warning_count = state->bullet_count = state->open = 0;
    state->hit_points = FULL_HIT_POINTS;
    state->charge = FULL_CHARGE;
}

/* Returns the events of any phase or checkpoint that the core has just been brought down to. */
static unsigned mark_progress(const struct level *level, struct bullets_state *state,
                              int core_before)
{
    int checkpoint = (int)level->settings[SETTING_CHECKPOINT];
    if (state->core_hit_points == bullets_phase(level, state->phase)->last_hit_points) {
        state->phase++;
        state->checkpoint = state->core_hit_points;
        begin_phase(state);
        return BULLETS_NEW_PHASE;
    }
    if (core_before <= checkpoint || state->core_hit_points > checkpoint)
        return 0;
    state->checkpoint = checkpoint;
    /* Or else it would pay to be shot down here, since a rewind mends the ship. */
    state->hit_points = FULL_HIT_POINTS;
    return BULLETS_CHECKPOINT;
}

/* Only a lost ship goes back, or else a rewind would be a free way out of any danger. */
bool bullets_has_checkpoint(const struct state *common)
{
    return common->status == STATUS_LOST && ((const struct bullets_state *)common)->checkpoint > 0;
}

/* The clock keeps its time, so a loss never improves a record. */
static void return_to_checkpoint(struct bullets_state *state)
{
    state->common.status = STATUS_PLAYING;
    state->core_hit_points = state->checkpoint;
    state->invulnerable = state->ring = state->cooldown = 0;
    state->reflect_held = false;
    begin_phase(state);
}

struct outcome bullets_step(const struct level *level, struct state *common, input_bits input)
{
    struct bullets_state *state = (struct bullets_state *)common;
    int core_before = state->core_hit_points;
    if ((input & BULLETS_REWIND) && bullets_has_checkpoint(common)) {
        return_to_checkpoint(state);
        return (struct outcome){.events = BULLETS_REWOUND};
    }
    if (common->status != STATUS_PLAYING)
        return (struct outcome){0};

    unsigned events = run_timers(state);
    if ((state->tick - state->phase_began) % ROW_TICKS == 0)
        events |= begin_row(level, state);
    double x_before = state->x;
    state->x = clamp(state->x + input_x(input) * SHIP_SPEED, SHIP_MIN_X, SHIP_MAX_X);
    struct outcome outcome = raise_ring(level, state, input & BULLETS_REFLECT);
    if (input & BULLETS_FIRE)
        events |= shoot(level, state);
    outcome.events |= events | move_bullets(level, state, x_before);
    settle(state, outcome.events & BULLETS_HURT);
    if (common->status == STATUS_PLAYING)
        outcome.events |= mark_progress(level, state, core_before);
    return outcome;
}
