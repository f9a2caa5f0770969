/*
 * Finds what is new to the player in a level, so that its title card explains that and no more.
 *
 * The things that can be new are the game itself, and those of its map symbols and settings that
 * have an `introduction`. On a shipped level, a thing is new if no earlier shipped level has it. On
 * any other level, it is new if the player has won no shipped level that has it.
 */
#ifndef SCREENS_PLAY_NOVELTIES_H
#define SCREENS_PLAY_NOVELTIES_H

#include "store/store.h"

/* The things that are new in a level. */
struct novelties {
    bool game;         /* the game itself, so its goal and its keys need explaining */
    uint32_t symbols;  /* bit N stands for entry N of the game's symbols */
    uint32_t settings; /* bit N stands for entry N of the game's settings */
};

/*
 * Returns what is new in `level`, whose id is `id`. `store` is NULL for a guest. It reads other
 * levels, so call it from a task.
 */
struct novelties novelties_find(const struct level_library *library, const struct store *store,
                                const struct level *level, struct level_id id);

/* Writes the translated introductions of the new symbols and settings into `text`. */
void novelties_describe(struct novelties novelties, const struct game *game, char *text,
                        size_t size);

#endif
