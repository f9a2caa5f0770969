/* Return Bullets: open the core's barrier by returning its own bullets. */
#ifndef GAMES_BULLETS_RULES_H
#define GAMES_BULLETS_RULES_H

#include "base/geometry.h"
#include "core/level.h"

enum {
    BULLETS_FIRE = INPUT_FIRST_OWN,
    BULLETS_REFLECT = INPUT_FIRST_OWN << 1,
    BULLETS_REWIND = INPUT_FIRST_OWN << 2,
};
enum {
    SETTING_SPEED,
    SETTING_START,
    SETTING_RING,
    SETTING_CORE,
    SETTING_SWAY,
    SETTING_SWAY_PERIOD,
    SETTING_HASTE,
    SETTING_CHECKPOINT,
    SETTING_RELOAD,
};

#define SHOT_SPEED 3.0
#define SLANT 0.5 /* across, for each unit down */

enum {
    FIELD_WIDTH = 160,
    FIELD_HEIGHT = 118,
    CORE_X = 80,
    CORE_Y = 18,
    BARRIER_Y = 32,
    SHIP_Y = 100,
    SHIP_MIN_X = 16,
    SHIP_MAX_X = 144,
    LANES = 21,
    LANE_WIDTH = 8,
    LOWEST_Y = 116,
    RING_REACH = 20,
    SHIP_REACH = 8,    /* within which a bullet touches the ship */
    HEAVY_REACH = 11,  /* and a heavy one */
    SHOT_REACH = 14,   /* within which a shot hits the core */
    RETURN_REACH = 15, /* and a returned bullet */
    FULL_HIT_POINTS = 3,
    FULL_CHARGE = 3,
    MAX_PHASES = 5,
};

/* In ticks. */
enum {
    ROW_TICKS = 10,
    WARNING_TICKS = 30,
    CHARGE_TICKS = 90,
    COOLDOWN_TICKS = 36,
    OPEN_TICKS = 75,
};

/* Three rows wait, and a fourth joins them just before the first fires. */
enum { MAX_WARNINGS = (WARNING_TICKS / ROW_TICKS + 1) * LANES };

enum bullets_event {
    BULLETS_RETURNED = 1 << 0,
    BULLETS_BLOCKED = 1 << 1,
    BULLETS_HIT_CORE = 1 << 2,
    BULLETS_HURT = 1 << 3,
    BULLETS_NEW_PHASE = 1 << 4,
    BULLETS_CHECKPOINT = 1 << 5,
    BULLETS_REWOUND = 1 << 6,
    BULLETS_RECHARGED = 1 << 7,
    BULLETS_WARNED = 1 << 8,
    BULLETS_CORE_FIRED = 1 << 9,
    BULLETS_RAISED_RING = 1 << 10,
    BULLETS_SHIP_FIRED = 1 << 11,
    BULLETS_TOUCHED = 1 << 12,
    BULLETS_MISSED = 1 << 13,
};

enum owner { OWNER_ENEMY, OWNER_PLAYER, OWNER_REFLECTED };

/* How one of the core's bullets falls. */
enum fall { FALL_STRAIGHT, FALL_LEFT, FALL_RIGHT, FALL_HEAVY };

struct bullet {
    struct vector position;
    struct vector velocity;
    int id;
    uint8_t owner, fall; /* in a byte each, since searches copy bullets by the million */
};

struct lane_warning {
    double lane;
    int fire_tick;
    enum fall fall;
};

/* A stretch of the timeline, which repeats until the core is down to `last_hit_points`. */
struct phase {
    int first_row, rows;
    int last_hit_points;
    double speed;
    double traffic;       /* shots a second, a heavy one counting twice; for the view */
    bool can_be_returned; /* any of its shots */
};

/* A level's data. */
struct formation {
    int phase_count;
    struct phase phases[MAX_PHASES];
};

struct bullets_state {
    struct state common;
    int tick;
    double x;
    int hit_points, core_hit_points, charge;
    int invulnerable, ring, cooldown, open, shot_wait;
    bool reflect_held;
    int phase, phase_began;
    int checkpoint; /* the core's hit points at the latest one, or 0 */
    int last_id;
    int warning_count, bullet_count;
    struct lane_warning warnings[MAX_WARNINGS];
    struct bullet bullets[]; /* room for the most that the level can have in flight */
};

extern const struct game bullets_game;
extern const struct steering bullets_steering;
extern const struct view bullets_view;
extern const struct solver bullets_solver;
extern const struct generator bullets_generator;

static inline const struct phase *bullets_phase(const struct level *level, int number)
{
    return &((const struct formation *)level->data)->phases[number];
}

static inline int bullets_phase_count(const struct level *level)
{
    return ((const struct formation *)level->data)->phase_count;
}

/* Where the core is at a tick. Nothing that the player does changes that. */
struct vector bullets_core_at(const struct level *level, int tick);

/* How far a bullet goes across for each unit that it falls. */
double bullets_slope(enum fall fall);

/* Where a slanting bullet is that would be at `x`, if the walls did not turn it back. */
double bullets_rebound(double x);

/* Adds the warnings of the row that is due in a second. */
void bullets_warn(const struct level *level, struct bullets_state *state);

bool bullets_load(struct level *level, struct error *error);
void bullets_start(const struct level *level, struct state *common);
struct outcome bullets_step(const struct level *level, struct state *common, input_bits input);
bool bullets_has_checkpoint(const struct state *common);
void bullets_report(const struct level *level, const struct state *common, struct buffer *json);

#endif
