/* The solver as a task: for a hint, for the editor, and for the commands that search. */
#ifndef TASKS_SEARCH_TASK_H
#define TASKS_SEARCH_TASK_H

#include "search/advice.h"
#include "tasks/task.h"

/* Several times what the hardest position of the standard peg board needs. */
enum { HINT_POSITIONS = 6000000 };

struct search_work {
    struct level *level;
    struct session session;
    long most_positions; /* 0 for no limit */
    bool looks_back;     /* if there is no way to win, finds how many undos lead back to one */
    enum manner manner;
    struct solver_cache cache;
    struct advice advice; /* the answer */
};

extern const struct task_type search_task;

#endif
