/* What a player is shown before a level starts: its title card, and its place in the list. */
#include "store/records.h"
#include "support/levels.h"
#include "support/ui_fixture.h"

static const char *const lifting_keys[] = {"\r", " ", RIGHT, "h", "z"};

TEST_EACH(lifting_the_card_shows_the_level_and_the_next_key_starts_it, COUNT_OF(lifting_keys))
{
    fixture_open("shade/02");
    ASSERT_SAYS("Set off at once");
    fixture_type(lifting_keys[turn]);
    fixture_wait(1000);
    ck_assert(!fixture_says("Set off at once"));
    ASSERT_SCREEN("Ready: move, or Enter");
    ASSERT_SCREEN("Time 0.0");
    fixture_type(RIGHT);
    fixture_wait(1000);
    ASSERT_SCREEN("Time 1.0");
}

TEST_EACH(space_starts_from_a_title_card_and_makes_no_move, GAME_COUNT)
{
    fixture_open(shipped_id(library.games[turn], 0));
    ASSERT_SCREEN("1-9 level");
    fixture_type(" ");
    fixture_wait(200);
    ASSERT_LACKS(fixture_screen(), "1-9 level");
    ASSERT_LACKS(fixture_log(), "run");
    ASSERT_LACKS(fixture_log(), "jump");
    ASSERT_LACKS(fixture_log(), "use");
}

TEST(a_digit_chooses_a_level_only_on_a_title_card)
{
    fixture_open("lava/01");
    fixture_type("3");
    ASSERT_LEVEL("lava/03");
    fixture_type("0");
    ASSERT_LEVEL("lava/10");
    fixture_type("\r1");
    ASSERT_LEVEL("lava/10");
    fixture_open("game: key\nmap:\n@..E\n");
    ASSERT_LACKS(fixture_screen(), "1-9 level");
    fixture_type("6");
    ASSERT_HOLDS(fixture_log(), "right");
}

TEST(the_first_card_explains_the_keys_and_the_mouse)
{
    fixture_open("shade/01");
    ASSERT_SAYS("Collect every paper");
    ASSERT_SAYS(
        "a tap goes on for a moment. Hold Shift to run. Space switches \"run\" on and off.");
    ASSERT_SAYS("Mouse: click where to go");
    ASSERT_SAYS("x stop");
}

TEST(a_later_card_says_only_what_is_new)
{
    fixture_open("lava/13");
    ASSERT_SAYS("A spring throws you");
    ck_assert(!fixture_says("Collect every coin") && !fixture_says("Mouse:"));
    fixture_open("lava/16");
    ck_assert(!fixture_says("A spring throws you"));
    fixture_open("pegs/13");
    ASSERT_SAYS("On this board,");
}

#define WAX_AND_CANDLE "game: key\nmap:\n@.i+E\n"

TEST(another_level_explains_what_is_in_no_level_that_the_player_has_won)
{
    fixture_open(WAX_AND_CANDLE);
    ck_assert(fixture_says("Reach the exit") && fixture_says("candle") && fixture_says("drop"));
    record_store_if_better(&fixture.store, played("%s", shipped_text("key/03")),
                           &(struct notes){0});
    fixture_open(WAX_AND_CANDLE);
    ck_assert(!fixture_says("Reach the exit") && !fixture_says("candle") && fixture_says("drop"));
}

TEST(a_puzzles_hint_is_shown_only_on_request_and_marks_nothing)
{
    fixture_open("key/28");
    ck_assert(!fixture_says("three trips"));
    fixture_type("\r" RIGHT LEFT UP DOWN);
    ck_assert(!fixture_says("three trips"));
    fixture_type("h");
    ASSERT_SAYS("Three locks, three");
    ASSERT_LACKS(fixture_saved(), "hint: used");
    fixture_type("h");
    ASSERT_HOLDS(fixture_saved(), "hint: used");
}

static void open_list_of(const char *level)
{
    struct level_id id = find_level(level);
    fixture_open(NULL);
    for (const struct game *const *game = library.games; *game != id.game; game++)
        fixture_type(DOWN);
    fixture_type("\r");
    for (int i = 0; i < id.index; i++)
        fixture_type(DOWN);
}

TEST(the_list_keeps_a_puzzles_hint_back)
{
    open_list_of("key/28");
    ASSERT_SCREEN("►");
    ASSERT_SCREEN("The Master Key");
    ck_assert(!fixture_says("three trips"));
}

TEST(escape_leads_from_a_demo_back_to_the_list)
{
    open_list_of("lava/03");
    fixture_type("v");
    ASSERT_SCREEN("Esc back");
    fixture_type("\033");
    fixture_wait(500);
    ASSERT_SCREEN("Choose a level");
}

TEST(a_tall_list_shows_every_level_under_its_world)
{
    open_list_of("lava/01");
    fixture_resize(100, 50);
    ck_assert_int_eq(fixture_row_of("The Caves") + 1, fixture_row_of("Spring Cave"));
    ck_assert_int_eq(fixture_row_of("The Crucible") + 1, fixture_row_of("More to play"));
    ASSERT_SCREEN("Make a level");
    fixture_event((struct event){EVENT_CLICK, .column = 20, .row = fixture_row_of("Spring Cave")});
    ASSERT_SAYS("Step on a spring");
}

TEST_EACH(a_level_has_one_name_at_any_width, 3)
{
    open_list_of("shade/02");
    fixture_resize(40 + 40 * turn, 24);
    ASSERT_SCREEN(" 2 One Shadow");
}
