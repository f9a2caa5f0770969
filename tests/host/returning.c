/* What a player finds in an arcade where nobody else is: news, new packs, records, a new name. */
#include <stdio.h>

#include "host/live/recent_records.h"
#include "levels/published_index.h"
#include "support/club.h"

#define HEADING "Since your last visit"

TEST(a_player_is_told_once_who_took_their_place_and_can_race_that_ghost)
{
    club_add_pack();
    club_win(1, "club/1", CLUB_DETOUR);
    club_win(2, "club/1", CLUB_GOLD);
    club_win(3, "club/1", CLUB_LONG_DETOUR);
    visit_as(1, NULL);
    ASSERT_SAYS("Player 2 took your place in");
    ASSERT_SAYS("2 moves against your 4 moves.");
    ASSERT_SCREEN("1 of 1");
    visit_as(1, NULL);
    ASSERT_SCREEN(HEADING);
    fixture_type("\r");
    ASSERT_SAYS("Racing Player 2, who won in 2 moves.");
    visit_as(1, NULL);
    ASSERT_SCREEN("Playing as Player 1");
}

TEST(nobody_takes_a_place_who_was_ahead_already)
{
    club_add_pack();
    club_win(2, "club/1", CLUB_DETOUR);
    club_win(1, "club/1", CLUB_LONG_DETOUR);
    club_win(2, "club/1", CLUB_GOLD);
    visit_as(1, NULL);
    ASSERT_SCREEN("Playing as Player 1");
}

TEST(news_does_not_show_a_ghost_that_is_withheld)
{
    club_add_pack();
    club_win(1, "club/1", CLUB_DETOUR);
    club_win(2, "club/1", CLUB_GOLD);
    club_contest("club", 0, 3600);
    visit_as(1, NULL);
    fixture_type("\r");
    ASSERT_SAYS("are back when the contest closes.");
    ASSERT_LACKS(fixture_screen(), "Racing");
}

TEST(a_player_is_told_who_won_their_level_what_is_new_and_how_contests_stand)
{
    club_publish(1);
    club_publish(2);
    club_add_pack();
    test_write_file(ARCADE "/daily/key/20270203.plan", "game: key\nmap:\n@E\n\nplay:\nright\n");
    club_contest("club", 0, 3600);
    club_win(2, "club/1", CLUB_GOLD);
    club_win(2, "key/2027-02-03", RIGHT);
    club_win(2, "published/1", CLUB_GOLD CLUB_GOLD RIGHT);
    club_win(3, "published/1", CLUB_GOLD CLUB_GOLD RIGHT);
    club_close("club");
    struct host author = visitor(1);
    char told[128];
    text_format(told, sizeof told, ARCADE "/players/%s/told", author.id);
    test_write_file(told, "1000\n");
    test_set_time(host_home(&author, author.id).text, 1000);
    visit_as(1, NULL);
    ASSERT_SAYS("Player 3 and 1 other won your level By 1.");
    ASSERT_SAYS("Other players have published 1 new level.");
    ASSERT_SAYS("The pack club is new or has changed. It has 3 levels.");
    ASSERT_SAYS("Contest on club: closed. Won by Player 2.");
    ASSERT_SAYS("Player 2 leads this month's daily levels, with 1 point.");
    fixture_type("\r");
    ASSERT_SCREEN("Leaderboard: By 1");
    fixture_quit();
    test_write_file(told, "1000\n");
    visit_as(1, NULL);
    ASSERT_SAYS("won your level");
    ASSERT_LACKS(fixture_screen(), "The pack club");
}

TEST(an_author_is_told_of_the_approval_of_a_level_that_had_to_wait)
{
    struct host author = club_player(1);
    struct published_index index = {0};
    club_publish(1);
    visit_as(1, NULL);
    ASSERT_LACKS(fixture_screen(), HEADING);
    fixture_quit();
    ck_assert(published_index_read(&index, library.games, &author.folder));
    index.levels[0].state_time += 3600;
    ck_assert(published_index_write(&index, &author.folder));
    published_index_free(&index);
    visit_as(1, NULL);
    ASSERT_SAYS("The keeper has approved your level By 1.");
}

TEST(the_win_of_a_removed_player_is_no_news_for_an_author)
{
    club_publish(1);
    club_win(2, "published/1", CLUB_GOLD CLUB_GOLD RIGHT);
    fixture_quit();
    struct host winner = visitor(2);
    ck_assert_int_eq(rename(host_home(&winner, winner.id).text, test_path("aside")), 0);
    visit_as(1, NULL);
    ASSERT_LACKS(fixture_screen(), HEADING);
}

TEST(packs_come_change_and_go_without_reconnecting)
{
    visit_as(1, NULL);
    test_write_file(ARCADE "/levels/fresh/1.plan", "game: key\nmap:\n@E\n");
    fixture_type("om" FIRST_HOSTED_PACK);
    ASSERT_SCREEN("0/1 ");
    test_write_file(ARCADE "/levels/fresh/2.plan", "game: key\nmap:\n@.E\n");
    fixture_type("om" FIRST_HOSTED_PACK);
    ASSERT_SCREEN("0/2 ");
    ASSERT_LACKS(fixture_screen(), "0/1 ");
    ck_assert_int_eq(rename(test_path(ARCADE "/levels"), test_path("gone")), 0);
    fixture_type("om" FIRST_HOSTED_PACK);
    ASSERT_LACKS(fixture_screen(), "fresh");
}

TEST(a_player_can_change_their_name_once_a_day)
{
    char mark[128];
    club_player(2);
    club_add_pack();
    club_win(1, "club/1", CLUB_GOLD);
    fixture_type("mnp1ayer2\r");
    ASSERT_SAYS("That name is taken");
    fixture_type(EMPTY_FIELD "Ada\r");
    ASSERT_SCREEN("Playing as Ada");
    fixture_type("l");
    ASSERT_SCREEN("1  Ada");
    fixture_type("mnBea\r");
    ASSERT_SAYS("Your name was changed less than a day ago.");
    text_format(mark, sizeof mark, ARCADE "/players/%s/renamed", visitor(1).id);
    test_set_time(test_path(mark), 1000);
    fixture_type("\r");
    ASSERT_SCREEN("Playing as Bea");
    ASSERT_EQUALS(visitor(1).name, "Bea");
}

TEST(with_nobody_to_watch_the_latest_records_play_in_turn)
{
    club_add_pack();
    club_win(1, "club/1", CLUB_GOLD);
    club_win(2, "club/2", CLUB_GOLD RIGHT);
    visit_as(3, NULL);
    fixture_type("v");
    ASSERT_SCREEN("► Player 2");
    fixture_wait(2500);
    fixture_settle();
    ASSERT_SCREEN("► Player 1");
    fixture_type("\r");
    ASSERT_SCREEN("take over");
    fixture_type(ESCAPE);
    club_contest("club", 0, 3600);
    stand_ins_meet(1000);
    ASSERT_LACKS(fixture_screen(), "► Player");
}

TEST(a_race_takes_one_line_of_the_latest_records_and_those_of_1_1_stay)
{
    struct recent_records records;
    struct host first = club_player(1);
    char old[128];
    text_format(old, sizeof old, "7.000000 %s key Old Level\n", first.id);
    test_write_file(ARCADE "/news/records", old);
    for (int heat = 0; heat < 3; heat++) {
        struct level *level = level_of(shipped_text(shipped_id(library.games[0], heat)));
        for (int racer = 1; racer <= 3; racer++) {
            struct host host = club_player(racer);
            ck_assert(recent_records_add(&host, level, racer == 2 ? 5 : 9, true));
        }
        level_free(level);
    }
    recent_records_read(&records, &first);
    ck_assert_int_eq(records.count, 2);
    ck_assert_str_eq(records.items[0].name, "Player 2");
    ck_assert(records.items[0].time > 0 && records.items[1].time == 0);
    ck_assert_str_eq(records.items[1].level, "Old Level");
    ck_assert(recent_records_drop_level(&first, records.items[0].fingerprint));
    recent_records_read(&records, &first);
    ck_assert_int_eq(records.count, 1);
}
