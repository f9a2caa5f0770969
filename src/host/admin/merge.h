/* Bringing the files of two players together, when they turn out to be one. */
#ifndef HOST_ADMIN_MERGE_H
#define HOST_ADMIN_MERGE_H

#include "host/host.h"

/*
 * Copies each record of the other's that is better than the player's, and each save and ledger of a
 * game of which the player has none. Sets errno on failure.
 */
bool merge_player(const struct host *player, const struct host *other);

#endif
