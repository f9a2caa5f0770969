/* The list of games, and the levels that are built in. */
#ifndef APP_GAMES_H
#define APP_GAMES_H

#include "levels/catalogue.h"

extern const struct catalogue catalogue;

/* Made from levels/ by levels/embed.sh. */
extern const struct pack shipped_packs[];

#endif
