/*
 * Makes random Lava Run levels. A level is two or three floors, one above another, which the player
 * runs along to the right and to the left in turn. A floor is a row of sections, each with one
 * hazard and a coin, between two flat landings. The far landing has a way up to the next floor.
 */
#include "base/array.h"
#include "games/lava/rules.h"
#include "search/generator.h"

/* The sizes of a level's parts, in cells. A storey is eight rows of air over two of rock. */
enum {
    SECTION_COLUMNS = 14,
    LANDING_COLUMNS = 9,
    STOREY_ROWS = 10,
    ROCK_ROWS = 2,
    AIR_ROWS = STOREY_ROWS - ROCK_ROWS
};

/* The part of a floor that is being filled in. */
struct floor_section {
    struct map_builder *builder;
    struct rng *rng;
    int first;     /* the column at which the player enters the section */
    int direction; /* 1 if the player runs to the right, or -1 */
    int ground;    /* the top row of the floor, which is already solid */
};

/*
 * Fills `width` cells with a symbol. `from` counts columns in the player's direction, and `height`
 * counts rows up from the ground.
 */
static void fill_row(struct floor_section at, int from, int width, int height, char symbol)
{
    for (int i = from; i < from + width; i++)
        map_builder_put(at.builder, at.first + at.direction * i, at.ground - height, symbol);
}

static void add_pit(struct floor_section at)
{
    int from = rng_between(at.rng, 4, 6);
    fill_row(at, from, rng_between(at.rng, 2, 4), 0, '+');
    fill_row(at, from + 1, 1, rng_between(at.rng, 3, 5), 'o');
}

static void add_shelf(struct floor_section at)
{
    int height = rng_between(at.rng, 3, 4);
    int from = rng_between(at.rng, 4, 7);
    fill_row(at, from, rng_between(at.rng, 3, 5), height, '#');
    fill_row(at, from + 2, 1, height + rng_between(at.rng, 1, 3), 'o');
}

static void add_mound(struct floor_section at)
{
    int height = rng_between(at.rng, 2, 3);
    int from = rng_between(at.rng, 1, 3);
    for (int i = 1; i <= height; i++)
        fill_row(at, from + i, 11 - 2 * i, i, '#');
    fill_row(at, from + rng_between(at.rng, 4, 6), 1, height + 1, 'o');
}

/* Adds a coin and the symbol `mover` between two low walls. */
static void add_enclosure(struct floor_section at, char mover)
{
    fill_row(at, 1, 1, 1, '#');
    fill_row(at, SECTION_COLUMNS - 2, 1, 1, '#');
    fill_row(at, rng_between(at.rng, 7, 9), 1, 1, mover);
    fill_row(at, rng_between(at.rng, 5, 8), 1, 2, 'o');
}

static void add_slider(struct floor_section at)
{
    add_enclosure(at, '=');
}

static void add_monster(struct floor_section at)
{
    add_enclosure(at, 'M');
}

static void add_drips(struct floor_section at)
{
    fill_row(at, 2, 3, AIR_ROWS, '#');
    fill_row(at, 3, 1, AIR_ROWS - 1, 'v');
    fill_row(at, 10, 1, rng_between(at.rng, 3, AIR_ROWS), '|');
    fill_row(at, rng_between(at.rng, 6, 7), 1, 1, 'o');
}

static void add_island(struct floor_section at)
{
    int height = rng_between(at.rng, 0, 1);
    fill_row(at, 2, SECTION_COLUMNS - 3, 0, '+');
    fill_row(at, 6, 3, height, '#');
    fill_row(at, 7, 1, height + rng_between(at.rng, 1, 3), 'o');
}

static void add_bridge(struct floor_section at)
{
    fill_row(at, 1, SECTION_COLUMNS - 2, 0, '+');
    fill_row(at, 1, SECTION_COLUMNS - 2, 1, BLOCK);
    fill_row(at, rng_between(at.rng, 5, 8), 1, rng_between(at.rng, 2, 3), 'o');
}

static void add_ferry(struct floor_section at)
{
    fill_row(at, 1, SECTION_COLUMNS - 2, 0, '+');
    fill_row(at, 0, 1, 1, '#');
    fill_row(at, SECTION_COLUMNS - 1, 1, 1, '#');
    fill_row(at, rng_between(at.rng, 1, 8), 5, 1, RAFT);
    fill_row(at, rng_between(at.rng, 5, 8), 1, 2, 'o');
}

/* The kinds of section, easiest first. A higher difficulty uses more of the list. */
static void (*const hazards[])(struct floor_section) = {add_pit,     add_shelf,  add_mound,
                                                        add_slider,  add_drips,  add_bridge,
                                                        add_monster, add_island, add_ferry};

enum { HAZARD_KINDS = COUNT_OF(hazards) };

/* Picks kinds of hazard at random, and repeats none until all have been picked. */
struct hazard_picker {
    int size, left; /* how many kinds are in use, and how many are not yet picked */
    bool picked[HAZARD_KINDS];
};

/* Returns an index into `hazards`. */
static int pick_hazard(struct hazard_picker *picker, struct rng *rng)
{
    if (picker->left == 0)
        *picker = (struct hazard_picker){picker->size, picker->size};
    int kind = 0;
    for (int skip = rng_between(rng, 0, --picker->left); picker->picked[kind] || skip-- > 0;)
        kind++;
    picker->picked[kind] = true;
    return kind;
}

/* Opens the ceiling over a landing's far end, and gives it ledges, a spring or a lift. */
static void add_way_up(struct floor_section at, int difficulty)
{
    int kind = rng_between(at.rng, difficulty > 3, clamp_int(difficulty - 2, 0, 2));
    for (int height = AIR_ROWS + 1; height <= STOREY_ROWS; height++)
        fill_row(at, 3, LANDING_COLUMNS - 3, height, '.');
    if (kind == 0) {
        for (int height = 1; height <= 3; height++)
            fill_row(at, 3 + height, LANDING_COLUMNS, height, '#');
        fill_row(at, LANDING_COLUMNS - 2, 2, 7, '#');
    } else if (kind == 1) {
        fill_row(at, 4, LANDING_COLUMNS - 4, 1, SPRING);
    } else {
        fill_row(at, 3, LANDING_COLUMNS - 3, 1, LIFT);
        fill_row(at, 3, LANDING_COLUMNS - 3, STOREY_ROWS + 1, BUFFER);
    }
    fill_row(at, 4, 1, 6, 'o');
}

/* Lays out a random level, which may turn out to be unwinnable. */
static void build_random(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct {
        int floors, sections, hazards;
    } sizes[HARDEST] = {
        {2, 1, 4}, {2, 2, 5}, {2, 3, 7}, {3, 2, HAZARD_KINDS}, {3, 3, HAZARD_KINDS}};
    int floors = sizes[difficulty - 1].floors;
    int sections = sizes[difficulty - 1].sections;
    struct hazard_picker picker = {sizes[difficulty - 1].hazards};
    map_builder_start(builder, 2 * LANDING_COLUMNS + sections * SECTION_COLUMNS,
                      floors * STOREY_ROWS, '.');
    for (int i = 1; i <= floors; i++)
        map_builder_fill(builder, 0, i * STOREY_ROWS - ROCK_ROWS, builder->columns, ROCK_ROWS, '#');
    if (difficulty >= DAILY_DIFFICULTY)
        text_format(builder->settings, sizeof builder->settings, "corner: 0.375\n");
    struct floor_section at = {
        .builder = builder, .rng = rng, .direction = 1, .ground = builder->rows - ROCK_ROWS};
    for (int storey = 0; storey < floors;
         storey++, at.ground -= STOREY_ROWS, at.direction = -at.direction) {
        at.first = at.direction > 0 ? LANDING_COLUMNS : builder->columns - 1 - LANDING_COLUMNS;
        if (storey == 0)
            fill_row(at, 2 - LANDING_COLUMNS, 1, 1, '@');
        else if (difficulty >= DAILY_DIFFICULTY)
            fill_row(at, -2, 1, 1, FLAG);
        for (int i = 0; i < sections; i++, at.first += at.direction * SECTION_COLUMNS)
            hazards[pick_hazard(&picker, rng)](at);
        if (storey < floors - 1)
            add_way_up(at, difficulty);
        else
            fill_row(at, rng_between(rng, 4, 7), 1, 1, 'o');
    }
}

/* Lays out the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, 38, 16, '.');
    map_builder_fill(builder, 0, 14, 38, 2, '#');
    map_builder_put(builder, 2, 13, '@');
    map_builder_put(builder, 35, 13, 'o');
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

const struct generator lava_generator = {.build_starter = build_starter,
                                         .families = families,
                                         .candidate_positions = 60000,
                                         .total_positions = 300000,
                                         .thresholds = {15, 42, 52, 62, 76, 130}};
