/*
 * An easy garden is a lawn with buildings strung across it. A harder one is four walks that wind
 * between canals, with clouds, and at last with gardeners.
 */
#include <string.h>

#include "games/shade/rules.h"
#include "search/generator.h"

enum { COLUMNS = 80, ROWS = 22, MARGIN = 6, BUILDINGS = 4, SPACING = 14 };
enum { WALKS = 4, BEND_COLUMNS = 10 };
enum { FIRST_WITH_CANALS = 3, FIRST_WITH_GARDENERS = 4 };

static void add_building(struct sketch *sketch, struct rng *rng, int place, int difficulty,
                         int papers)
{
    int column = 2 * MARGIN + place * SPACING + rng_between(rng, 1, 4);
    int row = rng_between(rng, 4, ROWS - 8);
    int columns = rng_between(rng, 5, 9 - difficulty / 2);
    int rows = rng_between(rng, 3, 4);
    sketch_fill(sketch, column, row, columns, rows, '#');
    bool above = rng_chance(rng, 50);
    for (int i = 0; i < papers; i++, above = !above) {
        int distance = rng_between(rng, 2, 2 + difficulty);
        sketch_put(sketch, column + columns / 2,
                   clamp_int(above ? row - distance : row + rows + distance, 1, ROWS - 1), 'o');
    }
}

static void draft_lawn(struct sketch *sketch, struct rng *rng, int difficulty)
{
    int papers = difficulty + difficulty / 3;
    int first = rng_between(rng, 0, BUILDINGS - 1);
    sketch_start(sketch, COLUMNS, ROWS, '.');
    text_format(sketch->settings, sizeof sketch->settings, "angle: %d\nperiod: %d\nshadow: %d\n",
                15 * rng_between(rng, 0, 23), 30 - 3 * difficulty, 44 - 4 * difficulty);
    for (int i = 0; i < BUILDINGS; i++)
        add_building(sketch, rng, (first + i) % BUILDINGS, difficulty,
                     (papers + BUILDINGS - 1 - i) / BUILDINGS);
    sketch_put(sketch, MARGIN, rng_between(rng, 3, ROWS - 3), '@');
    sketch_put(sketch, COLUMNS - MARGIN, rng_between(rng, 3, ROWS - 3), 'E');
}

/* A canal lies in the last row before each next walk. */
static const int walk_tops[WALKS + 1] = {0, 6, 12, 17, ROWS + 1};

static int walk_rows(int walk)
{
    return walk_tops[walk + 1] - 1 - walk_tops[walk];
}

/* The canal below a walk, with two hedges in its line, and an awning where the way bends round. */
static void add_canal(struct sketch *sketch, struct rng *rng, int walk)
{
    int row = walk_tops[walk + 1] - 1;
    sketch_fill(sketch, walk % 2 ? BEND_COLUMNS : 0, row, COLUMNS - BEND_COLUMNS, 1, '~');
    for (int column = 14; column < COLUMNS - 2 * BEND_COLUMNS; column += 32) {
        int left = column + rng_between(rng, 0, 8);
        sketch_fill(sketch, left, row, rng_between(rng, 9, 12), 1, '%');
    }
    sketch_put(sketch, walk % 2 ? BEND_COLUMNS / 2 : COLUMNS - BEND_COLUMNS / 2, row, 'A');
}

/* It comes toward the player, who so is sure to meet it. */
static void add_cloud(struct sketch *sketch, struct rng *rng, int walk, int column)
{
    int columns = rng_between(rng, 14, 18);
    char symbol = walk % 2 ? '>' : '<';
    sketch_fill(sketch, column + 2, walk_tops[walk], columns - 4, walk_rows(walk), symbol);
    sketch_fill(sketch, column, walk_tops[walk] + 1, columns, walk_rows(walk) - 2, symbol);
}

static void add_gardener(struct sketch *sketch, struct rng *rng, int row)
{
    int length = rng_between(rng, 18, 28);
    int column = rng_between(rng, 36, 66 - length);
    sketch_fill(sketch, column, row, length, 1, ':');
    sketch_put(sketch, column + rng_between(rng, 0, length - 1), row, 'G');
}

/* One lies along each walk, and one in the corner beyond the first bend. */
static void add_papers(struct sketch *sketch, struct rng *rng)
{
    for (int walk = 0; walk < WALKS; walk++) {
        int row = walk_tops[walk] + rng_between(rng, 1, walk_rows(walk) - 2);
        sketch_put(sketch, rng_between(rng, 35, 66), row, 'o');
    }
    sketch_put(sketch, COLUMNS - rng_between(rng, 2, 4), 1, 'o');
}

static void turn_upside_down(struct sketch *sketch)
{
    struct sketch before = *sketch;
    for (int row = 0; row < ROWS; row++)
        memcpy(sketch->cells[row], before.cells[ROWS - 1 - row], COLUMNS);
}

static void draft_canals(struct sketch *sketch, struct rng *rng, int difficulty)
{
    int angle = 15 * rng_between(rng, 0, 23);
    sketch_start(sketch, COLUMNS, ROWS, '.');
    text_format(sketch->settings, sizeof sketch->settings,
                "angle: %d\nperiod: %d\nshadow: %d\nwind: %d\nsight: 11\n", angle,
                30 - 3 * difficulty, 44 - 4 * difficulty, rng_between(rng, 6, 9));
    for (int walk = 0; walk < WALKS; walk++) {
        if (walk < WALKS - 1)
            add_canal(sketch, rng, walk);
        add_cloud(sketch, rng, walk, rng_between(rng, 11, 17));
    }
    if (difficulty >= FIRST_WITH_GARDENERS)
        add_gardener(sketch, rng, 0);
    if (difficulty == HARDEST)
        add_gardener(sketch, rng, ROWS - 1);
    add_papers(sketch, rng);
    sketch_put(sketch, BEND_COLUMNS / 2, 3, '@');
    sketch_put(sketch, BEND_COLUMNS / 2, ROWS - 2, 'E');
    if (rng_chance(rng, 50))
        turn_upside_down(sketch);
}

static void draft(struct sketch *sketch, struct rng *rng, int difficulty)
{
    if (difficulty < FIRST_WITH_CANALS)
        draft_lawn(sketch, rng, difficulty);
    else
        draft_canals(sketch, rng, difficulty);
}

static void outline(struct sketch *sketch)
{
    sketch_start(sketch, COLUMNS, 19, '.');
    sketch_fill(sketch, 34, 4, 10, 3, '#');
    sketch_put(sketch, 14, 10, '@');
    sketch_put(sketch, 40, 11, 'o');
    sketch_put(sketch, 66, 10, 'E');
}

const struct generator shade_generator = {.outline = outline,
                                          .draft = draft,
                                          .positions = 20000,
                                          .total = 40000,
                                          .thresholds = {20, 40, 50, 70, 78, 110}};
