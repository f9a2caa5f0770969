/* A host's leaderboards in brief, as text. */
#ifndef APP_STANDINGS_H
#define APP_STANDINGS_H

#include "host/host.h"

/* Returns the exit status. */
int standings_print(const struct host *host);

#endif
