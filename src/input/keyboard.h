/*
 * Turns key events into strokes. A stroke is a key event together with what is known or guessed
 * about it, above all whether it is a new press or a repeat.
 *
 * A terminal that reports key releases says which is which. On any other, the only clue is timing:
 * a held key pauses once, for the repeat delay, and then repeats quickly. The length of that delay
 * is learnt from the keys that the player holds.
 *
 * Shift does not end the repeats of another key, and each repeat says whether it is down. But a
 * bare capital may as well come from Caps Lock. So it counts as Shift only if the same key has just
 * been typing its small letter.
 *
 * Konsole sends a release before each repeat. Holding releases back to see what follows would delay
 * every one of them. So a release is passed on, and a STROKE_REPEAT of that key may then revoke it.
 */
#ifndef INPUT_KEYBOARD_H
#define INPUT_KEYBOARD_H

#include <stdbool.h>

#include "base/event.h"

/* Limits on how keyboards repeat, in milliseconds. */
enum {
    REPEAT_GAP = 110, /* default key repeat is never slower, and fingers are rarely faster */
    LONGEST_REPEAT_DELAY = 1000, /* a stroke after a longer pause is always a press */
    SAME_DELAY = 50              /* two measurements of one repeat delay differ by less than this */
};

/* The most keys that are tracked as down at the same time. */
enum { KEYBOARD_MAX_DOWN = 12 };

/* What a stroke is taken to be. */
enum stroke_kind {
    STROKE_PRESS,
    STROKE_AMBIGUOUS, /* the same key after a pause: a second tap, or the first repeat */
    STROKE_QUICK,     /* the same key at once, with no pause before: typed ahead, or bunched up */
    STROKE_REPEAT,
    STROKE_RELEASE,
    STROKE_NONE, /* an event to ignore, such as the release of a key that was not down */
};

/* A key event, classified. */
struct stroke {
    enum stroke_kind kind;
    key_code key;      /* what the key means, with Shift and Control applied */
    key_code physical; /* identifies the key from press to release, whatever the modifiers do */
    milliseconds time;
    milliseconds gap;   /* since the previous stroke, of any key */
    uint32_t character; /* the text that it types, or 0 */
    int repeat_delay;   /* the keyboard's, in milliseconds; 0 if it has not been learnt */
    bool guessed;       /* no releases are reported, so `kind` rests on timing alone */
    bool shift;         /* Shift is down; Caps Lock does not count */
};

/*
 * Returns true if the stroke is, or may be, a new press: neither a repeat nor a release. It is true
 * for STROKE_NONE too, which the caller must have discarded.
 */
static inline bool stroke_is_press(const struct stroke *stroke)
{
    return stroke->kind != STROKE_REPEAT && stroke->kind != STROKE_RELEASE;
}

/*
 * Returns true for a press, and also for a repeat that was only guessed from timing. Use it outside
 * real-time play, where no key may be lost for being typed fast.
 */
static inline bool stroke_is_typed(const struct stroke *stroke)
{
    return stroke_is_press(stroke) || (stroke->kind == STROKE_REPEAT && stroke->guessed);
}

/* What is remembered from one key event to the next. A zeroed keyboard is ready for use. */
struct keyboard {
    bool releases; /* the terminal can report key releases; the caller sets this */
    /* The terminal has been told not to report releases for now. The caller sets this. */
    bool releases_paused;
    /* Only keys of this form will be released, so all others are guessed. The caller sets this. */
    enum key_form released_form;
    bool repeats_while_down; /* a repeat has come with no release before it, unlike in Konsole */
    int repeat_delay;        /* in milliseconds; 0 until it has been learnt */
    bool was_lower_case;     /* the latest key has typed a small letter since it went down */
    /*
     * The pause before the current series of repeats, in milliseconds. It becomes 0 once
     * `repeat_delay` has been updated from it.
     */
    int pause;
    int repeats;                           /* how many repeats the current series has had */
    struct stroke last;                    /* the previous stroke */
    struct stroke released;                /* the press that the latest release ended */
    struct stroke down[KEYBOARD_MAX_DOWN]; /* the presses that await their release */
    int down_count;
};

/* Classifies a key event, and returns it as a stroke. Ignore a result of STROKE_NONE. */
struct stroke keyboard_stroke(struct keyboard *keyboard, const struct event *event);

/*
 * Forgets which keys are down. Call it when releases may have been missed, as on a loss of focus.
 */
void keyboard_clear_down(struct keyboard *keyboard);

#endif
