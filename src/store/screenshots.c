#include "store/screenshots.h"

#include <time.h>
#include <unistd.h>

#include "system/file.h"
#include "system/wall_clock.h"

static bool run_save(struct store *store, struct store_job *job)
{
    struct path path;
    int number = 0;
    do {
        path = job->path;
        if (!path_extend(&path, "-%d.txt", ++number))
            return false;
    } while (access(path.text, F_OK) == 0);
    if (!file_replace(&path, &job->text))
        return false;
    store_add_message(store, _("Screen saved as %s"), path_shown(&path).text);
    return true;
}

void screenshot_save(struct store *store, struct buffer *text)
{
    char date[16];
    struct tm today;
    if (!localtime_r(&(time_t){wall_clock_now()}, &today) ||
        strftime(date, sizeof date, "%Y-%m-%d", &today) == 0)
        text_format(date, sizeof date, "screen");
    struct store_job *job = store_job_new(store, "screens/%s", date);
    if (!job) {
        buffer_free(text);
        return;
    }
    job->run = run_save;
    job->always_reported = true;
    job->text = *text;
    *text = (struct buffer){0};
    store_submit(store, job);
}
