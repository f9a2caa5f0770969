/* Standings, and what a keeper does to players. */
#include <fcntl.h>
#include <stdio.h>
#include <syslog.h>
#include <unistd.h>

#include "host/accounts/players.h"
#include "host/accounts/ssh_keys.h"
#include "host/accounts/visit_locks.h"
#include "host/admin/admin.h"
#include "host/log.h"
#include "host/scores/leaderboard_file.h"
#include "host/scores/player_change.h"
#include "store/ledger.h"
#include "support/club.h"
#include "support/performer.h"
#include "support/plans.h"
#include "system/file.h"

#define WIN RIGHT " " RIGHT RIGHT " " RIGHT RIGHT
#define DETOUR RIGHT LEFT

static struct error error;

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
    club_win(1, "key/01", DETOUR DETOUR DETOUR WIN);
    club_win(2, "key/01", DETOUR WIN);
    club_win(3, "key/01", WIN);
    club_win(4, "key/01", DETOUR WIN);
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
    club_win(2, "key/01", WIN);
    club_win(1, "key/01", DETOUR DETOUR WIN);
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
    club_win(1, "key/01", WIN);
    club_win(2, "key/01", DETOUR WIN);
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
    club_win(1, "key/01", DETOUR DETOUR WIN);
    club_win(2, "key/01", WIN);
    club_win(3, "key/01", DETOUR WIN);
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
    fixture_type("ml"); /* past the news */
    ASSERT_SCREEN("1  Player 1                        2         0         0");
    ASSERT_SCREEN("You are number 1 of 1.");
}

/* Returns the name of a player's file for test_write_file. It lasts until the next call. */
static const char *file_of(int number, const char *name)
{
    static char text[256];
    text_format(text, sizeof text, ARCADE "/players/%s/" STATE "%s", visitor(number).id, name);
    return text;
}

static void link_players(const char *name, const char *other_name)
{
    struct path aside;
    struct host kept = player(name);
    struct host other = player(other_name);
    ck_assert_msg(admin_link(&kept, &other, locks(), &aside, &error), "%s", error.message);
}

/* Returns the names and scores on the leaderboard of key/01. They last until the next call. */
static const char *places(void)
{
    static char text[256];
    struct host host = visitor(0);
    struct level *level = level_of(shipped_text("key/01"));
    struct leaderboard leaderboard = {0};
    ck_assert(leaderboard_load(&leaderboard, &host, level, NULL));
    text[0] = '\0';
    for (int i = 0; i < leaderboard.count; i++)
        text_append(text, sizeof text, "%s %g; ", leaderboard.entries[i].name,
                    leaderboard.entries[i].score);
    leaderboard_free(&leaderboard);
    level_free(level);
    return text;
}

static void remove_files(const char *pattern)
{
    for (const char *path; test_count_files(pattern, &path) > 0;)
        ck_assert_int_eq(unlink(path), 0);
}

TEST(linking_merges_ledgers_and_keeps_every_unfinished_game)
{
    visit_as(2, NULL);
    visit_as(1, NULL);
    test_write_file(file_of(1, "ledgers/key"), "2026-01-03 9 9 0 0 1\nendless 2 0\n");
    test_write_file(file_of(2, "ledgers/key"),
                    "2026-01-01 9 9 0 0 1\n2026-01-02 9 9 0 0 1\nendless 7 0\n");
    test_write_file(file_of(1, "saves/key.plan"), "game: key\nmap:\n@..E\nplay: right\n");
    test_write_file(file_of(2, "saves/key.plan"), "game: key\nmap:\n@...E\nplay: right*2\n");
    test_write_file(file_of(2, "backups/key-1.plan"), "game: key\nmap:\n@....E\nplay: right\n");
    link_players("Player 1", "Player 2");

    struct ledger ledger = {0};
    struct path path;
    ck_assert(path_resolve(&path, test_path(file_of(1, "ledgers/key"))) &&
              ledger_read_file(&ledger, &path));
    ck_assert_int_eq(ledger_longest_streak(&ledger), 3);
    ck_assert_int_eq(ledger.runs[RUN_ENDLESS].wins, 7);
    ledger_free(&ledger);
    ASSERT_HOLDS(state_in_file(test_path(file_of(1, "saves/key.plan"))), "\"moves\":1");
    ck_assert_int_eq(test_count_files(file_of(1, "backups/key-*.plan"), NULL), 2);
}

TEST(linking_replaces_a_damaged_record_and_keeps_the_earlier_of_equal_places)
{
    const char *path = NULL;
    club_win(1, "key/01", WIN);
    club_win(2, "key/01", WIN);
    club_win(3, "key/01", WIN);
    club_win(4, "key/01", DETOUR WIN);
    link_players("Player 3", "Player 1");
    ck_assert_str_eq(places(), "Player 3 7; Player 2 7; Player 4 9; ");
    ck_assert_int_eq(test_count_files(file_of(4, "records/*"), &path), 1);
    test_write_file(path + strlen(test_folder()) + 1, "damaged");
    link_players("Player 4", "Player 3");
    ck_assert_str_eq(places(), "Player 4 7; Player 2 7; ");
    remove_files(ARCADE "/boards/*");
    ck_assert_str_eq(places(), "Player 4 7; Player 2 7; ");
}

/* The records are taken away, so a leaderboard that was rebuilt would be empty. */
TEST(actions_edit_the_leaderboards_and_rebuild_none)
{
    struct path aside;
    for (int i = 1; i <= 4; i++)
        club_win(i, "key/01", WIN);
    remove_files(ARCADE "/players/*/" STATE "records/*");
    struct host second = player("Player 2");
    ck_assert(admin_rename(&second, "Renamed", &error));
    ck_assert_str_eq(places(), "Player 1 7; Renamed 7; Player 3 7; Player 4 7; ");
    link_players("Player 1", "Player 3");
    ck_assert_str_eq(places(), "Player 1 7; Renamed 7; Player 4 7; ");
    ck_assert(admin_remove(&second, locks(), &aside, &error));
    ck_assert_str_eq(places(), "Player 1 7; Player 4 7; ");
}

TEST(a_key_that_comes_back_after_an_unfinished_removal_has_no_places)
{
    club_win(1, "key/01", WIN);
    club_win(2, "key/01", DETOUR WIN);
    struct host removed = player("Player 1");
    folder_unlock(player_change_begin(&removed, NULL));
    ck_assert_int_eq(rename(host_home(&removed, removed.id).text, test_path("aside")), 0);
    ck_assert_str_eq(places(), "Player 2 9; ");
    visit_as(1, NULL);
    ASSERT_SAYS("Playing as Player 1");
    ck_assert_str_eq(places(), "Player 2 9; ");
}

TEST(a_leaderboard_that_is_locked_holds_up_no_other)
{
    struct host host = visitor(0);
    struct level *levels[] = {level_of(shipped_text("key/01")), level_of(shipped_text("key/02"))};
    int held[COUNT_OF(levels)];
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        struct path path = leaderboard_file_path(&host, levels[i]);
        held[i] = leaderboard_file_lock(&path, 0, NULL);
        ck_assert_int_ge(held[i], 0);
        ck_assert_int_lt(leaderboard_file_lock(&path, 0, NULL), 0);
    }
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        folder_unlock(held[i]);
        level_free(levels[i]);
    }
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
