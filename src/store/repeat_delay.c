#include "store/repeat_delay.h"

#include "input/keyboard.h"
#include "system/file.h"

#define FILE_NAME "keyboard"
#define SETTING "repeat-delay"

int repeat_delay_load(const struct store *store)
{
    struct path path = store ? store->state : (struct path){""};
    struct buffer text = {0};
    double delay = 0;
    bool is_read = path_extend(&path, "/" FILE_NAME) && file_read(path.text, &text);
    struct span rest = span_of(buffer_text(&text));
    struct span name;
    struct span value;
    if (!is_read || !plan_split_setting(span_take_line(&rest), &name, &value) ||
        !span_is(name, SETTING) || !span_to_number(value, &delay))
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
    struct store_job *job = store_job_new(store, FILE_NAME);
    if (!job)
        return;
    job->run = run_store;
    job->replaceable = true;
    buffer_format(&job->text, SETTING ": %d\n", delay);
    store_submit(store, job);
}
