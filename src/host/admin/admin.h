/*
 * What an arcade's keeper does to a player. Each action is logged, and holds at once for a player
 * who is connected. The host stands for that player: it has their id and their name.
 */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "host/host.h"

/* Gives the host the id and name of the player who has that name, one like it, or that id. */
bool admin_find_player(struct host *player, const char *name, struct error *error);

/* `locks` comes from visit_locks_open. */
bool admin_rename(struct host *player, int locks, const char *name, struct error *error);
bool admin_ban(const struct host *player, int locks, struct error *error);
bool admin_unban(const struct host *player, struct error *error);

/* These two set a folder aside, and give its new path. */
bool admin_remove(const struct host *player, int locks, struct path *aside, struct error *error);
/* The player gets the other's keys, their better records, and whatever else only they have. */
bool admin_link(const struct host *player, const struct host *other, int locks, struct path *aside,
                struct error *error);

#endif
