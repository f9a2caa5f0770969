#include "app/games.h"

extern const struct game shade_game, bullets_game, lava_game, melt_game, pegs_game;

static const struct game *const games[] = {
    &shade_game, &bullets_game, &lava_game, &melt_game, &pegs_game, NULL,
};

static struct shelf shelf = {PTHREAD_MUTEX_INITIALIZER};

const struct catalogue catalogue = {games, shipped_packs, &shelf};
