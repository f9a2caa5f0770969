/* What a terminal tells us, in a form that no longer depends on the terminal. */
#ifndef BASE_EVENT_H
#define BASE_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* Time on a clock that never goes back. */
typedef int64_t milliseconds;

#define NEVER INT64_MAX

static inline milliseconds earlier(milliseconds a, milliseconds b)
{
    return a < b ? a : b;
}

/* A key is its character (letters in lower case), a control code, or one of these. */
typedef uint32_t key_code;

#define KEY_CONTROL(letter) ((letter)&0x1F)

enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1B,
    KEY_SPACE = ' ',
    KEY_BACKSPACE = 0x7F,
    KEY_LEFT = 0x110000, /* beyond Unicode */
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_CENTRE, /* the middle of the keypad */
    KEY_INSERT,
    KEY_DELETE,
    KEY_F1,
    KEY_F12 = KEY_F1 + 11,
    KEY_WHEEL_UP, /* only lists hear of these two */
    KEY_WHEEL_DOWN,
};

/* Most terminals report only MOTION_PRESS, for repeats too. */
enum key_motion { MOTION_PRESS, MOTION_REPEAT, MOTION_RELEASE };

enum event_kind {
    EVENT_KEY,
    EVENT_PASTE, /* one character of pasted text */
    EVENT_CLICK,
    EVENT_DRAG,        /* the mouse has moved since a click, with a button still down */
    EVENT_LIFT,        /* the click's button is up again */
    EVENT_OTHER_CLICK, /* these two are of the right button */
    EVENT_OTHER_LIFT,
    EVENT_WHEEL, /* its key says which way */
    EVENT_FOCUS_LOST,
    EVENT_STATUS_REPLY,   /* to CSI 5 n */
    EVENT_IDENTITY_REPLY, /* to CSI c */
    EVENT_CURSOR_REPLY,   /* to CSI 6 n */
    EVENT_KEYBOARD_REPLY, /* to CSI ? u */
    EVENT_KEYBOARD_RESTS, /* the same, once the protocol has been switched off for a while */
};

/* The flags of a keyboard reply which mean that every key's release is reported. */
enum { KEYBOARD_RELEASE_FLAGS = 2 | 8 };

struct event {
    enum event_kind kind;
    milliseconds time;
    key_code key;       /* what the key means, with Shift and Control applied */
    key_code physical;  /* the same from press to release, whatever the modifiers do meanwhile */
    uint32_t character; /* the text that it types, in its own case and script, or 0 */
    enum key_motion motion;
    int column, row; /* of the mouse or the cursor, from 0 */
    unsigned flags;  /* of a keyboard reply */
};

static inline bool event_is_of_pointer(const struct event *event)
{
    return event->kind >= EVENT_CLICK && event->kind <= EVENT_OTHER_LIFT;
}

#endif
