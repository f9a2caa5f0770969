#include "search/best_first.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "search/smooth.h"

/* A state that shares a signature with an earlier one is kept if it looks this much better. */
#define WORTHWHILE_TICKS 4.0

/* Estimates are clamped to this, so that they convert safely to integers. */
#define MAX_ESTIMATE 1e9

enum {
    FIRST_POSITION_LIMIT = 25000, /* for each strategy in the first round */
    MAX_NODE_BYTES = 160 << 20,   /* for all the nodes together */
};

/*
 * An unfinished calm play may have this many more changes of input than its length allows. A
 * finished one may have none.
 */
enum { EXTRA_CHANGES = 2 };

/* One set of weights for the search. Costs are in ticks. */
struct search_strategy {
    enum play_style style;        /* the strictest style that its plays satisfy */
    int hold_ticks;               /* how long one step holds its input */
    enum signature_detail detail; /* how alike states must be to be merged */
    double elapsed_weight;        /* how much the ticks already played add to a state's priority */
    double revisit_cost; /* added for each earlier visit to a region, to get out of dead ends */
    /* The members below are nonzero only for STYLE_CALM. */
    int extra_holds;    /* an input is also tried for up to this many more steps */
    double change_cost; /* added for each change of input */
    double risk_margin; /* a state whose risk is within this of 1 is discarded */
    int late_ticks;     /* a change of input that comes this much too late must not lose */
};

/* The strategies, in the order in which each round tries them. */
static const struct search_strategy strategies[] = {
    {.style = STYLE_GENTLE,
     .hold_ticks = 6,
     .detail = DETAIL_COARSE,
     .elapsed_weight = 0.4,
     .revisit_cost = 1},
    {.style = STYLE_GENTLE,
     .hold_ticks = 6,
     .detail = DETAIL_COARSE,
     .elapsed_weight = 0.05,
     .revisit_cost = 6},
    {.style = STYLE_ANY,
     .hold_ticks = 4,
     .detail = DETAIL_COARSE,
     .elapsed_weight = 0.1,
     .revisit_cost = 3},
    {.style = STYLE_GENTLE,
     .hold_ticks = 6,
     .detail = DETAIL_FINE,
     .elapsed_weight = 0.1,
     .revisit_cost = 2},
    {.style = STYLE_ANY,
     .hold_ticks = 3,
     .detail = DETAIL_FINE,
     .elapsed_weight = 0.05,
     .revisit_cost = 2},
    {.style = STYLE_CALM,
     .hold_ticks = 6,
     .detail = DETAIL_COARSE,
     .elapsed_weight = 0.4,
     .revisit_cost = 0.5,
     .extra_holds = 7,
     .change_cost = 12,
     .risk_margin = 0.3,
     .late_ticks = 2},
    {.style = STYLE_CALM,
     .hold_ticks = 6,
     .detail = DETAIL_COARSE,
     .elapsed_weight = 0.1,
     .revisit_cost = 2,
     .extra_holds = 7,
     .change_cost = 10,
     .risk_margin = 0.2,
     .late_ticks = 2},
    {.style = STYLE_CALM,
     .hold_ticks = 6,
     .detail = DETAIL_FINE,
     .elapsed_weight = 0.05,
     .revisit_cost = 3,
     .extra_holds = 5,
     .change_cost = 6,
     .risk_margin = 0.05,
     .late_ticks = 1},
};

/* A position that the search has reached. Its state follows it in memory, suitably aligned. */
struct search_node {
    uint32_t parent;  /* an index into `nodes`; node 0 is the start */
    input_bits input; /* held all the way from the parent */
    long ticks;       /* since the start */
    long changes;     /* of input since the start, counting the first input as one */
};

/* A node that is waiting to be expanded. The lowest priority goes first. */
struct heap_entry {
    double priority;
    uint32_t node;
};

/* The working data of one search. */
struct best_first {
    const struct search_request *request;
    const struct search_heuristics *heuristics;
    const input_bits *inputs; /* those to try from each state: the request's, or else the game's */
    size_t input_count;
    struct search_strategy strategy;
    void *estimate_cache;     /* belongs to the `estimate` hook */
    struct state *late_state; /* scratch space for try_input */
    unsigned char *nodes;     /* `count` nodes of `node_size` bytes, each with its state */
    size_t node_size, count, capacity;
    struct heap_entry *heap;
    size_t heap_count, heap_capacity;
    struct hash_table seen;    /* maps a signature to the lowest estimate seen with it */
    struct hash_table regions; /* maps a region's signature to its number of visits */
    bool full;                 /* memory, or a limit on it, has run out */
};

static struct search_node *node_at(const struct best_first *search, size_t index)
{
    return (struct search_node *)(search->nodes + index * search->node_size);
}

static struct state *state_at(const struct best_first *search, size_t index)
{
    return (struct state *)((unsigned char *)node_at(search, index) +
                            memory_aligned_size(sizeof(struct search_node)));
}

static void heap_push(struct best_first *search, struct heap_entry candidate)
{
    size_t place = search->heap_count++;
    for (; place > 0 && candidate.priority < search->heap[(place - 1) / 2].priority;
         place = (place - 1) / 2)
        search->heap[place] = search->heap[(place - 1) / 2];
    search->heap[place] = candidate;
}

static uint32_t heap_pop(struct best_first *search)
{
    struct heap_entry *heap = search->heap;
    uint32_t best = heap[0].node;
    struct heap_entry last = heap[--search->heap_count];
    size_t place = 0;
    for (size_t child = 1; child < search->heap_count; place = child, child = 2 * child + 1) {
        child += child + 1 < search->heap_count && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority)
            break;
        heap[place] = heap[child];
    }
    heap[place] = last;
    return best;
}

/*
 * Makes room for a node at index `count`. A new node is built there, and `count` grows only if it
 * is kept. Returns false, with `full` set, if there is no room.
 */
static bool reserve_node(struct best_first *search)
{
    void *nodes = NULL;
    if ((search->count + 1) * search->node_size <= MAX_NODE_BYTES)
        nodes =
            array_reserve(search->nodes, &search->capacity, search->count + 1, search->node_size);
    search->nodes = nodes ? nodes : search->nodes;
    void *heap = array_reserve(search->heap, &search->heap_capacity, search->heap_count + 1,
                               sizeof *search->heap);
    search->heap = heap ? heap : search->heap;
    search->full |= !nodes || !heap;
    return !search->full;
}

/*
 * Returns the table's value for the signature of the node at `count`, adding it as `initial` if it
 * is new. Returns NULL, with `full` set, if there is no room.
 */
static uint64_t *entry_for(struct best_first *search, struct hash_table *table,
                           enum signature_detail detail, uint64_t initial)
{
    uint64_t signature = search->heuristics->signature(search->request->level,
                                                       state_at(search, search->count), detail);
    uint32_t number = hash_table_add(table, &signature, initial);
    search->full |= number == HASH_TABLE_NONE;
    return search->full ? NULL : hash_table_value(table, number);
}

/* Keeps and queues the node at `count`, unless a similar state was about as good or better. */
static void consider_newest(struct best_first *search)
{
    const struct search_request *request = search->request;
    double estimate = search->heuristics->estimate(request->level, state_at(search, search->count),
                                                   &search->estimate_cache, request->budget);
    estimate = clamp(estimate, 0, MAX_ESTIMATE) +
               search->strategy.change_cost * (double)node_at(search, search->count)->changes;
    uint64_t *best = entry_for(search, &search->seen, search->strategy.detail, UINT64_MAX);
    if (!best || estimate + WORTHWHILE_TICKS > (double)*best)
        return;
    *best = (uint64_t)estimate;
    uint64_t *visits = entry_for(search, &search->regions, DETAIL_REGION, 0);
    if (!visits)
        return;
    double priority =
        estimate + search->strategy.elapsed_weight * (double)node_at(search, search->count)->ticks +
        search->strategy.revisit_cost * (double)(*visits)++;
    heap_push(search, (struct heap_entry){priority, (uint32_t)search->count++});
}

static bool is_too_risky(const struct best_first *search, const struct state *state)
{
    return state->status == STATUS_LOST ||
           (search->heuristics->risk &&
            search->heuristics->risk(state) > 1 - search->strategy.risk_margin);
}

/*
 * Returns whether the way to `node` has too many changes of input for a calm play, if one is
 * wanted.
 */
static bool changes_too_often(const struct best_first *search, const struct search_node *node,
                              int extra_changes)
{
    return search->strategy.style == STYLE_CALM &&
           (node->changes - extra_changes) * CALM_HOLD_TICKS >
               max_int((int)node->ticks, CALM_HOLD_TICKS);
}

/*
 * Holds `input` from the parent's state for each length of time that the strategy allows, and
 * considers each result. Returns true if one wins; its node is then at `count`. To test the margin
 * for error, `late_state` gets the same input `late_ticks` later, and must not lose.
 */
static bool try_input(struct best_first *search, uint32_t parent, input_bits input)
{
    const struct level *level = search->request->level;
    const struct search_strategy *strategy = &search->strategy;
    struct search_node node = *node_at(search, parent);
    size_t from = parent;
    search->late_state->status = STATUS_PLAYING;
    if (strategy->late_ticks)
        level_hold_input(level,
                         memcpy(search->late_state, state_at(search, parent), level->state_size),
                         node.input, strategy->late_ticks);
    node = (struct search_node){.parent = parent,
                                .input = input,
                                .ticks = node.ticks,
                                .changes = node.changes + (!parent || input != node.input)};
    for (int holds = 0; holds <= strategy->extra_holds && reserve_node(search); holds++) {
        struct state *state =
            memmove(state_at(search, search->count), state_at(search, from), level->state_size);
        from = search->count;
        node.ticks += strategy->hold_ticks;
        *node_at(search, from) = node;
        level_hold_input(level, state, input, strategy->hold_ticks);
        if (strategy->late_ticks)
            level_hold_input(level, search->late_state, input, strategy->hold_ticks);
        if (is_too_risky(search, state) || search->late_state->status == STATUS_LOST)
            return false;
        if (state->status == STATUS_WON)
            return !changes_too_often(search, &node, 0);
        if (!changes_too_often(search, &node, EXTRA_CHANGES))
            consider_newest(search);
    }
    return false;
}

/*
 * Follows the parents back from the winning node, and appends the inputs to `answer`. Returns false
 * if memory runs out.
 */
static bool build_answer(const struct best_first *search, struct play *answer)
{
    int hold_ticks = search->strategy.hold_ticks;
    size_t count = (size_t)(node_at(search, search->count)->ticks / hold_ticks);
    input_bits *inputs = memory_allocate(count, sizeof *inputs);
    if (!inputs)
        return false;
    const struct search_node *node = node_at(search, search->count);
    for (size_t place = count; place-- > 0;) {
        inputs[place] = node->input;
        if (node_at(search, node->parent)->ticks == (long)place * hold_ticks)
            node = node_at(search, node->parent);
    }
    /* Smoothing would use up a calm play's margin for error. */
    if (!search->request->skip_smoothing && search->strategy.style != STYLE_CALM)
        count = smooth_play(search->request, inputs, count, hold_ticks);
    bool good = true;
    for (size_t i = 0; good && i < count; i++)
        good = play_add(answer, inputs[i], hold_ticks);
    free(inputs);
    return good;
}

/* Tries every input from a node. Returns true if one of them wins. */
static bool expand(struct best_first *search, uint32_t parent)
{
    const struct game *game = search->request->level->game;
    const struct action *rewind = game_action(game, ACTION_REWIND);
    /* Rewind is tried only at the start, which may be lost or hopeless. Later it gains nothing. */
    size_t count =
        search->input_count + (parent == 0 && game_can_rewind(game, search->request->from));
    for (size_t i = 0; i < count; i++) {
        if (try_input(search, parent, i < search->input_count ? search->inputs[i] : rewind->input))
            return true;
    }
    return false;
}

/* Searches afresh with the current strategy, up to `position_limit`. Returns true if it wins. */
static bool run_strategy(struct best_first *search, long position_limit)
{
    struct search_budget *budget = search->request->budget;
    search->count = search->heap_count = 0;
    search->full = false;
    hash_table_free(&search->seen);
    hash_table_free(&search->regions);
    if (!reserve_node(search)) {
        budget->exhausted = true;
        return false;
    }
    *node_at(search, 0) = (struct search_node){0};
    memcpy(state_at(search, search->count++), search->request->from,
           search->request->level->state_size);
    heap_push(search, (struct heap_entry){0, 0});
    for (long end = budget->spent + position_limit;
         search->heap_count > 0 && !search->full && budget->spent < end;) {
        if (expand(search, heap_pop(search)))
            return true;
        if (!budget_spend(budget, (long)search->input_count * (1 + search->strategy.extra_holds)))
            return false;
    }
    return false;
}

/* Calm plays are slow to find, so their strategies are used only for STYLE_CALM. */
static bool strategy_applies(const struct search_strategy *strategy, enum play_style style)
{
    return strategy->style == style || (strategy->style == STYLE_GENTLE && style == STYLE_ANY);
}

/*
 * Runs each strategy that applies, until one fills `answer`. Returns true if there is no answer yet
 * and another round with a higher limit could find one.
 */
static bool run_round(struct best_first *search, long position_limit, struct play *answer)
{
    bool cut_short = false;
    for (size_t i = 0; i < COUNT_OF(strategies) && !search->request->budget->exhausted; i++) {
        search->strategy = strategies[i];
        if (!strategy_applies(&strategies[i], search->request->style))
            continue;
        if (run_strategy(search, position_limit)) {
            if (!build_answer(search, answer))
                play_free(answer);
            return false;
        }
        cut_short |= search->heap_count > 0 && !search->full;
    }
    return cut_short && !search->request->budget->exhausted;
}

enum verdict best_first_search(const struct search_request *request, struct play *answer)
{
    const struct level *level = request->level;
    struct best_first search = {.request = request,
                                .heuristics = level->game->solver->heuristics,
                                .seen = {1},
                                .regions = {1}};
    if (search.heuristics->is_hopeless && search.heuristics->is_hopeless(level, request->from))
        return VERDICT_UNWINNABLE;
    search.inputs = request->inputs ? request->inputs : search.heuristics->inputs;
    search.input_count = request->inputs ? request->input_count : search.heuristics->input_count;
    search.node_size =
        memory_aligned_size(sizeof(struct search_node)) + memory_aligned_size(level->state_size);
    search.late_state = memory_allocate(1, level->state_size);
    for (long position_limit = FIRST_POSITION_LIMIT;
         search.late_state && run_round(&search, position_limit, answer);)
        position_limit *= 4;
    free(search.late_state);
    free(search.estimate_cache);
    free(search.nodes);
    free(search.heap);
    hash_table_free(&search.seen);
    hash_table_free(&search.regions);
    return answer->length > 0 ? VERDICT_WON : VERDICT_UNKNOWN;
}
