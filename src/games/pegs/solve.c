/*
 * A beam search, one jump deeper at a time, that keeps the most compact positions. It starts
 * narrow, which finds most wins at once, and widens. A beam that never had to drop a position has
 * seen them all, and so is a proof. Of positions that are turned or mirrored alike, it keeps the
 * least. Where a sweep must end the game, the beam stops short of it, and tries it from each
 * position.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "games/pegs/chain.h"
#include "games/pegs/shorten.h"
#include "games/pegs/taste.h"

enum { FIRST_WIDTH = 32, WIDENING = 6, BATCH = 64 };
enum { SMALL_BOARD = 33, WIDEST_ON_A_SMALL_BOARD = 2000 };

/* The positions that the search for few moves may look at: when asked for, and for a generated par.
 */
enum { FULL_EFFORT = 100000000, PAR_EFFORT = 500000 };

struct search {
    struct analysis analysis;
    struct mirrors mirrors;
    struct taste taste;
    struct chain sweep;
    const struct search_request *request;
    const struct pegs_state *from;
    struct table found; /* to the parent's number */
    uint64_t *beam;     /* each a cost, above a number in `found` */
    size_t beam_size, beam_capacity;
    bool dropped;
    struct child {
        uint64_t position[MAX_WORDS];
        uint32_t parent;
    } batch[BATCH];
    size_t waiting;
};

/* The least image of the position after a leap. */
static void least_after(const struct search *search, const struct images *before,
                        const struct leap *leap, uint64_t *least)
{
    struct images after;
    images_leap(&search->mirrors, before, leap, &after);
    images_least(&search->mirrors, &after, least);
}

/* Children wait in a batch while the table fetches their places, which is most of the cost. */
static bool add_children(struct search *search)
{
    for (size_t i = 0; i < search->waiting; i++) {
        const uint64_t *child = search->batch[i].position;
        if (table_find(&search->request->cache->losses, child) == TABLE_NONE &&
            table_add(&search->found, child, search->batch[i].parent) == TABLE_NONE)
            return false;
    }
    search->waiting = 0;
    return true;
}

static bool expand(struct search *search, uint32_t parent)
{
    const struct analysis *analysis = &search->analysis;
    uint64_t position[MAX_WORDS];
    struct images images;
    memcpy(position, table_key(&search->found, parent), analysis->words * sizeof *position);
    images_find(&search->mirrors, position, &images);
    struct weights slack = find_slack(analysis, position);
    struct weights left;
    for (const struct leap *leap = analysis->leaps; leap < analysis->leaps + analysis->leap_count;
         leap++) {
        if (!can_leap(position, leap) || !spend_slack(analysis, &slack, leap, &left))
            continue;
        struct child *child = &search->batch[search->waiting++];
        child->parent = parent;
        least_after(search, &images, leap, child->position);
        table_expect(&search->found, child->position);
        if (search->waiting == BATCH && !add_children(search))
            return false;
    }
    return budget_spend(search->request->budget, 1);
}

/* Makes the beam from the positions found since number `first`. */
static bool narrow(struct search *search, size_t first, size_t width)
{
    size_t count = search->found.count - first;
    uint64_t *beam = array_reserve(search->beam, &search->beam_capacity, count, sizeof *beam);
    if (!beam)
        return false;
    search->beam = beam;
    search->beam_size = count < width ? count : width;
    search->dropped |= count > width;
    for (size_t i = 0; i < count; i++)
        beam[i] =
            (count > width
                 ? (uint64_t)taste_cost(&search->taste, table_key(&search->found, first + i)) << 32
                 : 0) |
            (first + i);
    if (count > width)
        beam_sort(beam, count);
    return true;
}

/* Each position on the way, but the last, leads to the number of the next in `wins`. */
static enum verdict learn_way(struct search *search, size_t index)
{
    uint32_t next = TABLE_NONE;
    for (bool more = true; more; index = (size_t)*table_value(&search->found, index)) {
        next = table_add(&search->request->cache->wins, table_key(&search->found, index), next);
        if (next == TABLE_NONE)
            return VERDICT_UNKNOWN;
        more = index != 0;
    }
    return VERDICT_WON;
}

/* Judges a position in which only the sweep is left, if the board has one. */
static enum verdict try_ending(struct search *search, const uint64_t *position)
{
    const struct analysis *analysis = &search->analysis;
    int before = jumps_before_sweep(analysis->board, search->from);
    if (analysis->board->sweep == 0)
        return position_wins(analysis, position) ? VERDICT_WON : VERDICT_UNWINNABLE;
    return chain_find_sweep(&search->sweep, analysis, position,
                            before < 0 ? analysis_number(analysis, search->from->landing) : -1,
                            analysis->board->sweep + min_int(before, 0), search->request->budget);
}

/* Sets `dropped` if a wider beam might do better. */
static enum verdict run_beam(struct search *search, const uint64_t *start, size_t width)
{
    size_t first = 0;
    table_free(&search->found);
    search->dropped = false;
    bool good = table_add(&search->found, start, 0) != TABLE_NONE;
    for (int jumps = jumps_before_sweep(search->analysis.board, search->from); good && jumps > 0;
         jumps--) {
        good = narrow(search, first, width);
        first = search->found.count;
        for (size_t i = 0; good && i < search->beam_size; i++)
            good = expand(search, (uint32_t)search->beam[i]);
        good = good && add_children(search);
    }
    for (size_t i = first; good && i < search->found.count; i++) {
        enum verdict verdict = try_ending(search, table_key(&search->found, i));
        if (verdict == VERDICT_WON) {
            search->dropped = false;
            return learn_way(search, i);
        }
        good = verdict == VERDICT_UNWINNABLE;
    }
    search->dropped &= good;
    if (!good || search->dropped)
        return VERDICT_UNKNOWN;
    solver_cache_keep_losses(search->request->cache, &search->found);
    return VERDICT_UNWINNABLE;
}

/* The way is known by least images, so each real jump is the one that leads to the next of them. */
static enum verdict follow_way(const struct search *search, uint64_t *position, uint32_t number,
                               struct play *answer)
{
    const struct analysis *analysis = &search->analysis;
    const struct table *wins = &search->request->cache->wins;
    while ((number = (uint32_t)*table_value(wins, number)) != TABLE_NONE) {
        struct images images;
        uint64_t child[MAX_WORDS];
        const struct leap *leap = analysis->leaps;
        images_find(&search->mirrors, position, &images);
        for (; leap < analysis->leaps + analysis->leap_count; leap++) {
            least_after(search, &images, leap, child);
            if (can_leap(position, leap) && table_find(wins, child) == number)
                break;
        }
        if (leap == analysis->leaps + analysis->leap_count ||
            !play_add(answer, jump_of_leap(analysis, leap), 1))
            return VERDICT_UNKNOWN;
        position_leap(position, leap);
    }
    return VERDICT_WON;
}

static enum verdict search_from(struct search *search, uint64_t *position, struct play *answer)
{
    struct solver_cache *cache = search->request->cache;
    uint64_t start[MAX_WORDS] = {0};
    least_image(&search->mirrors, position, start);
    if (!class_can_win(&search->analysis, position) ||
        table_find(&cache->losses, start) != TABLE_NONE)
        return VERDICT_UNWINNABLE;

    enum verdict verdict =
        table_find(&cache->wins, start) == TABLE_NONE ? VERDICT_UNKNOWN : VERDICT_WON;
    search->dropped = true;
    for (size_t width = FIRST_WIDTH, round = 0; verdict == VERDICT_UNKNOWN && search->dropped;) {
        taste_start(&search->taste, &search->analysis, round++);
        /* A small board can be searched whole, which is then quicker than widening further. */
        bool whole = search->analysis.hole_count <= SMALL_BOARD && width > WIDEST_ON_A_SMALL_BOARD;
        verdict = run_beam(search, start, whole ? SIZE_MAX : width);
        width *= round % TASTE_COUNT == 0 ? WIDENING : 1;
    }
    return verdict == VERDICT_WON
               ? follow_way(search, position, table_find(&cache->wins, start), answer)
               : verdict;
}

static enum verdict find_way(struct search *search, struct play *answer)
{
    uint64_t position[MAX_WORDS] = {0};
    position_of(&search->analysis, search->from->pegs, position);
    enum verdict verdict = jumps_before_sweep(search->analysis.board, search->from) > 0
                               ? search_from(search, position, answer)
                               : VERDICT_WON;
    if (verdict == VERDICT_WON)
        verdict = try_ending(search, position);
    return verdict != VERDICT_WON || chain_write(&search->sweep, answer) ? verdict
                                                                         : VERDICT_UNKNOWN;
}

/*
 * A generated level's par is its calm play. On a plain square board that stays the first way found,
 * since the pars of past daily levels are worked out again from it.
 */
static long effort_for_few_moves(enum manner manner, const struct board *board)
{
    if (manner == MANNER_SHORTEST)
        return FULL_EFFORT;
    return manner == MANNER_CALM && (board->triangular || board->has_pattern || board->sweep)
               ? PAR_EFFORT
               : 0;
}

static enum verdict search_board(const struct search_request *request, struct play *answer)
{
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return VERDICT_UNKNOWN;
    search->request = request;
    search->from = (const struct pegs_state *)request->from;
    analyse(&search->analysis, request->level->data);
    search->found.words = request->cache->wins.words = search->analysis.words;
    enum verdict verdict = mirrors_start(&search->mirrors, &search->analysis)
                               ? find_way(search, answer)
                               : VERDICT_UNKNOWN;
    table_free(&search->found);
    free(search->beam);
    struct budget effort = {effort_for_few_moves(request->manner, request->level->data),
                            request->budget->progress};
    if (verdict == VERDICT_WON && effort.limit > 0)
        request->budget->proved_least = shorten(&search->mirrors, search->from, &effort, answer);
    mirrors_free(&search->mirrors);
    free(search);
    return verdict;
}

const struct solver pegs_solver = {search_board};
