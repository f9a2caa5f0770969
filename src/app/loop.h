/*
 * The main loop of the interactive commands. Each pass runs the ticks (the fixed time steps of a
 * game) that are due, updates the top screen, draws a frame if the link to the terminal has room
 * for one, and then sleeps.
 *
 * That is the only sleep while screens are open. Before it, the terminal, the signals, the
 * background tasks, the store and the top screen each add their descriptors and deadlines to one
 * poll_set, and the loop adds the times of its next tick and frame.
 *
 * After a delay the loop makes up four ticks at most. A delay of over a second, or a stalled link,
 * pauses the game.
 */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include "app/app.h"
#include "term/terminal.h"

/*
 * Opens the app on the screen that `first` leads to, takes the terminal over until the player
 * leaves, and closes the app. Frees what `first` owns. `charset` is what the terminal is believed
 * to show.
 *
 * Reports any failure, and returns the exit status. `*ending_signal` gets the number of the signal
 * that ended the loop, for the caller to raise again after cleaning up; SIGHUP after a hang-up; or
 * else 0.
 */
int loop_run(struct app *app, struct navigation *first, enum charset charset, int *ending_signal);

#endif
