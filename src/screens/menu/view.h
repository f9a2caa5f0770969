/* Draws the main menu. */
#ifndef SCREENS_MENU_VIEW_H
#define SCREENS_MENU_VIEW_H

#include "host/live/lobby.h"
#include "screens/menu/contents.h"
#include "screens/menu/contest_notice.h"
#include "widgets/list.h"
#include "widgets/preview.h"

/*
 * Draws the logo, the entries, the key bar and, if there is room, the preview of the chosen entry.
 * It lays out `list` to fit. On a shared server it also draws the greeting and the other visitors
 * from `lobby`, and `notice`. On the player's own machine `lobby->host` is NULL, but `lobby` itself
 * must not be.
 */
void menu_draw(const struct menu_contents *contents, const struct lobby *lobby,
               const struct contest_notice *notice, struct list *list, struct preview *preview,
               struct canvas *canvas);

#endif
