#include "ui/idle.h"

#include "base/language.h"

/* The warning comes at most this many milliseconds before the limit. */
enum { LONGEST_NOTICE = 60000 };

void idle_update(struct idle_timer *idle, milliseconds now, struct warning *warning,
                 struct poll_set *wait)
{
    if (idle->limit == 0)
        return;
    idle->active_time = idle->active_time ? idle->active_time : now;
    milliseconds notice = min_duration(idle->limit / 4, LONGEST_NOTICE);
    milliseconds end = idle->active_time + idle->limit;
    if (now >= end - notice && !idle->warned)
        warning_set(warning,
                    _("Still there? Press a key within %ld s, or your seat goes to someone else."),
                    (long)(notice / 1000));
    idle->warned = now >= end - notice;
    idle->expired = now >= end;
    poll_set_wake_at(wait, idle->warned ? end : end - notice);
}
