/*
 * The actions that a host's administrator takes on an address or a network. They reach guests, who
 * have no key to ban, and those who come with many keys.
 *
 * Each action changes one file at most, and only then ends visits. So one that is cut short is
 * finished by running it again.
 */
#ifndef HOST_ADMIN_ADDRESS_ACTIONS_H
#define HOST_ADMIN_ADDRESS_ACTIONS_H

#include "host/host.h"

/*
 * Reads an address or a network that the administrator typed. An IPv6 address without a prefix
 * length stands for its subnet. Returns false, with `error` filled in, for any other text.
 */
bool admin_read_network(const char *text, struct address *network, struct error *error);

/*
 * Saves and ends every visit from `network`, and sets `count` to their number. Returns false, with
 * `error` filled in, on failure.
 */
bool admin_end_visits(const struct host *host, struct address network, int *count,
                      struct error *error);

/*
 * Bars `network`, and ends its visits as admin_end_visits does. Returns false, with `error` filled
 * in, if either fails; the other is done all the same.
 */
bool admin_bar(const struct host *host, struct address network, int *count, struct error *error);

/* Lifts a bar. Returns false, with `error` filled in, if there is none or it cannot be removed. */
bool admin_unbar(const struct host *host, struct address network, struct error *error);

#endif
