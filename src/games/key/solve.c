/*
 * Breadth first, so the answer has the fewest moves and running out of positions is a proof. A
 * position is one word for the cell, the key and the moulds, then a bit for each lock and drop. The
 * facing does not matter: whatever can be used blocks the way, so it can always be faced for
 * nothing.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "games/key/rules.h"
#include "search/solver.h"

#define FLOORS ".@E~<>^v"
#define THINGS "123456789+"

enum {
    LENGTH_SHIFT = 16,
    CELL_MASK = (1 << LENGTH_SHIFT) - 1,
    MOULDS_SHIFT = 32,
    LENGTH_BITS = 4,
    LENGTH_MASK = (1 << LENGTH_BITS) - 1,
    MOVE_BITS = 8,
    MOVE_MASK = (1 << MOVE_BITS) - 1
};
enum { MAX_WORDS = 1 + (ROOM_MAX_SIZE * ROOM_MAX_SIZE + 63) / 64 };

_Static_assert(MOULDS_SHIFT + MOST_MOULDS * LENGTH_BITS <= 64, "the moulds fit the first word");

struct search {
    const struct level *level;
    const struct map *map;
    int *things; /* by cell: its bit */
    size_t words;
    struct table found; /* to the parent's number, and the move from there */
};

static bool is_used(const struct search *search, const uint64_t *position, int cell)
{
    return position[1 + search->things[cell] / 64] >> search->things[cell] % 64 & 1;
}

static void set_used(const struct search *search, uint64_t *position, int cell)
{
    position[1 + search->things[cell] / 64] |= UINT64_C(1) << search->things[cell] % 64;
}

static int length_at(const uint64_t *position, int shift)
{
    return (int)(position[0] >> shift & LENGTH_MASK);
}

static void set_length(uint64_t *position, int shift, int length)
{
    position[0] = (position[0] & ~((uint64_t)LENGTH_MASK << shift)) | (uint64_t)length << shift;
}

static bool use_mould(uint64_t *position, int number)
{
    int shift = MOULDS_SHIFT + number * LENGTH_BITS;
    int kept = length_at(position, shift);
    int length = length_at(position, LENGTH_SHIFT);
    if (kept == MOULD_CRACKED || kept == length)
        return false;
    set_length(position, shift, kept == MOULD_EMPTY ? length : MOULD_CRACKED);
    if (kept != MOULD_EMPTY)
        set_length(position, LENGTH_SHIFT, kept);
    return true;
}

static bool use_cell(const struct search *search, uint64_t *position, int x, int y)
{
    char symbol = map_at(search->map, x, y);
    int length = length_at(position, LENGTH_SHIFT);
    if (symbol == 'U')
        return use_mould(position, melt_mould_number(search->level, x, y));
    bool usable = symbol == '+' ? length < LONGEST_KEY
                                : length > 0 && (symbol == 'i' || symbol - '0' == length);
    if (!usable)
        return false;
    if (symbol != 'i')
        set_used(search, position, map_index(search->map, x, y));
    set_length(position, LENGTH_SHIFT, length + (symbol == '+' ? 1 : -1));
    return true;
}

/* Makes the one move that there can be toward a side. Returns its inputs' bits, or 0 if none. */
static uint32_t make_move(const struct search *search, uint64_t *position, input_bits way)
{
    const struct map *map = search->map;
    int cell = (int)(position[0] & CELL_MASK);
    int x = cell % map->columns + input_x(way);
    int y = cell / map->columns + input_y(way);
    int next = map_index(map, x, y);
    char symbol = map_at(map, x, y);
    if (!strchr(FLOORS, symbol) && !(strchr(THINGS, symbol) && is_used(search, position, next)))
        return use_cell(search, position, x, y) ? way | MELT_USE : 0;
    if (melt_is_against_arrow(map, cell % map->columns, cell / map->columns, way))
        return 0;
    if (symbol == '~')
        set_length(position, LENGTH_SHIFT, max_int(length_at(position, LENGTH_SHIFT) - 1, 0));
    position[0] = (position[0] & ~(uint64_t)CELL_MASK) | (uint64_t)next;
    return way;
}

static bool is_out(const struct search *search, const uint64_t *position)
{
    return search->map->cells[position[0] & CELL_MASK] == 'E';
}

/* Every part of a shortest way is one too, so each position on it now has its best move. */
static bool learn_way(const struct search *search, size_t index, struct solver_cache *cache)
{
    while (index != 0) {
        uint64_t arrival = *table_value(&search->found, index);
        index = (size_t)(arrival >> MOVE_BITS);
        if (table_add(&cache->wins, table_key(&search->found, index), arrival & MOVE_MASK) ==
            TABLE_NONE)
            return false;
    }
    return true;
}

static enum verdict explore(struct search *search, const struct search_request *request)
{
    for (size_t index = 0; index < search->found.count; index++) {
        if (is_out(search, table_key(&search->found, index)))
            return learn_way(search, index, request->cache) ? VERDICT_WON : VERDICT_UNKNOWN;
        if (!budget_spend(request->budget, 1))
            return VERDICT_UNKNOWN;
        if (table_find(&request->cache->losses, table_key(&search->found, index)) != TABLE_NONE)
            continue;
        for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
            uint64_t position[MAX_WORDS];
            memcpy(position, table_key(&search->found, index), search->words * sizeof *position);
            uint32_t move = make_move(search, position, way);
            if (move && table_add(&search->found, position, (uint64_t)index << MOVE_BITS | move) ==
                            TABLE_NONE)
                return VERDICT_UNKNOWN;
        }
    }
    solver_cache_keep_losses(request->cache, &search->found);
    return VERDICT_UNWINNABLE;
}

static enum verdict follow_way(const struct search *search, const struct search_request *request,
                               uint64_t *position, struct play *answer)
{
    const struct table *wins = &request->cache->wins;
    struct melt_state turned = {.facing = ((const struct melt_state *)request->from)->facing};
    while (!is_out(search, position)) {
        uint32_t number = table_find(wins, position);
        if (number == TABLE_NONE)
            return VERDICT_UNKNOWN;
        uint32_t move = (uint32_t)*table_value(wins, number);
        input_bits inputs[REPEAT_MAX_INPUTS];
        size_t count = melt_repeat(&turned.common, move, inputs);
        for (size_t i = 0; i < count; i++) {
            if (!play_add(answer, inputs[i], 1))
                return VERDICT_UNKNOWN;
        }
        turned.facing = move & ~(uint32_t)MELT_USE;
        make_move(search, position, turned.facing);
    }
    return VERDICT_WON;
}

static enum verdict search_room(const struct search_request *request, struct play *answer)
{
    const struct map *map = &request->level->map;
    const struct melt_state *state = (const struct melt_state *)request->from;
    struct search search = {request->level, map,
                            calloc((size_t)map->columns * (size_t)map->rows, sizeof(int))};
    if (!search.things)
        return VERDICT_UNKNOWN;
    uint64_t position[MAX_WORDS] = {(uint64_t)state->length << LENGTH_SHIFT |
                                    (uint64_t)map_index(map, state->x, state->y)};
    for (int i = 0; i < MOST_MOULDS; i++)
        set_length(position, MOULDS_SHIFT + i * LENGTH_BITS, state->moulds[i]);
    int count = 0;
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        search.things[cell] = strchr(THINGS, map->cells[cell]) ? count++ : 0;
        if (bits_get(state->used, cell))
            set_used(&search, position, cell);
    }
    search.words = search.found.words = request->cache->wins.words = 1 + ((size_t)count + 63) / 64;

    enum verdict verdict = VERDICT_WON;
    if (table_find(&request->cache->wins, position) == TABLE_NONE)
        verdict = table_add(&search.found, position, 0) == TABLE_NONE ? VERDICT_UNKNOWN
                                                                      : explore(&search, request);
    if (verdict == VERDICT_WON)
        verdict = follow_way(&search, request, position, answer);
    table_free(&search.found);
    free(search.things);
    return verdict;
}

const struct solver melt_solver = {search_room};
