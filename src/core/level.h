/* A plan, checked against its game and made ready to play. It never changes afterwards, so threads
 * can share it. */
#ifndef CORE_LEVEL_H
#define CORE_LEVEL_H

#include <stdatomic.h>

#include "core/game.h"

struct theme;

struct level {
    const struct game *game;
    struct plan plan;
    struct map map;
    const char *name; /* these three are "" where the plan has none */
    const char *author;
    const char *hint;
    const struct theme *theme;          /* NULL for its game's first; it is only for the eye */
    unsigned serial;                    /* differs from that of any level before it */
    double settings[GAME_MAX_SETTINGS]; /* in the order of the game's table */
    const void *data;                   /* whatever the game worked out when loading */
    size_t state_size;
    struct allocation *allocations;
    atomic_int other_owners;
};

/*
 * Reads the settings and the map, and leaves the play for play_read. `games` ends with NULL.
 * Returns NULL on failure.
 */
struct level *level_read(const struct game *const *games, const char *bytes, size_t size,
                         struct error *error);

/* Adds an owner, and returns the level. It lasts until each owner has freed it. Both take NULL. */
struct level *level_share(struct level *level);
void level_free(struct level *level);

/* Returns the hint in the player's language. Only those of shipped levels have translations. */
static inline const char *level_shown_hint(const struct level *level)
{
    return translated_in("level hint", level->hint);
}

/* Gives a level that names no theme this one, if its game has it. Do that before it is shared. */
void level_offer_theme(struct level *level, const char *name);

/* The game that a plan is for, or NULL. */
const struct game *level_choose_game(const struct game *const *games, const struct plan *plan,
                                     struct error *error);

/* Writes the settings and the map; play_write adds a play. */
void level_write(const struct level *level, struct buffer *text);

/* Zeroed memory that lives as long as the level, or NULL. */
void *level_allocate(struct level *level, size_t count, size_t size);

/* For looking ahead on a copy of a state. What is played goes through a session. */
void level_hold_input(const struct level *level, struct state *state, input_bits input, int ticks);

/* False in a game without jumps. */
bool level_is_airborne(const struct level *level, const struct state *state);

/* The same for levels with the same game, map and rule settings. Records are filed by it. */
uint64_t level_fingerprint(const struct level *level);

#endif
