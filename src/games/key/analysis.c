/*
 * A breadth-first search finds the positions and the moves between them. A second search goes
 * backward over those moves from the exit, and finds the positions that can still be won.
 */
#include "games/key/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/hash_table.h"
#include "games/key/position.h"

enum { MOST_POSITIONS = 6000, DIRECTIONS = 4 };

/*
 * A position's links to others. A move's number is DIRECTIONS times the number of the position in
 * which it is made, plus the number of its direction, plus 1. So 0 means no move.
 */
struct node {
    int last_arrival;                /* the latest move found that leads here */
    int earlier_arrival[DIRECTIONS]; /* by direction: the previous move found with that result */
    int next_to_visit;               /* links the stack of the backward search */
    bool can_win;
};

/* The working memory of one analysis. */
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
    return room_grid_neighbour(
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
    struct node *nodes =
        array_reserve(graph->nodes, &graph->node_capacity, count + 1, sizeof *nodes);
    if (!nodes)
        return false;
    graph->nodes = nodes;
    nodes[count] = (struct node){0};
    uint32_t number = hash_table_add(&graph->found, position, (uint64_t)move);
    if (number == HASH_TABLE_NONE)
        return false;
    if (move)
        nodes[move_origin(move)].earlier_arrival[(move - 1) % DIRECTIONS] =
            nodes[number].last_arrival;
    nodes[number].last_arrival = move;
    return true;
}

/* Finds all the positions. Returns false if there are too many, or memory runs out. */
static bool find_positions(struct room_graph *graph, const struct room_grid *grid,
                           struct room_analysis *analysis)
{
    uint64_t position[MELT_MAX_WORDS];
    melt_position_at_start(&graph->format, grid->key, position);
    bool good = add_arrival(graph, position, 0);
    for (size_t i = 0; good && i < graph->found.count; i++) {
        int cell = melt_position_cell(hash_table_key(&graph->found, i));
        int length = melt_position_length(hash_table_key(&graph->found, i));
        for (int way = 0; good && way < DIRECTIONS && grid->cells[cell] != 'E'; way++) {
            int target = room_grid_neighbour(cell, 1U << way);
            analysis->cells[target].lengths |= 1U << length;
            if (grid->cells[target] == '#')
                continue;
            memcpy(position, hash_table_key(&graph->found, i),
                   graph->format.words * sizeof *position);
            if (!melt_position_move(&graph->format, position, 1U << way))
                continue;
            analysis->cells[target].is_touched = true;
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

static void find_traps(const struct room_graph *graph, struct room_analysis *analysis)
{
    for (size_t i = 0; i < graph->found.count; i++) {
        if (graph->nodes[i].can_win)
            continue;
        for (int move = graph->nodes[i].last_arrival; move; move = earlier_arrival(graph, move)) {
            if (graph->nodes[move_origin(move)].can_win)
                analysis->cells[move_target(graph, move)].is_trap = true;
        }
    }
}

/* Counts a move of the best play, whose later moves have been counted already. */
static void tally_move(struct room_analysis *analysis, int target, char symbol, int growth)
{
    bool is_met_later = analysis->cells[target].is_in_best;
    analysis->moves++;
    analysis->cells[target].is_in_best = true;
    analysis->tallies[TALLY_DOORS] += melt_door_direction(symbol) != 0;
    if (growth == 0)
        return;
    analysis->tallies[TALLY_LOCKS] += ascii_is_digit(symbol);
    analysis->tallies[TALLY_SIDE_LOCKS] += ascii_is_digit(symbol) && !is_met_later;
    analysis->tallies[TALLY_BURNS] += symbol == 'i';
    analysis->tallies[TALLY_DROPS] += symbol == '+';
    analysis->tallies[TALLY_HEAT] += symbol == '~' && !is_met_later;
    analysis->tallies[TALLY_CASTS] += symbol == 'U';
}

static void tally_best_play(const struct room_graph *graph, size_t end,
                            struct room_analysis *analysis)
{
    while (end > 0) {
        int move = (int)*hash_table_value(&graph->found, end);
        int target = move_target(graph, move);
        size_t origin = (size_t)move_origin(move);
        tally_move(analysis, target, graph->format.map->cells[target],
                   melt_position_length(hash_table_key(&graph->found, end)) -
                       melt_position_length(hash_table_key(&graph->found, origin)));
        end = origin;
    }
}

bool analyse_room(struct room_analysis *analysis, struct room_grid *grid)
{
    struct map map = room_grid_map(grid);
    struct room_graph graph = {0};
    *analysis = (struct room_analysis){0};
    if (!position_format_init(&graph.format, &map))
        return false;
    graph.found.words = graph.format.words;
    bool is_complete = find_positions(&graph, grid, analysis);
    int end = is_complete ? find_winnable(&graph) : -1;
    if (end >= 0) {
        find_traps(&graph, analysis);
        tally_best_play(&graph, (size_t)end, analysis);
    }
    analysis->positions = (long)graph.found.count;
    hash_table_free(&graph.found);
    free(graph.nodes);
    position_format_free(&graph.format);
    return is_complete;
}
