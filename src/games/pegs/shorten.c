/*
 * Positions are taken in layers, by the jumps that are left, and each has the fewest moves that
 * reach it. A whole move leads from one layer to any later one. A position is ruled out if its
 * moves and its full regions come to those of the best way so far. Of the rest a beam keeps the
 * most promising, and widens with each pass. A pass that dropped nothing proves that there is no
 * shorter way.
 */
#include "games/pegs/shorten.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "games/pegs/chain.h"
#include "games/pegs/regions.h"
#include "games/pegs/taste.h"

enum { FIRST_WIDTH = 50, WIDENING = 4, MOVE_COST = 100, REGION_COST = 60 };
enum { SMALL_BOARD = 33, WIDEST_ON_A_SMALL_BOARD = 20000 };

struct shortening {
    const struct analysis *analysis;
    const struct mirrors *mirrors;
    struct budget *budget;
    struct regions regions;
    struct taste taste;
    uint64_t start[MAX_WORDS];
    int landing; /* the peg whose jumps at the start are no new move, or -1 */
    int jumps;   /* from the start to a win */
    int best;    /* the moves of the way in hand */
    bool dropped;

    /* The value of a position is its moves in the upper half, above its parent's number in `kept`.
     */
    struct table layers[MAX_HOLES];
    size_t waiting; /* in all layers */
    uint64_t *kept; /* the positions that were expanded, each followed by its value */
    size_t kept_count, kept_capacity;
    uint64_t *beam;
    size_t beam_capacity;

    struct chain chain;
    struct images images[MAX_HOLES]; /* these two are for each length of the chain */
    struct weights slack[MAX_HOLES];
};

static int count_moves(const struct analysis *analysis, int landing, const struct play *way)
{
    int moves = 0;
    for (size_t i = 0; i < way->run_count; i++) {
        moves += analysis_number(analysis, jump_from(way->runs[i].input)) != landing;
        landing = analysis_number(analysis, jump_to(way->runs[i].input));
    }
    return moves;
}

static uint64_t *kept_position(const struct shortening *search, size_t number)
{
    return &search->kept[number * (search->analysis->words + 1)];
}

static uint64_t kept_value(const struct shortening *search, size_t number)
{
    return kept_position(search, number)[search->analysis->words];
}

static bool keep(struct shortening *search, const uint64_t *position, uint64_t value)
{
    size_t size = search->analysis->words * sizeof *position;
    uint64_t *kept = array_reserve(search->kept, &search->kept_capacity, search->kept_count + 1,
                                   size + sizeof value);
    if (!kept)
        return false;
    search->kept = kept;
    memcpy(kept_position(search, search->kept_count), position, size);
    kept_position(search, search->kept_count++)[search->analysis->words] = value;
    return true;
}

/* Notes the position at the end of the chain. All the layers together get the room of one table. */
static bool reach(struct shortening *search, int jumps_left, uint64_t value)
{
    const struct analysis *analysis = search->analysis;
    bool may_stop = jumps_left == 0 ? position_wins(analysis, search->chain.position)
                                    : jumps_left >= analysis->board->sweep;
    if (!may_stop)
        return true;
    int bound =
        jumps_left == 0 ? 0 : max_int(regions_bound(&search->regions, search->chain.position), 1);
    if ((int)(value >> 32) + bound >= search->best)
        return true;
    struct table *layer = &search->layers[jumps_left];
    uint64_t least[MAX_WORDS];
    size_t count = layer->count;
    images_least(search->mirrors, &search->images[search->chain.length], least);
    uint32_t number = table_add(layer, least, value);
    if (number == TABLE_NONE)
        return false;
    if (value < *table_value(layer, number))
        *table_value(layer, number) = value;
    search->waiting += number == count;
    return (search->waiting + search->kept_count) * (analysis->words + 2) * sizeof value <
           TABLE_MAX_BYTES;
}

/* Tries every move of the peg with which the chain was started. */
static bool move_peg(struct shortening *search, int jumps_left, uint64_t value)
{
    struct chain *chain = &search->chain;
    for (bool hopeful = true; chain_next(chain, hopeful && chain->length < jumps_left);) {
        int length = chain->length;
        const struct leap *leap = chain->leaps[length - 1];
        hopeful =
            spend_slack(search->analysis, &search->slack[length - 1], leap, &search->slack[length]);
        if (!hopeful)
            continue;
        images_leap(search->mirrors, &search->images[length - 1], leap, &search->images[length]);
        if (!budget_spend(search->budget, 1) || !reach(search, jumps_left - length, value))
            return false;
    }
    return true;
}

static bool expand(struct shortening *search, const uint64_t *position, uint64_t value,
                   int jumps_left)
{
    const struct analysis *analysis = search->analysis;
    size_t number = search->kept_count;
    bool good = keep(search, position, value);
    images_find(search->mirrors, position, &search->images[0]);
    search->slack[0] = find_slack(analysis, position);
    for (int hole = 0; good && hole < analysis->hole_count; hole++) {
        if (!position_has(position, hole))
            continue;
        uint64_t moves = (value >> 32) + (number > 0 || hole != search->landing);
        chain_start(&search->chain, analysis, position, hole);
        good = move_peg(search, jumps_left, moves << 32 | number);
    }
    return good;
}

static uint64_t cost_of(const struct shortening *search, const struct table *layer, size_t number)
{
    const uint64_t *position = table_key(layer, number);
    return taste_cost(&search->taste, position) + MOVE_COST * (*table_value(layer, number) >> 32) +
           REGION_COST * (uint64_t)regions_bound(&search->regions, position);
}

static bool expand_layer(struct shortening *search, int jumps_left, size_t width)
{
    struct table *layer = &search->layers[jumps_left];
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
        if (!expand(search, table_key(layer, number), *table_value(layer, number), jumps_left))
            return false;
    }
    search->waiting -= layer->count;
    table_free(layer);
    return true;
}

/* Leaves in the chain a move of one peg that leads to a position with the given least image. */
static bool find_move(struct shortening *search, const uint64_t *position, int hole,
                      const uint64_t *wanted)
{
    uint64_t least[MAX_WORDS];
    chain_start(&search->chain, search->analysis, position, hole);
    while (chain_next(&search->chain, true)) {
        least_image(search->mirrors, search->chain.position, least);
        if (memcmp(least, wanted, search->analysis->words * sizeof *least) == 0)
            return true;
    }
    return false;
}

/* Writes the moves that lead to the last position kept. */
static bool write_way(struct shortening *search, struct play *way)
{
    uint32_t path[MAX_HOLES];
    uint64_t position[MAX_WORDS];
    int count = 0;
    for (size_t number = search->kept_count - 1; number > 0;
         number = (uint32_t)kept_value(search, number))
        path[count++] = (uint32_t)number;
    memcpy(position, search->start, sizeof position);
    while (count > 0) {
        const uint64_t *wanted = kept_position(search, path[--count]);
        bool found = way->length == 0 && search->landing >= 0 &&
                     find_move(search, position, search->landing, wanted);
        for (int hole = 0; !found && hole < search->analysis->hole_count; hole++)
            found = find_move(search, position, hole, wanted);
        if (!found || !chain_write(&search->chain, way))
            return false;
        memcpy(position, search->chain.position, sizeof position);
    }
    return true;
}

static bool take_best_ending(struct shortening *search, struct play *way)
{
    const struct table *endings = &search->layers[0];
    struct play shorter = {0};
    size_t best = 0;
    for (size_t i = 1; i < endings->count; i++)
        best = *table_value(endings, i) < *table_value(endings, best) ? i : best;
    if (!keep(search, table_key(endings, best), *table_value(endings, best)) ||
        !write_way(search, &shorter)) {
        play_free(&shorter);
        return false;
    }
    play_free(way);
    *way = shorter;
    search->best = count_moves(search->analysis, search->landing, way);
    return true;
}

/* False if the budget or the memory ran out. */
static bool run_pass(struct shortening *search, size_t width, struct play *way)
{
    search->dropped = false;
    search->waiting = search->kept_count = 0;
    bool good = expand(search, search->start, 0, search->jumps);
    for (int jumps_left = search->jumps - 1; good && jumps_left > 0; jumps_left--)
        good = expand_layer(search, jumps_left, width);
    if (search->layers[0].count > 0)
        good = take_best_ending(search, way) && good;
    for (int i = 0; i < search->jumps; i++)
        table_free(&search->layers[i]);
    return good;
}

static bool run_passes(struct shortening *search, struct play *way)
{
    const struct analysis *analysis = search->analysis;
    bool tried_whole = analysis->hole_count > SMALL_BOARD;
    for (size_t width = FIRST_WIDTH, round = 0;;
         width *= ++round % TASTE_COUNT == 0 ? WIDENING : 1) {
        /* A small board can often be searched whole, once a good way rules most of it out. */
        if (!tried_whole && width > WIDEST_ON_A_SMALL_BOARD) {
            tried_whole = true;
            if (run_pass(search, SIZE_MAX, way))
                return true;
        }
        taste_start(&search->taste, analysis, round);
        if (!run_pass(search, width, way))
            return false;
        if (!search->dropped)
            return true;
    }
}

bool shorten(const struct mirrors *mirrors, const struct pegs_state *from, struct budget *budget,
             struct play *way)
{
    const struct analysis *analysis = mirrors->analysis;
    if (jumps_before_sweep(analysis->board, from) < 0)
        return true;
    struct shortening *search = calloc(1, sizeof *search);
    if (!search)
        return false;
    search->analysis = analysis;
    search->mirrors = mirrors;
    search->budget = budget;
    search->landing = analysis_number(analysis, from->landing);
    search->jumps = from->count - analysis->board->last_count;
    search->best = count_moves(analysis, search->landing, way);
    position_of(analysis, from->pegs, search->start);
    regions_find(&search->regions, analysis);
    for (int i = 0; i < search->jumps; i++)
        search->layers[i].words = analysis->words;
    bool proven = run_passes(search, way);
    free(search->kept);
    free(search->beam);
    free(search);
    return proven;
}
