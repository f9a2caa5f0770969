/* The pacing, against a link that is simulated a millisecond at a time. */
#include "term/link.h"

#include "base/geometry.h"
#include "support/test.h"

enum { QUEUE = 4096, SECONDS = 120, SETTLING = 3000 };

/* A link, in bytes a second and milliseconds, and what the pacing must achieve on it. */
struct simulated_link {
    int rate, round_trip, jitter, frame_bytes;
    int oldest_picture, fewest_frames; /* the greatest age in milliseconds; frames a second */
    bool slow;
};

static const struct simulated_link links[] = {
    {1000000, 8, 0, 600, 50, 30, false},    {1000000, 150, 0, 600, 130, 30, false},
    {1000000, 600, 0, 600, 360, 30, false}, {1000000, 150, 40, 200, 200, 29, false},
    {7000, 150, 0, 400, 350, 12, true},     {2000, 150, 0, 400, 800, 3, true},
    {2000, 150, 30, 150, 500, 7, true},
};

TEST_EACH(the_picture_stays_fresh_and_the_link_stays_busy, COUNT_OF(links))
{
    const struct simulated_link *simulated = &links[turn];
    struct link link = {0};
    static struct {
        milliseconds drawn, answered;
    } queue[QUEUE];
    int head = 0;
    int tail = 0;
    double wire_free = 0;
    bool changed = false;
    random_seed(turn);
    for (milliseconds now = 1; now < SECONDS * 1000L; now++) {
        for (; head < tail && queue[head].answered <= now; head++) {
            milliseconds age =
                now - simulated->round_trip / 2 - queue[head > 0 ? head - 1 : 0].drawn;
            REQUIRE(now < SETTLING || age <= simulated->oldest_picture, "%d ms old at %d", (int)age,
                    (int)now);
            link_answer(&link, now);
        }
        REQUIRE(now < SETTLING || now < link_stalls_at(&link), "stalled at %d", (int)now);
        changed |= now * 30 / 1000 != (now - 1) * 30 / 1000;
        if (changed && link_free_at(&link, now) > now)
            link_judge_speed(&link);
        if (!changed || link_free_at(&link, now) > now)
            continue;
        int bytes = tail == 0 ? 8 : simulated->frame_bytes * (50 + random_below(100)) / 100;
        REQUIRE(link_send(&link, (size_t)bytes, now), "too many in flight");
        wire_free = max_double(wire_free, (double)now) + (bytes + 40) * 1000.0 / simulated->rate;
        queue[tail].drawn = now;
        queue[tail++].answered =
            (milliseconds)wire_free + simulated->round_trip + random_below(simulated->jitter + 1);
        changed = false;
    }
    ck_assert_int_ge(tail + 1, (long)simulated->fewest_frames * SECONDS);
    ck_assert(link.too_slow_for_plain == simulated->slow);
}

TEST(a_terminal_that_never_answers_is_never_waited_for)
{
    struct link link = {0};
    for (int frame = 0; frame < 1000; frame++) {
        ck_assert(link_send(&link, 500, frame) == (frame < LINK_MAX_IN_FLIGHT));
        ck_assert_int_le(link_free_at(&link, frame), frame);
    }
    ck_assert_int_eq(link_stalls_at(&link), NEVER);
}

TEST(a_near_terminal_is_asked_less_often_until_it_slows)
{
    struct link link = {0};
    int queries = 0;
    for (milliseconds now = 0; now < 990; now += 33) {
        queries += link_send(&link, 200, now);
        link_answer(&link, now + 1);
    }
    ck_assert_int_eq(queries, 6);
    ck_assert(link_send(&link, 5000, 990));
    link_answer(&link, 1010);
    ck_assert(link_send(&link, 200, 1023));
}

TEST(one_probe_detects_a_slow_link_that_answered_all_at_once)
{
    struct link link = {0};
    link_send(&link, 100, 0);
    link_send(&link, 3000, 1);
    link_answer(&link, 1700);
    link_answer(&link, 1700);
    ck_assert_int_eq(link_rate(&link), 0);
    ck_assert(link_delay_is_unconfirmed(&link) && link_send(&link, 0, 1700));
    link_answer(&link, 1870);
    ck_assert(link_rate(&link) > 1500 && link_rate(&link) < 2500);
    ck_assert(!link_delay_is_unconfirmed(&link) && link.too_slow_for_plain);
}

static const struct {
    milliseconds round_trip, transfer_time;
    bool slow;
} first_frames[] = {{150, 430, true}, {150, 100, false}, {1, 430, false}};

TEST_EACH(one_large_frame_shows_that_a_far_link_is_slow, COUNT_OF(first_frames))
{
    struct link link = {0};
    milliseconds round_trip = first_frames[turn].round_trip;
    for (milliseconds now = 0; now < 2000; now += 1000) {
        link_send(&link, 0, now);
        link_answer(&link, now + round_trip);
    }
    link_send(&link, 3000, 2000);
    link_answer(&link, 2000 + round_trip + first_frames[turn].transfer_time);
    ck_assert(link.too_slow_for_plain == first_frames[turn].slow &&
              link.too_slow_for_rich == link.too_slow_for_plain);
}

TEST(silence_is_a_stall_and_a_barrier_ends_it)
{
    struct link link = {0};
    link_send(&link, 8, 0);
    link_answer(&link, 100);
    link_send(&link, 200, 1000);
    ck_assert_int_eq(link_free_at(&link, 1400), NEVER);
    ck_assert_int_eq(link_stalls_at(&link), 1600);
    ck_assert_int_eq(link_barrier_due(&link), 1600);
    link_send_barrier(&link, 1600);
    link_answer_barrier(&link, 1700);
    ck_assert_int_eq(link_stalls_at(&link), NEVER);
    ck_assert_int_le(link_free_at(&link, 1700), 1700);
}
