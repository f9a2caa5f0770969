#include "games/pegs/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { PATTERN_SIZE = 7, PATTERN_REACH = PATTERN_SIZE / 2 };

/*
 * Weights around the goal, for the standard board; each is tried turned and mirrored too. They are
 * those that ruled out most of a sample of lost positions, as found by linear programming.
 */
static const int16_t patterns[][PATTERN_SIZE][PATTERN_SIZE] = {
    {{0, 0, -1, 0, -1, 0, 0},
     {0, 0, 1, 1, 1, 0, 0},
     {-1, 1, 0, 1, 0, 1, -1},
     {0, 1, 1, 2, 1, 1, 0},
     {-1, 1, 0, 1, 0, 1, -1},
     {0, 0, 1, 1, 1, 0, 0},
     {0, 0, -1, 0, -1, 0, 0}},
    {{0, 0, -1, 0, -1, 0, 0},
     {0, 0, 1, 0, 1, 0, 0},
     {0, 0, 0, 0, 0, 0, 0},
     {0, 1, 1, 0, 1, 1, 0},
     {0, 0, 0, 0, 0, 0, 0},
     {0, 0, 1, 0, 1, 0, 0},
     {0, 0, -1, 0, -1, 0, 0}},
    {{0, 0, -1, 0, -1, 0, 0},
     {0, 0, 1, 2, 1, 0, 0},
     {0, 0, 0, 0, 0, 0, 0},
     {0, 1, 1, 2, 1, 1, 0},
     {0, 0, 0, 0, 0, 0, 0},
     {0, 0, 1, 2, 1, 0, 0},
     {0, 0, -1, 0, -1, 0, 0}},
    {{0, 0, -5, 2, -3, 0, 0},
     {0, 0, 5, 2, 3, 0, 0},
     {-4, 4, 0, 4, 0, 4, -4},
     {0, 5, 5, 6, 3, 3, 0},
     {-4, 4, 0, 4, 0, 4, -4},
     {0, 0, 5, 2, 3, 0, 0},
     {0, 0, -5, 2, -3, 0, 0}},
    {{0, 0, -1, 0, -1, 0, 0},
     {0, 0, 1, 0, 1, 0, 0},
     {0, 0, 0, 0, 0, 0, 0},
     {0, 1, 1, 0, 1, 0, 1},
     {0, 0, 0, 0, 0, 0, 0},
     {0, 0, 1, 0, 1, 0, 0},
     {0, 0, -1, 0, -1, 0, 0}},
};

int analysis_number(const struct analysis *analysis, struct hole hole)
{
    return holes_include(analysis->board->holes, hole) ? analysis->numbers[hole.row][hole.column]
                                                       : -1;
}

void position_of(const struct analysis *analysis, const uint32_t set[BOARD_MAX_SIZE],
                 uint64_t *position)
{
    for (int i = 0; i < analysis->hole_count; i++) {
        if (holes_include(set, analysis->holes[i]))
            position_flip(position, i);
    }
}

bool position_wins(const struct analysis *analysis, const uint64_t *position)
{
    return !board_has_targets(analysis->board) ||
           memcmp(position, analysis->targets, analysis->words * sizeof *position) == 0;
}

/* One of the eight ways to turn or mirror a rectangle of this size. */
static struct hole transform(struct hole hole, int way, int columns, int rows)
{
    hole.column = way & 1 ? columns - 1 - hole.column : hole.column;
    hole.row = way & 2 ? rows - 1 - hole.row : hole.row;
    return way & 4 ? (struct hole){hole.row, hole.column} : hole;
}

/* One of the twelve ways to turn or mirror a step on a triangular board; the first six only turn.
 */
static struct hole transform_staggered(struct hole step, int way)
{
    for (int turn = 0; turn < way % MAX_WAYS; turn++)
        step = (struct hole){(step.column - 3 * step.row) / 2, (step.column + step.row) / 2};
    return way < MAX_WAYS ? step : (struct hole){-step.column, step.row};
}

static void add_leaps(struct analysis *analysis, int from)
{
    const struct board *board = analysis->board;
    for (int way = 0; way < board->way_count; way++) {
        int over = analysis_number(analysis, hole_along(board, analysis->holes[from], way, 1));
        int to = analysis_number(analysis, hole_along(board, analysis->holes[from], way, 2));
        if (over >= 0 && to >= 0)
            analysis->leaps[analysis->leap_count++] = (struct leap){from, over, to};
    }
    analysis->first_leaps[from + 1] = analysis->leap_count;
}

/* False unless each hole goes to a hole, and each target to a target. */
static bool find_symmetry(const struct analysis *analysis, int way, int image[MAX_HOLES])
{
    struct hole moved[MAX_HOLES];
    struct hole corner = {0, 0};
    for (int i = 0; i < analysis->hole_count; i++) {
        struct hole step = {analysis->holes[i].column - analysis->holes[0].column,
                            analysis->holes[i].row - analysis->holes[0].row};
        moved[i] = analysis->board->triangular ? transform_staggered(step, way)
                                               : transform(step, way, 1, 1);
        corner = (struct hole){min_int(corner.column, moved[i].column),
                               min_int(corner.row, moved[i].row)};
    }
    for (int i = 0; i < analysis->hole_count; i++) {
        image[i] = analysis_number(
            analysis, (struct hole){moved[i].column - corner.column, moved[i].row - corner.row});
        if (image[i] < 0 ||
            position_has(analysis->targets, i) != position_has(analysis->targets, image[i]))
            return false;
    }
    return true;
}

/* There is no room for all twelve of a hexagon's, and its six turns make a group by themselves. */
static void add_symmetries(struct analysis *analysis)
{
    bool triangular = analysis->board->triangular;
    int most = triangular ? MAX_WAYS : MAX_SYMMETRIES;
    int image[MAX_HOLES];
    for (int way = 0, count = 0; way < (triangular ? 2 * MAX_WAYS : most) && count < most; way++) {
        if (!find_symmetry(analysis, way, image))
            continue;
        for (int i = 0; i < analysis->hole_count; i++) {
            for (int slot = count; slot < (count == 0 ? MAX_SYMMETRIES : count + 1); slot++)
                analysis->images[i][slot] = image[i];
        }
        count++;
    }
}

static bool same_pagoda(const struct analysis *analysis, int a, int b)
{
    for (int i = 0; i < analysis->hole_count; i++) {
        if (analysis->pagodas[i].of[a] != analysis->pagodas[i].of[b])
            return false;
    }
    return true;
}

/* A pattern is trusted only after a check of every jump, so it is safe on any board. */
static bool try_pagoda(struct analysis *analysis, int slot, size_t pattern, int way)
{
    struct weights *weights = analysis->pagodas;
    const struct board *board = analysis->board;
    struct hole goal =
        board->has_pattern ? (struct hole){board->columns / 2, board->rows / 2} : board->goal;
    bool sound = true;
    for (int i = 0; i < analysis->hole_count; i++) {
        struct hole hole = {analysis->holes[i].column - goal.column,
                            analysis->holes[i].row - goal.row};
        sound = sound && abs(hole.column) <= PATTERN_REACH && abs(hole.row) <= PATTERN_REACH;
        hole = transform((struct hole){hole.column + PATTERN_REACH, hole.row + PATTERN_REACH}, way,
                         PATTERN_SIZE, PATTERN_SIZE);
        weights[i].of[slot] = (int16_t)(sound ? patterns[pattern][hole.row][hole.column] : 0);
    }
    for (const struct leap *leap = analysis->leaps; leap < analysis->leaps + analysis->leap_count;
         leap++)
        sound = sound && weights[leap->from].of[slot] + weights[leap->over].of[slot] >=
                             weights[leap->to].of[slot];
    for (int earlier = 0; earlier < slot; earlier++)
        sound = sound && !same_pagoda(analysis, earlier, slot);
    for (int i = 0; i < analysis->hole_count && !sound; i++)
        weights[i].of[slot] = 0;
    return sound;
}

/* `analysis` must start zeroed. */
void analyse(struct analysis *analysis, const struct board *board)
{
    analysis->board = board;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        analysis->numbers[hole.row][hole.column] = analysis->hole_count;
        if (holes_include(board->holes, hole))
            analysis->holes[analysis->hole_count++] = hole;
    }
    analysis->words = ((size_t)analysis->hole_count + 63) / 64;
    position_of(analysis, board->targets, analysis->targets);
    for (int i = 0; i < analysis->hole_count; i++)
        add_leaps(analysis, i);
    add_symmetries(analysis);
    int slot = 0;
    for (size_t i = 0;
         board_has_targets(board) && i < COUNT_OF(patterns) * MAX_SYMMETRIES && slot < MAX_PAGODAS;
         i++)
        slot += try_pagoda(analysis, slot, i / MAX_SYMMETRIES, (int)(i % MAX_SYMMETRIES));
}

struct weights find_slack(const struct analysis *analysis, const uint64_t *position)
{
    struct weights slack = {{0}};
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        int16_t times =
            (int16_t)(position_has(position, hole) - position_has(analysis->targets, hole));
        if (times == 0)
            continue;
        for (int i = 0; i < MAX_PAGODAS; i++)
            slack.of[i] = (int16_t)(slack.of[i] + times * analysis->pagodas[hole].of[i]);
    }
    return slack;
}

/*
 * Along either diagonal direction the holes take the values 1, 2 and 3 in turn; on a triangular
 * board the columns do. Any three in a line then cancel under exclusive or, so a jump leaves the
 * pegs' total as it was.
 */
static int class_of(const struct analysis *analysis, int number)
{
    struct hole hole = analysis->holes[number];
    if (analysis->board->triangular)
        return 1 + hole.column % 3;
    return (1 + (hole.column + hole.row) % 3) << 2 | (1 + (hole.column + 2 * hole.row) % 3);
}

bool class_can_win(const struct analysis *analysis, const uint64_t *position)
{
    int total = 0;
    for (int i = 0; i < analysis->hole_count; i++)
        total ^= position_has(position, i) != position_has(analysis->targets, i)
                     ? class_of(analysis, i)
                     : 0;
    if (board_has_targets(analysis->board))
        return total == 0;
    for (int i = 0; i < analysis->hole_count; i++) {
        if (class_of(analysis, i) == total)
            return true;
    }
    return false;
}
