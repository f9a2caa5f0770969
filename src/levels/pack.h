/* A pack is levels in the order of play. A reference into one is how a level is named. */
#ifndef LEVELS_PACK_H
#define LEVELS_PACK_H

#include <stdatomic.h>

#include "core/game.h"

struct pack_level {
    const char *id;   /* such as "shade/03"; for a level from a file, what names it to a command */
    const char *text; /* its plan, whose play sets the par; followed by a NUL */
    size_t size;
    /* These are for a level from a file. */
    const char *file;        /* the whole path */
    const char *label;       /* its name, or else its file's */
    const struct game *game; /* NULL if that cannot be told */
    int line_shift;          /* added to a line of `text`, gives that of the file */
    bool is_part;            /* the file holds more than this level */
    bool is_draft;           /* there is only an editor's unsaved work, and no file yet */
    bool is_unreadable;      /* and `text` says why */
    /* The catalogue works these out when they are first wanted. */
    _Atomic uint64_t fingerprint;
    _Atomic double par;
    atomic_bool is_bad;
};

enum pack_kind {
    PACK_SHIPPED,
    PACK_HOSTED, /* in an arcade's folder; its levels have ids, as the shipped ones do */
    PACK_FOLDER, /* or a file with several levels */
    PACK_LOOSE,  /* those of the player's own levels that are of one game, and in no other pack */
};

struct pack {
    const char *name; /* a shipped pack's game; otherwise its path as it was given */
    struct pack_level *levels;
    int count;
    enum pack_kind kind;
    const char *title, *author; /* NULL in a shipped pack */
    const char *path;
    const char *theme;   /* for its levels that name none, or NULL */
    const char *trouble; /* with its own file of settings, or NULL */
};

/* Zeroed, it stands for a level that is in no pack, or for none. */
struct level_ref {
    const struct pack *pack;
    int index;
    int date; /* of a daily level, which is in no pack */
};

/* These give a zeroed reference past the pack's end. The second passes over what is known to be
 * bad. */
struct level_ref pack_level(const struct pack *pack, int index);
struct level_ref level_ref_next(struct level_ref ref);

/* Whether two are one pack, though its files may have changed between them. */
bool pack_is_same(const struct pack *a, const struct pack *b);

bool level_ref_equal(struct level_ref a, struct level_ref b);

/* NULL for a level that is in no pack. */
struct pack_level *level_ref_entry(struct level_ref ref);
const char *level_ref_id(struct level_ref ref);
const char *level_ref_text(struct level_ref ref);

#endif
