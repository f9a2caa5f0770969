/*
 * The background task that turns a match_request into a match (a level being played), and loads the
 * player's earlier results on that level.
 */
#ifndef SCREENS_PLAY_LOADING_H
#define SCREENS_PLAY_LOADING_H

#include "screens/play/novelties.h"
#include "screens/play/results.h"

/* The task's input and output. The task's `free` frees whatever the caller has not moved out. */
struct match_loading {
    struct match_request request; /* input; owned */
    /* The caller sets the first group of members, and the task loads the rest. */
    struct results results;

    struct match match;         /* output; its level is NULL after a failure */
    struct novelties novelties; /* output: what the title card has to explain */
    struct error error;         /* the reason for a failure */
    bool was_given;             /* the request held the level itself, not only its id */
    bool took_over;             /* the player took over from a replay that they were watching */
    char save_id[SAVE_ID_SIZE]; /* the id of the save that the match continues, or "" */
    bool is_second_start;       /* that save has been continued before, so the match is marked */
};

/*
 * Returns the task type that loads `request`. Its work is a struct match_loading. The possible
 * types differ only in what the player sees while waiting.
 */
const struct task_type *match_loading_task(const struct match_request *request);

#endif
