/* Where the player's files live, by the XDG base directory rules. All paths are absolute. */
#ifndef SYSTEM_PATHS_H
#define SYSTEM_PATHS_H

#include "base/text.h"

#define STATE_IN_HOME "/.local/state"

enum { PATH_SIZE = 4096 };

struct path {
    char text[PATH_SIZE];
};

/* The program's own folders. Empty if there is no home. */
struct path path_of_config(void);
struct path path_of_state(void);
struct path path_of_data(void);
/* A path as it was typed, from the current folder. False, with errno set, if there is none. */
bool path_resolve(struct path *path, const char *name);

/* Appends text. False, with errno set, if the path is empty or would be too long. */
bool path_extend(struct path *path, const char *format, ...) PRINTF_LIKE(2, 3);

/* The last name. */
const char *path_name(const struct path *path);
/* Drops the last name. */
void path_ascend(struct path *path);

/* The path as a person would type it, with ~ for the home. */
struct path path_shown(const struct path *path);

#endif
