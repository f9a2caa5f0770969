#include <sched.h>

#include "base/poll_set.h"
#include "support/ui_fixture.h"
#include "tasks/task.h"

static struct tasks tasks;
static int freed;

struct work {
    bool endless;
    int answer;
};

static void run(void *context, struct progress *progress)
{
    struct work *work = context;
    while (work->endless && progress_report(progress, 1, 4))
        sched_yield();
    work->answer = 42;
}

static void free_work(void *context)
{
    (void)context;
    freed++;
}

static const struct task_type type = {
    .label = "Testing", .size = sizeof(struct work), .run = run, .free = free_work};

static void sleep_until_woken(void)
{
    struct poll_set wait = {NEVER};
    poll_set_add(&wait, tasks.wake_pipe.readable, POLLIN);
    ck_assert(poll_set_wait(&wait, 0) && poll_set_events(&wait, tasks.wake_pipe.readable));
    wake_pipe_drain(&tasks.wake_pipe);
}

TEST(a_task_wakes_the_loop_and_its_result_lasts_until_it_is_dropped)
{
    ck_assert(tasks_open(&tasks));
    struct task *task = task_start(&tasks, &type, &(struct work){false});
    ck_assert(tasks_are_busy(&tasks) && !task_result(task));
    sleep_until_woken();
    ck_assert(tasks_collect(&tasks) && !tasks_are_busy(&tasks));
    ck_assert(((struct work *)task_result(task))->answer == 42 && freed == 0);
    task_drop(&task);
    ck_assert(!task && freed == 1);
    tasks_close(&tasks);
}

TEST_EACH(a_running_task_shows_its_progress_and_ends_when_dropped_or_closed, 2)
{
    ck_assert(tasks_open(&tasks));
    struct task *task = task_start(&tasks, &type, &(struct work){true});
    while (task_status(task).fraction <= 0)
        sched_yield();
    struct task_status status = task_status(task);
    ck_assert_str_eq(status.text, "25%");
    if (turn) {
        task_drop(&task);
        ck_assert(!tasks_are_busy(&tasks) && freed == 0);
        sleep_until_woken();
        ck_assert(tasks_collect(&tasks) && freed == 1);
    }
    tasks_close(&tasks);
    ck_assert_int_eq(freed, 1);
}

TEST(a_running_task_holds_back_any_frame_but_the_first)
{
    struct ui *ui = &fixture.app.ui;
    fixture_open(NULL);
    struct task *task = task_start(&ui->tasks, &type, &(struct work){true});
    ck_assert(fixture_update());
    ck_assert_int_le(ui_earliest_frame_time(ui), fixture.now);
    ASSERT_SCREEN("q quit");
    ck_assert_int_gt(ui_earliest_frame_time(ui), fixture.now);
    task_drop(&task);
}

static void ignore_work(struct screen *screen, void *work)
{
    (void)screen, (void)work;
}

TEST_EACH(the_quit_key_ends_a_wait_in_any_script, 2)
{
    fixture_open(NULL);
    fixture.hasty = true;
    screen_await(fixture.app.ui.stack.top, &type, &(struct work){true}, ignore_work);
    fixture_update();
    fixture_wait(500);
    fixture_type(turn ? "й" : "q");
    ck_assert(fixture_has_ended());
}
