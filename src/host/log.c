#include "host/log.h"

#include <stdlib.h>
#include <syslog.h>

#include "host/host.h"
#include "system/file.h"

static int server_log = -1;

void log_open(void)
{
    const char *descriptor = getenv(HOST_LOG_VARIABLE);
    if (descriptor)
        server_log = (int)strtol(descriptor, NULL, 10);
    else
        openlog(PACKAGE_NAME, LOG_PID | LOG_NDELAY, LOG_USER);
}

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
    if (server_log < 0) {
        syslog(LOG_INFO, "%s", buffer_text(&line));
    } else {
        /* The descriptor does not block: a line is lost rather than a game held up. */
        buffer_add_text(&line, "\n");
        (void)file_write_whole(server_log, buffer_text(&line), line.length);
    }
    buffer_free(&line);
}
