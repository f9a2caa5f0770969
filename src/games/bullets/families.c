/*
 * A family of formations repeats one of its patterns (patterns.h), against a core that suits it.
 * From the usual difficulty on, an interlude comes in between, more often the harder it is.
 */
#include "games/bullets/families.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/language.h"
#include "games/bullets/patterns.h"
#include "games/bullets/rules.h"

/* The lane below the resting core. */
enum { MIDDLE_LANE = LANES / 2 };

/* A rest of this many rows has time in it for dodging an aimed shot. */
enum { LONG_REST = 4 };

/* What sets the formations of a family apart. */
struct formation_kind {
    const struct pattern *patterns;
    int speed;        /* of the bullets at the lowest difficulty, in tenths of a unit a tick */
    int later_phases; /* each has the patterns of another family */
    bool sways;       /* the core always moves */
    bool is_unmixed;  /* an interlude would not suit its speed or its hint */
};

/* What a difficulty changes in every family. */
struct formation_difficulty {
    int seconds;       /* about how long a win should take */
    int ring;          /* the setting of that name */
    int extra_speed;   /* in tenths of a unit a tick */
    int extra_rest;    /* rows after each pattern */
    int mixed_percent; /* how often a pattern is followed by an interlude */
    int aimed_percent; /* how often a heavy shot is aimed at the ship during a rest */
    bool has_checkpoint;
};

static const struct formation_difficulty difficulties[HARDEST] = {
    {.seconds = 16, .ring = 16, .extra_rest = 2, .has_checkpoint = true},
    {.seconds = 20, .ring = 14, .extra_speed = 1, .extra_rest = 1, .has_checkpoint = true},
    {.seconds = 26, .ring = 12, .extra_speed = 2, .mixed_percent = 30, .has_checkpoint = true},
    {.seconds = 32, .ring = 9, .extra_speed = 3, .aimed_percent = 15, .mixed_percent = 60},
    {.seconds = 38,
     .ring = 5,
     .extra_speed = 6,
     .aimed_percent = 80,
     .extra_rest = -1,
     .mixed_percent = 100},
};

/* The patterns that can make a phase of a long fight, since they work at a middling speed. */
static const struct pattern *const phase_patterns[] = {
    sweep_patterns, wall_patterns,    rebound_patterns, tong_patterns,   gate_patterns,
    bait_patterns,  stinger_patterns, lattice_patterns, figure_patterns, chase_patterns};

/* A formation's map while it is being filled in from the top. */
struct formation_writer {
    struct map_builder *builder;
    struct rng *rng;
    int difficulty;
    int row;       /* where the next pattern begins */
    int lane;      /* where the last pattern lay */
    int direction; /* in which the patterns are moving: 1 to the right, or -1 */
};

static int count_patterns(const struct pattern *patterns)
{
    int count = 1;
    while (patterns[count].picture[0])
        count++;
    return count;
}

/* Returns a list of patterns that can make a phase, and that is not `taken`. */
static const struct pattern *other_patterns(struct rng *rng, const struct pattern *taken)
{
    int index = rng_between(rng, 0, COUNT_OF(phase_patterns) - 2);
    return phase_patterns[phase_patterns[index] == taken ? COUNT_OF(phase_patterns) - 1
                                                         : (size_t)index];
}

/* Returns the map's symbol for one of a pattern's picture. */
static char shot_for(const struct formation_writer *writer, char symbol)
{
    if (symbol >= '1' && symbol <= '9')
        return symbol - '0' <= writer->difficulty ? 'O' : MAP_EMPTY;
    if (symbol == '<' || symbol == '>')
        return (symbol == '>') == (writer->direction > 0) ? '\\' : '/';
    return symbol;
}

/* Moves the writer's lane on by `step`, or back if the pattern would go beyond its reach. */
static void move_lane(struct formation_writer *writer, int step, int reach)
{
    if (abs(writer->lane + writer->direction * step - MIDDLE_LANE) > reach)
        writer->direction = writer->lane < MIDDLE_LANE ? 1 : -1;
    writer->lane = clamp_int(writer->lane + writer->direction * step, MIDDLE_LANE - reach,
                             MIDDLE_LANE + reach);
}

static void put_picture(struct formation_writer *writer, const char *const *picture)
{
    for (int row = 0; row < PATTERN_ROWS && picture[row]; row++, writer->row++) {
        int width = (int)strlen(picture[row]);
        for (int i = 0; i < width; i++)
            map_builder_put(writer->builder, writer->lane + writer->direction * (i - width / 2),
                            writer->row, shot_for(writer, picture[row][i]));
    }
}

/* Adds a pattern, and the rest after it. */
static void add_pattern(struct formation_writer *writer, const struct pattern *pattern)
{
    int step = pattern->step + (pattern->copies > 1 ? 0 : rng_between(writer->rng, -1, 1));
    for (int left = max_int(pattern->copies, 1); left > 0; left--) {
        move_lane(writer, step, pattern->reach);
        put_picture(writer, pattern->picture);
    }
    const struct formation_difficulty *difficulty = &difficulties[writer->difficulty - 1];
    if (pattern->rest >= LONG_REST && rng_chance(writer->rng, difficulty->aimed_percent)) {
        map_builder_put(writer->builder, MIDDLE_LANE, writer->row + 2, 'Q');
        writer->row++;
    }
    writer->row += pattern->rest + difficulty->extra_rest + rng_chance(writer->rng, 30);
}

/* Adds a phase of at least `rows` rows, which repeats one of `patterns`. */
static void add_phase(struct formation_writer *writer, const struct pattern *patterns,
                      int mixed_percent, int rows)
{
    const struct pattern *usual =
        &patterns[writer->builder->turn % (unsigned)count_patterns(patterns)];
    const struct pattern *interlude =
        &interlude_patterns[rng_between(writer->rng, 0, count_patterns(interlude_patterns) - 1)];
    if (writer->row > 0)
        map_builder_fill(writer->builder, 0, writer->row, LANES, 1, PHASE_MARK);
    writer->row += QUIET_ROWS;
    for (int end = writer->row + rows; writer->row < end;) {
        add_pattern(writer, usual);
        if (rng_chance(writer->rng, mixed_percent))
            add_pattern(writer, interlude);
    }
    /* When the phase repeats, its quiet rows give part of the last pattern's rest. */
    writer->row--;
}

/* Returns about how many shots the ring returns at best, each time that it is raised. */
static int most_returned(const struct map_builder *builder)
{
    enum { RING_LANES = 5, RING_ROWS = 3 };
    int most = 0;
    for (int row = 0; row + RING_ROWS <= builder->rows; row++) {
        for (int lane = 0; lane + RING_LANES <= LANES; lane++) {
            int count = 0;
            for (int i = 0; i < RING_LANES * RING_ROWS; i++)
                count +=
                    strchr("vV*/\\", builder->cells[row + i / RING_LANES][lane + i % RING_LANES]) !=
                    NULL;
            most = max_int(most, count);
        }
    }
    return min_int(most, RING_LANES);
}

static void write_settings(const struct formation_writer *writer, struct formation_kind kind)
{
    static const char *const themes[] = {"", "theme: foundry\n", "theme: deep\n"};
    const struct formation_difficulty *difficulty = &difficulties[writer->difficulty - 1];
    struct map_builder *builder = writer->builder;
    /* Themes come in turn. One is skipped now and then, so that a pattern does not keep one. */
    unsigned turn = builder->turn;
    int speed = kind.speed + difficulty->extra_speed + rng_between(writer->rng, -1, 1);
    /* A player reflects about every 5 s, and then about two of the ship's shots get through. */
    int core = min_int((most_returned(builder) + 2) * difficulty->seconds / 5, 99);
    map_builder_add_settings(builder, "speed: %d.%d\nring: %d\ncore: %d\nstart: %d\n", speed / 10,
                             speed % 10, difficulty->ring, core,
                             LANE_WIDTH * rng_between(writer->rng, 4, LANES - 5));
    map_builder_add_settings(builder, "%s", themes[(turn + turn / 12) % COUNT_OF(themes)]);
    /* A checkpoint mends the ship. It comes late, or a parked ship would often last to the end. */
    if (kind.later_phases > 0)
        map_builder_add_settings(builder, "haste: 0.1\n");
    else if (difficulty->has_checkpoint)
        map_builder_add_settings(builder, "checkpoint: %d\n", core / 3);
    if (kind.sways || (writer->difficulty > 1 && rng_chance(writer->rng, 25))) {
        int sway = rng_between(writer->rng, 32, 50);
        map_builder_add_settings(builder, "sway: %d\nperiod: %d\n", sway,
                                 rng_between(writer->rng, 15, 19) - writer->difficulty);
    }
}

static void build(struct map_builder *builder, struct rng *rng, int difficulty,
                  struct formation_kind kind)
{
    struct formation_writer writer = {.builder = builder,
                                      .rng = rng,
                                      .difficulty = difficulty,
                                      .lane = MIDDLE_LANE,
                                      .direction = rng_chance(rng, 50) ? 1 : -1};
    int mixed_percent = kind.is_unmixed ? 0 : difficulties[difficulty - 1].mixed_percent;
    const struct pattern *patterns = kind.patterns;

    map_builder_start(builder, LANES, MAP_BUILDER_ROWS, MAP_EMPTY);
    for (int phase = 0; phase <= kind.later_phases; phase++) {
        add_phase(&writer, patterns, mixed_percent, kind.later_phases > 0 ? 18 : 40);
        patterns = other_patterns(rng, patterns);
    }
    builder->rows = min_int(writer.row, builder->rows);
    write_settings(&writer, kind);
}

static void build_sweeps(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = sweep_patterns, .speed = 12});
}

static void build_walls(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = wall_patterns, .speed = 11});
}

static void build_rain(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = rain_patterns, .speed = 7, .is_unmixed = true});
}

static void build_needles(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = needle_patterns, .speed = 21, .is_unmixed = true});
}

static void build_flanks(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = flank_patterns, .speed = 12, .is_unmixed = true});
}

static void build_rebounds(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = rebound_patterns, .speed = 12});
}

static void build_tongs(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = tong_patterns, .speed = 12});
}

static void build_gates(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = gate_patterns, .speed = 11});
}

static void build_bait(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = bait_patterns, .speed = 11});
}

static void build_stingers(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = stinger_patterns, .speed = 12, .sways = true});
}

static void build_columns(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = column_patterns, .speed = 12, .sways = true});
}

static void build_channels(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = channel_patterns, .speed = 10});
}

static void build_lattices(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = lattice_patterns, .speed = 11});
}

static void build_figures(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = figure_patterns, .speed = 10});
}

static void build_chases(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(builder, rng, difficulty,
          (struct formation_kind){.patterns = chase_patterns, .speed = 12});
}

static void build_long_fight(struct map_builder *builder, struct rng *rng, int difficulty)
{
    build(
        builder, rng, difficulty,
        (struct formation_kind){
            .patterns = other_patterns(rng, NULL), .speed = 12, .later_phases = 2, .sways = true});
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
     .hardest = 5,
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
     .easiest = 2,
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
     .easiest = 3,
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
     .easiest = 3,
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
     .easiest = 2,
     .hardest = 5,
     .build = build_columns},
    {.id = "phases",
     .titles = (const char *const[]){N_("The Kraken"), N_("Hydra"), N_("Sea Change"),
                                     N_("The Maelstrom"), N_("The Chimera"), NULL},
     .hint = N_(
         "Each phase fights in a new way, and mends your ship. Spend your charges before it ends."),
     .easiest = 3,
     .hardest = 4,
     .build = build_long_fight},
    {.id = "channels",
     .titles = (const char *const[]){N_("The Winding River"), N_("The Narrows"), N_("Bobsleigh"),
                                     N_("The Serpent"), N_("Downstream"), NULL},
     .hint = N_("Keep to the channel as it winds, and ring its banks as you pass."),
     .easiest = 3,
     .hardest = 3,
     .build = build_channels},
    {.id = "lattices",
     .titles = (const char *const[]){N_("The Chessboard"), N_("The Trellis"), N_("Minefield"),
                                     N_("The Sieve"), N_("Hopscotch"), NULL},
     .hint = N_("Heavy shots come in staggered rows. Step sideways as each row goes by."),
     .easiest = 3,
     .hardest = 5,
     .build = build_lattices},
    {.id = "figures",
     .titles = (const char *const[]){N_("Fireworks"), N_("Constellations"), N_("The Crown Jewels"),
                                     N_("Paper Kites"), N_("Stone Fruit"), NULL},
     .hint =
         N_("Each figure has a heavy shot at its heart. Ring its edge, and keep off the middle."),
     .easiest = 3,
     .hardest = 4,
     .build = build_figures},
    {.id = "chases",
     .titles = (const char *const[]){N_("Hot Pursuit"), N_("The Bloodhound"),
                                     N_("Follow My Leader"), N_("Tag"), N_("On Your Heels"), NULL},
     .hint =
         N_("These shots trace the way that you went. Wait to bunch the small ones, then move."),
     .easiest = 3,
     .hardest = 5,
     .build = build_chases},
    {0},
};
