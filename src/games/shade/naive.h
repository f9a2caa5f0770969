/*
 * The naive player of Shade Chase, who ignores the shadows. It waits once under the start's awning,
 * and then follows the shortest tour of the papers without a stop. A garden that it can win in good
 * time does not need its shade, so the generator rejects such a draft.
 */
#ifndef GAMES_SHADE_NAIVE_H
#define GAMES_SHADE_NAIVE_H

#include "base/progress.h"
#include "core/level.h"
#include "core/play.h"

/*
 * Tries the tour at a run and at a walk, after every wait up to half a minute, and stores the
 * quickest win in `play`, which must be empty. Returns false, with `play` still empty, if no try
 * wins, the garden cannot be measured (see routes.h), memory runs out or the work is cancelled.
 */
bool shade_play_naively(const struct level *level, struct play *play, struct progress *progress);

/*
 * Returns the ticks that the tour takes at a run if the sun does no harm, which no play can much
 * improve on. Returns 0 if there is no tour, the garden cannot be measured or memory runs out.
 */
long shade_tour_ticks(const struct level *level);

#endif
