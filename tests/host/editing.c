/* The editor on a host: a visitor's own levels, publishing, and the menu's published packs. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/contests/contest_levels.h"
#include "host/live/recent_records.h"
#include "host/published/states.h"
#include "levels/find.h"
#include "support/club.h"
#include "system/file.h"

/* Has the visitor with this number edit a level of their own, which is a corridor. */
static void edit_corridor(int number, const char *row)
{
    char text[128];
    char name[256];
    arcade_store_daily_levels();
    visit_as(number, NULL);
    text_format(name, sizeof name, ARCADE "/players/%s/" OWN_LEVELS "key-1.plan",
                visitor(number).id);
    text_format(text, sizeof text, "game: key\nname: Long Walk\nmap:\n%s\n", row);
    test_write_file(name, text);
    fixture_type(DOWN DOWN DOWN "\r");
    fixture_type(END UP);
    ASSERT_SAYS("Your own level");
    fixture_type("e");
}

/* Walks through a corridor of three steps, once its card is lifted. */
static void walk(void)
{
    fixture_type("\r");
    fixture_type(RIGHT RIGHT RIGHT);
}

static void win_trial(void)
{
    fixture_type("t");
    walk();
    fixture_type("t");
}

static void publish_corridor(int number)
{
    edit_corridor(number, "@..E");
    win_trial();
    fixture_type("b");
    ASSERT_SAYS("Handed in as published/1.");
}

static void decide(enum published_state state)
{
    struct host host = visitor(0);
    struct error error;
    int count = 0;
    ck_assert(published_decide(&host, (struct published_range){1, 1}, state, &count, &error));
}

/* Chooses an entry of the menu, counted from 0 after the games. */
static void choose_after_games(int index)
{
    for (int i = 0; i < GAME_COUNT + index; i++)
        fixture_type(DOWN);
}

TEST(a_level_is_published_only_with_its_authors_own_win)
{
    edit_corridor(1, "@..E");
    fixture_type("b");
    ASSERT_SAYS("Win it yourself first");
    fixture_type("h");
    fixture_type("t");
    fixture_type("b");
    ASSERT_SAYS("Win it yourself first");
    fixture_type("t");
    fixture_type("\r");
    fixture_type("h");
    fixture_type(RIGHT RIGHT RIGHT);
    fixture_type("t");
    ASSERT_SAYS("You won. k keeps");
    fixture_type("b");
    ASSERT_SAYS("Win it yourself first");
    win_trial();
    fixture_type(RIGHT "#b");
    ASSERT_SAYS("Win it yourself first");
    ck_assert_int_eq(test_count_files(ARCADE "/published/*", NULL), 0);
    fixture_type("zb");
    ASSERT_SAYS("Handed in as published/1.");
}

TEST(the_menu_offers_the_newest_and_those_not_won)
{
    publish_corridor(1);
    visit_as(2, NULL);
    choose_after_games(1);
    ck_assert(!fixture_says("Players'"));
    fixture_type(UP UP UP UP UP UP);
    decide(PUBLISHED_APPROVED);
    stand_ins_meet(1000);
    choose_after_games(1);
    ASSERT_SAYS("Players' newest levels");
    ASSERT_SAYS("Players' levels to win");
    fixture_type("\r");
    ASSERT_SAYS("published/1, by Player 1");
    fixture_type("\r");
    walk();
    fixture_type("l");
    ASSERT_SAYS("You are number 1 of 1.");
    fixture_type("\t");
    ASSERT_SAYS("Sent in: Long Walk");
    ck_assert(!fixture_says("Player 2"));
    for (int number = 1; number <= 2; number++) {
        visit_as(number, NULL);
        fixture_type(number == 1 ? ESCAPE : ""); /* past the news of that win */
        choose_after_games(1);
        ASSERT_SAYS("Players' newest levels");
        ck_assert(!fixture_says("levels to win"));
    }
}

TEST(a_hidden_level_cannot_be_played_from_a_list_that_is_open)
{
    publish_corridor(1);
    decide(PUBLISHED_APPROVED);
    visit_as(2, NULL);
    choose_after_games(0);
    fixture_type("\r");
    decide(PUBLISHED_HIDDEN);
    fixture_type("\r");
    ASSERT_SAYS("the pack no longer has any");
}

TEST(a_published_level_is_edited_only_as_a_copy)
{
    publish_corridor(1);
    decide(PUBLISHED_APPROVED);
    visit_as(2, NULL);
    choose_after_games(0);
    fixture_type("\r");
    fixture_type("e");
    fixture_type(RIGHT "#s");
    ASSERT_SAYS("Saved as key-1.plan");
    struct buffer text = test_read_file(test_path(ARCADE "/published/1.plan"));
    ASSERT_HOLDS(text.bytes, "@..E");
    buffer_free(&text);
}

TEST(an_author_withdraws_a_level_from_the_list_of_theirs)
{
    publish_corridor(1);
    decide(PUBLISHED_APPROVED);
    fixture_type("l");
    ASSERT_SAYS("public");
    fixture_type("xy");
    ASSERT_SAYS("published/1 is withdrawn.");
    ck_assert_int_eq(level_find_by_id(&library, "published/1", 0).tag, LEVEL_UNKNOWN);
    ck_assert_int_eq(test_count_files(ARCADE "/published/1.*", NULL), 0);
    fixture_type("l");
    ASSERT_SAYS("You have no published levels.");
}

static bool take_back(bool withdraws)
{
    struct host author = visitor(1);
    struct error error;
    int count = 0;
    return withdraws ? published_withdraw(&author, 1, &error, NULL)
                     : published_decide(&author, (struct published_range){1, 1}, PUBLISHED_HIDDEN,
                                        &count, &error);
}

static int count_recent_records(void)
{
    struct host host = visitor(0);
    struct recent_records records;
    recent_records_read(&records, &host);
    return records.count;
}

/* A folder under one of these names stops the change at the step that replaces that file. */
static const char *const obstacles[] = {
    ARCADE "/contests/1/levels.new~", ARCADE "/news/records.new~", ARCADE "/published/index.new~"};

TEST_EACH(a_level_stays_playable_until_it_is_wholly_hidden_or_withdrawn, 2 * COUNT_OF(obstacles))
{
    club_publish(1);
    struct contest contest = club_contest("published", 0, 3600);
    club_win(2, "published/1", CLUB_GOLD CLUB_GOLD RIGHT);
    ck_assert_int_eq(count_recent_records(), 1);
    ck_assert_int_eq(mkdir(test_path(obstacles[turn / 2]), 0700), 0);
    ck_assert(!take_back(turn % 2));
    ck_assert_int_eq(level_find_by_id(&library, "published/1", 0).tag, LEVEL_IN_PACK);
    ck_assert_int_eq(test_count_files(ARCADE "/published/1.plan", NULL), 1);

    ck_assert_int_eq(rmdir(test_path(obstacles[turn / 2])), 0);
    ck_assert(take_back(turn % 2));
    struct host host = visitor(0);
    struct contest_levels levels = {0};
    ck_assert(contest_levels_read(&levels, &host, &contest, 0) && levels.count == 0);
    ck_assert_int_eq(count_recent_records(), 0);
    ck_assert_int_eq(test_count_files(ARCADE "/published/1.plan", NULL), 0);
    ck_assert_int_eq(test_count_files(ARCADE "/published/1.held", NULL), turn % 2 == 0);
}

TEST(a_level_that_is_hidden_while_it_is_played_is_not_among_the_latest_records)
{
    club_publish(1);
    visit_as(2, "published/1");
    fixture_type(CLUB_GOLD CLUB_GOLD);
    decide(PUBLISHED_HIDDEN);
    fixture_type(RIGHT);
    fixture_settle();
    ASSERT_SCREEN("You won!");
    ck_assert_int_eq(count_recent_records(), 0);
}

TEST(a_visitors_own_level_is_shown_to_nobody)
{
    edit_corridor(1, "@..E");
    fixture_type(ESCAPE);
    fixture_type("\r");
    ck_assert_str_eq(fixture.app.presence.activity.level, "");
    ck_assert(!fixture.app.presence.source.attempt);
    walk();
    fixture_settle();
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "records/*", NULL), 1);
    ck_assert_int_eq(test_count_files(ARCADE "/boards/*", NULL), 0);
    ck_assert_int_eq(test_count_files(ARCADE "/news/records", NULL), 0);
}

TEST(a_visitor_names_no_file_and_keeps_to_the_quota)
{
    edit_corridor(1, "@..E");
    fixture_type("c");
    ck_assert(!fixture_says("file"));
    fixture_type(ESCAPE);
    fixture.store.quota = 2 * 4096;
    fixture_type(RIGHT "#s");
    ASSERT_SAYS("Saved as key-1.plan");
    fixture_type("n");
    fixture_type("../Mine\r");
    ASSERT_SAYS("Cannot add it: Disk quota exceeded.");
    fixture.store.quota = 6 * 4096;
    fixture_type("n");
    fixture_type("../Mine\r");
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" OWN_LEVELS "pack-1/*", NULL), 2);
    fixture_type("\004y");
    ASSERT_SAYS("Choose a level");
    fixture_settle();
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" OWN_LEVELS "key-*", NULL), 0);
}

/* Returns what the others are told that the visitor is doing. */
static struct activity_text shown_activity(void)
{
    const struct presence *presence = &fixture.app.presence;
    fixture_settle();
    return activity_text(presence->host, &presence->status.activity, true);
}

TEST(others_are_told_that_a_visitor_is_in_the_editor)
{
    edit_corridor(1, "@..E");
    ASSERT_HOLDS(shown_activity().text, "in the editor");
    win_trial();
    ASSERT_HOLDS(shown_activity().text, "in the editor");
    fixture_type(ESCAPE);
    ASSERT_HOLDS(shown_activity().text, "in the menus");
}

TEST(a_guest_has_no_editor)
{
    struct host guest = visitor(0);
    guest.id[0] = '\0';
    fixture_visit(guest, NULL);
    fixture_type("\r");
    ck_assert(!fixture_says("editor"));
}
