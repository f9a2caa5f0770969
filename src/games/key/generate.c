/* A maze whose passages may be locks, with candles and wax set into its walls. The harder ones are
 * also crossed by a hot channel and a line of one-way doors, and the hardest have a mould. */
#include "games/key/rules.h"
#include "search/generator.h"

enum { MOST_CHAMBERS = 64, WIDEST = 13, FIRST_WITH_HEAT = 4, FIRST_WITH_MOULD = 5 };

struct spot {
    int x, y;
};

static bool is_inside(const struct sketch *sketch, int x, int y)
{
    return x > 0 && x < sketch->columns - 1 && y > 0 && y < sketch->rows - 1;
}

static char passage(struct rng *rng, int key, int percent)
{
    if (!rng_chance(rng, percent))
        return '.';
    return (char)('0' + rng_between(rng, max_int(key - 4, 1), key));
}

/* Chambers lie on odd columns and rows. Each new one is joined to a random one of those before. */
static void dig(struct sketch *sketch, struct rng *rng, int key, int lock_percent)
{
    struct spot dug[MOST_CHAMBERS] = {{1, 1}};
    int count = 1;
    sketch_put(sketch, 1, 1, '.');
    while (count < sketch->columns / 2 * (sketch->rows / 2)) {
        struct spot from = dug[rng_between(rng, rng_chance(rng, 70) ? count - 1 : 0, count - 1)];
        input_bits way = 1U << rng_between(rng, 0, 3);
        struct spot to = {from.x + 2 * input_x(way), from.y + 2 * input_y(way)};
        if (!is_inside(sketch, to.x, to.y) || sketch->cells[to.y][to.x] != '#')
            continue;
        sketch_put(sketch, from.x + input_x(way), from.y + input_y(way),
                   passage(rng, key, lock_percent));
        sketch_put(sketch, to.x, to.y, '.');
        dug[count++] = to;
    }
}

static void set_into_wall(struct sketch *sketch, struct rng *rng, char symbol)
{
    int x = rng_between(rng, 1, sketch->columns - 2);
    int y = rng_between(rng, 1, sketch->rows - 2);
    if ((x + y) % 2 == 1 && sketch->cells[y][x] == '#')
        sketch_put(sketch, x, y, symbol);
}

/* Every way across the maze meets this column of walls, which also gains one more opening. */
static void line_passages(struct sketch *sketch, struct rng *rng, int x, char symbol)
{
    for (int y = 1; y < sketch->rows; y += 2) {
        if (sketch->cells[y][x] != '#')
            sketch_put(sketch, x, y, symbol);
    }
    sketch_put(sketch, x, 1 + 2 * rng_between(rng, 0, sketch->rows / 2 - 1), symbol);
}

static void add_heat_and_doors(struct sketch *sketch, struct rng *rng)
{
    int channel = 2 * rng_between(rng, 1, 2);
    int doors = 2 * rng_between(rng, 3, 4);
    line_passages(sketch, rng, channel, '~');
    line_passages(sketch, rng, doors, '>');
    sketch_put(sketch, doors, 1 + 2 * rng_between(rng, 0, sketch->rows / 2 - 1), '<');
}

/* Puts the exit behind two equal locks with no wax beside them, and a mould in a wall before them.
 */
static void add_vault(struct sketch *sketch, struct rng *rng, int key, int exit_row)
{
    int x = sketch->columns - 2;
    char lock = (char)('0' + rng_between(rng, key - 4, key - 2));
    sketch_fill(sketch, x - 1, exit_row - 1, 2, 3, '#');
    sketch_put(sketch, x - 1, exit_row, lock);
    sketch_put(sketch, x, exit_row, lock);
    sketch_put(sketch, x + 1, exit_row, 'E');
    sketch_put(sketch, x - 2, 2 * rng_between(rng, 0, sketch->rows / 2), 'U');
}

static void draft(struct sketch *sketch, struct rng *rng, int difficulty)
{
    int key = min_int(2 + difficulty + rng_between(rng, 0, 1), LONGEST_KEY);
    sketch_start(sketch, min_int(7 + 2 * difficulty, WIDEST), difficulty > 2 ? 9 : 7, '#');
    text_format(sketch->settings, sizeof sketch->settings, "key: %d\n", key);
    dig(sketch, rng, key, 38);
    for (int i = 0; i < 3 * difficulty; i++) {
        set_into_wall(sketch, rng, passage(rng, key, 100));
        set_into_wall(sketch, rng, '+');
    }
    for (int i = 0; i < 4; i++)
        set_into_wall(sketch, rng, 'i');
    sketch_put(sketch, 1, 1 + 2 * rng_between(rng, 0, sketch->rows / 2 - 1), '@');
    int exit_row = 1 + 2 * rng_between(rng, 0, sketch->rows / 2 - 1);
    sketch_put(sketch, sketch->columns - 2, exit_row, 'E');
    if (difficulty >= FIRST_WITH_HEAT)
        add_heat_and_doors(sketch, rng);
    if (difficulty >= FIRST_WITH_MOULD)
        add_vault(sketch, rng, key, exit_row);
}

static void outline(struct sketch *sketch)
{
    sketch_start(sketch, 9, 7, '#');
    sketch_fill(sketch, 1, 1, 7, 5, '.');
    sketch_put(sketch, 1, 3, '@');
    sketch_put(sketch, 7, 3, 'E');
}

const struct generator melt_generator = {.outline = outline,
                                         .draft = draft,
                                         .positions = 50000,
                                         .total = 1500000,
                                         .thresholds = {14, 26, 36, 48, 62, 120}};
