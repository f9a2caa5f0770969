/* A pack is levels in the order of play. A reference into one is how a level is named. */
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include <stdbool.h>
#include <stdint.h>

struct pack_level {
    const char *id;               /* such as "shade/03" */
    const char *text;             /* its plan, whose play sets the par */
    _Atomic uint64_t fingerprint; /* 0 until catalogue_fingerprint has worked it out */
};

struct pack {
    const char *name;
    struct pack_level *levels;
    int count;
};

/* Zeroed, it stands for a level that is in no pack, or for none. */
struct level_ref {
    const struct pack *pack;
    int index;
};

/* These give a zeroed reference past the pack's end. */
struct level_ref pack_level(const struct pack *pack, int index);
struct level_ref level_ref_next(struct level_ref ref);

bool level_ref_equal(struct level_ref a, struct level_ref b);

/* NULL for a zeroed reference. */
const char *level_ref_id(struct level_ref ref);
const char *level_ref_text(struct level_ref ref);

#endif
