#include "console/local_time.h"

#include <stddef.h>

#include "base/array.h"

struct time_text local_time_text(time_t moment)
{
    struct time_text text;
    struct tm parts;
    if (!localtime_r(&moment, &parts) || !strftime(text.text, sizeof text.text, "%F %T", &parts))
        return (struct time_text){"-"};
    return text;
}

bool local_time_read(const char *text, time_t now, time_t *moment)
{
    static const char *const formats[] = {"%H:%M", "%Y-%m-%dT%H:%M", "%Y-%m-%d %H:%M"};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        struct tm parts;
        const char *end = localtime_r(&now, &parts) ? strptime(text, formats[i], &parts) : NULL;
        if (!end || *end)
            continue;
        int day = parts.tm_mday;
        parts.tm_sec = 0;
        parts.tm_isdst = -1;
        *moment = mktime(&parts);
        /* mktime carries a day that does not exist over into the next month. */
        return *moment != (time_t)-1 && parts.tm_mday == day;
    }
    return false;
}
