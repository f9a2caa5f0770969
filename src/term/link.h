/*
 * Measures the link, which is the connection to the terminal, and paces frames to its speed.
 *
 * About a megabyte can queue unseen inside OpenSSH, so only a round trip tells what has arrived. A
 * frame therefore ends with a status query (CSI 5 n), whose answer shows that the terminal has
 * displayed it. Each answer costs a wake-up, so a terminal that answers at once is queried only
 * about every fifth frame. A probe is a query sent with no frame.
 *
 * The times of the answers give estimates of the link's delay and rate. A new frame is held back if
 * it would queue behind others for more than 40 ms. An answer that is half a second overdue means
 * that the link has stalled. A terminal that has never answered is never waited for.
 *
 * A lost answer would look like a stall for ever. So a stalled link is sent a different query (CSI
 * c), called a barrier, whose answer shows that everything before it has arrived.
 *
 * The rate also limits the automatic choice of look, or style of drawing: below 60 kB/s it is
 * plain, and below 14 kB/s lean. A limit is lifted at twice that rate. The rate is judged whenever
 * a frame has to wait, and also when the link falls idle, as it does while a level's title is shown
 * before play. So the look seldom changes during play.
 *
 * This file only keeps the accounts. The caller writes the frames and the queries.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

#include "base/event.h"

/* The most queries that may be unanswered at a time. */
enum { LINK_MAX_IN_FLIGHT = 128 };

/* A frame or a probe whose query has not been answered yet. */
struct sent_frame {
    milliseconds sent;
    double bytes; /* with an allowance for packet headers */
    bool alone;   /* nothing else was in flight when it was sent */
};

/* What is known about the link. A zeroed link has sent nothing yet. */
struct link {
    struct sent_frame in_flight[LINK_MAX_IN_FLIGHT]; /* oldest first */
    int count;                                       /* entries of `in_flight` in use */
    bool answered;          /* the terminal has answered at least one query */
    bool probed;            /* the probe that link_delay_is_unconfirmed asks for has been sent */
    size_t unqueried_bytes; /* sent since the last query */
    milliseconds last_sent; /* the time of the latest query */
    milliseconds last_answer;
    milliseconds last_probe;
    milliseconds round_trip; /* how long the latest answer took */
    double delay;            /* the estimated round trip of a probe, in milliseconds */
    /*
     * Sums over the answered frames, in which old frames count ever less. They give a least-squares
     * fit of the time that a frame takes against its size.
     */
    double sum_bytes, sum_bytes_times_ms, sum_bytes_squared;
    double largest_frame;    /* in bytes, since the link was last idle; small frames tell no rate */
    bool too_slow_for_rich;  /* the rate rules out the rich look */
    bool too_slow_for_plain; /* the rate rules out the plain look too, which leaves the lean one */
    int before_barrier;      /* entries of `in_flight` that the unanswered barrier follows, or 0 */
    milliseconds barrier_sent;
};

/*
 * Records that a frame of `bytes` is being sent. Returns true if a query must follow the frame.
 * Returns false if a fast terminal was queried lately, or if LINK_MAX_IN_FLIGHT queries are
 * unanswered. For a probe, `bytes` is 0.
 */
bool link_send(struct link *link, size_t bytes, milliseconds now);

/*
 * Records the answer to the oldest unanswered query, and updates the estimates and the limits on
 * the look. Does nothing if no query is unanswered.
 */
void link_answer(struct link *link, milliseconds now);

/*
 * Returns when the next frame may be sent, which may be in the past, or NEVER if an answer must
 * come first.
 */
milliseconds link_free_at(const struct link *link, milliseconds now);

/*
 * Sets `too_slow_for_rich` and `too_slow_for_plain` if the rate is too low for those looks. Call it
 * when a frame has had to wait.
 */
void link_judge_speed(struct link *link);

/* Returns true if a routine probe is due, to notice a stall or a change in the link's delay. */
bool link_wants_probe(const struct link *link, milliseconds now);

/*
 * Returns true if a probe should be sent now to confirm the first estimate of the delay. The first
 * query may have shared a packet with the first frame, which makes a slow link look like a fast one
 * with a long delay.
 */
bool link_delay_is_unconfirmed(const struct link *link);

/* Returns when the link will count as stalled if no answer comes, or NEVER if none is expected. */
milliseconds link_stalls_at(const struct link *link);

/* Returns when to send a barrier if no answer comes, or NEVER if none is expected. */
milliseconds link_barrier_due(const struct link *link);

/* Records that a barrier is being sent. */
void link_send_barrier(struct link *link, milliseconds now);

/* Records the answer to a barrier: the queries sent before it are no longer waited for. */
void link_answer_barrier(struct link *link, milliseconds now);

/*
 * Returns how far behind the player's picture was when the terminal sent the input that arrives at
 * `now`. Keys and answers come in order, so that is the age of the oldest unanswered query, but at
 * least the latest round trip. Returns 0 if the terminal has never answered.
 */
milliseconds link_picture_age(const struct link *link, milliseconds now);

/* Returns the estimated rate in bytes a second, or 0 if it is unknown or too high to measure. */
int link_rate(const struct link *link);

#endif
