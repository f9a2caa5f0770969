/* A timeline of volleys: single shots, aimed shots, pairs, and walls with a gap. */
#include "core/generator.h"
#include "games/bullets/rules.h"

enum { FIRST_ROW = WARNING_TICKS / ROW_TICKS, FIRST_LANE = 2, LAST_LANE = LANES - 3 };

static void add_volley(struct sketch *sketch, struct dice *dice, int row, int difficulty)
{
    int lane = dice_roll(dice, FIRST_LANE, LAST_LANE);
    int kind = dice_roll(dice, 0, difficulty);
    sketch_put(sketch, lane, row, kind == 2 ? '*' : 'v');
    if (kind == 1 || kind == 3)
        sketch_put(sketch, LANES - 1 - lane, row, 'v');
    for (int other = lane % 2; kind > 3 && other < LANES; other += 2)
        sketch_put(sketch, other, row, other > lane - 3 && other < lane + 3 ? '.' : 'v');
}

static void draft(struct sketch *sketch, struct dice *dice, int difficulty)
{
    sketch_start(sketch, LANES, SKETCH_ROWS, '.');
    text_format(sketch->settings, sizeof sketch->settings, "speed: 1.%d\nring: %d\ncore: %d\n",
                2 + difficulty, 13 - difficulty,
                difficulty * (difficulty + 2) + dice_roll(dice, 2, 4));
    for (int row = FIRST_ROW; row < sketch->rows;
         row += dice_roll(dice, 6 - difficulty / 2, 9 - difficulty))
        add_volley(sketch, dice, row, difficulty);
}

static void outline(struct sketch *sketch)
{
    sketch_start(sketch, LANES, 12, '.');
    sketch_put(sketch, LANES / 2, FIRST_ROW, 'v');
}

const struct generator bullets_generator = {
    outline, draft, 60000, 600000, {30, 47, 58, 72, 90, 130}};
