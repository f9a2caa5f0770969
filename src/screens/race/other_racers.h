/*
 * Shows the other racers of a heat (one round of a race) around one racer's game: as ghosts
 * (figures that have no effect on that game), and in a row that gives the running order. Racers are
 * compared at a `moment`, a point on the race clock that host/race/racer_replay.h defines.
 */
#ifndef SCREENS_RACE_OTHER_RACERS_H
#define SCREENS_RACE_OTHER_RACERS_H

#include "host/race/race.h"
#include "screen_parts/rivals.h"

/* Returns the other racers as rivals for the play screen. The result borrows `race`. */
struct rivals other_racers_as_rivals(struct race *race);

/*
 * Sets the scene's ghosts to all racers but `own`, which may be NULL, as they were at `moment`. A
 * board game gets none, since a ghost would give that racer's moves away.
 */
void other_racers_place_ghosts(const struct race *race, const struct racer_replay *own, long moment,
                               struct scene *scene);

/*
 * Draws the running order (the ranking so far) at `moment` in the row above the key bar, and
 * highlights `own`, which must be NULL or one of the race's replays. If `own` has not reached
 * `moment`, the order is that at the last moment which `own` has reached. If not all racers fit, it
 * shows the leader and those nearest to `own`.
 */
void other_racers_draw_order(const struct race *race, const struct racer_replay *own, long moment,
                             struct canvas *canvas);

/* Returns a racer's result as text: their score, their progress such as "40%", or "out". */
struct score_text placing_text(const struct game *game, const struct placing *placing,
                               bool with_unit);

/*
 * Returns the name to show, which is translated for a guest and for the stand-in racer who replays
 * the level's reference play (PAR_GHOST).
 */
const char *racer_name(const struct racer *racer);

#endif
