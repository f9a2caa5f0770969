/* What `host`, `serve` and `admin` take from the command line in the same way. */
#ifndef COMMANDS_HOST_OPTIONS_H
#define COMMANDS_HOST_OPTIONS_H

#include "commands/arguments.h"
#include "host/host.h"

/* Sets `limits` from the options and their defaults. Reports a bad value, and returns false. */
bool host_limits_read(const struct arguments *arguments, struct host_limits *limits);

/*
 * Sets `path` to a file that `serve` keeps, and returns false if there is no place for it. These
 * lie beside the user's own saves, so that starting the games afresh does not remove an arcade.
 */
bool serve_file_find(struct path *path, const char *name);

/*
 * Sets `folder` to the arcade that `operand` names, or for NULL to the one among the user's state.
 * Returns false, with errno set, on failure.
 */
bool host_folder_find(struct path *folder, const char *operand);

#endif
