/* The task that turns an order into a match, with all that is known of its level. */
#ifndef SCREENS_PLAY_LOADING_H
#define SCREENS_PLAY_LOADING_H

#include "screens/play/results.h"

struct loading {
    const struct catalogue *catalogue;
    struct match_order order;
    struct results results; /* with its store and host set */

    struct match match; /* without a level after a failure */
    struct error error;
    bool took_over;      /* from a replay that was being watched */
    double solver_score; /* of a level that was generated; otherwise NO_SCORE */
};

/* The task for an order. They differ only in what the player is told while waiting. */
const struct task_type *loading_task(const struct match_order *order);

#endif
