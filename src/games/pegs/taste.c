#include "games/pegs/taste.h"

#include <math.h>
#include <stdlib.h>

enum { SPRAWL = 8, LONELY_PEG = 40 };

static const struct liking {
    double pull; /* of the nearest target on the middle, which pegs should be near */
    int corner;  /* the cost of a peg that can never be jumped over */
    int rescuer; /* the worth of one that can help such a peg out */
} likings[TASTE_COUNT] = {{0.5, 60, 0}, {0.75, 100, 150}};

/* In steps between neighbours. */
static double squared_distance(const struct board *board, struct hole hole, struct vector point)
{
    double across = hole.column - point.x;
    double down = hole.row - point.y;
    return board->triangular ? (across * across + 3 * down * down) / 4
                             : across * across + down * down;
}

static double remoteness(const struct analysis *analysis, struct hole hole, double pull)
{
    const struct board *board = analysis->board;
    struct vector middle = {(board->columns - 1) / 2.0, (board->rows - 1) / 2.0};
    double least = board_has_targets(board) ? HUGE_VAL : squared_distance(board, hole, middle);
    pull = board->has_pattern ? 1 : pull;
    for (int i = 0; i < analysis->hole_count; i++) {
        if (!position_has(analysis->targets, i))
            continue;
        struct vector target = {analysis->holes[i].column, analysis->holes[i].row};
        double distance = squared_distance(
            board, hole, vector_add(vector_scale(middle, 1 - pull), vector_scale(target, pull)));
        least = distance < least ? distance : least;
    }
    return least;
}

/* A peg in a hole of the pattern may be there to stay. */
static bool is_settled(const struct analysis *analysis, int hole)
{
    return analysis->board->has_pattern && position_has(analysis->targets, hole);
}

void taste_start(struct taste *taste, const struct analysis *analysis, size_t number)
{
    const struct liking *liking = &likings[number % TASTE_COUNT];
    bool jumpable[MAX_HOLES] = {false};
    bool rescues[MAX_HOLES] = {false};
    taste->analysis = analysis;
    for (int i = 0; i < analysis->leap_count; i++)
        jumpable[analysis->leaps[i].over] = true;
    for (int i = 0; i < analysis->leap_count; i++)
        rescues[analysis->leaps[i].over] |= !jumpable[analysis->leaps[i].from];
    for (int i = 0; i < analysis->hole_count; i++) {
        int sprawl = (int)(SPRAWL * remoteness(analysis, analysis->holes[i], liking->pull)) +
                     (jumpable[i] ? 0 : liking->corner) + (rescues[i] ? 0 : liking->rescuer);
        taste->sprawl[i] = is_settled(analysis, i) ? 0 : sprawl;
    }
}

uint32_t taste_cost(const struct taste *taste, const uint64_t *position)
{
    const struct analysis *analysis = taste->analysis;
    uint32_t cost = 0;
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        if (!position_has(position, hole))
            continue;
        bool accompanied = is_settled(analysis, hole);
        for (int i = analysis->first_leaps[hole]; i < analysis->first_leaps[hole + 1]; i++)
            accompanied |= position_has(position, analysis->leaps[i].over);
        cost += (uint32_t)taste->sprawl[hole] + (accompanied ? 0 : LONELY_PEG);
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
