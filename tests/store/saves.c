#include <stdio.h>

#include "support/desk.h"

#define ROOM "game: key\nname: Old\nmap:\n@...E\nplay: right*2\n"

enum { GAME_COUNT = 5 };

static const char *live_state(void)
{
    static struct buffer json;
    buffer_truncate(&json, 0);
    session_report(&desk.ui.match.session, &json);
    return json.bytes;
}

static void quit_and_continue(void)
{
    desk_open(NULL);
    ASSERT_SCREEN("Continue");
    desk_type("\r");
}

static void assert_file_is(const char *pattern, const char *text)
{
    const char *path = NULL;
    ck_assert_int_eq(test_count_files(pattern, &path), 1);
    struct buffer found = test_read_file(path);
    ck_assert_str_eq(buffer_text(&found), text);
    buffer_free(&found);
}

TEST_EACH(a_game_comes_back_at_the_very_tick, GAME_COUNT)
{
    char before[1024];
    desk_open(catalogue_level(&catalogue, catalogue.games[turn], 0)->id);
    desk_type(" " RIGHT " ");
    desk_wait(777);
    text_format(before, sizeof before, "%s", live_state());
    quit_and_continue();
    desk_wait(1000);
    ck_assert_str_eq(live_state(), before);
    ck_assert(desk.ui.match.paused == catalogue.games[turn]->real_time && desk.ui.match.shipped);
    desk_type(catalogue.games[turn]->real_time ? "p" : "z");
    desk_wait(100);
    desk_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 0);
}

TEST(a_continued_game_is_in_full_view_and_its_first_key_acts)
{
    desk_open("lava/01");
    desk_type("d");
    desk_wait(90);
    quit_and_continue();
    ASSERT_SCREEN("Paused here");
    desk_type("a");
    desk_wait(90);
    ck_assert_str_eq(desk_log(), "right*3 left*3");
}

TEST(a_running_game_is_never_five_seconds_ahead_of_its_save)
{
    desk_open("shade/01");
    desk_type("\r");
    for (int i = 0; i < 100; i++) {
        desk_wait(100);
        desk_settle();
        struct buffer text = test_read_file(test_path(STATE "saves/shade.plan"));
        ck_assert_int_lt(desk.ui.match.session.play.length - played("%s", text.bytes)->play.length,
                         3L * TICKS_PER_SECOND);
        buffer_free(&text);
    }
    desk_type("p");
    desk_settle();
    ck_assert_str_eq(state_in_file(test_path(STATE "saves/shade.plan")), live_state());
}

TEST(undo_redo_and_restarts_outlive_the_program)
{
    desk_open("key/01");
    desk_type("d dzr");
    desk_type("dr");
    quit_and_continue();
    ASSERT_SCREEN("Moves 0");
    desk_type("z");
    ASSERT_SCREEN("Moves 1");
    desk_type("zz");
    ASSERT_SCREEN("Moves 2");
    desk_type("zy");
    ASSERT_SCREEN("Moves 2");
    desk_type("zzz");
    ASSERT_SCREEN("Nothing to undo");
}

TEST(an_arcade_run_keeps_its_level_and_lives_even_in_the_second_after_a_death)
{
    desk_open(NULL);
    desk_type(DOWN DOWN "\r" UP UP UP UP "\r");
    desk_win();
    desk_wait(1100);
    quit_and_continue();
    ck_assert_str_eq(desk.ui.match.shipped->id, "lava/02");
    desk_type("\td");
    while (desk.ui.match.phase != PHASE_ENDING)
        desk_wait(30);
    quit_and_continue();
    desk_type("p");
    desk_wait(1100);
    ASSERT_SCREEN("Lives ♥♥·");
    ASSERT_SCREEN("Ready");
    desk_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 0);
}

TEST(a_game_that_is_over_is_not_offered)
{
    desk_open("key/01");
    desk_type("d");
    desk_settle();
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
    desk_type(" dd dd");
    desk_open(NULL);
    ASSERT_LACKS(desk_screen(), "Continue");
}

TEST(a_displaced_game_is_kept_and_can_be_taken_up_again)
{
    test_write_file(STATE "saves/key.plan", ROOM);
    desk_open("key/01");
    desk_settle();
    assert_file_is(STATE "saves/*", ROOM);
    desk_type("dm");
    assert_file_is(STATE "backups/key-*.plan", ROOM);

    desk_type("\r" UP);
    ASSERT_SCREEN("Backup: Old");
    desk_type("\rd");
    desk_quit();
    ASSERT_HOLDS(state_in_file(test_path(STATE "saves/key.plan")), "\"x\":3");
    const char *backup = NULL;
    ck_assert_int_eq(test_count_files(STATE "backups/*", &backup), 1);
    ASSERT_HOLDS(state_in_file(backup), "\"x\":1");
}

TEST(winning_one_level_leaves_the_save_of_another)
{
    test_write_file(STATE "saves/key.plan", ROOM);
    desk_open("key/01");
    desk_win();
    desk_quit();
    assert_file_is(STATE "saves/*", ROOM);
}

TEST(restarting_an_action_game_keeps_the_old_one)
{
    const char *backup = NULL;
    desk_open("shade/01");
    desk_type("d");
    desk_wait(990);
    desk_type("r");
    desk_type("d");
    desk_wait(100);
    desk_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", &backup), 1);
    ASSERT_HOLDS(state_in_file(backup), "\"step\":30,");
}

TEST(every_restarted_attempt_is_kept_and_going_back_to_one_loses_no_other)
{
    desk_open("shade/01");
    for (int i = 0; i < 3; i++) {
        desk_type(i ? "r" : "");
        desk_type("d");
        desk_wait(300);
    }
    desk_type("m\r\033[F\rd");
    desk_wait(100);
    desk_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 2);
}

TEST(a_refused_key_displaces_nothing)
{
    test_write_file(STATE "saves/key.plan", ROOM);
    desk_open("key/01");
    desk_type("z w");
    desk_quit();
    assert_file_is(STATE "saves/*", ROOM);
}

TEST(a_restart_that_is_undone_can_be_redone)
{
    desk_open("key/01");
    desk_type("drd ddzzzzzz");
    ASSERT_SCREEN("Moves 0");
    desk_type("yyyyyy");
    ASSERT_SCREEN("Moves 4");
    desk_type("zzzzry");
    ASSERT_SCREEN("Moves 1");
}

TEST(what_could_not_be_written_is_tried_again_and_holds_the_save)
{
    const char *obstacle = test_write_file(STATE "records", "a file, where a folder should be");
    desk_open("key/01");
    desk_type("d dd d");
    desk_settle();
    desk_type("d");
    desk_settle();
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
    ck_assert_int_eq(remove(obstacle), 0);
    desk_quit();
    ck_assert_int_eq(test_count_files(STATE "records/*", NULL), 1);
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 0);
}

TEST(a_click_on_a_menu_not_yet_drawn_does_nothing)
{
    desk_open("key/01");
    desk_type("d dd d");
    quit_and_continue();
    desk_type("dm\033[<0;6;22M");
    ck_assert_ptr_eq(desk.ui.screen, &menu_screen);
}

TEST(two_copies_taking_turns_keep_both_games_in_few_files)
{
    desk_open("key/01");
    for (int i = 0; i < 5; i++) {
        char text[128];
        desk_type(i % 2 ? "a" : "d");
        desk_settle();
        text_format(text, sizeof text, "x-shadechase-sitting: 7\n" ROOM "up*%d\n", i + 1);
        test_write_file(STATE "saves/key.plan", text);
    }
    desk_type("d");
    desk_settle();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 1);
    ASSERT_HOLDS(state_in_file(test_path(STATE "backups/key-7.plan")), "\"step\":7,");
}

static const char *const unusable[][2] = {
    {"game: key\nformat: 2\nanything", "newer"},
    {"game: key\nmap:\n@.E\nplay: rig", "unknown action"},
    {"", "empty"},
    {"game: pegs\nmap:\noo.\n", "no saved game"},
};

TEST_EACH(an_unusable_save_is_set_aside_and_named, 2 * COUNT_OF(unusable))
{
    test_write_file(STATE "saves/key.plan.aside-1", "earlier");
    test_write_file(STATE "saves/key.plan", unusable[turn / 2][0]);
    desk_open(turn % 2 ? "key/01" : NULL);
    desk_type(turn % 2 ? RIGHT : DOWN);
    desk_settle();
    ASSERT_HOLDS(desk.ui.warning, "~/" STATE "saves/key.plan.aside-2");
    ASSERT_HOLDS(desk.ui.warning, unusable[turn / 2][1]);
    ASSERT_SCREEN("Set aside");
    assert_file_is(STATE "saves/*-1", "earlier");
    assert_file_is(STATE "saves/*-2", unusable[turn / 2][0]);
}

TEST(a_home_that_takes_no_files_warns_once_and_play_goes_on)
{
    test_write_file(".local", "a file, where a folder should be");
    desk_open("key/01");
    desk_type("d");
    desk_settle();
    ASSERT_SCREEN("Cannot save");
    desk_wait(2000);
    desk_type(" dd dd");
    desk_settle();
    ASSERT_LACKS(desk_screen(), "Cannot save");
    ASSERT_SCREEN("You won!");
}

TEST(files_of_format_1_open_whole)
{
    static const char *const files[] = {"saves/key.plan", "saves/lava.plan", "saves/shade.plan"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        char name[64];
        text_format(name, sizeof name, "format-1/state/%s", files[i]);
        struct buffer text = test_read_file(test_data_path(name));
        text_format(name, sizeof name, STATE "%s", files[i]);
        test_write_file(name, text.bytes);
        buffer_free(&text);
    }
    struct buffer text = test_read_file(test_data_path("format-1/settings"));
    test_write_file(SETTINGS, text.bytes);
    buffer_free(&text);

    desk_open("shade/01");
    desk_type("m\r\r");
    ASSERT_SCREEN("Papers 1/2");
    ASSERT_SCREEN("⚑ at 1");
    desk_type("m" DOWN DOWN "\r\r");
    ASSERT_SCREEN("Lives ♥♥·");
    ck_assert_int_eq(desk.ui.match.notes.slowed, 50);
    desk_type("m" DOWN "\r\ruu");
    ASSERT_SCREEN("Moves 2");
    desk_settle();
    ck_assert_str_eq(desk.ui.warning, "");
    ck_assert_int_eq(settings_slowed(&desk.ui.settings), 50);
}

TEST_EACH(endless_play_goes_on_after_quitting_between_rounds, 2 * 5)
{
    const struct game *game = catalogue.games[turn / 2];
    desk_open(catalogue_level(&catalogue, game, 0)->id);
    desk.ui.match.notes.round = 1;
    desk_win();
    desk_settle();
    desk_type(turn % 2 ? "n" : "");
    desk_open(NULL);
    ASSERT_SCREEN("Continue");
    desk_type(turn % 2 ? "\r" : "\rn");
    ASSERT_SCREEN("Endless, round 2");
    desk_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 0);
}

TEST_EACH(endless_play_goes_on_after_quitting_on_a_loss, 2)
{
    desk_open("game: lava\nmap:\n...\n@.o\n+##\n");
    desk.ui.match.notes.round = 4;
    desk_type("\r");
    desk_wait(turn ? 3000 : 600);
    ck_assert_int_eq(desk.ui.match.phase, turn ? PHASE_READY : PHASE_ENDING);
    desk_open(NULL);
    desk_type("c");
    ck_assert_int_eq(desk.ui.match.notes.round, 4);
}
