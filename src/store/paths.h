/* Where the player's files live, by the XDG base directory rules. */
#ifndef STORE_PATHS_H
#define STORE_PATHS_H

#include <stdbool.h>

enum { PATH_SIZE = 4096 };

struct path {
    char text[PATH_SIZE];
};

/* The program's own folder for settings. False if there is no home, or the path is too long. */
bool path_of_config(struct path *path);

/* Appends a slash and a name. False if the path would be too long. */
bool path_descend(struct path *path, const char *name);

#endif
