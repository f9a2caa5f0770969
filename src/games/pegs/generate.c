/* Last One's generator: its families of boards, and the checks on a draft. */
#include "games/pegs/draft_checks.h"
#include "games/pegs/families.h"
#include "games/pegs/rules.h"

static const struct family families[] = {
    {.id = "figure",
     .titles = (const char *const[]){N_("The Emblem"), N_("Paper Cut"), N_("The Ink Blot"),
                                     N_("The Snowflake"), N_("The Crest"), NULL},
     .hint = N_("Fold the limbs in toward the goal. A peg that is left alone is hard to fetch."),
     .easiest = 1,
     .hardest = 4,
     .build = pegs_build_figure},
    {.id = "blocks",
     .titles =
         (const char *const[]){N_("Odd Corners"), N_("The Courtyard Wall"), N_("Crazy Paving"),
                               N_("Nooks and Crannies"), N_("The Jigsaw Piece"), NULL},
     .hint = N_(
         "A peg in a corner can never be jumped over. Get each one out while it has a neighbour."),
     .easiest = 3,
     .hardest = HARDEST,
     .build = pegs_build_blocks},
    {.id = "comb",
     .titles = (const char *const[]){N_("A Piece of Comb"), N_("The Worker's Cell"),
                                     N_("Royal Jelly"), N_("The Swarm"), N_("Wild Honey"), NULL},
     .hint = N_("Pegs jump in six directions. See which of them could ever land in the goal, and "
                "save one."),
     .easiest = 1,
     .hardest = 4,
     .build = pegs_build_comb},
    {.id = "waist",
     .titles = (const char *const[]){N_("The Narrows"), N_("Two Halves"), N_("The Isthmus"),
                                     N_("The Bottleneck"), N_("The Footbridge"), NULL},
     .hint = N_("Do not cut the far half off. Keep pegs at the waist until it is empty."),
     .easiest = 3,
     .hardest = 4,
     .build = pegs_build_waist},
    {.id = "ring",
     .titles = (const char *const[]){N_("Round the Well"), N_("The Atoll"), N_("The Wreath"),
                                     N_("The Moat"), N_("The Keyhole"), NULL},
     .hint = N_("Nothing jumps the gap, so work round it. The last peg may stand anywhere."),
     .easiest = 3,
     .hardest = HARDEST,
     .build = pegs_build_ring},
    {.id = "chains",
     .titles = (const char *const[]){N_("Stepping Stones"), N_("The Relay"), N_("Hopscotch"),
                                     N_("Leapfrog"), N_("The Paper Chain"), NULL},
     .hint = N_("Jumps by one peg count as one move, and a few long moves can clear this board."),
     .easiest = 1,
     .hardest = 2,
     .build = pegs_build_chains},
    {.id = "pattern",
     .titles =
         (const char *const[]){N_("A New Constellation"), N_("The Star Chart"), N_("Evening Stars"),
                               N_("The Zodiac"), N_("Fixed Stars"), NULL},
     .hint = N_("Think backward: which jump can fill each star for the last time?"),
     .easiest = 1,
     .hardest = HARDEST,
     .build = pegs_build_pattern},
    {.id = "sweep",
     .titles = (const char *const[]){N_("The Meteor"), N_("A Long Tail"), N_("The Last Orbit"),
                                     N_("The Fireball"), N_("Star Trail"), NULL},
     .hint =
         N_("Plan the sweep first, back from its end. Then use the other jumps to lay its path."),
     .easiest = 1,
     .hardest = HARDEST,
     .build = pegs_build_sweep},
    {.id = "march",
     .titles = (const char *const[]){N_("The Long March"), N_("The Steeple"), N_("The Scout"),
                                     N_("Out on a Limb"), N_("The Summit"), NULL},
     .hint = N_("The goal is far off. Every peg that goes forward needs another to follow it."),
     .easiest = 2,
     .hardest = 4,
     .build = pegs_build_march},
    {.id = "trefoil",
     .titles = (const char *const[]){N_("The Trefoil"), N_("Frost Flower"), N_("The Propeller"),
                                     N_("Three Ways Alike"), N_("The Rosette"), NULL},
     .hint = N_(
         "The figure is the same from three sides, but a win is not. Gather one side at a time."),
     .easiest = 2,
     .hardest = 4,
     .build = pegs_build_trefoil},
    {.id = "windows",
     .titles = (const char *const[]){N_("The Sieve"), N_("The Button"), N_("The Mask"),
                                     N_("Worm Holes"), N_("The Buckle"), NULL},
     .hint = N_("The gaps break the lines. Find the pegs that have only one way out, and free them "
                "early."),
     .easiest = 3,
     .hardest = HARDEST,
     .build = pegs_build_windows},
    {.id = "ribbon",
     .titles = (const char *const[]){N_("The Ribbon"), N_("Round the Bend"), N_("The Boomerang"),
                                     N_("The Crooked Lane"), N_("The Dog Leg"), NULL},
     .hint = N_(
         "There is no room to turn back. Roll the pegs up from the ends, and leave none behind."),
     .easiest = 3,
     .hardest = 4,
     .build = pegs_build_ribbon},
    {.id = "rim",
     .titles =
         (const char *const[]){N_("The Halo"), N_("The Northern Crown"), N_("The Outer Planets"),
                               N_("The Eclipse"), N_("The Horizon"), NULL},
     .hint = N_("Empty the middle and keep the edge. A peg may leave its star if another can take "
                "its place."),
     .easiest = 2,
     .hardest = HARDEST,
     .build = pegs_build_rim},
    {.id = "camps",
     .titles = (const char *const[]){N_("Two Camps"), N_("The Meeting"), N_("Across the Aisle"),
                                     N_("The Handshake"), N_("Halfway House"), NULL},
     .hint =
         N_("Neither side can finish alone. Bring them together before either runs out of jumps."),
     .easiest = 2,
     .hardest = 3,
     .build = pegs_build_camps},
    {0},
};

/* Lays out the simple level from which the editor starts, on the English cross. */
static void build_starter(struct map_builder *builder)
{
    map_builder_start(builder, 7, 7, '#');
    map_builder_fill(builder, 2, 0, 3, 7, '.');
    map_builder_fill(builder, 0, 2, 7, 3, '.');
    map_builder_fill(builder, 1, 3, 2, 1, 'o');
    map_builder_put(builder, 3, 3, '*');
}

static bool accepts(const struct replay *draft)
{
    return pegs_par_needs_planning(draft) && pegs_luck_suits_length(draft);
}

const struct generator pegs_generator = {.build_starter = build_starter,
                                         .families = families,
                                         .play_naively = pegs_play_any_jumps,
                                         .accepts = accepts,
                                         .draft_positions = 12000,
                                         .drafts_of_a_turn = 3000};
