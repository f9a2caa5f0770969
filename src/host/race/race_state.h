/*
 * The state that all visitors in one pack's race share, and the rules that change it. A race is a
 * series of heats, each on one level. The state says who is in the next heat and when it starts,
 * how the last one went, and how many points each visitor has. These functions touch no file or
 * clock; host/race/race.h keeps the state in a file.
 */
#ifndef HOST_RACE_RACE_STATE_H
#define HOST_RACE_RACE_STATE_H

#include "host/live/live_files.h"

/* The most racers in one heat, and the most visitors whose points are kept. */
enum { MAX_RACERS = 8, MAX_TALLIES = 128 };

/* The waits before a heat, in milliseconds. */
enum {
    RACE_RESULTS_TIME = 5000,   /* for reading the last heat's results, before the countdown */
    RACE_COUNTDOWN = 5000,      /* before a heat between visitors */
    RACE_GHOST_COUNTDOWN = 3000 /* before a heat against ghosts */
};

/* A visitor or a ghost who takes part in a race. */
struct racer {
    struct visit_id visit_id; /* a made-up one for a ghost */
    char name[NAME_SIZE];
    bool is_ghost;   /* a stored win is being replayed, and no visitor is playing */
    bool is_private; /* nobody may watch this racer's game as a spectator */
};

/* A racer's rank and progress in a running heat, or their result in a finished one. */
struct placing {
    struct racer racer;
    int place;    /* from 1; equals share one */
    double score; /* in seconds or moves; NO_SCORE until the racer has won the level */
    double share; /* the fraction of the level that the racer has done, from 0 to 1 */
    bool is_out;  /* the racer left, or gave up */
    int points;   /* earned in this heat; set by race_state_end_heat */
};

/* The contents of a race's state file. */
struct race_state {
    long heat;                       /* the number of the heat that is running, or comes next */
    int level;                       /* the index of that heat's level in the pack */
    uint64_t level_name;             /* the hash of that level's id; 0 for the pack's first level */
    milliseconds start;              /* when that heat starts; NEVER until it is scheduled */
    milliseconds results_end;        /* no countdown between visitors begins before this time */
    struct racer racers[MAX_RACERS]; /* those who are in that heat */
    int racer_count;

    struct placing results[MAX_RACERS]; /* of the previous heat, the winner first */
    int result_count;
    char results_game[16]; /* the id of the game of that heat */

    /* Each visitor's total over the heats so far. */
    struct tally {
        struct visit_id visit_id;
        int points;
        long last_heat; /* the number of the latest heat that the visitor was in */
        /* The visitor plays on at the level of that heat, and is left out of the next ones. */
        bool plays_on;
    } tallies[MAX_TALLIES];
    int tally_count;
};

/* An array of racers, with its length. */
struct racer_list {
    struct racer *racers;
    int count;
};

/* Returns the racer who has that visit id, or NULL. */
const struct racer *racer_list_find(const struct racer_list *list, struct visit_id visit_id);

/* Starts the race afresh at the first level, with no racers or points. The heat's number grows. */
void race_state_reset(struct race_state *state);

/* Returns whether a state that was read from a file is safe to use. */
bool race_state_is_valid(const struct race_state *state);

/*
 * Schedules a heat once two racers are `present` who do not play on at an old level. Until just
 * before its start, drops from the heat those who leave, and adds those who have waited longest.
 * Cancels the heat if fewer than two remain. Resets the state if nobody present is in the heat or
 * has raced before. Scheduling drops the points of absent visitors. Returns whether anything
 * changed.
 */
bool race_state_choose_racers(struct race_state *state, const struct racer_list *present,
                              milliseconds now);

/* Schedules a heat for `count` racers, who are one visitor and some ghosts. */
void race_state_schedule_with_ghosts(struct race_state *state, const struct racer *racers,
                                     int count, milliseconds now);

/*
 * Ends the heat with `placings`, one for each racer and the winner first, and leaves the next
 * heat's level for the caller to set. Winning the level earns a point, and one more for each racer
 * who is placed lower. With `may_play_on`, those who are neither finished nor out get `plays_on`.
 */
void race_state_end_heat(struct race_state *state, const struct placing *placings, bool may_play_on,
                         milliseconds now);

/* Returns whether a visitor plays on at the level of a heat that has ended. */
bool race_state_plays_on(const struct race_state *state, struct visit_id visit_id);

/* Lets a visitor who has played on be chosen for heats again. Returns false if they had not. */
bool race_state_rejoin(struct race_state *state, struct visit_id visit_id);

/* Returns how many of the `present` racers can be chosen for a heat, since they do not play on. */
int race_state_count_ready(const struct race_state *state, const struct racer_list *present);

/* Returns a visitor's total of points, which is 0 if they have not raced. */
int race_state_points(const struct race_state *state, struct visit_id visit_id);

#endif
