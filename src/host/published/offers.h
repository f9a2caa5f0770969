/* Picks the packs of published levels that a host's menu offers to its visitor. */
#ifndef HOST_PUBLISHED_OFFERS_H
#define HOST_PUBLISHED_OFFERS_H

#include "host/host.h"
#include "store/store.h"

/*
 * Appends to `list` a pack of the newest levels, and one of the newest by other players that the
 * visitor has not won. It leaves out one that is empty or cannot be read, and the second for a
 * guest, whose `store` is NULL.
 */
void published_add_offers(struct pack_list *list, const struct host *host, struct store *store);

#endif
