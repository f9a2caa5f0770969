#include "store/repeat_delay.h"

#include <string.h>

#include "input/keyboard.h"
#include "system/file.h"

#define NAME "keyboard"
#define LABEL "repeat-delay: "

int repeat_delay_load(const struct store *store)
{
    struct path path = store ? store->state : (struct path){""};
    struct buffer text = {0};
    double delay = 0;
    if (store && path_extend(&path, "/" NAME) && file_read(path.text, &text) &&
        span_starts_with(span_of(buffer_text(&text)), LABEL) &&
        !span_to_number(span_trim(span_take_line(
                            &(struct span){text.bytes + strlen(LABEL), text.bytes + text.length})),
                        &delay))
        delay = 0;
    buffer_free(&text);
    return delay > REPEAT_GAP && delay <= LONGEST_REPEAT_DELAY ? (int)delay : 0;
}

static bool run_store(struct store *store, struct store_job *job)
{
    (void)store;
    return file_replace(&job->path, &job->text);
}

void repeat_delay_store(struct store *store, int delay)
{
    struct store_job *job = store_job_new(store, NAME);
    if (!job)
        return;
    job->run = run_store;
    job->replaceable = true;
    buffer_format(&job->text, LABEL "%d\n", delay);
    store_submit(store, job);
}
