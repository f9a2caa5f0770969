/* The kinds of formation that Return Bullets' generator makes. */
#ifndef GAMES_BULLETS_FAMILIES_H
#define GAMES_BULLETS_FAMILIES_H

#include "search/generator.h"

/* Every family of formation. The list ends with a zeroed entry. */
extern const struct family bullets_families[];

#endif
