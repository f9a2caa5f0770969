/* A host's lobby, as text. */
#ifndef COMMANDS_HOST_WHO_H
#define COMMANDS_HOST_WHO_H

#include "host/host.h"

/* Returns the exit status. */
int who_print(const struct host *host);

#endif
