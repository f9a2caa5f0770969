/* A small picture of a replay, which can also play it once. */
#ifndef WIDGETS_PREVIEW_H
#define WIDGETS_PREVIEW_H

#include "core/tape.h"
#include "core/view.h"

enum preview_kind { PREVIEW_START, PREVIEW_END, PREVIEW_PLAY };

/* A zeroed preview shows nothing, and so does one that ran out of memory. */
struct preview {
    struct tape tape;
    struct scene scene;
    bool playing;
    int wait; /* ticks until the next input */
};

/* Borrows the replay. One without a level shows nothing. */
void preview_show(struct preview *preview, const struct replay *replay, enum preview_kind kind);
void preview_tick(struct preview *preview);

/* Draws it in a frame. */
void preview_draw(struct preview *preview, struct canvas *canvas, struct rectangle area);
void preview_free(struct preview *preview);

#endif
