#include "term/terminal.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/array.h"
#include "base/clock.h"
#include "term/models.h"
#include "term/modes.h"
#include "term/signals.h"

/*
 * Prints two test characters, and asks for the cursor's position after each. The block takes one
 * cell or two. The letter takes one in UTF-8, and two in an 8-bit charset.
 */
#define MEASURE_CHARACTERS "\033[H▄\033[6n\r   \rç\033[6n\r  \r"
/*
 * Repairs an 8-bit terminal, which takes one byte of each block for the start of a protected area
 * that cannot be erased. ESC W ends that area. The rest makes xterm forget the cells that a first
 * frame has already protected.
 */
#define END_PROTECTION "\033W\033[0\"q\033[H   \033[2H   "

/* Brackets for a synchronized update, which the terminal shows all at once. */
#define FRAME_BEGINS "\033[?2026h"
#define FRAME_ENDS "\033[?2026l"

/* The number of test characters in MEASURE_CHARACTERS. */
enum { TEST_CHARACTERS = 2 };

/* A frame up to this size arrives in one read, and so needs no synchronized update. */
enum { TEARING_BYTES = 1000 };

/* Whole redraws are paced to this many cells a millisecond: one a second, at 400x120. */
enum { REDRAW_RATE = 50 };

/* Times, in milliseconds. */
enum {
    LIMITED_FRAME_TIME = 70, /* what a frame may take on a slow link */
    BLOCKED_STALL = 500,     /* output that is blocked this long is a stall */
    REDRAW_BURST = 2000,     /* how far whole redraws may run ahead of REDRAW_RATE */
    FIRST_ANSWER_WAIT = 20,
    MEASUREMENT_WAIT = 600,
    LONGEST_JITTER = 200, /* the most that a round trip adds to the wait after Esc */
    LONGEST_ESCAPE_DELAY = 2000,
    LEAVE_TIMEOUT = 1000,
    UNANSWERED_LEAVE_TIMEOUT = 400, /* for a terminal that has not answered yet */
    SILENT_AFTER = 3000             /* a terminal that has not answered by now never will */
};

static void flush(struct terminal *terminal)
{
    struct buffer *unsent = &terminal->unsent;
    ssize_t written = unsent->length ? modes_write(unsent->bytes, unsent->length) : 0;
    if (written < 0 && errno != EAGAIN && errno != EINTR)
        terminal->hung_up = true;
    if (written > 0) {
        memmove(unsent->bytes, unsent->bytes + written, unsent->length - (size_t)written);
        buffer_truncate(unsent, unsent->length - (size_t)written);
    }
    if (unsent->length == 0)
        terminal->blocked_since = NEVER;
    else if (terminal->blocked_since == NEVER)
        terminal->blocked_since = clock_now();
}

/* Sends the waiting output, followed by a status query if the link wants one. */
static void send_with_query(struct terminal *terminal, milliseconds now)
{
    if (link_send(&terminal->link, terminal->unsent.length, now))
        buffer_add_text(&terminal->unsent, ASK_STATUS);
    flush(terminal);
}

/* Sends the modes and the opening queries, and starts measuring the link anew. */
static void send_setup(struct terminal *terminal)
{
    terminal->link = (struct link){0};
    terminal->opened = clock_now();
    terminal->key_protocol = KEY_PROTOCOL_UNKNOWN;
    buffer_add_text(&terminal->unsent, modes_setup_sequence());
    modes_count_identity(1);
    if (terminal->width_replies_due == TEST_CHARACTERS)
        buffer_add_text(&terminal->unsent, MEASURE_CHARACTERS);
    send_with_query(terminal, terminal->opened);
    painter_invalidate(terminal->painter);
}

static void learn_keys(struct decoder *decoder)
{
    static const struct {
        const char *capability;
        key_code key;
    } keys[] = {
        {"kcub1", KEY_LEFT}, {"kcuf1", KEY_RIGHT}, {"kcuu1", KEY_UP},    {"kcud1", KEY_DOWN},
        {"khome", KEY_HOME}, {"kend", KEY_END},    {"kpp", KEY_PAGE_UP}, {"knp", KEY_PAGE_DOWN},
        {"kf1", KEY_F1},     {"kf12", KEY_F12},    {"kent", KEY_ENTER},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        decoder_learn(decoder, painter_capability(keys[i].capability), keys[i].key);
}

static milliseconds read_escape_delay(void)
{
    const char *text = getenv("ESCDELAY");
    long delay = text ? strtol(text, NULL, 10) : 0;
    return delay > 0 ? min_duration(delay, LONGEST_ESCAPE_DELAY) : 0;
}

bool terminal_open(struct terminal *terminal, enum charset charset, struct error *error)
{
    *terminal = (struct terminal){
        .blocked_since = NEVER, .charset = charset, .escape_delay = read_escape_delay()};
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
        return FAIL(error, NOWHERE,
                    _("playing needs a terminal; over SSH, ask for one with 'ssh -t'"));
    if (!signals_install())
        return FAIL(error, NOWHERE, _("cannot handle signals: %s"), strerror(errno));
    terminal->painter = painter_open(getenv("TERM"), error);
    if (!terminal->painter)
        return false;
    if (!modes_enter()) {
        error_set(error, NOWHERE, _("cannot set up the terminal: %s"), strerror(errno));
        painter_close(terminal->painter);
        return false;
    }
    /* The fonts of the Linux console lack half blocks, and much else. */
    if (text_starts_with(painter_type(terminal->painter), "linux"))
        terminal->charset = CHARSET_ASCII;
    terminal->width_replies_due = terminal->charset == CHARSET_ASCII ? 0 : TEST_CHARACTERS;
    learn_keys(&terminal->decoder);
    send_setup(terminal);
    return true;
}

void terminal_release(struct terminal *terminal)
{
    int timeout = terminal->has_answered ? LEAVE_TIMEOUT : UNANSWERED_LEAVE_TIMEOUT;
    if (terminal->hung_up ||
        (!terminal->has_answered && clock_now() - terminal->opened > SILENT_AFTER))
        timeout = 0;
    /* A frame cut short does no harm: the next Esc ends any sequence, and the screen is cleared. */
    buffer_truncate(&terminal->unsent, 0);
    modes_leave(timeout);
}

void terminal_reclaim(struct terminal *terminal)
{
    terminal_release(terminal);
    if (modes_enter())
        send_setup(terminal);
    else
        terminal->hung_up = true;
}

void terminal_close(struct terminal *terminal)
{
    terminal_release(terminal);
    painter_close(terminal->painter);
    buffer_free(&terminal->frame);
    buffer_free(&terminal->unsent);
}

bool terminal_in_background(void)
{
    pid_t foreground = tcgetpgrp(STDIN_FILENO);
    return foreground > 0 && foreground != getpgrp();
}

void terminal_size(int *columns, int *rows)
{
    struct winsize size = {0};
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0;
    *columns = known ? size.ws_col : 0;
    *rows = known ? size.ws_row : 0;
}

/*
 * Chooses win32-input-mode if the identity reply comes with no kitty keyboard reply before it.
 * Terminals that have both protocols disagree on which wins, so we never ask for both.
 */
static void choose_keyboard(struct terminal *terminal, const struct event *event)
{
    if (terminal->key_protocol != KEY_PROTOCOL_UNKNOWN)
        return;
    if (event->kind == EVENT_KEYBOARD_REPLY && event->form != FORM_WIN32)
        terminal->key_protocol = KEY_PROTOCOL_KITTY;
    else if (event->kind == EVENT_IDENTITY_REPLY)
        terminal->key_protocol = model_garbles_win32_input(terminal->decoder.device_string)
                                     ? KEY_PROTOCOL_NONE
                                     : KEY_PROTOCOL_WIN32;
    /* Of the two, the setup sequence switches on only the kitty protocol. */
    terminal->releases_wanted = terminal->key_protocol == KEY_PROTOCOL_KITTY;
}

bool terminal_want_releases(struct terminal *terminal, bool wanted)
{
    if (wanted == terminal->releases_wanted)
        return false;
    if (terminal->key_protocol == KEY_PROTOCOL_KITTY)
        buffer_add_text(&terminal->unsent,
                        wanted ? RELEASES_ON ASK_KEYBOARD : RELEASES_OFF ASK_KEYBOARD);
    else if (terminal->key_protocol == KEY_PROTOCOL_WIN32)
        buffer_add_text(&terminal->unsent, wanted ? WIN32_INPUT_ON : WIN32_INPUT_OFF);
    else
        return false;
    terminal->releases_wanted = wanted;
    flush(terminal);
    return wanted;
}

/*
 * Sets the charset from the cursor's position after a test character. The row is checked too, since
 * an 8-bit terminal may take a byte of the block for a line feed.
 */
static void take_width_reply(struct terminal *terminal, const struct event *cursor)
{
    bool is_of_block = terminal->width_replies_due-- == TEST_CHARACTERS;
    if (cursor->row != 0 || cursor->column > (is_of_block ? 2 : 1)) {
        terminal->charset = CHARSET_ASCII;
        buffer_add_text(&terminal->unsent, END_PROTECTION);
        painter_invalidate(terminal->painter);
    } else if (is_of_block && cursor->column == 2) {
        terminal->charset = CHARSET_WIDE_BLOCKS;
    } else if (!is_of_block && terminal->charset == CHARSET_UNKNOWN) {
        terminal->charset = CHARSET_UTF8;
    }
}

static void take_reply(struct terminal *terminal, const struct event *event)
{
    choose_keyboard(terminal, event);
    if (event->kind == EVENT_STATUS_REPLY) {
        link_answer(&terminal->link, event->time);
    } else if (event->kind == EVENT_IDENTITY_REPLY) {
        modes_count_identity(-1);
        link_answer_barrier(&terminal->link, event->time);
    } else if (event->kind == EVENT_CURSOR_REPLY && terminal->width_replies_due > 0) {
        take_width_reply(terminal, event);
    } else {
        return;
    }
    terminal->has_answered = true;
}

static void deliver(struct terminal *terminal, const struct event *events, int count,
                    event_handler *handler, void *context)
{
    for (int i = 0; i < count; i++) {
        struct event event = events[i];
        if (event.kind == EVENT_KEYBOARD_REPLY && !event.flags &&
            terminal->key_protocol == KEY_PROTOCOL_KITTY)
            event.kind = EVENT_KEYBOARD_SUSPENDED;
        take_reply(terminal, &event);
        handler(context, &event);
    }
}

static void read_input(struct terminal *terminal, event_handler *handler, void *context)
{
    char bytes[4096];
    struct event events[DECODER_MAX_EVENTS];
    ssize_t count = read(STDIN_FILENO, bytes, sizeof bytes);
    if (count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN))
        terminal->hung_up = true;
    milliseconds now = clock_now();
    for (ssize_t i = 0; i < count; i++)
        deliver(terminal, events, decoder_feed(&terminal->decoder, bytes[i], now, events), handler,
                context);
}

static void handle_deadlines(struct terminal *terminal, event_handler *handler, void *context)
{
    struct event events[DECODER_MAX_EVENTS];
    milliseconds now = clock_now();
    /* The link can delay the rest of a sequence by about one round trip. */
    terminal->decoder.escape_wait =
        terminal->escape_delay
            ? terminal->escape_delay
            : ESCAPE_WAIT + min_duration(terminal->link.round_trip, LONGEST_JITTER);
    deliver(terminal, events, decoder_expire(&terminal->decoder, now, events), handler, context);
    if (terminal->unsent.length == 0 && link_delay_is_unconfirmed(&terminal->link))
        send_with_query(terminal, now);
    if (now >= link_barrier_due(&terminal->link)) {
        link_send_barrier(&terminal->link, now);
        buffer_add_text(&terminal->unsent, ASK_IDENTITY);
        modes_count_identity(1);
        flush(terminal);
    }
}

void terminal_prepare(const struct terminal *terminal, struct poll_set *wait)
{
    poll_set_add(wait, STDIN_FILENO, POLLIN);
    if (terminal->unsent.length > 0)
        poll_set_add(wait, STDOUT_FILENO, POLLOUT);
    poll_set_wake_at(wait, decoder_deadline(&terminal->decoder));
    poll_set_wake_at(wait, link_barrier_due(&terminal->link));
}

void terminal_receive(struct terminal *terminal, const struct poll_set *wait,
                      event_handler *handler, void *context)
{
    int input = poll_set_events(wait, STDIN_FILENO);
    if (poll_set_events(wait, STDOUT_FILENO))
        flush(terminal);
    if (input & POLLIN)
        read_input(terminal, handler, context);
    else if (input)
        terminal->hung_up = true;
    handle_deadlines(terminal, handler, context);
}

milliseconds terminal_ready_at(struct terminal *terminal, milliseconds now)
{
    if (terminal->charset == CHARSET_UNKNOWN && now < terminal->opened + MEASUREMENT_WAIT)
        return terminal->opened + MEASUREMENT_WAIT;
    /* Wait briefly, so that a near terminal can report its name before the look is chosen. */
    if (!terminal->link.answered && now < terminal->opened + FIRST_ANSWER_WAIT)
        return terminal->opened + FIRST_ANSWER_WAIT;
    milliseconds ready = terminal->unsent.length ? NEVER : link_free_at(&terminal->link, now);
    if (ready > now)
        link_judge_speed(&terminal->link);
    return ready;
}

milliseconds terminal_redraw_at(const struct terminal *terminal)
{
    return terminal->redraws_end - REDRAW_BURST;
}

static void count_redraw(struct terminal *terminal, const struct canvas *canvas, milliseconds now)
{
    terminal->redraws_end =
        later(terminal->redraws_end, now) + canvas->columns * canvas->rows / REDRAW_RATE;
}

bool terminal_show(struct terminal *terminal, const struct canvas *canvas, bool more_follow,
                   milliseconds now)
{
    struct buffer *frame = &terminal->frame;
    buffer_truncate(frame, 0);
    size_t byte_limit = more_follow && terminal->link.too_slow_for_plain
                            ? (size_t)link_rate(&terminal->link) * LIMITED_FRAME_TIME / 1000
                            : 0;
    if (painter_must_redraw(terminal->painter, canvas))
        count_redraw(terminal, canvas, now);
    if (!painter_paint(terminal->painter, canvas, byte_limit, frame))
        return false;
    if (frame->length == 0)
        return true;
    bool could_tear = frame->length > TEARING_BYTES;
    buffer_add_text(&terminal->unsent, could_tear ? FRAME_BEGINS : "");
    buffer_add(&terminal->unsent, frame->bytes, frame->length);
    buffer_add_text(&terminal->unsent, could_tear ? FRAME_ENDS : "");
    send_with_query(terminal, now);
    return !terminal->unsent.failed;
}

void terminal_probe(struct terminal *terminal, milliseconds now)
{
    if (terminal->unsent.length == 0 && link_wants_probe(&terminal->link, now))
        send_with_query(terminal, now);
}

bool terminal_stalled(const struct terminal *terminal, milliseconds now)
{
    return now >= link_stalls_at(&terminal->link) || now - BLOCKED_STALL >= terminal->blocked_since;
}
