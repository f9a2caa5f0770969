/*
 * A family of courses is a route, such as a tower or a way out and back, with the obstacles that
 * suit its idea. The obstacles are in obstacles.h.
 */
#include "games/lava/families.h"

#include "base/language.h"
#include "games/lava/course.h"
#include "games/lava/obstacles.h"

/* An obstacle that a family may use. A list of these begins with one for any difficulty, and ends
 * with a zeroed entry. */
struct choice {
    obstacle *add;
    int easiest; /* the lowest difficulty at which it is used; a list is in the order of these */
};

/* Obstacles that fit in a storey, and that the player can cross both ways. */
static const struct choice small_obstacles[] = {{add_pit, 1},    {add_drips, 1}, {add_sliders, 2},
                                                {add_piston, 2}, {add_pen, 3},   {0}};

/* Picks obstacles from a list, and never the same one twice running. */
struct picker {
    const struct choice *choices;
    const struct choice *last; /* NULL until one has been picked */
};

/* Adds an obstacle from the picker's list, and a landing after it. */
static void add_next(struct trail *trail, struct picker *picker)
{
    int count = 1;
    while (picker->choices[count].add && picker->choices[count].easiest <= trail->difficulty)
        count++;
    int index = rng_between(trail->rng, 0, count - 1);
    if (&picker->choices[index] == picker->last)
        index = (index + 1) % count;
    picker->last = &picker->choices[index];
    picker->last->add(trail);
    add_landing(trail);
}

/* Adds obstacles on one level until the trail has come at least `columns` further. */
static void add_storey(struct trail *trail, struct picker *picker, int columns)
{
    for (int end = trail->column + trail->direction * columns;
         (end - trail->column) * trail->direction > 0;)
        add_next(trail, picker);
}

/* Returns how far a course that goes one way should go. */
static int run_length(const struct trail *trail)
{
    return 40 + 16 * trail->difficulty + rng_between(trail->rng, 0, 12);
}

/*
 * Adds obstacles for at least `columns`, on ground that rises and falls. They come from the list
 * `usual`, with one from `others` now and then, which needs the same headroom or less.
 */
static void add_run(struct trail *trail, const struct choice *usual, const struct choice *others,
                    int columns)
{
    struct picker mains = {usual};
    struct picker rest = {others};
    int end = trail->column + trail->direction * columns;
    int highest = trail->row - rng_between(trail->rng, 2, 16);
    while ((end - trail->column) * trail->direction > 0) {
        add_next(trail, &mains);
        /* A drop is never too deep for the player to see where it ends. */
        int drop =
            trail->row < highest ? rng_between(trail->rng, 3, 4) : rng_between(trail->rng, -2, 2);
        trail->row += drop;
        trail_extend(trail, drop > 0 ? 4 + drop : 3);
        if (rng_chance(trail->rng, 25 + 8 * trail->difficulty))
            add_next(trail, &rest);
    }
}

/* Starts the player in the middle of a course, with a dead end behind that has coins too. */
static void add_start_with_dead_end(struct trail *trail, obstacle *add)
{
    struct trail behind = trail_reversed(*trail);
    struct trail near = trail_extend(&behind, 5);
    trail_put(&near, 1, 1, 'o');
    add(&behind);
    add_landing(&behind);
    add_start(trail);
}

/* Starts a trail in any landscape. Only a cave has a ceiling, with `headroom` under it. */
static struct trail start_anywhere(struct map_builder *builder, struct rng *rng, int difficulty,
                                   int headroom)
{
    enum landscape landscape = rng_between(rng, LANDSCAPE_HILLS, LANDSCAPE_FOUNDRY);
    return trail_start(builder, rng, difficulty, landscape,
                       landscape == LANDSCAPE_CAVE ? headroom : OPEN_SKY);
}

static void build_pillars(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice pillars[] = {{add_pillars, 1}, {add_lookout, 1}, {0}};
    struct trail trail = trail_start(builder, rng, difficulty, LANDSCAPE_HILLS, OPEN_SKY);
    add_start(&trail);
    add_pillars(&trail);
    add_landing(&trail);
    add_run(&trail, pillars, small_obstacles, run_length(&trail) - 30);
    trail_finish(&trail);
}

static void build_den(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice monsters[] = {{add_pen, 1}, {add_hollow, 1}, {0}};
    static const struct choice others[] = {{add_pit, 1}, {add_lookout, 1}, {add_bridge, 3}, {0}};
    struct trail trail = start_anywhere(builder, rng, difficulty, 10);
    add_start_with_dead_end(&trail, add_pen);
    add_run(&trail, monsters, others, run_length(&trail) - 40);
    trail_finish(&trail);
}

static void build_lake(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice spans[] = {{add_crumbling_spans, 1}, {0}};
    static const struct choice others[] = {{add_bridge, 1}, {add_lookout, 1}, {add_drips, 4}, {0}};
    struct trail trail = start_anywhere(builder, rng, difficulty, 12);
    if (rng_chance(rng, 50))
        add_start_with_dead_end(&trail, rng_chance(rng, 50) ? add_bridge : add_crumbling_spans);
    else
        add_start(&trail);
    add_run(&trail, spans, others, run_length(&trail) - 25);
    trail_finish(&trail);
}

static void build_springs(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice springs[] = {
        {add_spring_cliff, 1}, {add_spring_shelf, 1}, {add_stepping_springs, 2}, {0}};
    static const struct choice others[] = {{add_pit, 1}, {add_bridge, 3}, {add_pen, 4}, {0}};
    struct trail trail = trail_start(builder, rng, difficulty, LANDSCAPE_CAVE, SPRING_HEADROOM);
    add_start(&trail);
    add_run(&trail, springs, others, run_length(&trail));
    trail_finish(&trail);
}

static void build_trapdoors(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct trail trail =
        trail_start(builder, rng, difficulty, rng_between(rng, LANDSCAPE_HILLS, LANDSCAPE_FOUNDRY),
                    STOREY_HEADROOM);
    struct picker picker = {small_obstacles};
    add_start(&trail);
    for (int left = 2 + difficulty / 4; left > 0; left--) {
        if (rng_chance(rng, 30 + 5 * difficulty))
            add_next(&trail, &picker);
        add_trapdoor(&trail);
        add_landing(&trail);
    }
    trail_finish(&trail);
}

static void build_ferries(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice boats[] = {{add_ferry, 1}, {add_low_bridges, 2}, {0}};
    static const struct choice others[] = {{add_lookout, 1}, {add_sliders, 2}, {add_hoist, 3}, {0}};
    struct trail trail = trail_start(builder, rng, difficulty, LANDSCAPE_FOUNDRY, OPEN_SKY);
    add_start(&trail);
    add_run(&trail, boats, others, run_length(&trail) - 55);
    add_rafts(&trail);
    add_landing(&trail);
    trail_finish(&trail);
}

/* Builds storeys with a lift at the end of each, or terraces with a lift up to each. */
static void build_lifts(struct map_builder *builder, struct rng *rng, int difficulty)
{
    bool has_storeys = rng_chance(rng, 60);
    struct trail trail = trail_start(builder, rng, difficulty, LANDSCAPE_FOUNDRY,
                                     has_storeys ? STOREY_HEADROOM : OPEN_SKY);
    struct picker picker = {small_obstacles};
    add_start(&trail);
    for (int left = 2 + difficulty / 4; left > 0; left--) {
        add_storey(&trail, &picker, rng_between(rng, 1, 6 * difficulty));
        (has_storeys ? turn_up_by_lift : add_hoist)(&trail);
        add_landing(&trail);
    }
    add_next(&trail, &picker);
    trail_finish(&trail);
}

static void build_descent(struct map_builder *builder, struct rng *rng, int difficulty)
{
    struct trail trail =
        trail_start(builder, rng, difficulty, rng_between(rng, LANDSCAPE_HILLS, LANDSCAPE_FOUNDRY),
                    STOREY_HEADROOM);
    struct picker picker = {small_obstacles};
    int shafts = 2 + difficulty / 2;
    int straight = rng_between(rng, 1, 2 * shafts);
    add_start(&trail);
    for (int i = 1; i <= shafts; i++) {
        add_storey(&trail, &picker, rng_between(rng, 8, 18 + 3 * difficulty));
        add_shaft(&trail, i != straight);
        add_landing(&trail);
    }
    add_next(&trail, &picker);
    trail_finish(&trail);
}

/* Builds a way out along the ground, and a way home over it that has another kind of obstacle. */
static void build_circuit(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice crossings[] = {{add_bridge, 1},
                                              {add_pillars, 1},
                                              {add_stepping_springs, 1},
                                              {add_ferry, 3},
                                              {add_crumbling_spans, 3},
                                              {add_low_bridges, 4},
                                              {0}};
    static obstacle *const turns[] = {[LANDSCAPE_HILLS] = turn_up_by_ledges,
                                      [LANDSCAPE_CAVE] = turn_up_by_spring,
                                      [LANDSCAPE_FOUNDRY] = turn_up_by_lift};
    struct trail trail = start_anywhere(builder, rng, difficulty, STOREY_HEADROOM);
    int home = trail.column;
    add_start(&trail);
    add_storey(&trail, &(struct picker){small_obstacles},
               rng_between(rng, 20, 30) + 8 * difficulty);
    turns[trail.landscape](&trail);
    trail.headroom = max_int(trail.headroom, SPRING_HEADROOM);
    add_landing(&trail);
    add_storey(&trail, &(struct picker){crossings}, trail.column - home - 30);
    trail_finish(&trail);
}

/* Puts a flag on every sixth shelf of a tower, and moving lava over some of the others. */
static void furnish_shelf(const struct trail *shelf, int number, int width)
{
    if (number % 6 == 1 && number > 1)
        trail_put(shelf, 1, 1, FLAG);
    else if (number > 4 && rng_chance(shelf->rng, 10 * (shelf->difficulty - 1)))
        trail_put(shelf, width - 1, 2, '=');
}

/* Builds `count` shelves that wind up a shaft. If it `crumbles`, every third one is of rock. */
static void add_tower(struct trail *trail, int columns, int count, bool crumbles)
{
    struct trail shelf = trail_extend(trail, columns);
    int left = shelf.column;
    int width = 4;
    /* A bracket would turn sliding lava back too soon, so only easy towers have them. */
    bool has_brackets = trail->difficulty == 1;
    trail_put(&shelf, 2, 1, '@');
    for (int number = 1; number <= count; number++) {
        bool is_rock = !crumbles || number % 3 == 1;
        int gap = rng_between(trail->rng, 1, 2);
        int before = width;
        width = rng_between(trail->rng, 6, 8) + !is_rock + 2 / trail->difficulty;
        int far_end = shelf.column + shelf.direction * (before + gap + width) - left;
        bool turns = far_end < 0 || far_end >= columns;
        if (turns)
            shelf = trail_reversed(shelf);
        shelf.column += shelf.direction * (turns ? gap : before + gap);
        /* After a turn, the shelf would be too low over the one before the last. */
        shelf.row -= turns ? 4 : 3;
        trail_row(&shelf, 0, 0, width, is_rock ? MAP_WALL : BLOCK);
        trail_put(&shelf, width / 2, 1, 'o');
        if (is_rock)
            furnish_shelf(&shelf, number, width);
        if (is_rock && has_brackets)
            trail_row(&shelf, 2, -1, width - 4, MAP_WALL);
    }
}

static void build_tower(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int count = rng_between(rng, 5, 7) + 2 * difficulty;
    int columns = rng_between(rng, 28, 56);
    struct trail trail = start_anywhere(builder, rng, difficulty, 4 * count + STOREY_HEADROOM);
    add_tower(&trail, columns, count, false);
    trail_finish(&trail);
}

static void build_scaffold(struct map_builder *builder, struct rng *rng, int difficulty)
{
    int count = difficulty < HARDEST ? 10 : 13;
    int columns = rng_between(rng, 40, 70);
    struct trail trail =
        trail_start(builder, rng, difficulty, rng_between(rng, LANDSCAPE_CAVE, LANDSCAPE_FOUNDRY),
                    3 * count + STOREY_HEADROOM + 2);
    struct trail foot = trail;
    add_tower(&trail, columns, count, true);
    int shore = rng_between(rng, columns / 2, columns - 10);
    trail_row(&foot, shore, 0, columns - shore, '+');
    trail_finish(&trail);
}

/* Builds galleries on both sides of a shaft in turn, each with a spring that reaches the next. */
static void build_well(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct choice gallery_obstacles[] = {
        {add_bridge, 1}, {add_drips, 1}, {add_pen, 2}, {0}};
    enum { SHAFT_COLUMNS = 10, RISE = 7 };
    struct trail well = trail_start(builder, rng, difficulty, LANDSCAPE_CAVE, STOREY_HEADROOM);
    struct picker picker = {gallery_obstacles};
    int galleries = 4 + difficulty / 2;
    struct trail shaft = trail_extend(&well, SHAFT_COLUMNS);
    trail_stack(&shaft, 0, SHAFT_COLUMNS, galleries * RISE + STOREY_HEADROOM - RISE, MAP_EMPTY);
    for (int i = 0; i < galleries; i++) {
        struct trail gallery = i % 2 ? well : trail_reversed(shaft);
        gallery.row -= i * RISE;
        trail_row(&gallery, -SPRING_COLUMNS, 0, SPRING_COLUMNS,
                  i < galleries - 1 ? SPRING : MAP_WALL);
        trail_row(&gallery, 1 - SPRING_COLUMNS, -1, SPRING_COLUMNS, MAP_WALL);
        gallery.since_flag = i % 3 == 2 ? FLAG_SPACING : 0;
        if (i == 0) {
            trail_extend(&gallery, rng_between(rng, 2, 12));
            struct trail start = trail_extend(&gallery, 8);
            trail_put(&start, 1, 1, '@');
            continue;
        }
        add_landing(&gallery);
        if (i < galleries - 1 && !rng_chance(rng, 8 * difficulty))
            continue;
        /* The obstacle is crossed twice, so it is easy, and beyond the reach of a bounce. */
        gallery.difficulty = difficulty / 2;
        trail_extend(&gallery, 4);
        add_next(&gallery, &picker);
    }
    trail_finish(&well);
}

const struct family lava_families[] = {
    {.id = "pillars",
     .titles = (const char *const[]){N_("Stone Teeth"), N_("The Causeway"), N_("Giant's Steps"),
                                     N_("Sea Stacks"), N_("The Colonnade"), NULL},
     .hint = N_("Stop in the air to drop on to a pillar. Some coins lie back the way you came."),
     .easiest = 2,
     .hardest = 5,
     .build = build_pillars},
    {.id = "tower",
     .titles = (const char *const[]){N_("The Watchtower"), N_("Jacob's Ladder"), N_("The Eyrie"),
                                     N_("The Belfry"), N_("Crow's Nest"), NULL},
     .hint = N_("The way is up, from shelf to shelf. Look overhead before each jump."),
     .easiest = 1,
     .hardest = 4,
     .build = build_tower},
    {.id = "descent",
     .titles =
         (const char *const[]){N_("Down the Mine"), N_("The Lower Galleries"), N_("One Way Down"),
                               N_("The Deep Seam"), N_("Rock Bottom"), NULL},
     .hint = N_("No shaft can be climbed again. Take every coin before you drop."),
     .easiest = 1,
     .hardest = 5,
     .build = build_descent},
    {.id = "springs",
     .titles =
         (const char *const[]){N_("Bounding Cavern"), N_("Head over Heels"), N_("The High Ledges"),
                               N_("Leapfrog"), N_("The Trampoline"), NULL},
     .hint = N_("Steer while a spring throws you, and look behind you for shelves."),
     .easiest = 1,
     .hardest = 5,
     .build = build_springs},
    {.id = "well",
     .titles = (const char *const[]){N_("The Wishing Well"), N_("The Sinkhole"), N_("Up the Flue"),
                                     N_("The Dry Cistern"), N_("The Pothole"), NULL},
     .hint = N_("Each spring reaches the gallery across the shaft. Empty it before you go on."),
     .easiest = 2,
     .hardest = 5,
     .build = build_well},
    {.id = "lake",
     .titles =
         (const char *const[]){N_("Thin Crust"), N_("The Burning Lake"), N_("Last One Across"),
                               N_("Cinder Path"), N_("The Caldera"), NULL},
     .hint = N_("Cracked blocks hold for a moment, and grow back. Rest only on rock."),
     .easiest = 2,
     .hardest = 5,
     .build = build_lake},
    {.id = "scaffold",
     .titles =
         (const char *const[]){N_("House of Cards"), N_("The Rickety Stair"), N_("Loose Planks"),
                               N_("Dry Rot"), N_("The Steeplejack"), NULL},
     .hint = N_("Two shelves in three crumble. Plan the climb from the rock, then do not stop."),
     .easiest = 3,
     .hardest = 5,
     .build = build_scaffold},
    {.id = "trapdoors",
     .titles =
         (const char *const[]){N_("The Oubliette"), N_("False Floors"), N_("Smugglers' Cellars"),
                               N_("Below Stairs"), N_("The Crypt"), NULL},
     .hint = N_("At a dead end, stand on the cracked floor and let it drop you."),
     .easiest = 1,
     .hardest = 4,
     .build = build_trapdoors},
    {.id = "ferries",
     .titles =
         (const char *const[]){N_("The Slag Canal"), N_("Night Crossing"), N_("Mind the Wake"),
                               N_("All Aboard"), N_("The Far Shore"), NULL},
     .hint = N_("Let the platforms carry you, and step off only when there is somewhere to land."),
     .easiest = 2,
     .hardest = 5,
     .build = build_ferries},
    {.id = "lifts",
     .titles = (const char *const[]){N_("Going Up"), N_("The Winding House"), N_("Top Floor"),
                                     N_("The Dumbwaiter"), N_("The Pithead"), NULL},
     .hint = N_("A lift rests at each end of its way. Time each floor so as to meet it."),
     .easiest = 1,
     .hardest = 5,
     .build = build_lifts},
    {.id = "den",
     .titles = (const char *const[]){N_("Feeding Time"), N_("The Lair"), N_("Uninvited"),
                                     N_("The Kennels"), N_("Rude Awakening"), NULL},
     .hint = N_("There are coins on both sides. Squash a monster, and the way back is clear."),
     .easiest = 2,
     .hardest = 5,
     .build = build_den},
    {.id = "circuit",
     .titles =
         (const char *const[]){N_("Return Ticket"), N_("The High Road Home"), N_("Over and Under"),
                               N_("The Hairpin"), N_("The Viaduct"), NULL},
     .hint = N_("Go out along the ground, climb at the far end, and come home overhead."),
     .easiest = 3,
     .hardest = 5,
     .build = build_circuit},
    {0},
};
