/*
 * Advances Return Bullets by a tick: the timers run, the core fires, the ship moves and acts, and
 * the bullets move. Collisions are tested along a bullet's whole path in the tick, so a fast bullet
 * cannot pass through anything.
 */
#include "games/bullets/rules.h"

#include <math.h>
#include <string.h>

/* The ship's speed, in units a tick. */
#define SHIP_SPEED 1.8

/* The speed of the ship's shots and of reflected bullets, in units a tick. */
#define SHOT_SPEED 3.0

/* How far a slanting bullet moves sideways for each unit that it falls. */
#define SLANT 0.5

/*
 * The positions of the core and of moving bullets are rounded to multiples of 1 / POSITION_SCALE.
 */
#define POSITION_SCALE 1e6

/* Where the ship's shots start, and for how long a hit protects the ship from the next. */
enum { MUZZLE_Y = 93, INVULNERABLE_TICKS = 30 };

/* A bullet beyond these limits, or below LOWEST_Y, has left the field. */
enum { MIN_X = -8, MAX_X = 168, MIN_Y = -8 };

struct vector bullets_core_at(const struct level *level, int tick)
{
    double sway = level->settings[SETTING_SWAY];
    if (sway == 0)
        return (struct vector){CORE_X, CORE_Y};
    double turns = tick / (level->settings[SETTING_SWAY_PERIOD] * TICKS_PER_SECOND);
    double x = CORE_X + sway * sine(2 * PI * (turns - floor(turns)));
    return (struct vector){rint(x * POSITION_SCALE) / POSITION_SCALE, CORE_Y};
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

/* Counts the timers down, and adds a charge if one is due. Returns the events. */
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

/*
 * Adds the next row's warnings, and fires the bullets whose warnings are due. Returns the events.
 */
static unsigned begin_row(const struct level *level, struct bullets_state *state)
{
    double speed = bullets_phase(level, state->phase)->speed;
    int waiting = state->warning_count;
    bullets_add_warnings(level, state);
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

/*
 * Raises the ring if the key has just been pressed. `held` is whether it is down now. The outcome
 * has a refusal if there is no charge or the ring is still cooling.
 */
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

/* Fires the ship's gun if it has reloaded. Returns the events. */
static unsigned shoot(const struct level *level, struct bullets_state *state)
{
    if (state->shot_wait > 0)
        return 0;
    add_bullet(state, OWNER_PLAYER, FALL_STRAIGHT, (struct vector){state->x, MUZZLE_Y},
               -SHOT_SPEED);
    state->shot_wait = (int)level->settings[SETTING_RELOAD];
    return BULLETS_SHIP_FIRED;
}

/* Returns where a bullet will be after this tick, if nothing stops it. */
static struct vector path_end(const struct bullet *bullet)
{
    return vector_add(bullet->position, bullet->velocity);
}

/* Returns how close a bullet comes in this tick to the ship, which has moved from `x_before`. */
static double distance_to_ship(const struct bullets_state *state, const struct bullet *bullet,
                               double x_before)
{
    struct vector start = vector_subtract(bullet->position, (struct vector){x_before, SHIP_Y});
    struct vector end = vector_subtract(path_end(bullet), bullets_ship(state));
    return segment_distance(start, end, (struct vector){0, 0});
}

static bool ring_catches(const struct bullets_state *state, const struct bullet *bullet,
                         double x_before)
{
    return state->ring > 0 && bullet->owner == OWNER_ENEMY && bullet->fall != FALL_HEAVY &&
           distance_to_ship(state, bullet, x_before) <= RING_REACH;
}

/*
 * Returns the first position of the moving core that a bullet leaving `from` at `tick` can reach in
 * time.
 */
static struct vector intercept_point(const struct level *level, int tick, struct vector from)
{
    int ticks = 0;
    while (!vector_within(from, bullets_core_at(level, tick + ticks), SHOT_SPEED * ticks))
        ticks++;
    return bullets_core_at(level, tick + ticks);
}

/* Moves a bullet to the end of this tick's path, and aims it back at the core. */
static void reflect_bullet(const struct level *level, int tick, struct bullet *bullet)
{
    bullet->fall = FALL_STRAIGHT;
    bullet->owner = OWNER_REFLECTED;
    bullet->position = path_end(bullet);
    struct vector offset =
        vector_subtract(intercept_point(level, tick, bullet->position), bullet->position);
    double distance = sqrt(vector_dot(offset, offset));
    bullet->velocity =
        (struct vector){SHOT_SPEED * offset.x / distance, SHOT_SPEED * offset.y / distance};
}

/*
 * Tests a bullet against the ship, the barrier and the core, and damages the core if it is hit.
 * Returns true if the bullet is used up, and adds what happened to `*events`.
 */
static bool collide(const struct level *level, struct bullets_state *state,
                    const struct bullet *bullet, double x_before, unsigned *events)
{
    struct vector end = path_end(bullet);
    if (bullet->owner == OWNER_ENEMY) {
        bool hits = distance_to_ship(state, bullet, x_before) <= bullets_reach(bullet);
        if (hits)
            *events |= BULLETS_TOUCHED | (state->invulnerable == 0 ? BULLETS_HURT : 0);
        return hits;
    }
    bool own = bullet->owner == OWNER_PLAYER;
    if (own && bullet->position.y >= BARRIER_Y && end.y <= BARRIER_Y && state->open == 0) {
        *events |= BULLETS_BLOCKED;
        return true;
    }
    /* The test of the height is only a short cut, which avoids computing the core's position. */
    if (end.y > CORE_Y + RETURN_REACH + SHOT_SPEED ||
        segment_distance(bullet->position, end, bullets_core_at(level, state->tick)) >
            (own ? SHOT_REACH : RETURN_REACH))
        return false;
    state->core_hit_points -=
        state->core_hit_points > bullets_phase(level, state->phase)->end_hit_points;
    *events |= BULLETS_HIT_CORE;
    return true;
}

/* Moves a bullet by one tick. Returns false, and adds to `*events`, if it has left the field. */
static bool move_bullet(struct bullet *bullet, unsigned *events)
{
    struct vector end = path_end(bullet);
    if (bullets_slope(bullet->fall) != 0 && bullets_rebound(end.x) != end.x) {
        end.x = bullets_rebound(end.x);
        bullet->velocity.x = -bullet->velocity.x;
        bullet->fall = bullet->fall == FALL_LEFT ? FALL_RIGHT : FALL_LEFT;
    }
    end.x = rint(end.x * POSITION_SCALE) / POSITION_SCALE;
    end.y = rint(end.y * POSITION_SCALE) / POSITION_SCALE;
    bullet->position = end;
    bool stays = end.x >= MIN_X && end.x <= MAX_X && end.y >= MIN_Y && end.y <= LOWEST_Y;
    *events |= stays ? 0 : BULLETS_MISSED;
    return stays;
}

/* Reflects, collides or moves every bullet, and removes those that end. Returns the events. */
static unsigned move_bullets(const struct level *level, struct bullets_state *state,
                             double x_before)
{
    unsigned events = 0;
    /* A reflection opens the barrier for all shots of this tick, so it is looked for first. */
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
            reflect_bullet(level, state->tick, &bullet);
        else if (collide(level, state, &bullet, x_before, &events) ||
                 !move_bullet(&bullet, &events))
            continue;
        state->bullets[kept++] = bullet;
    }
    state->bullet_count = kept;
    return events;
}

/* Damages the ship if `hurt`, decides whether the game is over, and counts the tick. */
static void finish_tick(struct bullets_state *state, bool hurt)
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

/*
 * Restarts the current phase with an empty field and a fully restored ship, so that an early
 * mistake does not spoil a long level.
 */
static void begin_phase(struct bullets_state *state)
{
    state->phase_began = state->tick;
    state->warning_count = state->bullet_count = state->open = 0;
    state->hit_points = FULL_HIT_POINTS;
    state->charge = FULL_CHARGE;
}

/*
 * Starts the next phase or sets the checkpoint, if the core's hit points have just fallen to one
 * from `core_before`. Returns the events.
 */
static unsigned check_phase_and_checkpoint(const struct level *level, struct bullets_state *state,
                                           int core_before)
{
    int checkpoint = (int)level->settings[SETTING_CHECKPOINT];
    if (state->core_hit_points == bullets_phase(level, state->phase)->end_hit_points) {
        state->phase++;
        state->checkpoint = state->core_hit_points;
        begin_phase(state);
        return BULLETS_NEW_PHASE;
    }
    if (core_before <= checkpoint || state->core_hit_points > checkpoint)
        return 0;
    state->checkpoint = checkpoint;
    /* A rewind repairs the ship, so without this repair it would pay to be shot down here. */
    state->hit_points = FULL_HIT_POINTS;
    return BULLETS_CHECKPOINT;
}

/* A rewind is allowed only after a loss, or it would be a free way out of any danger. */
bool bullets_has_checkpoint(const struct state *common)
{
    return common->status == STATUS_LOST && ((const struct bullets_state *)common)->checkpoint > 0;
}

/* Resumes from the checkpoint. The clock is not turned back, so a loss never improves a record. */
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
    finish_tick(state, outcome.events & BULLETS_HURT);
    if (common->status == STATUS_PLAYING)
        outcome.events |= check_phase_and_checkpoint(level, state, core_before);
    return outcome;
}
