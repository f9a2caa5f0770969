/* Standings, and what a keeper does to players. */
#include <fcntl.h>
#include <syslog.h>
#include <unistd.h>

#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/admin.h"
#include "host/log.h"
#include "support/performer.h"
#include "support/stand_in.h"

#define WIN RIGHT " " RIGHT RIGHT " " RIGHT RIGHT
#define DETOUR RIGHT LEFT

static struct error error;

static void win_as(int number, const char *keys)
{
    visit_as(number, "key/01");
    fixture_type(keys);
    fixture_settle();
    ASSERT_SCREEN("You won!");
}

static struct host player(const char *name)
{
    struct host host = visitor(0);
    ck_assert_msg(admin_find_player(&host, name, &error), "%s", error.message);
    return host;
}

static int locks(void)
{
    struct host host = visitor(0);
    int descriptor = visit_locks_open(&host);
    ck_assert_int_ge(descriptor, 0);
    return descriptor;
}

TEST(standings_go_by_gold_and_then_by_the_lesser_medals)
{
    win_as(1, DETOUR DETOUR DETOUR WIN);
    win_as(2, DETOUR WIN);
    win_as(3, WIN);
    win_as(4, DETOUR WIN);
    visit_as(1, "key/02");
    perform_win("key/02");
    visit_as(4, "key/03");
    fixture_type("ml");
    ASSERT_SCREEN("1  Player 1                        1         0         1");
    ASSERT_SCREEN("2  Player 3                        1         0         0");
    ASSERT_SCREEN("3  Player 2                        0         1         0");
    ASSERT_SCREEN("3  Player 4");
    ASSERT_SCREEN("You are number 3 of 4.");
}

TEST(a_renamed_player_keeps_the_new_name_through_their_next_win)
{
    win_as(2, WIN);
    win_as(1, DETOUR DETOUR WIN);
    struct host renamed = player("player1");
    ck_assert(!admin_rename(&renamed, "PLAYER 2", &error));
    ASSERT_HOLDS(error.message, "taken");
    ck_assert(!admin_rename(&renamed, "a\033b", &error));
    ck_assert(admin_rename(&renamed, "Renamed", &error));
    fixture_type("l");
    ASSERT_SCREEN("Renamed");
    fixture_type(ESCAPE);
    fixture_type("\r" DETOUR WIN "l");
    ck_assert_int_eq(fixture_row_of("Renamed"), fixture_row_of("9 moves"));
    fixture_type("mm");
    ASSERT_SCREEN("Playing as Renamed");
    ASSERT_LACKS(fixture_screen(), "Player 1");
}

TEST(a_removed_player_loses_their_places_but_no_file_and_no_ban)
{
    struct path aside;
    win_as(1, WIN);
    win_as(2, DETOUR WIN);
    struct host removed = player("Player 1");
    ck_assert(admin_ban(&removed, locks(), &error) &&
              admin_remove(&removed, locks(), &aside, &error));
    ck_assert_int_eq(test_count_files(ARCADE "/removed/*/" STATE "records/*", NULL), 1);
    fixture_type("l");
    ASSERT_SCREEN("You are number 1 of 1.");
    fixture_type("mm");
    ASSERT_LACKS(fixture_screen(), "Player 1");

    removed = player("Player 1");
    ck_assert(ssh_key_is_banned(&removed, removed.id));
    ck_assert(!admin_remove(&removed, locks(), &aside, &error));
    ck_assert(admin_unban(&removed, &error) && !admin_find_player(&removed, "Player 1", &error));
}

TEST(linking_keeps_the_better_records_and_every_key)
{
    struct path aside;
    win_as(1, DETOUR DETOUR WIN);
    win_as(2, WIN);
    win_as(3, DETOUR WIN);
    visit_as(3, "key/02");
    perform_win("key/02");
    visit_as(1, NULL);
    struct host first = player("Player 1");
    struct host second = player("Player 2");
    struct host third = player("Player 3");
    ck_assert(!admin_link(&first, &first, locks(), &aside, &error));
    ck_assert(admin_link(&second, &third, locks(), &aside, &error) &&
              admin_link(&first, &second, locks(), &aside, &error));
    ck_assert(ssh_key_follow_link(&third, third.id));
    ck_assert_str_eq(third.id, first.id);
    fixture_type("l");
    ASSERT_SCREEN("1  Player 1                        2         0         0");
    ASSERT_SCREEN("You are number 1 of 1.");
}

TEST(names_and_actions_are_logged_as_plain_text)
{
    int file = open(test_path("log"), O_WRONLY | O_CREAT, 0600);
    int kept = dup(STDERR_FILENO);
    ck_assert(file >= 0 && kept >= 0 && dup2(file, STDERR_FILENO) >= 0);
    openlog("test", LOG_PERROR, LOG_USER);
    visit_as(1, NULL);
    struct host renamed = player("Player 1");
    bool done = admin_rename(&renamed, "%s%n", &error) && admin_ban(&renamed, locks(), &error);
    log_player("a\nb", "", "said %s", "\033[2J");
    ck_assert(dup2(kept, STDERR_FILENO) >= 0 && done);
    struct buffer log = test_read_file(test_path("log"));
    ASSERT_HOLDS(log.bytes, "): chose this name\ntest: Player 1 (");
    ASSERT_HOLDS(log.bytes, "): renamed to %s%n by the keeper\ntest: %s%n (");
    ASSERT_HOLDS(log.bytes, "): banned by the keeper\ntest: a\\x0Ab (guest): said \\x1B[2J\n");
    buffer_free(&log);
}
