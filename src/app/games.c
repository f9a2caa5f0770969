#include "app/games.h"

static const struct game *const games[] = {
    &shade_game, &bullets_game, &lava_game, &key_game, &pegs_game, NULL,
};

static struct library_contents contents = {.mutex = PTHREAD_MUTEX_INITIALIZER};

const struct level_library library = {games, shipped_packs, &contents};
