/*
 * The rules of Shade Chase. The player crosses a garden, collects every paper and goes to the exit.
 * Sunlight raises the player's exposure and shade lowers it, and the game is lost when the exposure
 * is full. The shadows turn as the sun does. Entering an awning sets a checkpoint, to which the
 * player can rewind. The state advances in ticks, 30 to a second; lengths are in the units of
 * garden.h.
 */
#ifndef GAMES_SHADE_RULES_H
#define GAMES_SHADE_RULES_H

#include "games/shade/garden.h"

/* The exposure at which the game is lost. */
#define FULL_EXPOSURE 100.0

/* The bits of input that the game has besides the four directions. */
enum { SHADE_RUN = INPUT_FIRST_OWN, SHADE_REWIND = INPUT_FIRST_OWN << 1 };

/* Stands for an awning's index when the player is under none. */
enum { NO_AWNING = -1 };

/* What can happen in a tick. These are the bits of `events` in the outcome of shade_step. */
enum shade_event {
    SHADE_TOOK_PAPER = 1 << 0,
    SHADE_ENTERED_AWNING = 1 << 1, /* which also sets the checkpoint */
    SHADE_REWOUND = 1 << 2,
};

/*
 * The part of the state that a checkpoint saves and a rewind restores. The set of collected papers
 * is saved too, but lies in `taken` of struct shade_state because its size varies.
 */
struct rewindable_state {
    struct vector position; /* the centre of the player's body */
    double time;            /* seconds played, less any rewound; the score of a win */
    double sun_seconds;     /* the time spent in the sun */
    int papers;             /* how many have been collected */
    int awning;             /* the index of the awning that the player is under, or NO_AWNING */
};

/* A game in progress. It holds no pointers, and its size is the level's `state_size`. */
struct shade_state {
    struct state common;
    bool shaded;     /* the whole body is in shade or under an awning */
    bool watched;    /* the player is in the sun and in a gardener's sight */
    bool immune;     /* this is a practice level, where exposure stays 0 */
    double exposure; /* from 0 to FULL_EXPOSURE */
    struct rewindable_state now;
    struct rewindable_state checkpoint; /* `now` as it was on last entering an awning */
    /*
     * Two bit sets, each of whole bytes with a bit for each paper: the papers collected now,
     * followed by those collected at the checkpoint.
     */
    unsigned char taken[];
};

/* What the keyboard and mouse controls need to know about the game. */
extern const struct steering shade_steering;

/* The functions that draw the game. */
extern const struct view shade_view;

/* The search that finds a winning list of inputs for a level. */
extern const struct solver shade_solver;

/* The generator of random levels. */
extern const struct generator shade_generator;

/*
 * Builds the level's garden and sets its `state_size`. Returns false and sets `error` if the map is
 * not a valid garden or memory runs out.
 */
bool shade_load(struct level *level, struct error *error);

/* Fills in `common`, a zeroed struct shade_state, for the start of the level. */
void shade_start(const struct level *level, struct state *common);

/*
 * Advances the state by one tick with `input` held, or restores the checkpoint if `input` has
 * SHADE_REWIND. Returns the events that happened. A rewind works even after the game has ended, and
 * resumes it. No other input has any effect on a game that has ended.
 */
struct outcome shade_step(const struct level *level, struct state *common, input_bits input);

/* Returns an estimate of the distance past the remaining papers to the exit, in units. */
double shade_distance_left(const struct level *level, const struct state *common);

/* Returns the speed at which `input` moves an unobstructed player, in units a second. */
double shade_speed(input_bits input);

/*
 * Returns an estimate of the ticks needed to win, with penalties for exposure and for remaining
 * papers. It serves to compare states, and is not a bound.
 */
double shade_ticks_to_go(const struct level *level, const struct state *common);

/* Appends the state's members to the JSON object that is open in `json`. */
void shade_report(const struct level *level, const struct state *common, struct buffer *json);

/* Adds to an open JSON object where the papers, gardeners, shadows and clouds are now. */
void shade_report_world(const struct level *level, const struct state *common, struct buffer *json);

#endif
