#include "console/time_limit.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/poll_set.h"
#include "console/columns.h"
#include "console/report.h"

/* The progress line: its delay and interval in milliseconds, its width, and its size in bytes. */
enum { PROGRESS_DELAY = 1000, PROGRESS_INTERVAL = 250, PROGRESS_COLUMNS = 60, PROGRESS_SIZE = 256 };

bool time_limit_open(struct time_limit *limit)
{
    *limit = (struct time_limit){0};
    if (tasks_open(&limit->tasks))
        return true;
    report(_("cannot start: %s"), strerror(errno));
    return false;
}

void time_limit_close(struct time_limit *limit)
{
    tasks_close(&limit->tasks);
}

void time_limit_start_clock(struct time_limit *limit)
{
    limit->start = clock_now();
}

/* Overwrites the progress line. The line is not essential, so a failed write is ignored. */
static void show_line(const char *text)
{
    struct buffer line = {0};
    column_pad(&line, text, -PROGRESS_COLUMNS, "");
    (void)fprintf(stderr, "\r%s\r", buffer_text(&line));
    buffer_free(&line);
}

static void show_progress(const struct time_limit *limit, milliseconds now)
{
    char text[PROGRESS_SIZE];
    /* Translators: a task, how far it has come, and the seconds so far. */
    text_format(text, sizeof text, _("%s: %s in %d s"),
                translated(task_type_of(limit->task)->label), task_status(limit->task).text,
                (int)((now - limit->start) / 1000));
    show_line(text);
}

/* Sleeps until the task has finished or `deadline` has come, and shows the progress meanwhile. */
static void wait_until(struct time_limit *limit, milliseconds deadline)
{
    milliseconds next_shown = isatty(STDERR_FILENO) ? limit->start + PROGRESS_DELAY : NEVER;
    bool shown = false;
    for (milliseconds now; !task_result(limit->task) && (now = clock_now()) < deadline;) {
        if (now >= next_shown) {
            show_progress(limit, now);
            shown = true;
            next_shown = now + PROGRESS_INTERVAL;
        }
        struct poll_set set = {earlier(deadline, next_shown)};
        poll_set_add(&set, limit->tasks.wake_pipe.readable, POLLIN);
        poll_set_wait(&set, now);
        wake_pipe_drain(&limit->tasks.wake_pipe);
        tasks_collect(&limit->tasks);
    }
    if (shown)
        show_line("");
}

void *time_limit_run(struct time_limit *limit, double seconds, const struct task_type *type,
                     void *work)
{
    task_drop(&limit->task);
    limit->task = task_start(&limit->tasks, type, work);
    if (!limit->task) {
        report(_("cannot start a thread"));
        return NULL;
    }
    wait_until(limit, limit->start + (milliseconds)(seconds * 1000));
    if (!task_result(limit->task))
        task_cancel(limit->task);
    return task_result(limit->task);
}

void *time_limit_result_so_far(struct time_limit *limit)
{
    if (limit->task)
        wait_until(limit, NEVER);
    return task_result(limit->task);
}
