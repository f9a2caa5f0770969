/*
 * One visit's part in the race that a host keeps open for each game. A race is a series of heats,
 * each on one level. Its folder holds a list of the visits that are present, a state file
 * (host/race/race_state.h), and the feed of each racer in the current heat. A ghost from the
 * leaderboard is a feed that is whole from the start.
 *
 * Nobody is in charge. Every visit replays all the feeds (host/race/racer_replay.h), and any visit
 * that is waiting makes the change to the state that is due, under a lock. So the race survives the
 * death of any process. In a real-time game the feeds are read at each tick; on a board, a racer
 * notifies the others of each move. This file writes no feed of a live racer: it only tells the
 * visit's presence where the feed belongs.
 */
#ifndef HOST_RACE_RACE_H
#define HOST_RACE_RACE_H

#include "host/live/presence.h"
#include "host/race/race_ghosts.h"
#include "host/race/racer_replay.h"

/* A race as one visit knows it. Set the first two members, and zero the rest. */
struct race {
    struct presence *presence;
    const struct game *game;

    bool has_joined;
    struct racer self;              /* as the others were last notified of it */
    struct subscribers subscribers; /* the notify pipes of the visits that are present */
    struct racer_list present;      /* racing or waiting, in order of arrival at the host */
    struct race_state state;
    int failure; /* the errno of the latest attempt to join or to change the state, or 0 */

    struct racer_replay replays[MOST_RACERS];
    int replay_count;       /* zero between heats */
    long replays_heat;      /* the number of the heat that `replays` belong to */
    milliseconds read_time; /* when the feeds were last read */

    long own_heat;             /* the latest heat that this visit has begun to run */
    unsigned notified_version; /* of this visit's feed, when the others were last notified */
};

/*
 * Joins the race if need be, and reads what is new in its folder. Returns whether anything has
 * changed.
 */
bool race_update(struct race *race, milliseconds now, struct poll_set *wait);

/*
 * Calls a heat or ends one, if that is due, and returns whether it was. Call it after race_update,
 * while this visitor is waiting.
 */
bool race_advance(struct race *race, milliseconds now, struct poll_set *wait);

/* Leaves the race, which gives up any heat, and frees what the struct holds. */
void race_leave(struct race *race);

/* Returns the level of the heat that is running, or comes next. */
struct level_id race_level(const struct race *race);

/* Returns whether nobody else is present and no heat has been called. */
bool race_is_alone(const struct race *race);

/* Calls a heat against ghosts, unless somebody has come meanwhile. Sets errno on failure. */
bool race_call_alone(struct race *race, const struct race_ghosts *ghosts, milliseconds now);

/* Returns this visitor's replay, or NULL unless a heat has started with them in it. */
const struct racer_replay *race_own_replay(const struct race *race);

/*
 * Returns true, once for each heat, when this visitor should begin to run. Whatever the visit plays
 * from then on is its entry, until it wins, gives up, or the heat ends.
 */
bool race_take_start(struct race *race);

/* Returns whether the heat that this visitor began is still going on. */
bool race_is_running_here(const struct race *race);

/* Gives up the heat that this visitor is running, if any. A win stands. */
void race_give_up(struct race *race);

#endif
