/* The calendar of daily levels, the names of generated levels, and their ids. */
#include "base/array.h"
#include "base/date.h"
#include "core/score.h"
#include "games/key/rules.h"
#include "host/live/visit_status.h"
#include "levels/find.h"
#include "levels/level_name.h"
#include "levels/load.h"
#include "search/daily_request.h"
#include "support/plans.h"
#include "support/variety.h"

enum { A_MONDAY = 20270104, MOST_DRAFTS = 1000 };

TEST(the_week_rises_from_monday_to_saturday)
{
    static const int expected[DAYS_A_WEEK] = {1, 2, 2, 3, 4, 5, 3};
    for (int day = 0; day < DAYS_A_WEEK; day++)
        ck_assert_int_eq(daily_request(&key_game, A_MONDAY + day).difficulty, expected[day]);
}

TEST_EACH(any_four_weeks_have_every_family_and_none_two_days_or_two_mondays_running, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    const struct family *families = game->generator->families;
    const struct family *yesterday = NULL;
    const struct family *last_week[DAYS_A_WEEK] = {0};
    int waits[MOST_FAMILIES] = {0};
    for (int day = 0; day < 4 * FOUR_WEEKS; day++) {
        struct generate_request request = daily_request(game, date_add_days(A_MONDAY, day));
        ck_assert(family_makes(request.family, request.difficulty));
        ck_assert_ptr_ne(request.family, yesterday);
        ck_assert_ptr_ne(request.family, last_week[day % DAYS_A_WEEK]);
        yesterday = last_week[day % DAYS_A_WEEK] = request.family;
        for (int i = 0; families[i].id; i++) {
            ck_assert_int_lt(i, MOST_FAMILIES);
            waits[i] = &families[i] == request.family ? 0 : waits[i] + 1;
            REQUIRE(waits[i] < FOUR_WEEKS, "%s is overdue on day %d", families[i].id, day);
        }
    }
}

TEST_EACH(a_familys_days_are_counted_so_that_its_titles_come_in_turn, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    unsigned latest[MOST_FAMILIES] = {0};
    for (int day = 0; day < 2 * FOUR_WEEKS; day++) {
        struct generate_request request = daily_request(game, date_add_days(A_MONDAY, day));
        unsigned *before = &latest[request.family - game->generator->families];
        ck_assert(request.turn > 0 && (*before == 0 || request.turn == *before + 1));
        *before = request.turn;
    }
}

/* Returns the first valid draft for a request. Solving it would take too long for a test. */
static struct level *first_draft(struct generate_request request)
{
    struct rng rng = {hash_combine(hash_integer(request.seed), request.difficulty)};
    struct level *level = NULL;
    for (int i = 0; i < MOST_DRAFTS && !level; i++) {
        struct map_builder builder = {.turn = request.turn};
        struct buffer text = {0};
        struct error error;
        request.family->build(&builder, &rng, request.difficulty);
        map_builder_write(&builder, request.game, NULL, &text);
        level = level_read(library.games, buffer_text(&text), text.length, &error);
        buffer_free(&text);
    }
    REQUIRE(level, "%s makes no valid draft", request.family->id);
    return level;
}

/* tests/bench/days.c asks the same of the drafts that are kept. */
TEST_EACH(the_drafts_of_four_weeks_use_every_symbol_and_theme, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    struct variety variety = {0};
    char unused[256];
    for (int day = 0; day < FOUR_WEEKS; day++) {
        struct level *level = first_draft(daily_request(game, date_add_days(A_MONDAY, day)));
        variety_add(&variety, level);
        level_free(level);
    }
    variety_describe_unused(variety, game, unused, sizeof unused);
    REQUIRE(!unused[0], "%s lacks%s", game->id, unused);
}

TEST_EACH(every_title_and_hint_is_translated_and_fits_in_a_name, GAME_COUNT)
{
    const struct game *game = library.games[turn];
    ck_assert(language_use("ja"));
    for (const struct family *family = game->generator->families; family->id; family++) {
        ck_assert_str_ne(level_shown_hint(&(struct level){.hint = family->hint}), family->hint);
        for (const char *const *title = family->titles; *title; title++) {
            char name[LEVEL_NAME_SIZE];
            char room[LEVEL_NAME_ROOM];
            text_format(name, sizeof name, "%s (%s)", *title,
                        level_origin(level_id_seeded(game, HARDEST, 99999), 999).text);
            ck_assert_int_eq(level_id_of_name(game, name).round, 999);
            REQUIRE(!strstr(level_name_translated(name, room), *title), "%s is English", *title);
        }
    }
}

/* A corridor of one to nine steps. The naive player wins only those of more than two. */
static void build_corridor(struct map_builder *builder, struct rng *rng, int difficulty)
{
    (void)difficulty;
    map_builder_start(builder, rng_between(rng, 2, 10), 1, '.');
    map_builder_put(builder, 0, 0, '@');
    map_builder_put(builder, builder->columns - 1, 0, 'E');
}

static bool walk_right(const struct level *level, struct play *play, struct progress *progress)
{
    (void)progress;
    for (int i = 1; i < level->map.columns; i++)
        ck_assert(play_add(play, INPUT_RIGHT, 1));
    return level->map.columns > 3;
}

static bool is_longer_than_a_step(const struct replay *draft)
{
    return draft->play.length > 1;
}

TEST(a_draft_is_rejected_by_its_game_or_if_the_naive_player_takes_gold)
{
    const struct family families[] = {{.id = "corridor",
                                       .titles = (const char *const[]){"Corridor", NULL},
                                       .hint = "Walk.",
                                       .easiest = 1,
                                       .hardest = 1,
                                       .build = build_corridor},
                                      {0}};
    struct game game = key_game;
    game.generator = &(struct generator){.families = families,
                                         .play_naively = walk_right,
                                         .accepts = is_longer_than_a_step,
                                         .draft_positions = 100,
                                         .drafts_of_a_turn = 1};
    for (uint64_t seed = 0; seed < 10; seed++) {
        struct replay replay;
        ck_assert(generate((const struct game *const[]){&game, NULL},
                           (struct generate_request){&game, seed, 1}, &replay, NULL));
        ck_assert_int_eq(replay.level->map.columns, 3);
        ck_assert_str_eq(replay.level->name, "Corridor");
        ck_assert_str_eq(replay.level->hint, "Walk.");
        replay_free(&replay);
    }
}

/* A level's name, its tag, and the id that plays it again. */
static const struct {
    const char *name;
    enum level_id_tag tag;
    const char *id;
} names[] = {
    {"Daily, 2026-12-24", LEVEL_DAILY, "key/2026-12-24"},
    {"A Room (Daily, 2026-12-24)", LEVEL_DAILY, "key/2026-12-24"},
    {"Endless, round 5", LEVEL_ENDLESS, ""},
    {"A Room (Endless, round 5, key/3-48151)", LEVEL_ENDLESS, "key/3-48151"},
    {"A Room, Too (key/3-48151)", LEVEL_SEEDED, "key/3-48151"},
    {"A Room (lava/3-48151)", LEVEL_UNKNOWN, ""},
    {"A Room (after key/3-48151)", LEVEL_UNKNOWN, ""},
    {"Seed 7, difficulty 2", LEVEL_UNKNOWN, ""},
    {"A Room ()", LEVEL_UNKNOWN, ""},
    {"A Room (, key/3-1", LEVEL_UNKNOWN, ""},
};

TEST_EACH(a_name_tells_where_a_level_came_from, COUNT_OF(names))
{
    struct level level = {.game = &key_game, .name = names[turn].name};
    ck_assert_int_eq(level_id_of_name(&key_game, level.name).tag, names[turn].tag);
    struct level_id_text id = level_id_text(level_id_to_play_again(&level));
    ck_assert_str_eq(id.text, names[turn].id);
}

TEST(a_seeded_id_has_a_difficulty_and_any_seed_that_generate_takes)
{
    static const char *const bad[] = {"key/0-1",
                                      "key/6-1",
                                      "key/3-",
                                      "key/-1",
                                      "key/3-1x",
                                      "key/3-1-1",
                                      "key/3-18446744073709551616",
                                      "none/3-1"};
    ck_assert(level_id_equal(level_find_by_id(&library, "key/5-18446744073709551615", 0),
                             level_id_seeded(&key_game, 5, UINT64_MAX)));
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        REQUIRE(level_find_by_id(&library, bad[i], 0).tag == LEVEL_UNKNOWN, "%s is an id", bad[i]);
}

TEST_EACH(an_endless_round_comes_again_by_its_id_and_its_par_can_be_found_again, GAME_COUNT)
{
    struct replay round;
    struct replay again;
    struct error error;
    double par = NO_SCORE;
    double found = NO_SCORE;
    ck_assert(level_load(&library, level_id_endless(library.games[turn], 1), LOAD_WITH_PLAY, &round,
                         &error, NULL));
    struct level_id id = level_id_to_play_again(round.level);
    ck_assert(level_load(&library, id, LOAD_LEVEL_ONLY, &again, &error, NULL));
    ck_assert(replay_score(&round, &par, NULL) && generated_par(again.level, &found, NULL));
    REQUIRE(level_fingerprint(again.level) == level_fingerprint(round.level) && found == par,
            "%s has par %g, and then %g", round.level->name, par, found);
    replay_free(&round);
    replay_free(&again);
}

/* Boards are now given the par of a search for few moves, which would be lower. */
TEST(a_daily_board_of_the_earlier_generator_keeps_its_par)
{
    double par = NO_SCORE;
    struct level *level = level_of("game: pegs\n"
                                   "name: Daily, 2026-12-25\n"
                                   "map:\n"
                                   "##.o.##\n"
                                   "##.o.##\n"
                                   "..o@oo.\n"
                                   ".o.oo.o\n"
                                   ".o.oo.o\n"
                                   "##.oo##\n"
                                   "##...##\n");
    ck_assert(generated_par(level, &par, NULL));
    ck_assert_double_eq(par, 13);
    level_free(level);
}
