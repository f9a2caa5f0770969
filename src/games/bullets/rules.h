/*
 * The rules of Return Bullets. The player's ship moves along the bottom of the field, and must
 * destroy the core at the top. A barrier stops the ship's shots. The player can briefly raise a
 * ring around the ship, which reflects the core's bullets back at it and opens the barrier for a
 * while.
 *
 * A level is called a formation. Its map is a timeline: each row is a moment, each column is a
 * vertical lane of the field, and each symbol is a bullet that the core fires. Every bullet is
 * announced by a warning a second before. The timeline may be divided into phases.
 *
 * Times are in ticks, 30 to a second. Lengths are in units, with x to the right and y downward.
 */
#ifndef GAMES_BULLETS_RULES_H
#define GAMES_BULLETS_RULES_H

#include "base/geometry.h"
#include "core/level.h"

/* The bits of input that the game has besides left and right. */
enum {
    BULLETS_FIRE = INPUT_FIRST_OWN,
    BULLETS_REFLECT = INPUT_FIRST_OWN << 1, /* raises the ring, when newly pressed */
    BULLETS_REWIND = INPUT_FIRST_OWN << 2,  /* goes on from the checkpoint after a loss */
};

/* Indexes into a level's `settings`. The table in game.c gives the meaning and range of each. */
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

/* The layout of the field in units, and the game's fixed counts. */
enum {
    FIELD_WIDTH = 160,
    FIELD_HEIGHT = 118,
    CORE_X = 80, /* the middle of the core's swing */
    CORE_Y = 18,
    BARRIER_Y = 32,
    SHIP_Y = 100,
    SHIP_MIN_X = 16,
    SHIP_MAX_X = 144,
    LANES = 21, /* the most columns that a map can have */
    LANE_WIDTH = 8,
    LOWEST_Y = 116,      /* a bullet below this has left the field */
    RING_REACH = 20,     /* the ring reflects a bullet within this distance of the ship */
    SHIP_REACH = 8,      /* an ordinary bullet hits the ship within this distance */
    HEAVY_REACH = 11,    /* a heavy bullet hits the ship within this distance */
    SHOT_REACH = 14,     /* the ship's shot hits the core within this distance */
    RETURN_REACH = 15,   /* a reflected bullet hits the core within this distance */
    FULL_HIT_POINTS = 3, /* the hit points of an undamaged ship */
    FULL_CHARGE = 3,     /* the most charges that the ship holds; raising the ring uses one */
    MAX_PHASES = 5,
};

/* Durations, in ticks. */
enum {
    ROW_TICKS = 10,      /* from one row of the map to the next */
    WARNING_TICKS = 30,  /* from a warning to its bullet */
    CHARGE_TICKS = 90,   /* from one regained charge to the next */
    COOLDOWN_TICKS = 36, /* from raising the ring until it can be raised again */
    OPEN_TICKS = 75,     /* from a reflection until the barrier closes */
};

/*
 * A row with PHASE_MARK starts a phase. The first QUIET_ROWS of a phase must have no shot, since
 * there would be no time to warn of it.
 */
enum { PHASE_MARK = '=', QUIET_ROWS = WARNING_TICKS / ROW_TICKS };

/* The most warnings at once. Three rows wait, and a fourth joins just before the first fires. */
enum { MAX_WARNINGS = (QUIET_ROWS + 1) * LANES };

/* What can happen in a tick. These are the bits of `events` in the outcome of bullets_step. */
enum bullets_event {
    BULLETS_RETURNED = 1 << 0,   /* the ring reflected a bullet */
    BULLETS_BLOCKED = 1 << 1,    /* the barrier stopped one of the ship's shots */
    BULLETS_HIT_CORE = 1 << 2,   /* a shot or a reflected bullet hit the core */
    BULLETS_HURT = 1 << 3,       /* the ship lost a hit point */
    BULLETS_NEW_PHASE = 1 << 4,  /* the next phase began */
    BULLETS_CHECKPOINT = 1 << 5, /* the core fell to the level's `checkpoint` setting */
    BULLETS_REWOUND = 1 << 6,    /* the game went back to the checkpoint */
    BULLETS_RECHARGED = 1 << 7,  /* the ship regained a charge */
    BULLETS_WARNED = 1 << 8,     /* a warning appeared */
    BULLETS_CORE_FIRED = 1 << 9,
    BULLETS_RAISED_RING = 1 << 10,
    BULLETS_SHIP_FIRED = 1 << 11,
    BULLETS_TOUCHED = 1 << 12, /* a bullet hit the ship, even if that did no damage */
    BULLETS_MISSED = 1 << 13,  /* a bullet of any owner left the field */
};

/* Whose a bullet is: the core's, the ship's, or one of the core's that the ring has reflected. */
enum owner { OWNER_ENEMY, OWNER_PLAYER, OWNER_REFLECTED };

/*
 * How one of the core's bullets falls. FALL_LEFT and FALL_RIGHT slant, and rebound from the walls.
 * FALL_HEAVY falls straight and cannot be reflected. Bullets of other owners are FALL_STRAIGHT.
 */
enum fall { FALL_STRAIGHT, FALL_LEFT, FALL_RIGHT, FALL_HEAVY };

/* A bullet in flight. */
struct bullet {
    struct vector position;
    struct vector velocity; /* in units a tick */
    int id; /* counts from 1 in the order of firing; it identifies the bullet in JSON */
    /* An enum owner and an enum fall, in a byte each because searches copy millions of bullets. */
    uint8_t owner, fall;
};

/* The announcement of a bullet that the core is about to fire. */
struct lane_warning {
    double lane;   /* the x coordinate at which the bullet will start */
    int fire_tick; /* the tick in which it will be fired */
    enum fall fall;
};

/* A range of the map's rows, which repeats until the core is down to `end_hit_points`. */
struct formation_phase {
    int first_row, rows;
    int end_hit_points;   /* 0 for the last phase */
    double speed;         /* how fast the core's bullets fall, in units a tick */
    double shot_rate;     /* bullets a second, a heavy one counting twice; only the view uses it */
    bool can_be_returned; /* the phase has a bullet that the ring can reflect */
};

/* The `data` of a level of Return Bullets. The bullets themselves are read from the level's map. */
struct formation {
    int phase_count; /* at least 1 */
    struct formation_phase phases[MAX_PHASES];
};

/* A game in progress. It holds no pointers, and its size is the level's `state_size`. */
struct bullets_state {
    struct state common;
    int tick;            /* the ticks played so far; a rewind does not turn it back */
    double x;            /* the x coordinate of the ship's centre */
    int hit_points;      /* the ship's; the game is lost at 0 */
    int core_hit_points; /* the game is won at 0 */
    int charge;          /* how many charges the ship has for raising the ring */
    int invulnerable;    /* ticks until the ship can be damaged again */
    int ring;            /* ticks for which the ring stays up */
    int cooldown;        /* ticks until the ring can be raised again */
    int open;            /* ticks for which the barrier stays open */
    int shot_wait;       /* ticks until the ship can fire again */
    bool reflect_held;   /* the previous input had BULLETS_REFLECT, so this is no new press */
    int phase;           /* the index of the current phase */
    int phase_began;     /* the tick at which the current phase started or restarted */
    int checkpoint;      /* the core's hit points at the latest checkpoint, or 0 if there is none */
    int last_id;         /* the `id` of the latest bullet */
    int warning_count, bullet_count;
    struct lane_warning warnings[MAX_WARNINGS]; /* in the order in which they fire */
    struct bullet bullets[]; /* has room for the most that the level can have in flight */
};

/* What the keyboard and mouse controls need to know about the game. */
extern const struct steering bullets_steering;

/* The functions that draw the game. */
extern const struct view bullets_view;

/* The search that finds a winning list of inputs for a level. */
extern const struct solver bullets_solver;

/* The generator of random levels. */
extern const struct generator bullets_generator;

/* Returns the level's phase with the index `number`, counted from 0. */
static inline const struct formation_phase *bullets_phase(const struct level *level, int number)
{
    return &((const struct formation *)level->data)->phases[number];
}

/* Returns how many phases the level has. */
static inline int bullets_phase_count(const struct level *level)
{
    return ((const struct formation *)level->data)->phase_count;
}

/* Returns the centre of the ship. */
static inline struct vector bullets_ship(const struct bullets_state *state)
{
    return (struct vector){state->x, SHIP_Y};
}

/* Returns the distance within which one of the core's bullets hits the ship. */
static inline int bullets_reach(const struct bullet *bullet)
{
    return bullet->fall == FALL_HEAVY ? HEAVY_REACH : SHIP_REACH;
}

/* Returns the centre of the core at `tick`. Nothing that the player does affects it. */
struct vector bullets_core_at(const struct level *level, int tick);

/* Returns how far a bullet moves to the right for each unit that it falls. */
double bullets_slope(enum fall fall);

/* Returns `x` mirrored back into the field if it lies beyond a side wall, and otherwise `x`. */
double bullets_rebound(double x);

/*
 * Appends to the state a warning for each bullet of the row that fires WARNING_TICKS from now,
 * except those whose lane is outside the field. The rules call this function once every ROW_TICKS.
 */
void bullets_add_warnings(const struct level *level, struct bullets_state *state);

/*
 * Finds the phases in the level's map, and sets the level's `data` and `state_size`. Returns false
 * and sets `error` if the map is not a valid formation or memory runs out.
 */
bool bullets_load(struct level *level, struct error *error);

/* Fills in `common`, a zeroed struct bullets_state, for the start of the level. */
void bullets_start(const struct level *level, struct state *common);

/*
 * Advances the state by one tick with `input` held, or goes back to the checkpoint if `input` has
 * BULLETS_REWIND and bullets_has_checkpoint is true. Returns the events, with a `refusal` if the
 * player tried to raise the ring and could not. Apart from a rewind, it does nothing once the game
 * has ended.
 */
struct outcome bullets_step(const struct level *level, struct state *common, input_bits input);

/*
 * Returns true if a rewind is allowed: the game is lost, and a checkpoint was reached before. The
 * start of each phase after the first is a checkpoint too.
 */
bool bullets_has_checkpoint(const struct state *common);

/* Appends the state's members to the JSON object that is open in `json`. */
void bullets_report(const struct level *level, const struct state *common, struct buffer *json);

/* Adds to an open JSON object where the core is now, and how fast its bullets fall. */
void bullets_report_world(const struct level *level, const struct state *common,
                          struct buffer *json);

#endif
