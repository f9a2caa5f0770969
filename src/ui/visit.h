/*
 * The course of a visit to a host: a newcomer's name, the first screen, and the limit on idling.
 * It also has the screen that asks for that name.
 */
#ifndef UI_VISIT_H
#define UI_VISIT_H

#include "host/host.h"
#include "widgets/text_field.h"

struct ui;

struct visit {
    /* What the visitor asked to play. Without a level, any unfinished game of its kind will do. */
    const struct game *game;
    const struct shipped *level;

    milliseconds active_time; /* of the latest key or click; 0 before the first frame */
    bool warned;
    bool idled; /* it has ended for lack of keys */

    struct text_field name;

    struct error refusal;
};

extern const struct screen welcome_screen;

/* Opens the first screen, for the ui's host and the destination above. */
void visit_open(struct ui *ui);
/* As ui_tend. */
bool visit_tend(struct ui *ui, milliseconds now, milliseconds *wake);

#endif
