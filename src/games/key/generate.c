/*
 * Makes random Melting Key levels. A level is a maze in which some passages are locks, with candles
 * and wax set into its walls. Harder levels are also crossed by a line of hot floor and a line of
 * one-way doors, and the hardest have a mould.
 */
#include "games/key/rules.h"
#include "search/generator.h"

/* The limits on a maze's size, and the lowest difficulties that have hot floor and a mould. */
enum { MOST_CHAMBERS = 64, MOST_COLUMNS = 13, FIRST_WITH_HEAT = 4, FIRST_WITH_MOULD = 5 };

/* The column and row of a chamber, which is an open cell where passages meet. */
struct maze_cell {
    int x, y;
};

static bool is_inside(const struct sketch *sketch, int x, int y)
{
    return x > 0 && x < sketch->columns - 1 && y > 0 && y < sketch->rows - 1;
}

/*
 * Returns the symbol of a lock no larger than the key, with a chance of `percent`, or else floor.
 */
static char random_passage(struct rng *rng, int key_length, int percent)
{
    if (!rng_chance(rng, percent))
        return '.';
    return (char)('0' + rng_between(rng, max_int(key_length - 4, 1), key_length));
}

/* Digs the maze. Chambers lie on odd columns and rows, and each is joined to an earlier one. */
static void dig_maze(struct sketch *sketch, struct rng *rng, int key_length, int lock_percent)
{
    struct maze_cell dug[MOST_CHAMBERS] = {{1, 1}};
    int count = 1;
    sketch_put(sketch, 1, 1, '.');
    while (count < sketch->columns / 2 * (sketch->rows / 2)) {
        struct maze_cell from =
            dug[rng_between(rng, rng_chance(rng, 70) ? count - 1 : 0, count - 1)];
        input_bits direction = 1U << rng_between(rng, 0, 3);
        struct maze_cell to = {from.x + 2 * input_x(direction), from.y + 2 * input_y(direction)};
        if (!is_inside(sketch, to.x, to.y) || sketch->cells[to.y][to.x] != '#')
            continue;
        sketch_put(sketch, from.x + input_x(direction), from.y + input_y(direction),
                   random_passage(rng, key_length, lock_percent));
        sketch_put(sketch, to.x, to.y, '.');
        dug[count++] = to;
    }
}

/* Picks a random cell and, if it is a wall between two chambers, puts the symbol there. */
static void set_into_wall(struct sketch *sketch, struct rng *rng, char symbol)
{
    int x = rng_between(rng, 1, sketch->columns - 2);
    int y = rng_between(rng, 1, sketch->rows - 2);
    if ((x + y) % 2 == 1 && sketch->cells[y][x] == '#')
        sketch_put(sketch, x, y, symbol);
}

/*
 * Puts a symbol in every opening of the column of walls at `x`, and in one random row, which may
 * make a new opening. Every way across the maze must pass this column.
 */
static void fill_column_openings(struct sketch *sketch, struct rng *rng, int x, char symbol)
{
    for (int y = 1; y < sketch->rows; y += 2) {
        if (sketch->cells[y][x] != '#')
            sketch_put(sketch, x, y, symbol);
    }
    sketch_put(sketch, x, 1 + 2 * rng_between(rng, 0, sketch->rows / 2 - 1), symbol);
}

static void add_heat_and_doors(struct sketch *sketch, struct rng *rng)
{
    int heat = 2 * rng_between(rng, 1, 2);
    int doors = 2 * rng_between(rng, 3, 4);
    fill_column_openings(sketch, rng, heat, '~');
    fill_column_openings(sketch, rng, doors, '>');
    sketch_put(sketch, doors, 1 + 2 * rng_between(rng, 0, sketch->rows / 2 - 1), '<');
}

/*
 * Puts the exit behind two equal locks with no wax beside them, and a mould in a wall before them.
 */
static void add_double_lock(struct sketch *sketch, struct rng *rng, int key_length, int exit_row)
{
    int x = sketch->columns - 2;
    char lock = (char)('0' + rng_between(rng, key_length - 4, key_length - 2));
    sketch_fill(sketch, x - 1, exit_row - 1, 2, 3, '#');
    sketch_put(sketch, x - 1, exit_row, lock);
    sketch_put(sketch, x, exit_row, lock);
    sketch_put(sketch, x + 1, exit_row, 'E');
    sketch_put(sketch, x - 2, 2 * rng_between(rng, 0, sketch->rows / 2), 'U');
}

/* Lays out a random level, which may turn out to be unwinnable. */
static void draft(struct sketch *sketch, struct rng *rng, int difficulty)
{
    int key_length = min_int(2 + difficulty + rng_between(rng, 0, 1), LONGEST_KEY);
    sketch_start(sketch, min_int(7 + 2 * difficulty, MOST_COLUMNS), difficulty > 2 ? 9 : 7, '#');
    text_format(sketch->settings, sizeof sketch->settings, "key: %d\n", key_length);
    dig_maze(sketch, rng, key_length, 38);
    for (int i = 0; i < 3 * difficulty; i++) {
        set_into_wall(sketch, rng, random_passage(rng, key_length, 100));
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
        add_double_lock(sketch, rng, key_length, exit_row);
}

/* Lays out the simple level from which the editor starts. */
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
