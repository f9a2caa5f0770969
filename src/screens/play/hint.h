/*
 * Hints in a board game. The solver searches in a background task, and its progress and result are
 * shown in the scene, which is what is drawn of the game. A match is one level being played.
 */
#ifndef SCREENS_PLAY_HINT_H
#define SCREENS_PLAY_HINT_H

#include "base/poll_set.h"
#include "match/match.h"
#include "search/hint_search.h"
#include "tasks/task.h"
#include "view/view.h"

/* The hint searches for one level. A zeroed struct is ready for use. */
struct hint {
    struct task *search;     /* the running search, or NULL */
    milliseconds start_time; /* when that search began, or was last seen waiting */
    bool was_waiting;        /* at the last update, it was waiting for its turn on a host */
    /*
     * What earlier searches have learnt; a running search takes it, and it is lost if that search
     * is cancelled.
     */
    struct solver_cache cache;
    key_code key;                   /* the key that asked for the hint */
    size_t undos;                   /* how many undos the latest hint advised, or 0 */
    char offer[SCENE_MESSAGE_SIZE]; /* the message that offered to make them */
};

/*
 * Starts a search from the current state of the match's board, and cancels any earlier search.
 * Shows a message that the search has begun, or that memory has run out. But while a message
 * offers to undo back to a win, makes those undos instead. `stroke` is the press of the hint key.
 */
void hint_ask(struct hint *hint, struct match *match, struct scene *scene, struct tasks *tasks,
              const struct stroke *stroke);

/* Cancels the running search, if there is one, and clears its message. */
void hint_stop(struct hint *hint, struct scene *scene);

/*
 * Shows the search's progress, or its result once it has finished. A result other than "unknown"
 * marks the attempt as helped by a hint, which earns no medal. Cancels a search that has run for
 * `limit` milliseconds, which may be NEVER; waiting for its turn does not count. While the search
 * goes on, adds that deadline to `wait`. Returns true only if this call cancelled the search, and
 * false when a result arrives.
 */
bool hint_update(struct hint *hint, struct match *match, struct scene *scene, milliseconds limit,
                 milliseconds now, struct poll_set *wait);

/* Cancels any search and frees the cache. */
void hint_free(struct hint *hint);

#endif
