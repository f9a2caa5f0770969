/*
 * A family of courses has obstacles that suit its idea (obstacles.h), and a few layouts
 * (layouts.h) that it takes in turn. Layouts with storeys look alike, so no two families share one.
 */
#include "games/lava/families.h"

#include "base/language.h"
#include "games/lava/shelves.h"

/* Returns the themes in turn. One is skipped now and then, so that a layout does not keep one. */
static enum course_theme next_theme(const struct map_builder *builder)
{
    return (builder->turn + builder->turn / 6) % (THEME_FOUNDRY + 1);
}

/*
 * Builds a course in the next of `layouts`, which ends with NULL. Where `parts` names no way up or
 * down, it gets the theme's.
 */
static void build(struct course_writer writer, struct course_parts parts, layout *const *layouts)
{
    static climb *const ways_up[] = {
        [THEME_HILLS] = up_by_steps, [THEME_CAVE] = up_by_spring, [THEME_FOUNDRY] = up_by_lift};
    unsigned count = 1;
    while (layouts[count])
        count++;
    parts.up = parts.up ? parts.up : ways_up[writer.theme];
    parts.down = parts.down ? parts.down : down_by_steps;
    if (writer.theme == THEME_CAVE)
        writer.headroom = parts.headroom;
    layouts[writer.builder->turn % count](&writer, &parts);
    writer_finish(&writer);
}

static void build_pillars(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {{add_pillars, 1}, {0}};
    static layout *const layouts[] = {lay_out_wings, lay_out_hill, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = SPRING_HEADROOM};
    build(writer_start(builder, rng, difficulty, THEME_HILLS), parts, layouts);
}

static void build_tower(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_pen, 1}, {add_pit, 1}, {add_sliders, 2}, {0}};
    static layout *const layouts[] = {lay_out_chimneys, lay_out_towers, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_descent(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_pit, 1}, {add_piston, 1}, {add_drip, 1}, {add_sliders, 2}, {0}};
    static layout *const layouts[] = {lay_out_storeys_down, lay_out_slope, NULL};
    struct course_parts parts = {
        .obstacles = obstacles, .headroom = STOREY_HEADROOM, .down = down_by_shaft};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_springs(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_spring_shelf, 1}, {add_stepping_springs, 1}, {0}};
    static layout *const layouts[] = {lay_out_ascent, lay_out_storeys_up, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = SPRING_HEADROOM};
    build(writer_start(builder, rng, difficulty, THEME_CAVE), parts, layouts);
}

static void build_well(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_pit, 1}, {add_sliders, 2}, {add_pen, 2}, {0}};
    static layout *const layouts[] = {lay_out_well, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, THEME_CAVE), parts, layouts);
}

static void build_lake(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_crumbling_spans, 1}, {add_bridge, 1}, {0}};
    static layout *const layouts[] = {lay_out_valley, lay_out_back_under, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = SPRING_HEADROOM};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_scaffold(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {{add_bridge, 1}, {0}};
    static layout *const layouts[] = {lay_out_zigzag, lay_out_arch, lay_out_ascent, NULL};
    struct course_parts parts = {
        .obstacles = obstacles, .headroom = STOREY_HEADROOM, .up = up_by_shelves};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_trapdoors(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_bridge, 1}, {add_pit, 1}, {add_drip, 2}, {add_sliders, 3}, {0}};
    static layout *const layouts[] = {lay_out_cellars, lay_out_vaults, NULL};
    struct course_parts parts = {
        .obstacles = obstacles, .headroom = STOREY_HEADROOM, .down = down_by_trapdoor};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_ferries(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_rafts, 1}, {add_ferry, 1}, {add_low_bridges, 2}, {0}};
    static layout *const layouts[] = {lay_out_plain, lay_out_slope, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, THEME_FOUNDRY), parts, layouts);
}

static void build_lifts(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_piston, 1}, {add_pit, 1}, {add_sliders, 2}, {0}};
    static layout *const layouts[] = {lay_out_gantries, lay_out_hill, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, THEME_FOUNDRY), parts, layouts);
}

static void build_den(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {{add_pen, 1}, {add_hollow, 1}, {0}};
    static layout *const layouts[] = {lay_out_wings, lay_out_valley, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_circuit(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice for_back_over[] = {
        {add_stepping_springs, 1}, {add_bridge, 1}, {add_ferry, 4}, {0}};
    static const struct obstacle_choice for_skyway[] = {{add_pillars, 1}, {add_pit, 1}, {0}};
    static layout *const layouts[] = {lay_out_back_over, lay_out_skyway, NULL};
    struct course_parts parts = {.obstacles = builder->turn % 2 ? for_skyway : for_back_over,
                                 .headroom = SPRING_HEADROOM};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_moving_lava(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_piston, 1}, {add_sliders, 1}, {add_drip, 1}, {0}};
    static layout *const layouts[] = {lay_out_spiral, lay_out_plain, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_hall(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static layout *const layouts[] = {lay_out_hall, NULL};
    struct course_parts parts = {.headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, next_theme(builder)), parts, layouts);
}

static void build_rooftops(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_spring_alley, 1}, {add_lava_alley, 1}, {add_lift_alley, 1}, {0}};
    static layout *const layouts[] = {lay_out_plain, lay_out_wings, NULL};
    struct course_parts parts = {.obstacles = obstacles, .headroom = STOREY_HEADROOM};
    build(writer_start(builder, rng, difficulty, THEME_HILLS), parts, layouts);
}

static void build_pyramid(struct map_builder *builder, struct rng *rng, int difficulty)
{
    static const struct obstacle_choice obstacles[] = {
        {add_pen, 1}, {add_drip, 1}, {add_sliders, 2}, {add_pit, 2}, {0}};
    static layout *const layouts[] = {lay_out_pyramid, lay_out_tomb, NULL};
    struct course_parts parts = {
        .obstacles = obstacles, .headroom = STOREY_HEADROOM, .down = down_by_trapdoor};
    build(writer_start(builder, rng, difficulty, THEME_HILLS), parts, layouts);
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
     .hardest = 4,
     .build = build_lifts},
    {.id = "den",
     .titles = (const char *const[]){N_("Feeding Time"), N_("The Lair"), N_("Uninvited"),
                                     N_("The Kennels"), N_("Rude Awakening"), NULL},
     .hint = N_("Monsters cannot climb. Wait on a wall until they come, then land on their heads."),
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
    {.id = "timing",
     .titles = (const char *const[]){N_("Clockwork"), N_("The Boiler Room"), N_("Hot Pipes"),
                                     N_("The Pump House"), N_("Mind Your Step"), NULL},
     .hint = N_("Moving lava keeps a steady beat. Watch it once, then follow close behind it."),
     .easiest = 2,
     .hardest = 5,
     .build = build_moving_lava},
    {.id = "hall",
     .titles = (const char *const[]){N_("The Great Hall"), N_("The Library"), N_("The Honeycomb"),
                                     N_("The Granary"), N_("The Dovecote"), NULL},
     .hint = N_("The coins can be taken in any order. Plan a round that climbs only once."),
     .easiest = 1,
     .hardest = 4,
     .build = build_hall},
    {.id = "rooftops",
     .titles = (const char *const[]){N_("Over the Rooftops"), N_("The Old Town"), N_("Back Alleys"),
                                     N_("The Night Watch"), N_("Chimney Pots"), NULL},
     .hint = N_("Coins lie in the alleys too. Drop in only where a spring or a lift leads out."),
     .easiest = 1,
     .hardest = 4,
     .build = build_rooftops},
    {.id = "pyramid",
     .titles = (const char *const[]){N_("The Pyramid"), N_("The Ziggurat"), N_("Grave Robbers"),
                                     N_("The Barrow"), N_("The Inner Chamber"), NULL},
     .hint = N_(
         "The way in is a cracked floor, and there is no way out. Take the coins outside first."),
     .easiest = 1,
     .hardest = 5,
     .build = build_pyramid},
    {0},
};
