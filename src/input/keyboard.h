/*
 * Tells fresh presses from repeats. A terminal that reports releases says which is which. On any
 * other, the only clue is timing: a held key pauses once, and then repeats quickly.
 */
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include <stdbool.h>

#include "base/event.h"

/* Key repeat is never slower than this by default, and fingers are rarely faster. */
enum { REPEAT_GAP = 110, LONGEST_REPEAT_DELAY = 1000, KEYBOARD_MAX_DOWN = 12 };

/* Two measurements of one repeat delay differ by less than this many milliseconds. */
enum { SAME_DELAY = 50 };

enum stroke_kind {
    STROKE_PRESS,
    STROKE_DOUBTFUL, /* the same key after a pause: a second tap, or the first repeat */
    STROKE_QUICK,    /* the same key at once, with no pause before: typed ahead, or bunched up */
    STROKE_REPEAT,
    STROKE_RELEASE,
    STROKE_NONE,
};

struct stroke {
    enum stroke_kind kind;
    key_code key;
    key_code physical;
    milliseconds time;
    milliseconds gap;   /* since the stroke before */
    uint32_t character; /* the text that it types, or 0 */
    int repeat_delay;   /* the keyboard's, as far as it has been learnt; otherwise 0 */
    bool guessed;       /* no releases are reported, so `kind` rests on timing alone */
    bool has_held;      /* some key has been held until it repeated, since the program started */
};

static inline bool stroke_is_press(const struct stroke *stroke)
{
    return stroke->kind != STROKE_REPEAT && stroke->kind != STROKE_RELEASE;
}

/* A press, or what only timing calls a repeat: outside action play, no typed key may be lost. */
static inline bool stroke_is_typed(const struct stroke *stroke)
{
    return stroke_is_press(stroke) || (stroke->kind == STROKE_REPEAT && stroke->guessed);
}

/* A zeroed keyboard is ready. */
struct keyboard {
    bool releases;    /* the terminal reports them */
    bool resting;     /* but has been told not to, for now */
    int repeat_delay; /* in milliseconds; 0 until it has been learnt */
    bool has_held;
    int pause;   /* before the latest run of repeats */
    int repeats; /* in that run so far */
    struct stroke last;
    struct stroke down[KEYBOARD_MAX_DOWN];
    int down_count;
};

struct stroke keyboard_stroke(struct keyboard *keyboard, const struct event *event);

/* For when releases may have gone elsewhere, as after a loss of focus. */
void keyboard_forget(struct keyboard *keyboard);

#endif
