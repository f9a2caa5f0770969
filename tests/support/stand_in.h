/* Another visitor to the fixture's arcade, who lives in the test's process and has no screens. */
#ifndef SUPPORT_STAND_IN_H
#define SUPPORT_STAND_IN_H

#include "host/race/race.h"
#include "support/arcade.h"
#include "support/ui_fixture.h"

/* One such visitor. */
struct stand_in {
    struct host host;
    struct presence presence;
    bool is_private;
    struct replay demo; /* the level being played, with its own play */
    struct play_cursor cursor;
    struct session session;
    struct attempt attempt;
    struct race race; /* without a game until it joins one */
    bool is_stopped;  /* as by a signal: it neither hears nor tells anything */
};

/* Arrives by the key with that number, as "Player NUMBER" unless it has a name already. */
struct stand_in *stand_in_arrive(int number);

/* Leaves in good order, as a visit that quits does. */
void stand_in_leave(struct stand_in *other);

/* Ends as a killed process would, with nothing tidied. */
void stand_in_die(struct stand_in *other);

/* Starts an attempt at a shipped level. */
void stand_in_play(struct stand_in *other, const char *id);

/* Goes on with the level's own play for so many inputs, or to its end. */
void stand_in_advance(struct stand_in *other, long count);

/* Applies one input `count` times. */
void stand_in_apply(struct stand_in *other, input_bits input, int count);

/* From now on it starts an attempt whenever a heat starts with it. */
void stand_in_join_race(struct stand_in *other, const struct game *game);

/* Lets the stand-ins and the fixture hear of one another, after a time without ticks. */
void stand_ins_meet(milliseconds pause);

/* The fixture visits as "Player NUMBER", and asks for a shipped level's id or for nothing. */
void visit_as(int number, const char *level);

#endif
