/* Enters a win in a host's contests, and tells the player whether it counts. */
#ifndef SCREENS_PLAY_CONTEST_ENTRY_H
#define SCREENS_PLAY_CONTEST_ENTRY_H

#include "screens/play/results.h"

/*
 * Enters the win in `results->summary`, which must be a host's. If its level is in a contest of the
 * keeper's, a sentence on that is added to the summary.
 */
void contest_entry_make(struct results *results, const struct match *match);

#endif
