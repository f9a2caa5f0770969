#include "store/records.h"

#include <sys/wait.h>
#include <unistd.h>

#include "match/track.h"
#include "support/performer.h"

#define CORRIDOR "game: key\nmap:\n.@.E\n"

static double best_of(const char *text, enum record_class class)
{
    struct level *level = level_of(text);
    struct record record;
    fixture_settle();
    record_load(&fixture.store, level, class, &record, NULL);
    replay_free(&record.replay);
    level_free(level);
    return record.score;
}

TEST(only_a_better_win_replaces_a_record)
{
    fixture_open(CORRIDOR);
    fixture_type("addd");
    ck_assert_double_eq(best_of(CORRIDOR, RECORD_FAIR), 4);
    fixture_type("radaddd");
    ASSERT_SAYS("Your best is 4 moves.");
    ck_assert_double_eq(best_of(CORRIDOR, RECORD_FAIR), 4);
    fixture_type("rdd");
    ASSERT_SAYS("New record: 2 moves.");
    ck_assert_double_eq(best_of(CORRIDOR, RECORD_FAIR), 2);
}

TEST(a_record_belongs_to_the_map_and_its_rule_settings)
{
    fixture_open(CORRIDOR);
    fixture_type("dd");
    ck_assert_double_eq(best_of("name: Other\nkey: 3,0\n" CORRIDOR, RECORD_FAIR), 2);
    ck_assert_double_eq(best_of("key: 4\n" CORRIDOR, RECORD_FAIR), NO_SCORE);
    ck_assert_double_eq(best_of(CORRIDOR "#\n", RECORD_FAIR), NO_SCORE);
}

TEST(the_level_list_shows_best_par_and_medal_and_opens_on_the_next)
{
    fixture_open("key/01");
    fixture_type("dad dd ddm\r");
    ASSERT_SCREEN("9      7 ◉ silver");
    ASSERT_SCREEN("►  2");
    fixture_type("1\r");
    perform_win("key/01");
    fixture_type("m\r");
    ASSERT_SCREEN("7      7 ♦ platinum");
}

TEST(a_slowed_win_is_marked_and_kept_apart)
{
    const char *text = shipped_text("lava/01");
    test_write_file(SETTINGS, "speed: 60\n");
    fixture_play_level("lava/01");
    fixture_type("\r");
    ck_assert_int_eq(fixture_tick_rate().speed, 60);
    perform_win("lava/01");
    fixture_wait(1100);
    ASSERT_SAYS("(60% speed)");
    ck_assert_double_gt(best_of(text, RECORD_SLOWED), 0);
    ck_assert_double_eq(best_of(text, RECORD_FAIR), NO_SCORE);
}

TEST(a_record_that_does_not_win_is_set_aside)
{
    const char *path = NULL;
    fixture_open(CORRIDOR);
    fixture_type("dd");
    fixture_settle();
    ck_assert_int_eq(test_count_files(STATE "records/*", &path), 1);
    test_write_file(path + strlen(test_folder()) + 1, CORRIDOR "play: right\n");
    fixture_type("raddd");
    ck_assert_double_eq(best_of(CORRIDOR, RECORD_FAIR), 4);
    ck_assert_int_eq(test_count_files(STATE "records/*.aside-1", NULL), 1);
}

static _Noreturn void offer_records(int copy)
{
    struct store store;
    struct buffer messages = {0};
    ck_assert(store_open(&store, &library));
    for (int level = 0; level <= 9; level++) {
        struct session *session = played("key: %d\n" CORRIDOR, level);
        for (int i = 0; i < (copy + level) % 8; i++) {
            apply(session, INPUT_LEFT, 1);
            apply(session, INPUT_RIGHT, 1);
        }
        apply(session, INPUT_RIGHT, 2);
        record_store_if_better(&store, session, &(struct notes){0});
    }
    store_close(&store, &messages);
    _exit(messages.length > 0);
}

TEST(copies_running_at_once_lose_no_record)
{
    for (int copy = 0; copy < 8; copy++) {
        if (fork() == 0)
            offer_records(copy);
    }
    for (int copy = 0, status = 0; copy < 8; copy++)
        ck_assert(wait(&status) > 0 && status == 0);
    fixture_open(NULL);
    for (int level = 0; level <= 9; level++) {
        char text[64];
        text_format(text, sizeof text, "key: %d\n" CORRIDOR, level);
        ck_assert_double_eq(best_of(text, RECORD_FAIR), 2);
    }
}

TEST_EACH(a_ghost_is_where_its_run_was_at_that_tick, 2)
{
    const char *text = shipped_text(turn ? "lava/01" : "shade/01");
    struct track ghost = {0};
    struct session *run = played("%s", text);
    track_from_replay(&ghost, &(struct replay){(struct level *)run->level, run->play}, NULL);
    run = played_without_play(text);
    apply(run, INPUT_RIGHT, 12);
    const struct game *game = run->level->game;
    const struct track_point *seen = track_at_score(&ghost, game, game->score(run->state));
    ck_assert_ptr_nonnull(seen);
    ck_assert_double_eq(seen->pose.position.x, game->player_pose(run->state).position.x);
    track_free(&ghost);
}

TEST_EACH(the_ghost_runs_the_best_run_and_can_be_hidden, 2)
{
    const char *id = turn ? "lava/01" : "shade/01";
    fixture_play_level(id);
    perform_win(id);
    fixture_play_level(id);
    fixture_type("\r");
    fixture_wait(390);
    ASSERT_SCREEN("gg");
    int column = fixture_column_of("gg");
    fixture_wait(200);
    ck_assert_int_gt(fixture_column_of("gg"), column);
    fixture_type("g");
    ASSERT_LACKS(fixture_screen(), "gg");
    fixture_play_level(id);
    fixture_type("\r");
    fixture_wait(390);
    ASSERT_LACKS(fixture_screen(), "gg");
}

TEST(what_was_rewound_drops_out_of_a_ghost)
{
    struct track ghost = {0};
    struct session *run =
        played("game: shade\nmap:\n.\n..@.............E\n.\nplay: right*9 rewind wait*3 right*3");
    track_from_replay(&ghost, &(struct replay){(struct level *)run->level, run->play}, NULL);
    const struct track_point *early = track_at_score(&ghost, run->level->game, 0.1);
    const struct track_point *late = track_at_score(&ghost, run->level->game, 0.2);
    ck_assert(early && early->pose.position.x == 4);
    ck_assert(late && late->pose.position.x > 4);
    ck_assert_ptr_null(track_at_score(&ghost, run->level->game, 0.3));
    track_free(&ghost);
}
