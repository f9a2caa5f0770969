#include "games/bullets/rules.h"

#include <math.h>
#include <string.h>

#include "base/json.h"

#define SHIP_SPEED 1.8
#define SHOT_SPEED 3.0
#define POSITION_GRAIN 1e6
#define CORE ((struct vector){CORE_X, CORE_Y})

enum { LANE_WIDTH = 8, MUZZLE_Y = 93, SHIP_REACH = 8, SHOT_REACH = 14, RETURN_REACH = 15 };
enum { SHOT_WAIT_TICKS = 24, INVULNERABLE_TICKS = 30 };
enum { MIN_X = -8, MAX_X = 168, MIN_Y = -8, MAX_Y = 116 };

/* No returned bullet or shot flies for longer, and the player never has more shots in flight. */
enum { LONGEST_RETURN_TICKS = 60, MAX_PLAYER_SHOTS = 3 };

static size_t most_in_flight(const struct level *level)
{
    const struct map *map = &level->map;
    int fullest_row = 0;
    for (int row = 0; row < map->rows; row++) {
        int shots = 0;
        for (int column = 0; column < map->columns; column++)
            shots += map_at(map, column, row) != '.';
        fullest_row = max_int(fullest_row, shots);
    }
    double ticks = (MAX_Y - CORE_Y) / level->settings[SETTING_SPEED] + LONGEST_RETURN_TICKS;
    return (size_t)fullest_row * ((size_t)(ticks / ROW_TICKS) + 2) + MAX_PLAYER_SHOTS;
}

bool bullets_load(struct level *level, struct error *error)
{
    int column = 0;
    int row = 0;
    if (map_find(&level->map, "v*", &column, &row) && row * ROW_TICKS < WARNING_TICKS)
        return FAIL(error, map_place(&level->map, column, row),
                    "this shot comes before its warning could; expected only '.' in the first "
                    "three rows");
    level->state_size =
        sizeof(struct bullets_state) + most_in_flight(level) * sizeof(struct bullet);
    return true;
}

void bullets_start(const struct level *level, struct state *common)
{
    struct bullets_state *state = (struct bullets_state *)common;
    state->x = level->settings[SETTING_START];
    state->hit_points = FULL_HIT_POINTS;
    state->core_hit_points = (int)level->settings[SETTING_CORE];
    state->charge = FULL_CHARGE;
}

static void run_timers(struct bullets_state *state)
{
    state->invulnerable -= state->invulnerable > 0;
    state->ring -= state->ring > 0;
    state->cooldown -= state->cooldown > 0;
    state->open -= state->open > 0;
    state->shot_wait -= state->shot_wait > 0;
    if (state->tick > 0 && state->tick % CHARGE_TICKS == 0 && state->charge < FULL_CHARGE)
        state->charge++;
}

static void add_bullet(struct bullets_state *state, enum owner owner, struct vector position,
                       double speed)
{
    state->bullets[state->bullet_count++] =
        (struct bullet){position, {0, speed}, ++state->last_id, owner};
}

static void warn(const struct map *map, struct bullets_state *state)
{
    int due = state->tick + WARNING_TICKS;
    int row = due / ROW_TICKS % map->rows;
    for (int column = 0; column < map->columns; column++) {
        char shot = map_at(map, column, row);
        double lane = shot == '*' ? state->x : (double)column * LANE_WIDTH;
        if (shot != '.')
            state->warnings[state->warning_count++] = (struct lane_warning){lane, due};
    }
}

static void fire_warnings(struct bullets_state *state, double speed)
{
    int fired = 0;
    for (; fired < state->warning_count && state->warnings[fired].fire_tick == state->tick; fired++)
        add_bullet(state, OWNER_ENEMY, (struct vector){state->warnings[fired].lane, CORE_Y}, speed);
    state->warning_count -= fired;
    memmove(state->warnings, state->warnings + fired,
            (size_t)state->warning_count * sizeof *state->warnings);
}

/* Returns why a press did nothing, or NULL. */
static const char *raise_ring(const struct level *level, struct bullets_state *state, bool held)
{
    bool pressed = held && !state->reflect_held;
    state->reflect_held = held;
    if (!pressed)
        return NULL;
    if (state->charge == 0)
        return "No charge left: one returns every 3 s.";
    if (state->cooldown > 0)
        return "Too soon: the ring is still cooling.";
    state->ring = (int)level->settings[SETTING_RING];
    state->cooldown = COOLDOWN_TICKS;
    state->charge--;
    return NULL;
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
    return state->ring > 0 && bullet->owner == OWNER_ENEMY &&
           distance_to_ship(state, bullet, x_before) <= RING_REACH;
}

static void send_back(struct bullet *bullet)
{
    bullet->owner = OWNER_REFLECTED;
    bullet->position = path_end(bullet);
    struct vector offset = vector_subtract(CORE, bullet->position);
    double distance = sqrt(vector_dot(offset, offset));
    bullet->velocity =
        (struct vector){SHOT_SPEED * offset.x / distance, SHOT_SPEED * offset.y / distance};
}

/* Returns whether the bullet ends here, and adds to `*events` what it did. */
static bool strikes(struct bullets_state *state, const struct bullet *bullet, double x_before,
                    unsigned *events)
{
    struct vector end = path_end(bullet);
    if (bullet->owner == OWNER_ENEMY) {
        bool hits = distance_to_ship(state, bullet, x_before) <= SHIP_REACH;
        if (hits && state->invulnerable == 0)
            *events |= BULLETS_HURT;
        return hits;
    }
    bool own = bullet->owner == OWNER_PLAYER;
    if (own && bullet->position.y >= BARRIER_Y && end.y <= BARRIER_Y && state->open == 0) {
        *events |= BULLETS_BLOCKED;
        return true;
    }
    if (segment_distance(bullet->position, end, CORE) > (own ? SHOT_REACH : RETURN_REACH))
        return false;
    state->core_hit_points -= state->core_hit_points > 0;
    *events |= BULLETS_HIT_CORE;
    return true;
}

/* Returns whether the bullet is still on the field. */
static bool fly(struct bullet *bullet)
{
    struct vector end = path_end(bullet);
    end.x = rint(end.x * POSITION_GRAIN) / POSITION_GRAIN;
    end.y = rint(end.y * POSITION_GRAIN) / POSITION_GRAIN;
    bullet->position = end;
    return end.x >= MIN_X && end.x <= MAX_X && end.y >= MIN_Y && end.y <= MAX_Y;
}

static unsigned move_bullets(struct bullets_state *state, double x_before)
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
            send_back(&bullet);
        else if (strikes(state, &bullet, x_before, &events) || !fly(&bullet))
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

struct outcome bullets_step(const struct level *level, struct state *common, input_bits input)
{
    struct bullets_state *state = (struct bullets_state *)common;
    struct outcome outcome = {0};
    if (common->status != STATUS_PLAYING)
        return outcome;

    run_timers(state);
    if (state->tick % ROW_TICKS == 0) {
        warn(&level->map, state);
        fire_warnings(state, level->settings[SETTING_SPEED]);
    }
    double x_before = state->x;
    state->x = clamp(state->x + input_x(input) * SHIP_SPEED, SHIP_MIN_X, SHIP_MAX_X);
    outcome.refusal = raise_ring(level, state, input & BULLETS_REFLECT);
    if ((input & BULLETS_FIRE) && state->shot_wait == 0) {
        add_bullet(state, OWNER_PLAYER, (struct vector){state->x, MUZZLE_Y}, -SHOT_SPEED);
        state->shot_wait = SHOT_WAIT_TICKS;
    }
    outcome.events = move_bullets(state, x_before);
    settle(state, outcome.events & BULLETS_HURT);
    return outcome;
}

static void report_lists(const struct bullets_state *state, struct buffer *json)
{
    static const char *const owners[] = {"enemy", "player", "reflected"};
    json_open(json, "warnings", '[');
    for (int i = 0; i < state->warning_count; i++) {
        json_open(json, NULL, '{');
        json_number(json, "lane", state->warnings[i].lane);
        json_integer(json, "fire_tick", state->warnings[i].fire_tick);
        json_close(json, '}');
    }
    json_close(json, ']');
    json_open(json, "bullets", '[');
    for (int i = 0; i < state->bullet_count; i++) {
        json_open(json, NULL, '{');
        json_integer(json, "id", state->bullets[i].id);
        json_string(json, "owner", owners[state->bullets[i].owner]);
        json_number(json, "x", state->bullets[i].position.x);
        json_number(json, "y", state->bullets[i].position.y);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void bullets_report(const struct level *level, const struct state *common, struct buffer *json)
{
    const struct bullets_state *state = (const struct bullets_state *)common;
    (void)level;
    json_integer(json, "tick", state->tick);
    json_number(json, "x", state->x);
    json_integer(json, "hp", state->hit_points);
    json_integer(json, "core_hp", state->core_hit_points);
    json_integer(json, "charge", state->charge);
    json_integer(json, "ring", state->ring);
    json_integer(json, "cooldown", state->cooldown);
    json_integer(json, "open", state->open);
    json_integer(json, "invulnerable", state->invulnerable);
    report_lists(state, json);
}
