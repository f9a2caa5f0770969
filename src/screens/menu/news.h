/* What the menu shows of a host's lobby. */
#ifndef SCREENS_MENU_NEWS_H
#define SCREENS_MENU_NEWS_H

#include "canvas/canvas.h"
#include "host/live/lobby.h"

/* The visitor's own name, and the start of the keeper's message. The second draws from a row on. */
int news_greeting_rows(const struct lobby *lobby, const struct canvas *canvas);
void news_draw_greeting(const struct lobby *lobby, struct canvas *canvas, int row);

/* Who is here, and the latest records, at the foot of an area. Returns how many rows it took. */
int news_draw_panel(const struct lobby *lobby, struct canvas *canvas, struct rectangle area);

#endif
