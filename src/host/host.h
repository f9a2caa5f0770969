/*
 * An arcade that many people share through one SSH account, as seen by one visit. It is a folder;
 * shadechase-host(7) gives its layout. There is no server: visits meet only through its files.
 */
#ifndef HOST_HOST_H
#define HOST_HOST_H

#include "levels/library.h"
#include "system/paths.h"

enum { ID_SIZE = 44, NAME_MAX_CHARACTERS = 16, NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1 };

struct limits {
    double idle_minutes;
    double solver_seconds;
    double disk_megabytes; /* for each player */
    double players;
    double connections;
};

struct host {
    const struct level_library *library;
    struct path folder;
    struct limits limits;
    char id[ID_SIZE];     /* of the visitor's key; "" for a guest */
    char name[NAME_SIZE]; /* "" until one has been chosen */
};

/* The folder that stands in for a player's home. */
struct path host_home(const struct host *host, const char *id);

#endif
