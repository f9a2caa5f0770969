/*
 * What the level being played takes for platinum, and whether the player has that.
 *
 * The solver's best for a level that is not shipped needs a search. That runs as a task, and only
 * once the player has gold, so most levels never cost one.
 */
#ifndef SCREENS_PLAY_PLATINUM_GOAL_H
#define SCREENS_PLAY_PLATINUM_GOAL_H

#include "store/platinum.h"
#include "tasks/task.h"

/* The state of one level's platinum. */
struct platinum_goal {
    struct solver_best solver_best; /* zeroed until it is known */
    double clean_score;             /* the player's best clean win (core/score.h), or NO_SCORE */
    bool has_gold;                  /* some win of the player's has gold */
    bool was_searched;              /* a search has been started, whatever became of it */
    struct task *search;            /* or NULL */
};

/* Returns the goal of a player who has no win yet. It may read a file, so call it from a task. */
struct platinum_goal platinum_goal_load(const struct store *store, const struct level *level);

/* Takes note of a win, whether it is a stored record or has just happened. */
void platinum_goal_add_win(struct platinum_goal *goal, const struct replay *win, double score,
                           double par);

/*
 * Starts the search if it is needed, and stores its result when it has ended. Returns true if it
 * has just ended.
 */
bool platinum_goal_update(struct platinum_goal *goal, struct level *level, struct store *store,
                          struct tasks *tasks);

#endif
