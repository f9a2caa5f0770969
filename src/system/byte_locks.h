/*
 * Locks on single bytes of a file, by fcntl. The bytes need not exist, so locking writes nothing
 * and works on a full disk. The kernel drops a process's locks however it ends, so none can go
 * stale.
 *
 * A lock belongs to a process, not to a thread or a descriptor. A process never sees its own locks,
 * and loses them all when it closes any descriptor of the file.
 */
#ifndef SYSTEM_BYTE_LOCKS_H
#define SYSTEM_BYTE_LOCKS_H

#include <stdbool.h>
#include <sys/types.h>

/*
 * Takes an exclusive lock on `byte` without waiting. Returns false on failure, with errno set to
 * EAGAIN if another process holds a lock there.
 */
bool byte_lock_try(int file, off_t byte);

/* Works as byte_lock_try does, but takes a lock that other processes may share. */
bool byte_lock_try_shared(int file, off_t byte);

/* Releases this process's lock on `byte`, if it has one. It preserves errno. */
void byte_lock_release(int file, off_t byte);

/*
 * Returns the other process that has an exclusive lock on `byte`. Returns 0 if there is none, or if
 * it is in a container whose process ids are hidden from this one.
 */
pid_t byte_lock_holder(int file, off_t byte);

/* Returns whether another process has any lock on the bytes from `first` to just before `end`. */
bool byte_locks_exist(int file, off_t first, off_t end);

/* How many milliseconds byte_lock_pause sleeps. */
enum { BYTE_LOCK_PAUSE = 10 };

/* Sleeps between two tries for a lock. */
void byte_lock_pause(void);

#endif
