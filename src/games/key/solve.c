/*
 * Melting Key's solver. It searches breadth first, so its answer has the fewest moves, and running
 * out of positions proves that there is no win.
 *
 * A position is an array of 64-bit words. The first holds the player's cell, the key's length and
 * the moulds. The rest have a bit for each lock and each drop of wax, which is set once that is
 * used. The direction faced is left out: a usable tile blocks a step, so the player can always turn
 * to it without making a move.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "games/key/rules.h"
#include "search/solver.h"

/* The symbols of cells that can always be walked on. */
#define FLOOR_SYMBOLS ".@E~<>^v"

/* The symbols of locks and wax, which can be walked on once they have been used. */
#define ONE_USE_SYMBOLS "123456789+"

/* The layout of a position's first word, and of a move in a value of `found`. */
enum {
    LENGTH_SHIFT = 16,
    CELL_MASK = (1 << LENGTH_SHIFT) - 1,
    MOULDS_SHIFT = 32,
    LENGTH_BITS = 4,
    LENGTH_MASK = (1 << LENGTH_BITS) - 1,
    MOVE_BITS = 8,
    MOVE_MASK = (1 << MOVE_BITS) - 1
};

/* The most words that a position can need. */
enum { MAX_WORDS = 1 + (ROOM_MAX_SIZE * ROOM_MAX_SIZE + 63) / 64 };

_Static_assert(MOULDS_SHIFT + MOST_MOULDS * LENGTH_BITS <= 64, "the moulds fit the first word");

/* The working memory of one search. */
struct room_search {
    const struct level *level;
    const struct map *map;
    int *used_bits; /* for each cell with a lock or wax, the number of its bit */
    size_t words;   /* in a position */

    /*
     * Every position reached, in order. A value is the number of the parent position, shifted left
     * by MOVE_BITS, with the move from there in the low bits.
     */
    struct hash_table found;
};

static bool is_used(const struct room_search *search, const uint64_t *position, int cell)
{
    return position[1 + search->used_bits[cell] / 64] >> search->used_bits[cell] % 64 & 1;
}

static void set_used(const struct room_search *search, uint64_t *position, int cell)
{
    position[1 + search->used_bits[cell] / 64] |= UINT64_C(1) << search->used_bits[cell] % 64;
}

/* Returns the length of the key or of a mould, whichever is stored at `shift` in the first word. */
static int length_at(const uint64_t *position, int shift)
{
    return (int)(position[0] >> shift & LENGTH_MASK);
}

static void set_length(uint64_t *position, int shift, int length)
{
    position[0] = (position[0] & ~((uint64_t)LENGTH_MASK << shift)) | (uint64_t)length << shift;
}

/* Uses the key on a mould. Returns false if the rules would refuse. */
static bool use_mould(uint64_t *position, int number)
{
    int shift = MOULDS_SHIFT + number * LENGTH_BITS;
    int stored = length_at(position, shift);
    int length = length_at(position, LENGTH_SHIFT);
    if (stored == MOULD_CRACKED || stored == length)
        return false;
    set_length(position, shift, stored == MOULD_EMPTY ? length : MOULD_CRACKED);
    if (stored != MOULD_EMPTY)
        set_length(position, LENGTH_SHIFT, stored);
    return true;
}

/* Uses the key on a cell. Returns false if the rules would refuse. */
static bool use_cell(const struct room_search *search, uint64_t *position, int x, int y)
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

/*
 * Makes the only possible move in a direction, which is a step or a use. Returns the direction,
 * with MELT_USE added for a use, or 0 if there is no move.
 */
static uint32_t make_move(const struct room_search *search, uint64_t *position,
                          input_bits direction)
{
    const struct map *map = search->map;
    int cell = (int)(position[0] & CELL_MASK);
    int x = cell % map->columns + input_x(direction);
    int y = cell / map->columns + input_y(direction);
    int next = map_index(map, x, y);
    char symbol = map_at(map, x, y);
    if (!strchr(FLOOR_SYMBOLS, symbol) &&
        !(strchr(ONE_USE_SYMBOLS, symbol) && is_used(search, position, next)))
        return use_cell(search, position, x, y) ? direction | MELT_USE : 0;
    if (melt_is_against_door(map, cell % map->columns, cell / map->columns, direction))
        return 0;
    if (symbol == '~')
        set_length(position, LENGTH_SHIFT, max_int(length_at(position, LENGTH_SHIFT) - 1, 0));
    position[0] = (position[0] & ~(uint64_t)CELL_MASK) | (uint64_t)next;
    return direction;
}

static bool is_at_exit(const struct room_search *search, const uint64_t *position)
{
    return search->map->cells[position[0] & CELL_MASK] == 'E';
}

/*
 * Stores in `cache->wins` the next move from each position on the path to position `index`. Every
 * part of a shortest path is a shortest path, so these are best moves. Returns false if memory runs
 * out.
 */
static bool cache_solution(const struct room_search *search, size_t index,
                           struct solver_cache *cache)
{
    while (index != 0) {
        uint64_t parent_and_move = *hash_table_value(&search->found, index);
        index = (size_t)(parent_and_move >> MOVE_BITS);
        if (hash_table_add(&cache->wins, hash_table_key(&search->found, index),
                           parent_and_move & MOVE_MASK) == HASH_TABLE_NONE)
            return false;
    }
    return true;
}

/* Searches until it reaches the exit, and caches the solution or else the lost positions. */
static enum verdict explore(struct room_search *search, const struct search_request *request)
{
    for (size_t index = 0; index < search->found.count; index++) {
        if (is_at_exit(search, hash_table_key(&search->found, index)))
            return cache_solution(search, index, request->cache) ? VERDICT_WON : VERDICT_UNKNOWN;
        if (!budget_spend(request->budget, 1))
            return VERDICT_UNKNOWN;
        if (hash_table_find(&request->cache->losses, hash_table_key(&search->found, index)) !=
            HASH_TABLE_NONE)
            continue;
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            uint64_t position[MAX_WORDS];
            memcpy(position, hash_table_key(&search->found, index),
                   search->words * sizeof *position);
            uint32_t move = make_move(search, position, direction);
            if (move && hash_table_add(&search->found, position,
                                       (uint64_t)index << MOVE_BITS | move) == HASH_TABLE_NONE)
                return VERDICT_UNKNOWN;
        }
    }
    solver_cache_keep_losses(request->cache, &search->found);
    return VERDICT_UNWINNABLE;
}

/* Follows the cached moves from `position` to the exit, and appends their inputs to `answer`. */
static enum verdict write_solution(const struct room_search *search,
                                   const struct search_request *request, uint64_t *position,
                                   struct play *answer)
{
    const struct hash_table *wins = &request->cache->wins;
    struct melt_state turned = {.facing = ((const struct melt_state *)request->from)->facing};
    while (!is_at_exit(search, position)) {
        uint32_t number = hash_table_find(wins, position);
        if (number == HASH_TABLE_NONE)
            return VERDICT_UNKNOWN;
        uint32_t move = (uint32_t)*hash_table_value(wins, number);
        input_bits inputs[REDO_MAX_INPUTS];
        size_t count = melt_redo_inputs(&turned.common, move, inputs);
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
    struct room_search search = {
        request->level, map,
        memory_allocate((size_t)map->columns * (size_t)map->rows, sizeof(int))};
    if (!search.used_bits)
        return VERDICT_UNKNOWN;
    uint64_t position[MAX_WORDS] = {(uint64_t)state->length << LENGTH_SHIFT |
                                    (uint64_t)map_index(map, state->x, state->y)};
    for (int i = 0; i < MOST_MOULDS; i++)
        set_length(position, MOULDS_SHIFT + i * LENGTH_BITS, state->moulds[i]);
    int count = 0;
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        search.used_bits[cell] = strchr(ONE_USE_SYMBOLS, map->cells[cell]) ? count++ : 0;
        if (bits_get(state->used, cell))
            set_used(&search, position, cell);
    }
    search.words = search.found.words = request->cache->wins.words = 1 + ((size_t)count + 63) / 64;

    enum verdict verdict = VERDICT_WON;
    if (hash_table_find(&request->cache->wins, position) == HASH_TABLE_NONE)
        verdict = hash_table_add(&search.found, position, 0) == HASH_TABLE_NONE
                      ? VERDICT_UNKNOWN
                      : explore(&search, request);
    if (verdict == VERDICT_WON)
        verdict = write_solution(&search, request, position, answer);
    request->budget->proved_shortest = verdict == VERDICT_WON;
    hash_table_free(&search.found);
    free(search.used_bits);
    return verdict;
}

const struct solver melt_solver = {search_room};
