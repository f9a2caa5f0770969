/* A small picture of a replay, which can also play it once. */
#ifndef WIDGETS_PREVIEW_H
#define WIDGETS_PREVIEW_H

#include "core/seekable_replay.h"
#include "view/view.h"

/* A zeroed preview shows nothing, and so does one that ran out of memory. */
struct preview {
    struct seekable_replay seekable;
    struct scene scene;
    bool playing;
    int wait; /* ticks until the next input */
};

/* Shows the start of a replay. One without a level shows nothing. */
void preview_show(struct preview *preview, const struct replay *replay);
/* Takes a tape over, and shows it where it stands. */
void preview_show_seekable(struct preview *preview, struct seekable_replay *seekable);

/* Plays it from there once, a step for each preview_tick, and then shows its start again. */
void preview_play(struct preview *preview);
void preview_tick(struct preview *preview);

/* Draws it in a frame. */
void preview_draw(struct preview *preview, struct canvas *canvas, struct rectangle area);
void preview_free(struct preview *preview);

#endif
