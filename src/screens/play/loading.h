/* The task that turns an order into a match, with all that is known of its level. */
#ifndef SCREENS_PLAY_LOADING_H
#define SCREENS_PLAY_LOADING_H

#include "screens/play/results.h"

struct loading {
    struct match_request request;
    struct results results; /* with the members set that results_load needs */

    struct match match; /* without a level after a failure */
    struct error error;
    bool was_given; /* the request held the level itself, not only its id */
    bool took_over; /* from a replay that was being watched */
};

/* The task for an order. They differ only in what the player is told while waiting. */
const struct task_type *loading_task(const struct match_request *request);

#endif
