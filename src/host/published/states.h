/*
 * Changes where published levels stand: the administrator approves and hides them, and their author
 * withdraws them. Each change takes effect at once, and is logged.
 *
 * A level leaves the contests and the latest records before the index hides it. So if a change is
 * cut short, the level is either listed and can be played, or is neither listed nor shown. Making
 * the change again finishes it.
 */
#ifndef HOST_PUBLISHED_STATES_H
#define HOST_PUBLISHED_STATES_H

#include "host/host.h"
#include "levels/published_index.h"

/*
 * Gives levels the state PUBLISHED_APPROVED or PUBLISHED_HIDDEN, and sets `*count` to how many have
 * changed. A range of several approves only those that are waiting, so that it uncovers none that
 * was hidden. Returns false, with `error` set, on failure or if the range holds no level.
 */
bool published_decide(const struct host *host, struct published_range range,
                      enum published_state state, int *count, struct error *error);

/*
 * Withdraws one of the visitor's levels for good. One that is hidden stays so, since it must go on
 * counting against their limit. Returns false, with `error` set, on failure.
 */
bool published_withdraw(const struct host *host, int number, struct error *error,
                        struct progress *progress);

/* Returns a translated word for a state, to show to the level's author. */
const char *published_state_text(enum published_state state);

/*
 * Takes the levels of the player `host->id`, who is about to be removed, out of the contests that
 * are not closed and out of the latest records. Returns false, with errno set, on failure.
 */
bool published_forget_author(const struct host *host);

#endif
