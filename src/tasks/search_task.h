/*
 * Runs the solver as a background task: for a hint, for the editor, and for commands that search. A
 * position here is one state of the game that the search examines.
 */
#ifndef TASKS_SEARCH_TASK_H
#define TASKS_SEARCH_TASK_H

#include "search/hint_search.h"
#include "tasks/task.h"

/*
 * The most positions that a hint's search looks at. It is several times what the hardest position
 * of the standard peg board needs.
 */
enum { HINT_POSITIONS = 6000000 };

/* The arguments and the result of a search_task. It owns its level, session, cache and result. */
struct search_work {
    struct level *level;
    /* The state of `level` from which the search starts, with the inputs that led to it. */
    struct session session;
    long most_positions; /* the most to examine; 0 for no limit */
    /* If there is no way to win, also find how many undos lead back to a winnable state. */
    bool finds_undos;
    enum play_style style;     /* what kind of solution is wanted; ignored with `finds_undos` */
    struct solver_cache cache; /* zeroed, or what earlier searches of the level have left */
    struct search_result search_result; /* the result */
};

/* The type of task that searches for a way to win. Its work is a struct search_work. */
extern const struct task_type search_task;

#endif
