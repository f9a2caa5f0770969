/*
 * What an arcade's keeper does to a player. Each action is logged, and holds at once for a player
 * who is connected. The host stands for that player: it has their id and their name.
 */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "host/host.h"

/* Gives the host the id and name of the player who has that name, one like it, or that id. */
bool admin_find_player(struct host *player, const char *name, struct error *error);

/*
 * Changes the player's name, on the leaderboards too. A running visit goes on under the new name.
 * Returns false, with `error` filled in, if the name is refused or a file cannot be written.
 */
bool admin_rename(struct host *player, const char *name, struct error *error);

/*
 * Bans the player's keys and ends their visit. `locks` comes from visit_locks_open. Returns false,
 * with `error` filled in, on failure.
 */
bool admin_ban(const struct host *player, int locks, struct error *error);

/* Lifts the player's ban. Returns false, with `error` filled in, if there is none or it stays. */
bool admin_unban(const struct host *player, struct error *error);

/*
 * Ends the player's visit, drops their places on the leaderboards, and moves their folder to the
 * path that is returned in `aside`. `locks` comes from visit_locks_open. Returns false, with
 * `error` filled in, on failure.
 */
bool admin_remove(const struct host *player, int locks, struct path *aside, struct error *error);

/*
 * Gives the player the keys of `other`, their better records, and the saves and ledgers that the
 * player lacks. `other` is then removed as by admin_remove. Returns false, with `error` filled in,
 * on failure.
 */
bool admin_link(const struct host *player, const struct host *other, int locks, struct path *aside,
                struct error *error);

#endif
