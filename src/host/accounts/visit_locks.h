/*
 * Who is connected, kept as locks on the bytes of one empty file. The system drops a process's
 * locks however it ends, so nothing here can go stale.
 */
#ifndef HOST_ACCOUNTS_VISIT_LOCKS_H
#define HOST_ACCOUNTS_VISIT_LOCKS_H

#include "host/host.h"

/* Returns a descriptor for the others, or -1 with errno set. Closing it gives up every seat. */
int seats_open(const struct host *host);

/*
 * Becomes the only process of this player. An earlier one is sent the signal so that it saves and
 * leaves, and is killed if it does not. Either way it can write nothing once this returns true.
 */
bool seats_take_over(int seats, const char *id, int signal_number);
/* Whether another process holds this player's seat. */
bool seats_is_taken(int seats, const char *id);

/* False if all are taken. */
bool seats_take_any(int seats, int count);

#endif
