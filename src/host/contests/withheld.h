/*
 * Says whether a host withholds the plays of a level, which are its demo and the moves of other
 * players, since they could be copied into a contest. Whatever shows or sends a play asks here.
 *
 * All plays of the levels in a keeper's contest are withheld from when it is set up until it
 * closes, and so are hints. In a month's contest only the puzzles are withheld, each on its day. A
 * hint is given there, but marks all of that player's wins of the puzzle (store/daily_hints.h).
 */
#ifndef HOST_CONTESTS_WITHHELD_H
#define HOST_CONTESTS_WITHHELD_H

#include "core/level.h"
#include "host/host.h"

/* Whether a level's plays are withheld, and until when. */
enum withholding {
    NOT_WITHHELD,
    WITHHELD_TODAY,      /* it is today's daily level of a board game */
    WITHHELD_FOR_CONTEST /* it is in a keeper's contest that has yet to close */
};

/*
 * Returns whether the plays of `level`, or of any copy of it, are withheld now. `host` is NULL on
 * the player's own machine, which withholds nothing. It reads a few small files; if those cannot be
 * read, the plays are withheld.
 */
enum withholding plays_withheld(const struct host *host, const struct level *level, int today);

/* Returns a translated sentence that tells a player why they cannot see a play. */
const char *withholding_reason(enum withholding withholding);

#endif
