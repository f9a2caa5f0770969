/* Buildings strung across a garden, with a paper beside some of them. */
#include "core/generator.h"
#include "games/shade/rules.h"

enum { COLUMNS = 80, ROWS = 22, MARGIN = 6, BUILDINGS = 4, SPACING = 14 };

static void add_building(struct sketch *sketch, struct dice *dice, int place, int difficulty,
                         int papers)
{
    int column = 2 * MARGIN + place * SPACING + dice_roll(dice, 1, 4);
    int row = dice_roll(dice, 4, ROWS - 8);
    int columns = dice_roll(dice, 5, 9 - difficulty / 2);
    int rows = dice_roll(dice, 3, 4);
    sketch_fill(sketch, column, row, columns, rows, '#');
    bool above = dice_chance(dice, 50);
    for (int i = 0; i < papers; i++, above = !above) {
        int distance = dice_roll(dice, 2, 2 + difficulty);
        sketch_put(sketch, column + columns / 2,
                   clamp_int(above ? row - distance : row + rows + distance, 1, ROWS - 1), 'o');
    }
}

static void draft(struct sketch *sketch, struct dice *dice, int difficulty)
{
    int papers = difficulty + difficulty / 3;
    int first = dice_roll(dice, 0, BUILDINGS - 1);
    sketch_start(sketch, COLUMNS, ROWS, '.');
    text_format(sketch->settings, sizeof sketch->settings, "angle: %d\nperiod: %d\nshadow: %d\n",
                15 * dice_roll(dice, 0, 23), 30 - 3 * difficulty, 44 - 4 * difficulty);
    for (int i = 0; i < BUILDINGS; i++)
        add_building(sketch, dice, (first + i) % BUILDINGS, difficulty,
                     (papers + BUILDINGS - 1 - i) / BUILDINGS);
    sketch_put(sketch, MARGIN, dice_roll(dice, 3, ROWS - 3), '@');
    sketch_put(sketch, COLUMNS - MARGIN, dice_roll(dice, 3, ROWS - 3), 'E');
}

static void outline(struct sketch *sketch)
{
    sketch_start(sketch, COLUMNS, 19, '.');
    sketch_fill(sketch, 34, 4, 10, 3, '#');
    sketch_put(sketch, 14, 10, '@');
    sketch_put(sketch, 40, 11, 'o');
    sketch_put(sketch, 66, 10, 'E');
}

const struct generator shade_generator = {outline, draft, 40000, 120000, {20, 40, 50, 62, 74, 110}};
