/*
 * Lava Run's part of the shared best-first search (search/best_first.h): an estimate of the ticks
 * left to win, and a signature by which similar states are merged.
 *
 * The estimate charges for each coin left, and for each cell between the player and the nearest
 * coin. Distances come from a flood fill that ignores gravity, and are cached for each set of
 * remaining coins. On a level with flags or platforms it is a long way back to a coin that was left
 * behind, so there the coins are put in a fixed order, and the distance is to the first one left.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/random.h"
#include "games/lava/rules.h"
#include "search/best_first.h"

/* Lava or a monster within this many cells of the player is part of the signature. */
#define NEAR_MOVER 4.0

/* A platform whose path is within this many cells of the player is worth waiting for. */
#define NEAR_PATH 5.0

/* What the estimate charges, and the distance of a cell that a flood fill did not reach. */
enum { TICKS_PER_CELL = 4, TICKS_PER_COIN = 400, UNREACHED = UINT16_MAX };

/* The cache's limits, and how many filled cells cost the budget as much as one position. */
enum { MAX_CACHE_SLOTS = 64, CACHE_BYTES = 32 << 20, CELLS_PER_POSITION = 50 };

/* The steps of the simulation in the shortest time for which a person can hold an input. */
enum { STEPS_PER_HOLD = 4 * FAIR_HOLD_TICKS };

/* On a level with more coins or cells than these, the coins are not put in order. */
enum { MAX_ORDERED_COINS = 64, MAX_CELLS_FOR_ORDER = 1 << 16 };

static const input_bits inputs[] = {
    0, INPUT_LEFT, INPUT_RIGHT, LAVA_JUMP, LAVA_JUMP | INPUT_LEFT, LAVA_JUMP | INPUT_RIGHT};

/*
 * For each set of remaining coins seen lately, the distance from every cell to the next coin. It is
 * one block of memory, which free() releases.
 */
struct distance_cache {
    size_t count;                        /* of slots */
    uint64_t coins[MAX_CACHE_SLOTS];     /* the hash of each slot's set of coins */
    size_t coins_to_go[MAX_CACHE_SLOTS]; /* how many coins the estimate charges for */
    int *queue;                          /* for flood_fill, with room for every cell */
    uint16_t *distances;                 /* for each slot, one for each cell */
    size_t ordered_count;                /* 0 if the coins have no fixed order */

    int coin_order[MAX_ORDERED_COINS]; /* the coins' cells, in the order of taking */
};

static size_t cell_count(const struct map *map)
{
    return (size_t)map->columns * (size_t)map->rows;
}

/* Returns an empty cache of at most `most` slots, or NULL if memory runs out. */
static struct distance_cache *distance_cache_new(const struct map *map, size_t most)
{
    size_t cells = cell_count(map);
    size_t count = CACHE_BYTES / sizeof(uint16_t) / cells;
    count = count < most ? count : most;
    struct distance_cache *cache =
        memory_allocate(1, sizeof *cache + cells * (sizeof(int) + count * sizeof(uint16_t)));
    if (!cache)
        return NULL;
    cache->count = count;
    cache->queue = (int *)(cache + 1);
    cache->distances = (uint16_t *)(cache->queue + cells);
    return cache;
}

/*
 * Computes each cell's distance from the nearest of the first `count` cells in `queue`. Only walls,
 * springs and still lava bar the way.
 */
static void flood_fill(const struct map *map, int *queue, size_t count, uint16_t *distances)
{
    memset(distances, 0xFF, cell_count(map) * sizeof *distances);
    for (size_t i = 0; i < count; i++)
        distances[queue[i]] = 0;
    for (size_t i = 0; i < count; i++) {
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            int column = queue[i] % map->columns + input_x(direction);
            int row = queue[i] / map->columns + input_y(direction);
            int next = map_index(map, column, row);
            char symbol = map_at(map, column, row);
            if (symbol == MAP_WALL || symbol == SPRING || symbol == '+' ||
                distances[next] != UNREACHED)
                continue;
            distances[next] = (uint16_t)min_int(distances[queue[i]] + 1, UNREACHED - 1);
            queue[count++] = next;
        }
    }
}

/* Stores the cells of the remaining coins in `cells`, and returns their count. */
static size_t list_coins(const struct course *course, const struct lava_state *state, int *cells)
{
    size_t count = 0;
    for (int i = 0; i < course->coin_count; i++) {
        if (!bits_get(lava_taken_coins(course, state), i))
            cells[count++] = course->coin_cells[i];
    }
    return count;
}

static uint64_t coins_hash(const struct course *course, const struct lava_state *state)
{
    const unsigned char *taken = lava_taken_coins(course, state);
    uint64_t hash = 1;
    for (size_t i = 0; i < bits_size((size_t)course->coin_count); i++)
        hash = hash_combine(hash, taken[i]);
    return hash;
}

/* Returns the index of the cell that holds the centre of a player at this position. */
static int cell_of(const struct course *course, struct vector player)
{
    struct vector centre = vector_add(player, vector_scale(PLAYER_SIZE, 0.5));
    return map_index(course->map, (int)centre.x, (int)centre.y);
}

/* Returns whether the level has flags or platforms, and is small enough for order_coins. */
static bool needs_coin_order(const struct course *course)
{
    return (course->flag_count > 0 || course->platform_count > 0) &&
           course->coin_count <= MAX_ORDERED_COINS &&
           cell_count(course->map) <= MAX_CELLS_FOR_ORDER;
}

/*
 * Orders the coins by going from the start to the nearest one, then to the next nearest, and so on.
 */
static void order_coins(const struct course *course, struct distance_cache *cache)
{
    int *coin_order = cache->coin_order;
    cache->ordered_count = (size_t)course->coin_count;
    memcpy(coin_order, course->coin_cells, cache->ordered_count * sizeof *coin_order);
    for (size_t next = 0; next < cache->ordered_count; next++) {
        cache->queue[0] = next > 0 ? coin_order[next - 1] : cell_of(course, course->start);
        flood_fill(course->map, cache->queue, 1, cache->distances);
        for (size_t i = next + 1; i < cache->ordered_count; i++) {
            int cell = coin_order[i];
            if (cache->distances[cell] < cache->distances[coin_order[next]]) {
                coin_order[i] = coin_order[next];
                coin_order[next] = cell;
            }
        }
    }
}

/*
 * Computes a slot for the state's remaining coins. If the coins are ordered, only the first one
 * left is a goal, so that passing it by gains nothing.
 */
static void fill_slot(const struct course *course, const struct lava_state *state,
                      struct distance_cache *cache, size_t slot)
{
    int columns = course->map->columns;
    size_t goals = cache->coins_to_go[slot] = list_coins(course, state, cache->queue);
    for (size_t i = cache->ordered_count; i-- > 0;) {
        if (lava_has_coin(course, state, cache->coin_order[i] % columns,
                          cache->coin_order[i] / columns)) {
            cache->queue[0] = cache->coin_order[i];
            cache->coins_to_go[slot] = cache->ordered_count - i;
            goals = 1;
        }
    }
    flood_fill(course->map, cache->queue, goals, cache->distances + slot * cell_count(course->map));
}

static struct distance_cache *distance_cache_for(const struct course *course)
{
    struct distance_cache *cache = distance_cache_new(course->map, MAX_CACHE_SLOTS);
    if (cache && needs_coin_order(course))
        order_coins(course, cache);
    return cache;
}

static double estimate(const struct level *level, const struct state *common, void **kept,
                       struct search_budget *budget)
{
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    if (!*kept)
        *kept = distance_cache_for(course);
    struct distance_cache *cache = *kept;
    if (!cache) {
        budget->exhausted = true;
        return 0;
    }
    uint64_t coins = coins_hash(course, state);
    size_t slot = (size_t)(coins % cache->count);
    const uint16_t *distances = cache->distances + slot * cell_count(course->map);
    if (cache->coins[slot] != coins) {
        cache->coins[slot] = coins;
        fill_slot(course, state, cache, slot);
        budget_spend(budget, (long)(cell_count(course->map) / CELLS_PER_POSITION));
    }
    return (double)cache->coins_to_go[slot] * TICKS_PER_COIN +
           (double)distances[cell_of(course, state->position)] * TICKS_PER_CELL;
}

/*
 * Adds the positions and directions of nearby platforms to a hash. Even the coarsest signature
 * includes them, or else waiting for a platform would look like being stuck.
 */
static uint64_t mix_platforms(uint64_t hash, const struct course *course,
                              const struct lava_state *state, enum signature_detail detail)
{
    for (int i = 0; course->platform_count > 0 && i < course->mover_count; i++) {
        const struct mover_state *current = &state->movers[i];
        if (!is_platform(course->movers[i].symbol) ||
            !boxes_overlap(course->movers[i].path, box_around(state->position, NEAR_PATH)))
            continue;
        int place = (int)(current->position.x + current->position.y);
        hash = hash_combine(hash,
                            (detail == DETAIL_REGION ? place / 2 : place) * 2 + current->reversed);
        if (detail != DETAIL_REGION)
            hash = hash_combine(hash, current->rest_steps / STEPS_PER_HOLD);
    }
    return hash;
}

/* Adds to a hash the ages of the blocks under the player, which limit how long they can stay. */
static uint64_t mix_blocks_below(uint64_t hash, const struct course *course,
                                 const struct lava_state *state)
{
    struct cell_range cells = cells_under(box_at(state->position, PLAYER_SIZE));
    for (int column = cells.left; column <= cells.right; column++) {
        if (map_at(course->map, column, cells.bottom + 1) == BLOCK)
            hash = hash_combine(hash, lava_block_age(course, state, column, cells.bottom + 1) /
                                          FAIR_HOLD_TICKS);
    }
    return hash;
}

/*
 * Returns a hash that similar states share. Only nearby movers count, so that the search tries
 * waiting only where that can help.
 */
static uint64_t signature(const struct level *level, const struct state *common,
                          enum signature_detail detail)
{
    static const double scales[] = {[DETAIL_REGION] = 0.34, [DETAIL_COARSE] = 2, [DETAIL_FINE] = 4};
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    uint64_t hash =
        hash_combine(coins_hash(course, state), (int64_t)(state->position.x * scales[detail]));
    hash = hash_combine(hash, (int64_t)(state->position.y * scales[detail]));
    hash = mix_platforms(hash, course, state, detail);
    if (detail == DETAIL_REGION)
        return hash;
    hash = hash_combine(hash, (int64_t)(state->fall_speed * scales[detail] / 8));
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover_state *mover = &state->movers[i];
        if (!mover->dead && !is_platform(course->movers[i].symbol) &&
            vector_within(mover->position, state->position, NEAR_MOVER))
            hash = hash_combine(hash, (int64_t)((mover->position.x + mover->position.y) * 3) * 2 +
                                          mover->reversed);
    }
    return mix_blocks_below(hash, course, state);
}

/*
 * Returns whether a cell holds a flag under lava. The rules let a player pass such a flag from the
 * far side of the lava, and a rewind then leads to it.
 */
static bool is_flag_under_lava(const struct map *map, int cell)
{
    if (map->cells[cell] != FLAG)
        return false;
    for (int up = 1; up <= FLAG_REACH_ROWS; up++) {
        char symbol = map_at(map, cell % map->columns, cell / map->columns - up);
        if (symbol == '+' || is_solid(symbol))
            return symbol == '+';
    }
    return false;
}

/* Returns whether some coin is walled off from the player, and from wherever a rewind can lead. */
static bool is_hopeless(const struct level *level, const struct state *common)
{
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    struct distance_cache *cache = distance_cache_new(course->map, 1);
    if (!cache)
        return false;
    int player = cell_of(course, state->position);
    size_t starts = 0;
    for (int cell = 0; cell < (int)cell_count(course->map); cell++) {
        if (cell == player || cell == state->flag - 1 || is_flag_under_lava(course->map, cell))
            cache->queue[starts++] = cell;
    }
    flood_fill(course->map, cache->queue, starts, cache->distances);
    bool hopeless = false;
    for (size_t i = list_coins(course, state, cache->queue); i > 0; i--)
        hopeless |= cache->distances[cache->queue[i - 1]] == UNREACHED;
    free(cache);
    return hopeless;
}

static const struct search_heuristics heuristics = {.inputs = inputs,
                                                    .input_count = COUNT_OF(inputs),
                                                    .estimate = estimate,
                                                    .signature = signature,
                                                    .is_hopeless = is_hopeless};

/*
 * Appends `play` to `tapped`, with the jump key up wherever holding it changes nothing. `states`
 * are two scratch states. Returns false if memory runs out.
 */
static bool drop_idle_jumps(const struct search_request *request, const struct play *play,
                            struct state *const states[2], struct play *tapped)
{
    const struct level *level = request->level;
    memcpy(states[0], request->from, level->state_size);
    for (size_t run = 0; run < play->run_count; run++) {
        input_bits held = play->runs[run].input;
        input_bits released = held & ~(input_bits)LAVA_JUMP;
        for (long left = play->runs[run].count; left > 0; left -= FAIR_HOLD_TICKS) {
            level_hold_input(level, memcpy(states[1], states[0], level->state_size), released,
                             FAIR_HOLD_TICKS);
            level_hold_input(level, states[0], held, FAIR_HOLD_TICKS);
            bool is_idle = memcmp(states[0], states[1], level->state_size) == 0;
            if (!play_add(tapped, is_idle ? released : held, FAIR_HOLD_TICKS))
                return false;
        }
    }
    return true;
}

/*
 * The search saves changes of input by holding jump from one hop to the next. A terminal without
 * key releases repeats only the key pressed last, so there nobody could copy that through a turn.
 * A calm play therefore gets a press for each jump, unless that makes it too busy to be calm. It
 * goes the same way in the same time.
 */
static enum verdict search(const struct search_request *request, struct play *answer)
{
    enum verdict verdict = best_first_search(request, answer);
    if (verdict != VERDICT_WON || request->style != STYLE_CALM)
        return verdict;
    struct state *const states[] = {memory_allocate(1, request->level->state_size),
                                    memory_allocate(1, request->level->state_size)};
    struct play tapped = {0};
    if (states[0] && states[1] && drop_idle_jumps(request, answer, states, &tapped) &&
        (long)tapped.run_count * CALM_HOLD_TICKS <= tapped.length) {
        play_free(answer);
        *answer = tapped;
    } else {
        play_free(&tapped);
    }
    free(states[0]);
    free(states[1]);
    return verdict;
}

const struct solver lava_solver = {search, &heuristics};
