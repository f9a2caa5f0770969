/* Leads from another player's record to a match against its ghost. */
#ifndef SCREEN_PARTS_CHALLENGE_H
#define SCREEN_PARTS_CHALLENGE_H

#include "ui/navigation.h"

/*
 * Returns a navigation to the level `id`, against the `record` of the player called `name`, which
 * has this `score`. It takes the record over.
 */
struct navigation navigation_to_challenge(struct level_id id, struct replay *record, double score,
                                          const char *name);

#endif
