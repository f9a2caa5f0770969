/* Files as release 1.0 wrote them. They are copied from data/format-1, and never made anew. */
#include "support/arcade.h"
#include "support/ui_fixture.h"

TEST(a_home_from_format_1_has_its_endless_round_own_level_and_unsaved_work)
{
    test_copy_data("format-1/home", ".");
    fixture_open(NULL);
    fixture_type("\r");
    ASSERT_SCREEN("Endless, round 1");
    ASSERT_SCREEN("Just as you left it.");
    fixture_type("m\r" END UP);
    ASSERT_SCREEN("◆ Mine");
    fixture_type("e");
    ASSERT_SCREEN("Your unsaved work is back. s saves it, and z returns to the file.");
}

static void date_file(const char *pattern, time_t seconds)
{
    const char *path = NULL;
    ck_assert_int_eq(test_count_files(pattern, &path), 1);
    test_set_time(path, seconds);
}

TEST(an_arcade_from_format_1_has_its_players_places_and_unfinished_games)
{
    test_copy_data("format-1/arcade", ARCADE);
    fixture_visit(visitor(1), NULL);
    ASSERT_SCREEN("Playing as Ada");
    fixture_type("o");
    ASSERT_SCREEN("◄ held ►");
    fixture_type(ESCAPE);
    fixture_type(DOWN DOWN DOWN "\r1l");
    ASSERT_SCREEN("影 Bo");
    ASSERT_SCREEN("You are number 1 of 2.");
    fixture_type(DOWN "v" END);
    ASSERT_SCREEN("Out in 9 moves");

    /* Times are not kept in git, and decide which game a visit that was cut off goes on with. */
    date_file(ARCADE "/players/Dm_*/visiting", 1);
    date_file(ARCADE "/players/*/" STATE "saves/key.plan", 2);
    fixture_visit(visitor(2), NULL);
    ASSERT_SCREEN("The Cross");
    ASSERT_SCREEN("Just as you left it.");
    fixture_type("m" UP "\r");
    ASSERT_SCREEN("Continue: Daily, 2026-12-26");
    fixture_quit();
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "*/*.aside*", NULL), 0);
}
