/* The default scheme where no release is reported, under fingers on a keyboard that repeats. */
#include "games/bullets/rules.h"
#include "games/lava/rules.h"
#include "games/shade/rules.h"
#include "player/typist.h"
#include "support/ui_fixture.h"

#define SKY ".\n.\n.\n.\n.\n.\n"
#define PLAIN SKY "....................@......................................o\n"
#define FIELD "game: bullets\nmap:\n.\n"
/* The sun stands still in the north, so all below the wall is in its shadow. */
#define SHADY_HEAD "game: shade\nangle: 90\nperiod: 3600\nshadow: 150\nmap:\n"
#define SHADY                                                                                      \
    SHADY_HEAD "############################################################\n.\n.\n"              \
               "..........@\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\nE\n"

enum { TAP = 70, MAX_TICKS = 300, USUAL_DELAY = 500 };

struct finger {
    key_code key;
    int down, up; /* in milliseconds */
};

static input_bits inputs[MAX_TICKS];
static int tick_count;

/* Plays fingers, which end with a zeroed one, and returns the session that was saved after that. */
static const struct session *press(const struct finger *fingers, int delay, int duration)
{
    struct typist typist = {delay};
    for (int now = 0; now < duration; now++) {
        struct buffer bytes = {0};
        for (const struct finger *finger = fingers; finger->key; finger++) {
            if (finger->down == now)
                typist_press(&typist, finger->key, now, &bytes);
            if (finger->up == now)
                typist_release(&typist, finger->key, &bytes);
        }
        typist_repeat(&typist, now, &bytes);
        if (bytes.length > 0)
            fixture_type_now(bytes.bytes);
        buffer_free(&bytes);
        fixture_wait(1);
    }
    const struct session *session = played("%s", fixture_saved());
    struct play_cursor cursor = {0};
    for (tick_count = 0;
         tick_count < MAX_TICKS && play_next(&session->play, &cursor, &inputs[tick_count]);)
        tick_count++;
    return session;
}

#define PRESS(delay, duration, ...) press((struct finger[]){__VA_ARGS__, {0}}, delay, duration)

static int tick_at(int time)
{
    return time * TICKS_PER_SECOND / 1000;
}

/* The longest run of ticks between two times that lack some of an input. */
static int longest_gap(input_bits input, int from, int to)
{
    int longest = 0;
    ck_assert_int_le(tick_at(to), tick_count);
    for (int tick = tick_at(from), gap = 0; tick < tick_at(to); tick++) {
        gap = (inputs[tick] & input) == input ? 0 : gap + 1;
        longest = max_int(longest, gap);
    }
    return longest;
}

static int ticks_with(input_bits input, int from)
{
    int count = 0;
    for (int tick = tick_at(from); tick < tick_count; tick++)
        count += (inputs[tick] & input) != 0;
    return count;
}

static const char *const open_levels[] = {PLAIN, FIELD, SHADY};
static const int delays[] = {250, 500, 660};

TEST_EACH(a_held_key_never_stands_for_more_than_two_ticks, COUNT_OF(open_levels) * COUNT_OF(delays))
{
    fixture_open(open_levels[turn % COUNT_OF(open_levels)]);
    PRESS(delays[turn / COUNT_OF(open_levels)], 3500, {KEY_RIGHT, 0, 1200}, {KEY_LEFT, 1200, 2400});
    ck_assert(inputs[0] & INPUT_RIGHT);
    ck_assert_int_le(longest_gap(INPUT_RIGHT, 0, 1200), 2);
    ck_assert_int_le(longest_gap(INPUT_LEFT, 1200, 2400), 2);
    ck_assert_int_eq(ticks_with(INPUT_HORIZONTAL, 2550), 0);
}

TEST(a_direction_outlives_a_landing_and_goes_with_the_next_jump)
{
    fixture_open(PLAIN);
    PRESS(USUAL_DELAY, 5000, {KEY_RIGHT, 0, 3500}, {KEY_UP, 1000, 1000 + TAP},
          {KEY_UP, 2400, 2400 + TAP});
    ck_assert_int_eq(longest_gap(INPUT_RIGHT, 700, 3500), 0);
    ck_assert_int_eq(ticks_with(INPUT_RIGHT, 4300), 0);
}

static const struct {
    const char *level;
    key_code key;
} second_keys[] = {{SHADY, ' '}, {FIELD, 'z'}, {FIELD, 'x'}};

TEST_EACH(a_direction_outlives_a_second_key_by_about_half_a_second, COUNT_OF(second_keys))
{
    fixture_open(second_keys[turn].level);
    PRESS(USUAL_DELAY, 2500, {KEY_RIGHT, 0, 2500}, {second_keys[turn].key, 800, 800 + TAP});
    ck_assert_int_eq(longest_gap(INPUT_RIGHT, 700, 1300), 0);
    ck_assert_int_eq(ticks_with(INPUT_RIGHT, 1700), 0);
}

TEST(a_second_arrow_adds_a_diagonal)
{
    fixture_open(SHADY);
    PRESS(USUAL_DELAY, 1500, {KEY_RIGHT, 0, 1500}, {KEY_DOWN, 800, 1500});
    ck_assert_int_eq(longest_gap(INPUT_RIGHT, 800, 1300), 0);
    ck_assert_int_le(longest_gap(INPUT_RIGHT | INPUT_DOWN, 800, 1300), 2);
}

TEST(two_arrows_held_together_stay_a_diagonal)
{
    fixture_open(SHADY);
    PRESS(USUAL_DELAY, 2000, {KEY_RIGHT, 0, 1900}, {KEY_DOWN, 20, 1900});
    ck_assert_int_le(longest_gap(INPUT_RIGHT | INPUT_DOWN, 40, 1900), 2);
}

/* Right has stopped repeating by the time that Down comes. */
TEST(an_arrow_that_was_let_go_just_before_the_next_makes_no_diagonal)
{
    fixture_open(SHADY);
    PRESS(USUAL_DELAY, 1500, {KEY_RIGHT, 0, 800}, {KEY_DOWN, 850, 1500});
    ck_assert_int_eq(ticks_with(INPUT_RIGHT, 900), 0);
    ck_assert_int_gt(ticks_with(INPUT_DOWN, 900), 0);
}

TEST(a_key_that_is_pressed_again_amid_its_repeats_goes_on)
{
    fixture_open(PLAIN);
    PRESS(USUAL_DELAY, 2000, {KEY_RIGHT, 0, 800}, {KEY_RIGHT, 870, 2000});
    ck_assert_int_le(longest_gap(INPUT_RIGHT, 0, 1900), 2);
}

#define PIT "game: lava\nmap:\n" SKY "..@...........o\n####++++++++###\n"

TEST(an_assumed_direction_stops_short_of_lava)
{
    fixture_open(PIT);
    const struct session *session =
        PRESS(USUAL_DELAY, 3000, {KEY_RIGHT, 0, TAP}, {KEY_UP, 100, 100 + TAP});
    ck_assert(session->state->status == STATUS_PLAYING);
    ck_assert_int_ge(tick_count, tick_at(2900));
    ck_assert_int_gt(ticks_with(INPUT_RIGHT, 0), 2);
}

TEST(a_key_that_repeats_is_obeyed_even_into_lava)
{
    fixture_open(PIT);
    fixture_type_now(RIGHT);
    fixture_wait(USUAL_DELAY);
    for (int i = 0; i < 20; i++) {
        fixture_type_now(RIGHT);
        fixture_wait(33);
    }
    ASSERT_SCREEN("Burnt!");
}

#define SHADY_STRIP SHADY_HEAD "##############................\n.\n.\n.......@\n.\n.\n.\nE\n"

TEST(an_assumed_direction_stops_short_of_the_sun)
{
    fixture_open(SHADY_STRIP);
    const struct session *session = PRESS(USUAL_DELAY, 2000, {KEY_RIGHT, 0, TAP}, {' ', 60, 130});
    ck_assert_double_eq(((const struct shade_state *)session->state)->now.sun_seconds, 0);
    ck_assert_int_gt(ticks_with(INPUT_RIGHT, 0), 3);
}

TEST(a_second_press_goes_on_into_the_sun)
{
    fixture_open(SHADY_STRIP);
    const struct session *session =
        PRESS(USUAL_DELAY, 2000, {KEY_RIGHT, 0, TAP}, {' ', 60, 130}, {KEY_RIGHT, 800, 800 + TAP});
    ck_assert_double_gt(((const struct shade_state *)session->state)->now.sun_seconds, 0);
}

/* Whenever the tap comes, as a stream of bullets falls two lanes away. */
TEST_EACH(an_assumed_direction_never_leads_into_a_bullet, 4)
{
    struct buffer plan = {0};
    int start = 2500 + 300 * turn;
    buffer_add_text(&plan, "game: bullets\nmap:\n.\n.\n.\n");
    for (int row = 0; row < 12; row++)
        buffer_add_text(&plan, "............v\n");
    fixture_open(plan.bytes);
    buffer_free(&plan);
    const struct session *session =
        PRESS(USUAL_DELAY, start + 1500, {'z', 0, TAP}, {KEY_RIGHT, start, start + TAP},
              {'z', start + 60, start + 130});
    ck_assert_int_eq(((const struct bullets_state *)session->state)->hit_points, FULL_HIT_POINTS);
    ck_assert_int_gt(ticks_with(INPUT_RIGHT, 0), 0);
}

TEST(the_opposite_key_brakes)
{
    fixture_open(PLAIN);
    PRESS(USUAL_DELAY, 2500, {KEY_RIGHT, 0, 1000}, {KEY_RIGHT, 1300, 1300 + TAP},
          {KEY_LEFT, 1500, 1500 + TAP});
    ck_assert_int_eq(ticks_with(INPUT_RIGHT, 1500), 0);
    ck_assert_int_le(ticks_with(INPUT_LEFT, 1500), 7);
}

/* A block is 1 wide and the player 0.8, so steps of less than 1.8 cannot miss one. */
TEST_EACH(a_tap_moves_less_than_the_width_of_a_foothold, 3)
{
    struct finger taps[4] = {{0}};
    for (int i = 0; i <= turn; i++)
        taps[i] = (struct finger){KEY_RIGHT, 1000 * i, 1000 * i + TAP};
    fixture_open(PLAIN);
    const struct session *session = press(taps, USUAL_DELAY, 3500);
    double way = ((const struct lava_state *)session->state)->position.x - 20;
    ck_assert(way > 0.5 * (turn + 1) && way < 1.8 * (turn + 1));
}

TEST(a_tap_moves_the_ship_to_the_next_lane)
{
    fixture_open(FIELD);
    PRESS(USUAL_DELAY, 3500, {KEY_LEFT, 0, 700}, {KEY_RIGHT, 1300, 1300 + TAP},
          {KEY_RIGHT, 2500, 2500 + TAP});
    /* Lanes are 8 apart, and the ship moves by 1.8 a tick. */
    ck_assert_double_eq_tol(1.8 * ticks_with(INPUT_RIGHT, 2500), 8, 4);
}

TEST(the_repeat_delay_is_learnt_and_remembered)
{
    fixture_open(PLAIN);
    PRESS(660, 1500, {KEY_RIGHT, 0, 1200});
    fixture_start((struct navigation){TO_KEY_TEST});
    ASSERT_SAYS("660 ms, learnt");
    fixture_quit();
    test_write_file(STATE "keyboard", "repeat-delay: soon\n");
    fixture_start((struct navigation){TO_KEY_TEST});
    ASSERT_SAYS("not yet learnt");
}

TEST(the_first_card_says_how_moving_works)
{
    fixture_open("lava/01");
    ASSERT_SAYS("hold to move; the opposite key brakes. Tab changes that.");
}
