/* The editor, from an idea to a level that is played. */
#include "support/plans.h"
#include "support/pty_test.h"

TEST(a_level_is_made_solved_saved_and_played)
{
    START("edit", test_path(OWN_LEVELS "door.plan"));
    pty_wait_for(&pty, "For which game?");
    type_until(DOWN DOWN DOWN "\r", "of 9x7");
    type_until(RIGHT RIGHT RIGHT UP UP "f" DOWN DOWN DOWN DOWN "#h", "This level cannot be won.");
    type_until(UP UP "3c影の扉\rh", "take over");
    pty_wait_for(&pty, "Out in 7 moves");
    type_until("t", "The solver won.");
    type_until("ks", "Saved as");
    pty_wait_for(&pty, "Its play wins in 7 moves.");
    quit();
    ASSERT_HOLDS(state_in_file(test_path(OWN_LEVELS "door.plan")), "\"status\":\"won\"");

    START("--colours=none");
    pty_wait_for(&pty, "t daily");
    type_until(DOWN DOWN DOWN "\r" END UP, "Your own level");
    type_until("\r" RIGHT RIGHT " " RIGHT RIGHT RIGHT RIGHT, "You won!");
    quit();
}

TEST(unsaved_work_survives_a_hang_up)
{
    START("edit", "lava");
    pty_wait_for(&pty, "lava-1.plan");
    type_until(UP UP UP "o", "unsaved");
    type_until(RIGHT RIGHT "v", "v . ");
    pty_hang_up(&pty);
    pty_wait_for_exit(&pty);
    pty_free(&pty);

    START("--ascii");
    pty_wait_for(&pty, "t daily");
    type_until(DOWN DOWN "\r" END UP, "unsaved work");
    type_until("\r", "Your unsaved work is back");
    pty_wait_for(&pty, "o . v . ");
    type_until("q", "Save your changes?");
    pty_send(&pty, "s");
    finish(0);
    ck_assert_int_eq(test_count_files(OWN_LEVELS "*", NULL), 1);
}

TEST(a_file_that_cannot_be_opened_says_what_to_do_and_that_work_waits)
{
    test_write_file("a.plan.unsaved", "game: key\nmap:\n@.E\n");
    START("edit", test_write_file("a.plan", "game: key\nkey 2\nmap:\n@E\n"));
    ck_assert_int_ne(pty_wait_for_exit(&pty), 0);
    ASSERT_HOLDS(pty.output.bytes, "a.plan:2:1: ");
    ASSERT_HOLDS(pty.output.bytes, "text editor first; your unsaved work");
    pty_free(&pty);
}
