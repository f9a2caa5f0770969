/*
 * What an arcade's keeper does to a player. Each action is logged, and holds at once for a player
 * who is connected. The host stands for that player: it has their id and their name.
 */
#ifndef HOST_ADMIN_ADMIN_H
#define HOST_ADMIN_ADMIN_H

#include "host/host.h"

/* Gives the host the id and name of the player who has that name, one like it, or that id. */
bool keeper_find(struct host *player, const char *name, struct error *error);

/* `seats` comes from seats_open. */
bool keeper_rename(struct host *player, int seats, const char *name, struct error *error);
bool keeper_ban(const struct host *player, int seats, struct error *error);
bool keeper_unban(const struct host *player, struct error *error);

/* These two set a folder aside, and give its new path. */
bool keeper_remove(const struct host *player, int seats, struct path *aside, struct error *error);
/* The player gets the other's keys, their better records, and whatever else only they have. */
bool keeper_link(const struct host *player, const struct host *other, int seats, struct path *aside,
                 struct error *error);

#endif
