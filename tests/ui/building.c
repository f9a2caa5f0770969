/* The editor's help in making things: boards that are built backward, packs, and publishing. */
#include <string.h>

#include "support/stand_in.h"

static void edit_text(const char *text)
{
    test_write_file("a.plan", text);
    fixture_edit("a.plan");
}

/* Saves the level, and returns its text from the map on. That lasts until the next call. */
static const char *saved_text(void)
{
    static struct buffer text;
    fixture_type("s");
    buffer_free(&text);
    text = test_read_file(test_path("a.plan"));
    return strstr(text.bytes, "map:\n") + strlen("map:\n");
}

TEST(jumping_backward_builds_a_board_with_its_play)
{
    edit_text("game: pegs\nmap:\n######\n#*oooo\n#ooooo\n#ooooo\n");
    fixture_type("j");
    ASSERT_SAYS("as a win leaves it");
    fixture_type(" " RIGHT " ");
    fixture_type(" " DOWN " ");
    ASSERT_SAYS("Its play wins in 1 move.");
    fixture_type(" " LEFT " z");
    ck_assert_str_eq(saved_text(), "######\n#*o...\n#..o..\n#..o..\n\nplay:\nc3-c1 c1-a1\n");

    /* A board that can be won is built on, and not cleared. */
    fixture_type("j");
    fixture_type(RIGHT RIGHT " " RIGHT " ");
    ck_assert_str_eq(saved_text(), "######\n#*o...\n#..o..\n#...oo\n\nplay:\ne3-c3 c3-c1 c1-a1\n");
}

TEST(clearing_the_board_can_be_undone)
{
    edit_text("game: pegs\nmap:\n*oooo\n");
    fixture_type("j");
    fixture_type("z");
    ck_assert_str_eq(saved_text(), "*oooo\n");
}

TEST(a_triangle_is_built_in_six_directions)
{
    edit_text("game: pegs\ntriangular: 1\nmap:\n##*##\n#o#o#\no#o#o\n");
    fixture_type("j");
    fixture_type(" " LEFT " ");
    fixture_type(" " RIGHT " ");
    ASSERT_SAYS("Its play wins in 1 move.");
    ck_assert_str_eq(saved_text(), "##*##\n#o#.#\n.#o#o\n\nplay:\ne3-a3 a3-c1\n");
}

TEST(a_peg_without_room_is_not_chosen)
{
    edit_text("game: pegs\nmap:\no*o\n");
    fixture_type("j");
    fixture_type(" ");
    ASSERT_SAYS("two empty holes in a line");
}

TEST(a_level_is_added_to_a_new_pack_and_to_an_old_one)
{
    edit_text("game: key\nname: Short\nmap:\n@..E\n");
    fixture_type("n");
    fixture_type("\r");
    ASSERT_SAYS("Type a title");
    fixture_type("quick # walks\r");
    ASSERT_SAYS("A copy is now the last level of quick # walks");
    fixture_type("n");
    fixture_type("\r");
    ASSERT_SAYS("quick # walks has this level already.");
    fixture_type(RIGHT "1n");
    fixture_type("\r");
    struct buffer text = test_read_file(test_path(OWN_LEVELS "pack-1/02.plan"));
    ASSERT_HOLDS(text.bytes, "@1.E");
    buffer_free(&text);
    fixture_open(NULL);
    fixture_type(END);
    ASSERT_SAYS("quick # walks");
    ASSERT_SAYS("0/2");
}

TEST_EACH(publishing_saves_the_level_if_there_is_room, 2)
{
    bool has_room = turn == 0;
    arcade_store_daily_levels();
    visit_as(1, NULL);
    fixture_type(DOWN DOWN DOWN DOWN "e");
    for (const char *keys = "j  jt\r"; *keys; keys++)
        fixture_type((char[]){*keys, '\0'});
    fixture_type(RIGHT " t");
    fixture_settle();
    if (!has_room)
        fixture.store.quota = 1;
    fixture_type("b");
    ASSERT_SAYS("Handed in as published/1.");
    ck_assert(fixture_says("(unsaved)") == !has_room);
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" OWN_LEVELS "pegs-1.plan", NULL),
                     has_room);
    fixture_type(ESCAPE);
    ASSERT_SAYS(has_room ? "Choose a level" : "Save your changes?");
}
