/*
 * A beam search, one jump deeper at a time, that keeps the most compact positions. It starts
 * narrow, which finds most wins at once, and widens. A beam that never had to drop a position has
 * seen them all, and so is a proof. Of positions that are turned or mirrored alike, it keeps the
 * least.
 */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "core/solver.h"
#include "games/pegs/analysis.h"

enum { FIRST_WIDTH = 32, WIDENING = 6, BATCH = 64, SPRAWL = 8, LONELY_PEG = 40 };
enum { SMALL_BOARD = 33, WIDEST_ON_A_SMALL_BOARD = 2000 };

/* What makes a position promising. No one taste suits every board, so they take turns. */
static const struct taste {
    double pull; /* of the goal on the middle, which pegs should be near */
    int corner;  /* the cost of a peg that can never be jumped over */
    int rescuer; /* the worth of one that can help such a peg out */
} tastes[] = {{0.5, 60, 0}, {0.75, 100, 150}};

/* A position under each symmetry, word by word. */
struct images {
    uint64_t of[MAX_WORDS][MAX_SYMMETRIES];
};

struct search {
    struct analysis analysis;
    const struct search_request *request;
    uint64_t (*pegs)[MAX_SYMMETRIES]; /* the images of one peg in each hole, `words` to a hole */
    int sprawl[MAX_HOLES];            /* what a peg in each hole adds to a position's cost */
    struct table found;               /* to the parent's number */
    uint64_t *beam;                   /* each a cost, above a number in `found` */
    size_t beam_size, beam_capacity;
    bool dropped;
    struct child {
        uint64_t position[MAX_WORDS];
        uint32_t parent;
    } batch[BATCH];
    size_t waiting;
};

static void flip_images(const struct search *search, struct images *images, int hole)
{
    size_t words = search->analysis.words;
    for (size_t word = 0; word < words; word++) {
        for (int way = 0; way < MAX_SYMMETRIES; way++)
            images->of[word][way] ^= search->pegs[(size_t)hole * words + word][way];
    }
}

static void find_images(const struct search *search, const uint64_t *position,
                        struct images *images)
{
    memset(images, 0, search->analysis.words * sizeof images->of[0]);
    for (int hole = 0; hole < search->analysis.hole_count; hole++) {
        if (position_has(position, hole))
            flip_images(search, images, hole);
    }
}

/* The least image of the position after a leap; with NULL, of the position itself. */
static void least_after(const struct search *search, const struct images *before,
                        const struct leap *leap, uint64_t *least)
{
    size_t words = search->analysis.words;
    struct images after;
    for (size_t word = 0; word < words; word++)
        memcpy(after.of[word], before->of[word], sizeof after.of[word]);
    if (leap) {
        flip_images(search, &after, leap->from);
        flip_images(search, &after, leap->over);
        flip_images(search, &after, leap->to);
    }
    int best = 0;
    for (int way = 1; way < MAX_SYMMETRIES; way++) {
        size_t word = 0;
        while (word + 1 < words && after.of[word][way] == after.of[word][best])
            word++;
        best = after.of[word][way] < after.of[word][best] ? way : best;
    }
    for (size_t word = 0; word < words; word++)
        least[word] = after.of[word][best];
}

static inline bool can_leap(const uint64_t *position, const struct leap *leap)
{
    return position_has(position, leap->from) && position_has(position, leap->over) &&
           !position_has(position, leap->to);
}

/* How far each pagoda's total is above the goal's weight. */
static struct weights find_slack(const struct analysis *analysis, const uint64_t *position)
{
    struct weights slack = {{0}};
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        int16_t times = (int16_t)(position_has(position, hole) - (hole == analysis->goal));
        if (times == 0)
            continue;
        for (int i = 0; i < MAX_PAGODAS; i++)
            slack.of[i] = (int16_t)(slack.of[i] + times * analysis->pagodas[hole].of[i]);
    }
    return slack;
}

static bool can_afford(const struct analysis *analysis, const struct weights *slack,
                       const struct leap *leap)
{
    const struct weights *weights = analysis->pagodas;
    int16_t signs = 0;
    for (int i = 0; i < MAX_PAGODAS; i++)
        signs = (int16_t)(signs | (int16_t)(slack->of[i] - weights[leap->from].of[i] -
                                            weights[leap->over].of[i] + weights[leap->to].of[i]));
    return signs >= 0;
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
    find_images(search, position, &images);
    struct weights slack = find_slack(analysis, position);
    for (const struct leap *leap = analysis->leaps; leap < analysis->leaps + analysis->leap_count;
         leap++) {
        if (!can_leap(position, leap) || !can_afford(analysis, &slack, leap))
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

/* Pegs far from the middle cost more, and so do pegs that have no neighbour. */
static uint64_t cost_of(const struct search *search, const uint64_t *position)
{
    const struct analysis *analysis = &search->analysis;
    uint64_t accompanied[MAX_WORDS] = {0};
    uint64_t cost = 0;
    for (const struct leap *leap = analysis->leaps; leap < analysis->leaps + analysis->leap_count;
         leap++)
        accompanied[leap->from / 64] |= (uint64_t)position_has(position, leap->over)
                                        << leap->from % 64;
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        if (position_has(position, hole))
            cost +=
                (uint64_t)search->sprawl[hole] + (position_has(accompanied, hole) ? 0 : LONELY_PEG);
    }
    return cost;
}

static int by_cost(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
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
            (count > width ? cost_of(search, table_key(&search->found, first + i)) << 32 : 0) |
            (first + i);
    if (count > width)
        qsort(beam, count, sizeof *beam, by_cost);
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

/* Sets `dropped` if a wider beam might do better. */
static enum verdict run_beam(struct search *search, const uint64_t *start, size_t width)
{
    size_t first = 0;
    table_free(&search->found);
    search->dropped = false;
    bool good = table_add(&search->found, start, 0) != TABLE_NONE;
    for (int pegs = ((const struct pegs_state *)search->request->from)->count; good && pegs > 1;
         pegs--) {
        good = narrow(search, first, width);
        first = search->found.count;
        for (size_t i = 0; good && i < search->beam_size; i++)
            good = expand(search, (uint32_t)search->beam[i]);
        good = good && add_children(search);
    }
    search->dropped &= good;
    for (size_t i = first; good && i < search->found.count; i++) {
        if (search->analysis.goal < 0 ||
            position_has(table_key(&search->found, i), search->analysis.goal))
            return learn_way(search, i);
    }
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
        find_images(search, position, &images);
        for (; leap < analysis->leaps + analysis->leap_count; leap++) {
            least_after(search, &images, leap, child);
            if (can_leap(position, leap) && table_find(wins, child) == number)
                break;
        }
        if (leap == analysis->leaps + analysis->leap_count ||
            !play_add(answer, jump_between(analysis->holes[leap->from], analysis->holes[leap->to]),
                      1))
            return VERDICT_UNKNOWN;
        position_flip(position, leap->from);
        position_flip(position, leap->over);
        position_flip(position, leap->to);
    }
    return VERDICT_WON;
}

static void set_taste(struct search *search, const struct taste *taste)
{
    const struct analysis *analysis = &search->analysis;
    const struct board *board = search->request->level->data;
    struct vector middle = {(board->columns - 1) / 2.0, (board->rows - 1) / 2.0};
    struct vector goal =
        analysis->goal < 0 ? middle : (struct vector){board->goal.column, board->goal.row};
    middle = vector_add(vector_scale(middle, 1 - taste->pull), vector_scale(goal, taste->pull));
    bool jumpable[MAX_HOLES] = {false};
    bool rescues[MAX_HOLES] = {false};
    for (int i = 0; i < analysis->leap_count; i++)
        jumpable[analysis->leaps[i].over] = true;
    for (int i = 0; i < analysis->leap_count; i++)
        rescues[analysis->leaps[i].over] |= !jumpable[analysis->leaps[i].from];
    for (int i = 0; i < analysis->hole_count; i++) {
        struct vector offset = vector_subtract(
            (struct vector){analysis->holes[i].column, analysis->holes[i].row}, middle);
        search->sprawl[i] = (int)(SPRAWL * vector_dot(offset, offset)) +
                            (jumpable[i] ? 0 : taste->corner) + (rescues[i] ? 0 : taste->rescuer);
    }
}

static enum verdict search_from(struct search *search, uint64_t *position, struct play *answer)
{
    struct solver_cache *cache = search->request->cache;
    struct images images;
    uint64_t start[MAX_WORDS] = {0};
    find_images(search, position, &images);
    least_after(search, &images, NULL, start);
    if (!class_can_win(&search->analysis, position) ||
        table_find(&cache->losses, start) != TABLE_NONE)
        return VERDICT_UNWINNABLE;

    enum verdict verdict =
        table_find(&cache->wins, start) == TABLE_NONE ? VERDICT_UNKNOWN : VERDICT_WON;
    search->dropped = true;
    for (size_t width = FIRST_WIDTH, round = 0; verdict == VERDICT_UNKNOWN && search->dropped;) {
        set_taste(search, &tastes[round++ % COUNT_OF(tastes)]);
        /* A small board can be searched whole, which is then quicker than widening further. */
        bool whole = search->analysis.hole_count <= SMALL_BOARD && width > WIDEST_ON_A_SMALL_BOARD;
        verdict = run_beam(search, start, whole ? SIZE_MAX : width);
        width *= round % COUNT_OF(tastes) == 0 ? WIDENING : 1;
    }
    return verdict == VERDICT_WON
               ? follow_way(search, position, table_find(&cache->wins, start), answer)
               : verdict;
}

static bool make_peg_images(struct search *search)
{
    const struct analysis *analysis = &search->analysis;
    search->pegs = calloc((size_t)analysis->hole_count * analysis->words, sizeof *search->pegs);
    for (int hole = 0; search->pegs && hole < analysis->hole_count; hole++) {
        for (int way = 0; way < MAX_SYMMETRIES; way++) {
            size_t image = (size_t)analysis->images[hole][way];
            search->pegs[(size_t)hole * analysis->words + image / 64][way] = UINT64_C(1)
                                                                             << image % 64;
        }
    }
    return search->pegs != NULL;
}

static enum verdict search_board(const struct search_request *request, struct play *answer)
{
    struct search *search = calloc(1, sizeof *search);
    if (!search)
        return VERDICT_UNKNOWN;
    uint64_t position[MAX_WORDS] = {0};
    search->request = request;
    analyse(&search->analysis, request->level->data);
    search->found.words = request->cache->wins.words = search->analysis.words;
    for (int i = 0; i < search->analysis.hole_count; i++) {
        if (holes_include(((const struct pegs_state *)request->from)->pegs,
                          search->analysis.holes[i]))
            position_flip(position, i);
    }
    enum verdict verdict =
        make_peg_images(search) ? search_from(search, position, answer) : VERDICT_UNKNOWN;
    free((void *)search->pegs);
    table_free(&search->found);
    free(search->beam);
    free(search);
    return verdict;
}

const struct solver pegs_solver = {search_board};
