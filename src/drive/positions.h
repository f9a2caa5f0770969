/* Keeps copies of a game in progress under names, so that a program can come back to them. */
#ifndef DRIVE_POSITIONS_H
#define DRIVE_POSITIONS_H

#include "base/hash_table.h"
#include "core/session.h"

enum {
    POSITION_NAME_BYTES = 64,  /* the longest name */
    POSITIONS_MEBIBYTES = 256, /* the most memory that the copies may take together */
};

/* The saved positions. Zeroed, there are none. Release them with positions_free. */
struct positions {
    struct hash_table names;  /* the number of a name's entry is its index in `sessions` */
    struct session *sessions; /* owned */
    size_t capacity;          /* of `sessions` */
    size_t bytes;             /* the memory that counts toward POSITIONS_MEBIBYTES */
};

/*
 * Keeps a copy of `session` under `name`, in place of any that has this name. Returns false, with
 * `error` set and nothing changed, if the name is bad, the limit is reached or memory runs out.
 */
bool positions_save(struct positions *positions, struct span name, const struct session *session,
                    struct error *error);

/*
 * Replaces `session` with a copy of the one that is kept under `name`. Returns false, with `error`
 * set and nothing changed, if there is none or memory runs out.
 */
bool positions_load(const struct positions *positions, struct span name, struct session *session,
                    struct error *error);

/* Frees every copy, and zeroes `positions`. */
void positions_free(struct positions *positions);

#endif
