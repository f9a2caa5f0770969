/* Which wins are marked: those after many pauses, and those of a second start from one save. */
#include <stdio.h>

#include "store/continued.h"
#include "store/ledger.h"
#include "store/saves.h"
#include "support/performer.h"

/* The player has only to wait, and falls onto the coin in about a second. */
#define FALL "game: lava\nmap:\n.\n@\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\no\n#\n"
#define ROOM "game: key\nmap:\n@...E\n"
#define SAVE STATE "saves/lava.plan"

static void begin_to_fall(void)
{
    fixture_play_level(FALL);
    fixture_type("\r");
    fixture_wait(100);
}

static void assert_wins_with(const char *marks, const char *record)
{
    char text[128];
    fixture_wait(4000);
    fixture_settle();
    ASSERT_SCREEN("You won!");
    text_format(text, sizeof text, " s%s.", marks);
    ASSERT_SAYS(text);
    text_format(text, sizeof text, STATE "records/lava-????????????????%s.plan", record);
    ck_assert_int_eq(test_count_files(text, NULL), 1);
}

static void quit_and_continue(void)
{
    fixture_open(NULL);
    fixture_type("\r");
}

enum stop { BY_KEY, BY_HELP, BY_FOCUS, BY_SIZE, BY_MENU, BY_QUITTING, BY_ALL_AT_ONCE, STOPS };

static void stop_and_go_on(enum stop stop)
{
    if (stop == BY_KEY || stop == BY_ALL_AT_ONCE)
        fixture_type("p");
    if (stop == BY_HELP || stop == BY_ALL_AT_ONCE)
        fixture_type("??");
    if (stop == BY_FOCUS || stop == BY_ALL_AT_ONCE)
        fixture_event((struct event){EVENT_FOCUS_LOST});
    if (stop == BY_SIZE) {
        fixture_resize(10, 5);
        fixture_resize(SCREEN_USUAL_COLUMNS, SCREEN_USUAL_ROWS);
    }
    if (stop == BY_MENU)
        fixture_type("m\r\r");
    if (stop == BY_QUITTING || stop == BY_ALL_AT_ONCE)
        quit_and_continue();
    ASSERT_SCREEN("Paused");
    fixture_type("p");
    fixture_wait(70);
}

TEST_EACH(the_fourth_stop_of_any_kind_marks_a_win, 2 * STOPS)
{
    begin_to_fall();
    for (int i = 0; i < FREE_PAUSES + turn % 2; i++)
        stop_and_go_on(turn / 2);
    assert_wins_with(turn % 2 ? " (4 pauses)" : "", turn % 2 ? "-slowed" : "");
}

TEST(the_card_counts_the_pauses_and_a_restart_forgets_them)
{
    begin_to_fall();
    for (int i = 0; i <= FREE_PAUSES; i++)
        stop_and_go_on(BY_KEY);
    fixture_type("p");
    ASSERT_SAYS("This is pause 5. A record may have up to 3.");
    fixture_type("r");
    fixture_type("\r");
    assert_wins_with("", "");
}

TEST(the_ledger_keeps_the_pauses_of_a_daily_win)
{
    struct ledger ledger = {0};
    fixture_start(navigation_with_replay(TO_PLAY, level_id_daily(library.games[2], FIXTURE_DATE),
                                         &(struct replay){level_of(FALL)}));
    fixture_type("\r\r");
    fixture_wait(100);
    for (int i = 0; i <= FREE_PAUSES; i++)
        stop_and_go_on(BY_KEY);
    assert_wins_with(" (4 pauses)", "-slowed");
    ledger_load(&ledger, &fixture.store, library.games[2], NULL);
    ck_assert_int_eq(ledger_day(&ledger, FIXTURE_DATE)->pauses, FREE_PAUSES + 1);
    ledger_free(&ledger);
}

TEST(stalls_and_pauses_before_the_start_do_not_count)
{
    fixture_play_level(FALL);
    for (int i = 0; i < 10; i++)
        fixture_type("p");
    fixture_type("\r");
    for (int i = 0; i < 5; i++) {
        fixture_wait(70);
        ui_interrupt(&fixture.app.ui, PAUSED_BY_TROUBLE, "Stalled.");
        ASSERT_SCREEN("Stalled.");
        fixture_type("??");
        fixture_type("p");
    }
    ASSERT_LACKS(fixture_saved(), "pauses");
    assert_wins_with("", "");
}

static void take_over_at_the_end(const struct buffer *save)
{
    struct replay replay;
    struct error error;
    ck_assert(replay_read(&replay, library.games, save->bytes, save->length, &error, NULL));
    fixture_start(navigation_with_replay(TO_WATCH, NO_LEVEL, &replay));
    fixture_type(END);
    fixture_type("\r");
}

static struct buffer save_a_fall(void)
{
    begin_to_fall();
    fixture_quit();
    return test_read_file(test_path(SAVE));
}

TEST_EACH(only_the_first_start_from_a_save_is_unmarked, 3)
{
    struct buffer save = save_a_fall();
    /* Looking at a save is no start. */
    quit_and_continue();
    take_over_at_the_end(&save);
    fixture_type("p");
    assert_wins_with("", "");
    if (turn == 0) {
        take_over_at_the_end(&save);
    } else {
        fixture_quit();
        test_write_file(turn == 1 ? SAVE : STATE "backups/lava-copy.plan", save.bytes);
        fixture_start((struct navigation){TO_LEVELS, library.games[2]});
        fixture_type(turn == 1 ? "\033[H\r" : END "\r");
    }
    ASSERT_SAYS("This save was continued before, so a win is marked.");
    fixture_type("p");
    assert_wins_with(" (demo)", "-assisted");
    buffer_free(&save);
}

TEST(a_second_start_is_no_part_of_a_run)
{
    test_write_file(SAVE, "x-shadechase-sitting: 7\nx-shadechase-lives: 2\n" FALL "play: wait*3\n");
    test_write_file(STATE "saves/.lava.continued", "7\n");
    quit_and_continue();
    fixture_type("p");
    fixture_wait(100);
    ASSERT_HOLDS(fixture_saved(), "demo: used");
    ASSERT_LACKS(fixture_saved(), "lives");
}

TEST(going_on_to_the_next_level_of_a_run_is_a_start_too)
{
    test_write_file(STATE "saves/key.plan",
                    "x-shadechase-sitting: 7\nx-shadechase-round: 1\n" ROOM "play: right*4\n");
    struct buffer save = test_read_file(test_path(STATE "saves/key.plan"));
    take_over_at_the_end(&save);
    fixture_type("n");
    ASSERT_SCREEN("round 2");
    take_over_at_the_end(&save);
    ASSERT_SAYS("This save was continued before");
    buffer_free(&save);
}

/* Does to the files what a second copy of the program does when it goes on from the save. */
static void continue_elsewhere(void)
{
    struct saved_game save;
    ck_assert(save_load_newest(&fixture.store, &save, NULL));
    ck_assert(continued_add(&fixture.store, save.replay.level->game, save.replay.notes.save_id));
    test_write_file(STATE "saves/key.plan", "x-shadechase-sitting: 7\n" ROOM "play: right*2\n");
    replay_free(&save.replay);
}

TEST_EACH(of_two_copies_that_hold_one_game_the_later_to_go_on_is_marked, 3)
{
    fixture_play_level(ROOM);
    fixture_type("d");
    if (turn > 0)
        quit_and_continue();
    if (turn < 2)
        continue_elsewhere();
    else
        ck_assert_int_eq(remove(test_path(STATE "saves/key.plan")), 0);
    fixture_type("d");
    fixture_settle();
    fixture_type("dd");
    ASSERT_SAYS("4 moves (demo).");
}

TEST(a_save_that_another_copy_only_displaced_is_not_marked)
{
    struct saved_game save;
    char backup[128];
    fixture_play_level(ROOM);
    fixture_type("d");
    quit_and_continue();
    ck_assert(save_load_newest(&fixture.store, &save, NULL));
    struct buffer text = test_read_file(test_path(STATE "saves/key.plan"));
    text_format(backup, sizeof backup, STATE "backups/key-%s.plan", save.replay.notes.save_id);
    test_write_file(backup, text.bytes);
    test_write_file(STATE "saves/key.plan", ROOM "play: right*2\n");
    fixture_type("d");
    fixture_settle();
    fixture_type("dd");
    ASSERT_SAYS("New record: 4 moves.");
    buffer_free(&text);
    replay_free(&save.replay);
}

TEST(the_rewind_key_does_not_take_back_a_win)
{
    fixture_play_level("shade/01");
    perform_win("shade/01");
    fixture_type("z");
    fixture_wait(2000);
    fixture_type("z");
    ASSERT_SCREEN("You won!");
}
