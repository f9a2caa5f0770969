/*
 * Last One's solver. It is a beam search: it goes one jump deeper at a time, and at each depth
 * keeps only the most promising positions, as ranked by heuristic.h. The beam starts narrow, which
 * finds most wins at once, and widens until it wins or drops no position. A beam that dropped none
 * has seen them all, which proves that there is no win.
 *
 * Position class, symmetry and pagoda functions prune the search; analysis.h explains them. If the
 * board demands a sweep, the beam stops where that must begin, and the sweep is tried from each
 * position there.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "games/pegs/chain.h"
#include "games/pegs/heuristic.h"
#include "games/pegs/shorten.h"

/* The beam's first width, the factor by which it grows, and the size of a batch of positions. */
enum { FIRST_WIDTH = 32, WIDENING = 6, BATCH = 64 };

/* On a board of at most so many holes, a beam that would pass this width has no limit at all. */
enum { SMALL_BOARD = 33, WIDEST_ON_A_SMALL_BOARD = 2000 };

/*
 * How many positions shorten_solution may look at: when the shortest solution is asked for, and
 * when it sets a generated level's par.
 */
enum { FULL_EFFORT = 100000000, PAR_EFFORT = 500000 };

/* The working memory of one search. */
struct beam_search {
    struct board_analysis analysis;
    struct symmetry_table symmetries;
    struct beam_heuristic heuristic;
    struct chain sweep; /* the final move, once try_ending has found it */
    const struct search_request *request;
    const struct pegs_state *from;

    /* Each canonical position reached, with its parent's number as the value. */
    struct hash_table found;

    uint64_t *beam; /* entries for beam_sort, whose numbers are those in `found` */
    size_t beam_size, beam_capacity;
    bool dropped; /* a position has been left out for lack of width */

    /* New positions that are waiting to be added to `found`. */
    struct pending_position {
        uint64_t position[MAX_WORDS];
        uint32_t parent;
    } batch[BATCH];
    size_t batch_count;
};

/* Computes the canonical form of the position after a jump. */
static void canonical_after(const struct beam_search *search, const struct position_images *before,
                            const struct numbered_jump *jump, uint64_t *canonical)
{
    struct position_images after;
    images_after_jump(&search->symmetries, before, jump, &after);
    images_canonical(&search->symmetries, &after, canonical);
}

/*
 * Adds the batch to `found`, except for known losses. Most of the cost of adding a position is
 * waiting for memory, so positions are batched while their slots are prefetched. Returns false if
 * memory runs out.
 */
static bool add_children(struct beam_search *search)
{
    for (size_t i = 0; i < search->batch_count; i++) {
        const uint64_t *child = search->batch[i].position;
        if (hash_table_find(&search->request->cache->losses, child) == HASH_TABLE_NONE &&
            hash_table_add(&search->found, child, search->batch[i].parent) == HASH_TABLE_NONE)
            return false;
    }
    search->batch_count = 0;
    return true;
}

/* Batches the positions one jump after `parent`. Returns false if the budget or memory runs out. */
static bool expand(struct beam_search *search, uint32_t parent)
{
    const struct board_analysis *analysis = &search->analysis;
    uint64_t position[MAX_WORDS];
    struct position_images images;
    memcpy(position, hash_table_key(&search->found, parent), analysis->words * sizeof *position);
    images_compute(&search->symmetries, position, &images);
    struct pagoda_values slack = pagoda_slack(analysis, position);
    struct pagoda_values left;
    for (const struct numbered_jump *jump = analysis->jumps;
         jump < analysis->jumps + analysis->jump_count; jump++) {
        if (!can_jump(position, jump) || !pagoda_slack_after(analysis, &slack, jump, &left))
            continue;
        struct pending_position *child = &search->batch[search->batch_count++];
        child->parent = parent;
        canonical_after(search, &images, jump, child->position);
        hash_table_prefetch(&search->found, child->position);
        if (search->batch_count == BATCH && !add_children(search))
            return false;
    }
    return budget_spend(search->request->budget, 1);
}

/* Fills the beam with the `width` cheapest of the positions found since number `first`. */
static bool select_beam(struct beam_search *search, size_t first, size_t width)
{
    size_t count = search->found.count - first;
    uint64_t *beam = array_reserve(search->beam, &search->beam_capacity, count, sizeof *beam);
    if (!beam)
        return false;
    search->beam = beam;
    search->beam_size = count < width ? count : width;
    for (size_t i = 0; i < count; i++)
        beam[i] = first + i;
    if (count <= width)
        return true;
    for (size_t i = 0; i < count; i++) {
        uint64_t cost =
            heuristic_cost(&search->heuristic, hash_table_key(&search->found, first + i));
        beam[i] |= cost << 32;
    }
    beam_sort(beam, count);
    search->dropped = true;
    return true;
}

/*
 * Stores the path to position `index` in the cache's `wins`. Each position's value there is the
 * number of the next one, and the last has HASH_TABLE_NONE.
 */
static enum verdict cache_solution(struct beam_search *search, size_t index)
{
    uint32_t next = HASH_TABLE_NONE;
    for (bool more = true; more; index = (size_t)*hash_table_value(&search->found, index)) {
        next = hash_table_add(&search->request->cache->wins, hash_table_key(&search->found, index),
                              next);
        if (next == HASH_TABLE_NONE)
            return VERDICT_UNKNOWN;
        more = index != 0;
    }
    return VERDICT_WON;
}

/* Decides a position from which only the sweep is left to play or, with no sweep, nothing is. */
static enum verdict try_ending(struct beam_search *search, const uint64_t *position)
{
    const struct board_analysis *analysis = &search->analysis;
    int before = jumps_before_sweep(analysis->board, search->from);
    if (analysis->board->sweep == 0)
        return position_wins(analysis, position) ? VERDICT_WON : VERDICT_UNWINNABLE;
    return chain_find_sweep(&search->sweep, analysis, position,
                            before < 0 ? hole_number(analysis, search->from->landing) : -1,
                            analysis->board->sweep + min_int(before, 0), search->request->budget);
}

/* Searches once with a beam of `width`. Leaves `dropped` set if a wider beam might do better. */
static enum verdict run_beam(struct beam_search *search, const uint64_t *start, size_t width)
{
    size_t first = 0;
    hash_table_free(&search->found);
    search->dropped = false;
    bool good = hash_table_add(&search->found, start, 0) != HASH_TABLE_NONE;
    for (int jumps = jumps_before_sweep(search->analysis.board, search->from); good && jumps > 0;
         jumps--) {
        good = select_beam(search, first, width);
        first = search->found.count;
        for (size_t i = 0; good && i < search->beam_size; i++)
            good = expand(search, (uint32_t)search->beam[i]);
        good = good && add_children(search);
    }
    for (size_t i = first; good && i < search->found.count; i++) {
        enum verdict verdict = try_ending(search, hash_table_key(&search->found, i));
        if (verdict == VERDICT_WON) {
            search->dropped = false;
            return cache_solution(search, i);
        }
        good = verdict == VERDICT_UNWINNABLE;
    }
    search->dropped &= good;
    if (!good || search->dropped)
        return VERDICT_UNKNOWN;
    solver_cache_keep_losses(search->request->cache, &search->found);
    return VERDICT_UNWINNABLE;
}

/*
 * Appends the cached solution from entry `number` to `answer`, and plays it on `position`. The
 * cache holds only canonical forms, so each real jump is found as one that leads to the next form.
 */
static enum verdict write_solution(const struct beam_search *search, uint64_t *position,
                                   uint32_t number, struct play *answer)
{
    const struct board_analysis *analysis = &search->analysis;
    const struct hash_table *wins = &search->request->cache->wins;
    while ((number = (uint32_t)*hash_table_value(wins, number)) != HASH_TABLE_NONE) {
        struct position_images images;
        uint64_t child[MAX_WORDS];
        const struct numbered_jump *jump = analysis->jumps;
        images_compute(&search->symmetries, position, &images);
        for (; jump < analysis->jumps + analysis->jump_count; jump++) {
            canonical_after(search, &images, jump, child);
            if (can_jump(position, jump) && hash_table_find(wins, child) == number)
                break;
        }
        if (jump == analysis->jumps + analysis->jump_count ||
            !play_add(answer, jump_as_input(analysis, jump), 1))
            return VERDICT_UNKNOWN;
        position_toggle_jump(position, jump);
    }
    return VERDICT_WON;
}

/*
 * Finds the jumps up to the sweep or the end, appends them to `answer` and plays them on
 * `position`.
 */
static enum verdict search_from(struct beam_search *search, uint64_t *position, struct play *answer)
{
    struct solver_cache *cache = search->request->cache;
    uint64_t start[MAX_WORDS] = {0};
    canonical_position(&search->symmetries, position, start);
    if (!class_can_win(&search->analysis, position) ||
        hash_table_find(&cache->losses, start) != HASH_TABLE_NONE)
        return VERDICT_UNWINNABLE;

    enum verdict verdict =
        hash_table_find(&cache->wins, start) == HASH_TABLE_NONE ? VERDICT_UNKNOWN : VERDICT_WON;
    search->dropped = true;
    for (size_t width = FIRST_WIDTH, round = 0; verdict == VERDICT_UNKNOWN && search->dropped;) {
        heuristic_init(&search->heuristic, &search->analysis, round++);
        /* A small board can be searched in full, which is then quicker than widening further. */
        bool unlimited =
            search->analysis.hole_count <= SMALL_BOARD && width > WIDEST_ON_A_SMALL_BOARD;
        verdict = run_beam(search, start, unlimited ? SIZE_MAX : width);
        width *= round % HEURISTIC_COUNT == 0 ? WIDENING : 1;
    }
    return verdict == VERDICT_WON
               ? write_solution(search, position, hash_table_find(&cache->wins, start), answer)
               : verdict;
}

static enum verdict find_solution(struct beam_search *search, struct play *answer)
{
    uint64_t position[MAX_WORDS] = {0};
    position_from_set(&search->analysis, search->from->pegs, position);
    enum verdict verdict = jumps_before_sweep(search->analysis.board, search->from) > 0
                               ? search_from(search, position, answer)
                               : VERDICT_WON;
    if (verdict == VERDICT_WON)
        verdict = try_ending(search, position);
    return verdict != VERDICT_WON || chain_add_to_play(&search->sweep, answer) ? verdict
                                                                               : VERDICT_UNKNOWN;
}

/*
 * Returns the budget for shortening a solution, or 0 to leave it as it is. A calm search sets a
 * generated level's par. The daily levels of releases 1.0 and 1.1 were plain square boards with no
 * hint. Such a board keeps the first solution found, so that its par, when recomputed, never falls.
 */
static long effort_for_few_moves(enum play_style style, const struct level *level)
{
    const struct board *board = level->data;
    bool keeps_first =
        !level->hint[0] && !board->triangular && !board->has_pattern && !board->sweep;
    if (style == STYLE_SHORTEST)
        return FULL_EFFORT;
    return style == STYLE_CALM && !keeps_first ? PAR_EFFORT : 0;
}

static enum verdict search_board(const struct search_request *request, struct play *answer)
{
    struct beam_search *search = memory_allocate(1, sizeof *search);
    if (!search)
        return VERDICT_UNKNOWN;
    search->request = request;
    search->from = (const struct pegs_state *)request->from;
    analyse_board(&search->analysis, request->level->data);
    search->found.words = request->cache->wins.words = search->analysis.words;
    enum verdict verdict = symmetry_table_init(&search->symmetries, &search->analysis)
                               ? find_solution(search, answer)
                               : VERDICT_UNKNOWN;
    hash_table_free(&search->found);
    free(search->beam);
    struct search_budget effort = {effort_for_few_moves(request->style, request->level),
                                   request->budget->progress};
    if (request->style == STYLE_SHORTEST && request->budget->limit > 0)
        effort.limit = request->budget->limit;
    if (verdict == VERDICT_WON && effort.limit > 0)
        request->budget->proved_shortest =
            shorten_solution(&search->symmetries, search->from, &effort, answer);
    symmetry_table_free(&search->symmetries);
    free(search);
    return verdict;
}

const struct solver pegs_solver = {search_board};
