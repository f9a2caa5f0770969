/* The commands admin and scores, beside running visits and on an arcade that is in trouble. */
#include <unistd.h>

#include "base/date.h"
#include "host/accounts/players.h"
#include "levels/load.h"
#include "store/records.h"
#include "support/arcade.h"
#include "support/plans.h"
#include "support/pty_test.h"
#include "system/wall_clock.h"

static struct host register_ada(void)
{
    struct host host = visitor(1);
    struct error error;
    ck_assert(player_register(&host, "Ada", &error, NULL));
    return host;
}

/* Gives the player the own play of the daily level of Melting Key as a record. */
static void win_daily(const struct host *player, int date)
{
    struct replay replay;
    struct error error;
    struct buffer text = {0};
    struct level_id id = level_id_daily(game_find(library.games, span_of("key")), date);
    ck_assert(level_load(&library, id, LOAD_WITH_PLAY, &replay, &error, NULL));
    level_write(replay.level, &text);
    play_write(&replay.play, id.game, &text);
    struct path state = host_state(player, player->id);
    struct path path = record_path(&state, record_name(replay.level, RECORD_FAIR).text);
    ck_assert(file_store(&path, &text, NULL));
    buffer_free(&text);
    replay_free(&replay);
}

TEST_EACH(scores_finds_the_winner_of_a_daily_level_that_is_not_stored, 3)
{
    struct host ada = register_ada();
    int date = date_add_days(wall_clock_today(), turn == 0 ? -100 : 0);
    char command[64];
    text_format(command, sizeof command, turn == 2 ? "scores key" : "scores key/%s",
                date_text(date).text);
    win_daily(&ada, date);
    ck_assert_int_eq(test_count_files(ARCADE "/daily", NULL), 0);
    start_visit(1, command, NULL);
    assert_ends(0, "Ada");
}

TEST(asking_for_the_scores_of_old_days_leaves_no_files)
{
    register_ada();
    start_visit(1, "scores key/2020-02-02", NULL);
    assert_ends(0, "Nobody has won");
    ck_assert_int_eq(test_count_files(ARCADE "/boards/*", NULL), 0);
}

TEST(scores_are_given_even_if_no_leaderboard_can_be_stored)
{
    struct host ada = register_ada();
    win_daily(&ada, 20200202);
    test_write_file(ARCADE "/boards", "");
    start_visit(1, "scores key/2020-02-02", NULL);
    assert_ends(0, "Ada");
}

TEST(a_ban_that_cannot_be_stored_still_ends_the_visit)
{
    register_ada();
    start_visit(1, "play key/01", NULL);
    pty_wait_for(&pty, "Reach the exit");
    struct pty visit = step_aside();
    ck_assert_int_eq(symlink("nowhere/at/all", test_path(ARCADE "/banned")), 0);
    START("admin", test_path(ARCADE), "ban", "Ada");
    struct pty keeper = step_aside();
    pty = visit;
    assert_ends(0, "The host has ended this visit.");
    pty = keeper;
    assert_ends(2, "has ended, but the ban was not stored");
}
