/*
 * The locks by which the visits (SSH connections) to a host keep to its limits, and which allow
 * each player only one process that plays. All are locks on bytes (system/byte_locks.h) of the file
 * "seats". A player's byte is found by hashing their id.
 *
 * When a player connects again, the new process signals the holder of the player's lock, and
 * changes none of the player's files until it has that lock itself. That is why an old process
 * cannot write over newer progress.
 */
#ifndef HOST_ACCOUNTS_VISIT_LOCKS_H
#define HOST_ACCOUNTS_VISIT_LOCKS_H

#include <sys/types.h>

#include "host/host.h"

/* The first byte of each range of locks. The seats themselves start at byte 0. */
#define SEAT_CLAIM_LOCKS ((off_t)1 << 20)   /* host/accounts/seats.h */
#define SEARCH_SLOT_LOCKS ((off_t)1 << 21)  /* host/search_queue.h */
#define SEARCH_QUEUE_LOCKS ((off_t)1 << 22) /* host/search_queue.h */
#define PLAYER_LOCKS ((off_t)1 << 61)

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

/*
 * If the player `id` has no visit, makes any that arrives wait until visit_lock_release, and
 * returns true. That visit sends this process no signal, as it would to an earlier visit of the
 * player.
 */
bool visit_lock_keep_out(int locks, const char *id);

/* Releases the lock that visit_lock_keep_out took. */
void visit_lock_release(int locks, const char *id);

/*
 * Sends `signal_number` to `process` if it holds the lock on `byte`, kills it if it still does
 * after five seconds, and waits until it has let go. Returns false if it has not after ten seconds.
 */
bool visit_lock_end_holder(int locks, off_t byte, pid_t process, int signal_number);

#endif
