#include "search/runner.h"

#include <stddef.h>

static search_runner *current_runner;
static void *runner_context;

void search_set_runner(search_runner *runner, void *context)
{
    current_runner = runner;
    runner_context = context;
}

bool search_has_runner(void)
{
    return current_runner != NULL;
}

void search_run(struct search_job job)
{
    if (current_runner)
        current_runner(&job, runner_context);
    else
        job.run(job.work, job.progress);
}
