/*
 * Input from the terminal (keys, the mouse, and replies to queries), decoded into a form that is
 * the same for every terminal. The type for times is here too.
 */
#ifndef BASE_EVENT_H
#define BASE_EVENT_H

#include <stdbool.h>
#include <stdint.h>

/* A time on the monotonic clock, or the difference between two such times. */
typedef int64_t milliseconds;

/* A time later than any other, which stands for "no deadline". */
#define NEVER INT64_MAX

/* Returns the earlier of two times. */
static inline milliseconds earlier(milliseconds a, milliseconds b)
{
    return a < b ? a : b;
}

/* Returns the later of two times. */
static inline milliseconds later(milliseconds a, milliseconds b)
{
    return a > b ? a : b;
}

/* Returns the shorter of two lengths of time. */
static inline milliseconds min_duration(milliseconds a, milliseconds b)
{
    return a < b ? a : b;
}

/* Identifies a key: its character (letters in lower case), a control code, or a KEY_ constant. */
typedef uint32_t key_code;

/* Gives the key_code of Control with a letter, as in KEY_CONTROL('c'). */
#define KEY_CONTROL(letter) ((letter)&0x1F)

/* The key_codes that have names. */
enum {
    KEY_NONE = 0,
    KEY_TAB = '\t',
    KEY_ENTER = '\r',
    KEY_ESCAPE = 0x1B,
    KEY_SPACE = ' ',
    KEY_BACKSPACE = 0x7F,
    KEY_LEFT = 0x110000, /* keys that have no character are numbered beyond Unicode */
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
    /* The mouse wheel. A turn is passed on as a key only to screens that show a list. */
    KEY_WHEEL_UP,
    KEY_WHEEL_DOWN,
};

/* What happened to a key. Most terminals report only MOTION_PRESS, and use it for repeats too. */
enum key_motion { MOTION_PRESS, MOTION_REPEAT, MOTION_RELEASE };

/* How a terminal sent a key, which tells whether a release can follow. */
enum key_form {
    FORM_SEQUENCE,  /* an escape sequence, either traditional or of the kitty protocol */
    FORM_CHARACTER, /* a bare character, for which no protocol sends a release */
    FORM_WIN32      /* a record of win32-input-mode */
};

/* What an event reports. event_is_mouse_button depends on the order. */
enum event_kind {
    EVENT_KEY,
    EVENT_PASTE,         /* one character of pasted text */
    EVENT_CLICK,         /* the left mouse button went down */
    EVENT_DRAG,          /* the mouse has moved since a click, with a button still down */
    EVENT_CLICK_RELEASE, /* the left button came up */
    EVENT_RIGHT_CLICK,   /* the right button went down */
    EVENT_RIGHT_RELEASE, /* the right button came up */
    EVENT_WHEEL,         /* `key` is KEY_WHEEL_UP or KEY_WHEEL_DOWN */
    EVENT_FOCUS_LOST,
    EVENT_STATUS_REPLY,   /* the answer to CSI 5 n, the status query */
    EVENT_IDENTITY_REPLY, /* the answer to CSI c, the device attributes query */
    EVENT_CURSOR_REPLY,   /* the answer to CSI 6 n, the cursor position query */
    EVENT_KEYBOARD_REPLY, /* the answer to CSI ? u, the query of kitty's keyboard protocol */
    /* An answer to CSI ? u which shows that the protocol is switched off for the time being. */
    EVENT_KEYBOARD_SUSPENDED,
    EVENT_SHIFT, /* Shift alone went down or up, which only a key protocol reports */
};

/* The flags of an EVENT_KEYBOARD_REPLY which together mean that every key release is reported. */
enum { KEYBOARD_RELEASE_FLAGS = 2 | 8 };

/* One piece of input. The members that do not apply to its kind are zero. */
struct event {
    enum event_kind kind;
    milliseconds time; /* when it arrived */
    key_code key;      /* what the key means, with Shift and Control applied */
    key_code physical; /* pairs a release with its press, even if the modifiers changed meanwhile */
    uint32_t character; /* the character that the key types, in its own case and script, or 0 */
    enum key_motion motion;
    bool shift;         /* the terminal says that Shift is down; a bare character never does */
    int column, row;    /* of the mouse or the cursor, from 0 */
    unsigned flags;     /* of an EVENT_KEYBOARD_REPLY: the protocol's features that are on */
    enum key_form form; /* of a key; FORM_WIN32 also marks a keyboard reply about that mode */
};

/* Returns whether the event is a mouse button's press, drag or release. The wheel is not. */
static inline bool event_is_mouse_button(const struct event *event)
{
    return event->kind >= EVENT_CLICK && event->kind <= EVENT_RIGHT_RELEASE;
}

#endif
