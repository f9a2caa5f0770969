/*
 * Keeps the leaderboards right while a player is renamed, removed or merged into another, however
 * that work is cut short.
 *
 * Each such change takes effect in one atomic step: the player's name file is replaced, or their
 * folder is moved. But their lines are spread over many leaderboards. So a note of the change is
 * stored before that step, in boards/.change/player, and removed only after every leaderboard has
 * been edited. While the note exists, each reader of a leaderboard makes the same edit in memory.
 *
 * The edit depends only on what the players' folders hold at that moment, so it is right before the
 * atomic step as well as after it, and can be repeated. If the player has a name, their line gets
 * that name. Otherwise it passes to their successor, who keeps the better of two lines, or is
 * dropped if there is no successor. No record is read, and no other line moves.
 *
 * The player's published levels follow the same rule before the note is removed, and are hidden if
 * there is no successor.
 *
 * There is one change at a time. One that was cut short is finished before the next begins.
 */
#ifndef HOST_SCORES_PLAYER_CHANGE_H
#define HOST_SCORES_PLAYER_CHANGE_H

#include "host/scores/leaderboard.h"

/* The note of a change that has begun. */
struct player_change {
    char id[ID_SIZE];        /* of the player who is changed */
    char successor[ID_SIZE]; /* the id of the player who inherits their places; `id` if none does */
    char name[NAME_SIZE];    /* the player's name before the change */
};

/*
 * Waits for any other change to end, finishes one that was cut short, and stores the note of a
 * change to `player`. `successor` is an id, or NULL. Returns a lock for player_change_end, or -1
 * with errno set.
 */
int player_change_begin(const struct host *player, const char *successor);

/*
 * Edits the leaderboards, removes the note, and releases `lock`. Call it whether or not the atomic
 * step was taken. Returns false, with errno set, on failure; the note then stays.
 */
bool player_change_end(const struct host *host, int lock);

/*
 * Finishes a change to the player `host->id` that was cut short, if there is one. Call it before
 * that id is registered again, or the newcomer would get the places of the removed player. Returns
 * false, with errno set, on failure.
 */
bool player_change_finish_own(const struct host *host);

/* Reads the note of a change that is under way or was cut short. Returns false if there is none. */
bool player_change_read(struct player_change *change, const struct host *host);

/*
 * Makes the edit for `change` in a leaderboard that was read after the note. Returns false, with
 * errno set, on failure.
 */
bool player_change_apply(const struct player_change *change, const struct host *host,
                         struct leaderboard *leaderboard);

#endif
