#include "support/ui_fixture.h"

enum { GAME_COUNT = 5 };

static void watch_demo(int game)
{
    fixture_open(NULL);
    for (int i = 0; i < game; i++)
        fixture_type(DOWN);
    fixture_type("\rv");
}

static long position(void)
{
    return tape_position(&fixture.ui.watch.tape);
}

TEST_EACH(a_demo_starts_at_once_and_stays_open_at_its_end, GAME_COUNT)
{
    watch_demo(turn);
    fixture_wait(600);
    ck_assert_int_gt(position(), 0);
    fixture_wait(10000);
    ck_assert_int_eq(fixture.ui.watch.tape.session.state->status, STATUS_WON);
    ck_assert(!ui_wants_ticks(&fixture.ui));
    ASSERT_SCREEN(" end ");
}

TEST(it_pauses_steps_seeks_and_changes_speed)
{
    watch_demo(0);
    fixture_wait(990);
    fixture_type(" ");
    fixture_wait(1000);
    ck_assert_int_eq(position(), 30);
    fixture_type("..,");
    ck_assert_int_eq(position(), 31);
    fixture_type(RIGHT RIGHT LEFT);
    ck_assert_int_eq(position(), 61);
    fixture_type("\033[H" LEFT UP UP " ");
    fixture_wait(333);
    ck_assert_int_eq(position(), 40);
    ASSERT_SCREEN("►4x 1.3/4.4");
}

TEST_EACH(seeking_anywhere_gives_the_state_of_playing_to_there, 2)
{
    struct replay replay = {
        level_of(turn ? "game: key\nmap:\n@...E\nplay: right*3 undo*2 left right*2 undo*5 right"
                      : catalogue_find(&catalogue, "shade/02")->text)};
    struct tape tape;
    replay.play = play_of(replay.level);
    random_seed(turn);
    for (int i = 0; i < 500 && turn == 0; i++)
        ck_assert(play_add(&replay.play, (input_bits)random_below(40), 1 + random_below(9)));
    ck_assert(tape_start(&tape, &replay));
    for (int i = 0; i < 40; i++) {
        struct play part = {0};
        struct session straight;
        long target = random_below((int)replay.play.length + 1);
        ck_assert(tape_seek(&tape, target, NULL) && play_copy(&part, &replay.play));
        play_truncate(&part, target);
        ck_assert(session_start(&straight, replay.level) && session_replay(&straight, &part, NULL));
        ck_assert_int_eq(tape_position(&tape), target);
        ck_assert_mem_eq(tape.session.state, straight.state, replay.level->state_size);
        session_free(&straight);
        play_free(&part);
    }
    tape_free(&tape);
    replay_free(&replay);
}

TEST(a_win_after_taking_over_is_marked_even_through_a_restart_undone)
{
    watch_demo(3);
    fixture_type("......\rrzd");
    ck_assert_str_eq(fixture.ui.match.verdict, "New record: 7 moves (demo). Par is 7 moves.");
    fixture_type("m\r1");
    ASSERT_SCREEN("7*     7   won");
    fixture_type("b\r");
    fixture_win();
    ASSERT_HOLDS(fixture.ui.match.verdict, "earns gold");
}

TEST(f12_saves_the_screen_in_colour_and_says_where)
{
    const char *path = NULL;
    fixture.canvas.look.depth = DEPTH_256;
    fixture_open("lava/01");
    for (int i = 0; i < 2; i++) {
        fixture_type("\033[24~");
        fixture_screen();
        fixture_settle();
    }
    ASSERT_SCREEN("Screen saved as ~/" STATE "screens/");
    ck_assert_int_eq(test_count_files(STATE "screens/*.txt", &path), 2);
    struct buffer text = test_read_file(path);
    ASSERT_HOLDS(text.bytes, "Collect every coin");
    ASSERT_HOLDS(text.bytes, ";48;5;17m");
    ck_assert_str_eq(text.bytes + text.length - 5, "\033[0m\n");
    buffer_free(&text);
}
