#include "games/pegs/heuristic.h"

#include <math.h>
#include <stdlib.h>

/* The cost of each unit of a peg's squared distance, and of a peg with no neighbour. */
enum { DISTANCE_COST = 8, ISOLATED_PEG_COST = 40 };

/* The numbers in which the heuristics differ. */
static const struct heuristic_weights {
    /* Where pegs should end up: 0 is the middle of the board, and 1 is the nearest target. */
    double target_weight;
    int corner_cost;     /* for a peg in a corner, which is a hole that no jump passes over */
    int non_helper_cost; /* for a peg that no peg in a corner could jump over */
} all_weights[HEURISTIC_COUNT] = {{0.5, 60, 0}, {0.75, 100, 150}};

/* Returns the squared distance from a hole to a point, where neighbouring holes are 1 apart. */
static double squared_distance(const struct board *board, struct hole hole, struct vector point)
{
    double across = hole.column - point.x;
    double down = hole.row - point.y;
    return board->triangular ? (across * across + 3 * down * down) / 4
                             : across * across + down * down;
}

/* Returns the squared distance from a hole to the nearest point at which pegs should end up. */
static double distance_from_ending(const struct board_analysis *analysis, struct hole hole,
                                   double target_weight)
{
    const struct board *board = analysis->board;
    struct vector middle = {(board->columns - 1) / 2.0, (board->rows - 1) / 2.0};
    double least = board_has_targets(board) ? HUGE_VAL : squared_distance(board, hole, middle);
    target_weight = board->has_pattern ? 1 : target_weight;
    for (int i = 0; i < analysis->hole_count; i++) {
        if (!position_has(analysis->targets, i))
            continue;
        struct vector target = {analysis->holes[i].column, analysis->holes[i].row};
        double distance = squared_distance(board, hole,
                                           vector_add(vector_scale(middle, 1 - target_weight),
                                                      vector_scale(target, target_weight)));
        least = distance < least ? distance : least;
    }
    return least;
}

/* Returns whether a hole is part of the pattern, so that a peg in it may never need to move. */
static bool is_settled(const struct board_analysis *analysis, int hole)
{
    return analysis->board->has_pattern && position_has(analysis->targets, hole);
}

void heuristic_init(struct beam_heuristic *heuristic, const struct board_analysis *analysis,
                    size_t number)
{
    const struct heuristic_weights *weights = &all_weights[number % HEURISTIC_COUNT];
    bool jumpable[MAX_HOLES] = {false};
    bool helps_corner[MAX_HOLES] = {false};
    heuristic->analysis = analysis;
    for (int i = 0; i < analysis->jump_count; i++)
        jumpable[analysis->jumps[i].over] = true;
    for (int i = 0; i < analysis->jump_count; i++)
        helps_corner[analysis->jumps[i].over] |= !jumpable[analysis->jumps[i].from];
    for (int i = 0; i < analysis->hole_count; i++) {
        int cost = (int)(DISTANCE_COST * distance_from_ending(analysis, analysis->holes[i],
                                                              weights->target_weight)) +
                   (jumpable[i] ? 0 : weights->corner_cost) +
                   (helps_corner[i] ? 0 : weights->non_helper_cost);
        heuristic->hole_costs[i] = is_settled(analysis, i) ? 0 : cost;
    }
}

uint32_t heuristic_cost(const struct beam_heuristic *heuristic, const uint64_t *position)
{
    const struct board_analysis *analysis = heuristic->analysis;
    uint32_t cost = 0;
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        if (!position_has(position, hole))
            continue;
        bool has_neighbour = is_settled(analysis, hole);
        for (int i = analysis->first_jumps[hole]; i < analysis->first_jumps[hole + 1]; i++)
            has_neighbour |= position_has(position, analysis->jumps[i].over);
        cost += (uint32_t)heuristic->hole_costs[hole] + (has_neighbour ? 0 : ISOLATED_PEG_COST);
    }
    return cost;
}

static int by_cost(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

void beam_sort(uint64_t *beam, size_t count)
{
    qsort(beam, count, sizeof *beam, by_cost);
}
