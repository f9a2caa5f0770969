/* The terminal on standard input and output: events come from it, and frames go to it. */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/poll_set.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/painter.h"

enum charset {
    CHARSET_ASCII,
    CHARSET_UTF8,
    CHARSET_UNKNOWN,     /* taken for UTF-8, but no frame is sent until it has been measured */
    CHARSET_WIDE_BLOCKS, /* UTF-8 with blocks two cells wide, which would tear every picture */
};

struct terminal {
    struct painter *painter;
    struct decoder decoder;
    struct link link;
    struct buffer frame;
    struct buffer unsent;
    milliseconds opened;
    milliseconds blocked_since; /* NEVER while the terminal takes all that we write */
    int measures_owed;          /* answers to how wide a character is */
    enum charset charset;
    milliseconds escape_delay; /* as ESCDELAY gives it, or 0 */
    bool has_kitty_keys, releases_wanted;
    bool keyboard_is_open; /* the question about the kitty protocol has been neither answered nor
                              passed over */
    bool heard;            /* the terminal has answered some question */
    bool hung_up;
};

typedef void event_handler(void *context, const struct event *event);

/* Unless the charset is ASCII, it is checked against what the terminal does. */
bool terminal_open(struct terminal *terminal, enum charset charset, struct error *error);
void terminal_close(struct terminal *terminal);

/* These give the terminal back for a while, and take it over again. */
void terminal_release(struct terminal *terminal);
void terminal_reclaim(struct terminal *terminal);

/* The kitty keyboard protocol hides ssh's escapes, and outlives a dead link. So it rests if it can.
 */
void terminal_want_releases(struct terminal *terminal, bool wanted);

bool terminal_in_background(void);

/* 0 by 0 if the terminal does not know. */
void terminal_size(int *columns, int *rows);

/* Call these before and after a sleep. The first adds what should end it; the second passes on any
 * events. */
void terminal_prepare(const struct terminal *terminal, struct poll_set *wait);
void terminal_receive(struct terminal *terminal, const struct poll_set *wait,
                      event_handler *handler, void *context);

/* When a frame may be shown: `now` or earlier, later, or NEVER if only terminal_receive can tell.
 */
milliseconds terminal_ready_at(struct terminal *terminal, milliseconds now);

/* If `more_follow` at once, a slow link gets only the part that matters most. False if memory runs
 * out. */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas, bool more_follow,
                   milliseconds now);

/* Call after every tick, so that a stall is noticed even while the picture stands still. */
void terminal_probe(struct terminal *terminal, milliseconds now);
bool terminal_stalled(const struct terminal *terminal, milliseconds now);

#endif
