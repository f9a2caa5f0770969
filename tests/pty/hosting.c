/* The host command, as sshd would start it. */
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>

#include "host/accounts/visit_locks.h"
#include "support/arcade.h"
#include "support/plans.h"
#include "support/pty_test.h"
#include "system/byte_locks.h"

static const char *const strays[] = {"sh",
                                     "edit x",
                                     "play",
                                     "play ./key/01",
                                     "play /etc/passwd",
                                     "play -",
                                     "play key; id",
                                     "play key --ascii",
                                     "list /etc",
                                     "scores --all",
                                     "who 1",
                                     "watch",
                                     "race",
                                     "race lava/01",
                                     "list\nsh",
                                     "\033[2J"};

TEST_EACH(a_stray_command_is_told_what_is_allowed, COUNT_OF(strays))
{
    start_visit(1, strays[turn], NULL);
    assert_ends(2, "this arcade allows 'play GAME', 'play ID', 'watch NAME'");
    ck_assert_int_eq(test_count_files(ARCADE "/*", NULL), 1); /* its empty seats */
}

TEST(a_pack_in_the_arcade_is_listed_played_and_ranked)
{
    test_write_file(ARCADE "/levels/club/1.plan", "game: key\nmap:\n@%E\n");
    test_write_file(ARCADE "/levels/club/2.plan",
                    "game: key\nname: Porch\nmap:\n@E\nplay: right\n");
    start_visit(1, "list", NULL);
    assert_ends(0, "club/2      Porch");
    start_visit(1, "play club/2", NULL);
    pty_wait_for(&pty, "name");
    type_until("\r", "Porch");
    type_until(RIGHT, "number 1");
    type_until("l", "Leaderboard: Porch");
    type_until("m", "bad file");
    ASSERT_LACKS(pty_screen(&pty), ARCADE);
    quit();
    arcade_store_daily_levels();
    start_visit(1, "scores", NULL);
    assert_ends(0, "club/2");
}

TEST(odd_client_values_and_suspending_change_nothing)
{
    pty.type = "../\033]0;x\007";
    pty.locale = "/tmp/x.UTF-8";
    start_visit(0, "  play\tkey/02 ", NULL);
    pty_wait_for(&pty, "You are a guest");
    type_until("\032", "cannot be suspended");
    type_until("?", "How to play");
    ASSERT_LACKS(buffer_text(&pty.output), "\033]0");
    quit();
}

TEST(a_visitor_is_answered_in_the_language_of_their_locale)
{
    pty.locale = "ja_JP.UTF-8";
    start_visit(1, "", NULL);
    pty_wait_for(&pty, "ようこそ");
    type_until("\r", "としてプレイ中");
    struct pty first = step_aside();
    start_visit(2, "who", NULL);
    assert_ends(0, "in the menus");
    pty.locale = "ja_JP.UTF-8";
    start_visit(2, "who", NULL);
    assert_ends(0, "メニュー");
    pty = first;
    quit();
}

TEST(a_visitors_own_setting_overrides_their_locale_in_commands)
{
    char settings[128];
    text_format(settings, sizeof settings, ARCADE "/players/%s/.config/shadechase/settings",
                visitor(1).id);
    test_write_file(settings, "language: ja\n");
    start_visit(1, "who", NULL);
    assert_ends(0, "今は誰もいません");
    pty.locale = "";
    arcade_store_daily_levels();
    start_visit(1, "scores", NULL);
    assert_ends(0, "クリアしていません");
    start_visit(2, "scores", NULL);
    assert_ends(0, "Nobody has won");
}

TEST(a_full_arcade_says_so_but_takes_a_player_back)
{
    start_visit(1, "play key", "--connections=1");
    pty_wait_for(&pty, "Welcome");
    type_until("\r" RIGHT, "Moves 1");
    struct pty first = step_aside();
    start_visit(2, "", "--connections=1");
    assert_ends(2, "all 1 seats");
    start_visit(1, "", "--connections=1");
    pty_wait_for(&pty, "Moves 1");
    quit();
    pty = first;
    assert_ends(0, "connected again");
}

TEST(a_guest_gives_way_to_a_visitor_with_a_key_and_is_told_why)
{
    start_visit(0, "play key", "--connections=1");
    pty_wait_for(&pty, "You are a guest");
    struct pty guest = step_aside();
    start_visit(1, "", "--connections=1");
    pty_wait_for(&pty, "Welcome");
    type_until("\r", "Playing as");
    quit();
    pty = guest;
    assert_ends(0, "Your seat has gone to someone else");
}

TEST(a_newcomer_from_an_address_at_its_limit_is_a_guest_and_is_told_why)
{
    ck_assert_int_eq(setenv("SSH_CONNECTION", "192.0.2.1 1 192.0.2.9 22", 1), 0);
    start_visit(1, "", "--newcomers=1");
    pty_wait_for(&pty, "Welcome");
    type_until("\r", "Playing as");
    quit();
    start_visit(2, "", "--newcomers=1");
    pty_wait_for(&pty, "Too many new players");
    quit();
}

/* Takes the arcade's first search slot, as another visit would. Returns the file of the locks. */
static int take_search_slot(void)
{
    struct host host = visitor(0);
    int locks = visit_locks_open(&host);
    ck_assert(byte_lock_try(locks, SEARCH_SLOT_LOCKS));
    return locks;
}

TEST(a_visitor_sees_that_a_hint_or_a_new_level_waits_for_its_turn)
{
    int locks = take_search_slot();
    start_visit(1, "play key/01", "--searches=1");
    pty_wait_for(&pty, "Welcome");
    type_until("\r" RIGHT, "Moves 1");
    type_until("hh", "Waiting: other");
    quit();
    start_visit(1, "play key/2024-02-19", "--searches=1");
    pty_wait_for(&pty, "Waiting for your turn");
    byte_lock_release(locks, SEARCH_SLOT_LOCKS);
    pty_wait_for(&pty, "h hint");
    quit();
}

TEST(an_old_process_that_is_stuck_cannot_overwrite_newer_progress)
{
    const char *save = NULL;
    start_visit(1, "play key", NULL);
    pty_wait_for(&pty, "Welcome");
    type_until("\r" RIGHT, "Moves 1");
    while (test_count_files(ARCADE "/players/*/" STATE "saves/key.plan", &save) == 0)
        pty_pump(&pty, 0.01);
    ck_assert_int_eq(kill(pty.child, SIGSTOP), 0);
    struct pty stuck = step_aside();
    start_visit(1, "", NULL);
    pty_wait_for(&pty, "Moves 1");
    type_until(" ", "Moves 2");
    quit();
    ck_assert_int_eq(WTERMSIG(pty_wait_for_exit(&stuck)), SIGKILL);
    pty_free(&stuck);
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "*/*.plan", &save), 1);
    ASSERT_HOLDS(state_in_file(save), "\"moves\":2");
}

TEST(an_idle_visit_ends_with_a_reason)
{
    start_visit(0, "play pegs", "--idle=0.01");
    assert_ends(0, "minutes without a key");
}

TEST(a_key_that_cannot_be_read_is_no_guest)
{
    ck_assert_int_eq(setenv("SSH_USER_AUTH", test_path("missing"), 1), 0);
    START("host", test_path(ARCADE));
    assert_ends(2, "cannot tell which key");
}

TEST(of_many_visits_at_once_by_one_key_all_but_one_leave_in_good_order)
{
    enum { VISITS = 10 };
    static struct pty visits[VISITS];
    int left = 0;
    start_visit(1, "", NULL);
    for (int i = 0; i < VISITS; i++) {
        visits[i] = step_aside();
        if (i < VISITS - 1)
            START("host", test_path(ARCADE));
    }
    for (int i = 0; left < VISITS - 1; i = (i + 1) % VISITS) {
        int status = 0;
        if (!visits[i].child)
            continue;
        pty_pump(&visits[i], 0.002);
        if (waitpid(visits[i].child, &status, WNOHANG) > 0) {
            ck_assert_int_eq(status, 0);
            visits[i].child = 0;
            left++;
        }
    }
    for (int i = 0; i < VISITS; i++)
        pty_free(&visits[i]);
}

TEST(a_visitor_whose_key_sshd_did_not_name_is_told_so)
{
    ck_assert(setenv("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2", 1) == 0 &&
              unsetenv("SSH_USER_AUTH") == 0);
    START("host", test_path(ARCADE));
    pty_wait_for(&pty, "did not say which key");
    quit();
}

static void start_playing(int number, const char *name)
{
    start_visit(number, "play key/01", NULL);
    pty_wait_for(&pty, "Welcome");
    pty_send(&pty, name);
    type_until("\r" RIGHT, "Moves 1");
}

/* Asks until it is so, since a visit tells of itself only after its frame. */
static void wait_for_who(const char *words)
{
    for (int tries = 0;; tries++) {
        start_visit(0, "who", NULL);
        const char *said = finish(0);
        if (strstr(said, words))
            return;
        REQUIRE(tries < 100, "no '%s' in: %s", words, said);
    }
}

TEST(a_stopped_watcher_holds_nobody_up_and_a_killed_player_leaves_the_list)
{
    start_playing(1, "Two Words");
    struct pty player = step_aside();
    wait_for_who("Two Words         Melting Key");
    start_visit(2, "watch nobody", NULL);
    assert_ends(2, "nobody of that name");
    start_visit(1, "watch Two Words", NULL);
    assert_ends(2, "that is you");
    start_visit(0, "watch two words", NULL);
    pty_wait_for(&pty, "Moves 1");
    ck_assert_int_eq(kill(pty.child, SIGSTOP), 0);
    struct pty watcher = step_aside();
    start_visit(0, "", NULL);
    pty_wait_for(&pty, "with 2 others");
    struct pty idler = step_aside();

    pty = player;
    pty_wait_for(&pty, "1 watching");
    type_until(LEFT RIGHT, "Moves 3");
    ck_assert_int_eq(kill(watcher.child, SIGCONT), 0);
    pty_wait_for(&watcher, "Moves 3");
    pty_free(&pty);
    pty_wait_for(&idler, "with 1 other");
    pty_wait_for(&watcher, "Two Words has left.");
    pty_free(&watcher);
    pty_free(&idler);
}

static void run_admin(const char *action, const char *name, const char *other, const char *words)
{
    START("admin", test_path(ARCADE), action, name, other);
    assert_ends(0, words);
}

TEST(a_ban_ends_a_visit_and_refuses_the_next_until_it_is_lifted)
{
    start_playing(1, "Banned");
    struct pty player = step_aside();
    run_admin("who", NULL, NULL, visitor(1).id);
    START("admin", test_path(ARCADE), "ban", "Banned");
    struct pty keeper = step_aside();
    pty = player;
    assert_ends(0, "The host has ended this visit. Your game is kept.");
    pty = keeper;
    assert_ends(0, "");
    start_visit(1, "", NULL);
    const char *said = finish(2);
    ck_assert_str_eq(said, "shadechase: the keeper of this arcade has banned your key\r\n");
    run_admin("unban", "Banned", NULL, "");
    start_visit(1, "", NULL);
    pty_wait_for(&pty, "Moves 1");
    quit();
}

TEST(the_keeper_sees_a_guests_address_and_can_end_or_bar_its_visits)
{
    ck_assert_int_eq(setenv("SSH_CONNECTION", "2001:db8::1 1 2001:db8:9::1 22", 1), 0);
    for (int bars = 0; bars < 2; bars++) {
        start_visit(0, "play key", NULL);
        pty_wait_for(&pty, "You are a guest");
        struct pty guest = step_aside();
        run_admin("who", NULL, NULL, "  2001:db8::1  ");
        run_admin("end", "2001:db8:0:1::1", NULL, "Ended 0 visits");
        run_admin(bars ? "bar" : "end", "2001:db8::2", NULL, "Ended 1 visit from 2001:db8::/64");
        pty = guest;
        assert_ends(0, "The host has ended this visit.");
    }
    start_visit(1, "", NULL);
    assert_ends(2, "has barred your address");
    run_admin("unbar", "2001:db8::/64", NULL, "");
    start_visit(1, "who", NULL);
    assert_ends(0, "Nobody is here");
}

TEST(a_linked_key_comes_in_as_the_other_player)
{
    start_playing(1, "Desk");
    quit();
    start_playing(2, "Laptop");
    quit();
    run_admin("link", "Desk", "Laptop", "The files of Laptop are now in");
    start_visit(2, "", NULL);
    pty_wait_for(&pty, "Playing as Desk");
    struct pty player = step_aside();
    wait_for_who("Desk");
    run_admin("rename", "Desk", "Both", "");
    pty = player;
    pty_wait_for(&pty, "Playing as Both");
    quit();
}
