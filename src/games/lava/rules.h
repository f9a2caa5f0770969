/*
 * The rules of Lava Run, a platform game: collect every coin and touch no lava.
 *
 * The game takes one input for each tick (a thirtieth of a second), and simulates that tick in four
 * equal steps. In a step the movers (moving lava, monsters and platforms) go first, then the
 * player, and then the rules check what the player touches. The units are those of course.h.
 */
#ifndef GAMES_LAVA_RULES_H
#define GAMES_LAVA_RULES_H

#include "base/array.h"
#include "games/lava/course.h"

/* The length of one step of the simulation. */
#define STEP_SECONDS (1.0 / 120)

/* The player's speed to the left or right, in cells a second. */
#define RUNNING_SPEED 7.0

/* The game's own input bits: jump, and go back to the last flag that was passed. */
enum { LAVA_JUMP = INPUT_FIRST_OWN, LAVA_REWIND = INPUT_FIRST_OWN << 1 };

/*
 * The ages at which a crumbling block disappears and grows back. A block's age is 0 until the
 * player lands on it, and then counts ticks.
 */
enum { BLOCK_FALLS = 25, BLOCK_RETURNS = BLOCK_FALLS + 3 * TICKS_PER_SECOND };

/* A flag counts as passed from this far above, so no jump from its own floor can miss it. */
enum { FLAG_REACH_ROWS = 6 };

/* How many steps a platform waits at each end of its path. */
enum { PLATFORM_REST_STEPS = 90 };

/* The bits of an outcome's `events`, which say what happened in a tick. */
enum lava_event {
    LAVA_TOOK_COIN = 1 << 0,
    LAVA_STOMPED = 1 << 1, /* the player squashed a monster */
    LAVA_BITTEN = 1 << 2,  /* a monster killed the player */
    LAVA_SPRUNG = 1 << 3,  /* a spring threw the player */
    LAVA_FLAGGED = 1 << 4, /* the player passed a flag, which is now the checkpoint */
    LAVA_REWOUND = 1 << 5, /* the player went back to the checkpoint */
};

/* The part of a mover (moving lava, a monster or a platform) that changes during a game. */
struct mover_state {
    struct vector position;
    bool reversed;            /* it is going against the `velocity` that it started with */
    bool dead;                /* it is a monster that has been squashed */
    unsigned char rest_steps; /* how much longer a platform waits at the end of its path */
};

/* A game in progress. Its size depends on the level, and is the level's `state_size`. */
struct lava_state {
    struct state common;
    int coins_left;
    double time;            /* in seconds since the start */
    struct vector position; /* of the player */
    double fall_speed;      /* negative while the player rises */
    int platform;           /* 1 + the index of the mover that the player rides, or 0 */
    int flag;               /* 1 + the cell index of the last flag passed, or 0 */

    /*
     * One for each of the course's movers. After them in memory come a bit for each coin, which is
     * set once the coin is taken, and then a byte for each crumbling block's age.
     */
    struct mover_state movers[];
};

/* Returns the bits of a state that say which coins are taken, by the coins' numbers. */
static inline const unsigned char *lava_taken_coins(const struct course *course,
                                                    const struct lava_state *state)
{
    return (const unsigned char *)&state->movers[course->mover_count];
}

/* Returns the offset, in bytes from the start of a state, of the crumbling blocks' ages. */
static inline size_t lava_ages_offset(const struct course *course)
{
    return offsetof(struct lava_state, movers) +
           (size_t)course->mover_count * sizeof(struct mover_state) +
           bits_size((size_t)course->coin_count);
}

/* Returns the ages of a state's crumbling blocks, by the blocks' numbers, for changing them. */
static inline unsigned char *lava_block_ages(const struct course *course, struct lava_state *state)
{
    return (unsigned char *)state + lava_ages_offset(course);
}

/* Returns the age of the crumbling block in a cell, which must hold one. */
static inline int lava_block_age(const struct course *course, const struct lava_state *state,
                                 int column, int row)
{
    const unsigned char *ages = (const unsigned char *)state + lava_ages_offset(course);
    return ages[course_number_at(course, column, row)];
}

/* Returns where something at `position` is after one step at `velocity`. */
static inline struct vector position_after_step(struct vector position, struct vector velocity)
{
    return vector_add(position, vector_scale(velocity, STEP_SECONDS));
}

/* What the controls need in order to guess which keys are held, and to follow the mouse. */
extern const struct steering lava_steering;

/* Draws the game. */
extern const struct view lava_view;

/* Searches for inputs that win a level. */
extern const struct solver lava_solver;

/* Makes random levels. */
extern const struct generator lava_generator;

/* Returns whether a cell holds a coin that has not been taken. */
bool lava_has_coin(const struct course *course, const struct lava_state *state, int column,
                   int row);

/*
 * Builds the level's course and sets its `state_size`. Returns false and sets `error` if the map
 * cannot be played or memory runs out.
 */
bool lava_load(struct level *level, struct error *error);

/* Fills in a zeroed `struct lava_state` for the start of the level. */
void lava_start(const struct level *level, struct state *common);

/*
 * Advances the game by one tick with `input` held, and returns the events. If `input` has
 * LAVA_REWIND, a flag has been passed and the game is not won, it instead puts the player at the
 * last flag passed. That resets the movers and the blocks, but not the clock, the coins or squashed
 * monsters. Apart from a rewind, it does nothing once the game has ended.
 */
struct outcome lava_step(const struct level *level, struct state *common, input_bits input);

/*
 * Adds the state's members to an open JSON object. Platforms, blocks and flags are reported only if
 * the level has some.
 */
void lava_report(const struct level *level, const struct state *common, struct buffer *json);

/*
 * Returns whether the player has passed a flag, to which LAVA_REWIND can go back. The result stays
 * true after a win, although lava_step then ignores a rewind.
 */
bool lava_has_checkpoint(const struct state *common);

/* Returns whether the player is in the air. A bounce on a spring does not count as landing. */
bool lava_airborne(const struct level *level, const struct state *common);

/* Adds to an open JSON object the time, the coins that are left, and the blocks that are broken. */
void lava_report_world(const struct level *level, const struct state *common, struct buffer *json);

#endif
