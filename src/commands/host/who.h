/* The command `who` of an arcade's visitor. */
#ifndef COMMANDS_HOST_WHO_H
#define COMMANDS_HOST_WHO_H

#include "host/host.h"

/*
 * Prints who is connected to `host` and what they are doing, and then the latest records. Reports
 * any failure, and returns the exit status.
 */
int who_print(const struct host *host);

#endif
