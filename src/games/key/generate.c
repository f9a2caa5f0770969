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

static bool is_inside(const struct map_builder *builder, int x, int y)
{
    return x > 0 && x < builder->columns - 1 && y > 0 && y < builder->rows - 1;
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
static void dig_maze(struct map_builder *builder, struct rng *rng, int key_length, int lock_percent)
{
    struct maze_cell dug[MOST_CHAMBERS] = {{1, 1}};
    int count = 1;
    map_builder_put(builder, 1, 1, '.');
    while (count < builder->columns / 2 * (builder->rows / 2)) {
        struct maze_cell from =
            dug[rng_between(rng, rng_chance(rng, 70) ? count - 1 : 0, count - 1)];
        input_bits direction = 1U << rng_between(rng, 0, 3);
        struct maze_cell to = {from.x + 2 * input_x(direction), from.y + 2 * input_y(direction)};
        if (!is_inside(builder, to.x, to.y) || builder->cells[to.y][to.x] != '#')
            continue;
        map_builder_put(builder, from.x + input_x(direction), from.y + input_y(direction),
                        random_passage(rng, key_length, lock_percent));
        map_builder_put(builder, to.x, to.y, '.');
        dug[count++] = to;
    }
}

/* Picks a random cell and, if it is a wall between two chambers, puts the symbol there. */
static void set_into_wall(struct map_builder *builder, struct rng *rng, char symbol)
{
    int x = rng_between(rng, 1, builder->columns - 2);
    int y = rng_between(rng, 1, builder->rows - 2);
    if ((x + y) % 2 == 1 && builder->cells[y][x] == '#')
        map_builder_put(builder, x, y, symbol);
}

/*
 * Puts a symbol in every opening of the column of walls at `x`, and in one random row, which may
 * make a new opening. Every way across the maze must pass this column.
 */
static void fill_column_openings(struct map_builder *builder, struct rng *rng, int x, char symbol)
{
    for (int y = 1; y < builder->rows; y += 2) {
        if (builder->cells[y][x] != '#')
            map_builder_put(builder, x, y, symbol);
    }
    map_builder_put(builder, x, 1 + 2 * rng_between(rng, 0, builder->rows / 2 - 1), symbol);
}

static void add_heat_and_doors(struct map_builder *builder, struct rng *rng)
{
    int heat = 2 * rng_between(rng, 1, 2);
    int doors = 2 * rng_between(rng, 3, 4);
    fill_column_openings(builder, rng, heat, '~');
    fill_column_openings(builder, rng, doors, '>');
    map_builder_put(builder, doors, 1 + 2 * rng_between(rng, 0, builder->rows / 2 - 1), '<');
}

/*
 * Puts the exit behind two equal locks with no wax beside them, and a mould in a wall before them.
 */
static void add_double_lock(struct map_builder *builder, struct rng *rng, int key_length,
                            int exit_row)
{
    int x = builder->columns - 2;
    char lock = (char)('0' + rng_between(rng, key_length - 4, key_length - 2));
    map_builder_fill(builder, x - 1, exit_row - 1, 2, 3, '#');
    map_builder_put(builder, x - 1, exit_row, lock);
    map_builder_put(builder, x, exit_row, lock);
    map_builder_put(builder, x + 1, exit_row, 'E');
    map_builder_put(builder, x - 2, 2 * rng_between(rng, 0, builder->rows / 2), 'U');
}

/* Lays out a random level, which may turn out to be unwinnable. */
static void build_random(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int key_length = min_int(2 + difficulty + rng_between(rng, 0, 1), LONGEST_KEY);
    map_builder_start(builder, min_int(7 + 2 * difficulty, MOST_COLUMNS), difficulty > 2 ? 9 : 7,
                      '#');
    text_format(builder->settings, sizeof builder->settings, "key: %d\n", key_length);
    dig_maze(builder, rng, key_length, 38);
    for (int i = 0; i < 3 * difficulty; i++) {
        set_into_wall(builder, rng, random_passage(rng, key_length, 100));
        set_into_wall(builder, rng, '+');
    }
    for (int i = 0; i < 4; i++)
        set_into_wall(builder, rng, 'i');
    map_builder_put(builder, 1, 1 + 2 * rng_between(rng, 0, builder->rows / 2 - 1), '@');
    int exit_row = 1 + 2 * rng_between(rng, 0, builder->rows / 2 - 1);
    map_builder_put(builder, builder->columns - 2, exit_row, 'E');
    if (difficulty >= FIRST_WITH_HEAT)
        add_heat_and_doors(builder, rng);
    if (difficulty >= FIRST_WITH_MOULD)
        add_double_lock(builder, rng, key_length, exit_row);
}

/* Lays out the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, 9, 7, '#');
    map_builder_fill(builder, 1, 1, 7, 5, '.');
    map_builder_put(builder, 1, 3, '@');
    map_builder_put(builder, 7, 3, 'E');
}

static const struct family families[] = {
    {.id = "mixed",
     .titles = (const char *const[]){N_("Untitled"), NULL},
     .hint = "",
     .easiest = 1,
     .hardest = HARDEST,
     .build = build_random},
    {0},
};

const struct generator melt_generator = {.build_starter = build_starter,
                                         .families = families,
                                         .candidate_positions = 50000,
                                         .total_positions = 1500000,
                                         .thresholds = {14, 26, 36, 48, 62, 120}};
