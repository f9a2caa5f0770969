/*
 * Who is connected, kept as locks on the bytes of one empty file. The system drops a process's
 * locks however it ends, so nothing here can go stale.
 */
#ifndef HOST_ACCOUNTS_VISIT_LOCKS_H
#define HOST_ACCOUNTS_VISIT_LOCKS_H

#include "host/host.h"

/* Returns a descriptor for the others, or -1 with errno set. Closing it gives up every seat. */
int visit_locks_open(const struct host *host);

/*
 * Becomes the only process of this player. An earlier one is sent the signal so that it saves and
 * leaves, and is killed if it does not. Either way it can write nothing once this returns true.
 */
bool visit_lock_take_over(int locks, const char *id, int signal_number);
/* Whether another process holds this player's seat. */
bool visit_lock_is_held(int locks, const char *id);

/* False if all are taken. */
bool visit_lock_take_slot(int locks, int count);

#endif
