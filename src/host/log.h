/* Records what visitors and the administrator do on a host, in syslog or in the server's log. */
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include "base/text.h"

/*
 * Chooses the descriptor that HOST_LOG_VARIABLE names, or else connects to syslog. Call it before
 * the process is confined, after which it can make no connection.
 */
void log_open(void);

/*
 * Logs "NAME (ID): " and the formatted text, as one line without control codes. An empty `name` is
 * logged as "-", and an empty `id` as "guest".
 */
void log_player(const char *name, const char *id, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
