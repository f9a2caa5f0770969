/*
 * One visit's part in the standing race of a game. Nobody is in charge of a race: its sheet is a
 * file, which any visitor who is waiting brings up to date under a lock. So it goes on whoever
 * leaves or dies.
 */
#ifndef HOST_RACE_RACE_H
#define HOST_RACE_RACE_H

#include "host/live/presence.h"
#include "host/race/race_ghosts.h"
#include "host/race/racer_replay.h"

/* Start one as {presence, game}. It joins when it is first tended. */
struct race {
    struct presence *presence;
    const struct game *game;

    bool has_joined;
    struct racer self; /* as the others were last told */
    struct subscribers subscribers;
    struct company company;
    struct race_state state;
    int failure; /* the errno of the latest change to the sheet, or 0 */

    struct lane lanes[MOST_RACERS]; /* of the heat that has started, if one has */
    int lane_count;
    long lanes_heat;
    milliseconds read_time; /* of the lanes */

    long own_heat; /* the latest that this visit has begun to run */
    bool is_reporting;
    struct feed feed;
};

/* Follows the company, the sheet and the lanes. Returns whether any has changed. */
bool race_update(struct race *race, milliseconds now, struct poll_set *wait);
/* Call after that while this visitor waits: calls heats and ends them. Returns the same. */
bool race_advance(struct race *race, milliseconds now, struct poll_set *wait);
void race_leave(struct race *race);

struct level_ref race_level(const struct race *race);

bool race_is_alone(const struct race *race);
/* Calls a heat against these ghosts, unless company has come meanwhile. Sets errno on failure. */
bool race_call_alone(struct race *race, const struct race_ghosts *ghosts, milliseconds now);

/* NULL unless a heat has started with this visitor in it. */
const struct lane *race_own_lane(const struct race *race);

/* Whether this visitor should now begin to run. It says so only once for each heat. */
bool race_take_start(struct race *race);
/* Whether the heat that it began is still going on. */
bool race_is_running_here(const struct race *race);
/* Tells the others of its play, up to a win. An attempt without a session gives up. */
void race_report(struct race *race, const struct attempt *attempt, milliseconds now);

#endif
