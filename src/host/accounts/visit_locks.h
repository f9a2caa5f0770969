/*
 * Limits the number of visits (SSH connections) to a host, and allows each player only one process
 * that plays. The locks are fcntl locks on single bytes of the empty file "seats". Its lowest bytes
 * are the connection slots, and a player's byte is found by hashing their id. The kernel drops a
 * process's locks however it ends, so none can go stale.
 *
 * When a player connects again, the new process signals the holder of the player's lock, and
 * changes none of the player's files until it has that lock itself. That is why an old process
 * cannot write over newer progress.
 */
#ifndef HOST_ACCOUNTS_VISIT_LOCKS_H
#define HOST_ACCOUNTS_VISIT_LOCKS_H

#include "host/host.h"

/*
 * Opens the lock file. Returns the descriptor that the functions below take as `locks`, or -1 with
 * errno set. Closing it releases all of this process's locks.
 */
int visit_locks_open(const struct host *host);

/*
 * Takes the lock of the player `id`. A process that holds it is sent `signal_number`, so that it
 * saves and exits, and is killed after five seconds. Once this returns true, that process can write
 * nothing more. Returns false if locking fails, or the lock is still held after ten seconds.
 */
bool visit_lock_take_over(int locks, const char *id, int signal_number);

/*
 * Returns whether another process holds the lock of the player `id`. A holder whose process id is
 * hidden from this process, as in another container, is not noticed.
 */
bool visit_lock_is_held(int locks, const char *id);

/* Takes one of `count` connection slots. Returns false if none is free. */
bool visit_lock_take_slot(int locks, int count);

#endif
