/*
 * Drafts random levels of Return Bullets (see search/generator.h) as timelines of volleys, which
 * are patterns of shots in one row. Higher difficulties draw on more kinds of volley. From the
 * fourth the core may move, and the fifth has a second phase.
 */
#include "base/array.h"
#include "games/bullets/rules.h"
#include "search/generator.h"

/* The first row of a phase that may have a shot, and the range of lanes that the ship can reach. */
enum { FIRST_ROW = WARNING_TICKS / ROW_TICKS, FIRST_LANE = 2, LAST_LANE = LANES - 3 };

/* The lane below the resting core, and the lowest difficulty at which the core may move. */
enum { MIDDLE_LANE = LANES / 2, MOVING_DIFFICULTY = 4 };

static void add_single(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, lane, row, 'v');
}

/* Adds two shots that mirror each other about the middle of the field. */
static void add_pair(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, lane, row, 'v');
    map_builder_put(builder, LANES - 1 - lane, row, 'v');
}

static void add_aimed(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, lane, row, '*');
}

/* Adds two slanting shots that both land in `lane`. */
static void add_converging_pair(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, lane - 5, row, '\\');
    map_builder_put(builder, lane + 5, row, '/');
}

static void add_aimed_heavy(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, lane, row, 'Q');
}

/* Adds an ordinary shot between two heavy ones. */
static void add_guarded(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, lane - 3, row, 'O');
    map_builder_put(builder, lane, row, 'v');
    map_builder_put(builder, lane + 3, row, 'O');
}

/* Adds a shot on each side of the core, in lanes that move with it. */
static void add_core_relative_pair(struct map_builder *builder, int lane, int row)
{
    map_builder_put(builder, MIDDLE_LANE - 1 - lane % 2, row, 'V');
    map_builder_put(builder, MIDDLE_LANE + 1 + lane % 2, row, 'V');
}

/* Adds a shot in every other lane, except near the lane `gap`. */
static void add_wall(struct map_builder *builder, int gap, int row)
{
    for (int lane = gap % 2; lane < LANES; lane += 2)
        map_builder_put(builder, lane, row, lane > gap - 3 && lane < gap + 3 ? '.' : 'v');
}

/* Fills one phase, of `rows` rows from `first_row`, with random volleys at random intervals. */
static void add_volleys(struct map_builder *builder, struct rng *rng, int first_row, int rows,
                        int difficulty)
{
    static void (*const volleys[])(struct map_builder * builder, int lane,
                                   int row) = {add_single,
                                               add_pair,
                                               add_aimed,
                                               add_converging_pair,
                                               add_aimed_heavy,
                                               add_guarded,
                                               add_core_relative_pair,
                                               add_wall};
    /* How many of the volleys, from the first, each difficulty may use. */
    static const int kinds[HARDEST] = {2, 3, 6, COUNT_OF(volleys), COUNT_OF(volleys)};
    for (int row = FIRST_ROW; row < rows;
         row += rng_between(rng, 6 - difficulty / 2, 9 - difficulty)) {
        int lane = rng_between(rng, FIRST_LANE, LAST_LANE);
        volleys[rng_between(rng, 0, kinds[difficulty - 1] - 1)](builder, lane, first_row + row);
    }
}

static void build_random(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int rows = difficulty == HARDEST ? 32 / 2 : 32;
    map_builder_start(builder, LANES, 32, '.');
    text_format(builder->settings, sizeof builder->settings, "speed: 1.%d\nring: %d\ncore: %d\n",
                2 + difficulty, 13 - difficulty,
                difficulty * (difficulty + 2) + rng_between(rng, 2, 4));
    if (difficulty >= MOVING_DIFFICULTY && rng_chance(rng, 70))
        text_append(builder->settings, sizeof builder->settings, "sway: %d\n",
                    LANE_WIDTH * rng_between(rng, 3, 6));
    for (int row = 0; row < 32; row += rows) {
        if (row > 0)
            map_builder_fill(builder, 0, row, LANES, 1, '=');
        add_volleys(builder, rng, row, rows, difficulty);
    }
}

/* Makes the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, LANES, 12, '.');
    map_builder_put(builder, MIDDLE_LANE, FIRST_ROW, 'v');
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

const struct generator bullets_generator = {.build_starter = build_starter,
                                            .families = families,
                                            .candidate_positions = 60000,
                                            .total_positions = 600000,
                                            .thresholds = {30, 47, 58, 72, 90, 130}};
