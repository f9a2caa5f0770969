/*
 * The command `scores` of an arcade's visitor. It prints leaderboards, which rank the players of
 * one level, and the standings, which rank all players by their medals.
 */
#ifndef COMMANDS_HOST_SCORES_H
#define COMMANDS_HOST_SCORES_H

#include "commands/host/request.h"
#include "host/host.h"

/*
 * Prints the whole leaderboard if `request` names one level. Otherwise prints a summary for each
 * level of the game named, or of all games, and then the standings. Levels that nobody has won are
 * left out. The output is text or JSON, as requested. Reports any failure, and returns the exit
 * status.
 */
int host_scores_print(const struct host *host, const struct visitor_request *request);

#endif
