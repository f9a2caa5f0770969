/*
 * Splits a plan into its settings, its map and its play. This is syntax only: nothing here knows
 * a game. shadechase-plan(5) describes the format.
 */
#ifndef PLAN_PLAN_H
#define PLAN_PLAN_H

#include "base/buffer.h"
#include "plan/span.h"

/* Settings with this prefix are the program's own notes on a play, not part of its level. */
#define PLAN_NOTE_PREFIX "x-shadechase-"

enum { PLAN_FORMAT = 1, PLAN_MAX_SETTINGS = 256 };

struct plan_setting {
    struct span name;
    struct span value;
    size_t comments_before; /* how much of the plan's `comments` stood above it */
};

struct plan {
    struct buffer text;     /* every span points into this */
    struct buffer comments; /* whole lines, each starting with a semicolon */
    struct plan_setting *settings;
    size_t setting_count;
    size_t setting_capacity;
    bool bare; /* no `game:` and no `map:`, only rows */
    struct place map_heading;
    struct span map;
    struct span play;
};

/* Call plan_free afterwards, even if this fails. */
bool plan_read(struct plan *plan, const char *bytes, size_t size, struct error *error);
void plan_free(struct plan *plan);

const struct plan_setting *plan_find(const struct plan *plan, const char *name);

/* Writes all that precedes `map:`: comments, `game`, `format` and other settings but notes. */
void plan_write_settings(const struct plan *plan, const char *game, struct buffer *text);

bool plan_is_comment(struct span line);

/* Among settings, a comment may also start with # or //. */
bool plan_is_remark(struct span line);

/* Splits "name: value" or "name = value". False if the line is neither. */
bool plan_split_setting(struct span line, struct span *name, struct span *value);

/* For a value that is no free text: without its quotes, and any comment after it. */
struct span plan_bare_value(struct span value);

#endif
