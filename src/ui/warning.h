/* A message over the foot of whatever screen is open. It stays until it has had time to be read. */
#ifndef UI_WARNING_H
#define UI_WARNING_H

#include "base/event.h"
#include "canvas/pen.h"

/* Zeroed, there is none. */
struct warning {
    char text[2048];
    milliseconds since; /* NEVER until warning_update has seen it */
};

void warning_set(struct warning *warning, const char *format, ...) PRINTF_LIKE(2, 3);

/* Starts the reading time of a new warning. Returns whether there was one. */
bool warning_update(struct warning *warning, milliseconds now);
/* For a key press: takes the warning away, if its reading time is over. */
void warning_dismiss(struct warning *warning, milliseconds now);

void warning_draw(const struct warning *warning, struct canvas *canvas);

#endif
