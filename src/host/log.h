/* What an arcade tells the system's log. */
#ifndef HOST_LOG_H
#define HOST_LOG_H

#include "base/text.h"

/* Logs "NAME (ID): " and the rest, as one line without control codes. Both may be "". */
void log_player(const char *name, const char *id, const char *format, ...) PRINTF_LIKE(3, 4);

#endif
