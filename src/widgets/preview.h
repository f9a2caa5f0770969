/* A small picture, for menus, of a replay (a level with a list of inputs). It can be animated. */
#ifndef WIDGETS_PREVIEW_H
#define WIDGETS_PREVIEW_H

#include "core/seekable_replay.h"
#include "view/view.h"

/* A preview's state. A zeroed preview shows nothing, and so does one that ran out of memory. */
struct preview {
    struct seekable_replay seekable;
    struct scene scene;
    bool playing; /* the owner should call preview_tick on each tick */
    int wait;     /* the ticks until the next input is applied */
};

/* Shows the start of a copy of `replay`, or nothing if the replay has no level. */
void preview_show(struct preview *preview, const struct replay *replay);

/*
 * Shows the state that `seekable` has reached. The preview takes ownership of the contents of
 * `*seekable`, and zeroes it.
 */
void preview_show_seekable(struct preview *preview, struct seekable_replay *seekable);

/*
 * Starts the animation, which applies the replay's remaining inputs, and then goes back to the
 * start and stops. An empty preview does not start, nor does that of a board game, whose inputs
 * would give its solution away.
 */
void preview_play(struct preview *preview);

/* Works as preview_play does, but also plays a board game, at a pace that can be followed. */
void preview_play_even_if_puzzle(struct preview *preview);

/* Advances the animation by one tick. Call it only while `playing` is set. */
void preview_tick(struct preview *preview);

/*
 * Draws the preview in a frame that fills `area`. An empty preview draws nothing, not even the
 * frame. Clears `playing` if the canvas has animations turned off.
 */
void preview_draw(struct preview *preview, struct canvas *canvas, struct rectangle area);

/* Frees what the preview owns, after which it shows nothing. */
void preview_free(struct preview *preview);

#endif
