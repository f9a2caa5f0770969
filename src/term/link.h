/*
 * Paces frames to the link. About a megabyte can queue inside OpenSSH unseen, so the only measure
 * is a round trip: each frame ends with a question, and its answer tells that the frame has been
 * shown. From the answers come the link's delay and its rate, and from those, when the link will
 * be free. Nothing is held back from a terminal that has never answered.
 */
#ifndef TERM_LINK_H
#define TERM_LINK_H

#include <stdbool.h>
#include <stddef.h>

#include "base/event.h"

enum { LINK_MAX_FLIGHTS = 128 };

struct flight {
    milliseconds sent;
    double bytes;
    bool alone; /* nothing was in flight before it */
};

/* A zeroed link is new. */
struct link {
    struct flight flights[LINK_MAX_FLIGHTS]; /* unanswered, oldest first */
    int count;
    bool answered;
    bool probed;    /* a question has gone by itself since then */
    size_t unasked; /* bytes sent since the last question */
    milliseconds last_sent, last_answer, last_probe;
    milliseconds round_trip; /* the latest */
    double delay;            /* a round trip with nothing to carry */
    /* Fading sums for a least-squares fit of the time that a frame takes against its size. */
    double bytes, bytes_by_time, bytes_squared;
    double largest;    /* the most bytes in a frame since the link was last idle */
    bool modest, slow; /* too slow for the rich look, and for the plain one */
    int barrier;       /* flights sent before the pending barrier */
    milliseconds barrier_sent;
};

/* Records a frame. Returns whether to send a question with it. */
bool link_send(struct link *link, size_t bytes, milliseconds now);
void link_answer(struct link *link, milliseconds now);

/* When the next frame may go: `now` or earlier, later, or NEVER if an answer must come first. */
milliseconds link_free_at(const struct link *link, milliseconds now);

/* Notes that a frame had to wait. */
void link_held_back(struct link *link);

/* Whether to send a question by itself, to notice a stall or a change in the link's delay. */
bool link_wants_probe(const struct link *link, milliseconds now);

/*
 * The first question may have shared a packet with the first frame, and then a slow link passes for
 * a fast one with a long delay. One more by itself, before play begins, tells them apart.
 */
bool link_doubts_delay(const struct link *link);

/* When the link counts as stalled if no answer comes, or NEVER. */
milliseconds link_stalls_at(const struct link *link);

/*
 * A lost answer would look like a stall for ever. So a stalled link is asked a different question,
 * a barrier, whose answer shows that all before it has arrived.
 */
milliseconds link_barrier_due(const struct link *link);
void link_send_barrier(struct link *link, milliseconds now);
void link_answer_barrier(struct link *link, milliseconds now);

/*
 * How long ago we drew the frame that was on the screen when the terminal sent what arrives now.
 * Keys and answers come in order, so a key between two answers was pressed while the first one's
 * frame was shown.
 */
milliseconds link_picture_age(const struct link *link, milliseconds now);

/* In bytes a second, or 0 if too fast to tell. */
int link_rate(const struct link *link);

#endif
