/* A small picture of a shipped level, which can play the level's demo once. */
#ifndef UI_PREVIEW_H
#define UI_PREVIEW_H

#include "core/catalogue.h"
#include "core/session.h"
#include "core/view.h"

/* A zeroed preview shows nothing, and so does one whose level could not be read. */
struct preview {
    struct level *level;
    struct session session;
    struct scene scene;
    struct play demo;
    struct play_cursor cursor;
    bool playing;
    int wait; /* ticks until the next input */
};

void preview_show(struct preview *preview, const struct catalogue *catalogue,
                  const struct shipped *shipped, bool playing);
void preview_tick(struct preview *preview);
void preview_draw(struct preview *preview, struct canvas *canvas);
void preview_free(struct preview *preview);

#endif
