/* Lava Run: collect every coin and touch no lava. */
#ifndef GAMES_LAVA_RULES_H
#define GAMES_LAVA_RULES_H

#include "base/array.h"
#include "games/lava/course.h"

#define STEP_SECONDS (1.0 / 120)
#define RUNNING_SPEED 7.0

enum { LAVA_JUMP = INPUT_FIRST_OWN, LAVA_REWIND = INPUT_FIRST_OWN << 1 };

/* A crumbling block's age is 0 until it is trodden on, and then counts ticks. */
enum { BLOCK_FALLS = 25, BLOCK_RETURNS = BLOCK_FALLS + 3 * TICKS_PER_SECOND };

enum { PLATFORM_REST_STEPS = 90 };

enum lava_event {
    LAVA_TOOK_COIN = 1 << 0,
    LAVA_STOMPED = 1 << 1,
    LAVA_BITTEN = 1 << 2,
    LAVA_SPRUNG = 1 << 3,
    LAVA_FLAGGED = 1 << 4,
    LAVA_REWOUND = 1 << 5,
};

struct mover_state {
    struct vector position;
    bool reversed;
    bool dead;
    unsigned char resting; /* the steps for which a platform still waits at the end of its way */
};

struct lava_state {
    struct state common;
    int coins_left;
    double time;
    struct vector position;
    double fall_speed;
    int platform; /* the mover that is being ridden, counted from 1; or 0 */
    int flag;     /* the cell of the latest flag passed, counted from 1; or 0 */
    /* One for each mover. A bit for each coin taken follows, and then each block's age. */
    struct mover_state movers[];
};

static inline size_t lava_ages_offset(const struct course *course)
{
    return offsetof(struct lava_state, movers) +
           (size_t)course->mover_count * sizeof(struct mover_state) +
           bits_size((size_t)course->coin_count);
}

/* Of a cell that holds a crumbling block. */
static inline int lava_block_age(const struct course *course, const struct lava_state *state,
                                 int column, int row)
{
    const unsigned char *ages = (const unsigned char *)state + lava_ages_offset(course);
    return ages[course_number(course, column, row)];
}

static inline struct vector one_step_on(struct vector position, struct vector velocity)
{
    return vector_add(position, vector_scale(velocity, STEP_SECONDS));
}

extern const struct game lava_game;
extern const struct steering lava_steering;
extern const struct view lava_view;
extern const struct solver lava_solver;
extern const struct generator lava_generator;

/* Whether a cell still holds a coin. */
bool lava_has_coin(const struct course *course, const struct lava_state *state, int column,
                   int row);

bool lava_load(struct level *level, struct error *error);
void lava_start(const struct level *level, struct state *common);
struct outcome lava_step(const struct level *level, struct state *common, input_bits input);
void lava_report(const struct level *level, const struct state *common, struct buffer *json);
bool lava_has_checkpoint(const struct state *common);
bool lava_airborne(const struct level *level, const struct state *common);

#endif
