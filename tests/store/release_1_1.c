/*
 * The screens on a home and an arcade that release 1.1 wrote. The files are copied from
 * data/release-1.1, and are never made anew. tests/upgrade.sh tries the commands on them.
 */
#include <stdio.h>
#include <stdlib.h>

#include "core/score.h"
#include "host/scores/leaderboard.h"
#include "levels/load.h"
#include "search/generator.h"
#include "support/arcade.h"
#include "support/performer.h"
#include "support/ui_fixture.h"

/* The HOME in which the files were written. The save of a level of an own pack holds it. */
#define OLD_HOME "/home/player"

/* Copies the home with only the save of `game`, which the menu then offers to continue. */
static void copy_home_with_save(const char *game)
{
    char data[128];
    char name[128];
    const char *save = NULL;
    test_copy_data("release-1.1/home", ".");
    while (test_count_files(STATE "saves/*", &save) > 0)
        ck_assert_int_eq(remove(save), 0);
    text_format(name, sizeof name, STATE "saves/%s.plan", game);
    text_format(data, sizeof data, "release-1.1/home/%s", name);
    test_copy_data(data, name);
}

static void continue_save(void)
{
    fixture_open(NULL);
    fixture_type("\r");
}

TEST(a_daily_save_from_1_1_is_still_that_daily)
{
    copy_home_with_save("key");
    continue_save();
    ASSERT_SCREEN("Daily, 2026-12-30");
    ASSERT_SCREEN("Key 6  Moves 2");
    fixture_type("r");
    struct buffer record = test_read_file(test_path(STATE "records/key-98df6503a209305d.plan"));
    const struct session *win = played("%s", buffer_text(&record));
    perform(win->level, &win->play);
    ASSERT_SAYS("this earns platinum");
    ASSERT_SAYS("A past day does not mend a streak.");
    buffer_free(&record);
}

/* The record is of the level that 1.1 made for the day, which no generator makes now. */
TEST(a_day_won_in_1_1_keeps_its_level_par_and_medal)
{
    test_copy_data("release-1.1/home", ".");
    struct buffer record = test_read_file(test_path(STATE "records/key-ecdbc643ea982561.plan"));
    const struct session *win = played("%s", buffer_text(&record));
    fixture_start(navigation_with_level(TO_PLAY, level_id_daily(win->level->game, 20261224)));
    perform(win->level, &win->play);
    ASSERT_SAYS("this earns gold");
    fixture_quit();
    struct buffer ledger = test_read_file(test_path(STATE "ledgers/key"));
    ASSERT_HOLDS(ledger.bytes, "2026-12-24 28 28 0 0 0\n2026-12-30 24 24 0 0 1\n");
    buffer_free(&ledger);
    buffer_free(&record);
}

TEST(the_records_of_1_1_give_back_the_days_of_a_lost_ledger)
{
    test_copy_data("release-1.1/home", ".");
    ck_assert_int_eq(remove(test_path(STATE "ledgers/key")), 0);
    fixture_start((struct navigation){TO_CALENDAR, library.games[3]});
    fixture_quit();
    struct buffer ledger = test_read_file(test_path(STATE "ledgers/key"));
    ASSERT_HOLDS(ledger.bytes, "2026-12-24 28 28 ");
    ASSERT_HOLDS(ledger.bytes, "2026-12-30 24 24 ");
    buffer_free(&ledger);
}

TEST(a_daily_backup_of_an_action_game_from_1_1_goes_on_with_a_par)
{
    struct replay save;
    struct path path;
    double par = NO_SCORE;
    test_copy_data("release-1.1/home/" STATE "backups/lava-1798592434-261459-9454.plan",
                   STATE "saves/lava.plan");
    continue_save();
    ASSERT_SCREEN("Daily, 2026-12-30");
    ck_assert(path_resolve(&path, test_path(STATE "saves/lava.plan")) &&
              replay_read_file(&save, library.games, &path, NULL));
    ck_assert(generated_par(save.level, &par, NULL) && par != NO_SCORE);
    replay_free(&save);
}

/* Gives Bo's daily record a date so early that the arcade would not have stored its level. */
static void backdate_daily_record(void)
{
    const char *found = NULL;
    char name[512];
    ck_assert_int_eq(test_count_files(ARCADE "/players/*/" STATE "records/key-98df*", &found), 1);
    text_format(name, sizeof name, "%s", strstr(found, ARCADE "/players/"));
    struct buffer record = test_read_file(test_path(name));
    char *year = strstr(record.bytes, "2026-12-30");
    ck_assert_ptr_nonnull(year);
    year[3] = '0';
    test_write_file(name, record.bytes);
    buffer_free(&record);
}

TEST_EACH(a_day_played_in_an_arcade_of_1_1_keeps_its_places_and_replays, 2)
{
    test_copy_data("release-1.1/arcade", ARCADE);
    if (turn)
        backdate_daily_record();
    struct host host = visitor(2);
    struct replay day;
    struct replay record;
    struct leaderboard places = {0};
    struct error error;
    double par = NO_SCORE;
    fixture_visit(host, NULL);
    ck_assert(level_load(&library, level_id_daily(library.games[3], turn ? 20201230 : 20261230),
                         LOAD_WITH_PLAY, &day, &error, NULL));
    ck_assert(replay_score(&day, &par, NULL) && par == 24);
    ck_assert(leaderboard_load(&places, &host, day.level, NULL) && places.count == 1);
    ck_assert_str_eq(places.entries[0].name, "Bo");
    ck_assert(leaderboard_load_record(&host, day.level, places.entries[0].id, &record, NULL));
    ck_assert_int_eq(test_count_files(ARCADE "/daily/key/*.plan", NULL), 1 + turn);
    leaderboard_free(&places);
    replay_free(&record);
    replay_free(&day);
}

TEST(an_arcade_run_from_1_1_has_its_level_and_lives)
{
    copy_home_with_save("lava");
    continue_save();
    ASSERT_LEVEL("lava/02");
    ASSERT_SCREEN("Time 1.3  Lives ♥♥♥");
}

TEST(endless_play_from_1_1_has_its_round)
{
    copy_home_with_save("shade");
    fixture_open(NULL);
    ASSERT_SCREEN("Endless, round 1");
    fixture_type("\r");
    ASSERT_SCREEN("Papers 0/1  Time 0.9");
    fixture_type(RIGHT);
    fixture_wait(100);
    ASSERT_HOLDS(fixture_saved(), "x-shadechase-round: 1\n");
}

TEST(an_own_level_from_1_1_has_its_save_and_unsaved_work)
{
    copy_home_with_save("bullets");
    continue_save();
    ASSERT_SCREEN("Return Bullets  Drill");
    ASSERT_SCREEN("Time 0.8");
    fixture_edit(".local/share/shadechase/levels/drill.plan");
    ASSERT_SCREEN("Your unsaved work is back.");
}

TEST(a_save_from_1_1_in_an_own_pack_completes_that_pack)
{
    struct buffer moved = {0};
    copy_home_with_save("pegs");
    struct buffer save = test_read_file(test_path(STATE "saves/pegs.plan"));
    const char *home = strstr(save.bytes, OLD_HOME "/");
    ck_assert_ptr_nonnull(home);
    buffer_format(&moved, "%.*s%s%s", (int)(home - save.bytes), save.bytes, getenv("HOME"),
                  home + strlen(OLD_HOME));
    test_write_file(STATE "saves/pegs.plan", buffer_text(&moved));
    continue_save();
    ASSERT_SCREEN("Pegs left  2");
    fixture_type(" " RIGHT " ");
    ASSERT_SCREEN("You won!");
    fixture_type("n");
    ASSERT_SCREEN("Night School");
    ASSERT_SCREEN("2 of 2");
    buffer_free(&moved);
    buffer_free(&save);
}

TEST(a_save_from_1_1_goes_on_after_its_pack_has_moved)
{
    copy_home_with_save("pegs");
    continue_save();
    ASSERT_SCREEN("Last One  Bench");
    ASSERT_SCREEN("Pegs left  2");
}

TEST(a_home_from_1_1_has_its_bests_and_backups)
{
    test_copy_data("release-1.1/home", ".");
    fixture_open(NULL);
    ASSERT_SCREEN("Night School                 1/2");
    fixture_type(DOWN DOWN DOWN "\r" END);
    ASSERT_SCREEN("Arcade run                  1 level");
    ASSERT_SCREEN("Backup: Daily, 2026-12-30");
    fixture_type(ESCAPE);
    fixture_type(DOWN "\r" END);
    ASSERT_SCREEN("1 round");
    ASSERT_SCREEN("Backup: Endless, round 1");
    fixture_type(UP "\r");
    ASSERT_LEVEL("key/04");
    ASSERT_SCREEN("Key 2  Moves 8");
    fixture_quit();
    ck_assert_int_eq(test_count_files(STATE "*/*.aside*", NULL), 0);
}

TEST(settings_from_1_1_apply_and_keep_their_comments)
{
    test_copy_data("release-1.1/home", ".");
    fixture_open("pegs/01");
    fixture_type("\r");
    ASSERT_SCREEN("↑←u→ move");
    ck_assert_int_eq(fixture.app.ui.keyboard.repeat_delay, 331);
    fixture_open(NULL);
    fixture_type("o" DOWN);
    ASSERT_SCREEN("◄ 90 ►");
    fixture_type(LEFT);
    fixture_quit();
    struct buffer settings = test_read_file(test_path(".config/shadechase/settings"));
    ck_assert_str_eq(settings.bytes,
                     "# My settings\nghost: off ; it distracts me\nspeed: 85\npegs.down: u s\n");
    buffer_free(&settings);
}

TEST(a_player_of_an_arcade_from_1_1_has_their_save_and_places)
{
    test_copy_data("release-1.1/arcade", ARCADE);
    fixture_visit(visitor(2), NULL);
    ASSERT_SCREEN("Playing as Bo");
    ASSERT_SCREEN("New levels on Friday.");
    fixture_type("\r");
    ASSERT_LEVEL("key/03");
    ASSERT_SCREEN("Key 3  Moves 3");
    fixture_visit(visitor(2), NULL);
    fixture_type(DOWN DOWN DOWN DOWN "\r1l");
    ASSERT_SCREEN("You are number 1 of 3.");
    fixture_type(DOWN "v" END);
    ASSERT_SCREEN("Out in 9 moves");
}
