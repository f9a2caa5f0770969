#include "term/link.h"

#include <string.h>

#include "base/geometry.h"

/* Times, in milliseconds. */
enum {
    QUEUE_ALLOWANCE = 40, /* the longest that a new frame should wait behind others */
    HOLD_OVERDUE = 150,   /* an answer this late stops new frames */
    STALL_OVERDUE = 500,
    LONGEST_FRAME = 2500,      /* a link that needs longer for one frame has as good as stalled */
    SAME_PACKET = 10,          /* frames sent this close together may share a packet */
    NEAR_ROUND_TRIP = 5,       /* a terminal that answers this quickly is called near */
    NEAR_QUERY_INTERVAL = 150, /* between queries to a near terminal */
    BEYOND_JITTER = 250,       /* a frame that takes this long shows the rate all by itself */
    PROBE_INTERVAL = 250,      /* an idle link is probed this long after the last query */
    DELAY_REFRESH = 3000,      /* a slow link is probed at least this often, when idle */
    BARRIER_INTERVAL = 1000,
};

/* Sizes in bytes, and rates in bytes a second. */
enum {
    PACKET_OVERHEAD = 40,
    PROBE_BYTES = 8, /* a frame no larger than this counts as a probe */
    MOST_UNQUERIED_BYTES = 4000,
    LEAN_BELOW_RATE = 14000,
    PLAIN_ABOVE_RATE = 28000,
    PLAIN_BELOW_RATE = 60000,
    RICH_ABOVE_RATE = 120000,
    UNMEASURABLE_RATE = 1000000
};

/* Each answer multiplies the weight of earlier frames by this, or by less if it took long. */
#define DECAY 0.97

static double milliseconds_per_byte(const struct link *link)
{
    return link->sum_bytes_squared > 0 ? link->sum_bytes_times_ms / link->sum_bytes_squared : 0;
}

int link_rate(const struct link *link)
{
    double per_byte = milliseconds_per_byte(link);
    return per_byte * UNMEASURABLE_RATE > 1000 ? (int)(1000 / per_byte) : 0;
}

/* Returns true if a frame needs no query, because the terminal is near and was queried lately. */
static bool can_skip_query(const struct link *link, size_t bytes, milliseconds now)
{
    return link->answered && link->count == 0 && link->round_trip <= NEAR_ROUND_TRIP &&
           now - link->last_sent < NEAR_QUERY_INTERVAL &&
           link->unqueried_bytes + bytes < MOST_UNQUERIED_BYTES;
}

bool link_send(struct link *link, size_t bytes, milliseconds now)
{
    if (can_skip_query(link, bytes, now)) {
        link->unqueried_bytes += bytes;
        return false;
    }
    if (link->count == LINK_MAX_IN_FLIGHT)
        return false;
    link->unqueried_bytes = 0;
    link->in_flight[link->count] =
        (struct sent_frame){now, (double)bytes + PACKET_OVERHEAD, link->count == 0};
    if (link->count++ == 0 && bytes <= PROBE_BYTES) {
        link->last_probe = now;
        link->probed = link->answered;
    }
    link->last_sent = now;
    return true;
}

static void drop_oldest(struct link *link, int count, milliseconds now)
{
    link->count -= count;
    memmove(link->in_flight, link->in_flight + count,
            (size_t)link->count * sizeof *link->in_flight);
    link->before_barrier = max_int(link->before_barrier - count, 0);
    link->last_answer = now;
}

/*
 * Returns when the answer to `frame` would come if the frame had no bytes. `previous` is the time
 * of the answer before it.
 */
static double earliest_answer(const struct link *link, const struct sent_frame *frame,
                              double previous)
{
    return max_double(previous, (double)frame->sent + link->delay);
}

static void learn_delay(struct link *link, const struct sent_frame *frame)
{
    double round_trip = (double)link->round_trip;
    if (!link->answered || round_trip < link->delay) {
        /* Part of what counted as delay in earlier frames was really their transfer time. */
        link->sum_bytes_times_ms += link->sum_bytes * (link->delay - round_trip);
        link->delay = round_trip;
    } else if (frame->alone && frame->bytes <= PROBE_BYTES + PACKET_OVERHEAD) {
        /* Only a probe on an idle link may raise the delay, or our own queue would inflate it. */
        link->delay += min_double(round_trip - link->delay, STALL_OVERDUE) / 2;
    }
}

/*
 * Adds an answered frame to the fit. Large frames weigh most, since jitter swamps the time that a
 * small one takes.
 */
static void learn_rate(struct link *link, const struct sent_frame *frame, milliseconds now)
{
    double taken = clamp((double)now - earliest_answer(link, frame, (double)link->last_answer), 0,
                         LONGEST_FRAME);
    double kept = DECAY / (1 + taken / 1000);
    link->sum_bytes = link->sum_bytes * kept + frame->bytes;
    link->sum_bytes_times_ms = link->sum_bytes_times_ms * kept + frame->bytes * taken;
    link->sum_bytes_squared = link->sum_bytes_squared * kept + frame->bytes * frame->bytes;
    if (milliseconds_per_byte(link) * PLAIN_ABOVE_RATE < 1000)
        link->too_slow_for_plain = false;
    if (milliseconds_per_byte(link) * RICH_ABOVE_RATE < 1000)
        link->too_slow_for_rich = false;
}

void link_judge_speed(struct link *link)
{
    if (milliseconds_per_byte(link) * LEAN_BELOW_RATE > 1000)
        link->too_slow_for_plain = true;
    if (milliseconds_per_byte(link) * PLAIN_BELOW_RATE > 1000)
        link->too_slow_for_rich = true;
}

/*
 * Judges the rate once nothing is in flight, so that the look is chosen on a level's card and not
 * in the first seconds of play. A near terminal is not judged, since it may only have been loading
 * its fonts.
 */
static void judge_when_idle(struct link *link)
{
    if (link->count > 0 || link_delay_is_unconfirmed(link))
        return;
    if (link->delay > NEAR_ROUND_TRIP &&
        link->largest_frame * milliseconds_per_byte(link) > BEYOND_JITTER)
        link_judge_speed(link);
    link->largest_frame = 0;
}

void link_answer(struct link *link, milliseconds now)
{
    if (link->count == 0)
        return;
    link->round_trip = now - link->in_flight[0].sent;
    learn_delay(link, &link->in_flight[0]);
    learn_rate(link, &link->in_flight[0], now);
    link->answered = true;
    link->largest_frame = max_double(link->largest_frame, link->in_flight[0].bytes);
    drop_oldest(link, 1, now);
    judge_when_idle(link);
}

milliseconds link_picture_age(const struct link *link, milliseconds now)
{
    milliseconds next_unseen =
        link->answered && link->count > 0 ? now - link->in_flight[0].sent + 1 : 0;
    return next_unseen > link->round_trip ? next_unseen : link->round_trip;
}

/*
 * Returns when the oldest query should be answered. Frames sent at almost the same time can share a
 * packet, and then arrive only together.
 */
static double oldest_due(const struct link *link)
{
    double transfer_time = 0;
    for (int i = 0;
         i < link->count && link->in_flight[i].sent <= link->in_flight[0].sent + SAME_PACKET; i++)
        transfer_time += link->in_flight[i].bytes * milliseconds_per_byte(link);
    return earliest_answer(link, &link->in_flight[0], (double)link->last_answer) +
           min_double(transfer_time, LONGEST_FRAME);
}

milliseconds link_free_at(const struct link *link, milliseconds now)
{
    if (!link->answered || link->count == 0)
        return now;
    if (link->count == LINK_MAX_IN_FLIGHT || (double)now > oldest_due(link) + HOLD_OVERDUE)
        return NEVER;
    double due = (double)link->last_answer;
    for (int i = 0; i < link->count; i++)
        due = earliest_answer(link, &link->in_flight[i], due) +
              link->in_flight[i].bytes * milliseconds_per_byte(link);
    return (milliseconds)(due - link->delay) - QUEUE_ALLOWANCE;
}

bool link_delay_is_unconfirmed(const struct link *link)
{
    return link->answered && link->count == 0 && !link->probed && link->delay > NEAR_ROUND_TRIP;
}

bool link_wants_probe(const struct link *link, milliseconds now)
{
    if (link->count > 0)
        return false;
    return now - link->last_sent >= PROBE_INTERVAL ||
           (link->too_slow_for_plain && now - link->last_probe >= DELAY_REFRESH);
}

milliseconds link_stalls_at(const struct link *link)
{
    if (!link->answered || link->count == 0)
        return NEVER;
    return (milliseconds)oldest_due(link) + STALL_OVERDUE;
}

milliseconds link_barrier_due(const struct link *link)
{
    milliseconds stall = link_stalls_at(link);
    if (stall == NEVER || link->before_barrier == 0)
        return stall;
    /* Send barriers ever more rarely, so that few pile up on a dead link. */
    milliseconds silence = link->barrier_sent - link->in_flight[0].sent;
    milliseconds again =
        link->barrier_sent + (silence / 2 > BARRIER_INTERVAL ? silence / 2 : BARRIER_INTERVAL);
    return later(again, stall);
}

void link_send_barrier(struct link *link, milliseconds now)
{
    link->before_barrier = link->count;
    link->barrier_sent = now;
}

void link_answer_barrier(struct link *link, milliseconds now)
{
    if (link->before_barrier > 0)
        drop_oldest(link, link->before_barrier, now);
}
