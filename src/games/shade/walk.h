/*
 * Finds a calm play of Shade Chase: one that never goes diagonally, and keeps part of the gauge in
 * reserve. It walks, or runs if the garden has gardeners, for a walker must wait so long for them
 * that the play would set too easy a par. Such plays often wait many seconds for a shadow, which a
 * best-first search is slow to try. This search goes forward in time instead, and follows every way
 * at once.
 */
#ifndef GAMES_SHADE_WALK_H
#define GAMES_SHADE_WALK_H

#include "search/solver.h"

/*
 * Searches from the request's state, and returns true with the winning inputs in `answer`, which
 * must be empty. Each step that it looks ahead costs the budget one position for each point of its
 * grid, which is about 450 in a garden of one screen. Returns false if it finds no walk, if the
 * garden is too large or has too many papers, or if memory runs out.
 */
bool walk_search(const struct search_request *request, struct play *answer);

#endif
