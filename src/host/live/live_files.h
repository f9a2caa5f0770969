/*
 * The folder through which running visits meet. Nothing in it outlasts them, so nothing is synced
 * to the disk, and a struct is written as it lies in memory. On failure these set errno.
 */
#ifndef HOST_LIVE_LIVE_FILES_H
#define HOST_LIVE_LIVE_FILES_H

#include <string.h>

#include "host/host.h"

/* Names one visit for ever. Those of later visits sort later. Zeroed, it is nobody's. */
struct visit_id {
    char text[32];
};

struct visit_id visit_id_new(void);
bool visit_id_equal(struct visit_id a, struct visit_id b);

struct path live_path(const struct host *host, const char *format, ...) PRINTF_LIKE(2, 3);
/* One of the files that a visit has to itself. */
struct path visit_path(const struct host *host, struct visit_id visit_id, const char *name);

/* Replaces a file in one step. The first leaves it open, to be added to; or returns -1. */
int live_create(const struct path *path, const void *bytes, size_t size);
bool live_write(const struct path *path, const void *bytes, size_t size);
bool live_read(const struct path *path, void *bytes, size_t size);

/* For checking what has been read. */
#define IS_STRING(array) (memchr(array, '\0', sizeof(array)) != NULL)

/* Removes a folder with all that it holds. What stays is tried again by the next visit. */
void live_remove(const struct path *folder);

#endif
