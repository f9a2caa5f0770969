#include "store/saves.h"

#include <stdio.h>

#include "support/performer.h"

#define ROOM "game: key\nname: Old\nmap:\n@...E\nplay: right*2\n"

/* The game's own figures. It lasts until the next call. */
static const char *status_row(void)
{
    static char row[512];
    const char *screen = fixture_screen();
    text_format(row, sizeof row, "%.*s", (int)strcspn(screen, "\n"), screen);
    return row;
}

static void open_endless(const char *text, int round)
{
    fixture_start(navigation_with_replay(
        TO_PLAY, NO_LEVEL,
        &(struct replay){level_of(text), .notes = {.lives = 3, .round = round}}));
}

static void quit_and_continue(void)
{
    fixture_open(NULL);
    ASSERT_SCREEN("Continue");
    fixture_type("\r");
}

static void assert_file_is(const char *pattern, const char *text)
{
    const char *path = NULL;
    ck_assert_int_eq(test_count_files(pattern, &path), 1);
    test_assert_file(path, text);
}

TEST_EACH(a_game_comes_back_at_the_very_tick, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    char before[1024];
    char log[1024];
    fixture_open(shipped_id(library.games[turn], 0));
    fixture_type(" " RIGHT " ");
    fixture_wait(777);
    text_format(before, sizeof before, "%s", status_row());
    text_format(log, sizeof log, "%s", fixture_log());
    if (game->real_time)
        ck_assert_int_eq(played("%s", fixture_saved())->play.length, 24);
    quit_and_continue();
    fixture_wait(1000);
    ck_assert_str_eq(status_row(), before);
    ck_assert_str_eq(fixture_log(), log);
    ASSERT_SCREEN(game->real_time ? "Paused here" : "Just as you left it.");
    ASSERT_HOLDS(fixture_saved(), shipped_id(game, 0));
    fixture_type(library.games[turn]->real_time ? "p" : "z");
    fixture_wait(100);
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 0);
}

TEST(a_continued_game_is_in_full_view_and_its_first_key_acts)
{
    fixture_play_level("lava/01");
    fixture_type("d");
    fixture_wait(90);
    quit_and_continue();
    ASSERT_SCREEN("Paused here");
    fixture_type("a");
    fixture_wait(90);
    ck_assert_str_eq(fixture_log(), "right*3 left*3");
}

TEST(a_running_game_is_never_five_seconds_ahead_of_its_save)
{
    fixture_play_level("shade/01");
    fixture_type("\r");
    for (int i = 0; i < 100; i++) {
        fixture_wait(100);
        fixture_settle();
        struct buffer text = test_read_file(test_path(STATE "saves/shade.plan"));
        ck_assert_int_lt(fixture.ticks - played("%s", text.bytes)->play.length,
                         3L * TICKS_PER_SECOND);
        buffer_free(&text);
    }
    fixture_type("p");
    fixture_settle();
    ASSERT_HOLDS(state_in_file(test_path(STATE "saves/shade.plan")), "\"step\":301,");
}

TEST(undo_redo_and_restarts_outlive_the_program)
{
    fixture_open("key/01");
    fixture_type("d dzr");
    fixture_type("dr");
    quit_and_continue();
    ASSERT_SCREEN("Moves 0");
    fixture_type("z");
    ASSERT_SCREEN("Moves 1");
    fixture_type("zz");
    ASSERT_SCREEN("Moves 2");
    fixture_type("zy");
    ASSERT_SCREEN("Moves 2");
    fixture_type("zzz");
    ASSERT_SCREEN("Nothing to undo");
}

TEST(an_arcade_run_keeps_its_level_and_lives_even_in_the_second_after_a_death)
{
    fixture_open(NULL);
    fixture_type(DOWN DOWN "\r" UP UP UP UP UP "\r");
    perform_win("lava/01");
    fixture_wait(1100);
    fixture_type("n");
    quit_and_continue();
    ASSERT_LEVEL("lava/02");
    fixture_type("\t");
    fixture_type("\t\rd");
    while (!fixture_says("Burnt!"))
        fixture_wait(30);
    quit_and_continue();
    fixture_type("p");
    fixture_wait(1100);
    ASSERT_SCREEN("Lives ♥♥·");
    ASSERT_SCREEN("Ready");
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 0);
}

TEST(a_game_that_is_over_is_not_offered)
{
    fixture_open("key/01");
    fixture_type("d");
    fixture_settle();
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
    fixture_type(" dd dd");
    fixture_open(NULL);
    ASSERT_LACKS(fixture_screen(), "Continue");
}

TEST(a_displaced_game_is_kept_and_can_be_taken_up_again)
{
    test_write_file(STATE "saves/key.plan", ROOM);
    fixture_open("key/01");
    fixture_settle();
    assert_file_is(STATE "saves/*", ROOM);
    fixture_type("dm");
    assert_file_is(STATE "backups/key-*.plan", ROOM);

    fixture_type("\r" UP);
    ASSERT_SCREEN("Backup: Old");
    fixture_type("\rd");
    fixture_quit();
    ASSERT_HOLDS(state_in_file(test_path(STATE "saves/key.plan")), "\"x\":3");
    const char *backup = NULL;
    ck_assert_int_eq(test_count_files(STATE "backups/*", &backup), 1);
    ASSERT_HOLDS(state_in_file(backup), "\"x\":1");
}

TEST(winning_one_level_leaves_the_save_of_another)
{
    test_write_file(STATE "saves/key.plan", ROOM);
    fixture_open("key/01");
    fixture.hasty = true; /* as if all the keys came in one read, so that no move is saved */
    perform_win("key/01");
    fixture_quit();
    assert_file_is(STATE "saves/*", ROOM);
}

TEST(restarting_an_action_game_keeps_the_old_one)
{
    const char *backup = NULL;
    fixture_play_level("shade/01");
    fixture_type("d");
    fixture_wait(990);
    fixture_type("r");
    fixture_type("d");
    fixture_wait(100);
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", &backup), 1);
    ASSERT_HOLDS(state_in_file(backup), "\"step\":30,");
}

TEST(every_restarted_attempt_is_kept_and_going_back_to_one_loses_no_other)
{
    fixture_play_level("shade/01");
    for (int i = 0; i < 3; i++) {
        fixture_type(i ? "r" : "");
        fixture_type("d");
        fixture_wait(300);
    }
    fixture_type("m\r\033[F\rd");
    fixture_wait(100);
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 2);
}

TEST(a_refused_key_displaces_nothing)
{
    test_write_file(STATE "saves/key.plan", ROOM);
    fixture_open("key/01");
    fixture_type("z w");
    fixture_quit();
    assert_file_is(STATE "saves/*", ROOM);
}

TEST(a_restart_that_is_undone_can_be_redone)
{
    fixture_open("key/01");
    fixture_type("drd ddzzzzzz");
    ASSERT_SCREEN("Moves 0");
    fixture_type("yyyyyy");
    ASSERT_SCREEN("Moves 4");
    fixture_type("zzzzry");
    ASSERT_SCREEN("Moves 1");
}

TEST(what_could_not_be_written_is_tried_again_and_holds_the_save)
{
    const char *obstacle = test_write_file(STATE "records", "a file, where a folder should be");
    fixture_open("key/01");
    fixture_type("d dd d");
    fixture_settle();
    fixture_type("d");
    fixture_settle();
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 1);
    ck_assert_int_eq(remove(obstacle), 0);
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "records/*", NULL), 1);
    ck_assert_int_eq(test_count_files(STATE "saves/*", NULL), 0);
}

TEST(a_click_on_a_menu_not_yet_drawn_does_nothing)
{
    fixture_open("key/01");
    fixture_type("d dd d");
    quit_and_continue();
    fixture_type("dm\033[<0;6;22M");
    ASSERT_SCREEN("o settings");
}

TEST(two_copies_taking_turns_keep_both_games_in_few_files)
{
    fixture_open("key/01");
    for (int i = 0; i < 5; i++) {
        char text[128];
        fixture_type(i % 2 ? "a" : "d");
        fixture_settle();
        text_format(text, sizeof text, "x-shadechase-sitting: 7\n" ROOM "up*%d\n", i + 1);
        test_write_file(STATE "saves/key.plan", text);
    }
    fixture_type("d");
    fixture_settle();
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
    fixture_open(turn % 2 ? "key/01" : NULL);
    fixture_type(turn % 2 ? RIGHT : DOWN);
    fixture_settle();
    ASSERT_SAYS("~/" STATE "saves/key.plan.aside-2");
    ASSERT_SAYS(unusable[turn / 2][1]);
    ASSERT_SCREEN("Set aside");
    assert_file_is(STATE "saves/*-1", "earlier");
    assert_file_is(STATE "saves/*-2", unusable[turn / 2][0]);
}

TEST(a_home_that_takes_no_files_warns_once_and_play_goes_on)
{
    test_write_file(".local", "a file, where a folder should be");
    fixture_open("key/01");
    fixture_type("d");
    fixture_settle();
    ASSERT_SCREEN("Cannot save");
    fixture_wait(2000);
    fixture_type(" dd dd");
    fixture_settle();
    ASSERT_LACKS(fixture_screen(), "Cannot save");
    ASSERT_SCREEN("You won!");
}

TEST(files_of_format_1_open_whole)
{
    test_copy_data("format-1/state/saves", STATE "saves");
    test_copy_data("format-1/settings", SETTINGS);
    fixture_open("shade/01");
    fixture_type("m\r\r");
    ASSERT_SCREEN("Papers 1/2");
    ASSERT_SCREEN("Rewind to 1 s");
    fixture_type("m" DOWN DOWN "\r\r");
    ASSERT_SCREEN("Lives ♥♥·");
    struct saved_game run;
    ck_assert(save_load(&fixture.store, game_find(library.games, span_of("lava")), &run, NULL));
    ck_assert_int_eq(run.replay.notes.slowed, 50);
    replay_free(&run.replay);
    fixture_type("m" DOWN "\r\ruu");
    ASSERT_SCREEN("Moves 2");
    fixture_settle();
    ck_assert_int_eq(test_count_files(STATE "*/*.aside*", NULL), 0);
    fixture_type("mo");
    ASSERT_SCREEN(" 50");
    ASSERT_LACKS(fixture_screen(), "settings:");
}

TEST_EACH(endless_play_goes_on_after_quitting_between_rounds, 2 * GAME_COUNT)
{
    const struct game *game = library.games[turn / 2];
    open_endless(shipped_text(shipped_id(game, 0)), 1);
    perform_win(shipped_id(game, 0));
    fixture_settle();
    fixture_type(turn % 2 ? "n" : "");
    fixture_open(NULL);
    ASSERT_SCREEN("Continue");
    fixture_type(turn % 2 ? "\r" : "\rn");
    ASSERT_SCREEN("Endless, round 2");
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "backups/*", NULL), 0);
}

TEST_EACH(endless_play_goes_on_after_quitting_on_a_loss, 2)
{
    open_endless("game: lava\nmap:\n...\n@.o\n+##\n", 4);
    fixture_type("\r\r");
    fixture_wait(turn ? 3000 : 600);
    ASSERT_SCREEN(turn ? "Ready" : "Burnt!");
    fixture_open(NULL);
    ASSERT_SCREEN("Continue");
    ASSERT_HOLDS(fixture_saved(), "round: 4");
}
