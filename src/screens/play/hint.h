/* Asks the solver for a hint in a board game, and puts its answer into the scene. */
#ifndef SCREENS_PLAY_HINT_H
#define SCREENS_PLAY_HINT_H

#include "base/poll_set.h"
#include "match/match.h"
#include "search/hint_search.h"
#include "tasks/task.h"
#include "view/view.h"

/* It serves one level. Zeroed, nothing has been asked. */
struct hint {
    struct task *search;
    milliseconds asked_time;
    struct solver_cache cache; /* what earlier searches learnt; a running one has it instead */
};

void hint_ask(struct hint *hint, struct match *match, struct scene *scene, struct tasks *tasks,
              milliseconds now);
void hint_stop(struct hint *hint, struct scene *scene);

/* Gives up after `limit` milliseconds, which may be NEVER. Returns whether it did. */
bool hint_update(struct hint *hint, struct match *match, struct scene *scene, milliseconds limit,
                 milliseconds now, struct poll_set *wait);

void hint_free(struct hint *hint);

#endif
