/* A host's leaderboards and standings, as text or as JSON. */
#ifndef APP_HOST_SCORES_H
#define APP_HOST_SCORES_H

#include "app/request.h"
#include "host/host.h"

/* Returns the exit status. */
int host_scores_print(const struct host *host, const struct request *request);

#endif
