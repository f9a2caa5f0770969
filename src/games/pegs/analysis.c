#include "games/pegs/analysis.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"

enum { PAGODA_SIZE = 7, PAGODA_RADIUS = PAGODA_SIZE / 2 };

/*
 * Pagoda functions for the standard board, as weights centred on the goal. Each is also tried
 * rotated and reflected. Linear programming found them, as those that ruled out most of a sample of
 * lost positions.
 */
static const int16_t pagoda_tables[][PAGODA_SIZE][PAGODA_SIZE] = {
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

int hole_number(const struct board_analysis *analysis, struct hole hole)
{
    return holes_include(analysis->board->holes, hole) ? analysis->numbers[hole.row][hole.column]
                                                       : -1;
}

void position_from_set(const struct board_analysis *analysis, const uint32_t set[BOARD_MAX_SIZE],
                       uint64_t *position)
{
    for (int i = 0; i < analysis->hole_count; i++) {
        if (holes_include(set, analysis->holes[i]))
            position_flip(position, i);
    }
}

bool position_wins(const struct board_analysis *analysis, const uint64_t *position)
{
    return !board_has_targets(analysis->board) ||
           memcmp(position, analysis->targets, analysis->words * sizeof *position) == 0;
}

/*
 * Applies one of the eight rotations and reflections to a place in a rectangle of the given size.
 */
static struct hole transform(struct hole hole, int symmetry, int columns, int rows)
{
    hole.column = symmetry & 1 ? columns - 1 - hole.column : hole.column;
    hole.row = symmetry & 2 ? rows - 1 - hole.row : hole.row;
    return symmetry & 4 ? (struct hole){hole.row, hole.column} : hole;
}

/*
 * Applies one of the twelve rotations and reflections of a triangular board to an offset. Numbers 0
 * to 5 are the rotations.
 */
static struct hole transform_staggered(struct hole step, int symmetry)
{
    for (int turn = 0; turn < symmetry % MAX_JUMP_DIRECTIONS; turn++)
        step = (struct hole){(step.column - 3 * step.row) / 2, (step.column + step.row) / 2};
    return symmetry < MAX_JUMP_DIRECTIONS ? step : (struct hole){-step.column, step.row};
}

/* Adds the jumps that start in the hole `from`. Call it for each hole in order. */
static void add_jumps(struct board_analysis *analysis, int from)
{
    const struct board *board = analysis->board;
    for (int direction = 0; direction < board->direction_count; direction++) {
        int over = hole_number(analysis, hole_along(board, analysis->holes[from], direction, 1));
        int to = hole_number(analysis, hole_along(board, analysis->holes[from], direction, 2));
        if (over >= 0 && to >= 0)
            analysis->jumps[analysis->jump_count++] = (struct numbered_jump){from, over, to};
    }
    analysis->first_jumps[from + 1] = analysis->jump_count;
}

/*
 * Stores in `image` the hole to which a symmetry moves each hole. Returns false unless every hole
 * goes to a hole, and every target to a target.
 */
static bool find_symmetry(const struct board_analysis *analysis, int symmetry, int image[MAX_HOLES])
{
    struct hole moved[MAX_HOLES];
    struct hole corner = {0, 0};
    for (int i = 0; i < analysis->hole_count; i++) {
        struct hole step = {analysis->holes[i].column - analysis->holes[0].column,
                            analysis->holes[i].row - analysis->holes[0].row};
        moved[i] = analysis->board->triangular ? transform_staggered(step, symmetry)
                                               : transform(step, symmetry, 1, 1);
        corner = (struct hole){min_int(corner.column, moved[i].column),
                               min_int(corner.row, moved[i].row)};
    }
    for (int i = 0; i < analysis->hole_count; i++) {
        image[i] = hole_number(
            analysis, (struct hole){moved[i].column - corner.column, moved[i].row - corner.row});
        if (image[i] < 0 ||
            position_has(analysis->targets, i) != position_has(analysis->targets, image[i]))
            return false;
    }
    return true;
}

/*
 * Fills in `images`. There is no room for all twelve symmetries of a hexagon, so it gets only its
 * six rotations, which form a group by themselves.
 */
static void add_symmetries(struct board_analysis *analysis)
{
    bool triangular = analysis->board->triangular;
    int most = triangular ? MAX_JUMP_DIRECTIONS : MAX_SYMMETRIES;
    int image[MAX_HOLES];
    for (int symmetry = 0, count = 0;
         symmetry < (triangular ? 2 * MAX_JUMP_DIRECTIONS : most) && count < most; symmetry++) {
        if (!find_symmetry(analysis, symmetry, image))
            continue;
        for (int i = 0; i < analysis->hole_count; i++) {
            for (int slot = count; slot < (count == 0 ? MAX_SYMMETRIES : count + 1); slot++)
                analysis->images[i][slot] = image[i];
        }
        count++;
    }
}

static bool same_pagoda(const struct board_analysis *analysis, int a, int b)
{
    for (int i = 0; i < analysis->hole_count; i++) {
        if (analysis->pagodas[i].of[a] != analysis->pagodas[i].of[b])
            return false;
    }
    return true;
}

/*
 * Puts a rotated or reflected table of weights in `slot`. Returns false, and leaves the slot zero,
 * if the table does not cover the board, repeats an earlier slot, or lets any jump raise the total.
 * Since every jump is checked, a table is safe to try on any board.
 */
static bool try_pagoda(struct board_analysis *analysis, int slot, size_t table, int symmetry)
{
    struct pagoda_values *weights = analysis->pagodas;
    const struct board *board = analysis->board;
    struct hole goal =
        board->has_pattern ? (struct hole){board->columns / 2, board->rows / 2} : board->goal;
    bool valid = true;
    for (int i = 0; i < analysis->hole_count; i++) {
        struct hole hole = {analysis->holes[i].column - goal.column,
                            analysis->holes[i].row - goal.row};
        valid = valid && abs(hole.column) <= PAGODA_RADIUS && abs(hole.row) <= PAGODA_RADIUS;
        hole = transform((struct hole){hole.column + PAGODA_RADIUS, hole.row + PAGODA_RADIUS},
                         symmetry, PAGODA_SIZE, PAGODA_SIZE);
        weights[i].of[slot] = (int16_t)(valid ? pagoda_tables[table][hole.row][hole.column] : 0);
    }
    for (const struct numbered_jump *jump = analysis->jumps;
         jump < analysis->jumps + analysis->jump_count; jump++)
        valid = valid && weights[jump->from].of[slot] + weights[jump->over].of[slot] >=
                             weights[jump->to].of[slot];
    for (int earlier = 0; earlier < slot; earlier++)
        valid = valid && !same_pagoda(analysis, earlier, slot);
    for (int i = 0; i < analysis->hole_count && !valid; i++)
        weights[i].of[slot] = 0;
    return valid;
}

void analyse_board(struct board_analysis *analysis, const struct board *board)
{
    analysis->board = board;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        analysis->numbers[hole.row][hole.column] = analysis->hole_count;
        if (holes_include(board->holes, hole))
            analysis->holes[analysis->hole_count++] = hole;
    }
    analysis->words = ((size_t)analysis->hole_count + 63) / 64;
    position_from_set(analysis, board->targets, analysis->targets);
    for (int i = 0; i < analysis->hole_count; i++)
        add_jumps(analysis, i);
    add_symmetries(analysis);
    int slot = 0;
    for (size_t i = 0; board_has_targets(board) && i < COUNT_OF(pagoda_tables) * MAX_SYMMETRIES &&
                       slot < MAX_PAGODAS;
         i++)
        slot += try_pagoda(analysis, slot, i / MAX_SYMMETRIES, (int)(i % MAX_SYMMETRIES));
}

struct pagoda_values pagoda_slack(const struct board_analysis *analysis, const uint64_t *position)
{
    struct pagoda_values slack = {{0}};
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
 * Returns what a peg in a hole adds to a position's class, which is the exclusive or of these
 * values. Along each diagonal direction the holes take the values 1, 2 and 3 in turn; on a
 * triangular board the columns do. Any three holes in a line then cancel, so no jump changes the
 * class.
 */
static int class_of(const struct board_analysis *analysis, int number)
{
    struct hole hole = analysis->holes[number];
    if (analysis->board->triangular)
        return 1 + hole.column % 3;
    return (1 + (hole.column + hole.row) % 3) << 2 | (1 + (hole.column + 2 * hole.row) % 3);
}

bool class_can_win(const struct board_analysis *analysis, const uint64_t *position)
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
