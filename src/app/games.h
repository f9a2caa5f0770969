/* The list of games, and the levels that are built in. */
#ifndef APP_GAMES_H
#define APP_GAMES_H

#include "levels/library.h"

/*
 * The five games, each with its rules, view, solver and generator. levels/embed.sh relies on each
 * being named after its id, as ID_game.
 */
extern const struct game shade_game, bullets_game, lava_game, key_game, pegs_game;

/* The program's one level library. It lists the games in the order of the menu. */
extern const struct level_library library;

/*
 * The built-in pack, or series of levels, of each game, followed by a zeroed entry. levels/embed.sh
 * generates the array from the files in levels/.
 */
extern const struct pack shipped_packs[];

#endif
