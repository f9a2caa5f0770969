/* The panel of numbers, and plays side by side. */
#include <stdlib.h>

#include "base/array.h"
#include "support/levels.h"
#include "support/performer.h"

/* The figure to the right of a label, on the first row that has it. */
static double figure_after(const char *label)
{
    const char *found = strstr(fixture_screen(), label);
    REQUIRE(found, "no '%s' in:\n%.3000s", label, fixture_screen());
    return strtod(found + strlen(label), NULL);
}

static void watch(const char *id)
{
    struct replay replay;
    struct error error;
    REQUIRE(level_load(&library, find_level(id), LOAD_WITH_PLAY, &replay, &error, NULL), "%s", id);
    fixture_start(navigation_with_replay(TO_WATCH, NO_LEVEL, &replay));
}

TEST(the_numbers_come_and_go_in_play_and_last_to_the_next_level)
{
    fixture_open("shade/01");
    fixture_type(" \r#");
    fixture_wait(1000);
    ck_assert_double_eq_tol(figure_after("Tick"), TICKS_PER_SECOND * figure_after("Time  "), 0.02);
    ck_assert_double_ge(figure_after("Tick"), TICKS_PER_SECOND - 1);
    fixture_type("#");
    ASSERT_LACKS(fixture_screen(), "Tick");
    fixture_open("key/01");
    fixture_type("#2");
    ASSERT_LEVEL("key/02");
    ASSERT_SCREEN("Locks opened");
}

TEST(a_replay_shows_timers_and_events_and_keeps_them_on_a_step_back)
{
    watch("bullets/01");
    fixture_type(" #" RIGHT RIGHT ".......");
    ck_assert_double_eq(figure_after("Tick"), 67);
    ck_assert_double_eq(figure_after("Cooldown"), 36);
    ck_assert_double_eq(figure_after("Recharge"), 24);
    ASSERT_SCREEN("fire+reflect");
    ASSERT_SCREEN("67 ring");
    fixture_type(",");
    ASSERT_LACKS(fixture_screen(), "67 ring");
    ASSERT_SCREEN("31 fire");
}

TEST_EACH(the_shapes_that_collide_are_outlined, 3)
{
    fixture.canvas.look = (struct look){DEPTH_NONE};
    fixture_open(shipped_id(library.games[turn], 0));
    fixture_type("\r");
    ASSERT_LACKS(fixture_screen(), "+");
    fixture_type("#");
    ASSERT_SCREEN("+");
}

TEST(a_board_lists_its_moves_and_keeps_the_latest_in_view)
{
    watch("pegs/08");
    fixture_type("#\033[F");
    ASSERT_SCREEN("d2-d4 f3-d3 e1-e3");
    fixture_resize(40, 16);
    ASSERT_LACKS(fixture_screen(), "d2-d4");
    ASSERT_SCREEN("b4-d4");
    ck_assert_double_eq(figure_after("Jumps"), 31);
}

/* Opens the lesson that has three experiments, and watches them. */
static void compare_strategies(void)
{
    fixture_open("courses/bullets-5");
    fixture_type("\r\r\r ");
}

static void assert_all_at(int tick)
{
    int count = 0;
    for (const char *label = fixture_screen(); (label = strstr(label, "Tick")); count++) {
        label += strlen("Tick");
        ck_assert_int_eq(strtol(label, NULL, 10), tick);
    }
    ck_assert_int_eq(count, 3);
}

TEST(compared_plays_run_and_wind_together)
{
    compare_strategies();
    for (int i = 0; i < 45; i++)
        fixture_tick();
    assert_all_at(45);
    fixture_type(" " RIGHT RIGHT RIGHT);
    assert_all_at(135);
    fixture_type(",");
    assert_all_at(134);
    fixture_type("\033[F");
    fixture_type("r");
    assert_all_at(0);
}

TEST(in_the_lesson_only_the_choosy_play_wins)
{
    compare_strategies();
    fixture_wait(12000);
    ck_assert_int_eq(fixture_column_of("Won in"), fixture_column_of("Choosy"));
    ck_assert_int_eq(fixture_column_of("Lost at"), fixture_column_of("Greedy"));
    ck_assert(fixture_tick_rate().speed == 0);
    fixture_resize(40, 16);
    ASSERT_LACKS(fixture_screen(), "Hasty");
    fixture_type("\t#");
    ASSERT_SCREEN("Hasty");
    ASSERT_LACKS(fixture_screen(), "Greedy");
    ck_assert_int_eq(fixture.canvas.frame_info->lost_characters, 0);
}

TEST(the_ticks_of_an_experiment_stop_at_its_win)
{
    fixture_open("courses/bullets-5");
    fixture_type("\r18\r\r");
    fixture_type(END);
    const char *tick = fixture_screen();
    const char *win = tick;
    for (int play = 0; play < 2; play++) {
        tick = strstr(tick, "Tick") + strlen("Tick");
        win = strstr(win, "Won in") + strlen("Won in");
        ck_assert_double_eq_tol(strtod(tick, NULL), TICKS_PER_SECOND * strtod(win, NULL), 0.5);
    }
}
