/* The default scheme where no release is reported, under fingers on a keyboard that repeats. */
#include "games/bullets/rules.h"
#include "games/lava/rules.h"
#include "games/shade/rules.h"
#include "player/typist.h"
#include "support/ui_fixture.h"

#define SKY ".\n.\n.\n.\n.\n.\n"
#define PLAIN SKY "....................@......................................o\n"
#define FIELD "game: bullets\nmap:\n.\n"
#define TEN_ROWS ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n"
#define TEN_COLUMNS ".........."

/* The sun stands still in the north, so all below the wall is in its shadow. */
#define SHADY_HEAD "game: shade\nangle: 90\nperiod: 0\nshadow: 200\nmap:\n"
#define SHADY_START                                                                                \
    SHADY_HEAD "################################################################################"  \
               "\n.\n.\n..........@\n" TEN_ROWS TEN_ROWS TEN_ROWS

/* The exit lies diagonally from the start, or else straight below it. */
#define SHADY                                                                                      \
    SHADY_START TEN_COLUMNS TEN_COLUMNS TEN_COLUMNS TEN_COLUMNS TEN_COLUMNS TEN_COLUMNS            \
        "..........E\n"
#define EXIT_BELOW SHADY_START "..........E\n"

enum { TAP = 70, MAX_TICKS = 300, MAX_FINGERS = 6, USUAL_DELAY = 500, TRULY_HELD = 0 };

struct finger {
    key_code key;
    int down, up; /* in milliseconds */
};

/* What some fingers made of a level. */
struct motion {
    const struct session *session;
    input_bits inputs[MAX_TICKS];
    int tick_count;
    bool warned;      /* the screen has said that a danger stopped the player */
    bool asked_again; /* the screen has asked for a key to be pressed again */
};

static void move_fingers(const struct finger *fingers, struct typist *typist, int now)
{
    struct buffer bytes = {0};
    for (const struct finger *finger = fingers; finger->key; finger++) {
        if (finger->down == now)
            typist_press(typist, finger->key, now, &bytes);
        if (finger->up == now)
            typist_release(typist, finger->key, &bytes);
    }
    typist_repeat(typist, now, &bytes);
    if (bytes.length > 0)
        fixture_type_now(bytes.bytes);
    buffer_free(&bytes);
}

/*
 * Plays fingers, which end with a zeroed one, on a keyboard whose repeat delay is known. A delay of
 * TRULY_HELD stands for a terminal that reports releases.
 */
static struct motion press(const char *level, const struct finger *fingers, int delay, int duration)
{
    struct typist typist = {delay};
    struct motion motion = {0};
    struct play_cursor cursor = {0};
    fixture_play_level(level);
    if (fixture_says("h hint"))
        fixture_type_now("\r");
    fixture.app.ui.keyboard.repeat_delay = delay;
    if (delay == TRULY_HELD)
        fixture_report_releases();
    fixture_wait(2L * LONGEST_REPEAT_DELAY);
    for (int now = 0; now < duration; now++) {
        move_fingers(fingers, &typist, now);
        fixture_wait(1);
        motion.asked_again |= now % 250 == 0 && fixture_says("again");
        motion.warned |= now % 250 == 0 && fixture_says("danger! → goes on");
    }
    motion.session = played("%s", fixture_saved());
    while (motion.tick_count < MAX_TICKS &&
           play_next(&motion.session->play, &cursor, &motion.inputs[motion.tick_count]))
        motion.tick_count++;
    return motion;
}

#define PRESS(level, delay, duration, ...)                                                         \
    press(level, (struct finger[]){__VA_ARGS__, {0}}, delay, duration)

static int tick_at(int time)
{
    return time * TICKS_PER_SECOND / 1000;
}

/* Counts the ticks between two times that have all of `input`. */
static int ticks_with(const struct motion *motion, input_bits input, int from, int to)
{
    int count = 0;
    ck_assert_int_le(tick_at(to), motion->tick_count);
    for (int tick = tick_at(from); tick < tick_at(to); tick++)
        count += (motion->inputs[tick] & input) == input;
    return count;
}

static bool always_has(const struct motion *motion, input_bits input, int from, int to)
{
    return ticks_with(motion, input, from, to) == tick_at(to) - tick_at(from);
}

/* Counts the ticks on which `first` goes a way that `second` does not. */
static int ticks_beyond(const struct motion *first, const struct motion *second)
{
    int count = 0;
    for (int tick = 0; tick < min_int(first->tick_count, second->tick_count); tick++) {
        input_bits a = first->inputs[tick];
        input_bits b = second->inputs[tick];
        count +=
            (input_x(a) && input_x(a) != input_x(b)) || (input_y(a) && input_y(a) != input_y(b));
    }
    return count;
}

/*
 * Ordinary gestures, with how they differ from the same fingers on truly held keys. Besides what is
 * given here, the end of a hold is noticed a few ticks late.
 */
static const struct gesture {
    const char *name;
    const char *level;
    struct finger fingers[MAX_FINGERS];
    int taps;    /* each goes on for the repeat delay */
    int surplus; /* the milliseconds for which a released key is taken to be down */
    int missed;  /* the milliseconds for which a held key is let go, and is asked for again */
} gestures[] = {
    {.name = "a hold", .level = SHADY, .fingers = {{KEY_RIGHT, 0, 1500}}},
    {.name = "a hold in Lava Run", .level = PLAIN, .fingers = {{KEY_RIGHT, 0, 1500}}},
    {.name = "a hold in Return Bullets", .level = FIELD, .fingers = {{KEY_RIGHT, 0, 1000}}},
    {.name = "a tap", .level = PLAIN, .fingers = {{KEY_RIGHT, 0, TAP}}, .taps = 1},
    {.name = "a tap after a hold",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 1000}, {KEY_RIGHT, 1400, 1400 + TAP}},
     .taps = 1},
    {.name = "a tap back after a hold",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 1000}, {KEY_LEFT, 1400, 1400 + TAP}},
     .taps = 1},
    {.name = "a hold after a tap",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, TAP}, {KEY_RIGHT, 900, 2000}},
     .taps = 1},
    {.name = "a key pressed again amid its repeats",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 800}, {KEY_RIGHT, 870, 2000}},
     .surplus = 70},
    {.name = "a reversal",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 1000}, {KEY_LEFT, 1000, 2000}}},
    {.name = "a reversal that overlaps",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 1060}, {KEY_LEFT, 1000, 2000}},
     .surplus = 60},
    {.name = "a turn",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 900}, {KEY_DOWN, 960, 2000}},
     .surplus = 60},
    {.name = "two keys together",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 1500}, {KEY_DOWN, 20, 1500}}},
    {.name = "right, then down; both go up",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 2000}, {KEY_DOWN, 800, 2000}}},
    {.name = "down, then right; both go up",
     .level = SHADY,
     .fingers = {{KEY_DOWN, 0, 2000}, {KEY_RIGHT, 800, 2000}}},
    {.name = "right, then down; right goes up first",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 1700}, {KEY_DOWN, 800, 2200}},
     .surplus = 500},
    {.name = "down, then right; down goes up first",
     .level = SHADY,
     .fingers = {{KEY_DOWN, 0, 1700}, {KEY_RIGHT, 800, 2200}},
     .surplus = 500},
    {.name = "right, then down; down goes up first",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 2200}, {KEY_DOWN, 800, 1700}},
     .missed = 500},
    {.name = "down, then right; right goes up first",
     .level = SHADY,
     .fingers = {{KEY_DOWN, 0, 2200}, {KEY_RIGHT, 800, 1700}},
     .missed = 500},
    {.name = "a hold with the run key held",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 2000}, {' ', 800, 2000}}},
    {.name = "a hold with Shift held",
     .level = SHADY,
     .fingers = {{KEY_RIGHT, 0, 2000}, {TYPIST_SHIFT, 800, 1500}}},
    {.name = "a hold with the jump key held, which goes on to the landing",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 1900}, {KEY_UP, 800, 1900}},
     .surplus = 1100},
    {.name = "a hold through a jump",
     .level = PLAIN,
     .fingers = {{KEY_RIGHT, 0, 2000}, {KEY_UP, 800, 800 + TAP}},
     .taps = 1},
};

static const int delays[] = {250, USUAL_DELAY, 660};

TEST_EACH(a_gesture_moves_nearly_as_with_held_keys, COUNT_OF(gestures) * COUNT_OF(delays))
{
    enum { DURATION = 3000, LATE_TICKS = 4 };
    const struct gesture *gesture = &gestures[turn / COUNT_OF(delays)];
    int delay = delays[turn % COUNT_OF(delays)];
    struct motion held = press(gesture->level, gesture->fingers, TRULY_HELD, DURATION);
    struct motion guessed = press(gesture->level, gesture->fingers, delay, DURATION);
    int surplus = ticks_beyond(&guessed, &held);
    int missed = ticks_beyond(&held, &guessed);
    ck_assert_int_ge(min_int(held.tick_count, guessed.tick_count), tick_at(DURATION) - 1);
    ck_assert_msg(surplus <= tick_at(gesture->taps * delay + gesture->surplus) + LATE_TICKS &&
                      missed <= tick_at(gesture->missed) && (!missed || guessed.asked_again),
                  "%s: %d ticks too many, %d too few", gesture->name, surplus, missed);
}

static const char *const open_levels[] = {PLAIN, FIELD, SHADY};

TEST_EACH(a_tap_goes_as_far_whatever_came_before, COUNT_OF(open_levels))
{
    struct motion motion = PRESS(open_levels[turn], USUAL_DELAY, 7000, {KEY_RIGHT, 0, TAP},
                                 {KEY_LEFT, 1000, 1000 + TAP}, {KEY_RIGHT, 2000, 2000 + TAP},
                                 {KEY_LEFT, 3000, 4000}, {KEY_RIGHT, 5000, 5000 + TAP});
    int first = ticks_with(&motion, INPUT_RIGHT, 0, 900);
    ck_assert(always_has(&motion, INPUT_RIGHT, 0, USUAL_DELAY));
    ck_assert_int_eq(ticks_with(&motion, INPUT_LEFT, 900, 1900), first);
    ck_assert_int_eq(ticks_with(&motion, INPUT_RIGHT, 1900, 2900), first);
    ck_assert_int_eq(ticks_with(&motion, INPUT_RIGHT, 4900, 5900), first);
}

TEST(the_stop_key_stops_in_the_air_too)
{
    struct motion motion = PRESS(PLAIN, USUAL_DELAY, 2000, {KEY_RIGHT, 0, TAP},
                                 {KEY_UP, 200, 200 + TAP}, {KEY_DOWN, 500, 500 + TAP});
    ck_assert(always_has(&motion, INPUT_RIGHT, 0, 500));
    ck_assert_int_eq(ticks_with(&motion, INPUT_RIGHT, 540, 1900), 0);
    ck_assert(!motion.asked_again);
}

static const struct {
    const char *level;
    key_code key;
} second_keys[] = {{SHADY, ' '}, {SHADY, 'h'}, {SHADY, 'u'}, {FIELD, 'z'}, {FIELD, 'x'}};

TEST_EACH(a_direction_that_another_key_hid_ends_with_a_word, COUNT_OF(second_keys))
{
    struct motion motion = PRESS(second_keys[turn].level, USUAL_DELAY, 1700, {KEY_RIGHT, 0, 2500},
                                 {second_keys[turn].key, 800, 800 + TAP});
    ck_assert(always_has(&motion, INPUT_RIGHT, 0, 1300));
    ck_assert_int_eq(ticks_with(&motion, INPUT_RIGHT, 1400, 1650), 0);
    ck_assert(motion.asked_again);
}

TEST(a_switch_that_is_on_shows_beside_the_player)
{
    fixture_play_level(FIELD);
    fixture_type("z");
    fixture_wait(100);
    ck_assert_int_lt(fixture_row_of("fire"), SCREEN_USUAL_ROWS - 1);
    fixture_wait(2L * LONGEST_REPEAT_DELAY);
    fixture_type("z");
    fixture_wait(100);
    ck_assert(!fixture_says("fire") || fixture_row_of("fire") == SCREEN_USUAL_ROWS - 1);
}

TEST_EACH(holding_the_fire_key_fires_each_time_until_it_is_let_go, COUNT_OF(delays))
{
    struct motion motion = PRESS(FIELD, delays[turn], 3200, {'z', 0, 1000}, {'z', 1300, 2500});
    ck_assert(always_has(&motion, BULLETS_FIRE, 0, 1000) &&
              always_has(&motion, BULLETS_FIRE, 1540, 2500));
    ck_assert_int_eq(ticks_with(&motion, BULLETS_FIRE, 2700, 3100), 0);
}

TEST(a_direction_outlasts_a_second_arrow_in_the_sun)
{
    struct motion motion = PRESS("game: shade\nmap:\n.\n.\n...@\n" TEN_ROWS TEN_ROWS TEN_COLUMNS
                                     TEN_COLUMNS TEN_COLUMNS TEN_COLUMNS TEN_COLUMNS "E\n",
                                 USUAL_DELAY, 2200, {KEY_RIGHT, 0, 2500}, {KEY_DOWN, 800, 1100});
    ck_assert(always_has(&motion, INPUT_RIGHT, 0, 2100));
}

TEST_EACH(a_held_key_uses_a_candle_once_and_two_taps_twice, 2 * COUNT_OF(delays))
{
    int delay = delays[turn / 2];
    struct finger held[] = {{' ', 0, 1200}, {0}};
    struct finger taps[] = {{' ', 0, TAP}, {' ', delay, delay + TAP}, {0}};
    struct motion motion =
        press("game: key\nkey: 5\nmap:\n@iE\n", turn % 2 ? taps : held, delay, 1500);
    ck_assert_int_eq(motion.session->moves, turn % 2 ? 2 : 1);
}

TEST(a_second_arrow_is_a_turn_where_that_is_quicker_unless_the_first_is_pressed_again)
{
    struct motion motion = PRESS(EXIT_BELOW, USUAL_DELAY, 2000, {KEY_RIGHT, 0, 820},
                                 {KEY_DOWN, 800, 2000}, {KEY_RIGHT, 1300, 2000});
    ck_assert_int_eq(ticks_with(&motion, INPUT_RIGHT, 870, 1300), 0);
    ck_assert(motion.asked_again && always_has(&motion, INPUT_RIGHT | INPUT_DOWN, 1340, 1950));
}

#define PIT "game: lava\nmap:\n" SKY "..@...........o\n####++++++++###\n"

TEST(an_assumed_direction_stops_short_of_lava_and_says_so)
{
    struct motion motion = PRESS(PIT, USUAL_DELAY, 3000, {KEY_RIGHT, 0, TAP});
    ck_assert(motion.session->state->status == STATUS_PLAYING && motion.warned &&
              !motion.asked_again);
    ck_assert_int_gt(ticks_with(&motion, INPUT_RIGHT, 0, 2900), 2);
}

TEST(a_key_that_repeats_is_obeyed_even_into_lava)
{
    fixture_play_level(PIT);
    fixture_type(RIGHT);
    fixture_wait(USUAL_DELAY);
    for (int i = 0; i < 20; i++) {
        fixture_type_now(RIGHT);
        fixture_wait(33);
    }
    ASSERT_SCREEN("Burnt!");
}

TEST(holding_right_and_adding_space_runs_out_into_the_sun)
{
    struct motion motion =
        PRESS("shade/01", USUAL_DELAY, 1500, {KEY_RIGHT, 0, 2000}, {' ', 100, 2000});
    ck_assert(always_has(&motion, INPUT_RIGHT | SHADE_RUN, 140, 1450));
    ck_assert_double_gt(((const struct shade_state *)motion.session->state)->now.sun_seconds, 0);
}

/* Whenever the tap comes, as a stream of bullets falls two lanes away. */
TEST_EACH(an_assumed_direction_never_leads_into_a_bullet, 4)
{
    struct buffer plan = {0};
    int start = 2500 + 300 * turn;
    buffer_add_text(&plan, "game: bullets\nmap:\n.\n.\n.\n");
    for (int row = 0; row < 12; row++)
        buffer_add_text(&plan, "............v\n");
    struct motion motion = PRESS(plan.bytes, USUAL_DELAY, start + 1500, {'z', 0, TAP},
                                 {KEY_RIGHT, start, start + TAP}, {'z', start + 60, start + 130});
    buffer_free(&plan);
    ck_assert_int_eq(((const struct bullets_state *)motion.session->state)->hit_points,
                     FULL_HIT_POINTS);
    ck_assert_int_gt(ticks_with(&motion, INPUT_RIGHT, 0, start + 1000), 0);
}

static const int both_terminals[] = {USUAL_DELAY, TRULY_HELD};

TEST_EACH(shift_runs_for_as_long_as_it_is_down, 2 * COUNT_OF(both_terminals))
{
    struct motion motion = PRESS(SHADY, both_terminals[turn / 2], 2500,
                                 {turn % 2 ? 'd' : KEY_RIGHT, 0, 2400}, {TYPIST_SHIFT, 800, 1600});
    ck_assert(always_has(&motion, INPUT_RIGHT, 0, 2400) &&
              always_has(&motion, SHADE_RUN, 870, 1600));
    ck_assert_int_eq(ticks_with(&motion, SHADE_RUN, 0, 790), 0);
    ck_assert_int_eq(ticks_with(&motion, SHADE_RUN, 1670, 2400), 0);
}

/* A block is 1 wide, and the lanes are 8 apart. */
TEST_EACH(shift_takes_one_small_step_for_each_tap, 2 * COUNT_OF(both_terminals))
{
    struct motion motion =
        PRESS(turn % 2 ? FIELD : PLAIN, both_terminals[turn / 2], 2000, {TYPIST_SHIFT, 0, 1200},
              {KEY_RIGHT, 100, 250}, {KEY_RIGHT, 400, 400 + TAP}, {KEY_RIGHT, 900, 900 + TAP});
    double step = ticks_with(&motion, INPUT_RIGHT, 0, 1800) / 3.0;
    if (turn % 2)
        ck_assert_double_eq_tol(1.8 * step, 8, 1);
    else
        ck_assert_double_eq_tol(RUNNING_SPEED * step / TICKS_PER_SECOND, 0.75, 0.1);
}

TEST_EACH(caps_lock_changes_no_motion, COUNT_OF(open_levels))
{
    struct motion small =
        PRESS(open_levels[turn], USUAL_DELAY, 2500, {'d', 0, 800}, {'a', 1500, 1500 + TAP});
    struct motion capital =
        PRESS(open_levels[turn], USUAL_DELAY, 2500, {'D', 0, 800}, {'A', 1500, 1500 + TAP});
    ck_assert(always_has(&capital, INPUT_RIGHT, 0, 800));
    ck_assert_mem_eq(small.inputs, capital.inputs, tick_at(2400) * sizeof *small.inputs);
}

TEST(the_repeat_delay_is_learnt_and_remembered)
{
    struct typist typist = {660};
    fixture_play_level(PLAIN);
    for (int now = 0; now < 1500; now++) {
        move_fingers((struct finger[]){{KEY_RIGHT, 0, 1200}, {0}}, &typist, now);
        fixture_wait(1);
    }
    fixture_start((struct navigation){TO_KEY_TEST});
    ASSERT_SAYS("660 ms, learnt");
    fixture_quit();
    test_write_file(STATE "keyboard", "repeat-delay: soon\n");
    fixture_start((struct navigation){TO_KEY_TEST});
    ASSERT_SAYS("not yet learnt");
}
