#include <math.h>

#include "games/shade/rules.h"
#include "games/shade/shadow.h"
#include "support/plans.h"

#define LAWN "map:\n.\n.\n....@.........o.........A.................E\n.\n.\n"

enum { COLUMNS = 40, ROWS = 16 };

static const struct shade_state *state_of(const struct session *session)
{
    return (const struct shade_state *)session->state;
}

static const struct shade_state *on_lawn(const char *play)
{
    return state_of(played("game: shade\n" LAWN "play: %s", play));
}

TEST(a_garden_with_no_exposure_counts_the_sun_but_is_never_lost)
{
    const struct shade_state *state =
        state_of(played("game: shade\nexposure: 0\n" LAWN "play: right*15 wait*300"));
    ck_assert(state->common.status == STATUS_PLAYING && state->exposure == 0);
    ck_assert_double_gt(state->now.sun_seconds, 10);
    ck_assert_int_eq(on_lawn("right*15 wait*300")->common.status, STATUS_LOST);
}

TEST(diagonals_are_no_faster_and_opposites_cancel)
{
    struct vector moved =
        vector_subtract(on_lawn("right+down+run*3")->now.position, (struct vector){8, 8});
    ck_assert_double_eq_tol(sqrt(vector_dot(moved, moved)), 4.6, 1e-9);
    ck_assert_double_eq(on_lawn("left+right*9")->now.position.x, 8);
}

TEST(running_burns_faster_only_with_a_direction)
{
    double before = on_lawn("right*12")->exposure;
    ck_assert_double_eq_tol(on_lawn("right*12 left+right+run*30")->exposure, before + 25, 1e-9);
    ck_assert_double_eq_tol(on_lawn("right*12 up+run*30")->exposure, before + 40, 1e-9);
}

TEST(four_seconds_of_sun_lose_and_then_only_rewind_acts)
{
    const struct shade_state *state = on_lawn("right*12 wait*200 right*9");
    ck_assert_int_eq(state->common.status, STATUS_LOST);
    ck_assert_double_eq(state->exposure, 100);
    ck_assert_double_eq_tol(state->now.sun_seconds, 4, 1e-9);
    ck_assert_double_eq_tol(state->now.position.x, 8 + 11.2, 1e-9);
    state = on_lawn("right*12 wait*200 right+rewind");
    ck_assert_int_eq(state->common.status, STATUS_PLAYING);
    ck_assert(state->now.position.x == 8 && state->now.time == 0 && state->exposure == 0);
}

TEST(rewind_keeps_only_the_papers_of_the_checkpoint)
{
    ck_assert_int_eq(on_lawn("right*20")->now.papers, 1);
    ck_assert_int_eq(on_lawn("right*20 rewind")->now.papers, 0);
    const struct shade_state *state = on_lawn("right*60 rewind");
    ck_assert_int_eq(state->now.papers, 1);
    ck_assert_double_eq_tol(state->now.position.x, 40, 28.0 / 120);
}

TEST(the_exit_needs_every_paper)
{
    ck_assert_int_eq(on_lawn("right*80")->common.status, STATUS_WON);
    ck_assert_int_eq(on_lawn("down*9 right*80 up*9")->common.status, STATUS_PLAYING);
}

TEST(the_body_slides_across_seams)
{
    const struct shade_state *state = state_of(played(
        "game: shade\nmap:\n#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.\n################################\n.\n"
        "..@...........................E.\n.\nplay: up+right*60"));
    ck_assert_double_eq_tol(state->now.position.x, 4 + 2 * 28 / sqrt(2), 1e-9);
    ck_assert_double_eq_tol(state->now.position.y, 11, 2e-5);
}

TEST(a_shadow_exactly_as_wide_as_the_body_covers_it)
{
    const struct garden *garden =
        played("game: shade\nangle: 90\nmap:\n..............###\n.\n..@.......E\n.\n.\n")
            ->level->data;
    struct sun sun = sun_at(garden, 0);
    ck_assert(shadows_cover(garden, &sun, (struct vector){31, 12}).shaded);
    ck_assert(!shadows_cover(garden, &sun, (struct vector){31 + 1e-6, 12}).shaded);
}

TEST(bad_gardens_are_refused)
{
    ASSERT_HOLDS(refusal_of("game: shade\nmap:\n.\n.@........E\n.\n"),
                 "4:2: the player starts overlapping the garden's edge");
    ASSERT_HOLDS(refusal_of("game: shade\nmap:\n.\n..@#.......E\n.\n"),
                 "4:3: the player starts overlapping a building");
    ASSERT_HOLDS(refusal_of("game: shade\nmap:\n.\n..@......E\n.\n"),
                 "4:10: the exit is too close");
    ck_assert_ptr_nonnull(played("game: shade\nmap:\n.\n..@.......E\n.\n"));
}

static struct session *random_garden(void)
{
    char map[ROWS][COLUMNS + 1];
    int density = 3 + random_below(25);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool by_start = row >= 6 && row <= 9 && column >= 17 && column <= 22;
            map[row][column] = !by_start && random_below(100) < density ? '#' : '.';
        }
        map[row][COLUMNS] = '\n';
    }
    map[8][20] = '@';
    map[0][0] = 'E';
    return played("game: shade\nangle: %d\nshadow: %d\nmap:\n%.*s", 15 * random_below(24),
                  4 + random_below(40), (int)sizeof map, (const char *)map);
}

static struct box cell_box(int index)
{
    int row = index / COLUMNS;
    return box_at((struct vector){2.0 * (index % COLUMNS), 4.0 * row}, (struct vector){2, 4});
}

TEST_EACH(the_body_never_overlaps_a_building, 20)
{
    /* Where the body is wedged, the nudge away from one side is all that it may cut the other. */
    const double least = BODY_RADIUS - 2e-5;
    random_seed(turn);
    struct session *session = random_garden();
    struct shade_state *state = (struct shade_state *)session->state;
    input_bits input = 0;
    for (int tick = 0; tick < 2000; tick++) {
        input = random_below(12) ? input : (input_bits)random_below(2 * SHADE_RUN);
        state->exposure = 0;
        state->common.status = STATUS_PLAYING;
        apply(session, input, 1);
        struct vector at = state->now.position;
        REQUIRE(at.x >= least && at.y >= least && at.x <= 2 * COLUMNS - least &&
                    at.y <= 4 * ROWS - least,
                "outside at tick %d", tick);
        for (int i = 0; i < COLUMNS * ROWS; i++)
            REQUIRE(session->level->map.cells[i] != '#' || box_distance(cell_box(i), at) >= least,
                    "inside at tick %d", tick);
    }
}

/* Returns whether the line toward the sun crosses a building, which the rules never compute. */
static bool point_is_shaded(const struct map *map, struct vector cast, struct vector point)
{
    for (int i = 0; i < COLUMNS * ROWS; i++) {
        if (map->cells[i] != '#')
            continue;
        struct box box = cell_box(i);
        double x[] = {(point.x - box.left) / cast.x, (point.x - box.right) / cast.x};
        double y[] = {(point.y - box.top) / cast.y, (point.y - box.bottom) / cast.y};
        if (max_double(max_double(min_double(x[0], x[1]), min_double(y[0], y[1])), 0) <=
            min_double(min_double(max_double(x[0], x[1]), max_double(y[0], y[1])), 1))
            return true;
    }
    return false;
}

static bool samples_are_shaded(const struct map *map, struct vector cast, struct vector centre,
                               int count)
{
    for (int i = 0; i < count; i++) {
        /* Half lie on the rim, and half on a sunflower's spiral. */
        double radius = (BODY_RADIUS - 1e-6) * (i % 2 ? 1 : sqrt((double)i / count));
        struct vector point = {centre.x + radius * cos(i * 1.19998),
                               centre.y + radius * sin(i * 1.19998)};
        if (!point_is_shaded(map, cast, point))
            return false;
    }
    return true;
}

TEST(the_exact_shade_test_agrees_with_dense_sampling)
{
    int shaded = 0;
    int sunny = 0;
    random_seed(7);
    for (int round = 0; round < 30; round++) {
        const struct level *level = random_garden()->level;
        for (int i = 0; i < 30; i++) {
            struct sun sun = sun_at(level->data, random_between(0.01, 24));
            struct vector centre = {random_between(3, 77), random_between(3, 61)};
            bool exact = shadows_cover(level->data, &sun, centre).shaded;
            /* A thin gap of sun can hide between the samples, so look harder for one. */
            REQUIRE(samples_are_shaded(&level->map, sun.cast, centre, exact ? 600 : 400000) ==
                        exact,
                    "garden %d, place %d", round, i);
            ++*(exact ? &shaded : &sunny);
        }
    }
    ck_assert_int_gt(shaded, 100);
    ck_assert_int_gt(sunny, 100);
}
