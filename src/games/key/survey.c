/*
 * A breadth-first search finds the positions and the moves between them. A second search goes
 * backward over those moves from the exit, and finds the positions that can still be won.
 */
#include "games/key/survey.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash_table.h"
#include "base/memory.h"
#include "games/key/position.h"

enum { MOST_POSITIONS = 12000, DIRECTIONS = 4 };

/*
 * A position's links to others. A move's number is DIRECTIONS times the number of the position in
 * which it is made, plus the number of its direction, plus 1. So 0 means no move.
 */
struct node {
    int last_arrival;                /* the latest move found that leads here */
    int earlier_arrival[DIRECTIONS]; /* for each move from here, the one before it to its end */
    int next_to_visit;               /* links the stack of the backward search */
    bool can_win;
};

/* The working memory of one survey. */
struct room_graph {
    struct position_format format;
    struct hash_table found; /* each position, with the move that first reached it as its value */
    struct node *nodes;      /* for each position in `found` */
    size_t node_capacity;
};

static int move_origin(int move)
{
    return (move - 1) / DIRECTIONS;
}

/* Returns the cell that a move steps on or uses. */
static int move_target(const struct room_graph *graph, int move)
{
    return sketch_neighbour(
        melt_position_cell(hash_table_key(&graph->found, (size_t)move_origin(move))),
        1U << (move - 1) % DIRECTIONS);
}

static int earlier_arrival(const struct room_graph *graph, int move)
{
    return graph->nodes[move_origin(move)].earlier_arrival[(move - 1) % DIRECTIONS];
}

/* Records that `move` leads to `position`. Returns false if memory runs out. */
static bool add_arrival(struct room_graph *graph, const uint64_t *position, int move)
{
    size_t count = graph->found.count;
    if (count == graph->node_capacity) {
        size_t capacity = 2 * count + 256;
        struct node *nodes = memory_resize(graph->nodes, capacity * sizeof *nodes);
        if (!nodes)
            return false;
        memset(&nodes[count], 0, (capacity - count) * sizeof *nodes);
        graph->nodes = nodes;
        graph->node_capacity = capacity;
    }
    uint32_t number = hash_table_add(&graph->found, position, (uint64_t)move);
    if (number == HASH_TABLE_NONE)
        return false;
    if (move)
        graph->nodes[move_origin(move)].earlier_arrival[(move - 1) % DIRECTIONS] =
            graph->nodes[number].last_arrival;
    graph->nodes[number].last_arrival = move;
    return true;
}

/* Finds all the positions. Returns false if there are too many, or memory runs out. */
static bool find_positions(struct room_graph *graph, const struct sketch *sketch,
                           struct survey *survey)
{
    uint64_t position[MELT_MAX_WORDS];
    melt_position_at_start(&graph->format, sketch->key, position);
    bool good = add_arrival(graph, position, 0);
    for (size_t i = 0; good && i < graph->found.count; i++) {
        int cell = melt_position_cell(hash_table_key(&graph->found, i));
        int length = melt_position_length(hash_table_key(&graph->found, i));
        for (int way = 0; good && way < DIRECTIONS && sketch->cells[cell] != 'E'; way++) {
            int target = sketch_neighbour(cell, 1U << way);
            survey->cells[target].lengths |= 1U << length;
            if (sketch->cells[target] == '#')
                continue;
            memcpy(position, hash_table_key(&graph->found, i),
                   graph->format.words * sizeof *position);
            if (!melt_position_move(&graph->format, position, 1U << way))
                continue;
            survey->cells[target].is_touched = true;
            good = add_arrival(graph, position, (int)i * DIRECTIONS + way + 1) &&
                   graph->found.count <= MOST_POSITIONS;
        }
    }
    return good;
}

/* Sets `can_win` in each node. Returns the won position that takes the fewest moves, or -1. */
static int find_winnable(struct room_graph *graph)
{
    int top = -1;
    for (int i = (int)graph->found.count - 1; i >= 0; i--) {
        if (melt_position_is_won(&graph->format, hash_table_key(&graph->found, (size_t)i))) {
            graph->nodes[i].can_win = true;
            graph->nodes[i].next_to_visit = top;
            top = i;
        }
    }
    int nearest = top;
    while (top >= 0) {
        int move = graph->nodes[top].last_arrival;
        top = graph->nodes[top].next_to_visit;
        for (; move; move = earlier_arrival(graph, move)) {
            struct node *origin = &graph->nodes[move_origin(move)];
            if (origin->can_win)
                continue;
            origin->can_win = true;
            origin->next_to_visit = top;
            top = move_origin(move);
        }
    }
    return nearest;
}

static void find_traps(const struct room_graph *graph, struct survey *survey)
{
    for (size_t i = 0; i < graph->found.count; i++) {
        if (graph->nodes[i].can_win)
            continue;
        for (int move = graph->nodes[i].last_arrival; move; move = earlier_arrival(graph, move)) {
            if (graph->nodes[move_origin(move)].can_win)
                survey->cells[move_target(graph, move)].is_trap = true;
        }
    }
}

/* Counts a move of the best play, whose later moves have been counted already. */
static void tally_move(struct survey *survey, int target, char symbol, int growth)
{
    bool is_met_later = survey->cells[target].is_in_best;
    survey->moves++;
    survey->cells[target].is_in_best = true;
    survey->tallies[TALLY_DOORS] += melt_door_direction(symbol) != 0;
    if (growth == 0)
        return;
    survey->tallies[TALLY_LOCKS] += ascii_is_digit(symbol);
    survey->tallies[TALLY_SIDE_LOCKS] += ascii_is_digit(symbol) && !is_met_later;
    survey->tallies[TALLY_BURNS] += symbol == 'i';
    survey->tallies[TALLY_DROPS] += symbol == '+';
    survey->tallies[TALLY_HEAT] += symbol == '~' && !is_met_later;
    survey->tallies[TALLY_CASTS] += symbol == 'U';
}

static void tally_best_play(const struct room_graph *graph, size_t end, struct survey *survey)
{
    while (end > 0) {
        int move = (int)*hash_table_value(&graph->found, end);
        int target = move_target(graph, move);
        size_t origin = (size_t)move_origin(move);
        tally_move(survey, target, graph->format.map->cells[target],
                   melt_position_length(hash_table_key(&graph->found, end)) -
                       melt_position_length(hash_table_key(&graph->found, origin)));
        end = origin;
    }
}

bool survey_room(struct survey *survey, struct sketch *sketch)
{
    struct map map = sketch_map(sketch);
    struct room_graph graph = {0};
    *survey = (struct survey){0};
    if (!position_format_init(&graph.format, &map))
        return false;
    graph.found.words = graph.format.words;
    bool is_complete = find_positions(&graph, sketch, survey);
    int end = is_complete ? find_winnable(&graph) : -1;
    if (end >= 0) {
        find_traps(&graph, survey);
        tally_best_play(&graph, (size_t)end, survey);
    }
    survey->positions = (long)graph.found.count;
    hash_table_free(&graph.found);
    free(graph.nodes);
    position_format_free(&graph.format);
    return is_complete;
}
