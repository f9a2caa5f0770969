/* Ponds, clouds and gardeners. */
#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "games/shade/gardener.h"
#include "games/shade/routes.h"
#include "games/shade/rules.h"
#include "games/shade/shadow.h"
#include "support/plans.h"

enum { GARDENS = 28 };

#define HOME "..@.......E.........\n.\n"

static const struct shade_state *state_of(const struct session *session)
{
    return (const struct shade_state *)session->state;
}

static const struct garden *garden_of(const char *settings, const char *rows)
{
    return played("game: shade\n%s\nmap:\n%s.\n" HOME, settings, rows)->level->data;
}

static bool is_shaded(const struct garden *garden, double time, double x, double y)
{
    struct sun sun = sun_at(garden, time);
    return shadows_cover(garden, &sun, (struct vector){x, y}).shaded;
}

TEST_EACH(ponds_and_hedges_bar_the_way_and_only_hedges_give_shade, 2)
{
    char c = "~%"[turn];
    const struct session *session =
        played("game: shade\nangle: 180\nperiod: 0\nshadow: 9\nmap:\n............%c\n"
               "..@.........%c.......E...\n............%c\nplay: right*30",
               c, c, c);
    ck_assert_double_eq_tol(state_of(session)->now.position.x, 24 - BODY_RADIUS, 2e-5);
    ck_assert(state_of(session)->shaded == (c == '%'));
}

TEST(a_start_in_a_pond_is_refused)
{
    ASSERT_HOLDS(refusal_of("game: shade\nmap:\n.\n..@~.......E\n.\n"),
                 "4:3: the player starts overlapping a pond");
}

TEST(a_cloud_as_wide_as_the_body_covers_it_as_it_drifts)
{
    const struct garden *garden = garden_of("wind: 4", "..>>>\n..>>>\n");
    ck_assert(is_shaded(garden, 0, 7, 4) && is_shaded(garden, 2, 15, 4));
    ck_assert(!is_shaded(garden, 2, 15 + 1e-6, 4) && !is_shaded(garden, 2, 15 - 1e-6, 4));
    ck_assert(is_shaded(garden, 12, 15, 4));
}

TEST_EACH(a_cloud_drifts_the_way_it_points_and_comes_round_again, HEADINGS)
{
    static const struct vector after[] = {{27, 4}, {7, 4}, {27, 4}, {7, 4}};
    static const struct vector soon[] = {{9, 4}, {7, 6}, {5, 4}, {7, 2}};
    char rows[] = "..???\n..???\n.\n";
    for (char *mark; (mark = strchr(rows, '?'));)
        *mark = CLOUD_SYMBOLS[turn];
    const struct garden *garden = garden_of("wind: 2", rows);
    ck_assert(!is_shaded(garden, 1, 7, 4));
    ck_assert(is_shaded(garden, 1, soon[turn].x, soon[turn].y));
    ck_assert(is_shaded(garden, turn % 2 ? 12 : 10, after[turn].x, after[turn].y));
}

TEST(a_cloud_and_a_shadow_cover_the_body_together)
{
    const char *settings = "angle: 90\nperiod: 0\nwind: 0";
    ck_assert(is_shaded(garden_of(settings, "..##\n....>>\n....>>\n"), 0, 8, 8));
    ck_assert(!is_shaded(garden_of(settings, "..##\n.....>\n.....>\n"), 0, 8, 8));
    ck_assert(!is_shaded(garden_of(settings, ".\n....>>\n....>>\n"), 0, 8, 8));
}

static bool stands_at(const struct garden *garden, double time, double x, double y)
{
    return vector_within(gardener_at(garden, 0, time).position, (struct vector){x, y}, 1e-9);
}

TEST(a_gardener_goes_round_a_loop_turns_at_a_dead_end_and_needs_a_path)
{
    const struct garden *loop = garden_of("pace: 1", "G::\n:.:\n:::\n");
    ck_assert(stands_at(loop, 3, 4, 2) && stands_at(loop, 12, 5, 10) && stands_at(loop, 24, 1, 2));
    const struct garden *line = garden_of("pace: 1", ":G::\n");
    ck_assert(stands_at(line, 4, 7, 2) && stands_at(line, 10, 1, 2) && stands_at(line, 13, 4, 2));
    const struct garden *fork = garden_of("pace: 1", "G::\n.:\n");
    ck_assert(stands_at(fork, 6, 3, 6) && stands_at(fork, 12, 5, 2));
    ck_assert(stands_at(garden_of("pace: 1", ".G\n"), 5, 3, 2));
}

TEST(a_round_with_too_many_turns_is_refused)
{
    char teeth[201] = "";
    char spine[201] = "";
    for (size_t i = 0; i + 1 < sizeof teeth; i++) {
        teeth[i] = i % 2 ? '.' : ':';
        spine[i] = i ? ':' : 'G';
    }
    char text[600];
    text_format(text, sizeof text, "game: shade\nmap:\n%s\n%s\n" HOME, spine, teeth);
    ASSERT_HOLDS(refusal_of(text), "3:1: this gardener's round turns too often");
}

TEST(a_gardener_sees_exactly_as_far_as_his_sight)
{
    const struct garden *garden = garden_of("sight: 10", "G\n");
    ck_assert(gardeners_see(garden, 0, (struct vector){7, 10}));
    ck_assert(!gardeners_see(garden, 0, (struct vector){7, 10 + 1e-6}));
}

static const struct session *before_a_gardener(int shadow, const char *play)
{
    return played("game: shade\nangle: 90\nperiod: 0\nshadow: %d\nsight: 100\nmap:\n"
                  "...##############\n.\n..@...........G.....E...\n.\nplay: %s",
                  shadow, play);
}

TEST(a_gardener_finds_in_half_a_second_only_what_is_in_the_sun)
{
    const struct session *seen = before_a_gardener(0, "right*12 wait*60");
    ck_assert_int_eq(seen->state->status, STATUS_LOST);
    ck_assert_double_eq_tol(state_of(seen)->now.sun_seconds, 0.5, 1e-9);
    ck_assert(!state_of(before_a_gardener(0, "right*12 wait*60 rewind"))->watched);
    ck_assert_double_eq(state_of(before_a_gardener(0, "wait*60"))->exposure, 0);
    ck_assert_double_eq(state_of(before_a_gardener(20, "right*12 wait*60"))->exposure, 0);
}

static double route_with(const char *last_row)
{
    const struct session *session = played("game: shade\nmap:\n......~\n..@...~...E...\n......~\n"
                                           "......~\n......~\n%s\n%s\n",
                                           last_row, last_row);
    return routes_length(session->level->data, state_of(session)->now.position,
                         state_of(session)->taken);
}

TEST(the_way_is_measured_round_a_pond)
{
    /* Down 20 and up again, less the exit's shelter; a straight line is 16. */
    ck_assert_double_eq_tol(route_with("."), 40, 5);
    ck_assert_double_eq(route_with("......~"), ROUTE_UNKNOWN);
}

/* The rules skip their tests of shadows, papers and awnings where nothing can have changed. */
TEST_EACH(a_tick_ends_as_a_fresh_look_would_have_it, GARDENS)
{
    struct session *session = played_without_play(shipped_text(shipped_id(&shade_game, turn)));
    const struct garden *garden = session->level->data;
    struct shade_state *state = (struct shade_state *)session->state;
    input_bits input = 0;
    random_seed(turn);
    for (int tick = 0; tick < 3000; tick++) {
        input = random_below(12) ? input : (input_bits)random_below(2 * SHADE_RUN);
        state->exposure = 0;
        state->common.status = STATUS_PLAYING;
        apply(session, input, 1);
        struct vector at = state->now.position;
        bool sheltered = false;
        for (int i = 0; i < garden->count.awnings; i++)
            sheltered |=
                vector_within(garden->awnings[i].centre, at, SHELTER_RADIUS + GARDEN_TOLERANCE);
        REQUIRE(state->shaded == (sheltered || is_shaded(garden, state->now.time, at.x, at.y)),
                "tick %d", tick);
        for (int i = 0; i < garden->count.papers; i++)
            REQUIRE(bits_get(state->taken, i) || !vector_within(garden->papers[i], at, PAPER_REACH),
                    "tick %d", tick);
    }
}
