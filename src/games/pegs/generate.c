/* A position is grown from the last peg by jumps made backward, so it can always be won. */
#include "core/generator.h"
#include "games/pegs/rules.h"

enum { SIZE = 7, TRIES = 2000 };

static char cell_at(const struct sketch *sketch, struct hole hole)
{
    bool inside = hole.column >= 0 && hole.column < SIZE && hole.row >= 0 && hole.row < SIZE;
    return (char)(inside ? sketch->cells[hole.row][hole.column] : '#');
}

static struct hole random_hole(struct dice *dice, int margin)
{
    int column = dice_roll(dice, margin, SIZE - 1 - margin);
    return (struct hole){column, dice_roll(dice, margin, SIZE - 1 - margin)};
}

/* The standard cross or, with its inner corners, the French board. */
static void lay_board(struct sketch *sketch, bool french)
{
    sketch_start(sketch, SIZE, SIZE, '#');
    sketch_fill(sketch, 2, 0, 3, SIZE, '.');
    sketch_fill(sketch, 0, 2, SIZE, 3, '.');
    if (french)
        sketch_fill(sketch, 1, 1, SIZE - 2, SIZE - 2, '.');
}

static void draft(struct sketch *sketch, struct dice *dice, int difficulty)
{
    lay_board(sketch, dice_chance(dice, 35));
    struct hole goal = random_hole(dice, 2);
    int missing = 4 * difficulty + dice_roll(dice, 0, 4);
    sketch_put(sketch, goal.column, goal.row, 'o');
    for (int i = 0; i < TRIES && missing > 0; i++) {
        struct hole to = random_hole(dice, 0);
        input_bits way = 1U << dice_roll(dice, 0, 3);
        struct hole over = hole_toward(to, way, 1);
        struct hole from = hole_toward(to, way, 2);
        if (cell_at(sketch, to) != 'o' || cell_at(sketch, over) != '.' ||
            cell_at(sketch, from) != '.')
            continue;
        sketch_put(sketch, to.column, to.row, '.');
        sketch_put(sketch, over.column, over.row, 'o');
        sketch_put(sketch, from.column, from.row, 'o');
        missing--;
    }
    sketch_put(sketch, goal.column, goal.row, cell_at(sketch, goal) == 'o' ? '@' : '*');
}

static void outline(struct sketch *sketch)
{
    lay_board(sketch, false);
    sketch_fill(sketch, 1, 3, 2, 1, 'o');
    sketch_put(sketch, 3, 3, '*');
}

const struct generator pegs_generator = {outline, draft, 30000, 200000, {15, 28, 36, 41, 48, 70}};
