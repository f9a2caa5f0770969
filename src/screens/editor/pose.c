#include "screens/editor/pose.h"

#include "base/language.h"
#include "view/view.h"

static void run(void *context, struct progress *progress)
{
    struct pose *pose = context;
    const struct view *view = pose->level->game->view;
    if (session_start(&pose->session, pose->level) && view->fast_forward)
        view->fast_forward(pose->level, pose->session.state, pose->seconds, progress);
}

static void free_pose(void *context)
{
    struct pose *pose = context;
    session_free(&pose->session);
    level_free(pose->level);
    *pose = (struct pose){0};
}

static const struct task_type pose_task = {
    .label = N_("Drawing the level"), .size = sizeof(struct pose), .run = run, .free = free_pose};

void poser_free(struct poser *poser)
{
    task_drop(&poser->task);
    free_pose(&poser->shown);
}

/* A task that is out of date is left to finish, so that the picture moves while a key is held. */
void poser_update(struct poser *poser, struct level *level, double seconds, struct tasks *tasks)
{
    struct pose *done = task_result(poser->task);
    if (done) {
        struct pose pose = *done;
        *done = (struct pose){0};
        poser_free(poser);
        poser->shown = pose;
    }
    if (!level)
        poser_free(poser);
    else if (!poser->task && (poser->shown.level != level || poser->shown.seconds != seconds))
        poser->task = task_start(tasks, &pose_task, &(struct pose){level_share(level), seconds});
}
