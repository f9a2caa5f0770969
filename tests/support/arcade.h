/* A host's folder inside the test's own, and visitors to it. */
#ifndef SUPPORT_ARCADE_H
#define SUPPORT_ARCADE_H

#include "host/host.h"

/* The host's folder, for test_path. */
#define ARCADE "arcade"

/* The same number gives the same key, as a line of SSH_USER_AUTH. It lasts until the next call. */
const char *visitor_key(int number);

/* A visit by that key, with the usual limits, and with its name if it has one. */
struct host visitor(int number);

/*
 * Stores a shipped level as each game's daily level of today. A request such as "scores" would
 * otherwise generate them, which takes long under a sanitizer, and longer on some dates.
 */
void arcade_store_daily_levels(void);

#endif
