/* The search runs backward from the clicked cell, and gives each cell its cheapest first step. */
#include "games/key/route.h"

#include <stdlib.h>

#include "base/memory.h"

enum { MOST_CELLS = ROOM_MAX_SIZE * ROOM_MAX_SIZE };

/* A step on to hot floor costs more than the longest detour, since it shortens the key. */
enum { COST_OF_HEAT = MOST_CELLS };

/* The working memory of one search. All the arrays but `queue` are indexed by cell. */
struct route_search {
    int queue[MOST_CELLS]; /* a ring buffer of cells, each at most once */
    int first, count;      /* the part of `queue` that is in use */
    bool queued[MOST_CELLS];
    int cost[MOST_CELLS];                 /* of the cheapest known walk to the goal */
    unsigned char first_step[MOST_CELLS]; /* that walk's first direction, or 0 if none */
};

/*
 * Returns whether a walk may pass over a tile. The exit is left out, since stepping on it would end
 * the game on the way to somewhere else.
 */
static bool can_be_crossed(enum tile tile)
{
    return tile != TILE_WALL && tile != TILE_EXIT && !melt_is_usable(tile);
}

static void enqueue(struct route_search *search, int cell)
{
    if (!search->queued[cell])
        search->queue[(search->first + search->count++) % MOST_CELLS] = cell;
    search->queued[cell] = true;
}

static int dequeue(struct route_search *search)
{
    int cell = search->queue[search->first];
    search->first = (search->first + 1) % MOST_CELLS;
    search->count--;
    search->queued[cell] = false;
    return cell;
}

/* Fills in `cost` and `first_step` for every cell from which the goal can be reached. */
static void spread_from(struct route_search *search, const struct level *level,
                        const struct melt_state *state, int goal)
{
    const struct map *map = &level->map;
    for (enqueue(search, goal); search->count > 0;) {
        int next = dequeue(search);
        enum tile tile = melt_tile(level, state, next % map->columns, next / map->columns);
        int cost = search->cost[next] + (tile == TILE_HOT ? COST_OF_HEAT : 1);
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            int x = next % map->columns - input_x(direction);
            int y = next / map->columns - input_y(direction);
            int cell = map_index(map, x, y);
            if (!can_be_crossed(melt_tile(level, state, x, y)) || cell == goal ||
                (search->first_step[cell] && search->cost[cell] <= cost) ||
                (!melt_is_usable(tile) && melt_is_against_door(map, x, y, direction)))
                continue;
            search->first_step[cell] = (unsigned char)direction;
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
    struct route_search *search = memory_allocate(1, sizeof *search);
    if (!search)
        return false;
    int goal = map_index(&level->map, x, y);
    int cell = map_index(&level->map, state->x, state->y);
    input_bits facing = state->facing;
    bool good = true;
    spread_from(search, level, state, goal);
    for (input_bits direction; good && (direction = search->first_step[cell]); facing = direction) {
        cell += input_x(direction) + input_y(direction) * level->map.columns;
        /* A step toward a usable tile only turns the player, so it is left out if they face it. */
        if (!(uses && cell == goal && direction == facing))
            good = play_add(moves, direction, 1);
        if (uses && cell == goal)
            good = good && play_add(moves, MELT_USE, 1);
    }
    free(search);
    return good;
}
