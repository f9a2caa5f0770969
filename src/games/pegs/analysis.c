#include "games/pegs/analysis.h"

#include <stdlib.h>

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

static int number_at(const struct analysis *analysis, const struct board *board, struct hole hole)
{
    return holes_include(board->holes, hole) ? analysis->numbers[hole.row][hole.column] : -1;
}

/* One of the eight ways to turn or mirror a rectangle of this size. */
static struct hole transform(struct hole hole, int way, int columns, int rows)
{
    hole.column = way & 1 ? columns - 1 - hole.column : hole.column;
    hole.row = way & 2 ? rows - 1 - hole.row : hole.row;
    return way & 4 ? (struct hole){hole.row, hole.column} : hole;
}

static void add_leaps(struct analysis *analysis, const struct board *board, int from)
{
    for (input_bits way = INPUT_LEFT; way <= INPUT_DOWN; way <<= 1) {
        int over = number_at(analysis, board, hole_toward(analysis->holes[from], way, 1));
        int to = number_at(analysis, board, hole_toward(analysis->holes[from], way, 2));
        if (over >= 0 && to >= 0)
            analysis->leaps[analysis->leap_count++] = (struct leap){from, over, to};
    }
}

static void try_symmetry(struct analysis *analysis, const struct board *board, int way)
{
    int image[MAX_HOLES];
    for (int i = 0; i < analysis->hole_count; i++) {
        image[i] = number_at(analysis, board,
                             transform(analysis->holes[i], way, board->columns, board->rows));
        if (image[i] < 0 || (i == analysis->goal && image[i] != i))
            return;
    }
    for (int i = 0; i < analysis->hole_count; i++) {
        for (int slot = way; slot < (way == 0 ? MAX_SYMMETRIES : way + 1); slot++)
            analysis->images[i][slot] = image[i];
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
    struct hole goal = analysis->holes[analysis->goal];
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
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        analysis->numbers[hole.row][hole.column] = analysis->hole_count;
        if (holes_include(board->holes, hole))
            analysis->holes[analysis->hole_count++] = hole;
    }
    analysis->words = ((size_t)analysis->hole_count + 63) / 64;
    analysis->goal = number_at(analysis, board, board->goal);
    for (int i = 0; i < analysis->hole_count; i++)
        add_leaps(analysis, board, i);
    for (int way = 0; way < MAX_SYMMETRIES; way++)
        try_symmetry(analysis, board, way);
    int slot = 0;
    for (size_t i = 0;
         analysis->goal >= 0 && i < COUNT_OF(patterns) * MAX_SYMMETRIES && slot < MAX_PAGODAS; i++)
        slot += try_pagoda(analysis, slot, i / MAX_SYMMETRIES, (int)(i % MAX_SYMMETRIES));
}

/*
 * Along either diagonal direction the holes take the values 1, 2 and 3 in turn. Any three in a line
 * then cancel under exclusive or, so a jump leaves the pegs' total as it was.
 */
static int class_of(struct hole hole)
{
    return (1 + (hole.column + hole.row) % 3) << 2 | (1 + (hole.column + 2 * hole.row) % 3);
}

bool class_can_win(const struct analysis *analysis, const uint64_t *position)
{
    int total = 0;
    for (int i = 0; i < analysis->hole_count; i++)
        total ^= position_has(position, i) ? class_of(analysis->holes[i]) : 0;
    for (int i = 0; i < analysis->hole_count; i++) {
        if ((analysis->goal < 0 || i == analysis->goal) && class_of(analysis->holes[i]) == total)
            return true;
    }
    return false;
}
