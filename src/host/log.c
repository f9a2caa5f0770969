#include "host/log.h"

#include <syslog.h>

#include "base/buffer.h"

void log_player(const char *name, const char *id, const char *format, ...)
{
    char event[512];
    char whole[1024];
    struct buffer line = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(event, sizeof event, format, arguments);
    va_end(arguments);
    text_format(whole, sizeof whole, "%s (%s): %s", name[0] ? name : "-", id[0] ? id : "guest",
                event);
    buffer_add_printable(&line, whole);
    syslog(LOG_INFO, "%s", buffer_text(&line));
    buffer_free(&line);
}
