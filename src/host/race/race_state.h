/*
 * All that the visitors in one game's race agree on: who runs the next heat and when, how the last
 * one went, and the tally. These are its rules; host/race/race.h keeps it in a file.
 */
#ifndef HOST_RACE_RACE_STATE_H
#define HOST_RACE_RACE_STATE_H

#include "host/live/live_files.h"

enum { MOST_RACERS = 8, MOST_TALLIES = 128 };

/* In milliseconds. The countdown begins only after the rest in which results are read. */
enum { RACE_COUNTDOWN = 5000, RACE_REST = 5000, RACE_LONE_COUNTDOWN = 3000 };

struct racer {
    struct visit_id visit_id;
    char name[NAME_SIZE];
    bool is_ghost;   /* of a stored play */
    bool is_private; /* nobody may watch from their seat */
};

/* How a racer stands in a heat, or how they ended it. */
struct placing {
    struct racer racer;
    int place;    /* from 1; equals share one */
    double score; /* NO_SCORE until they have won */
    double share; /* of the level that they have done */
    bool is_out;  /* they left, or gave up */
    int points;   /* set by race_state_end_heat */
};

struct race_state {
    long heat;          /* the number of the one that runs, or comes next */
    int level;          /* its index in the game's pack */
    milliseconds start; /* NEVER until it has been called */
    milliseconds rest_end;
    struct racer racers[MOST_RACERS];
    int racer_count;

    struct placing results[MOST_RACERS]; /* of the heat before, the winner first */
    int result_count;
    struct tally {
        struct visit_id visit_id;
        int points;
        long last_heat;
    } tallies[MOST_TALLIES];
    int tally_count;
};

/* An array of racers, with its length. */
struct racer_list {
    struct racer *racers;
    int count;
};

/* Returns the racer who has that visit id, or NULL. */
const struct racer *racer_list_find(const struct racer_list *list, struct visit_id visit_id);

/* Begins a new tally at the first level. */
void race_state_reset(struct race_state *state);
/* Whether one that was read from a file is safe to use. */
bool race_state_is_valid(const struct race_state *state);

/*
 * Calls a heat once two racers are present. Until just before its start, drops from it those who
 * leave and adds those who have waited longest. Returns whether anything changed.
 */
bool race_state_choose_racers(struct race_state *state, const struct racer_list *present,
                              milliseconds now);
/* Calls a heat for one visitor and some ghosts. */
void race_state_call_alone(struct race_state *state, const struct racer *racers, int count,
                           milliseconds now);

/*
 * Ends the heat with these placings, one for each racer, and goes on to the next of so many levels.
 * A finish is worth a point, and one more for each racer behind.
 */
void race_state_end_heat(struct race_state *state, const struct placing *placings, int level_count,
                         milliseconds now);

int race_state_points(const struct race_state *state, struct visit_id visit_id);

#endif
