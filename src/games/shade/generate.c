/*
 * The generator of Shade Chase (see search/generator.h): its families of gardens, and what it asks
 * of a solved draft. drafts.h has the functions that draw them.
 */
#include "games/shade/blind_runner.h"
#include "games/shade/drafts.h"
#include "games/shade/rules.h"
#include "games/shade/sketch.h"

/* The bounds on a garden's own play, in ticks. */
enum {
    SHORTEST_PLAY = 12 * TICKS_PER_SECOND,
    LONGEST_PLAY = 45 * TICKS_PER_SECOND,
    LONGEST_WAIT = 10 * TICKS_PER_SECOND,
};

/* A draft that found room for fewer papers than this is rejected. */
enum { FEWEST_PAPERS = 3 };

static const char *const clock_titles[] = {N_("The Sundial"), N_("Round the Clock"),
                                           N_("The Hour Hand"), N_("The Bell Tower"), NULL};
static const char *const sheds_titles[] = {N_("The Potting Sheds"), N_("From Roof to Roof"),
                                           N_("The Village Green"), N_("Short Shadows"), NULL};
static const char *const courts_titles[] = {N_("The Cloister"), N_("Within the Walls"),
                                            N_("The Inner Court"), N_("The Walled Garden"), NULL};
static const char *const meadow_titles[] = {N_("Open Sky"), N_("The Hay Meadow"),
                                            N_("Changing Clouds"), N_("Fair Weather"), NULL};
static const char *const islands_titles[] = {N_("The Archipelago"), N_("Lotus Islands"),
                                             N_("Bridge after Bridge"), N_("The Tea Houses"), NULL};
static const char *const ferry_titles[] = {N_("The Slow Boat"), N_("Every Pier"),
                                           N_("The Causeway"), N_("All Aboard"), NULL};
static const char *const crosswinds_titles[] = {N_("North Wind, South Wind"),
                                                N_("Between the Canals"), N_("The Water Meadows"),
                                                N_("Up and Down"), NULL};
static const char *const moats_titles[] = {N_("The Moat"), N_("The Long Way In"), N_("The Keep"),
                                           N_("Castle in the Water"), NULL};
static const char *const gates_titles[] = {N_("The Toll Bridge"), N_("Once a Turn"),
                                           N_("The Sentry"), N_("The River Gate"), NULL};
static const char *const maze_titles[] = {N_("The Labyrinth"), N_("Yew Walks"),
                                          N_("Wrong Turnings"), N_("Hide and Seek"), NULL};
static const char *const orchard_titles[] = {N_("Windfalls"), N_("The Plum Grove"),
                                             N_("Harvest Time"), N_("Under the Persimmons"), NULL};
static const char *const promenade_titles[] = {N_("The Promenade"), N_("Round the Lake"),
                                               N_("The Noon Patrol"), N_("The Mirror Pond"), NULL};

static const struct family families[] = {
    {.id = "clock",
     .titles = clock_titles,
     .hint = N_("Step on to the tower's shadow, and let it carry you round the dial."),
     .easiest = 1,
     .hardest = 4,
     .build = draft_clock},
    {.id = "sheds",
     .titles = sheds_titles,
     .hint = N_("The shadows are short. Cool off behind one shed before you make for the next."),
     .easiest = 1,
     .hardest = 3,
     .build = draft_sheds},
    {.id = "courts",
     .titles = courts_titles,
     .hint = N_(
         "Some wall always gives shade. Keep to it, and fetch each paper when its side is dark."),
     .easiest = 1,
     .hardest = 4,
     .build = draft_courts},
    {.id = "meadow",
     .titles = meadow_titles,
     .hint = N_("Only the clouds give shade here. Change from one to another where they pass."),
     .easiest = 1,
     .hardest = 3,
     .build = draft_meadow},
    {.id = "islands",
     .titles = islands_titles,
     .hint = N_("Rest by a pavilion, and cross when the next island's shadow is coming your way."),
     .easiest = 2,
     .hardest = 4,
     .build = draft_islands},
    {.id = "ferry",
     .titles = ferry_titles,
     .hint = N_(
         "The cloud is your ferry. Fetch a paper from each pier, and be back before it has gone."),
     .easiest = 1,
     .hardest = 3,
     .build = draft_ferry},
    {.id = "crosswinds",
     .titles = crosswinds_titles,
     .hint = N_("Each walk has its own cloud. See which way it goes before you cross the canal."),
     .easiest = 2,
     .hardest = 5,
     .build = draft_crosswinds},
    {.id = "moats",
     .titles = moats_titles,
     .hint = N_("The way in is on the far side. Go round the moat under the tower's long shadow."),
     .easiest = 2,
     .hardest = 5,
     .build = draft_moats},
    {.id = "gates",
     .titles = gates_titles,
     .hint =
         N_("A guarded gate is safe only once a turn, while its tower's shadow lies across it."),
     .easiest = 3,
     .hardest = 5,
     .build = draft_gates},
    {.id = "maze",
     .titles = maze_titles,
     .hint = N_("Find the route first. Then wait in a hedge's shadow for each gardener to pass."),
     .easiest = 2,
     .hardest = 5,
     .build = draft_maze},
    {.id = "orchard",
     .titles = orchard_titles,
     .hint = N_("Go from tree to tree, and cross a path just after its gardener has gone by."),
     .easiest = 2,
     .hardest = 5,
     .build = draft_orchard},
    {.id = "promenade",
     .titles = promenade_titles,
     .hint = N_("The sun stands still, but the gardeners do not. Slip from shelter to shelter "
                "between them."),
     .easiest = 3,
     .hardest = 5,
     .build = draft_promenade},
    {0},
};

/* Returns true if the draft's play is a walk of a fair length, in which no wait is tedious. */
static bool accepts(const struct replay *draft)
{
    const struct garden *garden = draft->level->data;
    const struct play *play = &draft->play;
    long waited = 0;
    for (size_t i = 0; i < play->run_count; i++) {
        struct input_run run = play->runs[i];
        if (run.input & SHADE_RUN || (input_x(run.input) && input_y(run.input)) ||
            (!run.input && run.count > LONGEST_WAIT))
            return false;
        waited += run.input ? 0 : run.count;
    }
    return garden->count.papers >= FEWEST_PAPERS && play->length >= SHORTEST_PLAY &&
           play->length <= LONGEST_PLAY && 2 * waited <= play->length;
}

/* Makes the simple level from which the editor starts. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, SKETCH_COLUMNS, 19, '.');
    map_builder_fill(builder, 34, 4, 10, 3, '#');
    map_builder_put(builder, 14, 10, '@');
    map_builder_put(builder, 40, 11, 'o');
    map_builder_put(builder, 66, 10, 'E');
}

/* A candidate's positions let walk_search look about as far ahead as LONGEST_PLAY. */
const struct generator shade_generator = {.build_starter = build_starter,
                                          .families = families,
                                          .play_naively = blind_runner_play,
                                          .accepts = accepts,
                                          .solves_calmly = true,
                                          .candidate_positions = 100000,
                                          .earlier_positions = 20000};
