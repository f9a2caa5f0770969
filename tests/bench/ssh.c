/*
 * How fresh the picture is over real SSH, and how exactly a key is timed. Each has a target, and
 * fails if it misses it, so run this on an idle machine.
 *
 * The game shows its own clock, so the age of the picture is the time since
 * the game began, less the time that the last whole frame shows.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "pty/sshd.h"
#include "support/plans.h"
#include "support/pty_test.h"
#include "support/samples.h"

#define ROUND_TRIP 0.150
#define PLAY_SECONDS 12.0
#define REPEAT_SECONDS (1.0 / SAMPLES_A_SECOND)

enum { MAX_SAMPLES = 4096, SAMPLES_A_SECOND = 25 };

static const char *five_cells(int column, int row)
{
    if (row == 19 && column == 5)
        return "@....";
    if (row == 2 && column == 70)
        return "o....";
    return row > 19 || (row < 16 && random_below(14) == 0) ? "#####" : ".....";
}

static const char *write_course(void)
{
    struct buffer text = {0};
    random_seed(5);
    for (int row = 0; row < 22; row++) {
        for (int column = 0; column < 400; column += 5)
            buffer_add_text(&text, five_cells(column, row));
        buffer_add_text(&text, "\n");
    }
    const char *path = test_write_file("level.plan", text.bytes);
    buffer_free(&text);
    return path;
}

/* Holds a key, samples the picture's age and the frames so far at each repeat, and counts those. */
static int sample_ages(const char *key, double *ages, long *totals)
{
    double began = seconds_now() + ROUND_TRIP / 2;
    double shown = 0;
    int count = 0;
    pty_send(&pty, "\r\r");
    while (count * REPEAT_SECONDS < PLAY_SECONDS) {
        double next = began + count * REPEAT_SECONDS;
        while (seconds_now() < next) {
            long frames = pty.frames;
            if (pty_pump(&pty, next - seconds_now()) && pty.frames > frames)
                shown = pty_figure(&pty, "Time ");
        }
        pty_send(&pty, key);
        totals[count] = pty.frames;
        ages[count++] = seconds_now() - began - shown;
    }
    return count;
}

/* The median second is the link's doing; the average also counts each stall of a busy machine. */
static double usual_frame_rate(const long *totals, int count)
{
    static double rates[MAX_SAMPLES];
    for (int i = SAMPLES_A_SECOND; i < count; i++)
        rates[i - SAMPLES_A_SECOND] = (double)(totals[i] - totals[i - SAMPLES_A_SECOND]);
    return percentile(rates, count - SAMPLES_A_SECOND, 50);
}

static const struct {
    double rate;
    const char *level; /* or NULL, for a course that scrolls on and on */
    double oldest, fewest_frames;
} links[] = {{7000, NULL, 0.5, 0},       {7000, "shade/09", 0.5, 0},   {2000, NULL, 0.5, 0},
             {2000, "shade/09", 0.5, 0}, {2000, "bullets/08", 0.5, 0}, {1e7, NULL, 0.3, 23}};

TEST_EACH(the_picture_stays_fresh, COUNT_OF(links))
{
    static double ages[MAX_SAMPLES];
    static long totals[MAX_SAMPLES];
    struct relay relay = {links[turn].rate, ROUND_TRIP};
    /* There the course changes on 24 ticks a second, and a fast link must carry them all. */
    if (links[turn].fewest_frames > 0)
        test_write_file(SETTINGS, "look: rich\n");
    relay_play(&relay, links[turn].level ? links[turn].level : write_course());
    pty_wait_for(&pty, "p pause");
    /* Nobody presses a key before the picture has stopped arriving. */
    while (pty_pump(&pty, 0.5))
        continue;

    long frames = pty.frames;
    int count = sample_ages(links[turn].level ? "" : RIGHT, ages, totals);
    double frame_rate = (double)(pty.frames - frames) / PLAY_SECONDS;
    double early = percentile(ages, count / 2, 50);
    double late = percentile(ages + count / 2, count / 2, 50);
    double worst = percentile(ages, count, 95);
    ck_assert(printf("# %s at %.0f B/s: age %.2f s at the 95th percentile, median %.2f s then %.2f "
                     "s; %.1f frames/s\n",
                     links[turn].level ? links[turn].level : "lava", relay.rate, worst, early, late,
                     frame_rate) > 0 &&
              fflush(stdout) == 0);
    ck_assert_double_le(worst, links[turn].oldest);
    ck_assert_double_le(late, early + 0.2);
    ck_assert_double_ge(usual_frame_rate(totals, count), links[turn].fewest_frames);
    quit();
    relay_stop(&relay);
}

/*
 * The garden's clock has tenths, which are three ticks. So a key goes on the first frame of a
 * tenth, whose tick that tells. A busy machine may hold up a key or two, and so the median counts.
 */
TEST(a_key_sent_on_seeing_a_frame_lands_on_its_tick)
{
    enum { KEYS = 9, TENTHS_APART = 6, TICKS_A_TENTH = TICKS_PER_SECOND / 10 };
    struct relay relay = {1e7, 0.2};
    double errors[KEYS];
    long seen[KEYS];
    test_write_file(SETTINGS, "keys: tap\n");
    relay_play(&relay, test_write_file("level.plan", "game: shade\nmap:\n.\n.\n.\n....@"
                                                     "..........................E\n.\n.\n"));
    pty_wait_for(&pty, "p pause");
    pty_send(&pty, "\r\r");
    for (int i = 0; i < KEYS; i++) {
        long tenths = 0;
        while (tenths < 10 + i * TENTHS_APART) {
            ck_assert(pty_pump(&pty, 5));
            tenths = lround(10 * pty_figure(&pty, "Time "));
        }
        pty_send(&pty, i % 2 ? LEFT : RIGHT);
        seen[i] = tenths * TICKS_A_TENTH - 1; /* The clock is rounded. */
    }
    wait_in_game(0.7);
    quit();
    relay_stop(&relay);

    struct buffer save = test_read_file(test_path(STATE "saves/shade.plan"));
    const struct play *play = &played("%s", buffer_text(&save))->play;
    int count = 0;
    long tick = 0;
    for (size_t i = 0; i < play->run_count; tick += play->runs[i++].count) {
        if (play->runs[i].input && count < KEYS) {
            errors[count] = (double)labs(tick - seen[count]);
            count++;
        }
    }
    buffer_free(&save);
    ck_assert_int_eq(count, KEYS);
    ck_assert_double_eq(percentile(errors, KEYS, 50), 0);
}
