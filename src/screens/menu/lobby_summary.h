/*
 * The parts of the main menu that only a visitor to a hosted arcade (a shared server) sees. They
 * are drawn from the lobby, which holds the arcade's message to visitors, the other visitors and
 * the latest records.
 */
#ifndef SCREENS_MENU_LOBBY_SUMMARY_H
#define SCREENS_MENU_LOBBY_SUMMARY_H

#include "canvas/canvas.h"
#include "host/live/lobby.h"

/* Returns how many rows lobby_summary_draw_greeting takes on `canvas`. */
int lobby_summary_greeting_rows(const struct lobby *lobby, const struct canvas *canvas);

/*
 * Draws the visitor's own name and the number of other visitors at `row`, and below that the first
 * lines of the arcade's message to visitors.
 */
void lobby_summary_draw_greeting(const struct lobby *lobby, struct canvas *canvas, int row);

/*
 * Lists the other visitors and the latest records at the bottom of `area`. Returns how many rows
 * that took, which is 0 if there is nothing to list or no room.
 */
int lobby_summary_draw_panel(const struct lobby *lobby, struct canvas *canvas,
                             struct rectangle area);

#endif
