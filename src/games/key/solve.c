/*
 * Melting Key's solver. It searches breadth first, so its answer has the fewest moves, and running
 * out of positions (see position.h) proves that there is no win.
 */
#include <string.h>

#include "games/key/position.h"
#include "search/solver.h"

/* The place of a move in a value of `found`. */
enum { MOVE_BITS = 8, MOVE_MASK = (1 << MOVE_BITS) - 1 };

/* The working memory of one search. */
struct room_search {
    struct position_format format;

    /*
     * Every position reached, in order. A value is the number of the parent position, shifted left
     * by MOVE_BITS, with the move from there in the low bits.
     */
    struct hash_table found;
};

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
        if (melt_position_is_won(&search->format, hash_table_key(&search->found, index)))
            return cache_solution(search, index, request->cache) ? VERDICT_WON : VERDICT_UNKNOWN;
        if (!budget_spend(request->budget, 1))
            return VERDICT_UNKNOWN;
        if (hash_table_find(&request->cache->losses, hash_table_key(&search->found, index)) !=
            HASH_TABLE_NONE)
            continue;
        for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
            uint64_t position[MELT_MAX_WORDS];
            memcpy(position, hash_table_key(&search->found, index),
                   search->format.words * sizeof *position);
            uint32_t move = melt_position_move(&search->format, position, direction);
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
    input_bits facing = ((const struct melt_state *)request->from)->facing;
    while (!melt_position_is_won(&search->format, position)) {
        uint32_t number = hash_table_find(wins, position);
        if (number == HASH_TABLE_NONE)
            return VERDICT_UNKNOWN;
        uint32_t move = (uint32_t)*hash_table_value(wins, number);
        if (!melt_add_move(answer, move, &facing))
            return VERDICT_UNKNOWN;
        melt_position_move(&search->format, position, facing);
    }
    return VERDICT_WON;
}

static enum verdict search_room(const struct search_request *request, struct play *answer)
{
    struct room_search search = {0};
    uint64_t position[MELT_MAX_WORDS];
    if (!position_format_init(&search.format, &request->level->map))
        return VERDICT_UNKNOWN;
    melt_position_of_state(&search.format, (const struct melt_state *)request->from, position);
    search.found.words = request->cache->wins.words = search.format.words;

    enum verdict verdict = VERDICT_WON;
    if (hash_table_find(&request->cache->wins, position) == HASH_TABLE_NONE)
        verdict = hash_table_add(&search.found, position, 0) == HASH_TABLE_NONE
                      ? VERDICT_UNKNOWN
                      : explore(&search, request);
    if (verdict == VERDICT_WON)
        verdict = write_solution(&search, request, position, answer);
    request->budget->proved_shortest = verdict == VERDICT_WON;
    hash_table_free(&search.found);
    position_format_free(&search.format);
    return verdict;
}

const struct solver melt_solver = {search_room};
