/*
 * The generator of Shade Chase (see search/generator.h): its families of gardens, and what it asks
 * of a solved draft. layout.h says how a garden is put together.
 */
#include "games/shade/layout.h"
#include "games/shade/naive.h"
#include "games/shade/rules.h"

/* The bounds on a garden's own play, in ticks. */
enum {
    SHORTEST_PLAY = 13 * TICKS_PER_SECOND,
    LONGEST_PLAY = 35 * TICKS_PER_SECOND,
    LONGEST_WAIT = 8 * TICKS_PER_SECOND,
};

/*
 * The longest play, as a percentage of the shortest tour at a run. A garden whose play takes longer
 * is mostly waiting, and its par would be much easier to beat than that of a shipped garden.
 */
enum { LONGEST_PLAY_PERCENT = 330 };

/* A draft that found room for fewer papers than this is rejected. */
enum { FEWEST_PAPERS = 3 };

static const char *const clock_titles[] = {N_("The Sundial"), N_("Round the Clock"),
                                           N_("The Hour Hand"), N_("The Bell Tower"), NULL};
static const char *const sheds_titles[] = {N_("The Potting Sheds"), N_("From Roof to Roof"),
                                           N_("The Village Green"), N_("Short Shadows"), NULL};
static const char *const stones_titles[] = {N_("The Standing Stones"), N_("The Old Pillars"),
                                            N_("A Swift Day"), N_("Stone by Stone"), NULL};
static const char *const courts_titles[] = {N_("The Cloister"), N_("Within the Walls"),
                                            N_("The Inner Court"), N_("The Walled Garden"), NULL};
static const char *const town_titles[] = {N_("The Old Town"), N_("Back Streets"),
                                          N_("The Market Square"), N_("Under the Eaves"), NULL};
static const char *const meadow_titles[] = {N_("Open Sky"), N_("The Hay Meadow"),
                                            N_("Changing Clouds"), N_("Fair Weather"), NULL};
static const char *const islands_titles[] = {N_("The Archipelago"), N_("Lotus Islands"),
                                             N_("Bridge after Bridge"), N_("The Tea Houses"), NULL};
static const char *const river_titles[] = {N_("The Riverside"), N_("The Far Bank"),
                                           N_("The Mill Stream"), N_("Willow Bend"), NULL};
static const char *const lighthouse_titles[] = {N_("The Lighthouse"), N_("The Harbour"),
                                                N_("The Starfish"), N_("Out and Back"), NULL};
static const char *const moat_titles[] = {N_("The Moat"), N_("The Long Way In"), N_("The Keep"),
                                          N_("Castle in the Water"), NULL};
static const char *const ferry_titles[] = {N_("The Slow Boat"), N_("Every Pier"),
                                           N_("The Causeway"), N_("All Aboard"), NULL};
static const char *const crosswinds_titles[] = {N_("North Wind, South Wind"),
                                                N_("Between the Canals"), N_("The Water Meadows"),
                                                N_("Up and Down"), NULL};
static const char *const gates_titles[] = {N_("The Toll Bridge"), N_("Once a Turn"),
                                           N_("The Sentry"), N_("The River Gate"), NULL};
static const char *const maze_titles[] = {N_("The Labyrinth"), N_("Yew Walks"),
                                          N_("Wrong Turnings"), N_("Hide and Seek"), NULL};
static const char *const orchard_titles[] = {N_("Windfalls"), N_("The Plum Grove"),
                                             N_("Harvest Time"), N_("Under the Persimmons"), NULL};
static const char *const promenade_titles[] = {N_("The Promenade"), N_("Changing of the Guard"),
                                               N_("The Noon Patrol"), N_("The Still Hour"), NULL};

/* Defines build_NAME, the `build` of the family whose gardens have NAME_stage. */
#define DEFINE_BUILD(name)                                                                         \
    static void build_##name(struct map_builder *builder, struct rng *rng, int difficulty)         \
    {                                                                                              \
        layout_build(builder, rng, difficulty, &name##_stage);                                     \
    }

DEFINE_BUILD(clock)
DEFINE_BUILD(sheds)
DEFINE_BUILD(stones)
DEFINE_BUILD(courts)
DEFINE_BUILD(town)
DEFINE_BUILD(meadow)
DEFINE_BUILD(islands)
DEFINE_BUILD(river)
DEFINE_BUILD(lighthouse)
DEFINE_BUILD(moat)
DEFINE_BUILD(ferry)
DEFINE_BUILD(crosswinds)
DEFINE_BUILD(gates)
DEFINE_BUILD(maze)
DEFINE_BUILD(orchard)
DEFINE_BUILD(promenade)

static const struct family families[] = {
    {.id = "clock",
     .titles = clock_titles,
     .hint = N_("Step on to the tower's shadow, and let it carry you round the dial."),
     .easiest = 1,
     .hardest = 4,
     .build = build_clock},
    {.id = "sheds",
     .titles = sheds_titles,
     .hint = N_("The shadows are short. Cool off behind one shed before you make for the next."),
     .easiest = 1,
     .hardest = 4,
     .build = build_sheds},
    {.id = "stones",
     .titles = stones_titles,
     .hint = N_("The sun is swift and the stones are small. Move on as each shadow swings ahead."),
     .easiest = 3,
     .hardest = 5,
     .build = build_stones},
    {.id = "courts",
     .titles = courts_titles,
     .hint = N_(
         "Some wall always gives shade. Keep to it, and fetch each paper when its side is dark."),
     .easiest = 1,
     .hardest = 5,
     .build = build_courts},
    {.id = "town",
     .titles = town_titles,
     .hint = N_("Only one side of a street is shaded. Cross over as the sun comes round."),
     .easiest = 1,
     .hardest = 4,
     .build = build_town},
    {.id = "meadow",
     .titles = meadow_titles,
     .hint = N_("Only clouds shade the meadow. Change from one to another where they pass."),
     .easiest = 1,
     .hardest = 4,
     .build = build_meadow},
    {.id = "islands",
     .titles = islands_titles,
     .hint = N_("Rest by a pavilion, and cross when the next island's shadow is coming your way."),
     .easiest = 2,
     .hardest = 3,
     .build = build_islands},
    {.id = "river",
     .titles = river_titles,
     .hint = N_("The river has few bridges. Cool off on the bank before you cross one."),
     .easiest = 1,
     .hardest = 4,
     .build = build_river},
    {.id = "lighthouse",
     .titles = lighthouse_titles,
     .hint = N_("Go out along each pier as the lighthouse's shadow reaches it, and hurry back."),
     .easiest = 3,
     .hardest = 3,
     .build = build_lighthouse},
    {.id = "moat",
     .titles = moat_titles,
     .hint = N_("The way in is on the far side. Go round the moat under the tower's long shadow."),
     .easiest = 4,
     .hardest = 4,
     .build = build_moat},
    {.id = "ferry",
     .titles = ferry_titles,
     .hint = N_(
         "The cloud is your ferry. Fetch a paper from each pier, and be back before it has gone."),
     .easiest = 1,
     .hardest = 3,
     .build = build_ferry},
    {.id = "crosswinds",
     .titles = crosswinds_titles,
     .hint = N_("Each walk has its own cloud. See which way it goes before you cross the canal."),
     .easiest = 2,
     .hardest = 5,
     .build = build_crosswinds},
    {.id = "gates",
     .titles = gates_titles,
     .hint =
         N_("A guarded gate is safe only once a turn, while its tower's shadow lies across it."),
     .easiest = 3,
     .hardest = 4,
     .build = build_gates},
    {.id = "maze",
     .titles = maze_titles,
     .hint = N_("Find the route first. Then wait in a hedge's shadow for each gardener to pass."),
     .easiest = 3,
     .hardest = 5,
     .build = build_maze},
    {.id = "orchard",
     .titles = orchard_titles,
     .hint = N_("Go from tree to tree, and cross a path just after its gardener has gone by."),
     .easiest = 3,
     .hardest = 5,
     .build = build_orchard},
    {.id = "promenade",
     .titles = promenade_titles,
     .hint = N_("The sun stands still, but the gardeners do not. Slip from shelter to shelter "
                "between them."),
     .easiest = 3,
     .hardest = 5,
     .build = build_promenade},
    {0},
};

/* Accepts a draft whose play has a fair length and no long wait, and is not too easy to beat. */
static bool accepts(const struct replay *draft)
{
    const struct garden *garden = draft->level->data;
    const struct play *play = &draft->play;
    for (size_t i = 0; i < play->run_count; i++) {
        if (!play->runs[i].input && play->runs[i].count > LONGEST_WAIT)
            return false;
    }
    return garden->count.papers >= FEWEST_PAPERS && play->length >= SHORTEST_PLAY &&
           play->length <= LONGEST_PLAY &&
           100 * play->length <= LONGEST_PLAY_PERCENT * shade_tour_ticks(draft->level);
}

/* Makes the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, LAYOUT_COLUMNS, 19, '.');
    map_builder_fill(builder, 34, 4, 10, 3, '#');
    map_builder_put(builder, 14, 10, '@');
    map_builder_put(builder, 40, 11, 'o');
    map_builder_put(builder, 66, 10, 'E');
}

/* A draft's positions let walk_search look about as far ahead as LONGEST_PLAY. */
const struct generator shade_generator = {.build_starter = build_starter,
                                          .families = families,
                                          .play_naively = shade_play_naively,
                                          .accepts = accepts,
                                          .draft_positions = 80000,
                                          .drafts_of_a_turn = 24,
                                          .earlier_positions = 20000};
