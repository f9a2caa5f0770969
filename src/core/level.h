/*
 * A level: a plan (the text of a level file) that has been checked against its game and made ready
 * to play. It never changes afterwards, so threads can share it.
 */
#ifndef CORE_LEVEL_H
#define CORE_LEVEL_H

#include <stdatomic.h>

#include "core/game.h"

struct theme;

/* A loaded level. It owns all its parts but `game` and `theme`, and is reference-counted. */
struct level {
    const struct game *game;
    struct plan plan; /* the parsed text that it was read from */
    struct map map;
    const char *name;                     /* the plan's, or else its default name, or "" */
    const char *author;                   /* "" if the plan has none */
    const char *hint;                     /* "" if the plan has none */
    const struct theme *theme;            /* affects only drawing; NULL for the default */
    unsigned serial;                      /* unique in this process; a key for caches */
    double settings[GAME_MAX_SETTINGS];   /* the values of the game's `settings` */
    const void *data;                     /* what the game's `load` computed */
    size_t state_size;                    /* the bytes in one state of this level */
    struct level_allocation *allocations; /* the blocks from level_allocate */
    atomic_int other_owners;              /* the number of owners, less one */
};

/*
 * Reads the settings and the map in `bytes`, and leaves any `play:` section for play_read. `games`
 * ends with NULL. Returns NULL, with `error` set, on failure. Free the result with level_free.
 */
struct level *level_read(const struct game *const *games, const char *bytes, size_t size,
                         struct error *error);

/* Adds an owner, who must call level_free, and returns `level`, which may be NULL. */
struct level *level_share(struct level *level);

/* Removes an owner, and frees the level if that was the last one. It accepts NULL. */
void level_free(struct level *level);

/* Returns the level's hint, in the current language if it is a shipped or a generated level's. */
static inline const char *level_shown_hint(const struct level *level)
{
    const char *shipped = translated_in("level hint", level->hint);
    return shipped == level->hint ? translated(level->hint) : shipped;
}

/* Returns the hint if it may be shown unasked, or else "". A puzzle's hint can give it away. */
static inline const char *level_open_hint(const struct level *level)
{
    return level->game->real_time ? level_shown_hint(level) : "";
}

/* Returns true if the level's name comes from its `name` setting. */
bool level_has_own_name(const struct level *level);

/*
 * Sets what the level is called, unless it has a name of its own. `name` is one printable line, and
 * must outlive the level. Call it only while no other thread reads the name.
 */
void level_set_default_name(struct level *level, const char *name);

/* Returns false, with `error` set, unless one of `games`, which ends with NULL, has this theme. */
bool theme_check_name(const struct game *const *games, struct span name, struct error *error);

/*
 * Gives the level the theme called `name`, unless it has a theme, `name` is NULL, or its game has
 * no such theme. Call it only before the level is shared.
 */
void level_set_default_theme(struct level *level, const char *name);

/*
 * Returns the game that the plan names or, for a file that holds only the rows of a map, the game
 * with `takes_bare_maps`. Returns NULL, with `error` set, if there is none.
 */
const struct game *level_choose_game(const struct game *const *games, const struct plan *plan,
                                     struct error *error);

/*
 * Appends the level's comments, settings and map to `text`, without a replay's metadata. Call
 * play_write to add a list of inputs.
 */
void level_write(const struct level *level, struct buffer *text);

/* Returns `count` zeroed items of `size` bytes, which are freed with the level; or NULL. */
void *level_allocate(struct level *level, size_t count, size_t size);

/*
 * Advances `state` by `ticks` ticks with `input` held, even past a win or a loss. It is for looking
 * ahead on a copy of a state; inputs that are really played go through session_apply.
 */
void level_hold_input(const struct level *level, struct state *state, input_bits input, int ticks);

/* Returns whether the player is in the air in `state`. It is false in a game without jumps. */
bool level_is_airborne(const struct level *level, const struct state *state);

/*
 * Returns a hash of the level's game, map and rule settings, but not of its name or theme. Records
 * are named by it, so its value must never change between releases.
 */
uint64_t level_fingerprint(const struct level *level);

#endif
