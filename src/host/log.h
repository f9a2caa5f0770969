/* Records what visitors and the administrator do on a host, in syslog. */
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include "base/text.h"

/*
 * Logs "NAME (ID): " and the formatted text, as one line without control codes. An empty `name` is
 * logged as "-", and an empty `id` as "guest".
 */
void log_player(const char *name, const char *id, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
