/*
 * What a second chance costs, in a mode that `charges_second_chances`. A second chance is a
 * restart, a rewind, an undo or a hint, and it costs one life.
 *
 * One life pays for all of them until the player goes a new way. So going back is free after a
 * loss, which has taken its life already; while there are moves to redo; and in an attempt that
 * has had a hint.
 */
#ifndef MATCH_SECOND_CHANCE_H
#define MATCH_SECOND_CHANCE_H

#include "match/match.h"

/* Returns the lives that a restart, a rewind or an undo would cost now: 0 or 1. */
int going_back_cost(const struct match *match);

/* Returns the lives that a hint would cost now: 0 or 1. */
int hint_cost(const struct match *match);

/* Returns whether the match could go on after paying `cost`. Only a restart takes the last life. */
bool can_afford(const struct match *match, int cost);

#endif
