#include "core/seekable_replay.h"
#include "support/performer.h"
#include "tasks/seek_task.h"
#include "view/view.h"

static void watch_demo(int game)
{
    fixture_open(NULL);
    for (int i = 0; i < game; i++)
        fixture_type(DOWN);
    fixture_type("\rv");
}

/* The bar shows only tenths of a second, so this checks it at the next two steps as well. */
static void assert_position(int ticks)
{
    char place[32];
    for (int i = 0; i < 3; i++) {
        text_format(place, sizeof place, " %.1f/", (double)(ticks + i) / TICKS_PER_SECOND);
        ASSERT_SCREEN(place);
        fixture_type(".");
    }
    fixture_type(",,,");
}

TEST_EACH(a_demo_starts_at_once_and_stays_open_at_its_end, GAME_COUNT)
{
    watch_demo(turn);
    fixture_wait(600);
    ASSERT_LACKS(fixture_screen(), library.games[turn]->real_time ? " 0.0/" : " 0/");
    fixture_wait(10000);
    struct session *won = played("%s", shipped_text(shipped_id(library.games[turn], 0)));
    struct scene scene;
    char story[128];
    scene_start(&scene, won->level, won->state);
    won->level->game->view->describe_end(&scene, story, sizeof story);
    ck_assert_int_eq(won->state->status, STATUS_WON);
    ASSERT_SAYS(story);
    ck_assert(fixture_tick_rate().speed == 0);
    ASSERT_SCREEN(" end ");
}

TEST(it_pauses_steps_seeks_and_changes_speed)
{
    watch_demo(0);
    fixture_wait(990);
    fixture_type(" ");
    fixture_wait(1000);
    assert_position(30);
    fixture_type("..,");
    assert_position(31);
    fixture_type(RIGHT RIGHT LEFT);
    assert_position(61);
    fixture_type("\033[H" LEFT UP UP " ");
    for (int i = 0; i < 10; i++)
        fixture_tick();
    ASSERT_SCREEN("►4x 1.3/4.4");
    assert_position(40);
}

TEST(keys_add_up_while_a_seek_is_under_way)
{
    watch_demo(0);
    fixture.hasty = true;
    fixture_type(" " RIGHT RIGHT RIGHT "." LEFT);
    ASSERT_SCREEN("Seeking");
    fixture.hasty = false;
    fixture_settle();
    assert_position(61);
    fixture.hasty = true;
    fixture_type(RIGHT "\r");
    fixture_settle();
    ASSERT_SCREEN("Time 3.0");
    ASSERT_SCREEN("Paused here");
}

TEST(a_seek_that_fails_takes_nothing_over)
{
    watch_demo(0);
    fixture.hasty = true;
    fixture_type(" " RIGHT "\r");
    struct task *seeking = fixture.app.ui.stack.top->awaited;
    while (!task_result(seeking))
        tasks_collect(&fixture.app.ui.tasks);
    ((struct seek_work *)task_result(seeking))->failed = true;
    fixture_settle();
    ASSERT_SAYS("out of memory");
    ASSERT_LACKS(fixture_screen(), "Paused here");
}

TEST_EACH(seeking_anywhere_gives_the_state_of_playing_to_there, 2)
{
    struct replay replay = {
        level_of(turn ? "game: key\nmap:\n@...E\nplay: right*3 undo*2 left right*2 undo*5 right"
                      : shipped_text("shade/02"))};
    struct seekable_replay seekable;
    replay.play = play_of(replay.level);
    random_seed(turn);
    for (int i = 0; i < 500 && turn == 0; i++)
        ck_assert(play_add(&replay.play, (input_bits)random_below(40), 1 + random_below(9)));
    ck_assert(seekable_start(&seekable, &replay));
    for (int i = 0; i < 40; i++) {
        struct play part = {0};
        struct session straight;
        long target = random_below((int)replay.play.length + 1);
        ck_assert(seekable_seek(&seekable, target, NULL) && play_copy(&part, &replay.play));
        play_truncate(&part, target);
        ck_assert(session_start(&straight, replay.level) && session_replay(&straight, &part, NULL));
        ck_assert_int_eq(seekable_position(&seekable), target);
        ck_assert_mem_eq(seekable.session.state, straight.state, replay.level->state_size);
        session_free(&straight);
        play_free(&part);
    }
    seekable_free(&seekable);
    replay_free(&replay);
}

TEST(a_win_after_taking_over_is_marked_even_through_a_restart_undone)
{
    watch_demo(3);
    fixture_type("......\rrzd");
    ASSERT_SAYS("New record: 7 moves (demo). Par is 7 moves.");
    fixture_type("m\r1");
    ASSERT_SCREEN("7*     7 · won");
    fixture_type("b\r");
    perform_win("key/01");
    ASSERT_SAYS("earns platinum");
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
