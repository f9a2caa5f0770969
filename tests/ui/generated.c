/* The daily level, random levels and endless play, through the screens. */
#include "levels/level_name.h"
#include "levels/load.h"
#include "search/solver.h"
#include "support/arcade.h"
#include "support/performer.h"
#include "support/stand_in.h"

#define OPEN_KEY_LEVELS DOWN DOWN DOWN "\r" END UP

/* Any move and a restart make a save, from which the level can be read. */
static struct level *level_on_screen(void)
{
    fixture_type("a d w s r");
    return level_of(fixture_saved());
}

TEST(the_daily_level_is_the_same_all_day)
{
    uint64_t fingerprints[2];
    for (int i = 0; i < 2; i++) {
        fixture_open(NULL);
        fixture_type(OPEN_KEY_LEVELS UP "\r");
        ASSERT_SCREEN("Daily, 2027-02-03");
        struct level *level = level_on_screen();
        fingerprints[i] = level_fingerprint(level);
        level_free(level);
    }
    ck_assert(fingerprints[0] == fingerprints[1]);
}

/* Wins the level on the screen, which is the one that `id` gives. */
static void win_level(struct level_id id)
{
    struct replay demo;
    struct error error;
    ck_assert(level_load(&library, id, LOAD_WITH_PLAY, &demo, &error, NULL));
    perform(demo.level, &demo.play);
    replay_free(&demo);
}

TEST(a_random_level_has_the_chosen_difficulty_shows_its_id_and_leads_to_another)
{
    fixture_open(NULL);
    fixture_type(OPEN_KEY_LEVELS UP UP RIGHT RIGHT RIGHT);
    ASSERT_SCREEN("◄ difficulty 5 ►");
    fixture_type(LEFT LEFT LEFT LEFT LEFT "\r");
    ASSERT_SCREEN("(key/1-");
    struct level *level = level_on_screen();
    struct level_id id = level_id_to_play_again(level);
    level_free(level);
    fixture_open(NULL);
    fixture_type("\r");
    win_level(id);
    ASSERT_SAYS("this earns platinum");
    ASSERT_SAYS("moves, platinum");
    ASSERT_SAYS("█ shadechase play key/1-");
    fixture_type("n");
    id.seed++;
    struct level_id_text next = level_id_text(id);
    ASSERT_SAYS(next.text);
}

TEST(players_of_one_seed_are_ranked_and_leave_no_leaderboard_on_the_disk)
{
    for (int player = 1; player <= 2; player++) {
        visit_as(player, "key/1-7");
        win_level(level_id_seeded(library.games[3], 1, 7));
    }
    ASSERT_SAYS("of 2");
    ck_assert_int_eq(test_count_files(ARCADE "/boards/key-*", NULL), 0);
}

TEST_EACH(a_long_generated_name_shows_one_whole_part_in_the_top_bar, 2)
{
    char plan[256];
    text_format(plan, sizeof plan,
                "game: key\nname: The Long Way Round the Old Casting Floor of the Foundry "
                "(%s)\nmap:\n@.E\n",
                turn ? "Endless, round 12, key/5-48151" : "Daily, 2027-02-01");
    fixture_play_level(plan);
    ASSERT_SCREEN(turn ? "Melting Key  Endless, round 12" : "Floor of the Foundry");
    ASSERT_LACKS(fixture_screen(), " (");
}

TEST(endless_play_outlives_the_program)
{
    struct session session;
    struct play way = {0};
    fixture_open(NULL);
    fixture_type(OPEN_KEY_LEVELS "\r");
    struct level *level = level_on_screen();
    ck_assert(session_start(&session, level));
    solve((struct search_request){level, session.state, &(struct search_budget){0}}, &way);
    fixture_open(NULL);
    fixture_type("\r");
    perform(level, &way);
    fixture_type("n");
    ASSERT_SCREEN("Endless, round 2");
    play_free(&way);
    session_free(&session);
    level_free(level);
}

TEST_EACH(while_a_level_is_made_a_sign_says_so_and_only_quitting_and_cancelling_work, 3)
{
    static const char *const keys[] = {RIGHT "m", "q", ESCAPE};
    fixture_open(NULL);
    fixture_type(OPEN_KEY_LEVELS UP);
    fixture.hasty = true;
    fixture_type("\r");
    fixture.now += 200;
    ASSERT_SCREEN("Making the daily level");
    fixture_type(keys[turn]);
    ck_assert(fixture_has_ended() == (turn == 1));
    if (turn == 1)
        return;
    fixture.now += 2000;
    fixture_settle();
    ASSERT_SCREEN(turn ? "►  ☼ Daily level" : "Par is");
    ck_assert_str_eq(fixture_log(), "");
}

TEST_EACH(a_key_typed_before_the_sign_or_just_before_the_end_of_a_wait_is_kept, 2)
{
    fixture_open(NULL);
    fixture_type(DOWN DOWN DOWN);
    fixture.hasty = true;
    fixture_type("\r\r");
    fixture.now += turn ? 2000 : 0;
    fixture_type(RIGHT);
    fixture.now += turn ? 500 : 2000;
    fixture_settle();
    ck_assert_str_eq(fixture_log(), "right");
}
