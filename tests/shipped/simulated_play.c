/* What the simulated player makes of the action levels. "make bench" has the whole table. */
#include "base/array.h"
#include "core/score.h"
#include "games/bullets/rules.h"
#include "games/lava/rules.h"
#include "games/shade/rules.h"
#include "player/trial.h"
#include "search/solver.h"
#include "support/levels.h"
#include "support/plans.h"

enum { TRIES = 10, PATIENT_TRIES = 60, FAIR_WINS = 8, LEVELS = 28 };

static const char *const first_of_worlds[] = {"shade/13",   "shade/21", "bullets/13",
                                              "bullets/21", "lava/13",  "lava/21"};
static const struct game *const action_games[] = {&shade_game, &bullets_game, &lava_game};
static const int repeat_delays[] = {TYPIST_USUAL_DELAY, TYPIST_X_DELAY};

static struct replay demo_of(const char *id)
{
    struct replay demo;
    struct error error;
    REQUIRE(level_load(&library, find_level(id), LOAD_WITH_PLAY, &demo, &error, NULL), "%s: %s", id,
            error.message);
    return demo;
}

/* The tries end early once there are enough wins. */
static int wins_of(const struct replay *demo, struct conditions conditions, int tries, int enough)
{
    struct keyboard keyboard = {0};
    int wins = 0;
    for (uint64_t seed = 0; seed < (uint64_t)tries && wins < enough; seed++) {
        struct try_result result;
        REQUIRE(trial_run(demo, &conditions, &keyboard, seed, &result), "out of memory");
        wins += result.won;
        play_free(&result.play);
    }
    return wins;
}

TEST_EACH(the_first_level_of_a_world_is_mostly_won_without_key_releases,
          2 * COUNT_OF(first_of_worlds))
{
    struct replay demo = demo_of(first_of_worlds[turn / 2]);
    struct conditions conditions = {STYLE_HOLDING, SCHEME_AUTO, repeat_delays[turn % 2]};
    ck_assert_int_ge(wins_of(&demo, conditions, TRIES, FAIR_WINS), FAIR_WINS);
    replay_free(&demo);
}

TEST_EACH(every_action_level_is_won_without_key_releases, COUNT_OF(action_games) * LEVELS)
{
    const char *id = shipped_id(action_games[turn / LEVELS], turn % LEVELS);
    struct replay demo = demo_of(id);
    struct conditions conditions = {STYLE_HOLDING, SCHEME_AUTO, TYPIST_USUAL_DELAY};
    ck_assert_msg(wins_of(&demo, conditions, PATIENT_TRIES, 1) == 1, "%s", id);
    replay_free(&demo);
}

static double score_of(struct level *level, const struct play *play)
{
    double score = NO_SCORE;
    REQUIRE(replay_score(&(struct replay){level, *play}, &score, NULL), "out of memory");
    return score;
}

static bool earns_gold(const struct replay *way, double par)
{
    bool gold = false;
    for (uint64_t seed = 0; seed < TRIES && !gold; seed++) {
        struct try_result result;
        REQUIRE(trial_run(way, &(struct conditions){STYLE_HOLDING, SCHEME_AUTO},
                          &(struct keyboard){0}, seed, &result),
                "out of memory");
        gold = medal_for(score_of(way->level, &result.play), par, &way->notes) == MEDAL_GOLD;
        play_free(&result.play);
    }
    return gold;
}

/* One who only copies a demo is often a tick late, so the player may also try a quicker way. */
TEST_EACH(gold_is_within_reach_with_held_keys, COUNT_OF(action_games) * LEVELS)
{
    const char *id = shipped_id(action_games[turn / LEVELS], turn % LEVELS);
    struct replay demo = demo_of(id);
    double par = score_of(demo.level, &demo.play);
    if (!earns_gold(&demo, par)) {
        const struct session *start = played_without_play(shipped_text(id));
        play_free(&demo.play);
        ck_assert_int_eq(solve((struct search_request){.level = start->level,
                                                       .from = start->state,
                                                       .budget = &(struct search_budget){0},
                                                       .style = STYLE_GENTLE},
                               &demo.play),
                         VERDICT_WON);
        ck_assert_msg(earns_gold(&demo, par), "%s", id);
    }
    replay_free(&demo);
}
