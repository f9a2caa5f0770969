/* Makes a win of a real-time game faster, by dropping the ticks that it can do without. */
#ifndef SEARCH_TRIM_H
#define SEARCH_TRIM_H

#include "search/solver.h"

/*
 * Shortens `play`, which must win from the request's state, and still does afterwards. An input is
 * dropped whole or keeps at least FAIR_HOLD_TICKS, except that the last ends at the win. It stops
 * early if the budget is exhausted or memory runs out.
 */
void trim_play(const struct search_request *request, struct play *play);

#endif
