#include "games/key/route.h"

#include <stdlib.h>

enum { MOST_CELLS = ROOM_MAX_SIZE * ROOM_MAX_SIZE };

/* No walk round hot floor is too long to be worth a segment of the key. */
enum { COST_OF_HEAT = MOST_CELLS };

struct search {
    int queue[MOST_CELLS]; /* a ring, which holds a cell once at most */
    int first, count;
    bool queued[MOST_CELLS];
    int cost[MOST_CELLS];
    unsigned char onward[MOST_CELLS]; /* the direction that leads toward the goal */
};

/* The exit is left out, since stepping on it would end the game on the way to somewhere else. */
static bool can_be_crossed(enum tile tile)
{
    return tile != TILE_WALL && tile != TILE_EXIT && !melt_is_usable(tile);
}

static void enqueue(struct search *search, int cell)
{
    if (!search->queued[cell])
        search->queue[(search->first + search->count++) % MOST_CELLS] = cell;
    search->queued[cell] = true;
}

static int dequeue(struct search *search)
{
    int cell = search->queue[search->first];
    search->first = (search->first + 1) % MOST_CELLS;
    search->count--;
    search->queued[cell] = false;
    return cell;
}

static void spread_from(struct search *search, const struct level *level,
                        const struct melt_state *state, int goal)
{
    const struct map *map = &level->map;
    for (enqueue(search, goal); search->count > 0;) {
        int next = dequeue(search);
        enum tile tile = melt_tile(level, state, next % map->columns, next / map->columns);
        int cost = search->cost[next] + (tile == TILE_HOT ? COST_OF_HEAT : 1);
        for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
            int x = next % map->columns - input_x(way);
            int y = next / map->columns - input_y(way);
            int cell = map_index(map, x, y);
            if (!can_be_crossed(melt_tile(level, state, x, y)) || cell == goal ||
                (search->onward[cell] && search->cost[cell] <= cost) ||
                (!melt_is_usable(tile) && melt_is_against_arrow(map, x, y, way)))
                continue;
            search->onward[cell] = (unsigned char)way;
            search->cost[cell] = cost;
            enqueue(search, cell);
        }
    }
}

bool melt_route(const struct level *level, const struct melt_state *state, int x, int y,
                struct play *moves)
{
    enum tile tile = melt_tile(level, state, x, y);
    bool uses = melt_is_usable(tile);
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
