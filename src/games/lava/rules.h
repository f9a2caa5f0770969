/* Lava Run: collect every coin and touch no lava. */
#ifndef GAMES_LAVA_RULES_H
#define GAMES_LAVA_RULES_H

#include "games/lava/course.h"

enum { LAVA_JUMP = INPUT_FIRST_OWN };

enum lava_event {
    LAVA_TOOK_COIN = 1 << 0,
    LAVA_STOMPED = 1 << 1,
    LAVA_BITTEN = 1 << 2,
};

struct mover_state {
    struct vector position;
    bool reversed;
    bool dead;
};

struct lava_state {
    struct state common;
    int coins_left;
    double time;
    struct vector position;
    double fall_speed;
    struct mover_state movers[]; /* one for each mover, followed by a bit for each coin taken */
};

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
bool lava_airborne(const struct level *level, const struct state *common);

#endif
