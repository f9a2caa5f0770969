/* Absolute paths, and the folders of the player's files by the XDG base directory rules. */
#ifndef SYSTEM_PATHS_H
#define SYSTEM_PATHS_H

#include "base/text.h"

/* Where state is kept within the home folder, unless XDG_STATE_HOME is set. */
#define STATE_IN_HOME "/.local/state"

/* Where what the player makes is kept within the home folder, unless XDG_DATA_HOME is set. */
#define DATA_IN_HOME "/.local/share"

/* The size of a path's buffer, in bytes. */
enum { PATH_SIZE = 4096 };

/* An absolute path, which can be copied by assignment. Empty text means that there is none. */
struct path {
    char text[PATH_SIZE];
};

/*
 * Returns the program's folder for settings, or an empty path if neither XDG_CONFIG_HOME nor HOME
 * is an absolute path.
 */
struct path path_of_config(void);

/*
 * Returns the program's folder for saves and records, or an empty path if neither XDG_STATE_HOME
 * nor HOME is an absolute path.
 */
struct path path_of_state(void);

/* Returns what path_of_state gives when HOME is `home` and XDG_STATE_HOME is not set. */
struct path path_of_state_in(const struct path *home);

/*
 * Returns the program's folder for what the player makes, or an empty path if neither XDG_DATA_HOME
 * nor HOME is an absolute path.
 */
struct path path_of_data(void);

/* Returns the file of the running program, or an empty path if the system does not tell. */
struct path path_of_program(void);

/*
 * Makes an absolute path from a `name` that the player typed, which may be relative or start with
 * "~/". It neither follows links nor checks that the file exists. Returns false, with errno set, on
 * failure.
 */
bool path_resolve(struct path *path, const char *name);

/*
 * Appends formatted text, and adds no slash of its own. Returns false, with errno set and the path
 * empty, if the path was empty or would become too long.
 */
bool path_extend(struct path *path, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the last component of the path, as a pointer into it. */
const char *path_name(const struct path *path);

/* Removes the last component, which leaves the path of the folder that holds it. */
void path_to_parent(struct path *path);

/* Returns the path for use in a message, with ~ in place of the home folder. */
struct path path_shown(const struct path *path);

#endif
