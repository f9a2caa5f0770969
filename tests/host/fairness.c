/* What a host withholds so that places are won fairly: lag, and the moves of a daily puzzle. */
#include "levels/generated.h"
#include "support/performer.h"
#include "support/stand_in.h"

#define DAILY "key/2027-02-03"

static void win_daily(void)
{
    struct replay daily;
    ck_assert(
        daily_level_make(&library, level_id_daily(library.games[3], FIXTURE_DATE), &daily, NULL));
    perform(daily.level, &daily.play);
    fixture_settle();
    ASSERT_SCREEN("You won!");
    replay_free(&daily);
}

TEST(a_host_makes_up_for_no_more_lag_than_it_measures)
{
    static const struct {
        const char *setting;
        milliseconds measured, at_home, on_host;
    } cases[] = {{.setting = "300", .measured = 2, .at_home = 300, .on_host = 2},
                 {.setting = "100", .measured = 180, .at_home = 100, .on_host = 100},
                 {.setting = "auto", .measured = 180, .at_home = 180, .on_host = 180}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        struct error error;
        if (i % 2)
            visit_as(1, "lava/01");
        else
            fixture_open("lava/01");
        ck_assert(settings_set_from_text(&fixture.app.settings, PREFERENCE_LAG,
                                         span_of(cases[i / 2].setting), &error));
        fixture.lag = cases[i / 2].measured;
        fixture_type("d");
        ck_assert_int_eq(fixture.app.ui.lag.age,
                         i % 2 ? cases[i / 2].on_host : cases[i / 2].at_home);
    }
}

TEST_EACH(the_leaders_of_a_daily_puzzle_show_their_moves_only_after_its_day, 2)
{
    const char *key = turn ? "v" : "\r";
    const char *shown = turn ? "take over" : "Racing Player 1";
    visit_as(1, DAILY);
    win_daily();
    fixture_type("l");
    fixture_type(key);
    ASSERT_SCREEN(shown);
    visit_as(2, NULL);
    fixture_type(DOWN DOWN DOWN "\r" END UP UP "l");
    ASSERT_LACKS(fixture_screen(), "v watch");
    fixture_type(key);
    ASSERT_SCREEN("Leaderboard");
    ASSERT_SAYS("once this puzzle's day is over.");
    fixture.days_later = 1;
    fixture_type(key);
    ASSERT_SCREEN(shown);
}

TEST(a_daily_level_has_no_demo_to_watch)
{
    visit_as(1, NULL);
    fixture_type(DOWN DOWN DOWN "\r" END UP UP "v");
    ASSERT_SAYS("Today: still open.");
    ASSERT_LACKS(fixture_screen(), "take over");
}

TEST(an_open_daily_puzzle_cannot_be_watched_live)
{
    struct stand_in *other = stand_in_arrive(1);
    stand_in_play(other, DAILY);
    stand_in_advance(other, 3);
    visit_as(9, NULL);
    fixture_type("v\r");
    stand_ins_meet(0);
    fixture_type(LEFT);
    ASSERT_SAYS("Player 1 is playing today's puzzle, which cannot be watched.");
    fixture.days_later = 1;
    stand_ins_meet(0);
    ASSERT_SCREEN("● live");
}

enum return_way { BY_RESTART, BY_MENU, BY_NEW_VISIT, BY_TAKING_OVER, BY_SAVE_NEXT_DAY, WAYS };

TEST_EACH(a_hint_marks_every_later_win_of_an_open_daily_puzzle, WAYS)
{
    visit_as(1, DAILY);
    if (turn >= BY_TAKING_OVER)
        fixture_type("adws");
    fixture_type("h");
    fixture_type("h");
    ASSERT_SCREEN("Hint");
    fixture.days_later = turn == BY_SAVE_NEXT_DAY;
    if (turn == BY_NEW_VISIT)
        visit_as(1, DAILY);
    else if (turn == BY_MENU)
        fixture_type("mt");
    else if (turn == BY_TAKING_OVER)
        fixture_type("m\r\033[Hv\r");
    else
        fixture_type(turn == BY_RESTART ? "adwsr" : "m\r\033[H\rr");
    win_daily();
    ASSERT_SAYS("moves (hint).");
    ASSERT_LACKS(fixture_screen(), "You are number");
}

TEST(a_hint_marks_no_other_player_and_no_match_begun_on_a_later_day)
{
    visit_as(1, DAILY);
    fixture_type("h");
    fixture_type("h");
    ASSERT_SCREEN("Hint");
    visit_as(2, DAILY);
    win_daily();
    ASSERT_SAYS("You are number 1 of 1");
    fixture.days_later = 1;
    visit_as(1, DAILY);
    win_daily();
    ASSERT_SAYS("You are number 1 of 2");
}
