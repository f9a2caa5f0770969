/* Merges the stored files of two players who turn out to be one person. */
#ifndef HOST_ADMIN_MERGE_H
#define HOST_ADMIN_MERGE_H

#include "host/host.h"

/*
 * Gives `player` what `other` has stored: the better of each two records, the results of both
 * ledgers (a game's file of daily results and runs), every other file of the state folder that
 * the player lacks, and their own levels. A save for which there is no room becomes a backup. The
 * files of `other` stay, and doing it again changes nothing. Returns false, with errno set, on
 * failure.
 */
bool merge_player(const struct host *player, const struct host *other);

#endif
