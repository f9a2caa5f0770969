/*
 * The glide key scheme, which is the default on a terminal that reports no key releases. Times are
 * in ticks, the steps of the game's rules.
 *
 * Such a terminal sends a key once when it goes down and then, after a delay, repeats it. So a tap
 * and a hold look the same until the first repeat. Pressing any other key ends the repeats for
 * good, even if the first key stays down; we say that it hides the first key.
 *
 * A direction lasts until its next repeat is overdue. Once it is hidden, it lasts for as long as
 * the key that hid it, and time in the air or in the sun does not count. A direction is known to be
 * down only on the tick after one of its own strokes (key events). On all other ticks it is
 * assumed, and match/guard.h may hold it back.
 *
 * A second direction key sends the same bytes for a diagonal as for a turn. Here it makes a
 * diagonal, and match/diagonal.h may then drop the older half.
 *
 * Nothing here depends on how the player has used the keys before, so the same keys always give the
 * same motion. The repeat delay comes with each stroke (input/keyboard.h).
 */
#ifndef INPUT_GLIDE_H
#define INPUT_GLIDE_H

#include "core/game.h"
#include "input/keyboard.h"

/* The direction that is taken to be held along one axis. */
struct glide_axis {
    input_bits direction; /* 0 for none */
    int ticks_left;       /* until it ends */
    bool is_known;        /* a stroke since the last tick shows that its key is down */
    bool is_hidden;       /* another key has been pressed since, so its key cannot repeat */
    bool is_sure;         /* it is hidden, but its key went down together with the other axis's */
    int age;              /* the ticks since its latest stroke */
};

/* The state of the scheme. Zeroed, it holds nothing. */
struct glide {
    struct glide_axis axes[2]; /* horizontal, then vertical */
    int repeat_gap; /* the milliseconds before the latest stroke, if that was a repeat; or 0 */
    /* The directions that were lately let go while their keys may have been down, for display. */
    input_bits dropped;
    bool was_in_danger; /* the latest of them was held back by match/guard.h */
    int dropped_ticks;  /* left until `dropped` is cleared */
};

/*
 * Applies a press or a repeat of any key. `direction` is what the key stands for, which may be a
 * diagonal, or 0 if the key is no direction.
 */
void glide_stroke(struct glide *glide, input_bits direction, const struct stroke *stroke);

/* Returns the directions that are known or assumed to be held. */
input_bits glide_held(const struct glide *glide);

/* The directions for one tick, with what is needed to judge them. */
struct glide_step {
    input_bits directions;
    input_bits assumed; /* the part of `directions` that is not known to be down */
    input_bits older;   /* the hidden half of a diagonal, which may have been released; or 0 */
    bool is_sure;       /* that half was pressed together with the other, or pressed again */
    int ticks;          /* how long the directions would last with no further stroke */
};

/*
 * Advances by one tick, and returns the directions for it. `must_go_on` says that the player is in
 * the air or in the sun.
 */
struct glide_step glide_tick(struct glide *glide, bool must_go_on);

/* Adds `directions` to `dropped`, as they are held back from a danger for one tick. */
void glide_hold_back(struct glide *glide, input_bits directions);

/* Ends `directions`, and adds them to `dropped`. */
void glide_drop(struct glide *glide, input_bits directions);

#endif
