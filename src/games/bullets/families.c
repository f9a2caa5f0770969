/*
 * A family of formations repeats one pattern of patterns.h in varying places, often with aimed
 * shots in between to keep the ship moving, against a core that suits it. At the hardest difficulty
 * a second phase brings in another family's pattern.
 */
#include "games/bullets/families.h"

#include "base/array.h"
#include "base/language.h"
#include "games/bullets/patterns.h"
#include "games/bullets/rules.h"

/* What sets the formations of a family apart. */
struct recipe {
    const char *theme; /* its usual one, or NULL for the default */
    pattern *add;
    pattern *add_between; /* may be NULL */
    int between_percent;  /* how often `add_between` follows `add`, at the lowest difficulty */
    int speed;            /* of the bullets at the lowest difficulty, in tenths of a unit a tick */
    int core;             /* the core's hit points at the lowest difficulty */
    bool sways;
};

static const struct recipe sweeps = {.add = add_sweep,
                                     .add_between = add_aimed_shot,
                                     .between_percent = 10,
                                     .speed = 13,
                                     .core = 16};
static const struct recipe walls = {.add = add_wall, .speed = 11, .core = 28};
static const struct recipe rain = {.add = add_cluster,
                                   .add_between = add_aimed_shot,
                                   .between_percent = 20,
                                   .speed = 7,
                                   .core = 22};
static const struct recipe needles = {
    .add = add_burst, .add_between = add_hammer, .between_percent = 60, .speed = 22, .core = 20};
static const struct recipe flanks = {.add = add_flank, .speed = 12, .core = 16};
static const struct recipe rebounds = {.theme = "foundry",
                                       .add = add_rebound,
                                       .add_between = add_aimed_shot,
                                       .between_percent = 60,
                                       .speed = 12,
                                       .core = 24};
static const struct recipe tongs = {.theme = "foundry",
                                    .add = add_tongs,
                                    .add_between = add_hammer,
                                    .between_percent = 100,
                                    .speed = 12,
                                    .core = 22};
static const struct recipe gates = {.theme = "foundry", .add = add_gate, .speed = 11, .core = 16};
static const struct recipe bait = {.theme = "foundry",
                                   .add = add_bait,
                                   .add_between = add_hammer,
                                   .between_percent = 10,
                                   .speed = 11,
                                   .core = 20};
static const struct recipe stingers = {.theme = "deep",
                                       .add = add_stingers,
                                       .add_between = add_hammer,
                                       .between_percent = 30,
                                       .speed = 12,
                                       .core = 22,
                                       .sways = true};
static const struct recipe columns = {
    .theme = "deep", .add = add_columns, .speed = 12, .core = 16, .sways = true};

/* The recipes that can be one phase among several, since they work at a middling speed. */
static const struct recipe *const phase_recipes[] = {&sweeps, &walls, &rebounds, &tongs,
                                                     &gates,  &bait,  &stingers};

/* Adds a phase of about `rows` rows. */
static void add_phase(struct pattern_writer *writer, const struct recipe *recipe, int rows)
{
    if (writer->row > 0)
        map_builder_fill(writer->builder, 0, writer->row, LANES, 1, PHASE_MARK);
    writer->row += QUIET_ROWS;
    writer->shape = rng_between(writer->rng, 0, 23);
    for (int end = writer->row + rows; writer->row < end;) {
        recipe->add(writer);
        if (recipe->add_between &&
            rng_chance(writer->rng, recipe->between_percent + 10 * (writer->difficulty - 1)))
            recipe->add_between(writer);
    }
    /* When the phase repeats, its quiet rows give part of the last pattern's rest. */
    writer->row -= QUIET_ROWS - 1;
}

static void write_settings(const struct pattern_writer *writer, const struct recipe *recipe,
                           int phases)
{
    char *text = writer->builder->settings;
    size_t size = sizeof writer->builder->settings;
    int harder = writer->difficulty - 1;
    int speed = recipe->speed + 3 * harder / 4 + rng_between(writer->rng, 0, 1);
    int core = recipe->core + 3 * harder + rng_between(writer->rng, 0, 4);
    text_format(text, size, "speed: %d.%d\nring: %d\ncore: %d\nstart: %d\n", speed / 10, speed % 10,
                16 - 2 * harder, core, LANE_WIDTH * rng_between(writer->rng, 4, LANES - 5));
    if (recipe->theme)
        text_append(text, size, "theme: %s\n", recipe->theme);
    if (phases > 1)
        text_append(text, size, "haste: 0.1\n");
    else
        text_append(text, size, "checkpoint: %d\n", core / 2);
    if (recipe->sways) {
        int sway = rng_between(writer->rng, 32, 50);
        text_append(text, size, "sway: %d\nperiod: %d\n", sway,
                    rng_between(writer->rng, 14, 18) - harder);
    }
}

/* Builds a formation that begins with `recipe`, and has a different one in each later phase. */
static void build_phases(struct map_builder *builder, struct rng *rng, int difficulty,
                         const struct recipe *recipe, int phases)
{
    struct pattern_writer writer = {.builder = builder,
                                    .rng = rng,
                                    .difficulty = difficulty,
                                    .lane = LANES / 2,
                                    .side = rng_chance(rng, 50) ? 1 : -1};
    int rows = phases > 1 ? 22 : rng_between(rng, 28, 44);
    size_t next = (size_t)rng_between(rng, 0, COUNT_OF(phase_recipes) - 1);
    size_t stride = (size_t)rng_between(rng, 1, 3);
    map_builder_start(builder, LANES, MAP_BUILDER_ROWS, MAP_EMPTY);
    add_phase(&writer, recipe, rows);
    for (int added = 1; added < phases; next = (next + stride) % COUNT_OF(phase_recipes)) {
        if (phase_recipes[next]->add == recipe->add)
            continue;
        add_phase(&writer, phase_recipes[next], rows);
        added++;
    }
    builder->rows = min_int(writer.row, builder->rows);
    write_settings(&writer, recipe, phases);
}

/* Builds a formation from a recipe, at times in another theme or against a core that moves. */
static void build(struct map_builder *builder, struct rng *rng, int difficulty,
                  const struct recipe *recipe)
{
    static const char *const themes[] = {NULL, "foundry", "deep"};
    struct recipe varied = *recipe;
    if (difficulty >= 3 && rng_chance(rng, 25))
        varied.sways = true;
    if (rng_chance(rng, 45))
        varied.theme = themes[rng_between(rng, 0, COUNT_OF(themes) - 1)];
    build_phases(builder, rng, difficulty, &varied, difficulty == HARDEST ? 2 : 1);
}

static void build_sweeps(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &sweeps);
}

static void build_walls(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &walls);
}

static void build_rain(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &rain);
}

static void build_needles(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &needles);
}

static void build_flanks(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &flanks);
}

static void build_rebounds(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &rebounds);
}

static void build_tongs(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &tongs);
}

static void build_gates(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &gates);
}

static void build_bait(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &bait);
}

static void build_stingers(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &stingers);
}

static void build_columns(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty, &columns);
}

/* Builds a long fight of three or four phases, against a core that moves. */
static void build_long_fight(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct recipe first = *phase_recipes[rng_between(rng, 0, COUNT_OF(phase_recipes) - 1)];
    first.theme = "deep";
    first.sways = true;
    first.core = 24;
    build_phases(builder, rng, difficulty, &first, difficulty == HARDEST ? 4 : 3);
}

const struct family bullets_families[] = {
    {.id = "sweeps",
     .titles = (const char *const[]){N_("The Searchlight"), N_("Back and Forth"), N_("The Scythe"),
                                     N_("The Broom"), N_("Comet Tails"), NULL},
     .hint = N_("Keep ahead of each sweep of heavy shots, and ring the small ones at its end."),
     .easiest = 1,
     .hardest = 4,
     .build = build_sweeps},
    {.id = "walls",
     .titles = (const char *const[]){N_("The Picket Fence"), N_("Thread the Needle"),
                                     N_("Curtain Call"), N_("Breakers"), N_("The Slalom"), NULL},
     .hint = N_("Walls come faster than charges do. Follow the gap, and ring only some."),
     .easiest = 1,
     .hardest = 4,
     .build = build_walls},
    {.id = "rain",
     .titles = (const char *const[]){N_("Drizzle"), N_("Hailstones"), N_("Falling Leaves"),
                                     N_("Meteor Shower"), N_("Snowfall"), NULL},
     .hint =
         N_("These shots are slow. Save each charge for a bunch, and do not linger in the middle."),
     .easiest = 1,
     .hardest = 3,
     .build = build_rain},
    {.id = "needles",
     .titles = (const char *const[]){N_("Quick Draw"), N_("Darts"), N_("Sleet"), N_("Snap Shots"),
                                     N_("The Hornet"), NULL},
     .hint = N_("These shots are fast. Get into place during the countdown, and ring early."),
     .easiest = 3,
     .hardest = 4,
     .build = build_needles},
    {.id = "flanks",
     .titles =
         (const char *const[]){N_("Out on the Wings"), N_("The Touchlines"), N_("Side Errands"),
                               N_("Left and Right"), N_("The Outfield"), NULL},
     .hint = N_("Nothing falls near the middle. Reflect at the side, then hurry under the core."),
     .easiest = 1,
     .hardest = 3,
     .build = build_flanks},
    {.id = "rebounds",
     .titles = (const char *const[]){N_("Ricochet"), N_("Bank Shot"), N_("Billiards"), N_("Echoes"),
                                     N_("Pinball"), NULL},
     .hint = N_("Slanting shots come back off the walls. Meet them where the dotted path ends."),
     .easiest = 1,
     .hardest = 5,
     .build = build_rebounds},
    {.id = "tongs",
     .titles = (const char *const[]){N_("The Anvil"), N_("The Smithy"), N_("Nutcracker"),
                                     N_("The Vice"), N_("Crossfire"), NULL},
     .hint = N_("Lead each heavy shot aside, then go to where the slanting shots meet."),
     .easiest = 2,
     .hardest = 5,
     .build = build_tongs},
    {.id = "gates",
     .titles = (const char *const[]){N_("Sluice Gates"), N_("The Turnstile"), N_("Iron Curtains"),
                                     N_("The Toll Bar"), N_("The Floodwall"), NULL},
     .hint =
         N_("Heavy shots leave one way through, and a small shot bars it. Keep a charge for it."),
     .easiest = 2,
     .hardest = 5,
     .build = build_gates},
    {.id = "bait",
     .titles = (const char *const[]){N_("The Mousetrap"), N_("Hit and Run"), N_("Strings Attached"),
                                     N_("Hook and Line"), N_("The Honey Pot"), NULL},
     .hint = N_("A heavy shot comes down behind each rich row. Take the row, and get away."),
     .easiest = 2,
     .hardest = 5,
     .build = build_bait},
    {.id = "stingers",
     .titles = (const char *const[]){N_("Man-of-War"), N_("The Wanderer"), N_("Slack Water"),
                                     N_("The Trawler"), N_("Sea Nettles"), NULL},
     .hint = N_("The core sheds shots as it swims. Catch them behind it, then fire ahead of it."),
     .easiest = 1,
     .hardest = 5,
     .build = build_stingers},
    {.id = "columns",
     .titles =
         (const char *const[]){N_("The Sunken Temple"), N_("Anchor Chains"), N_("Black Smokers"),
                               N_("Under the Pier"), N_("Mangroves"), NULL},
     .hint = N_("Heavy shots keep to their columns. Slip between them to follow the core."),
     .easiest = 3,
     .hardest = 5,
     .build = build_columns},
    {.id = "phases",
     .titles = (const char *const[]){N_("The Kraken"), N_("Hydra"), N_("Sea Change"),
                                     N_("The Maelstrom"), N_("The Chimera"), NULL},
     .hint = N_(
         "Each phase fights in a new way, and mends your ship. Spend your charges before it ends."),
     .easiest = 3,
     .hardest = 5,
     .build = build_long_fight},
    {0},
};
