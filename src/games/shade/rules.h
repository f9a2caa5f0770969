/* Shade Chase: cross a garden, keeping to the turning shadows of its buildings. */
#ifndef GAMES_SHADE_RULES_H
#define GAMES_SHADE_RULES_H

#include "games/shade/garden.h"

#define FULL_EXPOSURE 100.0

enum { SHADE_RUN = INPUT_FIRST_OWN, SHADE_REWIND = INPUT_FIRST_OWN << 1 };
enum { NO_AWNING = -1 };

enum shade_event {
    SHADE_TOOK_PAPER = 1 << 0,
    SHADE_ENTERED_AWNING = 1 << 1,
    SHADE_REWOUND = 1 << 2,
};

/* All that a checkpoint keeps, but for which papers are taken. */
struct journey {
    struct vector position;
    double time;
    double sun_seconds;
    double watched_seconds;
    int papers;
    int awning; /* the one that the body is under, or NO_AWNING */
};

struct shade_state {
    struct state common;
    bool shaded;
    bool watched; /* in the sun, and in a gardener's sight */
    bool immune;  /* the garden has no exposure */
    double exposure;
    struct journey now;
    struct journey checkpoint;
    unsigned char taken[]; /* a bit for each paper, and then the same for the checkpoint */
};

extern const struct game shade_game;
extern const struct steering shade_steering;
extern const struct view shade_view;
extern const struct solver shade_solver;
extern const struct generator shade_generator;

bool shade_load(struct level *level, struct error *error);
void shade_start(const struct level *level, struct state *common);
struct outcome shade_step(const struct level *level, struct state *common, input_bits input);
/* The length of a way past the papers that are left, and on to the exit. */
double shade_way_left(const struct level *level, const struct state *common);
/* In units a second, if nothing is in the way. */
double shade_speed(input_bits input);
double shade_ticks_to_go(const struct level *level, const struct state *common);
void shade_report(const struct level *level, const struct state *common, struct buffer *json);

#endif
