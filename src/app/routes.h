/*
 * Decides which screen leads to which, and what each new screen is given.
 *
 * The open screens form a stack, of which only the top one is seen. A screen never opens another
 * itself. It sets an answer (ui/navigation.h), such as "go back" or "play this level". A table in
 * routes.c has a row for each destination, and further rows for screens from which that destination
 * is reached differently. The row says which open screens stay, and which new ones are pushed on
 * them. The others are popped, and may leave a result, such as a win, for the screen that they
 * uncover.
 *
 * A new screen keeps its state to itself. It gets the parts of the app that it uses in a setup
 * struct.
 */
#ifndef APP_ROUTES_H
#define APP_ROUTES_H

#include "app/app.h"

/*
 * Pops and pushes screens as `navigation` asks. `navigation` comes from the top screen, or from the
 * command line if no screen is open. New screens may take over what `navigation` holds, even after
 * a failure; the caller frees the rest. If no screen would be left, pops none, sets
 * `app->ui.finished` and returns true. Returns false, with the same screens open, if memory runs
 * out.
 */
bool route_follow(struct app *app, struct navigation *navigation);

#endif
