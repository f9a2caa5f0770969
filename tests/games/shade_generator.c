/* The generated gardens, and the two searches that judge them: the walk and the naive player. */
#include <stdlib.h>

#include "base/hash.h"
#include "core/score.h"
#include "games/shade/layout.h"
#include "games/shade/naive.h"
#include "games/shade/rules.h"
#include "games/shade/sections.h"
#include "games/shade/walk.h"
#include "search/daily_request.h"
#include "support/levels.h"
#include "support/plans.h"

static struct replay shipped(const char *name)
{
    struct replay replay;
    struct error error;
    ck_assert(level_load(&library, find_level(name), LOAD_WITH_PLAY, &replay, &error, NULL));
    return replay;
}

/*
 * Fails unless the play wins from `session` with no diagonals and with room left in the gauge, and
 * runs only among gardeners.
 */
static void assert_calm_walk(struct session *session, const struct play *play)
{
    const struct garden *garden = session->level->data;
    struct play_cursor cursor = {0};
    for (input_bits input; play_next(play, &cursor, &input);) {
        REQUIRE((garden->gardeners > 0 || !(input & SHADE_RUN)) &&
                    !(input_x(input) && input_y(input)),
                "not a plain walk");
        shade_step(session->level, session->state, input);
        REQUIRE(((struct shade_state *)session->state)->exposure < 85, "nearly found");
    }
    ck_assert_int_eq(session->state->status, STATUS_WON);
    ck_assert_int_le((long)play->run_count * CALM_HOLD_TICKS, play->length);
}

static bool find_walk(const struct session *session, struct play *play)
{
    return walk_search(&(struct search_request){.level = session->level,
                                                .from = session->state,
                                                .budget = &(struct search_budget){0}},
                       play);
}

TEST_EACH(a_walk_takes_about_as_long_as_a_shipped_par, 4)
{
    struct replay demo =
        shipped((const char *[]){"shade/14", "shade/18", "shade/19", "shade/22"}[turn]);
    struct session session;
    struct play walk = {0};
    ck_assert(session_start(&session, demo.level) && find_walk(&session, &walk));
    assert_calm_walk(&session, &walk);
    ck_assert_double_eq_tol((double)walk.length / (double)demo.play.length, 1, 0.25);
    play_free(&walk);
    session_free(&session);
    replay_free(&demo);
}

TEST(a_walk_goes_on_from_the_middle_of_a_play)
{
    struct replay demo = shipped("shade/14");
    struct session session;
    struct play walk = {0};
    play_truncate(&demo.play, demo.play.length / 2);
    ck_assert(session_start(&session, demo.level) && session_replay(&session, &demo.play, NULL));
    ck_assert_int_gt(((struct shade_state *)session.state)->now.papers, 0);
    ck_assert(find_walk(&session, &walk));
    assert_calm_walk(&session, &walk);
    play_free(&walk);
    session_free(&session);
    replay_free(&demo);
}

TEST(a_garden_with_too_many_papers_for_a_walk_still_gets_a_calm_play)
{
    const struct session *session = played("game: shade\nmap:\n.\n..@...ooooooo.......E...\n.\n");
    struct play play = {0};
    ck_assert(!find_walk(session, &play) && play.length == 0);
    ck_assert_int_eq(solve((struct search_request){.level = session->level,
                                                   .from = session->state,
                                                   .budget = &(struct search_budget){10000},
                                                   .style = STYLE_CALM},
                           &play),
                     VERDICT_WON);
    play_free(&play);
}

TEST_EACH(the_naive_player_wins_only_where_one_wait_is_enough, 3)
{
    static const struct {
        const char *name;
        bool wins, waits;
    } cases[] = {{"shade/01", true, false}, {"shade/08", true, true}, {"shade/06", false, false}};
    struct replay demo = shipped(cases[turn].name);
    struct replay naive = {demo.level};
    double score = 0;
    ck_assert(shade_play_naively(demo.level, &naive.play, NULL) == cases[turn].wins);
    ck_assert(replay_score(&naive, &score, NULL) && (score != NO_SCORE) == cases[turn].wins);
    for (size_t i = 0; i < naive.play.run_count; i++)
        ck_assert((naive.play.runs[i].input == 0) == (i == 0 && cases[turn].waits));
    play_free(&naive.play);
    replay_free(&demo);
}

/* Returns a stage that is all of a bare garden. */
static struct stage bare_stage(struct map_builder *builder, struct rng *rng)
{
    map_builder_start(builder, LAYOUT_COLUMNS, LAYOUT_ROWS, '.');
    return (struct stage){.builder = builder,
                          .rng = rng,
                          .area = area_at(0, 0, LAYOUT_COLUMNS, LAYOUT_ROWS),
                          .entry = {6, 3},
                          .exit = {74, 19}};
}

TEST(every_section_is_joined_to_a_neighbour_and_one_is_the_farthest)
{
    struct map_builder builder;
    struct stage stage = bare_stage(&builder, &(struct rng){1});
    for (int round = 0; round < 50; round++) {
        struct sections sections = sections_divide(&stage, stage.area, (struct extent){5, 4});
        int cells = 0;
        for (int i = 0; i < sections.count; i++) {
            const struct section *section = &sections.all[i];
            int apart = abs(i % 5 - section->parent % 5) + abs(i / 5 - section->parent / 5);
            REQUIRE(apart == (i != sections.first) &&
                        section->depth == sections.all[section->parent].depth + apart &&
                        section->depth <= sections.all[sections.farthest].depth,
                    "section %d", i);
            cells += section->area.size.columns * section->area.size.rows;
        }
        ck_assert_int_eq(cells, 80L * 22);
    }
}

TEST(drawing_keeps_to_its_stage_and_spares_papers_and_awnings)
{
    struct map_builder builder;
    struct stage stage = bare_stage(&builder, &(struct rng){1});
    struct area all = stage.area;
    stage.area.size.columns = 40;
    stage.papers = 1;
    stage_add_paper(&stage, area_at(30, 10, 1, 1));
    stage_fill(&stage, all, SHAPE_BOX, '#');
    ck_assert_mem_eq(&builder.cells[10][29], "#o#########.", 12);
    ck_assert_mem_eq(builder.cells[3], ".............#", 14);
}

TEST(a_mirror_turns_the_clouds_with_the_map)
{
    struct map_builder builder;
    map_builder_start(&builder, 2, 2, '.');
    memcpy(builder.cells[0], (char[]){'>', 'v'}, 2);
    layout_mirror(&builder, 0);
    ck_assert_mem_eq(builder.cells[0], "v<", 2);
    layout_mirror(&builder, 1);
    ck_assert_mem_eq(builder.cells[0], "..", 2);
    ck_assert_mem_eq(builder.cells[1], "^<", 2);
}

static int count_symbol(const struct map_builder *builder, char symbol)
{
    int count = 0;
    for (int i = 0; i < builder->rows * builder->columns; i++)
        count += builder->cells[i / builder->columns][i % builder->columns] == symbol;
    return count;
}

TEST(the_easiest_gardens_have_one_stage_and_no_gardener_and_the_hardest_have_two_stages)
{
    struct map_builder builder = {0};
    struct rng rng = {1};
    for (const struct family *family = shade_generator.families; family->id; family++) {
        for (int i = 0; i < 10 && family_makes(family, 1); i++) {
            builder.turn++;
            family->build(&builder, &rng, 1);
            REQUIRE(count_symbol(&builder, 'A') + count_symbol(&builder, 'G') == 0, "%s",
                    family->id);
        }
        for (int i = 0; i < 10 && family_makes(family, HARDEST); i++) {
            builder.turn++;
            family->build(&builder, &rng, HARDEST);
            REQUIRE(count_symbol(&builder, 'A') == 1, "%s", family->id);
        }
    }
}

TEST_EACH(no_two_drafts_of_a_family_have_the_same_map, HARDEST)
{
    for (const struct family *family = shade_generator.families; family->id; family++) {
        uint64_t hashes[20];
        for (size_t i = 0; i < COUNT_OF(hashes) && family_makes(family, turn + 1); i++) {
            struct map_builder builder = {.turn = (unsigned)i};
            family->build(&builder, &(struct rng){hash_integer(i)}, turn + 1);
            hashes[i] = HASH_START;
            for (int row = 0; row < builder.rows; row++)
                hashes[i] = hash_bytes(hashes[i], builder.cells[row], (size_t)builder.columns);
            for (size_t earlier = 0; earlier < i; earlier++)
                REQUIRE(hashes[earlier] != hashes[i], "%s: %zu and %zu", family->id, earlier, i);
        }
    }
}

/* Returns how many cells differ between the drafts that one seed gives on two turns. */
static int cells_changed(const struct family *family, unsigned first, unsigned second)
{
    struct map_builder a = {.turn = first};
    struct map_builder b = {.turn = second};
    int count = 0;
    family->build(&a, &(struct rng){1}, family->easiest);
    family->build(&b, &(struct rng){1}, family->easiest);
    for (int row = 0; row < a.rows; row++) {
        for (int column = 0; column < a.columns; column++)
            count += a.cells[row][column] != b.cells[row][column];
    }
    return count;
}

TEST(a_familys_next_turn_has_another_design_even_from_the_same_seed)
{
    for (const struct family *family = shade_generator.families; family->id; family++) {
        for (unsigned day = 0; day < 12; day++)
            REQUIRE(cells_changed(family, day, day + 1) > 100, "%s, turn %u", family->id, day);
    }
}

TEST(two_weeks_of_gardens_need_their_shade_and_have_every_symbol_and_theme)
{
    struct buffer texts = {0};
    struct buffer maps = {0};
    int usual_themes = 0;
    for (int date = 20270201; date <= 20270214; date++) {
        struct replay day;
        struct session session;
        ck_assert(generate(library.games, daily_request(&shade_game, date), &day, NULL));
        ck_assert(!naive_player_takes_gold(&day, NULL) && session_start(&session, day.level));
        assert_calm_walk(&session, &day.play);
        ck_assert_double_eq_tol((double)day.play.length / (double)shade_tour_ticks(day.level), 2.2,
                                1.2);
        const struct map *map = &day.level->map;
        ck_assert(map->columns <= LAYOUT_COLUMNS && map->rows <= LAYOUT_ROWS);
        buffer_format(&maps, "%.*s", map->columns * map->rows, map->cells);
        level_write(day.level, &texts);
        usual_themes += !day.level->theme;
        session_free(&session);
        replay_free(&day);
    }
    for (const struct symbol *symbol = shade_game.map.symbols; symbol->characters; symbol++)
        REQUIRE(strpbrk(buffer_text(&maps), symbol->characters), "no %s", symbol->name);
    ASSERT_HOLDS(buffer_text(&texts), "theme: water");
    ASSERT_HOLDS(buffer_text(&texts), "theme: palace");
    ck_assert_int_gt(usual_themes, 0);
    buffer_free(&texts);
    buffer_free(&maps);
}

/* Release 1.1 generated these with their plays. A walk would give the first a lower par. */
TEST_EACH(a_garden_of_1_1_gets_the_par_that_it_had_then, 2)
{
    static const char *const names[] = {"release-1.1/gardens/with-calm-play.plan",
                                        "release-1.1/gardens/without-calm-play.plan"};
    struct buffer text = test_read_file(test_data_path(names[turn]));
    struct replay then = {level_of(text.bytes)};
    double par = NO_SCORE;
    double found = NO_SCORE;
    then.play = play_of(then.level);
    ck_assert(replay_score(&then, &par, NULL) && generated_par(then.level, &found, NULL));
    ck_assert(par != NO_SCORE);
    ck_assert_double_eq(found, par);
    replay_free(&then);
    buffer_free(&text);
}
