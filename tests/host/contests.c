/* Contests: which wins count, the points, what is withheld, and how the screens show them. */
#include <unistd.h>

#include "base/csv.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/admin.h"
#include "host/contests/contest_text.h"
#include "host/contests/schedule.h"
#include "host/contests/table.h"
#include "host/contests/winners.h"
#include "support/club.h"
#include "support/levels.h"
#include "support/performer.h"

enum { HOUR = 60 * 60 };

/* Returns "RANK NAME POINTS;" for each row of a table. It lasts until the next call. */
static const char *ranking(const struct contest *contest)
{
    static char text[512];
    struct host host = visitor(0);
    struct contest_table table = {0};
    ck_assert(contest_table_load(&table, &host, contest, FIXTURE_DATE + 9, NULL));
    text[0] = '\0';
    for (int i = 0; i < table.count; i++)
        text_append(text, sizeof text, "%d %s %d;", table.rows[i].rank,
                    table_name_shown(table.rows[i].name), table.rows[i].points);
    contest_table_free(&table);
    return text;
}

TEST(only_wins_inside_a_contest_count_whatever_was_won_before)
{
    club_add_pack();
    club_win(1, "club/1", CLUB_GOLD);
    struct contest contest = club_contest("club", 0, HOUR);
    ck_assert_str_eq(ranking(&contest), "");
    club_win(1, "club/1", CLUB_LONG_DETOUR);
    ASSERT_SAYS("This counts in the contest, which has");
    club_win(2, "club/1", CLUB_DETOUR);
    ck_assert_str_eq(ranking(&contest), "1 Player 2 2;2 Player 1 1;");
    club_win(1, "club/1", CLUB_DETOUR);
    club_win(1, "club/1", CLUB_LONG_DETOUR);
    ck_assert_str_eq(ranking(&contest), "1 Player 1 1;1 Player 2 1;");
    club_win(1, "club/2", RIGHT CLUB_GOLD);
    club_close("club");
    club_win(2, "club/1", CLUB_GOLD);
    ck_assert_str_eq(ranking(&contest), "1 Player 1 3;2 Player 2 1;");
}

static const struct {
    const char *level;
    int began, won; /* in seconds after the opening of a contest of an hour */
    bool is_marked, is_guest;
    enum contest_verdict verdict;
} verdicts[] = {
    {.level = "lava/01", .verdict = WIN_COUNTS},
    {.level = "club/1", .won = HOUR - 1, .verdict = WIN_COUNTS},
    {.level = "club/1", .began = -1, .verdict = WIN_COUNTS},
    {.level = "club/3", .began = -1, .verdict = WIN_TOO_EARLY},
    {.level = "club/1", .began = -9, .won = -1, .verdict = WIN_TOO_EARLY},
    {.level = "club/1", .won = HOUR, .verdict = WIN_TOO_LATE},
    {.level = "club/1", .began = HOUR, .won = HOUR, .verdict = WIN_IN_NO_CONTEST},
    {.level = "key/01", .verdict = WIN_IN_NO_CONTEST},
    {.level = "club/1", .is_marked = true, .verdict = WIN_NOT_FAIR},
    {.level = "club/1", .is_guest = true, .verdict = WIN_BY_GUEST},
};

TEST(a_win_is_told_whether_it_counts)
{
    club_add_pack();
    struct contest contest = club_contest("club", 0, HOUR);
    for (size_t i = 0; i < COUNT_OF(verdicts); i++) {
        struct host host = visitor(1);
        struct replay replay;
        struct error error;
        time_t closes = 0;
        ck_assert(level_load(&library, find_level(verdicts[i].level), LOAD_LEVEL_ONLY, &replay,
                             &error, NULL));
        if (verdicts[i].is_guest)
            host.id[0] = '\0';
        struct played_win win = {.level = replay.level,
                                 .is_fair = !verdicts[i].is_marked,
                                 .began = contest.opens + verdicts[i].began,
                                 .time = contest.opens + verdicts[i].won,
                                 .today = FIXTURE_DATE};
        ck_assert_int_eq(contests_enter_win(&host, NULL, &win, &closes), verdicts[i].verdict);
        replay_free(&replay);
    }
}

TEST_EACH(a_game_that_was_saved_before_the_opening_does_not_count_however_often_resumed, 2)
{
    struct level *level = level_of(shipped_text("lava/01"));
    struct buffer save = {0};
    char name[256];
    replay_write_head(
        level, &(struct notes){.save_id = "1000-1", .expires = true, .level_id = "lava/01"}, &save);
    struct play play = play_of(level);
    double par = level->game->score(played("%s", shipped_text("lava/01"))->state);
    play_truncate(&play, (long)(TICKS_PER_SECOND * par) - 3);
    play_write(&play, level->game, &save);
    text_format(name, sizeof name, ARCADE "/players/%s/" STATE "saves/lava.plan",
                club_player(1).id);
    test_write_file(name, save.bytes);
    struct contest contest = club_contest("lava", -9, HOUR);
    visit_as(1, NULL);
    fixture_type("c");
    if (turn) {
        fixture_type(RIGHT);
        fixture_tick();
        fixture_type("m");
        fixture_type("c");
    }
    fixture_type(RIGHT);
    fixture_wait(3000);
    fixture_settle();
    ASSERT_SAYS("For the contest, start again once it is open.");
    ck_assert_str_eq(ranking(&contest), "");
    fixture_type("r");
    perform_win("lava/01");
    fixture_settle();
    ck_assert_str_eq(ranking(&contest), "1 Player 1 1;");
    play_free(&play);
    buffer_free(&save);
    level_free(level);
}

TEST(an_author_gets_the_average_of_the_others_and_a_hidden_level_counts_for_nobody)
{
    club_publish(1);
    club_publish(2);
    struct contest contest = club_contest("published", 0, HOUR);
    club_publish(3);
    club_win(1, "published/1", CLUB_GOLD CLUB_GOLD RIGHT);
    ASSERT_SAYS("your own level earns the others' average.");
    club_win(1, "published/3", CLUB_GOLD CLUB_GOLD CLUB_GOLD RIGHT);
    ck_assert_str_eq(ranking(&contest), "");
    club_win(1, "published/2", CLUB_GOLD CLUB_GOLD CLUB_GOLD);
    club_win(2, "published/1", CLUB_GOLD CLUB_GOLD RIGHT);
    club_win(3, "published/1", CLUB_GOLD CLUB_DETOUR RIGHT);
    /* The first level gives 2 and 1, and its author 2. The second gives 2, and its author 1. */
    ck_assert_str_eq(ranking(&contest), "1 Player 1 4;2 Player 2 3;3 Player 3 1;");
    struct host host = visitor(0);
    ck_assert(contests_drop_level(&host, "published/2"));
    ck_assert_str_eq(ranking(&contest), "1 Player 2 2;2 Player 3 1;");
    club_close("published");
    ck_assert(contests_drop_level(&host, "published/1"));
    ck_assert_str_eq(ranking(&contest), "1 Player 2 2;2 Player 3 1;");
}

TEST_EACH(a_removed_player_leaves_an_open_table_but_not_a_closed_one, 2)
{
    struct error error;
    struct path aside;
    club_add_pack();
    struct contest contest = club_contest("club", 0, HOUR);
    club_win(1, "club/1", CLUB_GOLD);
    club_win(2, "club/1", CLUB_DETOUR);
    fixture_quit();
    if (turn)
        club_close("club");
    struct host first = visitor(1);
    struct host second = visitor(2);
    int locks = visit_locks_open(&first);
    ck_assert(admin_remove(&first, locks, &aside, &error) && admin_rename(&second, "Bea", &error));
    ck_assert_int_eq(unlink(test_path(ARCADE "/levels/club/1.plan")), 0);
    ck_assert_str_eq(ranking(&contest), turn ? "1 (has left) 2;2 Bea 1;" : "1 Bea 1;");
    ck_assert_int_eq(close(locks), 0);
}

TEST(linked_players_share_a_row_which_goes_when_they_are_removed)
{
    struct error error;
    struct path aside;
    club_add_pack();
    struct contest contest = club_contest("club", 0, HOUR);
    club_win(1, "club/1", CLUB_DETOUR);
    club_win(2, "club/1", CLUB_GOLD);
    club_win(3, "club/1", CLUB_DETOUR);
    fixture_quit();
    struct host first = visitor(1);
    struct host second = visitor(2);
    int locks = visit_locks_open(&first);
    ck_assert(admin_link(&first, &second, locks, &aside, &error));
    ck_assert_str_eq(ranking(&contest), "1 Player 1 2;2 Player 3 1;");
    ck_assert(admin_remove(&first, locks, &aside, &error));
    ck_assert_str_eq(ranking(&contest), "1 Player 3 1;");
    ck_assert_int_eq(close(locks), 0);
}

TEST(winners_who_are_linked_after_the_close_are_named_once)
{
    struct winners winners;
    club_add_pack();
    struct contest contest = club_contest("club", 0, HOUR);
    club_win(1, "club/1", CLUB_GOLD);
    club_win(2, "club/1", CLUB_GOLD);
    club_close("club");
    struct host first = visitor(1);
    test_set_time(test_path(ARCADE "/contests/1/wins"), 1000);
    ck_assert(winners_load(&winners, &first, &contest, NULL) && winners.count == 2);
    ck_assert(ssh_key_link(&first, first.id, visitor(2).id));
    ck_assert(winners_load(&winners, &first, &contest, NULL));
    ASSERT_EQUALS(winners_text(&winners).text, "Won by Player 1.");
}

TEST(a_win_that_cannot_be_stored_until_after_the_close_still_counts)
{
    struct host host = visitor(0);
    struct winners winners;
    club_add_pack();
    struct contest contest = club_contest("club", 0, HOUR);
    test_write_file(ARCADE "/contests/1/wins", "a file is in the way of the folder");
    club_win(1, "club/1", CLUB_GOLD);
    club_close("club");
    ck_assert_int_eq(unlink(test_path(ARCADE "/contests/1/wins")), 0);
    ck_assert(winners_load(&winners, &host, &contest, NULL) && winners.count == 0);
    fixture_quit();
    ck_assert(winners_load(&winners, &host, &contest, NULL));
    ASSERT_EQUALS(winners_text(&winners).text, "Won by Player 1.");
}

TEST(hints_demos_and_the_moves_of_others_are_withheld_until_the_close)
{
    club_add_pack();
    club_win(1, "club/1", CLUB_GOLD);
    club_contest("club", 0, HOUR);
    visit_as(2, "club/1");
    fixture_type("h"); /* on the title card, which must make way for the answer */
    ASSERT_SAYS("There are no hints until the contest closes.");
    fixture_type(CLUB_DETOUR "lv");
    ASSERT_SCREEN("Leaderboard");
    ASSERT_SAYS("are back when the contest closes.");
    fixture_type(ESCAPE);
    fixture_type("v");
    ASSERT_SCREEN("Short");
    ASSERT_LACKS(fixture_screen(), "take over");
    club_close("club");
    fixture_type("v");
    ASSERT_SCREEN("take over");
}

TEST(a_level_of_a_contest_cannot_be_watched_live_or_in_the_menu)
{
    struct stand_in *other = stand_in_arrive(1);
    stand_in_play(other, "shade/01");
    stand_in_advance(other, 3);
    visit_as(9, NULL);
    ck_assert_int_gt(fixture_tick_rate().speed, 0);
    fixture_type("v\r");
    stand_ins_meet(0);
    fixture_type(LEFT);
    club_contest("shade", HOUR, HOUR);
    stand_in_advance(other, 3);
    stand_ins_meet(0);
    ASSERT_SAYS("Player 1 is playing a level of the contest");
    fixture_type("mm");
    ASSERT_SAYS("Contest on");
    ck_assert_int_eq(fixture_tick_rate().speed, 0);
}

TEST(the_menu_announces_a_contest_and_its_screen_follows_the_table)
{
    club_add_pack();
    visit_as(1, NULL);
    struct contest contest = club_contest("club", 0, 2 * HOUR + 30);
    stand_ins_meet(1000);
    ASSERT_SCREEN("Contest on club  2 h 0 min left  x take part");
    fixture_type("x");
    ASSERT_SAYS("Win a level to join the table.");
    fixture_type("\r" CLUB_DETOUR "m");
    ASSERT_SCREEN("4 moves    +1");
    ASSERT_SAYS("You are number 1 of 1.");
    struct host rival = club_player(2);
    struct level *level = level_of("game: key\nmap:\n@.E\n");
    struct played_win win = {.level = level, .score = 2, .is_fair = true, .time = contest.opens};
    ck_assert_int_eq(contests_enter_win(&rival, &fixture.store, &win, &(time_t){0}), WIN_COUNTS);
    level_free(level);
    stand_ins_meet(5000);
    ASSERT_SAYS("You are number 2 of 2.");
    fixture_type("\t");
    ASSERT_SCREEN("2 moves    +2");
    club_close("club");
    fixture_type(ESCAPE);
    ASSERT_SAYS("Won by Player 2.");
}

TEST(a_month_counts_each_daily_level_on_its_day_and_keeps_its_winner)
{
    static const char daily[] =
        "game: key\nname: Corridor (Daily, 2027-02-03)\nmap:\n@.E\n\nplay:\nright*2\n";
    struct contest month = contest_of_month(FIXTURE_DATE);
    test_write_file(ARCADE "/daily/key/20270203.plan", daily);
    club_win(1, "key/2027-02-03", CLUB_DETOUR);
    club_win(2, "key/2027-02-03", CLUB_LONG_DETOUR);
    fixture.days_later = 1;
    club_win(2, "key/2027-02-03", CLUB_GOLD);
    ck_assert_str_eq(ranking(&month), "1 Player 1 2;2 Player 2 1;");
    struct host host = visitor(0);
    struct contests contests = {0};
    struct winners winners;
    ck_assert(contests_read_with_months(&contests, &host, 20270415, month.closes + 1000L * HOUR));
    ck_assert_int_eq(contests.count, 2);
    ck_assert_str_eq(contests.items[0].id, "2027-04");
    for (int i = 0; i < 2; i++) {
        ck_assert(winners_load(&winners, &host, &contests.items[1], NULL));
        ASSERT_EQUALS(winners_text(&winners).text, "Won by Player 1.");
    }
    contests_free(&contests);
}

TEST(the_clock_of_a_contest_reads_well)
{
    struct contest contest = {"1", 1000000, 1000000 + 100 * HOUR};
    ASSERT_EQUALS(contest_clock_text(&contest, contest.opens - 65).text, "opens in 1:05");
    ASSERT_EQUALS(contest_clock_text(&contest, contest.opens).text, "4 days left");
    ASSERT_EQUALS(contest_clock_text(&contest, contest.closes - HOUR).text, "1 h 0 min left");
    ASSERT_EQUALS(contest_clock_text(&contest, contest.closes - 1).text, "0:01 left");
    ASSERT_EQUALS(contest_clock_text(&contest, contest.closes).text, "closed on 1970-01-16");
    ck_assert_int_eq(contest_clock_interval(&contest, contest.closes - HOUR - 20), 21);
}

TEST(a_race_goes_through_any_pack_and_shows_no_moves_of_a_contest)
{
    club_add_pack();
    test_write_file(ARCADE "/levels/club/2.plan", "game: key\nmap:\nbroken\n");
    club_contest("club", 0, HOUR);
    visit_as(9, NULL);
    fixture_type(FIRST_HOSTED_PACK "r\r");
    ASSERT_SAYS("are back when the contest closes.");
    struct stand_in *other = stand_in_arrive(1);
    other->race = race_new(&other->presence, find_level("club/1").pack, NULL);
    stand_ins_meet(0);
    stand_ins_meet(RACE_COUNTDOWN);
    ASSERT_SAYS("Go!");
    fixture_type(CLUB_DETOUR);
    stand_in_advance(other, 1);
    stand_ins_meet(100);
    ASSERT_LACKS(fixture_screen(), "next racer");
    stand_in_advance(other, 1);
    stand_ins_meet(100);
    ASSERT_SCREEN("1 Player 1           2 moves");
    ASSERT_SCREEN("Lava Run");
    ck_assert_str_eq(level_id_entry(other->race.level)->name, "club/3");
}

TEST(a_name_stays_text_in_a_spreadsheet)
{
    static const char *const cases[][2] = {
        {"Ada", "\"Ada\""},      {"Mark 2", "\"Mark 2\""},      {"影", "\"影\""},
        {"=1+1", "\"'=1+1\""},   {"@SUM(A1)", "\"'@SUM(A1)\""}, {"-2", "\"'-2\""},
        {"007", "\"'007\""},     {"＝1", "\"'＝1\""},           {"true", "\"'true\""},
        {"May 5", "\"'May 5\""}, {"a;=B1", "\"a;'=B1\""},       {"a,\"b\"", "\"a,\"\"b\"\"\""}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct buffer csv = {0};
        csv_add_text(&csv, cases[i][0]);
        ck_assert_str_eq(csv.bytes, cases[i][1]);
        buffer_free(&csv);
    }
}
