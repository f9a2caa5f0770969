/*
 * Decides whether a host has room for a new player, so that one person with many keys cannot use up
 * that room.
 *
 * Each address may register only so many players in 24 hours. The file players/.newcomers has a
 * line for each registration of that time. An IPv6 subnet counts as one address, and a whole site
 * may register twice as many (base/address.h).
 *
 * If the host is full, a player who has no win, no saved game and no level makes way, unless they
 * are connected or have several keys. The one whose last visit is the oldest goes first.
 */
#ifndef HOST_ACCOUNTS_NEWCOMERS_H
#define HOST_ACCOUNTS_NEWCOMERS_H

#include "host/host.h"

/*
 * Returns whether the visitor could register now, beside the `player_count` players that there are.
 * If not, `error` gets a sentence for the visitor. It changes nothing.
 */
bool newcomer_has_room(const struct host *host, int player_count, struct error *error);

/*
 * Counts the visitor against their address, and moves a player to removed/ if the host is full. The
 * caller must have locked the folder of the players. Returns false, with a sentence for the visitor
 * in `error`, if there is no room or a file cannot be written.
 */
bool newcomer_make_room(const struct host *host, int player_count, struct error *error);

#endif
