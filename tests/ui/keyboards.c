/* Other layouts, other letters, and terminals with habits of their own. */
#include "support/ui_fixture.h"

#define ROOM "game: key\nmap:\n.....\n..@..\n....E\n"

static const struct {
    const char *settings, *keys, *log;
} examples[] = {
    {"", "вЦфы", "right up left down"},
    {"", "ｄＷａｓ", "right up left down"},
    {"", "δςασ", "right up left down"},
    {"key.left: в\nkey.up: e\n", "вуd", "left up right"},
    {"letters: zqsd\n", "dzqsw", "right up left down undo"},
    {"letters: hjkl\n", "lkhjz", "right up left down undo"},
    {"key.left: Left q\n", "q", "left"},
    {"", "\033q\033]11;rgb:ddd/aaa\033\\d", "right"},
};

TEST_EACH(these_keys_make_these_moves, COUNT_OF(examples))
{
    test_write_file(SETTINGS, examples[turn].settings);
    fixture_open(ROOM);
    fixture_type(examples[turn].keys);
    ck_assert(!fixture_has_ended());
    ck_assert_str_eq(fixture_log(), examples[turn].log);
}

TEST(an_action_that_loses_its_only_key_gets_a_spare)
{
    test_write_file(SETTINGS, "key.left: h q\nkey.up: k\nkey.down: j\nkey.right: l\n");
    fixture_open(ROOM);
    ASSERT_SCREEN("i hint");
    fixture_type("p");
    ASSERT_SCREEN("F2 quit");
    fixture_type("\033OQ");
    ck_assert(fixture_has_ended());
}

TEST(a_layout_that_is_not_known_is_named)
{
    fixture_open(ROOM);
    fixture_type("ש");
    ASSERT_SAYS("Switch the keyboard to a Latin layout");
}

TEST(a_repeat_without_its_tag_is_a_repeat)
{
    fixture_open("shade/01");
    fixture_report_releases();
    fixture_type(RIGHT);
    for (int i = 0; i < 4; i++) {
        fixture_wait(i == 1 ? 500 : 30);
        fixture_type_now("\033[112;;112u");
        ASSERT_SCREEN("Paused");
    }
}

TEST(j_and_k_and_the_wheel_move_in_a_list_but_not_in_a_game)
{
    fixture_open(NULL);
    fixture_type("jjk");
    ASSERT_SCREEN("► Return Bullets");
    fixture_type("\033[<65;20;10M");
    ASSERT_SCREEN("► Lava Run");
    fixture_type("\033[<64;20;10M\033[<64;20;10M\033[<64;20;10M");
    ASSERT_SCREEN("► Shade Chase");
    fixture_open(ROOM);
    fixture_screen();
    fixture_type("\033[<65;20;10M");
    ck_assert_str_eq(fixture_log(), "");
}

TEST(wide_text_is_shown_beside_ascii_pictures)
{
    fixture_open("game: key\nname: 影の庭 é\nmap:\n@.E\n");
    fixture.canvas.look = (struct look){DEPTH_NONE, true, .wide_text = true};
    ASSERT_SCREEN("影の庭 ?");
    ASSERT_LACKS(fixture_screen(), "─");
}

TEST(the_menu_rests_when_motion_is_off)
{
    fixture_open(NULL);
    fixture.canvas.look.still = true;
    fixture_screen();
    ck_assert_int_eq(fixture_tick_rate().speed, 0);
}
