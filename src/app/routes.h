/* The one place that says which screen leads to which, and what each is handed. */
#ifndef APP_ROUTES_H
#define APP_ROUTES_H

#include "app/app.h"

/* Pops and pushes screens for the top one's answer, or for the first. False, with nothing changed,
 * if memory runs out. */
bool route_follow(struct app *app, struct answer *answer);

#endif
