/*
 * Gardeners. Each walks a round that his path gives him, whatever the player does. So where he is
 * follows from the time alone, and a rewind takes him back with the sun.
 */
#ifndef GAMES_SHADE_GARDENER_H
#define GAMES_SHADE_GARDENER_H

#include "games/shade/garden.h"

enum { MAX_LEGS = 256 };

struct bearing {
    struct vector position;
    int heading;
};

/* A straight part of a round. */
struct leg {
    struct bearing start;
    double begins; /* how far into the round */
};

struct round {
    struct leg legs[MAX_LEGS];
    int count;
    double length; /* 0 for a gardener with no path, who stands still */
};

bool gardeners_load(struct level *level, struct garden *garden, struct error *error);
struct bearing gardener_at(const struct garden *garden, int index, double time);

/* Whether any gardener is near enough to see a body there, if it is in the sun. */
bool gardeners_see(const struct garden *garden, double time, struct vector position);

#endif
