#include "store/backups.h"

#include "store/quota.h"
#include "support/arcade.h"
#include "support/keys.h"
#include "support/stand_in.h"
#include "support/test.h"
#include "support/ui_fixture.h"

static void write_backup(int number, bool expires, int ticks)
{
    char name[96];
    char text[256];
    text_format(name, sizeof name, STATE "backups/lava-%d.plan", number);
    text_format(text, sizeof text, "game: lava\n%s\nmap:\n....\n@..o\nplay: wait*%d\n",
                expires ? EXPIRY_NOTE : "", ticks);
    test_write_file(name, text);
}

/* Plays the level that is open for a moment, and restarts it, so many times. */
static void restart_often(int times)
{
    for (int i = 0; i < times; i++) {
        fixture_type(LEFT);
        fixture_wait(400);
        fixture_type("r");
        fixture_settle();
    }
}

/* Makes brief tries at a level, with this quota in bytes, or with none if it is 0. */
static void try_briefly(int times, double quota)
{
    fixture_play_level("lava/01");
    fixture.store.quota = quota;
    restart_often(times);
}

TEST(brief_tries_do_not_pile_up_and_never_displace_a_long_game)
{
    write_backup(1, true, 10 * TICKS_PER_SECOND);
    try_briefly(NEWEST_BACKUPS + 6, 0);
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), NEWEST_BACKUPS + 1);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1.plan", NULL), 1);
}

TEST(beyond_the_bound_the_shortest_go)
{
    for (int i = 0; i < KEPT_BACKUPS + NEWEST_BACKUPS + 5; i++)
        write_backup(1000 + i, true, i == 2 ? 400 : 9000 - i);
    try_briefly(1, 0);
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), KEPT_BACKUPS + NEWEST_BACKUPS);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1000.plan", NULL), 1);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1002.plan", NULL), 0);
}

TEST(what_the_first_release_stored_is_never_removed)
{
    for (int i = 0; i < KEPT_BACKUPS + 20; i++)
        write_backup(1000 + i, false, 1);
    test_write_file(STATE "saves/lava.plan",
                    "game: lava\nx-shadechase-sitting: 5\nmap:\n....\n@..o\nplay: wait\n");
    try_briefly(NEWEST_BACKUPS + 3, 0);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1???.plan", NULL), KEPT_BACKUPS + 20);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-5.plan", NULL), 1);
}

/* With many, the oldest has not been read yet when it is chosen. */
static const int newer_backups[] = {NEWEST_BACKUPS + 1, 200};

TEST_EACH(the_oldest_backup_is_continued_from_the_level_list, COUNT_OF(newer_backups))
{
    write_backup(1, true, 77 * TICKS_PER_SECOND);
    for (int i = 0; i < newer_backups[turn]; i++)
        write_backup(1000 + i, false, 1);
    fixture_start((struct navigation){TO_LEVELS, game_find(library.games, span_of("lava"))});
    fixture_type_now(END "\r");
    fixture_settle();
    ASSERT_SCREEN("77.0");
}

TEST(a_visitor_continues_an_arcade_run_after_many_brief_tries)
{
    char save[128];
    text_format(save, sizeof save, ARCADE "/players/%s/" STATE "saves/lava.plan", visitor(1).id);
    test_write_file(save, "game: lava\nname: Far\nx-shadechase-lives: 2\n"
                          "x-shadechase-level: lava/25\n" EXPIRY_NOTE "\n"
                          "map:\n....\n@..o\nplay: wait\n");
    visit_as(1, "lava/01");
    restart_often(NEWEST_BACKUPS + 3);
    fixture_type("m\r" END);
    fixture_settle();
    ASSERT_SCREEN("Backup: Arcade run, Far");
    fixture_type("\r");
    ASSERT_SCREEN("Lives ♥♥·");
}

TEST(the_quota_keeps_places_and_takes_long_games_last)
{
    /* In the order in which they must go, with their texts. */
    static const char *const files[][2] = {
        {STATE "backups/lava-2.plan", "game: lava\nmap:\n....\n@..o\nplay: wait*8\n"},
        {STATE "records/key-00000000000000aa-assisted.plan",
         "game: key\nname: Daily, 2027-02-01\nmap:\n@E\n"},
        {STATE "records/key-00000000000000bb.plan",
         "game: key\nname: Endless, round 2\nmap:\n@E\n"},
        {STATE "backups/lava-1.plan", "game: lava\nmap:\n....\n@..o\nplay: wait*900\n"},
    };
    static const char placed[] = STATE "records/key-00000000000000cc.plan";
    static const int oldest_first[] = {3, 1, 2, 0};
    test_write_file(placed, "game: key\nname: Daily, 2027-02-02\nmap:\n@E\n");
    for (int i = 0; i < 4; i++) {
        const char *const *file = files[oldest_first[i]];
        test_set_time(test_write_file(file[0], file[1]), i);
    }
    struct store_job job = {.text.length = 1};
    struct store store;
    struct buffer messages = {0};
    ck_assert(store_open(&store, &library));
    for (int i = 0; i < 4; i++) {
        store.quota = (5 - i) * 4096;
        ck_assert(quota_make_room_for_job(&store, &job));
        ck_assert_int_eq(test_count_files(files[i][0], NULL), 0);
        ck_assert_int_eq(test_count_files(STATE "*/*", NULL), 4 - i);
    }
    store.quota = 4096;
    ck_assert(!quota_make_room_for_job(&store, &job));
    ck_assert_int_eq(test_count_files(placed, NULL), 1);
    store_close(&store, &messages);
    buffer_free(&messages);
}

TEST(brief_tries_push_out_no_long_game_when_the_quota_is_full)
{
    write_backup(1, true, 60 * TICKS_PER_SECOND);
    write_backup(2, true, 90 * TICKS_PER_SECOND);
    try_briefly(3, 2 * 4096);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-?.plan", NULL), 2);
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 2);
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
}
