#include "games/key/route.h"

#include <stdlib.h>

struct search {
    int queue[ROOM_MAX_SIZE * ROOM_MAX_SIZE];
    unsigned char
        onward[ROOM_MAX_SIZE * ROOM_MAX_SIZE]; /* the direction that leads toward the goal */
};

/* The exit is left out, since stepping on it would end the game on the way to somewhere else. */
static bool can_be_crossed(enum tile tile)
{
    return tile == TILE_FLOOR || tile == TILE_OPEN_LOCK || tile == TILE_SPENT_DROP;
}

static void spread_from(struct search *search, const struct level *level,
                        const struct melt_state *state, int goal)
{
    const struct map *map = &level->map;
    int count = 1;
    search->queue[0] = goal;
    for (int i = 0; i < count; i++) {
        for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
            int x = search->queue[i] % map->columns - input_x(way);
            int y = search->queue[i] / map->columns - input_y(way);
            int cell = map_index(map, x, y);
            if (!can_be_crossed(melt_tile(level, state, x, y)) || cell == goal ||
                search->onward[cell])
                continue;
            search->onward[cell] = (unsigned char)way;
            search->queue[count++] = cell;
        }
    }
}

bool melt_route(const struct level *level, const struct melt_state *state, int x, int y,
                struct play *moves)
{
    enum tile tile = melt_tile(level, state, x, y);
    bool uses = !can_be_crossed(tile) && tile != TILE_EXIT;
    if (tile == TILE_WALL)
        return true;
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return false;
    int goal = map_index(&level->map, x, y);
    int cell = map_index(&level->map, state->x, state->y);
    input_bits facing = state->facing;
    bool good = true;
    spread_from(search, level, state, goal);
    for (input_bits way; good && (way = search->onward[cell]); facing = way) {
        cell += input_x(way) + input_y(way) * level->map.columns;
        /* The last step toward a thing to use only turns. */
        if (!(uses && cell == goal && way == facing))
            good = play_add(moves, way, 1);
        if (uses && cell == goal)
            good = good && play_add(moves, MELT_USE, 1);
    }
    free(search);
    return good;
}
