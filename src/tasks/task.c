#include "tasks/task.h"

#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"
#include "base/language.h"
#include "base/text.h"
#include "base/thread.h"

struct task {
    struct tasks *tasks;
    struct task *next;
    const struct task_type *type;
    bool dropped;   /* nobody wants its result, so it is freed when it ends */
    bool collected; /* its thread has been joined, so the work is the main thread's again */
    pthread_t thread;
    /*
     * The members that both threads use are kept apart from `dropped` and `collected`, since a
     * compiler may read such a flag together with its neighbour.
     */
    struct progress progress;
    atomic_bool ended;
    max_align_t work[]; /* the work struct, of type->size bytes */
};

bool tasks_open(struct tasks *tasks)
{
    tasks->first = NULL;
    return wake_pipe_open(&tasks->wake_pipe);
}

static void join(struct task *task)
{
    if (!task->collected)
        pthread_join(task->thread, NULL);
    task->collected = true;
}

static void destroy(struct task *task)
{
    struct task **place = &task->tasks->first;
    while (*place != task)
        place = &(*place)->next;
    *place = task->next;
    if (task->type->free)
        task->type->free(task->work);
    free(task);
}

void tasks_close(struct tasks *tasks)
{
    for (struct task *task = tasks->first; task; task = task->next)
        task_cancel(task);
    for (struct task *task = tasks->first, *next; task; task = next) {
        next = task->next;
        join(task);
        destroy(task);
    }
    wake_pipe_close(&tasks->wake_pipe);
}

bool tasks_collect(struct tasks *tasks)
{
    bool any = false;
    for (struct task *task = tasks->first, *next; task; task = next) {
        next = task->next;
        if (task->collected || !atomic_load(&task->ended))
            continue;
        any = true;
        join(task);
        if (task->dropped)
            destroy(task);
    }
    return any;
}

bool tasks_are_busy(const struct tasks *tasks)
{
    const struct task *task = tasks->first;
    while (task && (task->collected || task->dropped))
        task = task->next;
    return task != NULL;
}

static void *run(void *context)
{
    struct task *task = context;
    task->type->run(task->work, &task->progress);
    atomic_store(&task->ended, true);
    wake_pipe_signal(&task->tasks->wake_pipe);
    return NULL;
}

struct task *task_start(struct tasks *tasks, const struct task_type *type, void *work)
{
    struct task *task = calloc(1, sizeof *task + type->size);
    if (task) {
        task->tasks = tasks;
        task->next = tasks->first;
        task->type = type;
        memcpy(task->work, work, type->size);
    }
    if (task && thread_start(&task->thread, run, task))
        return tasks->first = task;
    free(task);
    if (type->free)
        type->free(work);
    return NULL;
}

void *task_result(const struct task *task)
{
    return task && task->collected ? (void *)task->work : NULL;
}

void task_cancel(struct task *task)
{
    atomic_store(&task->progress.cancelled, true);
}

void task_drop(struct task **task)
{
    if (*task && (*task)->collected) {
        destroy(*task);
    } else if (*task) {
        (*task)->dropped = true;
        task_cancel(*task);
    }
    *task = NULL;
}

const struct task_type *task_type_of(const struct task *task)
{
    return task->type;
}

static void write_count(enum counted what, long count, char *text, size_t size)
{
    unsigned long many = (unsigned long)count;
    if (what == COUNTS_POSITIONS)
        text_format(text, size, ngettext("%ld position", "%ld positions", many), count);
    else if (what == COUNTS_PLAYERS)
        text_format(text, size, ngettext("%ld player", "%ld players", many), count);
    else
        text_format(text, size, ngettext("%ld place", "%ld places", many), count);
}

struct task_status task_status(const struct task *task)
{
    struct task_status status = {-1};
    long count = atomic_load(&task->progress.count);
    long total = atomic_load(&task->progress.total);
    status.is_waiting = atomic_load(&task->progress.is_waiting);
    if (status.is_waiting) {
        text_format(status.text, sizeof status.text, "%s", _("Waiting for your turn..."));
    } else if (count > 0 && task->type->counts) {
        write_count(task->type->counts, count, status.text, sizeof status.text);
    } else if (total > 0) {
        status.fraction = clamp((double)atomic_load(&task->progress.done) / (double)total, 0, 1);
        text_format(status.text, sizeof status.text, "%d%%", (int)(100 * status.fraction));
    }
    return status;
}
