/*
 * Positions are grouped in layers by the number of jumps left, and each is stored with the fewest
 * moves that reach it. A whole move leads from one layer to any later one. A position is ruled out
 * if its moves so far, plus the lower bound from regions.h, cannot beat the best solution yet.
 *
 * Of the other positions in a layer, only the most promising are expanded. Their number is the
 * beam's width, which grows as passes are repeated. A pass that dropped no position proves that
 * there is no shorter solution.
 */
#include "games/pegs/shorten.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "games/pegs/chain.h"
#include "games/pegs/heuristic.h"
#include "games/pegs/regions.h"

/*
 * The beam's first width, the factor by which it grows, and what a position's moves and full
 * regions add to its heuristic cost.
 */
enum { FIRST_WIDTH = 50, WIDENING = 4, MOVE_COST = 100, REGION_COST = 60 };

/* A board of at most so many holes gets one pass with no limit, once the beam passes this width. */
enum { SMALL_BOARD = 33, WIDEST_ON_A_SMALL_BOARD = 20000 };

/* The working memory of one search. */
struct shortening_search {
    const struct board_analysis *analysis;
    const struct symmetry_table *symmetries;
    struct search_budget *budget;
    struct regions regions;
    struct beam_heuristic heuristic;
    uint64_t start[MAX_WORDS];
    int landing;  /* the hole of the peg that jumped last, which can go on for free; or -1 */
    int jumps;    /* from the start to a win */
    int best;     /* the moves of the best solution so far */
    bool dropped; /* this pass has left out a position for lack of width */

    /*
     * The canonical positions still to be expanded, by the number of jumps left. A position's value
     * has its moves in the upper 32 bits, and its parent's index in `expanded` in the lower 32.
     */
    struct hash_table layers[MAX_HOLES];

    size_t layered_count; /* the positions in all layers together */
    uint64_t *expanded;   /* the positions that were expanded, each followed by its value */
    size_t expanded_count, expanded_capacity;
    uint64_t *beam; /* entries for beam_sort */
    size_t beam_capacity;

    struct chain chain;
    struct position_images images[MAX_HOLES]; /* after each number of the chain's jumps */
    struct pagoda_values slack[MAX_HOLES];    /* after each number of the chain's jumps */
};

/* Returns the moves in a list of jumps. Jumps that go on from the hole `landing` are free. */
static int count_moves(const struct board_analysis *analysis, int landing,
                       const struct play *solution)
{
    int moves = 0;
    for (size_t i = 0; i < solution->run_count; i++) {
        moves += hole_number(analysis, jump_from(solution->runs[i].input)) != landing;
        landing = hole_number(analysis, jump_to(solution->runs[i].input));
    }
    return moves;
}

static uint64_t *expanded_position(const struct shortening_search *search, size_t number)
{
    return &search->expanded[number * (search->analysis->words + 1)];
}

static uint64_t expanded_value(const struct shortening_search *search, size_t number)
{
    return expanded_position(search, number)[search->analysis->words];
}

static bool add_expanded(struct shortening_search *search, const uint64_t *position, uint64_t value)
{
    size_t size = search->analysis->words * sizeof *position;
    uint64_t *expanded = array_reserve(search->expanded, &search->expanded_capacity,
                                       search->expanded_count + 1, size + sizeof value);
    if (!expanded)
        return false;
    search->expanded = expanded;
    memcpy(expanded_position(search, search->expanded_count), position, size);
    expanded_position(search, search->expanded_count++)[search->analysis->words] = value;
    return true;
}

/*
 * Adds the position at the end of the chain to its layer, unless it is ruled out. Returns false if
 * memory runs out; all the layers together get only as much as one table may use.
 */
static bool add_to_layer(struct shortening_search *search, int jumps_left, uint64_t value)
{
    const struct board_analysis *analysis = search->analysis;
    bool may_stop = jumps_left == 0 ? position_wins(analysis, search->chain.position)
                                    : jumps_left >= analysis->board->sweep;
    if (!may_stop)
        return true;
    int bound = jumps_left == 0
                    ? 0
                    : max_int(regions_lower_bound(&search->regions, search->chain.position), 1);
    if ((int)(value >> 32) + bound >= search->best)
        return true;
    struct hash_table *layer = &search->layers[jumps_left];
    uint64_t canonical[MAX_WORDS];
    size_t count = layer->count;
    images_canonical(search->symmetries, &search->images[search->chain.length], canonical);
    uint32_t number = hash_table_add(layer, canonical, value);
    if (number == HASH_TABLE_NONE)
        return false;
    if (value < *hash_table_value(layer, number))
        *hash_table_value(layer, number) = value;
    search->layered_count += number == count;
    return (search->layered_count + search->expanded_count) * (analysis->words + 2) * sizeof value <
           HASH_TABLE_MAX_BYTES;
}

/* Tries every move of the chain's peg. Returns false if the budget or the memory runs out. */
static bool move_peg(struct shortening_search *search, int jumps_left, uint64_t value)
{
    struct chain *chain = &search->chain;
    for (bool can_win = true; chain_next(chain, can_win && chain->length < jumps_left);) {
        int length = chain->length;
        const struct numbered_jump *jump = chain->jumps[length - 1];
        can_win = pagoda_slack_after(search->analysis, &search->slack[length - 1], jump,
                                     &search->slack[length]);
        if (!can_win)
            continue;
        images_after_jump(search->symmetries, &search->images[length - 1], jump,
                          &search->images[length]);
        if (!budget_spend(search->budget, 1) || !add_to_layer(search, jumps_left - length, value))
            return false;
    }
    return true;
}

/* Tries every move from a position. Returns false if the budget or the memory runs out. */
static bool expand(struct shortening_search *search, const uint64_t *position, uint64_t value,
                   int jumps_left)
{
    const struct board_analysis *analysis = search->analysis;
    size_t number = search->expanded_count;
    bool good = add_expanded(search, position, value);
    images_compute(search->symmetries, position, &search->images[0]);
    search->slack[0] = pagoda_slack(analysis, position);
    for (int hole = 0; good && hole < analysis->hole_count; hole++) {
        if (!position_has(position, hole))
            continue;
        uint64_t moves = (value >> 32) + (number > 0 || hole != search->landing);
        chain_start(&search->chain, analysis, position, hole);
        good = move_peg(search, jumps_left, moves << 32 | number);
    }
    return good;
}

static uint64_t cost_of(const struct shortening_search *search, const struct hash_table *layer,
                        size_t number)
{
    const uint64_t *position = hash_table_key(layer, number);
    return heuristic_cost(&search->heuristic, position) +
           MOVE_COST * (*hash_table_value(layer, number) >> 32) +
           REGION_COST * (uint64_t)regions_lower_bound(&search->regions, position);
}

/* Expands the `width` cheapest positions of a layer, and frees the layer. */
static bool expand_layer(struct shortening_search *search, int jumps_left, size_t width)
{
    struct hash_table *layer = &search->layers[jumps_left];
    uint64_t *beam =
        array_reserve(search->beam, &search->beam_capacity, layer->count + 1, sizeof *beam);
    if (!beam)
        return false;
    search->beam = beam;
    size_t count = layer->count;
    for (size_t i = 0; i < count; i++)
        beam[i] = (count > width ? cost_of(search, layer, i) << 32 : 0) | i;
    if (count > width) {
        beam_sort(beam, count);
        search->dropped = true;
        count = width;
    }
    for (size_t i = 0; i < count; i++) {
        uint32_t number = (uint32_t)beam[i];
        if (!expand(search, hash_table_key(layer, number), *hash_table_value(layer, number),
                    jumps_left))
            return false;
    }
    search->layered_count -= layer->count;
    hash_table_free(layer);
    return true;
}

/*
 * Looks for a move from `hole` to a position whose canonical form is `wanted`, and leaves it in the
 * chain. Returns false if there is none.
 */
static bool find_move(struct shortening_search *search, const uint64_t *position, int hole,
                      const uint64_t *wanted)
{
    uint64_t canonical[MAX_WORDS];
    chain_start(&search->chain, search->analysis, position, hole);
    while (chain_next(&search->chain, true)) {
        canonical_position(search->symmetries, search->chain.position, canonical);
        if (memcmp(canonical, wanted, search->analysis->words * sizeof *canonical) == 0)
            return true;
    }
    return false;
}

/* Appends the moves that lead to the last position in `expanded`. Returns false on failure. */
static bool write_solution(struct shortening_search *search, struct play *solution)
{
    uint32_t path[MAX_HOLES];
    uint64_t position[MAX_WORDS];
    int count = 0;
    for (size_t number = search->expanded_count - 1; number > 0;
         number = (uint32_t)expanded_value(search, number))
        path[count++] = (uint32_t)number;
    memcpy(position, search->start, sizeof position);
    while (count > 0) {
        const uint64_t *wanted = expanded_position(search, path[--count]);
        bool found = solution->length == 0 && search->landing >= 0 &&
                     find_move(search, position, search->landing, wanted);
        for (int hole = 0; !found && hole < search->analysis->hole_count; hole++)
            found = find_move(search, position, hole, wanted);
        if (!found || !chain_add_to_play(&search->chain, solution))
            return false;
        memcpy(position, search->chain.position, sizeof position);
    }
    return true;
}

/* Replaces `solution` with the moves to the best won position that this pass found. */
static bool take_best_ending(struct shortening_search *search, struct play *solution)
{
    const struct hash_table *endings = &search->layers[0];
    struct play shorter = {0};
    size_t best = 0;
    for (size_t i = 1; i < endings->count; i++)
        best = *hash_table_value(endings, i) < *hash_table_value(endings, best) ? i : best;
    if (!add_expanded(search, hash_table_key(endings, best), *hash_table_value(endings, best)) ||
        !write_solution(search, &shorter)) {
        play_free(&shorter);
        return false;
    }
    play_free(solution);
    *solution = shorter;
    search->best = count_moves(search->analysis, search->landing, solution);
    return true;
}

/* Searches once with a beam of `width`. Returns false if the budget or the memory runs out. */
static bool run_pass(struct shortening_search *search, size_t width, struct play *solution)
{
    search->dropped = false;
    search->layered_count = search->expanded_count = 0;
    bool good = expand(search, search->start, 0, search->jumps);
    for (int jumps_left = search->jumps - 1; good && jumps_left > 0; jumps_left--)
        good = expand_layer(search, jumps_left, width);
    if (search->layers[0].count > 0)
        good = take_best_ending(search, solution) && good;
    for (int i = 0; i < search->jumps; i++)
        hash_table_free(&search->layers[i]);
    return good;
}

/* Repeats passes with wider beams. Returns true once the solution is proven to be shortest. */
static bool run_passes(struct shortening_search *search, struct play *solution)
{
    const struct board_analysis *analysis = search->analysis;
    bool tried_unlimited = analysis->hole_count > SMALL_BOARD;
    for (size_t width = FIRST_WIDTH, round = 0;;
         width *= ++round % HEURISTIC_COUNT == 0 ? WIDENING : 1) {
        /* A small board can often be searched in full, once a good solution limits that. */
        if (!tried_unlimited && width > WIDEST_ON_A_SMALL_BOARD) {
            tried_unlimited = true;
            if (run_pass(search, SIZE_MAX, solution))
                return true;
        }
        heuristic_init(&search->heuristic, analysis, round);
        if (!run_pass(search, width, solution))
            return false;
        if (!search->dropped)
            return true;
    }
}

bool shorten_solution(const struct symmetry_table *symmetries, const struct pegs_state *from,
                      struct search_budget *budget, struct play *solution)
{
    const struct board_analysis *analysis = symmetries->analysis;
    if (jumps_before_sweep(analysis->board, from) < 0)
        return true;
    struct shortening_search *search = memory_allocate(1, sizeof *search);
    if (!search)
        return false;
    search->analysis = analysis;
    search->symmetries = symmetries;
    search->budget = budget;
    search->landing = hole_number(analysis, from->landing);
    search->jumps = from->count - analysis->board->final_count;
    search->best = count_moves(analysis, search->landing, solution);
    position_from_set(analysis, from->pegs, search->start);
    regions_find(&search->regions, analysis);
    for (int i = 0; i < search->jumps; i++)
        search->layers[i].words = analysis->words;
    bool proven = run_passes(search, solution);
    free(search->expanded);
    free(search->beam);
    free(search);
    return proven;
}
