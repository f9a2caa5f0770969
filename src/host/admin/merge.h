/* Merges the stored files of two players who turn out to be one person. */
#ifndef HOST_ADMIN_MERGE_H
#define HOST_ADMIN_MERGE_H

#include "host/host.h"

/*
 * Copies to `player` each record of `other` that is better than the player's own, and each record,
 * save and ledger (a game's file of daily results) that the player lacks. Two ledgers of one game
 * are not combined. The import of release 1.0's results (store/ledger_import.h) is set to run
 * again. The files of `other` stay. Returns false, with errno set, on failure.
 */
bool merge_player(const struct host *player, const struct host *other);

#endif
