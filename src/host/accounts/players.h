/*
 * The registered players of a host. Each has a folder, named by their id, which holds their name
 * and shows whether their last visit (SSH connection) was cut off.
 */
#ifndef HOST_ACCOUNTS_PLAYERS_H
#define HOST_ACCOUNTS_PLAYERS_H

#include <time.h>

#include "host/host.h"

/*
 * Reads the name of the player with this id. `name` becomes "" if there is no such player or the
 * name is not fit to show. Returns false, with errno set, if the file exists but cannot be read.
 */
bool player_name(const struct host *host, const char *id, char name[NAME_SIZE]);

/* Works as player_name does, but returns whether there is a name. */
bool player_has_name(const struct host *host, const char *id, char name[NAME_SIZE]);

/* Receives one player from players_each. `name` is "" if the player has none. */
typedef void player_callback(const char *id, const char *name, void *context);

/* Calls `callback` for each player. Returns false, with errno set, if they cannot be listed. */
bool players_each(const struct host *host, player_callback *callback, void *context);

/*
 * Finds a name for the visitor that no other player has: `host->user`, or else a made-up one. The
 * name is not reserved. Returns false, with `error` set, if the visitor is new and there is no room
 * (host/accounts/newcomers.h).
 */
bool player_suggest_name(const struct host *host, char name[NAME_SIZE], struct error *error);

/*
 * Stores `name` for the player `host->id`, who may be new, and copies it to `host->name`. Returns
 * false, with `error` set, if the name is invalid or taken, there is no room, the file cannot be
 * written, or `progress` is cancelled.
 */
bool player_register(struct host *host, const char *name, struct error *error,
                     struct progress *progress);

/*
 * Works as player_register does, for a `name` from player_suggest_name. If another player has taken
 * it meanwhile, the visitor gets another made-up name instead.
 */
bool player_accept_suggestion(struct host *host, const char *name, struct error *error,
                              struct progress *progress);

/*
 * Moves the folder of the player with this id into removed/, and sets `aside` to its new path. If
 * it has been moved already, `aside` is removed/ itself. Returns false, with errno set, on failure.
 */
bool player_set_aside(const struct host *host, const char *id, struct path *aside);

/*
 * Creates or removes the file that marks the player's visit as unfinished. It is created on
 * arrival, and removed when the player quits. Does nothing for a visitor without a name.
 */
void player_mark_visit(const struct host *host, bool visiting);

/*
 * Returns whether the player's last visit ended without their quitting, and sets `since` to the
 * time when that visit began. Call it on arrival, before player_mark_visit.
 */
bool player_was_cut_off(const struct host *host, struct timespec *since);

/*
 * Renames a folder that release 1.0 named after the visitor's `certificate` to the id of their key.
 * Does nothing if there is no such folder, or if the key has one already. Returns false, with errno
 * set, on failure. After renaming, it deletes every leaderboard file, so that they are rebuilt with
 * the new id.
 */
bool player_migrate_certificate_folder(const struct host *host, const char *certificate);

#endif
