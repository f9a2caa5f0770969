#include "term/link.h"

#include <string.h>

#include "base/geometry.h"

/* In milliseconds. */
enum {
    QUEUE_ALLOWANCE = 40, /* the longest that a new frame should wait behind others */
    HOLD_OVERDUE = 150,   /* an answer this late stops new frames */
    STALL_OVERDUE = 500,
    LONGEST_FRAME = 2500, /* a link that needs longer for one frame has as good as stalled */
    SAME_PACKET = 10,
    NEAR_ROUND_TRIP = 5,
    NEAR_QUESTION_INTERVAL = 150,
    BEYOND_JITTER = 250, /* a frame that takes this long shows the rate all by itself */
    HEARTBEAT = 250,
    DELAY_REFRESH = 3000,
    BARRIER_INTERVAL = 1000,
};

/* In bytes, and bytes a second. */
enum {
    PACKET_OVERHEAD = 40,
    PROBE_BYTES = 8,
    MOST_UNASKED_BYTES = 4000,
    SLOW_RATE = 14000,
    FAST_RATE = 28000,
    MODEST_RATE = 60000,
    AMPLE_RATE = 120000,
    TOO_FAST = 1000000
};

#define FADING 0.97

static double milliseconds_a_byte(const struct link *link)
{
    return link->bytes_squared > 0 ? link->bytes_by_time / link->bytes_squared : 0;
}

int link_rate(const struct link *link)
{
    double pace = milliseconds_a_byte(link);
    return pace * TOO_FAST > 1000 ? (int)(1000 / pace) : 0;
}

/* Each answer wakes us, and a terminal that answers at once has little to tell. */
static bool can_go_unasked(const struct link *link, size_t bytes, milliseconds now)
{
    return link->answered && link->count == 0 && link->round_trip <= NEAR_ROUND_TRIP &&
           now - link->last_sent < NEAR_QUESTION_INTERVAL &&
           link->unasked + bytes < MOST_UNASKED_BYTES;
}

bool link_send(struct link *link, size_t bytes, milliseconds now)
{
    if (can_go_unasked(link, bytes, now)) {
        link->unasked += bytes;
        return false;
    }
    if (link->count == LINK_MAX_FLIGHTS)
        return false;
    link->unasked = 0;
    link->flights[link->count] =
        (struct flight){now, (double)bytes + PACKET_OVERHEAD, link->count == 0};
    if (link->count++ == 0 && bytes <= PROBE_BYTES) {
        link->last_probe = now;
        link->probed = link->answered;
    }
    link->last_sent = now;
    return true;
}

static void drop_flights(struct link *link, int count, milliseconds now)
{
    link->count -= count;
    memmove(link->flights, link->flights + count, (size_t)link->count * sizeof *link->flights);
    link->barrier = max_int(link->barrier - count, 0);
    link->last_answer = now;
}

/* When a flight's answer would come if the flight were empty, given the answer before it. */
static double turn_of(const struct link *link, const struct flight *flight, double previous)
{
    return greater(previous, (double)flight->sent + link->delay);
}

static void learn_delay(struct link *link, const struct flight *flight)
{
    double round_trip = (double)link->round_trip;
    if (!link->answered || round_trip < link->delay) {
        /* What we took for delay in earlier frames was time spent carrying them. */
        link->bytes_by_time += link->bytes * (link->delay - round_trip);
        link->delay = round_trip;
    } else if (flight->alone && flight->bytes <= PROBE_BYTES + PACKET_OVERHEAD) {
        /* Only a probe on an idle link may raise it, or our own queue would, without end. */
        link->delay += lesser(round_trip - link->delay, STALL_OVERDUE) / 2;
    }
}

/* Large frames weigh most, since jitter swamps the time that a small one takes. */
static void learn_rate(struct link *link, const struct flight *flight, milliseconds now)
{
    double taken =
        clamp((double)now - turn_of(link, flight, (double)link->last_answer), 0, LONGEST_FRAME);
    double kept = FADING / (1 + taken / 1000);
    link->bytes = link->bytes * kept + flight->bytes;
    link->bytes_by_time = link->bytes_by_time * kept + flight->bytes * taken;
    link->bytes_squared = link->bytes_squared * kept + flight->bytes * flight->bytes;
    if (milliseconds_a_byte(link) * FAST_RATE < 1000)
        link->slow = false;
    if (milliseconds_a_byte(link) * AMPLE_RATE < 1000)
        link->modest = false;
}

void link_held_back(struct link *link)
{
    if (milliseconds_a_byte(link) * SLOW_RATE > 1000)
        link->slow = true;
    if (milliseconds_a_byte(link) * MODEST_RATE > 1000)
        link->modest = true;
}

/*
 * So the look is settled on a level's card, and not in the first seconds of play. A terminal
 * close by is spared, since it may only have been loading its fonts.
 */
static void judge_when_idle(struct link *link)
{
    if (link->count > 0 || link_doubts_delay(link))
        return;
    if (link->delay > NEAR_ROUND_TRIP && link->largest * milliseconds_a_byte(link) > BEYOND_JITTER)
        link_held_back(link);
    link->largest = 0;
}

void link_answer(struct link *link, milliseconds now)
{
    if (link->count == 0)
        return;
    link->round_trip = now - link->flights[0].sent;
    learn_delay(link, &link->flights[0]);
    learn_rate(link, &link->flights[0], now);
    link->answered = true;
    link->largest = greater(link->largest, link->flights[0].bytes);
    drop_flights(link, 1, now);
    judge_when_idle(link);
}

milliseconds link_picture_age(const struct link *link, milliseconds now)
{
    milliseconds next_unseen =
        link->answered && link->count > 0 ? now - link->flights[0].sent + 1 : 0;
    return next_unseen > link->round_trip ? next_unseen : link->round_trip;
}

/* Flights sent at almost the same time can share a packet, and then arrive only together. */
static double oldest_due(const struct link *link)
{
    double carrying = 0;
    for (int i = 0; i < link->count && link->flights[i].sent <= link->flights[0].sent + SAME_PACKET;
         i++)
        carrying += link->flights[i].bytes * milliseconds_a_byte(link);
    return turn_of(link, &link->flights[0], (double)link->last_answer) +
           lesser(carrying, LONGEST_FRAME);
}

milliseconds link_free_at(const struct link *link, milliseconds now)
{
    if (!link->answered || link->count == 0)
        return now;
    if (link->count == LINK_MAX_FLIGHTS || (double)now > oldest_due(link) + HOLD_OVERDUE)
        return NEVER;
    double due = (double)link->last_answer;
    for (int i = 0; i < link->count; i++)
        due = turn_of(link, &link->flights[i], due) +
              link->flights[i].bytes * milliseconds_a_byte(link);
    return (milliseconds)(due - link->delay) - QUEUE_ALLOWANCE;
}

bool link_doubts_delay(const struct link *link)
{
    return link->answered && link->count == 0 && !link->probed && link->delay > NEAR_ROUND_TRIP;
}

bool link_wants_probe(const struct link *link, milliseconds now)
{
    if (link->count > 0)
        return false;
    return now - link->last_sent >= HEARTBEAT ||
           (link->slow && now - link->last_probe >= DELAY_REFRESH);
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
    if (stall == NEVER || link->barrier == 0)
        return stall;
    /* Ask ever more rarely, so that a dead link gathers few questions. */
    milliseconds silence = link->barrier_sent - link->flights[0].sent;
    milliseconds again =
        link->barrier_sent + (silence / 2 > BARRIER_INTERVAL ? silence / 2 : BARRIER_INTERVAL);
    return again > stall ? again : stall;
}

void link_send_barrier(struct link *link, milliseconds now)
{
    link->barrier = link->count;
    link->barrier_sent = now;
}

void link_answer_barrier(struct link *link, milliseconds now)
{
    if (link->barrier > 0)
        drop_flights(link, link->barrier, now);
}
