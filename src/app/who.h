/* A host's lobby, as text. */
#ifndef APP_WHO_H
#define APP_WHO_H

#include "host/host.h"

/* Returns the exit status. */
int who_print(const struct host *host);

#endif
