/*
 * The terminal on standard input and output, as the main loop sees it: events come from it, and
 * frames go to it. It joins the decoder (input), the painter (output) and the link (pacing). A
 * frame is written without blocking, and what the terminal cannot take yet is kept for later.
 */
#ifndef TERM_TERMINAL_H
#define TERM_TERMINAL_H

#include "base/poll_set.h"
#include "term/decoder.h"
#include "term/link.h"
#include "term/painter.h"

/*
 * The characters that a terminal can show. This is measured by printing two test characters and
 * asking where the cursor is after each.
 */
enum charset {
    CHARSET_ASCII,
    CHARSET_UTF8,
    CHARSET_UNKNOWN, /* taken for UTF-8, but the first frame waits briefly for the measurement */
    CHARSET_WIDE_BLOCKS, /* UTF-8 with blocks two cells wide, which would distort every picture */
};

/* The protocol by which a terminal is asked to report key releases. */
enum key_protocol {
    KEY_PROTOCOL_UNKNOWN, /* the terminal has not yet answered the opening queries */
    KEY_PROTOCOL_NONE,
    KEY_PROTOCOL_KITTY,
    KEY_PROTOCOL_WIN32, /* no query tells of it, so it is tried if kitty's is absent */
};

/* An open terminal. */
struct terminal {
    struct painter *painter;
    struct decoder decoder;
    struct link link;
    struct buffer frame;        /* scratch space for the frame being painted */
    struct buffer unsent;       /* output that has not been written yet */
    milliseconds opened;        /* when it was opened, or last reclaimed */
    milliseconds blocked_since; /* since when output has been waiting, or NEVER if none is */
    int width_replies_due;      /* cursor reports still to come for the test characters */
    enum charset charset;
    milliseconds escape_delay; /* the wait after a lone Esc that ESCDELAY sets, or 0 */
    enum key_protocol key_protocol;
    bool releases_wanted; /* we have asked for `key_protocol` to be on */
    /* When the whole redraws so far would have ended, had each taken its share of the time. */
    milliseconds redraws_end;
    bool has_answered; /* it has answered at least one query */
    bool hung_up;      /* reading or writing has failed, so the program should end */
};

/* A function that receives each event from the terminal, with the caller's `context`. */
typedef void event_handler(void *context, const struct event *event);

/*
 * Installs the signal handlers, starts ncurses and puts the terminal into the game's modes.
 * `charset` is what the caller expects; unless that is ASCII, it is checked by measurement. The
 * Linux console always gets ASCII. Returns false and sets `error` on failure, after which there is
 * nothing to close. The signal handlers stay installed, and the environment is changed as by
 * painter_open.
 */
bool terminal_open(struct terminal *terminal, enum charset charset, struct error *error);

/* Restores the terminal for the shell, and frees what `terminal` owns. */
void terminal_close(struct terminal *terminal);

/*
 * Restores the terminal for the shell until terminal_reclaim, as before the process is stopped.
 * Discards unsent output, and blocks while it reads the replies that are still due.
 */
void terminal_release(struct terminal *terminal);

/* Puts the terminal back into the game's modes after a stop. Sets `hung_up` if that fails. */
void terminal_reclaim(struct terminal *terminal);

/*
 * Switches the protocol that reports key releases on or off, if the terminal has one. Keep it off
 * when releases are not needed: it hides ssh's escape keys, and would stay on if the connection
 * died. Returns true if this call switched it on.
 */
bool terminal_want_releases(struct terminal *terminal, bool wanted);

/* Returns true if another process group is in the terminal's foreground. */
bool terminal_in_background(void);

/* Stores the terminal's size in cells, or 0 by 0 if it is unknown. */
void terminal_size(int *columns, int *rows);

/* Adds the terminal's descriptors and deadlines to `wait`. Call it before the loop sleeps. */
void terminal_prepare(const struct terminal *terminal, struct poll_set *wait);

/*
 * Reads and writes whatever `wait` found ready, acts on deadlines that have come, and calls
 * `handler` for each event. Call it after the loop has slept.
 */
void terminal_receive(struct terminal *terminal, const struct poll_set *wait,
                      event_handler *handler, void *context);

/*
 * Returns when the next frame may be shown, which may be in the past, or NEVER if that depends on
 * the next terminal_receive. Call it only when there is a frame to show, since a frame that has to
 * wait counts as a sign of a slow link.
 */
milliseconds terminal_ready_at(struct terminal *terminal, milliseconds now);

/*
 * Returns when the screen may next be cleared and painted whole, which may be in the past. A few
 * such redraws may come at once. After that, each waits for a time that grows with the size of the
 * screen, so that a held key or a flood of resizes cannot take up a processor.
 */
milliseconds terminal_redraw_at(const struct terminal *terminal);

/*
 * Sends `canvas` as the next frame. `more_follow` says that further frames come at once, as in a
 * running game; on a very slow link, a frame in the lean look (the style of drawing with the fewest
 * bytes) is then limited to what the link carries in 70 ms. Returns false if memory runs out.
 */
bool terminal_show(struct terminal *terminal, const struct canvas *canvas, bool more_follow,
                   milliseconds now);

/*
 * Sends a query without a frame, if one is due. Call it after every tick of the game, so that a
 * stall is noticed even while the picture stands still.
 */
void terminal_probe(struct terminal *terminal, milliseconds now);

/* Returns true if an answer is half a second overdue, or output has been blocked for that long. */
bool terminal_stalled(const struct terminal *terminal, milliseconds now);

#endif
