/* The one loop: it waits for events, runs ticks at their rate, and draws when the link has room. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "ui/ui.h"

/*
 * Takes the terminal over until the player leaves, and returns the exit status. If a signal ended
 * the game, stores it in `*ending_signal`, to be raised again after tidying up.
 */
int loop_run(struct ui *ui, bool unicode, int *ending_signal);

#endif
