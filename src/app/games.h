/* The list of games, and the levels that are built in. */
#ifndef APP_GAMES_H
#define APP_GAMES_H

#include "levels/library.h"

/* The rules, view, solver and generator of each game. Each is named ID_game, for levels/embed.sh.
 */
extern const struct game shade_game, bullets_game, lava_game, key_game, pegs_game;

/* The program's one level library. It lists the games in the order of the menu. */
extern const struct level_library library;

/* The pack of each game, followed by a zeroed entry. levels/embed.sh makes them from levels/. */
extern const struct pack shipped_packs[];

#endif
