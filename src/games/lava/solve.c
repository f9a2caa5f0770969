#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "games/lava/rules.h"
#include "search/best_first.h"

#define NEAR_MOVER 4.0
#define NEAR_WAY 5.0 /* this near to its way, a platform is worth waiting for */

enum { TICKS_A_CELL = 4, TICKS_A_COIN = 400, UNREACHED = UINT16_MAX };
enum { MAX_FIELDS = 64, FIELDS_BYTES = 32 << 20, CELLS_A_POSITION = 50 };
enum { STEPS_A_HOLD = 4 * FAIR_HOLD_TICKS };
enum { MAX_STOPS = 64, MAX_TOUR_CELLS = 1 << 16 };

static const input_bits inputs[] = {
    0, INPUT_LEFT, INPUT_RIGHT, LAVA_JUMP, LAVA_JUMP | INPUT_LEFT, LAVA_JUMP | INPUT_RIGHT};

/* For each set of coins met lately, every cell's distance from the nearest of them. */
struct fields {
    size_t count;
    uint64_t coins[MAX_FIELDS];
    size_t to_go[MAX_FIELDS]; /* how many coins each set counts as */
    int *queue;
    uint16_t *distances;
    size_t stops; /* of the tour, or 0 without one */
    int tour[MAX_STOPS];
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
            char symbol = map_at(map, column, row);
            if (symbol == MAP_WALL || symbol == SPRING || symbol == '+' ||
                distances[next] != UNREACHED)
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

static int cell_of(const struct course *course, struct vector player)
{
    struct vector centre = vector_add(player, vector_scale(PLAYER_SIZE, 0.5));
    return map_index(course->map, (int)centre.x, (int)centre.y);
}

/* On a course with flags or platforms, the way back to a coin that was left behind is long. */
static bool needs_tour(const struct course *course)
{
    return (course->flag_count > 0 || course->platform_count > 0) &&
           course->coin_count <= MAX_STOPS && cell_count(course->map) <= MAX_TOUR_CELLS;
}

/* Orders all the coins, by going from the start to the nearest again and again. */
static void plan_tour(const struct course *course, struct fields *fields)
{
    int *tour = fields->tour;
    fields->stops = (size_t)course->coin_count;
    memcpy(tour, course->coin_cells, fields->stops * sizeof *tour);
    for (size_t next = 0; next < fields->stops; next++) {
        fields->queue[0] = next > 0 ? tour[next - 1] : cell_of(course, course->start);
        flood(course->map, fields->queue, 1, fields->distances);
        for (size_t i = next + 1; i < fields->stops; i++) {
            int cell = tour[i];
            if (fields->distances[cell] < fields->distances[tour[next]]) {
                tour[i] = tour[next];
                tour[next] = cell;
            }
        }
    }
}

/* On a tour only the earliest coin left is a goal, so that nothing is gained by passing it by. */
static void fill_field(const struct course *course, const struct lava_state *state,
                       struct fields *fields, size_t slot)
{
    int columns = course->map->columns;
    size_t goals = fields->to_go[slot] = list_coins(course, state, fields->queue);
    for (size_t i = fields->stops; i-- > 0;) {
        if (lava_has_coin(course, state, fields->tour[i] % columns, fields->tour[i] / columns)) {
            fields->queue[0] = fields->tour[i];
            fields->to_go[slot] = fields->stops - i;
            goals = 1;
        }
    }
    flood(course->map, fields->queue, goals, fields->distances + slot * cell_count(course->map));
}

static struct fields *fields_for(const struct course *course)
{
    struct fields *fields = fields_new(course->map, MAX_FIELDS);
    if (fields && needs_tour(course))
        plan_tour(course, fields);
    return fields;
}

static double estimate(const struct level *level, const struct state *common, void **notes,
                       struct budget *budget)
{
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    struct fields *fields = *notes = *notes ? *notes : fields_for(course);
    if (!fields) {
        budget->exhausted = true;
        return 0;
    }
    uint64_t coins = coins_hash(course, state);
    size_t slot = (size_t)(coins % fields->count);
    const uint16_t *distances = fields->distances + slot * cell_count(course->map);
    if (fields->coins[slot] != coins) {
        fields->coins[slot] = coins;
        fill_field(course, state, fields, slot);
        budget_spend(budget, (long)(cell_count(course->map) / CELLS_A_POSITION));
    }
    return (double)fields->to_go[slot] * TICKS_A_COIN +
           (double)distances[cell_of(course, state->position)] * TICKS_A_CELL;
}

/*
 * Where the platforms within reach are in their rounds. This divides regions too, or else a wait
 * for one would look like a trap.
 */
static uint64_t mix_platforms(uint64_t hash, const struct course *course,
                              const struct lava_state *state, enum grain grain)
{
    for (int i = 0; course->platform_count > 0 && i < course->mover_count; i++) {
        const struct mover_state *own = &state->movers[i];
        if (!is_platform(course->movers[i].symbol) ||
            !boxes_overlap(course->movers[i].way, box_around(state->position, NEAR_WAY)))
            continue;
        int place = (int)(own->position.x + own->position.y);
        hash = mix(hash, (grain == GRAIN_REGION ? place / 2 : place) * 2 + own->reversed);
        if (grain != GRAIN_REGION)
            hash = mix(hash, own->resting / STEPS_A_HOLD);
    }
    return hash;
}

/* The age of the blocks at the feet, which decides how long the player may stay. */
static uint64_t mix_footing(uint64_t hash, const struct course *course,
                            const struct lava_state *state)
{
    struct cells cells = cells_under(box_at(state->position, PLAYER_SIZE));
    for (int column = cells.left; column <= cells.right; column++) {
        if (map_at(course->map, column, cells.bottom + 1) == BLOCK)
            hash = mix(hash,
                       lava_block_age(course, state, column, cells.bottom + 1) / FAIR_HOLD_TICKS);
    }
    return hash;
}

/* Only the movers nearby count, so that waiting is worth trying just where it can help. */
static uint64_t signature(const struct level *level, const struct state *common, enum grain grain)
{
    static const double shares[] = {[GRAIN_REGION] = 0.34, [GRAIN_COARSE] = 2, [GRAIN_FINE] = 4};
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    uint64_t hash = mix(coins_hash(course, state), (int64_t)(state->position.x * shares[grain]));
    hash = mix(hash, (int64_t)(state->position.y * shares[grain]));
    hash = mix_platforms(hash, course, state, grain);
    if (grain == GRAIN_REGION)
        return hash;
    hash = mix(hash, (int64_t)(state->fall_speed * shares[grain] / 8));
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover_state *mover = &state->movers[i];
        if (!mover->dead && !is_platform(course->movers[i].symbol) &&
            vector_within(mover->position, state->position, NEAR_MOVER))
            hash = mix(hash, (int64_t)((mover->position.x + mover->position.y) * 3) * 2 +
                                 mover->reversed);
    }
    return mix_footing(hash, course, state);
}

/* A coin that is sealed off from the player and from their flag. */
static bool is_hopeless(const struct level *level, const struct state *common)
{
    const struct course *course = level->data;
    const struct lava_state *state = (const struct lava_state *)common;
    struct fields *fields = fields_new(course->map, 1);
    if (!fields)
        return false;
    fields->queue[0] = cell_of(course, state->position);
    bool has_other_start = state->flag && state->flag - 1 != fields->queue[0];
    if (has_other_start)
        fields->queue[1] = state->flag - 1;
    flood(course->map, fields->queue, 1 + (size_t)has_other_start, fields->distances);
    bool hopeless = false;
    for (size_t i = list_coins(course, state, fields->queue); i > 0; i--)
        hopeless |= fields->distances[fields->queue[i - 1]] == UNREACHED;
    free(fields);
    return hopeless;
}

static const struct guide guide = {.inputs = inputs,
                                   .input_count = COUNT_OF(inputs),
                                   .estimate = estimate,
                                   .signature = signature,
                                   .risk = NULL,
                                   .is_hopeless = is_hopeless};

const struct solver lava_solver = {best_first_search, &guide};
