#include "search/best_first.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "search/smooth.h"

/* A state that shares a signature with an earlier one is kept if it looks this much better. */
#define WORTHWHILE_TICKS 4.0
#define FAR 1e9

enum { FIRST_ROOM = 25000, MAX_NODE_BYTES = 160 << 20 };

/* A calm play may be this many changes ahead of its rate, as long as it makes up for them. */
enum { SPARE_CHANGES = 2 };

struct strategy {
    enum manner manner; /* the kindest that it has */
    int hold;
    enum grain grain;
    double past;    /* the weight of the ticks already played */
    double boredom; /* added for each earlier visit to a region, which drives the search out of
                       traps */
    /* The rest is for calm plays. */
    int extra_holds; /* for which an input is also tried */
    double change;   /* the cost of one, in ticks */
    double caution;  /* the share of the way to a loss that is kept in hand */
    int lateness;    /* by this many ticks a change may come late, and not lose */
};

static const struct strategy strategies[] = {
    {.manner = MANNER_GENTLE, .hold = 6, .grain = GRAIN_COARSE, .past = 0.4, .boredom = 1},
    {.manner = MANNER_GENTLE, .hold = 6, .grain = GRAIN_COARSE, .past = 0.05, .boredom = 6},
    {.manner = MANNER_ANY, .hold = 4, .grain = GRAIN_COARSE, .past = 0.1, .boredom = 3},
    {.manner = MANNER_GENTLE, .hold = 6, .grain = GRAIN_FINE, .past = 0.1, .boredom = 2},
    {.manner = MANNER_ANY, .hold = 3, .grain = GRAIN_FINE, .past = 0.05, .boredom = 2},
    {.manner = MANNER_CALM,
     .hold = 6,
     .grain = GRAIN_COARSE,
     .past = 0.4,
     .boredom = 0.5,
     .extra_holds = 7,
     .change = 12,
     .caution = 0.3,
     .lateness = 2},
    {.manner = MANNER_CALM,
     .hold = 6,
     .grain = GRAIN_COARSE,
     .past = 0.1,
     .boredom = 2,
     .extra_holds = 7,
     .change = 10,
     .caution = 0.2,
     .lateness = 2},
    {.manner = MANNER_CALM,
     .hold = 6,
     .grain = GRAIN_FINE,
     .past = 0.05,
     .boredom = 3,
     .extra_holds = 5,
     .change = 6,
     .caution = 0.05,
     .lateness = 1},
};

struct node {
    uint32_t parent;
    input_bits input;
    long ticks;
    long changes; /* of input, the first included */
    /* The state follows, at the next aligned place. */
};

struct candidate {
    double priority;
    uint32_t node;
};

struct search {
    const struct search_request *request;
    const struct guide *guide;
    struct strategy strategy;
    void *notes;
    struct state *scratch;
    unsigned char *nodes;
    size_t node_size, count, capacity;
    struct candidate *heap;
    size_t waiting, heap_capacity;
    struct table seen;    /* signature to the best estimate */
    struct table regions; /* signature to visits */
    bool full;
};

static size_t aligned(size_t size)
{
    return (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
}

static struct node *node_at(const struct search *search, size_t index)
{
    return (struct node *)(search->nodes + index * search->node_size);
}

static struct state *state_at(const struct search *search, size_t index)
{
    return (struct state *)((unsigned char *)node_at(search, index) + aligned(sizeof(struct node)));
}

static void heap_push(struct search *search, struct candidate candidate)
{
    size_t place = search->waiting++;
    for (; place > 0 && candidate.priority < search->heap[(place - 1) / 2].priority;
         place = (place - 1) / 2)
        search->heap[place] = search->heap[(place - 1) / 2];
    search->heap[place] = candidate;
}

static uint32_t heap_pop(struct search *search)
{
    struct candidate *heap = search->heap;
    uint32_t best = heap[0].node;
    struct candidate last = heap[--search->waiting];
    size_t place = 0;
    for (size_t child = 1; child < search->waiting; place = child, child = 2 * child + 1) {
        child += child + 1 < search->waiting && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return best;
}

/* Makes room for one node more, which is written at `count` before it is known to be wanted. */
static bool make_room(struct search *search)
{
    void *nodes = NULL;
    if ((search->count + 1) * search->node_size <= MAX_NODE_BYTES)
        nodes =
            array_reserve(search->nodes, &search->capacity, search->count + 1, search->node_size);
    search->nodes = nodes ? nodes : search->nodes;
    void *heap = array_reserve(search->heap, &search->heap_capacity, search->waiting + 1,
                               sizeof *search->heap);
    search->heap = heap ? heap : search->heap;
    search->full |= !nodes || !heap;
    return !search->full;
}

/* NULL, with `full` set, if there is no room. */
static uint64_t *entry_for(struct search *search, struct table *table, enum grain grain,
                           uint64_t initial)
{
    uint64_t signature =
        search->guide->signature(search->request->level, state_at(search, search->count), grain);
    uint32_t number = table_add(table, &signature, initial);
    search->full |= number == TABLE_NONE;
    return search->full ? NULL : table_value(table, number);
}

static void consider_newest(struct search *search)
{
    const struct search_request *request = search->request;
    double estimate = search->guide->estimate(request->level, state_at(search, search->count),
                                              &search->notes, request->budget);
    estimate = clamp(estimate, 0, FAR) +
               search->strategy.change * (double)node_at(search, search->count)->changes;
    uint64_t *best = entry_for(search, &search->seen, search->strategy.grain, UINT64_MAX);
    if (!best || estimate + WORTHWHILE_TICKS > (double)*best)
        return;
    *best = (uint64_t)estimate;
    uint64_t *visits = entry_for(search, &search->regions, GRAIN_REGION, 0);
    if (!visits)
        return;
    double priority = estimate +
                      search->strategy.past * (double)node_at(search, search->count)->ticks +
                      search->strategy.boredom * (double)(*visits)++;
    heap_push(search, (struct candidate){priority, (uint32_t)search->count++});
}

static bool is_rash(const struct search *search, const struct state *state)
{
    return state->status == STATUS_LOST ||
           (search->guide->risk && search->guide->risk(state) > 1 - search->strategy.caution);
}

static bool is_fast_moving(const struct search *search, const struct node *node, int spare)
{
    return search->strategy.manner == MANNER_CALM &&
           (node->changes - spare) * CALM_HOLD_TICKS > max_int((int)node->ticks, CALM_HOLD_TICKS);
}

/*
 * Tries an input for each length of time. Returns whether one wins; its node is then at `count`.
 * The scratch state follows the same input, begun late.
 */
static bool try_input(struct search *search, uint32_t parent, input_bits input)
{
    const struct level *level = search->request->level;
    const struct strategy *strategy = &search->strategy;
    struct node node = *node_at(search, parent);
    size_t from = parent;
    search->scratch->status = STATUS_PLAYING;
    if (strategy->lateness)
        level_hold_input(level,
                         memcpy(search->scratch, state_at(search, parent), level->state_size),
                         node.input, strategy->lateness);
    node = (struct node){.parent = parent,
                         .input = input,
                         .ticks = node.ticks,
                         .changes = node.changes + (!parent || input != node.input)};
    for (int holds = 0; holds <= strategy->extra_holds && make_room(search); holds++) {
        struct state *state =
            memmove(state_at(search, search->count), state_at(search, from), level->state_size);
        from = search->count;
        node.ticks += strategy->hold;
        *node_at(search, from) = node;
        level_hold_input(level, state, input, strategy->hold);
        if (strategy->lateness)
            level_hold_input(level, search->scratch, input, strategy->hold);
        if (is_rash(search, state) || search->scratch->status == STATUS_LOST)
            return false;
        if (state->status == STATUS_WON)
            return !is_fast_moving(search, &node, 0);
        if (!is_fast_moving(search, &node, SPARE_CHANGES))
            consider_newest(search);
    }
    return false;
}

static bool read_answer(const struct search *search, struct play *answer)
{
    int hold = search->strategy.hold;
    size_t count = (size_t)(node_at(search, search->count)->ticks / hold);
    input_bits *inputs = calloc(count, sizeof *inputs);
    if (!inputs)
        return false;
    const struct node *node = node_at(search, search->count);
    for (size_t place = count; place-- > 0;) {
        inputs[place] = node->input;
        if (node_at(search, node->parent)->ticks == (long)place * hold)
            node = node_at(search, node->parent);
    }
    /* Polishing would spend a calm play's room for error. */
    if (!search->request->roughly && search->strategy.manner != MANNER_CALM)
        count = smooth_play(search->request, inputs, count, hold);
    bool good = true;
    for (size_t i = 0; good && i < count; i++)
        good = play_add(answer, inputs[i], hold);
    free(inputs);
    return good;
}

static bool expand(struct search *search, uint32_t parent)
{
    const struct guide *guide = search->guide;
    const struct game *game = search->request->level->game;
    const struct action *rewind = game_action(game, ACTION_REWIND);
    /* The start may be doomed, or lost already; later on, a rewind only leads back to it. */
    size_t count =
        guide->input_count + (parent == 0 && game_can_rewind(game, search->request->from));
    for (size_t i = 0; i < count; i++) {
        if (try_input(search, parent, i < guide->input_count ? guide->inputs[i] : rewind->input))
            return true;
    }
    return false;
}

static bool attempt(struct search *search, long room)
{
    struct budget *budget = search->request->budget;
    search->count = search->waiting = 0;
    search->full = false;
    table_free(&search->seen);
    table_free(&search->regions);
    if (!make_room(search)) {
        budget->exhausted = true;
        return false;
    }
    *node_at(search, 0) = (struct node){0};
    memcpy(state_at(search, search->count++), search->request->from,
           search->request->level->state_size);
    heap_push(search, (struct candidate){0, 0});
    for (long end = budget->spent + room;
         search->waiting > 0 && !search->full && budget->spent < end;) {
        if (expand(search, heap_pop(search)))
            return true;
        if (!budget_spend(budget,
                          (long)search->guide->input_count * (1 + search->strategy.extra_holds)))
            return false;
    }
    return false;
}

/* Calm plays are slow to find, so they are looked for only if asked for. */
static bool suits(const struct strategy *strategy, enum manner manner)
{
    return strategy->manner == manner ||
           (strategy->manner == MANNER_GENTLE && manner == MANNER_ANY);
}

/* Returns false once more room can bring nothing new. */
static bool run_round(struct search *search, long room, struct play *answer)
{
    bool cut_short = false;
    for (size_t i = 0; i < COUNT_OF(strategies) && !search->request->budget->exhausted; i++) {
        search->strategy = strategies[i];
        if (!suits(&strategies[i], search->request->manner))
            continue;
        if (attempt(search, room)) {
            if (!read_answer(search, answer))
                play_free(answer);
            return false;
        }
        cut_short |= search->waiting > 0 && !search->full;
    }
    return cut_short && !search->request->budget->exhausted;
}

enum verdict best_first_search(const struct search_request *request, struct play *answer)
{
    const struct level *level = request->level;
    struct search search = {
        .request = request, .guide = level->game->solver->guide, .seen = {1}, .regions = {1}};
    if (search.guide->is_hopeless && search.guide->is_hopeless(level, request->from))
        return VERDICT_UNWINNABLE;
    search.node_size = aligned(sizeof(struct node)) + aligned(level->state_size);
    search.scratch = malloc(level->state_size);
    for (long room = FIRST_ROOM; search.scratch && run_round(&search, room, answer);)
        room *= 4;
    free(search.scratch);
    free(search.notes);
    free(search.nodes);
    free(search.heap);
    table_free(&search.seen);
    table_free(&search.regions);
    return answer->length > 0 ? VERDICT_WON : VERDICT_UNKNOWN;
}
