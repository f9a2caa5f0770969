/* The commands `get` and `records`, by which plans leave an arcade. */
#ifndef COMMANDS_HOST_GET_H
#define COMMANDS_HOST_GET_H

#include "host/host.h"

/*
 * Prints one level with its play; or without that and its hint, while the host withholds its plays.
 * Reports any failure, and returns the exit status.
 */
int get_print(const struct host *host, struct level_id id);

/*
 * Prints the visitor's records as plans, one after another, as `import` reads them. Reports any
 * failure, and returns the exit status.
 */
int records_print(const struct host *host);

#endif
