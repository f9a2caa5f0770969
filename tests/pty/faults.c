/* Each system call of a save is made to fail, or to be the last, by strace. */
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/plans.h"
#include "support/pty_test.h"

#define STRACE "/usr/bin/strace"
#define OLD "game: key\nmap:\n@....E\nplay: right\n"
#define SAVE STATE "saves/key.plan"

__attribute__((constructor)) static void need_strace(void)
{
    if (access(STRACE, X_OK) != 0)
        test_skip_all("strace is not installed");
}

static void assert_old_file_stands(void)
{
    struct buffer text = test_read_file(test_path(SAVE));
    ck_assert_str_eq(buffer_text(&text), OLD);
    buffer_free(&text);
}

static void continue_and_move(void)
{
    pty_wait_for(&pty, "Continue");
    pty_send(&pty, "\r" RIGHT);
}

static void assert_one_warning_and_play_goes_on(void)
{
    pty_wait_for(&pty, "Cannot save");
    type_until(RIGHT, "Moves 3");
    pty_send(&pty, "q");
    ck_assert_int_eq(pty_wait_for_exit(&pty), 0);
    ASSERT_HOLDS(pty.output.bytes, "shadechase: Could not store");
    assert_old_file_stands();
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
}

static const char *const calls[] = {"openat", "write", "fsync", "close", "/^rename"};

TEST_EACH(the_old_save_outlives_a_fault_at_each_point, 2 * COUNT_OF(calls))
{
    bool fatal = turn % 2;
    char fault[64];
    text_format(fault, sizeof fault, "inject=%s:error=ENOSPC%s", calls[turn / 2],
                fatal ? ":signal=KILL" : "");
    test_write_file(SAVE, OLD);
    /* The leak checker cannot work in a process that is being traced. */
    ck_assert_int_eq(setenv("ASAN_OPTIONS", "detect_leaks=0", 1), 0);
    char *folder = realpath(test_folder(), NULL);
    char draft[1024];
    text_format(draft, sizeof draft, "%s/" SAVE ".new~", folder);
    ck_assert_int_eq(setenv("HOME", folder, 1), 0);
    free(folder);
    pty_start(&pty,
              WORDS(STRACE, "-f", "-o", "/dev/null", "-P", draft, "-e", fault, program_path()));
    continue_and_move();
    if (!fatal) {
        assert_one_warning_and_play_goes_on();
        return;
    }
    ck_assert(WIFSIGNALED(pty_wait_for_exit(&pty)));
    pty_free(&pty);
    assert_old_file_stands();

    pty_start(&pty, WORDS(program_path()));
    continue_and_move();
    quit();
    ASSERT_HOLDS(state_in_file(test_path(SAVE)), "\"moves\":2");
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
}

TEST_EACH(the_old_save_outlives_a_write_cut_short, 3)
{
    char limit[32];
    text_format(limit, sizeof limit, "--fsize=%d", turn * 40);
    test_write_file(SAVE, OLD);
    pty_start(&pty, WORDS("prlimit", limit, program_path()));
    continue_and_move();
    assert_one_warning_and_play_goes_on();
}

TEST(a_slow_disk_holds_up_no_tick)
{
    ck_assert_int_eq(setenv("ASAN_OPTIONS", "detect_leaks=0", 1), 0);
    pty_start(&pty, WORDS(STRACE, "-f", "-o", "/dev/null", "-e", "inject=fsync:delay_enter=30s",
                          program_path(), "play", "shade"));
    pty_wait_for(&pty, "Enter see");
    type_until("\r\r", "Time 3.");
    ck_assert_int_eq(test_count_files(STATE "saves/*.plan", NULL), 0);
    pty_free(&pty);
}
