/* What is claimed of the generated courses of Lava Run and formations of Return Bullets. */
#include "games/bullets/patterns.h"
#include "games/lava/rules.h"
#include "search/daily_request.h"
#include "search/solver.h"
#include "support/plans.h"

#define AIR ".................................\n"

enum { FIRST_DAY = 20270101, MONTHS = 12, DAYS = 28 };

static const struct game *const games[] = {&lava_game, &bullets_game};

/* Returns the text of a family's first draft for a request. The caller frees it. */
static struct buffer draft_text(struct generate_request request)
{
    struct map_builder builder = {.turn = request.turn};
    struct buffer text = {0};
    request.family->build(&builder, &(struct rng){request.seed}, request.difficulty);
    map_builder_write(&builder, request.game, NULL, &text);
    ck_assert(!text.failed);
    return text;
}

static bool naive_player_wins(const char *text)
{
    struct level *level = level_of(text);
    struct replay replay = {level};
    bool won = level->game->generator->play_naively(level, &replay.play, NULL);
    replay_free(&replay);
    return won;
}

TEST_EACH(four_weeks_of_drafts_use_every_symbol_and_theme, COUNT_OF(games) * MONTHS)
{
    const struct game *game = games[turn / MONTHS];
    int first = FIRST_DAY + 100 * (turn % MONTHS);
    struct buffer maps = {0};
    int themed[3] = {0};
    for (int day = 0; day < DAYS; day++) {
        struct buffer text = draft_text(daily_request(game, first + day));
        buffer_add_text(&maps, strstr(text.bytes, "\nmap:") + strlen("\nmap:"));
        themed[strstr(text.bytes, "theme: foundry") ? 2 : strstr(text.bytes, "theme: ") != NULL]++;
        buffer_free(&text);
    }
    for (const struct symbol *symbol = game->map.symbols; symbol->characters; symbol++) {
        for (const char *character = symbol->characters; *character; character++)
            REQUIRE(strchr(maps.bytes, *character), "no '%c' in four weeks", *character);
    }
    for (size_t i = 0; i < COUNT_OF(themed); i++)
        ck_assert_int_ge(themed[i], 3);
    buffer_free(&maps);
}

TEST_EACH(every_family_gives_a_calm_par_that_needs_its_idea, COUNT_OF(games))
{
    for (const struct family *family = games[turn]->generator->families; family->id; family++) {
        struct generate_request request = {
            .game = games[turn], .seed = 2, .difficulty = family->easiest, .family = family};
        struct replay replay;
        REQUIRE(generate(library.games, request, &replay, NULL), "no %s", family->id);
        ck_assert_int_le((long)replay.play.run_count * CALM_HOLD_TICKS, replay.play.length);
        ck_assert(!naive_player_takes_gold(&replay, NULL));
        replay_free(&replay);
    }
}

TEST_EACH(every_difficulty_has_six_families_or_more, COUNT_OF(games) * HARDEST)
{
    int count = 0;
    for (const struct family *family = games[turn / HARDEST]->generator->families; family->id;
         family++)
        count += family_makes(family, 1 + turn % HARDEST);
    ck_assert_int_ge(count, 6);
}

TEST_EACH(a_family_has_another_design_on_its_next_day, COUNT_OF(games))
{
    for (const struct family *family = games[turn]->generator->families; family->id; family++) {

        struct generate_request request = {
            .game = games[turn], .difficulty = family->hardest, .family = family};
        struct buffer first = draft_text(request);
        request.turn++;
        struct buffer second = draft_text(request);
        REQUIRE(strcmp(first.bytes, second.bytes) != 0, "%s", family->id);
        buffer_free(&first);
        buffer_free(&second);
    }
}

TEST_EACH(every_course_has_a_hazard_and_at_most_one_drip, HARDEST)
{
    for (const struct family *family = lava_generator.families; family->id; family++) {
        struct generate_request request = {
            .game = &lava_game, .difficulty = 1 + turn, .family = family};
        for (; family_makes(family, request.difficulty) && request.turn < 6; request.turn++) {
            request.seed++;
            struct buffer text = draft_text(request);
            const char *map = strstr(text.bytes, "\nmap:");
            REQUIRE(strpbrk(map, "+=|M"), "no hazard in %s", text.bytes);
            REQUIRE(strchr(map, 'v') == strrchr(map, 'v'), "two drips in %s", text.bytes);
            buffer_free(&text);
        }
    }
}

/* Returns how many shots a pattern has at the highest difficulty. */
static int count_shots(const struct pattern *pattern)
{
    int count = 0;
    for (int row = 0; row < PATTERN_ROWS && pattern->picture[row]; row++) {
        for (const char *symbol = pattern->picture[row]; *symbol; symbol++)
            count += *symbol != MAP_EMPTY;
    }
    return count * max_int(pattern->copies, 1);
}

TEST(a_pattern_has_at_least_twice_the_shots_of_an_interlude)
{
    const struct pattern *const lists[] = {
        sweep_patterns,   wall_patterns,    rain_patterns,    needle_patterns, flank_patterns,
        rebound_patterns, tong_patterns,    gate_patterns,    bait_patterns,   stinger_patterns,
        column_patterns,  channel_patterns, lattice_patterns, figure_patterns, chase_patterns};
    int most = 0;
    for (const struct pattern *pattern = interlude_patterns; pattern->picture[0]; pattern++)
        most = max_int(most, count_shots(pattern));
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const struct pattern *pattern = lists[i]; pattern->picture[0]; pattern++)
            REQUIRE(count_shots(pattern) >= 2 * most, "%s", pattern->picture[0]);
    }
}

/* Returns whether the game accepts a level with the play that holds each input for its ticks. */
static bool accepts(const char *text, const struct input_run *runs)
{
    struct replay draft = {level_of(text)};
    for (; runs->count > 0; runs++)
        ck_assert(play_add(&draft.play, runs->input, runs->count));
    bool accepted = draft.level->game->generator->accepts(&draft);
    replay_free(&draft);
    return accepted;
}

TEST(a_course_is_rejected_for_one_way_a_held_jump_or_a_near_drip)
{
    const char *both_ways = "game: lava\nmap:\n........\no..@.o..\n########\n";
    const struct input_run walk[] = {{INPUT_RIGHT, 9}, {INPUT_LEFT, 30}, {0}};
    ck_assert(accepts(both_ways, walk));
    ck_assert(!accepts("game: lava\nmap:\n........\n...@.o..\n########\n", walk));
    ck_assert(!accepts(both_ways, (struct input_run[]){{LAVA_JUMP, 60}, {0}}));
    /* The drip comes down to a head's height in tick 25, just after the first has left. */
    const char *drip = "game: lava\nmap:\n..v...\n......\n......\n......\no.@..o\n######\n";
    ck_assert(!accepts(drip, (struct input_run[]){{0, 16}, {INPUT_LEFT, 30}, {0}}));
    ck_assert(accepts(drip, (struct input_run[]){{INPUT_LEFT, 30}, {0}}));
}

TEST(a_formation_is_rejected_for_many_near_misses)
{
    /* A shot passes 10 units from the ship every 2 s, and would hit it at 8. */
    const char *text = "game: bullets\nstart: 26\nmap:\n...\n...\n...\n..v\n...\n...\n";
    ck_assert(accepts(text, (struct input_run[]){{0, 10 * TICKS_PER_SECOND}, {0}}));
    ck_assert(!accepts(text, (struct input_run[]){{0, 30 * TICKS_PER_SECOND}, {0}}));
}

TEST(a_calm_play_presses_jump_once_for_each_hop)
{
    struct session *session =
        played("game: lava\nmap:\n%s%s%s%s%s%s%s", AIR, AIR, AIR, AIR, AIR,
               "@...............................o\n", "###+++#####+++#####+++#####+++###\n");
    struct play play = {0};
    ck_assert_int_eq(solve((struct search_request){.level = session->level,
                                                   .from = session->state,
                                                   .budget = &(struct search_budget){0},
                                                   .style = STYLE_CALM},
                           &play),
                     VERDICT_WON);
    long held = 0;
    for (size_t i = 0; i < play.run_count; i++)
        held += play.runs[i].input & LAVA_JUMP ? play.runs[i].count : 0;
    ck_assert_int_eq(held, 4L * FAIR_HOLD_TICKS);
    play_free(&play);
}

TEST(the_naive_runner_times_its_jumps_either_way_but_never_turns)
{
    static const struct {
        const char *row;
        bool wins;
    } courses[] = {{"@.......o.........o", true},
                   {"o.........o.......@", true},
                   {"o.......@.........o", false}};
    for (size_t i = 0; i < COUNT_OF(courses); i++) {
        char text[256];
        const char *air = "...................\n";
        text_format(text, sizeof text, "game: lava\nmap:\n%s%s%s%s%s\n####++#######++####\n", air,
                    air, air, air, courses[i].row);
        ck_assert(naive_player_wins(text) == courses[i].wins);
    }
}

/* Only shots from below the core hit it, so the ship must park there, and not where it starts. */
TEST(the_parked_ship_finds_its_best_place_and_never_dodges)
{
    struct replay replay = {
        level_of("game: bullets\nstart: 16\nmap:\n.\n.\n.\n*\n.\n.\n.\n.\n.\n")};
    ck_assert(bullets_game.generator->play_naively(replay.level, &replay.play, NULL));
    struct session session;
    ck_assert(session_start(&session, replay.level) &&
              session_replay(&session, &replay.play, NULL));
    ck_assert_int_eq(session.state->status, STATUS_WON);
    ck_assert_double_eq_tol(bullets_game.player_pose(session.state).position.x, 80, 14);
    session_free(&session);
    replay_free(&replay);
    ck_assert(!naive_player_wins("game: bullets\ncore: 30\nmap:\n.\n.\n.\n*\n.\n.\nQ\n"));
}

TEST_EACH(no_two_drafts_of_a_family_are_the_same, COUNT_OF(games))
{
    for (const struct family *family = games[turn]->generator->families; family->id; family++) {
        struct buffer texts[12];
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            texts[i] = draft_text((struct generate_request){
                .game = games[turn], .seed = i, .difficulty = family->easiest, .family = family});
            for (size_t other = 0; other < i; other++)
                REQUIRE(strcmp(texts[i].bytes, texts[other].bytes) != 0, "%s", family->id);
        }
        for (size_t i = 0; i < COUNT_OF(texts); i++)
            buffer_free(&texts[i]);
    }
}

TEST_EACH(it_is_safe_to_wait_at_the_start_and_the_flags_of_a_daily_course, DAYS)
{
    struct buffer text = draft_text(daily_request(&lava_game, FIRST_DAY + turn));
    struct session *session = played("%s", text.bytes);
    const struct map *map = &session->level->map;
    apply(session, 0, 10 * TICKS_PER_SECOND);
    ck_assert_int_eq(session->state->status, STATUS_PLAYING);
    for (int cell = 0; cell < map->columns * map->rows; cell++) {
        if (map->cells[cell] != FLAG)
            continue;
        ((struct lava_state *)session->state)->flag = cell + 1;
        apply(session, LAVA_REWIND, 1);
        apply(session, 0, 10 * TICKS_PER_SECOND);
        ck_assert_int_eq(session->state->status, STATUS_PLAYING);
    }
    buffer_free(&text);
}
