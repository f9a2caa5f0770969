/* Play by mouse or finger. The places are those of an 80x24 screen. */
#include "support/ui_fixture.h"

#define GARDEN                                                                                     \
    "game: shade\nshadow: 1\nmap:\n.\n.\n.\n...@............o\n.\n.\n.\n.\n.........E\n.\n"
#define FIELD "game: bullets\nmap:\n.\n"
#define COURSE ".\n.\n.\n.\n.\n.\n.@...#...o\n"

static struct event at(enum event_kind kind, int column, int row)
{
    return (struct event){kind, .column = column, .row = row};
}

static void touch(int column, int row)
{
    fixture_screen();
    fixture_event(at(EVENT_CLICK, column, row));
    fixture_event(at(EVENT_CLICK_RELEASE, column, row));
}

static void touch_text(const char *text)
{
    touch(fixture_column_of(text), fixture_row_of(text));
}

/* The first touch takes the card away. */
static void open_uncovered(const char *level)
{
    fixture_open(level);
    touch(0, 1);
    fixture_screen();
}

static void assert_won(void)
{
    fixture_wait(4000);
    fixture_settle();
    ck_assert_int_eq(test_count_files(STATE "records/*", NULL), 1);
}

TEST(the_player_heads_for_the_pointer_while_the_button_is_down)
{
    open_uncovered(GARDEN);
    fixture_event(at(EVENT_CLICK, 70, 7));
    fixture_wait(500);
    fixture_event(at(EVENT_DRAG, 44, 21));
    fixture_wait(200);
    fixture_event(at(EVENT_CLICK_RELEASE, 44, 21));
    fixture_wait(300);
    ck_assert_str_eq(fixture_log(), "right*15 down*6 wait*9");
}

TEST(the_other_button_runs_all_the_way_to_a_click)
{
    open_uncovered(GARDEN);
    fixture_event(at(EVENT_RIGHT_CLICK, 45, 7));
    fixture_event(at(EVENT_RIGHT_RELEASE, 45, 7));
    fixture_wait(1000);
    ck_assert_str_eq(fixture_log(), "right+run*11 run wait*18");
}

TEST(a_key_takes_over_from_a_click)
{
    open_uncovered(GARDEN);
    touch(70, 7);
    fixture_wait(200);
    fixture_type_now("x");
    fixture_wait(200);
    ck_assert_str_eq(fixture_log(), "right*6 wait*6");
}

TEST(a_garden_is_won_by_touch)
{
    open_uncovered(GARDEN);
    touch(56, 7);
    fixture_wait(1200);
    touch(41, 18);
    assert_won();
}

TEST(the_ship_fires_by_itself_and_reflects_by_the_other_button_or_a_touch)
{
    open_uncovered(FIELD);
    fixture_event(at(EVENT_RIGHT_CLICK, 5, 5));
    fixture_event(at(EVENT_RIGHT_RELEASE, 5, 5));
    fixture_wait(100);
    touch(30, 20);
    fixture_wait(100);
    ck_assert_str_eq(fixture_log(), "fire+reflect fire*2 fire+reflect fire*2");
}

TEST(a_course_is_won_by_touch)
{
    open_uncovered(COURSE);
    touch(66, 8);
    fixture_wait(1500);
    touch(66, 20);
    assert_won();
}

TEST(a_room_is_won_by_touch_from_the_menu)
{
    fixture_open(NULL);
    touch_text("Melting Key");
    touch_text("Three, Then Two");
    touch(0, 1);
    touch_text("★3★");
    touch_text("★2★");
    touch_text("OUT");
    ASSERT_SCREEN("You won!");
}

TEST(a_click_on_a_lock_walks_up_to_it_and_uses_it)
{
    fixture_open("game: key\nkey: 2\nmap:\n#######\n#@#...#\n#...#2#\n#####E#\n");
    touch(0, 1);
    touch_text("★2★");
    ck_assert_str_eq(fixture_log(), "down right*2 up right*2 down use");
}

TEST(a_key_that_the_screen_offers_can_be_touched)
{
    fixture_open(GARDEN);
    touch_text("Enter see");
    ASSERT_SCREEN("Ready");
    touch_text("p pause");
    ASSERT_SCREEN("Paused");
}

TEST(a_label_with_one_arrow_presses_that_arrow)
{
    open_uncovered("game: lava\nmap:\n" COURSE);
    touch_text("↑ jump");
    fixture_wait(100);
    const char *log = fixture_log();
    ASSERT_HOLDS(log, "jump");
}
