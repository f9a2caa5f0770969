/* The lives of endless play, through the screens. */
#include "support/ui_fixture.h"

#define ROOM "game: key\nmap:\n@.....E\n"
#define LAWN "game: shade\nmap:\n.\n..@.......................................E\n.\n"

/* Continues a save of round 4, with `notes` above its level. */
static void continue_round(const char *notes, const char *level)
{
    struct buffer text = {0};
    struct replay replay;
    struct error error;
    buffer_format(&text, PLAN_NOTE_PREFIX "round: 4\n%s%s", notes, level);
    ck_assert(replay_read(&replay, library.games, text.bytes, text.length, &error, NULL));
    buffer_free(&text);
    fixture_start(navigation_with_replay(TO_PLAY, NO_LEVEL, &replay));
    fixture_type("\r");
}

TEST(a_row_of_undos_costs_one_life_and_the_save_remembers_that)
{
    continue_round("", ROOM);
    ASSERT_SCREEN("Lives ♥♥♥♥♥");
    fixture_type("zr");
    ASSERT_SCREEN("Lives ♥♥♥♥♥");
    fixture_type(RIGHT RIGHT RIGHT "z");
    ASSERT_SAYS("That cost a life. 4 are left.");
    fixture_open(NULL);
    fixture_type("\r");
    fixture_type("zzr");
    ASSERT_SCREEN("Lives ♥♥♥♥·");
}

TEST(a_restart_of_a_board_costs_a_life_that_undo_does_not_bring_back)
{
    continue_round("", ROOM);
    fixture_type(RIGHT "r");
    fixture_type("z");
    ASSERT_SCREEN("Lives ♥♥♥♥·");
    fixture_type("n");
    ASSERT_SAYS("Finish this level first");
}

TEST(only_the_first_hint_of_an_attempt_costs_a_life)
{
    continue_round("", ROOM);
    fixture_type("h");
    fixture_type(RIGHT "h");
    ASSERT_SCREEN("Lives ♥♥♥♥·");
}

TEST(the_last_life_buys_no_undo_or_hint_and_a_restart_ends_the_run)
{
    continue_round(PLAN_NOTE_PREFIX "lives: 1\n", ROOM);
    fixture_type(RIGHT "z");
    ASSERT_SAYS("No life to spare.");
    ASSERT_SCREEN("Moves 1");
    fixture_type(RIGHT "h");
    ASSERT_SAYS("No life to spare.");
    fixture_type("r");
    ASSERT_SAYS("The run has ended in round 4.");
    ASSERT_SCREEN("Lives ♥♥♥♥♥");
    fixture_open(NULL);
    ASSERT_LACKS(fixture_screen(), "Continue");
}

TEST(the_next_round_has_the_lives_that_are_left)
{
    continue_round(PLAN_NOTE_PREFIX "lives: 2\n", "game: key\nmap:\n@E\n");
    fixture_type(RIGHT "n");
    ASSERT_SCREEN("Lives ♥♥···");
    ASSERT_HOLDS(fixture_saved(), "round: 5");
}

TEST_EACH(a_restart_or_a_rewind_is_no_escape_from_a_loss, 2)
{
    continue_round("", LAWN);
    fixture_type(RIGHT);
    fixture_wait(300);
    fixture_type(turn ? "r" : "z");
    ASSERT_SCREEN("♥♥·");
    ASSERT_HOLDS(fixture_saved(), "lives: 2");
}

TEST(three_losses_end_a_run_of_an_action_game)
{
    continue_round("", "game: lava\nmap:\n...\n@.o\n+##\n");
    for (int lives = 3; lives > 0; lives--) {
        ASSERT_SCREEN(lives == 3 ? "♥♥♥" : lives == 2 ? "♥♥·" : "♥··");
        fixture_type("\r");
        fixture_wait(3000);
    }
    ASSERT_SAYS("The run has ended in round 4.");
    ASSERT_SCREEN("♥♥♥");
}
