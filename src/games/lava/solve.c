#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "core/best_first.h"
#include "games/lava/rules.h"

#define NEAR_MOVER 4.0

enum { TICKS_A_CELL = 4, TICKS_A_COIN = 400, UNREACHED = UINT16_MAX };
enum { MAX_FIELDS = 64, FIELDS_BYTES = 32 << 20, CELLS_A_POSITION = 50 };

static const input_bits inputs[] = {
    0, INPUT_LEFT, INPUT_RIGHT, LAVA_JUMP, LAVA_JUMP | INPUT_LEFT, LAVA_JUMP | INPUT_RIGHT};

/* For each set of coins met lately, every cell's distance from the nearest of them. */
struct fields {
    size_t count;
    uint64_t coins[MAX_FIELDS];
    int *queue;
    uint16_t *distances;
};

static size_t cell_count(const struct map *map)
{
    return (size_t)map->columns * (size_t)map->rows;
}

static struct fields *fields_new(const struct map *map, size_t most)
{
    size_t cells = cell_count(map);
    size_t count = FIELDS_BYTES / sizeof(uint16_t) / cells;
    count = count < most ? count : most;
    struct fields *fields =
        calloc(1, sizeof *fields + cells * (sizeof(int) + count * sizeof(uint16_t)));
    if (fields)
        *fields = (struct fields){count, .queue = (int *)(fields + 1),
                                  (uint16_t *)((int *)(fields + 1) + cells)};
    return fields;
}

/* Spreads distances from the queue's first `count` cells, through all but wall and still lava. */
static void flood(const struct map *map, int *queue, size_t count, uint16_t *distances)
{
    memset(distances, 0xFF, cell_count(map) * sizeof *distances);
    for (size_t i = 0; i < count; i++)
        distances[queue[i]] = 0;
    for (size_t i = 0; i < count; i++) {
        for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
            int column = queue[i] % map->columns + input_x(way);
            int row = queue[i] / map->columns + input_y(way);
            int next = map_index(map, column, row);
            if (strchr("#+", map_at(map, column, row)) || distances[next] != UNREACHED)
                continue;
            distances[next] = (uint16_t)min_int(distances[queue[i]] + 1, UNREACHED - 1);
            queue[count++] = next;
        }
    }
}

static size_t list_coins(const struct course *course, const struct lava_state *state, int *cells)
{
    size_t count = 0;
    for (int i = 0; i < (int)cell_count(course->map); i++) {
        if (lava_has_coin(course, state, i % course->map->columns, i / course->map->columns))
            cells[count++] = i;
    }
    return count;
}

static uint64_t coins_hash(const struct course *course, const struct lava_state *state)
{
    const unsigned char *taken = (const unsigned char *)&state->movers[course->mover_count];
    uint64_t hash = 1;
    for (size_t i = 0; i < bits_size((size_t)course->coin_count); i++)
        hash = mix(hash, taken[i]);
    return hash;
}

static int player_cell(const struct course *course, const struct lava_state *state)
{
    struct vector centre = vector_add(state->position, vector_scale(PLAYER_SIZE, 0.5));
    return map_index(course->map, (int)centre.x, (int)centre.y);
}

static double estimate(const struct level *level, const struct state *common, void **notes,
                       struct budget *budget)
{
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    struct fields *fields = *notes = *notes ? *notes : fields_new(course->map, MAX_FIELDS);
    if (!fields) {
        budget->exhausted = true;
        return 0;
    }
    uint64_t coins = coins_hash(course, state);
    size_t slot = (size_t)(coins % fields->count);
    uint16_t *distances = fields->distances + slot * cell_count(course->map);
    if (fields->coins[slot] != coins) {
        fields->coins[slot] = coins;
        flood(course->map, fields->queue, list_coins(course, state, fields->queue), distances);
        budget_spend(budget, (long)(cell_count(course->map) / CELLS_A_POSITION));
    }
    return (double)state->coins_left * TICKS_A_COIN +
           (double)distances[player_cell(course, state)] * TICKS_A_CELL;
}

/* Only the movers nearby count, so that waiting is worth trying just where it can help. */
static uint64_t signature(const struct level *level, const struct state *common, enum grain grain)
{
    static const double shares[] = {[GRAIN_REGION] = 0.34, [GRAIN_COARSE] = 2, [GRAIN_FINE] = 4};
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    uint64_t hash = mix(coins_hash(course, state), (int64_t)(state->position.x * shares[grain]));
    hash = mix(hash, (int64_t)(state->position.y * shares[grain]));
    if (grain == GRAIN_REGION)
        return hash;
    hash = mix(hash, (int64_t)(state->fall_speed * shares[grain] / 8));
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover_state *mover = &state->movers[i];
        if (!mover->dead && vector_within(mover->position, state->position, NEAR_MOVER))
            hash = mix(hash, (int64_t)((mover->position.x + mover->position.y) * 3) * 2 +
                                 mover->reversed);
    }
    return hash;
}

/* A coin that wall or still lava seals off from the player. */
static bool is_hopeless(const struct level *level, const struct state *common)
{
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    struct fields *fields = fields_new(course->map, 1);
    if (!fields)
        return false;
    fields->queue[0] = player_cell(course, state);
    flood(course->map, fields->queue, 1, fields->distances);
    bool hopeless = false;
    for (size_t i = list_coins(course, state, fields->queue); i > 0; i--)
        hopeless |= fields->distances[fields->queue[i - 1]] == UNREACHED;
    free(fields);
    return hopeless;
}

static const struct guide guide = {inputs, COUNT_OF(inputs), estimate, signature,
                                   NULL,   is_hopeless};

const struct solver lava_solver = {best_first_search, &guide};
