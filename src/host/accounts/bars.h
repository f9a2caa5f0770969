/*
 * The administrator's bars, each of which refuses every visit from an address or a network. A bar
 * is an empty file that is named after its network, so it is either there or not.
 */
#ifndef HOST_ACCOUNTS_BARS_H
#define HOST_ACCOUNTS_BARS_H

#include "host/host.h"

/* Bars a network. Returns false, with errno set, on failure. */
bool bar_add(const struct host *host, struct address network);

/*
 * Removes the bar on exactly this network. Returns false, with errno set, on failure. The reason is
 * ENOENT if there is no such bar.
 */
bool bar_remove(const struct host *host, struct address network);

/* Returns a barred network that holds `address`, or a zeroed address if there is none. */
struct address bar_covering(const struct host *host, struct address address);

/* Receives one barred network from bars_each. */
typedef void bar_callback(struct address network, void *context);

/* Calls `callback` for each bar. Returns false, with errno set, if they cannot be listed. */
bool bars_each(const struct host *host, bar_callback *callback, void *context);

#endif
