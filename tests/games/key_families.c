/* What is claimed of Melting Key's generated rooms, and of the checks on them. */
#include <string.h>

#include "core/score.h"
#include "games/key/design.h"
#include "games/key/naive.h"
#include "games/key/needless.h"
#include "search/generator.h"
#include "support/plans.h"

static struct room_grid grid_of(int key, const char *map)
{
    struct room_grid grid;
    ck_assert(room_grid_of_level(&grid, played("game: key\nkey: %d\nmap:\n%s", key, map)->level));
    return grid;
}

static const struct {
    int key;
    const char *map;
    int moves; /* of the naive player's win, or 0 if it is stuck */
} naive_games[] = {
    {3, "@.3.2E", 7},       {3, "3@..3E", 0}, {2, "+@.3E", 5}, {5, "i@.3E", 6},
    {3, "#U###\n@.33E", 8}, {3, "@~2E", 4},   {3, "@~3E", 0},
};

TEST_EACH(the_naive_player_opens_the_first_lock_that_fits, COUNT_OF(naive_games))
{
    struct session *session =
        played("game: key\nkey: %d\nmap:\n%s", naive_games[turn].key, naive_games[turn].map);
    struct play play = {0};
    bool won = melt_generator.play_naively(session->level, &play, NULL);
    ck_assert(session_replay(session, &play, NULL));
    ck_assert(won == (session->state->status == STATUS_WON));
    ck_assert_int_eq(won ? key_game.score(session->state) : 0, naive_games[turn].moves);
    play_free(&play);
}

TEST(an_analysis_counts_the_best_play_and_finds_the_traps)
{
    struct room_grid grid = grid_of(4, "3#4####\n.@.~2>E");
    struct room_analysis analysis;
    const struct cell_facts *top = &analysis.cells[ROOM_GRID_COLUMNS + 1];
    ck_assert(analyse_room(&analysis, &grid));
    ck_assert_int_eq(analysis.moves, 7);
    ck_assert_mem_eq(
        analysis.tallies,
        ((int[TALLIES]){
            [TALLY_LOCKS] = 2, [TALLY_SIDE_LOCKS] = 1, [TALLY_HEAT] = 1, [TALLY_DOORS] = 1}),
        sizeof analysis.tallies);
    ck_assert(top[0].is_trap && !top[0].is_in_best);
    ck_assert(top[2].is_in_best && !top[2].is_trap);
}

static const struct {
    const char *map;
    bool is_accepted;
} drafts[] = {
    {"3@..3E", true},          {"#@..3E", false}, /* nothing tempts */
    {"3@..3E\n##9###", false},                    /* no key fits the 9 */
    {"3@.>3E", false},                            /* the door changes nothing */
    {"3@.>>3E", false},                           /* nor does a run of them */
    {"3@..3.~E", false},                          /* nor does the heat */
};

TEST_EACH(a_room_needs_a_temptation_and_nothing_needless, COUNT_OF(drafts))
{
    char text[64];
    text_format(text, sizeof text, "game: key\nmap:\n%s", drafts[turn].map);
    struct replay draft = {level_of(text)};
    ck_assert(melt_generator.accepts(&draft) == drafts[turn].is_accepted);
    replay_free(&draft);
}

TEST(guessing_wins_in_the_end_where_the_first_lock_that_fits_is_wrong)
{
    struct rng rng = {1};
    struct room_grid tempting = grid_of(3, "3@..3E");
    struct room_grid hopeless = grid_of(3, "3@..4E");
    ck_assert(!melt_first_fit_wins(&tempting) && melt_guessing_wins(&tempting, &rng, 20));
    ck_assert(!melt_guessing_wins(&hopeless, &rng, 20));
}

TEST(a_run_of_doors_is_needed_if_it_bars_a_shorter_way)
{
    struct room_grid grid = grid_of(3, "@<<E\n....");
    struct room_analysis analysis;
    ck_assert(analyse_room(&analysis, &grid));
    ck_assert_int_eq(analysis.moves, 5);
    ck_assert(!remove_needless_thing(&grid, &analysis));
}

TEST_EACH(an_easy_room_leaves_out_the_marked_lines_of_a_picture, 2)
{
    struct rng rng = {1};
    struct floor_plan plan = {0};
    floor_plan_draw_picture(&plan, &rng, "  * \n @~L\n*#U#\n ?.E\n", turn ? HARDEST : 0);
    const char *const *top = &plan.choices[ROOM_GRID_COLUMNS + 1];
    ck_assert_str_eq(top[0], "@");
    ck_assert_str_eq(top[1], turn ? "~" : "L");
    ck_assert_str_eq(top[ROOM_GRID_COLUMNS + 1], turn ? "U" : "E");
}

TEST(an_added_feature_is_one_that_the_plan_lacks)
{
    struct rng rng = {1};
    for (int i = 0; i < 20; i++) {
        struct floor_plan plan = {.wanted = {[TALLY_HEAT] = 3, [TALLY_DOORS] = 2}};
        floor_plan_fill(&plan, (struct floor_area){.columns = 3, .rows = 3}, ".");
        floor_plan_add_feature(&plan, &rng);
        ck_assert_int_eq(plan.wanted[TALLY_BURNS] + plan.wanted[TALLY_CASTS], 1);
        struct floor_plan full = plan;
        floor_plan_add_feature(&full, &rng);
        ck_assert_mem_eq(full.wanted, plan.wanted, sizeof plan.wanted);
    }
}

static const struct {
    const char *id;
    enum tally tally;
    int least;
} families[] = {
    {"hall", TALLY_SIDE_LOCKS, 1},  {"candle", TALLY_BURNS, 2},   {"cellar", TALLY_DROPS, 2},
    {"ring", TALLY_LOCKS, 3},       {"chambers", TALLY_LOCKS, 5}, {"river", TALLY_HEAT, 2},
    {"turnstiles", TALLY_DOORS, 1}, {"furnace", TALLY_HEAT, 2},   {"mould", TALLY_CASTS, 1},
    {"moulds", TALLY_CASTS, 2},     {"gallery", TALLY_CASTS, 1},  {"spiral", TALLY_LOCKS, 3},
    {"field", TALLY_LOCKS, 4},      {"islands", TALLY_HEAT, 2},   {"stairs", TALLY_DOORS, 1},
    {"lanes", TALLY_DOORS, 4},
};

TEST_EACH(the_best_play_of_a_room_does_what_its_family_is_about, COUNT_OF(families) * FLOOR_DESIGNS)
{
    int index = turn / FLOOR_DESIGNS;
    const struct family *family = &melt_generator.families[index];
    struct replay replay;
    struct room_grid grid;
    struct room_analysis analysis;
    ck_assert_str_eq(family->id, families[index].id);
    ck_assert(!melt_generator.families[COUNT_OF(families)].id);
    ck_assert(generate(library.games,
                       (struct generate_request){.game = &key_game,
                                                 .seed = 2,
                                                 .difficulty = family->easiest,
                                                 .family = family,
                                                 .turn = 1 + (unsigned)turn},
                       &replay, NULL));
    ck_assert(room_grid_of_level(&grid, replay.level) && analyse_room(&analysis, &grid));
    ck_assert_int_ge(analysis.tallies[families[index].tally], families[index].least);
    ck_assert_int_ge(room_grid_breadth(&grid), 5);
    ck_assert(!melt_first_fit_wins(&grid));
    ck_assert(!remove_needless_thing(&grid, &analysis));
    double par = NO_SCORE;
    ck_assert(replay_score(&replay, &par, NULL) && par == analysis.moves);
    replay_free(&replay);
}
