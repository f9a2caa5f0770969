/*
 * The program answers while it works. The work here would outlast a test's patience many times
 * over, so no test needs a stopwatch; bench/busy.c has the times.
 */
#include <signal.h>
#include <sys/wait.h>

#include "host/scores/leaderboard_file.h"
#include "support/arcade.h"
#include "support/levels.h"
#include "support/pty_test.h"
#include "support/slow_plans.h"
#include "system/file.h"

#define PAGE_DOWN "\033[6~"

static const char *write_plan(const char *name, struct buffer text)
{
    const char *path = test_write_file(name, buffer_text(&text));
    buffer_free(&text);
    return path;
}

static void continue_save(void)
{
    write_plan(STATE "saves/lava.plan", plan_of_many_movers());
    pty_start(&pty, WORDS(program_path()));
    pty_wait_for(&pty, "Continue");
    type_until("\r", "Replaying the game");
}

static void preview_save(void)
{
    write_plan(STATE "saves/lava.plan", plan_of_many_movers());
    pty_start(&pty, WORDS(program_path()));
    pty_wait_for(&pty, "Continue");
    type_until(DOWN DOWN DOWN "\r", " Replaying ");
}

static void seek(void)
{
    START("watch", write_plan("a.plan", plan_of_many_movers()));
    pty_wait_for(&pty, "take over");
    type_until(PAGE_DOWN, "Seeking");
}

static void review(void)
{
    START("edit", write_plan("a.plan", plan_of_many_movers()));
    pty_wait_for(&pty, "Checking its play");
}

static void (*const jobs[])(void) = {continue_save, preview_save, seek, review};

enum ending { BY_KEY, BY_CONTROL_C, BY_SIGTERM, BY_HANG_UP, ENDINGS };

TEST_EACH(long_work_shows_its_progress_and_does_not_keep_the_program, COUNT_OF(jobs) * ENDINGS)
{
    static const int signals[] = {
        [BY_CONTROL_C] = SIGINT, [BY_SIGTERM] = SIGTERM, [BY_HANG_UP] = SIGHUP};
    enum ending ending = (enum ending)(turn % ENDINGS);
    jobs[turn / ENDINGS]();
    pty_wait_for(&pty, "0%");
    if (ending == BY_KEY) {
        quit();
        return;
    }
    if (ending == BY_CONTROL_C)
        pty_send(&pty, "\003");
    else if (ending == BY_SIGTERM)
        ck_assert_int_eq(kill(pty.child, SIGTERM), 0);
    else
        pty_hang_up(&pty);
    int status = pty_wait_for_exit(&pty);
    ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == signals[ending]);
    pty_free(&pty);
}

TEST(cancelling_a_save_that_is_being_replayed_leaves_it_as_it_was)
{
    struct buffer original = plan_of_many_movers();
    continue_save();
    type_until(ESCAPE, "o settings");
    quit();
    struct buffer found = test_read_file(test_path(STATE "saves/lava.plan"));
    ck_assert(strcmp(buffer_text(&found), buffer_text(&original)) == 0);
    buffer_free(&found);
    buffer_free(&original);
}

TEST(cancelling_a_seek_goes_on_from_where_it_was)
{
    seek();
    pty_send(&pty, ESCAPE);
    while (pty_shows(&pty, "Seeking"))
        ck_assert(pty_pump(&pty, 60));
    type_until(" ", "paused");
    ck_assert_double_lt(pty_figure(&pty, "paused "), 1000);
    quit();
}

TEST(a_level_is_edited_and_saved_while_its_play_is_being_checked)
{
    review();
    type_until(RIGHT "o", "(unsaved)");
    type_until("s", "Saved as");
    pty_wait_for(&pty, "Checking its play");
    quit();
}

TEST(the_cursor_outruns_a_slow_picture)
{
    START("edit", write_plan("a.plan", plan_of_slow_bullets()));
    pty_wait_for(&pty, "Well-formed");
    for (int i = 0; i < 100; i++)
        pty_send(&pty, PAGE_DOWN);
    pty_wait_for(&pty, ",1000 of ");
    quit();
}

/* Returns the lock. */
static int win_while_leaderboards_are_locked(void)
{
    struct host host = visitor(1);
    struct replay replay;
    struct error error;
    ck_assert(level_load(&library, find_level("key/01"), LOAD_LEVEL_ONLY, &replay, &error, NULL));
    struct path board = leaderboard_file_path(&host, replay.level);
    replay_free(&replay);
    start_visit(1, "play key", NULL);
    pty_wait_for(&pty, "Welcome");
    type_until("\r", "Reach the exit");
    int lock = leaderboard_file_lock(&board, 0, NULL);
    ck_assert_int_ge(lock, 0);
    type_until(WIN_FIRST_ROOM, "New record");
    return lock;
}

TEST(a_win_has_its_card_while_another_holds_the_leaderboards_and_its_rank_afterwards)
{
    int lock = win_while_leaderboards_are_locked();
    ck_assert(!pty_shows(&pty, "number"));
    folder_unlock(lock);
    pty_wait_for(&pty, "number");
    quit();
}

TEST(a_visitor_can_leave_while_another_holds_the_leaderboards_and_keeps_their_place)
{
    int lock = win_while_leaderboards_are_locked();
    quit();
    folder_unlock(lock);
    arcade_store_daily_levels();
    start_visit(1, "scores", NULL);
    assert_ends(0, "#1, 7 moves");
}
