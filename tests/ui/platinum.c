/* The medal above gold, on the card of a win and in the level list. */
#include "store/platinum.h"

#include "support/performer.h"

#define RECORDS STATE "records/*"

TEST(a_board_takes_a_win_without_an_undo_which_replaces_an_equal_record)
{
    const char *file = NULL;
    struct path record;
    fixture_play_level("key/01");
    fixture_type(RIGHT "z");
    perform_win("key/01");
    fixture_settle();
    ASSERT_SAYS("this earns gold.");
    ASSERT_SAYS("with no undo.");
    ck_assert_int_eq(test_count_files(RECORDS, &file), 1);
    text_format(record.text, sizeof record.text, "%s", file);
    struct timespec first = file_time(&record);
    fixture_type("m");
    ASSERT_SCREEN("★ 1 gold");
    fixture_play_level("key/01");
    perform_win("key/01");
    fixture_settle();
    ASSERT_SAYS("this earns platinum.");
    ck_assert(!time_is_later(file_time(&record), first));
    fixture_type("m");
    ASSERT_SCREEN("♦ 1 platinum");
    fixture_type("\r");
    ASSERT_SCREEN("♦ platinum");
}

TEST(par_in_an_action_game_is_told_what_platinum_takes)
{
    fixture_play_level("shade/01");
    perform_win("shade/01");
    fixture_wait(1500);
    ASSERT_SAYS("For platinum, win in 3.03 s: that is 1.36 s faster.");
}

TEST(a_mark_of_any_kind_rules_platinum_out)
{
    const struct play play = {0};
    ck_assert(win_is_clean(&play, &(struct notes){.pauses = FREE_PAUSES}));
    ck_assert(!win_is_clean(&play, &(struct notes){.pauses = FREE_PAUSES + 1}));
    ck_assert(!win_is_clean(&play, &(struct notes){.slowed = 10}));
    ck_assert(!win_is_clean(&play, &(struct notes){.assistance = ASSISTED_BY_HINT}));
}

TEST_EACH(an_own_level_is_searched_once_it_has_gold_and_a_damaged_result_again, 2)
{
    const char *file = NULL;
    const char *text = "game: key\nmap:\n@.E\nplay:\nright left right right\n";
    test_write_file(OWN_LEVELS "walk.plan", text);
    for (int visit = 0; visit <= turn; visit++) {
        if (file)
            test_write_file(strstr(file, ".local"), "nonsense");
        fixture_start((struct navigation){TO_LEVELS, game_find(library.games, span_of("key"))});
        fixture_type(END UP "\r");
        fixture_type(visit ? "" : RIGHT RIGHT);
        fixture_settle();
        ck_assert(visit || fixture_says("Par is 4 moves, and this earns platinum."));
        ck_assert_int_eq(test_count_files(STATE "solver-bests/*", &file), 1);
    }
    struct solver_best best = solver_best_load(&fixture.store, played("%s", text)->level);
    ck_assert(best.score == 2 && best.proven);
    fixture_type("m");
    ASSERT_SCREEN("platinum");
}
