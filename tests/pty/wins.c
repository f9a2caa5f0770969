/* A win in each game, from the menu, by the taps of a terminal that reports no release. */
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

#include "support/pty_test.h"

enum { ATTEMPTS = 5 };

static void open_first_level(int game, const char *card)
{
    START("--colours=none", "--ascii", "--keys=tap");
    pty_wait_for(&pty, "t daily");
    for (int i = 0; i < game; i++)
        pty_send(&pty, DOWN);
    type_until("\r", "Choose a level");
    type_until("\r", card);
    if (pty_shows(&pty, "Enter see"))
        type_until(" ", "Ready");
}

static void hold_until(const char *key, const char *text)
{
    for (int i = 0; i < 400 && !pty_shows(&pty, text); i++) {
        pty_send(&pty, key);
        pty_pump_for(&pty, 0.04);
    }
    pty_wait_for(&pty, text);
}

static void tap(const char *key)
{
    pty_send(&pty, key);
    wait_in_game(0.3);
}

TEST(shade_chase_is_won)
{
    open_first_level(0, "Enter see");
    hold_until(RIGHT, "Papers 1/2");
    tap(DOWN);
    tap(DOWN);
    hold_until(RIGHT, "You won!");
    type_until("n", "One Shadow");
    quit();
}

static bool bullet_is_close(void)
{
    const char *screen = pty_screen(&pty);
    for (int row = 14; row <= 16; row++) {
        if (memchr(screen + row * 81L + 28, 'v', 5))
            return true;
    }
    return false;
}

TEST(return_bullets_is_won)
{
    open_first_level(1, "Enter see");
    pty_send(&pty, "z");
    while (!pty_shows(&pty, "You won!")) {
        ck_assert_msg(pty_pump(&pty, 5), "the game stands still:\n%s", pty_screen(&pty));
        if (pty_shows(&pty, "ready") && bullet_is_close()) {
            pty_send(&pty, "x");
            while (pty_shows(&pty, "ready") && pty_pump(&pty, 1))
                continue;
        }
    }
    quit();
}

TEST(lava_run_is_won)
{
    open_first_level(2, "Enter see");
    for (int i = 0; i < 3; i++)
        tap(RIGHT);
    pty_send(&pty, RIGHT UP);
    wait_in_game(1.4);
    hold_until(RIGHT, "Coins 2/3");
    tap(UP);
    wait_in_game(1);
    for (int i = 0; i < ATTEMPTS && !pty_shows(&pty, "You won!"); i++)
        tap(RIGHT);
    pty_wait_for(&pty, "You won!");
    type_until("n", "Simple");
    quit();
}

TEST(melting_key_is_won)
{
    open_first_level(3, "Reach the exit");
    type_until(RIGHT " ", "The lock opens");
    type_until(RIGHT RIGHT " " RIGHT RIGHT, "Out in 7 moves");
    quit();
}

TEST(last_one_is_won_by_keys)
{
    open_first_level(4, "Jump a peg");
    type_until(" " LEFT " ", "Jumped d3-b3");
    type_until(RIGHT RIGHT DOWN DOWN " " UP " ", "Jumped d5-d3");
    /* Each of these pegs stays chosen after its jump, and is put back by the second Space. */
    type_until("  " RIGHT " " LEFT "   " LEFT " " RIGHT "   " UP " " DOWN " ", "You won!");
    quit();
}

/* Finds a hole by the letter above it and the number beside it. */
static void click(const char *hole)
{
    const char *screen = pty_screen(&pty);
    const char *letters = strchr(screen, '\n') + 1;
    int row = 2;
    while (row < 23 && !memchr(screen + row * 81L, hole[1], 4))
        row++;
    char keys[64];
    int column = (int)(strchr(letters, hole[0]) - letters);
    text_format(keys, sizeof keys, "\033[<0;%d;%dM\033[<0;%d;%dm", column + 1, row + 1, column + 1,
                row + 1);
    pty_send(&pty, keys);
}

TEST(last_one_is_won_by_mouse)
{
    static const char *const holes[] = {"d3", "b3", "d5", "d3", "e3", "c3", "b3", "d3", "d2", "d4"};
    open_first_level(4, "Jump a peg");
    pty_wait_for(&pty, "m menu");
    for (size_t i = 0; i < COUNT_OF(holes); i++)
        click(holes[i]);
    pty_wait_for(&pty, "You won!");
    quit();
}

TEST(a_level_can_come_through_standard_input)
{
    pty_start(&pty, WORDS("sh", "-c", "printf 'game: key\\nmap:\\n@E\\nplay: bad' | \"$0\" play -",
                          program_path()));
    pty_wait_for(&pty, "Untitled");
    type_until(RIGHT, "You won!");
    quit();
}

/* The program is stopped while the keys and the signal arrive, so that it finds them together. */
TEST_EACH(wins_are_kept_if_they_come_with_ctrl_c_or_a_hang_up, 2)
{
    const char *keys = turn ? RIGHT "n" DOWN DOWN : RIGHT "n" DOWN DOWN "\003";
    test_write_file("pack/1.plan", "game: key\nname: First\nmap:\n@E\n");
    test_write_file("pack/2.plan", "game: key\nname: Second\nmap:\n@\n.\nE\n");
    START("play", test_path("pack"));
    pty_wait_for(&pty, "First");
    ck_assert(kill(pty.child, SIGSTOP) == 0 && waitpid(pty.child, NULL, WUNTRACED) == pty.child);
    pty_send(&pty, keys);
    for (int unread = 0; unread < (int)strlen(keys); pty_pump(&pty, 0.001))
        REQUIRE(ioctl(pty.slave, FIONREAD, &unread) == 0, "cannot count the unread keys");
    ck_assert((!turn || kill(pty.child, SIGHUP) == 0) && kill(pty.child, SIGCONT) == 0);
    pty_wait_for_exit(&pty);
    ck_assert_int_eq(test_count_files(STATE "records/*.plan", NULL), 2);
}
