/* Shows the other racers of a heat around one lane's game, as they were at its moment. */
#ifndef SCREEN_PARTS_RIVALS_H
#define SCREEN_PARTS_RIVALS_H

#include "host/race/race.h"
#include "view/view.h"

/* On a board there are none, since a ghost would give its moves away. `own` may be NULL. */
void rivals_place_ghosts(const struct race *race, const struct lane *own, long moment,
                         struct scene *scene);

/* The running order takes the row above the key bar, so the game is drawn on what the first gives.
 */
struct canvas rivals_room_for_game(struct canvas *canvas);
void rivals_draw_order(const struct race *race, const struct lane *own, long moment,
                       struct canvas *canvas);

/* A score, a share such as "40%", or that the racer is out. */
struct score_text placing_text(const struct game *game, const struct placing *placing,
                               bool with_unit);

/* The name as its reader sees it. */
const char *racer_name(const struct racer *racer);

#endif
