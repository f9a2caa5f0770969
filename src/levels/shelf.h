/*
 * Keeps the packs that have been read from files. A pack stays until the program ends, even once
 * its files have changed, so that a reference into it is always good. Any thread may use a shelf.
 */
#ifndef LEVELS_SHELF_H
#define LEVELS_SHELF_H

#include <pthread.h>

#include "levels/pack.h"

/* A pack that is being put together. Start one as {{.kind = kind}}. */
struct shelved {
    struct pack pack;
    size_t capacity;
    char **texts; /* all that the pack points to */
    size_t text_count, text_capacity;
    uint64_t hash; /* of those */
    bool failed;   /* for lack of memory */
    struct shelved *next;
};

/* Start one as {PTHREAD_MUTEX_INITIALIZER}. */
struct shelf {
    pthread_mutex_t mutex;
    struct shelved *first;
};

/* Gives a copy that lasts as long as the pack; or "", with `failed` set. */
const char *shelved_keep(struct shelved *shelved, const char *bytes, size_t size);
const char *shelved_keep_text(struct shelved *shelved, const char *text);

/* Adds a zeroed level; or gives NULL, with `failed` set. It may move at the next call. */
struct pack_level *shelved_add_level(struct shelved *shelved);

void shelved_free(struct shelved *shelved);

/* Takes the pack over. Gives it, or an equal one from before; or NULL if it has `failed`. */
const struct pack *shelf_put(struct shelf *shelf, struct shelved *shelved);

/* Goes through the packs in the order of their coming, if started with NULL. */
const struct pack *shelf_after(struct shelf *shelf, const struct pack *pack);

#endif
