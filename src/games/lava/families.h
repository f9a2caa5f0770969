/* The kinds of course that Lava Run's generator makes. */
#ifndef GAMES_LAVA_FAMILIES_H
#define GAMES_LAVA_FAMILIES_H

#include "search/generator.h"

/* Every family of course. The list ends with a zeroed entry. */
extern const struct family lava_families[];

#endif
