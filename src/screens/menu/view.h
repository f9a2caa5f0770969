/* Draws the menu. */
#ifndef SCREENS_MENU_VIEW_H
#define SCREENS_MENU_VIEW_H

#include "host/live/lobby.h"
#include "screens/menu/offer.h"
#include "widgets/list.h"
#include "widgets/preview.h"

void menu_draw(const struct offer *offer, const struct lobby *lobby, struct list *list,
               struct preview *preview, struct canvas *canvas);

#endif
