/* The migration of release 1.0's daily and endless records into the ledgers. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "host/accounts/visit_locks.h"
#include "host/admin/admin.h"
#include "store/ledger.h"
#include "store/records.h"
#include "support/arcade.h"
#include "support/stand_in.h"
#include "support/ui_fixture.h"

#define KEY_GAME library.games[3]
#define LEDGER STATE "ledgers/key"
#define MARKER STATE "ledgers/.key.imported"

/* The ledger that write_old_records must lead to. */
#define IMPORTED "endless 6 0\n2027-02-01 2 2 0 0 1\n2027-02-02 3 3 0 0 1\n"

/*
 * Writes a record as release 1.0 did, below the folder `home`, and returns its name there. The name
 * lasts until the next call. No generator makes such a level of one row.
 */
static const char *write_old_record(const char *home, const char *name, const char *row)
{
    static char file[256];
    char text[256];
    text_format(text, sizeof text, "game: key\nname: %s\nmap:\n%s\nplay: right*%d\n", name, row,
                (int)strlen(row) - 1);
    text_format(file, sizeof file, "%s/" STATE "records/%s", home,
                record_name(played("%s", text)->level, RECORD_FAIR).text);
    test_write_file(file, text);
    return file;
}

static void write_old_records(void)
{
    write_old_record(".", "Daily, 2027-02-01", "@.E");
    write_old_record(".", "Daily, 2027-02-02", "@..E");
    write_old_record(".", "Endless, round 6", "@...E");
}

/* Loads the ledger as a new run of the program would, and returns how many days it has. */
static size_t load_days(struct progress *progress)
{
    struct store store;
    struct ledger ledger;
    struct buffer messages = {0};
    ck_assert(store_open(&store, &library));
    ledger_load(&ledger, &store, KEY_GAME, progress);
    size_t days = ledger.count;
    ledger_free(&ledger);
    store_close(&store, &messages);
    buffer_free(&messages);
    return days;
}

static void assert_ledger_is(const char *expected)
{
    struct buffer ledger = test_read_file(test_path(LEDGER));
    ck_assert_str_eq(buffer_text(&ledger), expected);
    buffer_free(&ledger);
}

/* The records may go afterwards, as they do on a full host. */
TEST(the_daily_and_endless_records_of_the_first_release_count)
{
    const char *record = NULL;
    write_old_records();
    for (int i = 0; i < 2; i++) {
        fixture_open(NULL);
        fixture_type(UP UP "\r" END UP UP);
        ASSERT_SAYS("Your streak is 2 days.");
        ASSERT_SCREEN("1★ 2★");
        fixture_type(DOWN);
        ASSERT_SCREEN("6 rounds");
        while (test_count_files(STATE "records/*", &record) > 0)
            ck_assert_int_eq(remove(record), 0);
    }
}

TEST(old_records_are_imported_only_once)
{
    write_old_records();
    ck_assert_uint_eq(load_days(NULL), 2);
    write_old_record(".", "Daily, 2027-02-03", "@....E");
    ck_assert_uint_eq(load_days(NULL), 2);
    assert_ledger_is(IMPORTED);
}

TEST(an_import_creates_nothing_in_a_home_without_records)
{
    ck_assert_uint_eq(load_days(NULL), 0);
    ck_assert_int_eq(test_count_files(".local", NULL), 0);
}

TEST(an_import_keeps_all_that_a_ledger_already_holds)
{
    write_old_records();
    test_write_file(LEDGER, "later: more\nendless 7 0\n2027-02-02 30 9 0 0 0\n");
    ck_assert_uint_eq(load_days(NULL), 2);
    assert_ledger_is("later: more\nendless 7 0\n2027-02-01 2 2 0 0 1\n2027-02-02 30 9 0 0 0\n");
}

/* A kill leaves either a draft of the ledger, or the whole ledger without the marker. */
TEST(an_import_that_was_killed_is_finished_by_the_next)
{
    write_old_records();
    test_write_file(LEDGER ".new~", "endless 6 0\n2027-0");
    ck_assert_uint_eq(load_days(NULL), 2);
    ck_assert_int_eq(remove(test_path(MARKER)), 0);
    ck_assert_uint_eq(load_days(NULL), 2);
    assert_ledger_is(IMPORTED);
    ck_assert_int_eq(test_count_files(MARKER, NULL), 1);
}

/* These stand in for a read-only and a full disk, since permissions do not bind root. */
static const char *const obstacles[][2] = {
    {STATE "ledgers", STATE "ledgers"},
    {LEDGER ".new~/file", LEDGER ".new~"},
};

TEST_EACH(an_import_that_cannot_be_stored_is_shown_and_tried_again, COUNT_OF(obstacles))
{
    struct path obstacle;
    write_old_records();
    test_write_file(obstacles[turn][0], "");
    ck_assert_uint_eq(load_days(NULL), 2);
    ck_assert_int_eq(test_count_files(LEDGER, NULL), 0);
    ck_assert(path_resolve(&obstacle, test_path(obstacles[turn][1])));
    ck_assert_int_eq(rename(obstacle.text, test_path("moved")), 0);
    ck_assert_uint_eq(load_days(NULL), 2);
    assert_ledger_is(IMPORTED);
}

TEST(a_record_that_cannot_be_read_is_imported_later)
{
    write_old_records();
    const char *late = write_old_record(".", "Daily, 2027-02-03", "@....E");
    ck_assert(remove(test_path(late)) == 0 && mkdir(test_path(late), 0700) == 0);
    ck_assert_uint_eq(load_days(NULL), 2);
    ck_assert_int_eq(rmdir(test_path(late)), 0);
    write_old_record(".", "Daily, 2027-02-03", "@....E");
    ck_assert_uint_eq(load_days(NULL), 3);
}

TEST(a_damaged_record_does_not_keep_the_import_from_finishing)
{
    write_old_records();
    test_write_file(STATE "records/key-0.plan", "\"\n");
    test_write_file(STATE "records/key-1.plan", "game: key\nname: Daily, 2027-01-01\nmap:\n@E\n");
    ck_assert_uint_eq(load_days(NULL), 2);
    ck_assert_int_eq(test_count_files(MARKER, NULL), 1);
}

static void *load_days_into(void *days)
{
    *(size_t *)days = load_days(NULL);
    return NULL;
}

TEST(two_imports_at_once_both_give_every_result)
{
    pthread_t other;
    size_t days = 0;
    write_old_records();
    ck_assert_int_eq(pthread_create(&other, NULL, load_days_into, &days), 0);
    ck_assert_uint_eq(load_days(NULL), 2);
    ck_assert_int_eq(pthread_join(other, NULL), 0);
    ck_assert_uint_eq(days, 2);
    assert_ledger_is(IMPORTED);
}

/* Gives a new player of the arcade one daily record of release 1.0, and lets a visit import it. */
static struct host player_with_old_record(int number, const char *name, const char *row)
{
    char home[128];
    visit_as(number, NULL);
    fixture_quit();
    struct host player = visitor(number);
    text_format(home, sizeof home, ARCADE "/players/%s", player.id);
    write_old_record(home, name, row);
    visit_as(number, NULL);
    fixture_quit();
    return player;
}

TEST(linking_players_imports_the_old_records_that_it_brings)
{
    struct path aside;
    struct error error;
    struct host first = player_with_old_record(1, "Daily, 2027-02-01", "@.E");
    struct host second = player_with_old_record(2, "Daily, 2027-02-02", "@..E");
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" MARKER, NULL), 2);
    ck_assert(admin_link(&first, &second, visit_locks_open(&first), &aside, &error));
    visit_as(1, NULL);
    fixture_type(UP UP "\r" END UP);
    ASSERT_SAYS("Your streak is 2 days.");
}
