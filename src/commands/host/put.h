/* The command `put`, by which a plan comes into an arcade. */
#ifndef COMMANDS_HOST_PUT_H
#define COMMANDS_HOST_PUT_H

#include "host/host.h"

/*
 * Reads one plan from standard input, for a visitor who has a name. If the host has its level, its
 * play is entered as sent in; otherwise the level is published. Prints which, or reports why
 * neither could be done, and returns the exit status.
 */
int put_run(const struct host *host);

#endif
