/* The one loop: it waits for events, runs ticks at their rate, and draws when the link has room. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"
#include "term/terminal.h"

/*
 * Opens the app on its first screen, takes the terminal over until the player leaves, and closes
 * the app. Returns the exit status. If a signal ended the game, stores it in `*ending_signal`, to
 * be raised again after tidying up.
 */
int loop_run(struct app *app, struct answer *first, enum charset charset, int *ending_signal);

#endif
