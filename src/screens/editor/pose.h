/* Keeps a level's state at the moment that the editor's picture shows, in the background. */
#ifndef SCREENS_EDITOR_POSE_H
#define SCREENS_EDITOR_POSE_H

#include "core/session.h"
#include "tasks/task.h"

struct pose {
    struct level *level; /* NULL for no picture */
    double seconds;
    struct session session;
};

/* Zeroed, there is no picture. */
struct poser {
    struct pose shown; /* it may lag behind the one that is wanted */
    struct task *task;
};

/* Works toward that level at that moment. */
void poser_update(struct poser *poser, struct level *level, double seconds, struct tasks *tasks);
void poser_free(struct poser *poser);

#endif
