#include "games/bullets/rules.h"
#include "support/plans.h"

#define QUIET ".\n.\n.\n"
#define MIDDLE "..........v\n"
#define LONG_REST QUIET QUIET QUIET QUIET QUIET QUIET QUIET QUIET

static const struct bullets_state *after(const char *settings, const char *rows, const char *play)
{
    return (const struct bullets_state *)played("game: bullets\n%s\nmap:\n" QUIET "%splay: %s",
                                                settings, rows, play)
        ->state;
}

TEST(a_shot_needs_time_for_its_warning)
{
    ASSERT_HOLDS(refusal_of("game: bullets\nmap:\n.\n.\n..*\n.\n"), "5:3: this shot comes before");
}

TEST(an_aimed_shot_keeps_the_lane_of_its_warning)
{
    const struct bullets_state *state = after("start: 50", "*\n" LONG_REST, "right*31");
    ck_assert_int_eq(state->bullet_count, 1);
    ck_assert_double_eq(state->bullets[0].position.x, 50);
}

TEST(the_ship_stays_on_the_field)
{
    ck_assert_double_eq(after("", "", "left*99")->x, 16);
    ck_assert_double_eq(after("", "", "right*99")->x, 144);
}

TEST(reflect_needs_a_fresh_press_a_charge_and_no_cooldown)
{
    ck_assert_int_eq(after("", "", "reflect*60")->charge, 2);
    ck_assert_int_eq(after("", "", "reflect wait*34 reflect*9")->charge, 2);
    ck_assert_int_eq(after("", "", "reflect wait*35 reflect")->charge, 1);
    ck_assert_int_eq(after("", "", "reflect wait*89")->charge, 2);
    ck_assert_int_eq(after("", "", "reflect wait*90")->charge, 3);
    ck_assert_int_eq(
        after("", "", "reflect wait*35 reflect wait*35 reflect wait*35 reflect wait*35 reflect")
            ->ring,
        0);
}

TEST(a_bullet_exactly_eight_away_hits)
{
    ck_assert_int_eq(after("start: 88", MIDDLE LONG_REST, "wait*110")->hit_points, 2);
    ck_assert_int_eq(after("start: 88.001", MIDDLE LONG_REST, "wait*110")->hit_points, 3);
}

TEST(a_fast_bullet_cannot_slip_past_between_ticks)
{
    ck_assert_int_eq(after("speed: 10\nstart: 87.9", MIDDLE LONG_REST, "wait*50")->hit_points, 2);
}

TEST(hits_together_or_soon_after_cost_one_point)
{
    ck_assert_int_eq(after("start: 84", "..........vv\n" MIDDLE LONG_REST, "wait*130")->hit_points,
                     2);
}

TEST(shots_pass_only_an_open_barrier)
{
    ck_assert_int_eq(after("", "", "fire*200")->core_hit_points, 6);
    ck_assert_int_eq(
        after("", MIDDLE LONG_REST, "wait*70 reflect wait*9 fire wait*40")->core_hit_points, 4);
}

TEST(the_densest_and_slowest_formation_fits_its_state)
{
    struct buffer rows = {0};
    for (int row = 0; row < 200; row++)
        buffer_add_text(&rows, "vvvvvvvvvvvvvvvvvvvvv\n");
    struct session *session =
        played("game: bullets\nspeed: 0.1\ncore: 99\nmap:\n" QUIET "%s", rows.bytes);
    struct bullets_state *state = (struct bullets_state *)session->state;
    for (int tick = 0; tick < 1500; tick++) {
        state->hit_points = FULL_HIT_POINTS;
        apply(session, BULLETS_FIRE, 1);
        REQUIRE(sizeof *state + (size_t)state->bullet_count * sizeof(struct bullet) <=
                    session->level->state_size,
                "tick %d", tick);
    }
    ck_assert_int_gt(state->bullet_count, 1900);
    buffer_free(&rows);
}
