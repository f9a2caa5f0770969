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

TEST(reload_sets_the_time_between_shots)
{
    ck_assert_int_eq(after("", "", "fire*24")->last_id, 1);
    ck_assert_int_eq(after("", "", "fire*25")->last_id, 2);
    ck_assert_int_eq(after("reload: 5", "", "fire*11")->last_id, 3);
}

/* Through an open barrier and past the core, a shot flies for longest. */
TEST(the_state_has_room_for_a_shot_at_every_tick)
{
    const struct session *session = played("game: bullets\nreload: 1\nstart: 16\nmap:\n" QUIET
                                           "..v\n" LONG_REST "play: fire*70 fire+reflect fire*40");
    const struct bullets_state *state = (const struct bullets_state *)session->state;
    ck_assert_int_ge(state->bullet_count, 33);
    ck_assert_uint_le(sizeof *state + (size_t)state->bullet_count * sizeof *state->bullets,
                      session->level->state_size);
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

TEST(a_slanting_shot_goes_half_as_far_across_as_down)
{
    const struct bullets_state *state = after("speed: 2", ".....\\..../\n" LONG_REST, "wait*40");
    ck_assert_double_eq(state->bullets[0].position.x, 50);
    ck_assert_double_eq(state->bullets[1].position.x, 70);
    ck_assert_double_eq(state->bullets[1].position.y, CORE_Y + 20);
}

TEST(a_slanting_shot_rebounds_once_it_is_past_a_wall)
{
    static const char rows[] = "./.................\\\n" LONG_REST;
    const struct bullets_state *state = after("speed: 2", rows, "wait*38");
    ck_assert(state->bullets[0].position.x == 0 && state->bullets[0].fall == FALL_LEFT);
    ck_assert(state->bullets[1].position.x == 160 && state->bullets[1].fall == FALL_RIGHT);
    state = after("speed: 2", rows, "wait*40");
    ck_assert(state->bullets[0].position.x == 2 && state->bullets[0].fall == FALL_RIGHT);
    ck_assert(state->bullets[1].position.x == 158 && state->bullets[1].fall == FALL_LEFT);
}

TEST(a_heavy_shot_hits_from_eleven_away_and_through_the_ring)
{
    static const char rows[] = "..........O\n" LONG_REST;
    ck_assert_int_eq(after("start: 91", rows, "wait*110")->hit_points, 2);
    ck_assert_int_eq(after("start: 91.001", rows, "wait*110")->hit_points, 3);
    const struct bullets_state *state = after("ring: 36", rows, "wait*70 reflect wait*30");
    ck_assert(state->hit_points == 2 && state->open == 0);
    ck_assert_int_eq(after("start: 30", "Q\n" LONG_REST, "wait*110")->hit_points, 2);
}

TEST(a_carried_shot_falls_from_where_the_core_then_is_unless_that_is_off_the_field)
{
    /* The shots fall after a quarter of the period, at the end of the swing. */
    const struct bullets_state *state =
        after("sway: 40\nperiod: 8", QUIET "..........V....VV\n" LONG_REST, "wait*61");
    ck_assert_int_eq(state->bullet_count, 2);
    ck_assert_double_eq(state->bullets[0].position.x, 120);
    ck_assert_double_eq(state->bullets[1].position.x, 160);
}

TEST_EACH(a_returned_bullet_finds_the_fastest_core_from_anywhere, 9)
{
    char settings[64];
    text_format(settings, sizeof settings, "sway: 56\nperiod: 6\nring: 20\nstart: %d",
                SHIP_MIN_X + 16 * turn);
    ck_assert_int_eq(
        after(settings, "*\n" LONG_REST LONG_REST, "wait*70 reflect wait*70")->core_hit_points, 5);
}

TEST(a_shot_misses_a_core_that_has_moved_on)
{
    static const char play[] = "wait*70 reflect wait*9 fire wait*60";
    ck_assert_int_eq(after("", MIDDLE LONG_REST, play)->core_hit_points, 4);
    ck_assert_int_eq(after("sway: 40", MIDDLE LONG_REST, play)->core_hit_points, 5);
}

#define TWO_PHASES MIDDLE QUIET QUIET ".........vvv\n" LONG_REST "=\n.\n.\nv\n" LONG_REST

TEST(a_new_phase_mends_the_ship_and_takes_no_more_than_its_share)
{
    static const char settings[] = "core: 4\nhaste: 0.6";
    const struct bullets_state *state = after(settings, TWO_PHASES, "wait*140 reflect wait*20");
    ck_assert(state->phase == 0 && state->hit_points == 2 && state->charge == 2);
    state = after(settings, TWO_PHASES, "wait*140 reflect wait*35");
    ck_assert(state->phase == 1 && state->hit_points == 3 && state->charge == 3);
    ck_assert(state->core_hit_points == 2 && state->open == 0 && state->bullet_count == 0);
    ck_assert_int_eq(state->warnings[0].fire_tick, state->phase_began + WARNING_TICKS);
    state = after(settings, TWO_PHASES, "wait*140 reflect wait*70");
    ck_assert_double_eq(state->bullets[0].velocity.y, 2);
}

TEST(a_phase_repeats_until_the_core_has_lost_its_share)
{
    const struct bullets_state *state = after("start: 16", MIDDLE "=\n.\n.\nv\n", "wait*71");
    ck_assert_int_eq(state->bullet_count, 2);
    ck_assert_double_eq(state->bullets[1].position.x, 80);
}

/* Each round of rows returns one shot at most, and an idle ship is shot down within 400 ticks. */
#define ROUND MIDDLE QUIET QUIET
#define ONE_RETURN "wait*70 reflect "

TEST(a_checkpoint_is_passed_when_the_core_falls_to_it)
{
    ck_assert_int_eq(after("checkpoint: 5", ROUND, ONE_RETURN "wait*40")->checkpoint, 5);
    ck_assert_int_eq(after("checkpoint: 4", ROUND, ONE_RETURN "wait*40")->checkpoint, 0);
    ck_assert_int_eq(after("checkpoint: 6", ROUND, ONE_RETURN "wait*40")->checkpoint, 0);
    const struct bullets_state *state =
        after("checkpoint: 5", ".........vvv\n" LONG_REST, ONE_RETURN "wait*40");
    ck_assert(state->core_hit_points == 3 && state->checkpoint == 5);
}

TEST(a_checkpoint_mends_the_ship)
{
    static const char hit_then_return[] = "wait*170 reflect wait*40";
    ck_assert_int_eq(after("", ROUND, hit_then_return)->hit_points, 2);
    ck_assert_int_eq(after("checkpoint: 5", ROUND, hit_then_return)->hit_points, 3);
}

TEST(a_rewind_mends_the_ship_and_the_core_but_keeps_the_clock)
{
    static const char rows[] = ".........vvv\n" QUIET QUIET;
    struct bullets_state lost = *after("checkpoint: 5", rows, ONE_RETURN "wait*400");
    ck_assert(lost.common.status == STATUS_LOST && lost.core_hit_points == 3);
    const struct bullets_state *back = after("checkpoint: 5", rows, ONE_RETURN "wait*400 rewind");
    ck_assert(back->common.status == STATUS_PLAYING && back->tick == lost.tick);
    ck_assert(back->core_hit_points == 5 && back->hit_points == 3 && back->charge == 3);
    ck_assert(back->bullet_count == 0 && back->warning_count == 0 && back->invulnerable == 0);
    back = after("checkpoint: 5", rows, ONE_RETURN "wait*400 rewind wait");
    ck_assert_int_eq(back->warnings[0].fire_tick, lost.tick + WARNING_TICKS);
}

TEST(a_rewind_needs_both_a_loss_and_a_checkpoint)
{
    ck_assert_int_eq(after("", ROUND, ONE_RETURN "wait*400 rewind")->common.status, STATUS_LOST);
    ck_assert_int_eq(after("checkpoint: 5", ROUND, ONE_RETURN "wait*140 rewind")->hit_points, 2);
}

TEST(a_new_phase_is_a_checkpoint)
{
    const struct bullets_state *state =
        after("core: 6\ncheckpoint: 5", ".........vvv\n" LONG_REST "=\n.\n.\n" ROUND,
              ONE_RETURN "wait*500 rewind");
    ck_assert(state->common.status == STATUS_PLAYING && state->phase_began == state->tick);
    ck_assert(state->phase == 1 && state->core_hit_points == 3);
}

TEST(phases_are_few_start_quietly_and_each_have_a_hit_point)
{
    ASSERT_HOLDS(refusal_of("game: bullets\nmap:\n.\n=\n=\n=\n=\n.=\n"), "8:2: too many phases");
    ASSERT_HOLDS(refusal_of("game: bullets\nmap:\n" QUIET "=\n.\nO\n"), "8:1: this shot comes");
    ASSERT_HOLDS(refusal_of("game: bullets\ncore: 2\nmap:\n.\n=\n=\n"), "expected core: 3 or more");
    ck_assert_int_eq(after("core: 5", "=\n=\n=\n=\n", "wait*99")->phase, 0);
}
