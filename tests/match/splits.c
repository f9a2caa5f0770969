/* The splits and the chart of a win, which both come from running its play again. */
#include "match/splits.h"

#include "match/progress_chart.h"
#include "support/plans.h"

#define COURSE "game: lava\nmap:\n.................\n@...o....o......o\n#################\nplay:\n"
#define GARDEN "game: shade\nmap:\n.\n..@.........o.......E\n.\nplay:\n"

static struct replay win_of(const char *text)
{
    struct session *session = played("%s", text);
    ck_assert_int_eq(session->state->status, STATUS_WON);
    return (struct replay){(struct level *)session->level, session->play};
}

static struct splits splits_of(const char *text)
{
    struct splits splits;
    struct replay win = win_of(text);
    splits_from_replay(&splits, &win, NULL);
    return splits;
}

TEST(each_coin_but_the_last_is_a_split_and_a_wait_counts_in_its_own_stretch)
{
    struct splits early = splits_of(COURSE "wait*30 right*99");
    struct splits late = splits_of(COURSE "right*50 wait*60 right*99");
    ck_assert_int_eq(early.count, 2);
    struct split_comparison comparison = splits_compare(&late, &early);
    ck_assert_int_eq(comparison.stretches, 3);
    ck_assert_str_eq(comparison.gain.end.name, "coin");
    ck_assert_int_eq(comparison.gain.end.count, 1);
    ck_assert_double_eq(comparison.gain.seconds, 1);
    ck_assert_ptr_null(comparison.loss.end.name);
    ck_assert_double_eq(comparison.loss.seconds, 2);
    ck_assert_ptr_null(splits_longest(&late).end.name);
}

TEST(a_split_that_a_rewind_takes_back_drops_out)
{
    struct splits plain = splits_of(GARDEN "wait*15 right*99");
    struct splits rewound = splits_of(GARDEN "right*26 rewind wait*15 right*99");
    ck_assert_int_eq(plain.count, 1);
    ck_assert_int_eq(rewound.count, 1);
    ck_assert_double_eq(rewound.items[0].time, plain.items[0].time);
}

TEST(each_phase_of_a_core_after_its_first_is_a_split)
{
    struct splits splits = splits_of(shipped_text("bullets/28"));
    ck_assert_int_gt(splits.count, 0);
    ck_assert_str_eq(splits.items[0].milestone.name, "phase");
    ck_assert_int_eq(splits.items[0].milestone.count, 2);
}

TEST(a_chart_is_flat_during_a_wait_and_dips_at_an_undo)
{
    struct replay win = win_of(COURSE "right*20 wait*60 right*50");
    struct progress_chart chart = progress_chart_of(&win, NULL);
    ck_assert_str_eq(chart.text, "▁▃▃▃▃▃▃▅▅█");
    win = win_of("game: pegs\nmap:\noo.o.\nplay:\na1-c1 undo a1-c1 c1-e1");
    chart = progress_chart_of(&win, NULL);
    ck_assert_str_eq(chart.text, "▁▁▄▄▁▁▁▄▄█");
}
