/* Every kind of terminal, and every way of leaving it. */
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "base/array.h"
#include "support/pty_test.h"

static void start_running(const char *level)
{
    START("play", level);
    pty_wait_for(&pty, "Enter see");
    pty_send(&pty, "\r\r");
    wait_in_game(0.2);
}

static void assert_mode_is_off(const char *on, const char *off)
{
    const char *last = NULL;
    for (const char *found = pty.output.bytes; (found = strstr(found, on)); found++)
        last = found;
    ck_assert_msg(last && strstr(last, off), "%s is left on", on + 1);
}

static void assert_terminal_is_as_it_was(void)
{
    struct termios after;
    ck_assert_int_eq(tcgetattr(pty.slave, &after), 0);
    ck_assert(after.c_iflag == pty.before.c_iflag && after.c_oflag == pty.before.c_oflag &&
              after.c_lflag == pty.before.c_lflag);
    ck_assert(!(fcntl(pty.slave, F_GETFL) & O_NONBLOCK));
    static const char *const modes[][2] = {
        {"\033[?1049h", "\033[?1049l"}, {"\033[?25l", "\033[?25h"},
        {"\033[?1000h", "\033[?1000l"}, {"\033[?1004h", "\033[?1004l"},
        {"\033[?2004h", "\033[?2004l"}, {"\033[>31u", "\033[<u"},
        {"\033[?1002h", "\033[?1002l"},
    };
    for (size_t i = 0; i < COUNT_OF(modes); i++)
        assert_mode_is_off(modes[i][0], modes[i][1]);
    if (!pty.kitty)
        assert_mode_is_off("\033[?9001h", "\033[?9001l");

    int waiting = 0;
    after.c_lflag &= ~(tcflag_t)ICANON;
    ck_assert(tcsetattr(pty.slave, TCSANOW, &after) == 0 &&
              ioctl(pty.slave, FIONREAD, &waiting) == 0);
    ck_assert_int_eq(waiting, 0);
}

static const struct {
    const char *keys;
    int sent, fatal;
} endings[] = {
    {"q", 0, 0},          {"\003", 0, SIGINT},    {"\033[99;5u", 0, SIGINT}, {"", SIGTERM, SIGTERM},
    {"", SIGINT, SIGINT}, {"", SIGSEGV, SIGSEGV}, {"", SIGABRT, SIGABRT},
};

TEST_EACH(every_ending_leaves_the_terminal_as_it_was, COUNT_OF(endings))
{
    ck_assert_int_eq(setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}), 0);
    start_running("shade/02");
    pty_send(&pty, endings[turn].keys);
    ck_assert_int_eq(kill(pty.child, endings[turn].sent), 0);
    int status = pty_wait_for_exit(&pty);
    ck_assert_int_eq(WIFSIGNALED(status) ? WTERMSIG(status) : status, endings[turn].fatal);
    assert_terminal_is_as_it_was();
}

static const struct {
    const char *name, *option;
    const char *told;
} looks[] = {
    {NULL, "--look=auto", "256 colours"},
    {"\033P>|tmux 3.3a\033\\", "--look=auto", "plain"},
    {"\033P>|kitty(0.26.5)\033\\", "--look=auto", "rich, in sextants"},
    {"\033P>|XTerm(379)\033\\", "--look=auto", "rich, in quadrants"},
    {"\033P>|kitty(0.26.5)\033\\", "--look=lean", "lean"},
    {NULL, "--look=rich", "24-bit colour"},
};

TEST_EACH(the_look_follows_the_terminal_unless_it_is_chosen, COUNT_OF(looks))
{
    pty.name = looks[turn].name;
    START("keys", looks[turn].option);
    pty_wait_for(&pty, looks[turn].told);
    quit();
}

static void wait_for_output(size_t from, const char *bytes)
{
    while (!strstr(buffer_text(&pty.output) + from, bytes))
        ck_assert(pty_pump(&pty, 10));
}

TEST(the_rich_look_sends_its_own_colours_and_nothing_that_blinks)
{
    pty.name = looks[3].name;
    START("--look=auto");
    pty_wait_for(&pty, "t daily");
    wait_for_output(0, "48;2;");
    type_until("o", "Settings");
    ASSERT_LACKS(pty.output.bytes, "\033[5m");
    quit();
}

TEST(a_late_release_of_the_quit_key_never_reaches_the_shell)
{
    pty.kitty = true;
    START("play", "shade");
    pty_wait_for(&pty, "Tab held");
    pty.mute = true;
    pty_send(&pty, "\033[113u");
    wait_for_output(0, "\033[?1049l");
    pty_send(&pty, "\033[113;1:3u\033[?1;2c");
    ck_assert_int_eq(pty_wait_for_exit(&pty), 0);
    assert_terminal_is_as_it_was();
}

TEST_EACH(a_hang_up_ends_the_program, 2)
{
    pty_start(&pty,
              WORDS("sh", "-c", turn ? "trap '' HUP; exec \"$0\" play key" : "exec \"$0\" play key",
                    program_path()));
    pty_wait_for(&pty, "Melting Key");
    pty_hang_up(&pty);
    ck_assert(WIFSIGNALED(pty_wait_for_exit(&pty)));
}

TEST(suspending_comes_back_paused)
{
    ck_assert_int_eq(setenv("PS1", "ready> ", 1), 0);
    ck_assert_int_eq(setenv("GAME", program_path(), 1), 0);
    pty_start(&pty, WORDS("sh", "-i"));
    pty_wait_for(&pty, "ready>");
    type_until("\"$GAME\" play lava\r", "Enter see");
    pty_send(&pty, "\r\r");
    wait_in_game(0.2);
    type_until("\032", "Stopped");
    type_until("echo $((6 * 7))\r", "42 ");
    type_until("fg\r", "The game was suspended");
    type_until("\032", "ready>");
    /* The old prompt shows before the game has let go, so the first tries may be swallowed. */
    for (int i = 0; i < 100 && !pty_shows(&pty, "Terminated"); i++) {
        pty_send(&pty, "kill %1; kill -CONT %1; jobs\r");
        pty_pump_for(&pty, 0.1);
    }
    pty_wait_for(&pty, "Terminated");
    pty_free(&pty);
}

TEST(any_size_is_survived_and_growing_redraws_whole)
{
    static const int sizes[][2] = {{0, 0}, {1, 1}, {300, 90}, {80, 0}, {3, 50}, {40, 12}};
    start_running("bullets/01");
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        pty_resize(&pty, sizes[i][0], sizes[i][1]);
        ck_assert(pty_pump(&pty, 10));
    }
    pty_wait_for(&pty, "need 40x16, have 40x12");
    pty_resize(&pty, 120, 40);
    pty_wait_for(&pty, "Paused");
    pty_wait_for(&pty, "Charges");
    type_until("p", "z fire");
    quit();
}

TEST(losing_the_focus_pauses_and_a_paste_does_nothing)
{
    start_running("lava/01");
    type_until("\033[200~qmr\033[201~\033[O", "lost the focus");
    quit();
}

TEST(a_stalled_link_pauses_the_game)
{
    start_running("shade/03");
    pty.mute = true;
    while (pty_pump(&pty, 1))
        continue;
    pty.mute = false;
    pty_wait_for(&pty, "The connection stalled");
    pty_wait_for(&pty, "ObscureKeystrokeTiming=no");
    ck_assert_double_lt(pty_figure(&pty, "Time "), 2);
    quit();
}

TEST(a_terminal_that_never_answers_can_play)
{
    pty.mute = true;
    START("play", "shade/02");
    pty_wait_for(&pty, "Enter see");
    type_until("\r\r", "Time 2.");
    quit();
}

TEST(wide_half_blocks_turn_the_picture_to_ascii)
{
    pty.mute = true;
    START("keys");
    pty_wait_for(&pty, "UTF-8");
    type_until("\033[1;3R", "ASCII");
    quit();
}

static const char *const eight_bit_answers[] = {"\033[2;2R\033[2;3R", "\033[1;2R\033[1;3R"};

TEST_EACH(a_terminal_that_is_not_utf8_gets_ascii, COUNT_OF(eight_bit_answers))
{
    pty.mute = true;
    START("keys");
    pty_wait_for(&pty, "UTF-8");
    type_until(eight_bit_answers[turn], "ASCII");
    quit();
}

TEST(the_screen_is_cleared_and_scrolls_whole_afterwards)
{
    start_running("lava/01");
    pty_send(&pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(&pty), 0);
    ASSERT_HOLDS(pty.output.bytes, "\033[?25h\033[r");
    ASSERT_HOLDS(pty.output.bytes, "\033[2J\033[?1049l");
}

TEST(the_cursor_follows_the_choice)
{
    VTermPos cursor;
    test_write_file(SETTINGS, "motion: off\n");
    START("--ascii");
    pty_wait_for(&pty, "> Shade Chase");
    type_until(DOWN DOWN, "> Lava Run");
    while (pty_pump(&pty, 0.3))
        continue;
    const char *screen = pty_screen(&pty);
    vterm_state_get_cursorpos(vterm_obtain_state(pty.terminal), &cursor);
    ck_assert_int_eq(cursor.row, (strstr(screen, "> Lava Run") - screen) / 81);
    quit();
}

TEST(the_kitty_protocol_is_on_only_in_an_action_game)
{
    pty.kitty = true;
    START("--ascii");
    wait_for_output(0, "\033[>0u");
    size_t seen = pty.output.length;
    type_until("\r", "Choose a level");
    ASSERT_LACKS(pty.output.bytes + seen, "\033[>31u");
    type_until("\033[13;1:3u\r", "Held keys");
    wait_for_output(seen, "\033[>31u");
    seen = pty.output.length;
    pty_send(&pty, "m");
    wait_for_output(seen, "\033[>0u");
    quit();
}

TEST(win32_input_mode_is_on_only_in_an_action_game)
{
    START("--ascii");
    pty_wait_for(&pty, "> Shade Chase");
    type_until("\r", "Choose a level");
    ASSERT_LACKS(pty.output.bytes, "\033[?9001h");
    pty_send(&pty, "\r");
    wait_for_output(0, "\033[?9001h");
    type_until("\033[13;28;13;0;0;1_", "Held keys");
    size_t seen = pty.output.length;
    pty_send(&pty, "m");
    wait_for_output(seen, "\033[?9001l");
    quit();
}

static const struct {
    const char *name, *option;
} without_win32_input[] = {{NULL, "--keys=glide"}, {"\033P>|Konsole 26.04.3\033\\", "--keys=auto"}};

TEST_EACH(win32_input_mode_is_not_asked_for_in_vain, COUNT_OF(without_win32_input))
{
    pty.name = without_win32_input[turn].name;
    START("play", "lava/01", without_win32_input[turn].option);
    pty_wait_for(&pty, "Enter see");
    pty_send(&pty, "\r\r");
    wait_in_game(0.2);
    ASSERT_LACKS(pty.output.bytes, "\033[?9001h");
    quit();
}

static int count_redraws(size_t from)
{
    int count = 0;
    for (const char *next = pty.output.bytes + from; (next = strstr(next, "\033[2J")); next++)
        count++;
    return count;
}

/* The pace is one a second at this size, after a burst of three. */
TEST_EACH(whole_redraws_are_paced_and_the_last_is_not_lost, 2)
{
    START("play", "key/01", "--ascii");
    pty_wait_for(&pty, "Melting Key");
    size_t from = pty.output.length;
    double start = seconds_now();
    pty_resize(&pty, 400, 120);
    for (int i = 0; i < 30; i++) {
        if (turn)
            pty_resize(&pty, 400 - i % 2, 120);
        else
            pty_send(&pty, "\f");
        pty_pump_for(&pty, 0.02);
    }
    ck_assert_int_le(count_redraws(from), 4 + (int)(seconds_now() - start));
    pty_resize(&pty, 60, 12);
    pty_wait_for(&pty, "have 60x12");
    quit();
}

TEST(a_limit_on_the_size_of_files_is_an_error_like_any_other)
{
    test_write_file("a.plan", "game: key\nmap:\n@..E\n");
    /* ThreadSanitizer would write a large file of its own there, before the program starts. */
    ck_assert_int_eq(setenv("TMPDIR", test_path("nowhere"), 1), 0);
    pty_start(&pty, WORDS("sh", "-c", "ulimit -f 0 && exec \"$0\" edit \"$1\"", program_path(),
                          test_path("a.plan")));
    pty_wait_for(&pty, "a.plan");
    type_until(RIGHT "#s", "Cannot save");
    pty_send(&pty, "qd");
    ck_assert_int_eq(pty_wait_for_exit(&pty), 0);
    ck_assert_int_eq(test_count_files("*.new~", NULL), 0);
}

static const struct {
    const char *type, *locale, *no_colour, *found;
    bool colours;
} terminals[] = {
    {"xterm-256color", "C.UTF-8", "", "256 colours, UTF-8", true},
    {"xterm-256color", "C", "", "256 colours, ASCII", true},
    {"xterm-256color", "C.UTF-8", "1", "no colours, UTF-8", false},
    {"xterm", "xx_XX.UTF-8", "", "8 colours, UTF-8", true},
    {"linux", "xx_XX", "", "8 colours, ASCII", true},
    {"linux", "C.UTF-8", "", "8 colours, ASCII", true},
    {"screen.unheard-of", "C.UTF-8", "", "screen-256color, 80x24", true},
    {"vt100", "C", "", "no colours, ASCII", false},
    {"no-such-terminal", "C.UTF-8", "", "xterm-256color, 80x24, 256 colours", true},
};

static bool output_has(const char *parameters, char final)
{
    for (const char *next = pty.output.bytes; (next = strstr(next, parameters)); next++) {
        const char *rest = next + strlen(parameters);
        if (rest[strspn(rest, "0123456789;")] == final && ascii_is_digit(*rest))
            return true;
    }
    return false;
}

TEST_EACH(each_terminal_gets_what_it_can_show, COUNT_OF(terminals))
{
    ck_assert_int_eq(setenv("NO_COLOR", terminals[turn].no_colour, 1), 0);
    ck_assert_int_eq(setenv("LINES", "5", 1), 0);
    pty = (struct pty){terminals[turn].type, terminals[turn].locale};
    START("keys");
    pty_wait_for(&pty, terminals[turn].found);
    quit();

    pty = (struct pty){terminals[turn].type, terminals[turn].locale};
    start_running("shade/03");
    ck_assert_msg(!output_has("\033[", 'b'), "REP was sent");
    ck_assert((output_has("\033[4", 'm') || output_has(";4", 'm')) == terminals[turn].colours);
    for (const char *byte = pty.output.bytes; *byte && strstr(terminals[turn].found, "ASCII");
         byte++)
        REQUIRE((unsigned char)*byte < 0x80, "a byte beyond ASCII");
    quit();
}

/* Lists each cell's character and whichever of its colours and attributes can be seen. */
static struct buffer appearance(void)
{
    struct buffer text = {0};
    for (int i = 0; i < 80 * 24; i++) {
        VTermScreenCell cell;
        vterm_screen_get_cell(vterm_obtain_screen(pty.terminal), (VTermPos){i / 80, i % 80}, &cell);
        bool blank = cell.chars[0] <= ' ';
        buffer_format(&text, "%d:%u/%d/%d/%d ", i, blank ? ' ' : cell.chars[0],
                      cell.chars[0] == U'█' ? 0 : cell.bg.indexed.idx,
                      blank ? 0 : cell.fg.indexed.idx, !blank && cell.attrs.bold);
    }
    return text;
}

TEST_EACH(many_small_updates_leave_what_a_whole_redraw_would, 3)
{
    pty.type = (const char *[]){"xterm-256color", "screen", "tmux-256color"}[turn];
    start_running(turn == 1 ? "shade/03" : "lava/03");
    type_until("\t" RIGHT UP, "Time 1.");
    type_until(UP, "Time 2.");
    type_until("p", "Paused");
    while (pty_pump(&pty, 0.3))
        continue;
    struct buffer updated = appearance();
    pty_send(&pty, "\014");
    for (long frames = pty.frames; pty.frames == frames;)
        ck_assert(pty_pump(&pty, 10));
    struct buffer redrawn = appearance();
    ck_assert(strcmp(updated.bytes, redrawn.bytes) == 0);
    buffer_free(&updated);
    buffer_free(&redrawn);
    quit();
}

TEST(a_dumb_terminal_gets_one_line)
{
    pty.type = "dumb";
    START("play", "key");
    int status = pty_wait_for_exit(&pty);
    ck_assert(WIFEXITED(status) && WEXITSTATUS(status) == 2);
    ck_assert_str_eq(pty.output.bytes, "shadechase: the terminal type 'dumb' cannot move its "
                                       "cursor; set TERM, for example to xterm\r\n");
}

TEST(a_flag_beats_a_setting_which_beats_what_was_found)
{
    test_write_file(".config/shadechase/settings", "keys: latch\nwrong\n");
    pty.kitty = true;
    START("play", "lava");
    pty_wait_for(&pty, "Tab latch");
    pty_wait_for(&pty, "settings:2:1:");
    quit();
    START("play", "lava", "--keys", "held");
    pty_wait_for(&pty, "Tab held");
    quit();
}

/* The place is in the first row, and the rest of that frame comes in the same write. */
static void choose_next_setting(int number)
{
    char place[16];
    text_format(place, sizeof place, " %d/", number);
    type_until(DOWN, place);
    while (pty_pump(&pty, 0.05))
        continue;
}

static void redraw(void)
{
    size_t start = pty.output.length;
    pty_send(&pty, "\f");
    while (!strstr(pty.output.bytes + start, "\033[2J"))
        REQUIRE(pty_pump(&pty, 30), "the screen was not drawn again");
}

/* A frame goes through ncurses in batches, and one may end between the halves of a character. */
TEST_EACH(wide_characters_over_others_look_as_they_do_after_a_redraw, 2)
{
    test_write_file(SETTINGS, "motion: off\n");
    pty.locale = "ja_JP.UTF-8";
    START("--look", turn ? "lean" : "plain");
    pty_wait_for(&pty, "0/28");
    type_until("o", "設定  1/");
    for (int number = 2; number < 20; number++) {
        struct buffer changed = {0};
        choose_next_setting(number);
        buffer_add_text(&changed, pty_screen(&pty));
        redraw();
        pty_wait_for(&pty, buffer_text(&changed));
        buffer_free(&changed);
    }
    quit();
}
