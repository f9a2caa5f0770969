/*
 * Splits a plan (the text of a level file) into its settings, its map and its play (a recorded list
 * of inputs, which is optional). This is syntax only: nothing here knows a game. shadechase-plan(5)
 * describes the format.
 */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "base/buffer.h"
#include "plan/span.h"

/*
 * Begins the name of each note: a setting in which the program stores a replay's metadata, such as
 * the speed at which it was played. Notes are not part of the level.
 */
#define PLAN_NOTE_PREFIX "x-shadechase-"

/* The note in which a save or a record keeps what a level without a `name` was called. */
#define PLAN_DEFAULT_NAME_NOTE PLAN_NOTE_PREFIX "name"

/* The version and the limits of the format. */
enum {
    PLAN_FORMAT = 1, /* the version of the format that is written, and the newest that is read */
    PLAN_MAX_SETTINGS = 256, /* not counting `game`, `format` and those with PLAN_NOTE_PREFIX */
};

/* One "name: value" line. */
struct plan_setting {
    struct span name;
    struct span value;
    size_t comments_before; /* how many bytes of the plan's `comments` stood above this line */
};

/* A level file, split into its parts. */
struct plan {
    struct buffer text;     /* the whole file, normalised and narrowed; the spans point into it */
    struct buffer comments; /* all comment lines, each rewritten to start with a semicolon */
    struct plan_setting *settings; /* in the order of the file */
    size_t setting_count;
    size_t setting_capacity;
    bool bare; /* the file has no "game:" or "map:" line, only the rows of a map */
    struct text_place map_heading; /* of the "map:" line, or the start of a bare file */
    struct span map;               /* what follows "map:", up to any "play:" line */
    struct span play;              /* what follows "play:"; empty if there is no such line */
};

/*
 * Parses the contents of a file, which are copied. Returns false and sets `error` on failure. Call
 * plan_free afterwards, even if this fails.
 */
bool plan_read(struct plan *plan, const char *bytes, size_t size, struct error *error);

/* Frees the plan's memory, which makes its spans invalid, and zeroes the plan. */
void plan_free(struct plan *plan);

/* Returns the setting with this name, ignoring ASCII case, or NULL. */
const struct plan_setting *plan_find(const struct plan *plan, const char *name);

/*
 * Returns the level's name, from its `name` setting or else from PLAN_DEFAULT_NAME_NOTE. Returns an
 * empty span if it has neither.
 */
struct span plan_name(const struct plan *plan);

/*
 * Appends all that precedes "map:": the comments, new `game` and `format` lines, and the plan's
 * other settings except those with PLAN_NOTE_PREFIX.
 */
void plan_write_settings(const struct plan *plan, const char *game, struct buffer *text);

/* Returns whether a line starts with a semicolon, after any indentation. */
bool plan_is_comment(struct span line);

/* Returns whether a line is a comment among settings, where one may start with ;, # or //. */
bool plan_is_settings_comment(struct span line);

/*
 * Splits "name: value" or "name = value", and trims both parts. Returns false for other lines, but
 * may still overwrite `*name` and `*value`. It does not recognise comments, and the name may be
 * empty.
 */
bool plan_split_setting(struct span line, struct span *name, struct span *value);

/*
 * Returns a value without its quotes, or a comma or comment after it. Do not use it for free text
 * such as a level's name, in which those characters count.
 */
struct span plan_bare_value(struct span value);

/*
 * Returns free text, such as a name, without a pair of quotes around the whole of it, or a comma
 * after those. Any other text is returned as it is.
 */
struct span plan_free_text(struct span value);

#endif
