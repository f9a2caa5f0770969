/* Daily results, streaks and the calendar. */
#include "app/games.h"
#include "base/date.h"
#include "levels/generated.h"
#include "support/keys.h"
#include "support/performer.h"
#include "support/plans.h"
#include "support/test.h"
#include "support/ui_fixture.h"
#include "system/wall_clock.h"

#define KEY_GAME library.games[3]
#define LEDGER STATE "ledgers/key"

static void win_shown_daily(int date)
{
    struct replay daily;
    ck_assert(daily_level_make(&library, level_id_daily(KEY_GAME, date), &daily, NULL));
    perform(daily.level, &daily.play);
    replay_free(&daily);
}

static void win_daily(int date)
{
    fixture_start(navigation_with_level(TO_PLAY, level_id_daily(KEY_GAME, date)));
    win_shown_daily(date);
}

static void show_daily_entry(void)
{
    fixture_start((struct navigation){TO_LEVELS, KEY_GAME});
    fixture_type(END UP UP);
}

TEST(a_win_on_the_day_lengthens_the_streak_and_gives_a_line_to_share)
{
    test_write_file(
        LEDGER, "2027-01-30 9 9 0 0 1\n2027-02-01 9 9 0 0 1\n2027-02-02 30 9 0 0 1\nlater: more\n");
    show_daily_entry();
    ASSERT_SCREEN("Daily level, streak 2");
    ASSERT_SAYS("Today: still open.");
    win_daily(FIXTURE_DATE);
    ASSERT_SAYS("Your streak is 3 days.");
    ASSERT_SAYS("Melting Key 2027-02-03:");
    ASSERT_SAYS("█ shadechase play key/2027-02-03");
    fixture_type("r");
    win_shown_daily(FIXTURE_DATE);
    const char *line = buffer_text(&fixture.app.exit_text);
    ASSERT_HOLDS(line, " moves, platinum ");
    ASSERT_HOLDS(line, "█ shadechase play key/2027-02-03\n");
    ck_assert_ptr_eq(strchr(line, '\n'), strrchr(line, '\n'));
    show_daily_entry();
    ASSERT_SCREEN("1★ 2● 3♦");
    struct buffer ledger = test_read_file(test_path(LEDGER));
    ASSERT_HOLDS(ledger.bytes, "later: more\n");
    buffer_free(&ledger);
}

TEST(the_line_of_a_random_level_leaves_that_of_the_daily_one)
{
    struct replay random;
    struct level_id id = level_id_seeded(KEY_GAME, 1, 7);
    ck_assert(seeded_level_make(&library, id, &random, NULL));
    fixture_start(navigation_with_level(TO_PLAY, id));
    buffer_add_text(&fixture.app.exit_text, "Melting Key 2027-02-03: 9 moves, gold\n");
    perform(random.level, &random.play);
    fixture_settle();
    ASSERT_HOLDS(buffer_text(&fixture.app.exit_text), "9 moves, gold\nMelting Key: ");
    replay_free(&random);
}

TEST(a_past_day_is_played_from_the_calendar_and_mends_no_streak)
{
    test_write_file(LEDGER, "2027-02-01 9 9 0 0 1\n2027-02-03 9 9 0 0 1\n");
    show_daily_entry();
    fixture_type("c" RIGHT DOWN LEFT "\r");
    ASSERT_SCREEN("Daily, 2027-02-02");
    win_shown_daily(20270202);
    ASSERT_SAYS("A past day does not mend a streak.");
    fixture_type("m");
    ASSERT_SAYS("2027-02-02: won later in");
    ASSERT_SAYS("Your streak is 1 day.");
    fixture_type("\033[5~");
    ASSERT_SCREEN("January 2027");
}

TEST(a_saved_daily_is_still_the_daily)
{
    fixture_start(navigation_with_level(TO_PLAY, level_id_daily(KEY_GAME, FIXTURE_DATE)));
    fixture_type("adwsr");
    fixture_open(NULL);
    fixture_type("\r");
    win_shown_daily(FIXTURE_DATE);
    ASSERT_SAYS("this earns platinum");
    ASSERT_SAYS("Your streak is 1 day.");
}

/* How a daily level that was begun on its day is left, and how many days later it is won. */
static const struct {
    bool is_saved;
    int days;
    const char *verdict;
} late_wins[] = {
    {false, 1, "Your streak is 2 days."},
    {true, 1, "Your streak is 2 days."},
    {false, 2, "A past day does not mend a streak."},
    {true, 2, "A past day does not mend a streak."},
};

TEST_EACH(a_daily_begun_on_its_day_counts_until_the_end_of_the_next, COUNT_OF(late_wins))
{
    test_write_file(LEDGER, "2027-02-02 9 9 0 0 1\n");
    fixture_start(navigation_with_level(TO_PLAY, level_id_daily(KEY_GAME, FIXTURE_DATE)));
    fixture_type("adwsr");
    fixture.days_later = late_wins[turn].days;
    for (int visit = 0; late_wins[turn].is_saved && visit < 2; visit++) {
        fixture_open(NULL);
        fixture_type("\radwsr");
    }
    win_shown_daily(FIXTURE_DATE);
    ASSERT_SAYS(late_wins[turn].verdict);
}

TEST(a_daily_begun_a_day_late_does_not_count_for_being_saved)
{
    fixture.days_later = 1;
    fixture_start(navigation_with_level(TO_PLAY, level_id_daily(KEY_GAME, FIXTURE_DATE)));
    fixture_type("adwsr");
    fixture_open(NULL);
    fixture_type("\r");
    win_shown_daily(FIXTURE_DATE);
    ASSERT_SAYS("A past day does not mend a streak.");
}

TEST(a_save_without_the_note_was_begun_when_its_id_says)
{
    struct replay daily;
    struct buffer save = {0};
    ck_assert(daily_level_make(&library, level_id_daily(KEY_GAME, FIXTURE_DATE), &daily, NULL));
    struct notes at_23_57 = {
        .save_id = "1801699020-000001-7", .level_id = "key/2027-02-03", .expires = true};
    replay_write_head(daily.level, &at_23_57, &save);
    test_write_file(STATE "saves/key.plan", buffer_text(&save));
    buffer_free(&save);
    replay_free(&daily);
    fixture.days_later = 1;
    fixture_open(NULL);
    fixture_type("\r");
    win_shown_daily(FIXTURE_DATE);
    ASSERT_SAYS("Your streak is 1 day.");
}

TEST(a_file_that_is_named_as_a_daily_is_none)
{
    fixture_open("game: key\nname: Daily, 2027-02-02\nmap:\n@E\n");
    fixture_type(RIGHT);
    ASSERT_SAYS("New record");
    show_daily_entry();
    ASSERT_SAYS("to start a streak");
}

TEST(the_menu_tells_which_dailies_are_open)
{
    fixture_open(NULL);
    fixture_type(DOWN DOWN DOWN "t");
    win_shown_daily(FIXTURE_DATE);
    fixture_type("m");
    const char *row = strstr(fixture_screen(), "Melting Key");
    ASSERT_HOLDS(strchr(row, '\n'), "☼ daily");
    ck_assert(strstr(row, "☼ daily") > strchr(row, '\n'));
}

/* Keys that lead from the menu to a screen, and a text that it shows once more after midnight. */
static const char *const after_midnight[][2] = {
    {"", "☼ daily"},
    {DOWN DOWN DOWN "\r", "daily open, streak 1"},
    {DOWN DOWN DOWN "\rc", "Today: still open."},
};

static int count_on_screen(const char *text)
{
    int count = 0;
    for (const char *next = fixture_screen(); (next = strstr(next, text)); next++)
        count++;
    return count;
}

TEST_EACH(a_screen_sleeps_until_midnight_and_then_shows_the_new_day, COUNT_OF(after_midnight))
{
    struct poll_set wait = {NEVER};
    test_write_file(LEDGER, "2027-02-03 9 9 0 0 1\n");
    fixture_open(NULL);
    fixture_type(after_midnight[turn][0]);
    fixture_settle();
    int before = count_on_screen(after_midnight[turn][1]);
    long left = wall_clock_until_midnight();
    ck_assert(!ui_update(&fixture.app.ui, fixture.now, &wait));
    long left_later = wall_clock_until_midnight();
    long sleep = (long)(wait.deadline - fixture.now);
    bool crossed_real_midnight = left_later > left;
    ck_assert(crossed_real_midnight || (left_later <= sleep && sleep <= left));
    fixture.days_later = 1;
    ck_assert(ui_update(&fixture.app.ui, fixture.now, &wait));
    fixture_settle();
    ck_assert_int_eq(count_on_screen(after_midnight[turn][1]), before + 1);
}

TEST(dates_follow_the_calendar)
{
    ck_assert_int_eq(date_read("2028-02-29"), 20280229);
    ck_assert(!date_read("2027-02-29") && !date_read("2027-2-3") && !date_read("2027-13-01") &&
              !date_read("----------"));
    ck_assert_int_eq(date_add_days(20270101, -1), 20261231);
    ck_assert_int_eq(date_add_months(20270331, -1), 20270228);
    ck_assert_int_eq(date_weekday(20261225), 4);
}
