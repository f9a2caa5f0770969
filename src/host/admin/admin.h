/*
 * The actions that a host's administrator (the manual's "keeper") takes on a player. Each function
 * gets the player as a struct host that holds their id and name, as admin_find_player fills it in.
 * Each change is logged, and takes effect at once even if the player is connected.
 *
 * An action that ends a visit (an SSH connection) takes the player's lock as a new connection would
 * (host/accounts/visit_locks.h), so it moves no folder from under a running visit. It keeps that
 * lock until `locks` is closed. Renaming takes no such lock: it only notifies the visit, which
 * reads its name again.
 *
 * An action that is cut short is finished by running it again. Until then the leaderboards show all
 * of it or none of it (host/scores/player_change.h).
 */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "host/host.h"

/*
 * Sets the id and name in `player` to those of the player, or the ban, whose name or id is `name`.
 * Failing that, a name that looks alike will do. Returns false, with `error` filled in, if nobody
 * matches or the players cannot be listed.
 */
bool admin_find_player(struct host *player, const char *name, struct error *error);

/*
 * Changes the player's name, on the leaderboards too. A running visit goes on under the new name.
 * Returns false, with `error` filled in, if the name is refused or a file cannot be written.
 */
bool admin_rename(struct host *player, const char *name, struct error *error);

/*
 * Works as admin_rename does, when the player asks for it themselves. It refuses within a day of
 * the last change, so that they can neither undo the administrator's at once nor keep the
 * leaderboards busy. The message in `error` is for the player.
 */
bool admin_rename_self(struct host *player, const char *name, struct error *error);

/*
 * Bans the player's keys and ends their visit. `locks` comes from visit_locks_open. Returns false,
 * with `error` filled in, if either fails; the other is done all the same.
 */
bool admin_ban(const struct host *player, int locks, struct error *error);

/*
 * Lifts the player's ban. Returns false, with `error` filled in, if there is no ban or it cannot be
 * removed.
 */
bool admin_unban(const struct host *player, struct error *error);

/*
 * Ends the player's visit, drops their places on the leaderboards and in open contests, and moves
 * their folder to the path that is returned in `aside`. `locks` comes from visit_locks_open.
 * Returns false, with `error` filled in, on failure.
 */
bool admin_remove(const struct host *player, int locks, struct path *aside, struct error *error);

/*
 * Merges the player `other` into `player`, who gets their SSH keys and the files that merge_player
 * copies. `other` is then removed as by admin_remove, with the same `locks` and `aside`. Returns
 * false, with `error` filled in, on failure. It refuses if the two are the same player or either is
 * banned.
 */
bool admin_link(const struct host *player, const struct host *other, int locks, struct path *aside,
                struct error *error);

#endif
