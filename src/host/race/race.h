/*
 * One visit's part in the race that a host keeps open for each pack. A visit is the process of one
 * SSH connection. A race is a series of heats, each on one level. The race's folder holds a list of
 * the visits that are present, a state file (host/race/race_state.h), and each racer's feed, which
 * is the file of their inputs in the current heat. A ghost is a stored record that races too; its
 * feed is complete from the start.
 *
 * No process is in charge. Every visit replays all the feeds (host/race/racer_replay.h), and any
 * visit that is waiting makes the change to the state that is due, under a lock. So the race
 * survives the death of any process. In a real-time game the feeds are read at each tick; in a
 * board game, a racer notifies the others of each move. This file writes no feed of a live racer:
 * it only gives the path to the visit's presence (host/live/presence.h).
 *
 * Only a visit that is waiting ends a heat, so the limits on waiting apply only while somebody
 * waits. A racer whom a board game's heat leaves behind plays on outside the race, and is in no
 * heat until they come back. In a real-time game, such a racer is called back at once.
 *
 * The race's screen owns the struct race, and lends it to the play screen for a heat.
 */
#ifndef HOST_RACE_RACE_H
#define HOST_RACE_RACE_H

#include "host/live/presence.h"
#include "host/race/race_ghosts.h"
#include "host/race/racer_replay.h"

/* A race as one visit knows it. Make it with race_new. */
struct race {
    struct presence *presence; /* this visit's; not owned */
    const struct pack *pack;   /* a newer version may replace it between heats */
    const struct game *game;   /* of the heat that is running, or comes next */

    struct level_id level; /* of that heat */
    long level_heat;       /* the number of the heat for which `pack` was last read */
    bool hides_moves;      /* the level's plays are withheld; the race's screen sets this */
    bool has_joined;       /* this visit is in the race's list */
    struct racer self;     /* this visitor, as last announced to the others */
    struct subscribers subscribers; /* the notify pipes of the visits that are present */
    struct racer_list present;      /* racing or waiting, in order of arrival at the host */
    struct race_state state;        /* as last read or written */
    /* The errno if the latest try at joining, or at race_advance's change, failed; else 0. */
    int failure;

    struct racer_replay replays[MAX_RACERS]; /* one for each racer in the running heat */
    int replay_count;                        /* zero between heats */
    long replays_heat;                       /* the number of the heat that `replays` belong to */
    milliseconds read_time;                  /* when the feeds were last read */
    milliseconds waiting_since; /* since when this visitor has waited in that heat, or NEVER */

    long own_heat; /* the latest heat that this visit has begun to play */
    /* The presence's `feed_version` when the others were last notified. */
    unsigned notified_version;
};

/*
 * Returns the race on `pack`, which the visitor has yet to join. If that is NULL, or is not one
 * that every visitor finds by its name, it is the race on the pack of `game`.
 */
struct race race_new(struct presence *presence, const struct pack *pack, const struct game *game);

/*
 * Joins the race if need be, reads what is new in its folder, and stops this visit's race feed if
 * its heat is over. Sets `wait` to wake the event loop when a heat starts, a visit exits, inputs
 * remain to be replayed, or joining must be tried again. The wake-up at each tick is set by
 * race_advance. Returns whether anything may have changed.
 */
bool race_update(struct race *race, milliseconds now, struct poll_set *wait);

/*
 * Schedules a heat, changes who is in it or ends it, if such a change is due, and takes back a
 * visitor who has played on. Returns whether a change was due, even if making it failed, or
 * `failure` has changed. That is set while a change is due and cannot be made, unless the lock is
 * only busy. Sets `wait` for the next change or retry and, during a real-time heat, for the next
 * tick. Call it after race_update, while this visitor is not playing.
 */
bool race_advance(struct race *race, milliseconds now, struct poll_set *wait);

/* Leaves the race, which gives up any heat, and frees what the struct holds. */
void race_leave(struct race *race);

/* Returns whether nobody else is ready to race, and no heat is scheduled or running. */
bool race_is_alone(const struct race *race);

/*
 * Schedules a heat of this visitor against `ghosts`, unless race_is_alone has become false, as when
 * somebody has arrived. It then returns true without scheduling. Returns false, with errno set, on
 * failure.
 */
bool race_schedule_with_ghosts(struct race *race, const struct race_ghosts *ghosts,
                               milliseconds now);

/* Returns this visitor's replay, or NULL unless a heat has started with them in it. */
const struct racer_replay *race_own_replay(const struct race *race);

/*
 * Returns true, once for each heat, when this visitor should begin to play. Whatever the visit
 * plays from then on counts for the heat, until it wins, gives up by presence_stop_racing, or the
 * heat ends.
 */
bool race_take_start(struct race *race);

/* Returns whether this visitor's heat has ended, but they may still finish its level. */
bool race_plays_on(const struct race *race);

#endif
