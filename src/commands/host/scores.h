/* A host's leaderboards and standings, as text or as JSON. */
#ifndef COMMANDS_HOST_SCORES_H
#define COMMANDS_HOST_SCORES_H

#include "commands/host/request.h"
#include "host/host.h"

/* Returns the exit status. */
int host_scores_print(const struct host *host, const struct request *request);

#endif
