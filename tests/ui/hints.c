#include "support/ui_fixture.h"

static void ask_for_a_hint(void)
{
    fixture.hasty = true;
    fixture_type("h");
    ASSERT_SCREEN("Thinking");
    fixture.hasty = false;
    fixture_settle();
}

TEST(hints_lead_to_a_marked_win)
{
    fixture_open("pegs/01");
    fixture_type("h");
    for (int jump = 0; jump < 5; jump++) {
        ask_for_a_hint();
        fixture_type(" ");
    }
    ASSERT_SAYS("(hint)");
}

TEST(a_hint_counts_the_undos_back_to_a_way)
{
    fixture_open("game: key\nmap:\n..3@.3.2E\n");
    fixture_type("a aaa");
    ask_for_a_hint();
    ASSERT_SAYS("This can no longer be won. Press h for the 4 undos that lead back.");
    fixture_type("h");
    ASSERT_SCREEN("Moves 0");
    ask_for_a_hint();
    ASSERT_SCREEN("Hint: step right.");
}

TEST(the_offer_to_undo_ends_with_its_message)
{
    fixture_open("game: key\nmap:\n..3@.3.2E\n");
    fixture_type("a aaa");
    ask_for_a_hint();
    fixture_type("z");
    ask_for_a_hint();
    ASSERT_SAYS("Press h for the 3 undos");
}

TEST(the_hint_key_undoes_back_from_a_lost_board)
{
    fixture_open("game: pegs\nmap:\n.oo.o*\n");
    fixture_type(RIGHT " " LEFT " ");
    ASSERT_SCREEN("You lost");
    ask_for_a_hint();
    ASSERT_SAYS("Press h for the 1 undo that leads back.");
    fixture_type("h");
    ask_for_a_hint();
    ASSERT_SCREEN("Hint: b1-d1.");
}

TEST(a_key_cancels_a_search_that_is_under_way_and_leaves_no_mark)
{
    /* With so much wax to choose from, the solver gives up only after some seconds. */
    fixture_open("game: "
                 "key\nmap:\n@.+.+.+.+.+.+.+\n...............\n+.+.+.+.+.+.+.+\n...............\n+."
                 "+.+.+.+.+.+.+\n...............\n#######9#######\n#######9#######\n#######9#######"
                 "\n#######E#######\n");
    fixture_type(RIGHT);
    ASSERT_HOLDS(fixture_saved(), "play:");
    fixture.hasty = true;
    fixture_type("h");
    while (!fixture_says("positions)"))
        ck_assert(fixture_update());
    fixture_type(DOWN);
    ck_assert(!fixture_update());
    ASSERT_LACKS(fixture_screen(), "Thinking");
    ASSERT_LACKS(fixture_saved(), "hint: used");
}
