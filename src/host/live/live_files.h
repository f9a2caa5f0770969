/*
 * Files in a host's live/ folder, through which the running visits (one process for each SSH
 * connection) communicate. Nothing there needs to outlast them, so nothing is synced to the disk,
 * and a struct is written as it lies in memory. Below a folder for the version of this format are:
 *
 *   visits/ID/   one visit's status, notify pipe, feed and watchers (host/live/presence.h)
 *   everyone/    the subscriber list of all visits (host/live/lobby.h)
 *   listeners/   the subscriber list of the visits that show the lobby
 *   races/PACK/  the race on one pack (host/race/race.h)
 */
#ifndef HOST_LIVE_LIVE_FILES_H
#define HOST_LIVE_LIVE_FILES_H

#include <string.h>

#include "host/host.h"

/* Identifies one visit, and is never used again. Ids sort by arrival. A zeroed id is nobody's. */
struct visit_id {
    char text[32];
};

/* Returns a new id, made from the time and the process id. */
struct visit_id visit_id_new(void);

/* Returns the id of the process that serves the visit, or 0 if `visit_id` is nobody's. */
long visit_id_process(struct visit_id visit_id);

/* Returns whether two ids name the same visit. */
bool visit_id_equal(struct visit_id a, struct visit_id b);

/* Returns the path of a file in the live folder, whose name is formatted as by printf. */
struct path live_path(const struct host *host, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns the path of the file `name` in a visit's own folder. */
struct path visit_path(const struct host *host, struct visit_id visit_id, const char *name);

/*
 * Atomically creates or replaces a file with `size` bytes. Returns its descriptor, for the caller
 * to append to and close, or -1 with errno set.
 */
int live_create(const struct path *path, const void *bytes, size_t size);

/* Atomically creates or replaces a file. Returns false, with errno set, on failure. */
bool live_write(const struct path *path, const void *bytes, size_t size);

/*
 * Reads a file into `bytes`. Returns false, with `bytes` unchanged, unless the file can be read and
 * has exactly `size` bytes.
 */
bool live_read(const struct path *path, void *bytes, size_t size);

/* Tests whether a char array that was read from a file has a terminating null byte. */
#define IS_STRING(array) (memchr(array, '\0', sizeof(array)) != NULL)

/* Removes a folder and its contents. A failure is ignored, since a later visit tries again. */
void live_remove(const struct path *folder);

#endif
