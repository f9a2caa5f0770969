#include "store/backups.h"

#include "support/keys.h"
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

static void try_briefly(int times)
{
    fixture_open("lava/01");
    for (int i = 0; i < times; i++) {
        fixture_type(LEFT);
        fixture_wait(400);
        fixture_type("r");
        fixture_settle();
    }
}

TEST(brief_tries_do_not_pile_up_and_never_displace_a_long_game)
{
    write_backup(1, true, 10 * TICKS_PER_SECOND);
    try_briefly(SHOWN_BACKUPS + 6);
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), SHOWN_BACKUPS + 1);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1.plan", NULL), 1);
}

TEST(beyond_the_bound_the_shortest_go)
{
    for (int i = 0; i < KEPT_BACKUPS + SHOWN_BACKUPS + 5; i++)
        write_backup(1000 + i, true, i == 2 ? 400 : 9000 - i);
    try_briefly(1);
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), KEPT_BACKUPS + SHOWN_BACKUPS);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1000.plan", NULL), 1);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1002.plan", NULL), 0);
}

TEST(what_the_first_release_stored_is_never_removed)
{
    for (int i = 0; i < KEPT_BACKUPS + 20; i++)
        write_backup(1000 + i, false, 1);
    test_write_file(STATE "saves/lava.plan",
                    "game: lava\nx-shadechase-sitting: 5\nmap:\n....\n@..o\nplay: wait\n");
    try_briefly(SHOWN_BACKUPS + 3);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-1???.plan", NULL), KEPT_BACKUPS + 20);
    ck_assert_int_eq(test_count_files(STATE "backups/lava-5.plan", NULL), 1);
}
