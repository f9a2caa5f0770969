/*
 * Drafts random levels of Shade Chase; see search/generator.h. An easy garden is a lawn with a row
 * of buildings across it. A harder one has four horizontal strips of ground with canals between
 * them, which the player follows in a zigzag. Each strip has a cloud, and the hardest add
 * gardeners.
 */
#include <string.h>

#include "games/shade/rules.h"
#include "search/generator.h"

/*
 * The size of a garden and the layout of a lawn, in cells. MARGIN is the distance of the start and
 * the exit from the sides, and SPACING that from one building to the next.
 */
enum { COLUMNS = 80, ROWS = 22, MARGIN = 6, BUILDINGS = 4, SPACING = 14 };

/* The number of strips, and the width of the gap at which the route turns round a canal's end. */
enum { STRIPS = 4, BEND_COLUMNS = 10 };

/* The lowest difficulties that have canals and gardeners. */
enum { FIRST_WITH_CANALS = 3, FIRST_WITH_GARDENERS = 4 };

/* Adds building number `place` from the left, with `papers` papers above and below it in turn. */
static void add_building(struct map_builder *builder, struct rng *rng, int place, int difficulty,
                         int papers)
{
    int column = 2 * MARGIN + place * SPACING + rng_between(rng, 1, 4);
    int row = rng_between(rng, 4, ROWS - 8);
    int columns = rng_between(rng, 5, 9 - difficulty / 2);
    int rows = rng_between(rng, 3, 4);
    map_builder_fill(builder, column, row, columns, rows, '#');
    bool above = rng_chance(rng, 50);
    for (int i = 0; i < papers; i++, above = !above) {
        int distance = rng_between(rng, 2, 2 + difficulty);
        map_builder_put(builder, column + columns / 2,
                        clamp_int(above ? row - distance : row + rows + distance, 1, ROWS - 1),
                        'o');
    }
}

static void draft_lawn(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int papers = difficulty + difficulty / 3;
    int first = rng_between(rng, 0, BUILDINGS - 1);
    map_builder_start(builder, COLUMNS, ROWS, '.');
    text_format(builder->settings, sizeof builder->settings, "angle: %d\nperiod: %d\nshadow: %d\n",
                15 * rng_between(rng, 0, 23), 30 - 3 * difficulty, 44 - 4 * difficulty);
    for (int i = 0; i < BUILDINGS; i++)
        add_building(builder, rng, (first + i) % BUILDINGS, difficulty,
                     (papers + BUILDINGS - 1 - i) / BUILDINGS);
    map_builder_put(builder, MARGIN, rng_between(rng, 3, ROWS - 3), '@');
    map_builder_put(builder, COLUMNS - MARGIN, rng_between(rng, 3, ROWS - 3), 'E');
}

/* The first row of each strip. A canal lies in the row between two strips. */
static const int strip_tops[STRIPS + 1] = {0, 6, 12, 17, ROWS + 1};

static int strip_rows(int strip)
{
    return strip_tops[strip + 1] - 1 - strip_tops[strip];
}

/* Adds the canal below a strip, with two hedges in its row and an awning in the gap at its end. */
static void add_canal(struct map_builder *builder, struct rng *rng, int strip)
{
    int row = strip_tops[strip + 1] - 1;
    map_builder_fill(builder, strip % 2 ? BEND_COLUMNS : 0, row, COLUMNS - BEND_COLUMNS, 1, '~');
    for (int column = 14; column < COLUMNS - 2 * BEND_COLUMNS; column += 32) {
        int left = column + rng_between(rng, 0, 8);
        map_builder_fill(builder, left, row, rng_between(rng, 9, 12), 1, '%');
    }
    map_builder_put(builder, strip % 2 ? BEND_COLUMNS / 2 : COLUMNS - BEND_COLUMNS / 2, row, 'A');
}

/* Adds a cloud that drifts against the player's direction, so that they are sure to meet. */
static void add_cloud(struct map_builder *builder, struct rng *rng, int strip, int column)
{
    int columns = rng_between(rng, 14, 18);
    char symbol = strip % 2 ? '>' : '<';
    map_builder_fill(builder, column + 2, strip_tops[strip], columns - 4, strip_rows(strip),
                     symbol);
    map_builder_fill(builder, column, strip_tops[strip] + 1, columns, strip_rows(strip) - 2,
                     symbol);
}

static void add_gardener(struct map_builder *builder, struct rng *rng, int row)
{
    int length = rng_between(rng, 18, 28);
    int column = rng_between(rng, 36, 66 - length);
    map_builder_fill(builder, column, row, length, 1, ':');
    map_builder_put(builder, column + rng_between(rng, 0, length - 1), row, 'G');
}

/* Adds one paper on each strip, and one in the corner beyond the first bend. */
static void add_papers(struct map_builder *builder, struct rng *rng)
{
    for (int strip = 0; strip < STRIPS; strip++) {
        int row = strip_tops[strip] + rng_between(rng, 1, strip_rows(strip) - 2);
        map_builder_put(builder, rng_between(rng, 35, 66), row, 'o');
    }
    map_builder_put(builder, COLUMNS - rng_between(rng, 2, 4), 1, 'o');
}

static void turn_upside_down(struct map_builder *builder)
{
    struct map_builder before = *builder;
    for (int row = 0; row < ROWS; row++)
        memcpy(builder->cells[row], before.cells[ROWS - 1 - row], COLUMNS);
}

static void draft_canals(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int angle = 15 * rng_between(rng, 0, 23);
    map_builder_start(builder, COLUMNS, ROWS, '.');
    text_format(builder->settings, sizeof builder->settings,
                "angle: %d\nperiod: %d\nshadow: %d\nwind: %d\nsight: 11\n", angle,
                30 - 3 * difficulty, 44 - 4 * difficulty, rng_between(rng, 6, 9));
    for (int strip = 0; strip < STRIPS; strip++) {
        if (strip < STRIPS - 1)
            add_canal(builder, rng, strip);
        add_cloud(builder, rng, strip, rng_between(rng, 11, 17));
    }
    if (difficulty >= FIRST_WITH_GARDENERS)
        add_gardener(builder, rng, 0);
    if (difficulty == HARDEST)
        add_gardener(builder, rng, ROWS - 1);
    add_papers(builder, rng);
    map_builder_put(builder, BEND_COLUMNS / 2, 3, '@');
    map_builder_put(builder, BEND_COLUMNS / 2, ROWS - 2, 'E');
    if (rng_chance(rng, 50))
        turn_upside_down(builder);
}

static void build_random(struct map_builder *builder, struct rng *rng, int difficulty)
{
    if (difficulty < FIRST_WITH_CANALS)
        draft_lawn(builder, rng, difficulty);
    else
        draft_canals(builder, rng, difficulty);
}

/* Makes the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, COLUMNS, 19, '.');
    map_builder_fill(builder, 34, 4, 10, 3, '#');
    map_builder_put(builder, 14, 10, '@');
    map_builder_put(builder, 40, 11, 'o');
    map_builder_put(builder, 66, 10, 'E');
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

const struct generator shade_generator = {.build_starter = build_starter,
                                          .families = families,
                                          .candidate_positions = 20000,
                                          .total_positions = 40000,
                                          .thresholds = {20, 40, 50, 70, 78, 110}};
