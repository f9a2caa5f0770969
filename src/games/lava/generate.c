/* A course is a row of stretches, each with one hazard and one coin, on ground that rises and
 * falls. */
#include "base/array.h"
#include "core/generator.h"
#include "games/lava/rules.h"

enum { ROWS = 22, STRETCH = 14, LEAD_IN = 6, HIGHEST_GROUND = 13, LOWEST_GROUND = 18 };

/* `ground` is the row of the floor, which is already laid from `left` on. */
struct stretch {
    struct sketch *sketch;
    struct dice *dice;
    int left, ground;
};

static void dig_pit(struct stretch at, int from, int width)
{
    sketch_fill(at.sketch, at.left + from, at.ground, width, 1, '.');
    sketch_fill(at.sketch, at.left + from, at.ground + 1, width, 1, '+');
}

static void add_pit(struct stretch at)
{
    dig_pit(at, 5, dice_roll(at.dice, 2, 4));
    sketch_put(at.sketch, at.left + 6, at.ground - 5, 'o');
}

static void add_shelf(struct stretch at)
{
    int height = dice_roll(at.dice, 3, 4);
    sketch_fill(at.sketch, at.left + 6, at.ground - height, 4, 1, '#');
    sketch_put(at.sketch, at.left + 8, at.ground - height - dice_roll(at.dice, 1, 4), 'o');
}

static void add_pen(struct stretch at, char inmate)
{
    sketch_put(at.sketch, at.left + 2, at.ground - 1, '#');
    sketch_put(at.sketch, at.left + STRETCH - 2, at.ground - 1, '#');
    sketch_put(at.sketch, at.left + dice_roll(at.dice, 8, 10), at.ground - 1, inmate);
    sketch_put(at.sketch, at.left + 7, at.ground - 2, 'o');
}

static void add_slider(struct stretch at)
{
    add_pen(at, '=');
}

static void add_monster(struct stretch at)
{
    add_pen(at, 'M');
}

static void add_drips(struct stretch at)
{
    int top = at.ground - dice_roll(at.dice, 7, 9);
    sketch_fill(at.sketch, at.left + 3, top, 9, 1, '#');
    sketch_put(at.sketch, at.left + 4, top + 1, 'v');
    sketch_put(at.sketch, at.left + 10, top + 1, '|');
    sketch_put(at.sketch, at.left + 7, at.ground - 1, 'o');
}

static void add_island(struct stretch at)
{
    dig_pit(at, 2, STRETCH - 3);
    sketch_fill(at.sketch, at.left + 6, at.ground - dice_roll(at.dice, 0, 2), 3, 1, '#');
    sketch_put(at.sketch, at.left + 7, at.ground - 4, 'o');
}

static void draft(struct sketch *sketch, struct dice *dice, int difficulty)
{
    static void (*const kinds[])(struct stretch) = {add_pit,   add_shelf,   add_slider,
                                                    add_drips, add_monster, add_island};
    int count = 1 + difficulty + difficulty / 2;
    struct stretch at = {sketch, dice, LEAD_IN, LOWEST_GROUND};
    sketch_start(sketch, LEAD_IN + count * STRETCH, ROWS, '.');
    sketch_fill(sketch, 0, at.ground, LEAD_IN, ROWS, '#');
    sketch_put(sketch, 2, at.ground - 1, '@');
    for (int i = 0; i < count; i++, at.left += STRETCH) {
        at.ground = clamp_int(at.ground + dice_roll(dice, -2, 2), HIGHEST_GROUND, LOWEST_GROUND);
        sketch_fill(sketch, at.left, at.ground, STRETCH, ROWS, '#');
        kinds[dice_roll(dice, difficulty > 3 ? 2 : 0,
                        min_int(difficulty + 1, COUNT_OF(kinds) - 1))](at);
    }
}

static void outline(struct sketch *sketch)
{
    sketch_start(sketch, 38, 16, '.');
    sketch_fill(sketch, 0, 14, 38, 2, '#');
    sketch_put(sketch, 2, 13, '@');
    sketch_put(sketch, 35, 13, 'o');
}

const struct generator lava_generator = {outline, draft, 60000, 300000, {15, 28, 34, 42, 49, 80}};
