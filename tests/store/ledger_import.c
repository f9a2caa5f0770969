/* The ledgers gain the results that records, and copies of a ledger, prove. */
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/notation.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/admin.h"
#include "levels/generated.h"
#include "store/ledger.h"
#include "store/records.h"
#include "support/arcade.h"
#include "support/stand_in.h"
#include "support/ui_fixture.h"

#define KEY_GAME library.games[3]
#define LEDGER STATE "ledgers/key"
#define INDEX STATE "ledgers/.key.index"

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

/* The records may go afterwards, as they do on a full host. */
TEST(the_daily_and_endless_records_of_the_first_release_count)
{
    const char *record = NULL;
    write_old_records();
    for (int i = 0; i < 2; i++) {
        fixture_open(NULL);
        fixture_type(DOWN DOWN DOWN "\r" END UP UP);
        ASSERT_SAYS("Your streak is 2 days.");
        ASSERT_SCREEN("1★ 2★");
        fixture_type(DOWN);
        ASSERT_SCREEN("6 rounds");
        while (test_count_files(STATE "records/*", &record) > 0)
            ck_assert_int_eq(remove(record), 0);
    }
}

/* The change keeps the file's size and time, so only parsing it again would find the new date. */
TEST(a_record_is_parsed_only_once)
{
    test_set_time(test_path(write_old_record(".", "Daily, 2027-02-01", "@.E")), 1000);
    ck_assert_uint_eq(load_days(NULL), 1);
    const char *record = write_old_record(".", "Daily, 2027-02-02", "@.E");
    test_set_time(test_path(record), 1000);
    ck_assert_uint_eq(load_days(NULL), 1);
    test_set_time(test_path(record), 2000);
    ck_assert_uint_eq(load_days(NULL), 2);
}

TEST(records_that_come_later_count_and_so_do_those_whose_ledger_is_lost)
{
    write_old_records();
    ck_assert_uint_eq(load_days(NULL), 2);
    test_write_file(LEDGER, "2027-02-02 3 3 0 0 0\n");
    ck_assert_uint_eq(load_days(NULL), 2);
    test_assert_file(test_path(LEDGER), IMPORTED);
    write_old_record(".", "Daily, 2027-02-03", "@....E");
    ck_assert_uint_eq(load_days(NULL), 3);
}

enum { NOON_OF_FIXTURE_DATE = 1801656000, SECONDS_A_DAY = 86400 };

/* A daily record's note, how many days late its file is, and how its ledger line must end. */
static const struct {
    bool on_the_day;
    int days_late;
    const char *ending;
} proofs[] = {{true, 5, " 0 0 1\n"}, {false, 0, " 0 0 1\n"}, {false, 1, " 0 0 0\n"}};

TEST_EACH(a_record_from_another_home_proves_its_day, COUNT_OF(proofs))
{
    struct replay daily;
    struct buffer text = {0};
    char file[256];
    ck_assert(daily_level_make(&library, level_id_daily(KEY_GAME, FIXTURE_DATE), &daily, NULL));
    struct notes notes = {.ledger = LEDGER_UNCHECKED, .on_the_day = proofs[turn].on_the_day};
    replay_write_head(daily.level, &notes, &text);
    play_write(&daily.play, KEY_GAME, &text);
    text_format(file, sizeof file, STATE "records/%s", record_name(daily.level, RECORD_FAIR).text);
    test_write_file(file, buffer_text(&text));
    test_set_time(test_path(file), NOON_OF_FIXTURE_DATE + proofs[turn].days_late * SECONDS_A_DAY);
    buffer_free(&text);
    replay_free(&daily);
    ck_assert_uint_eq(load_days(NULL), 1);
    text = test_read_file(test_path(LEDGER));
    ASSERT_HOLDS(text.bytes, "2027-02-03 ");
    ASSERT_HOLDS(text.bytes, proofs[turn].ending);
    buffer_free(&text);
}

static const char *const copies[] = {LEDGER ".sync-conflict-20270203-120000-ABCDEFG",
                                     LEDGER " (conflicted copy 2027-02-03)", LEDGER "-LAPTOP",
                                     LEDGER ".~1~"};

TEST_EACH(a_conflict_copy_is_merged_into_the_ledger, COUNT_OF(copies))
{
    test_write_file(LEDGER, "endless 2 0\n2027-02-01 2 2 0 0 1\n2027-02-02 9 3 0 0 1\n");
    test_write_file(copies[turn], "endless 6 0\n2027-02-02 3 3 0 0 0\n");
    test_write_file(STATE "ledgers/lava", "2027-01-01 2 2 0 0 1\n");
    ck_assert_uint_eq(load_days(NULL), 2);
    test_assert_file(test_path(LEDGER), IMPORTED);
}

TEST(an_import_creates_nothing_in_a_home_without_records)
{
    ck_assert_uint_eq(load_days(NULL), 0);
    ck_assert_int_eq(test_count_files(".local", NULL), 0);
}

TEST(an_import_keeps_all_that_a_ledger_already_holds)
{
    write_old_records();
    test_write_file(LEDGER, "later: more\nendless 7 0\n2027-02-02 30 9 0 0 1\n");
    ck_assert_uint_eq(load_days(NULL), 2);
    test_assert_file(test_path(LEDGER),
                     "later: more\nendless 7 0\n2027-02-01 2 2 0 0 1\n2027-02-02 30 9 0 0 1\n");
}

/* A kill leaves either a draft of the ledger, or the whole ledger without the index. */
TEST(an_import_that_was_killed_is_finished_by_the_next)
{
    write_old_records();
    test_write_file(LEDGER ".new~", "endless 6 0\n2027-0");
    ck_assert_uint_eq(load_days(NULL), 2);
    ck_assert_int_eq(remove(test_path(INDEX)), 0);
    ck_assert_uint_eq(load_days(NULL), 2);
    test_assert_file(test_path(LEDGER), IMPORTED);
    ck_assert_int_eq(test_count_files(INDEX, NULL), 1);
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
    test_assert_file(test_path(LEDGER), IMPORTED);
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
    ck_assert_int_eq(test_count_files(INDEX, NULL), 1);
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
    test_assert_file(test_path(LEDGER), IMPORTED);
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
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" INDEX, NULL), 2);
    ck_assert(admin_link(&first, &second, visit_locks_open(&first), &aside, &error));
    visit_as(1, NULL);
    fixture_type(DOWN DOWN DOWN "\r" END UP UP);
    ASSERT_SAYS("Your streak is 2 days.");
}
