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
    fixture_play_level(ROOM);
    fixture_type(examples[turn].keys);
    ck_assert(!fixture_has_ended());
    ck_assert_str_eq(fixture_log(), examples[turn].log);
}

TEST(an_action_that_loses_its_only_key_gets_a_spare)
{
    test_write_file(SETTINGS, "key.left: h q\nkey.up: k\nkey.down: j\nkey.right: l\n");
    fixture_play_level(ROOM);
    ASSERT_SCREEN("i hint");
    fixture_type("p");
    ASSERT_SCREEN("F2 quit");
    fixture_type("\033OQ");
    ck_assert(fixture_has_ended());
}

TEST(a_layout_that_is_not_known_is_named)
{
    fixture_play_level(ROOM);
    fixture_type("ש");
    ASSERT_SAYS("Switch the keyboard to a Latin layout");
}

TEST(a_repeat_without_its_tag_is_a_repeat)
{
    fixture_play_level("shade/01");
    fixture_report_releases();
    fixture_type(RIGHT);
    for (int i = 0; i < 4; i++) {
        fixture_wait(i == 1 ? 500 : 30);
        fixture_type_now("\033[112;;112u");
        ASSERT_SCREEN("Paused");
    }
}

/* Plays timed reads, in the form of support/captures.h. */
static void play(const char *reads)
{
    static struct recording recording;
    recording_decode(&recording, reads);
    fixture_play(&recording);
}

/* Keys in win32-input-mode. */
#define ENTER_DOWN "\033[13;28;13;1;0;1_"
#define ENTER_UP "\033[13;28;13;0;0;1_"
#define D_DOWN "\033[68;32;100;1;0;1_"
#define D_UP "\033[68;32;100;0;0;1_"
#define P_DOWN "\033[80;25;112;1;0;1_"
#define P_UP "\033[80;25;112;0;0;1_"
#define SHIFT_DOWN "\033[16;42;0;1;16;1_"
#define SHIFT_UP "\033[16;42;0;0;0;1_"
#define WRAPPED_RIGHT "\033[0;0;27;1;0;1_\033[0;0;91;1;0;1_\033[0;0;67;1;0;1_"

/* A level on which the player can run right for a long time. */
#define PLAIN                                                                                      \
    "game: "                                                                                       \
    "lava\nmap:\n..............................\n@............................o\n################" \
    "##############\n"

static const struct {
    const char *settings, *reads, *scheme;
} unreleased_taps[] = {
    {"", "0\t" ENTER_DOWN ENTER_UP "\n500\t" RIGHT, "Tab glide"},
    {"", "0\t" ENTER_DOWN "\n20\t" ENTER_UP "\n500\t" WRAPPED_RIGHT, "Tab glide"},
    {"", "0\t" SHIFT_DOWN D_DOWN D_UP SHIFT_UP, "Tab glide"},
    {"keys: held\n", "0\t" ENTER_DOWN ENTER_UP "\n500\t" RIGHT, "Tab held"},
    /* A bare character gets no release in the kitty protocol either. */
    {"", "0\t\033[?15ud", "Tab held"},
    /* One release was delayed on the way, and is believed until others contradict it. */
    {"", "0\t" ENTER_DOWN "\n90\t" ENTER_UP "\n500\t" RIGHT, "Tab held"},
    {"",
     "0\t" ENTER_DOWN "\n90\t" ENTER_UP "\n500\t" D_DOWN D_UP D_DOWN D_UP D_DOWN D_UP D_DOWN D_UP
     "\n600\t" RIGHT,
     "Tab glide"},
};

TEST_EACH(a_tap_ends_although_no_real_release_follows, COUNT_OF(unreleased_taps))
{
    test_write_file(SETTINGS, unreleased_taps[turn].settings);
    fixture_play_level(PLAIN);
    play(unreleased_taps[turn].reads);
    fixture_wait(3000);
    ASSERT_SCREEN(unreleased_taps[turn].scheme);
    const char *log = fixture_log();
    ASSERT_HOLDS(log, "right");
    ASSERT_HOLDS(strrchr(log, ' '), "wait");
}

TEST(a_direction_stays_held_when_the_first_real_release_comes)
{
    fixture_play_level(PLAIN);
    play("0\t" D_DOWN "\n100\t" SHIFT_DOWN "\n200\t" SHIFT_UP);
    fixture_wait(2000);
    ASSERT_SCREEN("Tab held");
    const char *log = fixture_log();
    ASSERT_HOLDS(strrchr(log, ' ') ? strrchr(log, ' ') : log, "right*6");
}

/* What starts the game, presses p, and repeats p with a release before it. */
static const char *const konsole_holds[][3] = {
    {"\033[?15u\033[C", "\033[112;;112u", "\033[112;1:3u\033[112;1:2;112u"},
    {"\033[?15u\033[C", "\033[112;;112u", "\033[112;1:3u\033[112;;112u"},
    {D_DOWN, P_DOWN, P_UP P_DOWN},
};

TEST_EACH(a_release_before_each_repeat_presses_nothing_again, COUNT_OF(konsole_holds))
{
    const char *const *keys = konsole_holds[turn];
    char reads[256];
    text_format(reads, sizeof reads, "0\t%s\n100\t%s\n600\t%s", keys[0], keys[1], keys[2]);
    fixture_play_level(PLAIN);
    play(reads);
    for (int i = 0; i < 3; i++) {
        ASSERT_SCREEN("Paused");
        fixture_wait(33);
        fixture_type_now(keys[2]);
    }
}

TEST(two_taps_that_arrive_together_are_two_presses)
{
    fixture_play_level(PLAIN);
    play("0\t\033[?15u\033[C\n100\t\033[112u\033[112;1:3u\033[112u");
    ASSERT_LACKS(fixture_screen(), "Paused");
}

TEST(an_arrow_that_repeats_with_releases_does_not_start_the_next_try)
{
    fixture_play_level("game: lava\nmap:\n......\n@..+.o\n######\n");
    fixture_report_releases();
    fixture_type(RIGHT);
    fixture_wait(500);
    for (int i = 0; i < 120; i++) {
        fixture_type_now("\033[1;1:3C" RIGHT);
        fixture_wait(33);
        REQUIRE(i < 90 || !fixture_tick_rate().in_real_time_play, "the next try has started");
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
    fixture_play_level(ROOM);
    fixture_screen();
    fixture_type("\033[<65;20;10M");
    ck_assert_str_eq(fixture_log(), "");
}

TEST(wide_text_is_shown_beside_ascii_pictures)
{
    fixture_play_level("game: key\nname: 影の庭 é\nmap:\n@.E\n");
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
