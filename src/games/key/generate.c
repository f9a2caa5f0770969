/* Melting Key's generator: its families of rooms, and the checks on a draft. */
#include "games/key/families.h"
#include "games/key/naive.h"
#include "games/key/needless.h"

static const struct family families[] = {
    {.id = "hall",
     .titles = (const char *const[]){N_("Side Doors"), N_("The Long Hall"), N_("Empty Cupboards"),
                                     N_("The Pantry Passage"), N_("Doors to Nowhere"), NULL},
     .hint = N_("A lock that leads nowhere still melts the key, and some of these must."),
     .easiest = 1,
     .hardest = 3,
     .build = melt_build_hall},
    {.id = "candle",
     .titles =
         (const char *const[]){N_("By Candlelight"), N_("A Short Wick"), N_("The Night Light"),
                               N_("The Taper"), N_("Burning Low"), NULL},
     .hint = N_("The candle can only take away. Count the locks ahead before you burn."),
     .easiest = 1,
     .hardest = 3,
     .build = melt_build_candle},
    {.id = "cellar",
     .titles = (const char *const[]){N_("Below Stairs"), N_("The Wax Store"), N_("Fetch and Carry"),
                                     N_("The Undercroft"), N_("Dear Wax"), NULL},
     .hint = N_("The way out is near, but it needs wax, and the wax costs segments to reach."),
     .easiest = 2,
     .hardest = 3,
     .build = melt_build_cellar},
    {.id = "ring",
     .titles =
         (const char *const[]){N_("The Cloister"), N_("Left or Right"), N_("The Long Way Round"),
                               N_("The Roundabout"), N_("Full Circle"), NULL},
     .hint = N_("Both ways round lead to the last lock, but not with the same key."),
     .easiest = 1,
     .hardest = 3,
     .build = melt_build_ring},
    {.id = "chambers",
     .titles = (const char *const[]){N_("Room after Room"), N_("The Vaults"), N_("Many Doors"),
                                     N_("The Strongrooms"), N_("The Warren"), NULL},
     .hint = N_("Many ways lead across. Start from the last lock, and ask what key reaches it."),
     .easiest = 3,
     .hardest = HARDEST,
     .build = melt_build_chambers},
    {.id = "river",
     .titles = (const char *const[]){N_("The Hot Ford"), N_("Molten River"), N_("The Far Bank"),
                                     N_("The Runnel"), N_("Across the Embers"), NULL},
     .hint = N_("Each crossing melts the key by its width. Choose the one that leaves enough."),
     .easiest = 1,
     .hardest = 3,
     .build = melt_build_river},
    {.id = "turnstiles",
     .titles = (const char *const[]){N_("All the Same"), N_("Toll Gates"), N_("One Size Only"),
                                     N_("The Wickets"), N_("No Turning Round"), NULL},
     .hint = N_("All the locks are alike. Take only the wax that the next one needs."),
     .easiest = 1,
     .hardest = 3,
     .build = melt_build_turnstiles},
    {.id = "furnace",
     .titles = (const char *const[]){N_("The Kiln"), N_("Round the Fire"), N_("The Hearth"),
                                     N_("The Fire Pit"), N_("The Smelter"), NULL},
     .hint = N_("You must cross the fire, but the doors decide when. Do not go in too soon."),
     .easiest = 2,
     .hardest = 3,
     .build = melt_build_furnace},
    {.id = "mould",
     .titles =
         (const char *const[]){N_("Through the Wall"), N_("The Spare Key"), N_("Kept for Later"),
                               N_("The Serving Hatch"), N_("A True Copy"), NULL},
     .hint = N_("The mould can be reached from two rooms. Which length is worth keeping?"),
     .easiest = 1,
     .hardest = 4,
     .build = melt_build_mould},
    {.id = "moulds",
     .titles = (const char *const[]){N_("Two Impressions"), N_("East Wing, West Wing"),
                                     N_("Second Casting"), N_("The Pattern Shop"), N_("Twin Casts"),
                                     NULL},
     .hint = N_("You will need both moulds. Decide what each must keep before you fill either."),
     .easiest = 4,
     .hardest = HARDEST,
     .build = melt_build_two_moulds},
    {.id = "gallery",
     .titles = (const char *const[]){N_("The Drying Loft"), N_("Hot Passages"),
                                     N_("The Chandler's Round"), N_("The Rendering Room"),
                                     N_("The Night Shift"), NULL},
     .hint = N_("The heat will take part of the key. Leave a length in the mould first."),
     .easiest = 4,
     .hardest = HARDEST,
     .build = melt_build_gallery},
    {.id = "spiral",
     .titles = (const char *const[]){N_("The Inner Ward"), N_("Walls within Walls"),
                                     N_("The Snail Shell"), N_("The Heart of the House"),
                                     N_("The Sanctum"), NULL},
     .hint = N_("The way out is in the middle. A short cut saves steps, but changes the key."),
     .easiest = 2,
     .hardest = 4,
     .build = melt_build_spiral},
    {.id = "field",
     .titles =
         (const char *const[]){N_("A Thicket of Locks"), N_("The Countdown"), N_("The Mosaic"),
                               N_("Spoilt for Choice"), N_("The Trellis"), NULL},
     .hint = N_("Several locks fit, but few lead on. Count down along a path before you take it."),
     .easiest = 1,
     .hardest = 3,
     .build = melt_build_lock_field},
    {.id = "islands",
     .titles = (const char *const[]){N_("Cool Stones"), N_("The Glowing Lake"), N_("Hot Foot"),
                                     N_("The Cinder Isles"), N_("Slag and Clinker"), NULL},
     .hint = N_("Wax may cost more to reach than it gives. Count the hot steps to each island."),
     .easiest = 1,
     .hardest = 2,
     .build = melt_build_islands},
    {.id = "stairs",
     .titles = (const char *const[]){N_("Downstairs"), N_("The Terraces"), N_("Shut Behind You"),
                                     N_("The Landings"), N_("Pack for the Road"), NULL},
     .hint = N_("You cannot come back for wax. Work out what the last room needs before you leave "
                "the first."),
     .easiest = 1,
     .hardest = HARDEST,
     .build = melt_build_stairs},
    {.id = "lanes",
     .titles = (const char *const[]){N_("Up and Down"), N_("The Chutes"), N_("Another Lap"),
                                     N_("The Sorting Office"), N_("The Mill Race"), NULL},
     .hint = N_("Each lane runs one way and has its own price. The order of your laps matters."),
     .easiest = 3,
     .hardest = 4,
     .build = melt_build_lanes},
    {0},
};

/* Lays out the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, 9, 7, '#');
    map_builder_fill(builder, 1, 1, 7, 5, '.');
    map_builder_put(builder, 1, 3, '@');
    map_builder_put(builder, 7, 3, 'E');
}

static bool play_naively(const struct level *level, struct play *play, struct progress *progress)
{
    (void)progress;
    return melt_play_first_fit(&level->map, (int)level->settings[SETTING_KEY], play);
}

/* A room must have a tempting way that fails, which is the naive player's, and nothing needless. */
static bool accepts(const struct replay *draft)
{
    struct room_grid grid;
    struct room_analysis analysis;
    return room_grid_of_level(&grid, draft->level) && !melt_first_fit_wins(&grid) &&
           analyse_room(&analysis, &grid) && !remove_needless_thing(&grid, &analysis);
}

const struct generator melt_generator = {.build_starter = build_starter,
                                         .families = families,
                                         .play_naively = play_naively,
                                         .accepts = accepts,
                                         .draft_positions = 50000,
                                         .drafts_of_a_turn = 25};
