#include "system/byte_locks.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>

static struct flock lock_of(short type, off_t first, off_t count)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = first, .l_len = count};
}

static bool set_lock(int file, short type, off_t byte)
{
    struct flock lock = lock_of(type, byte, 1);
    if (fcntl(file, F_SETLK, &lock) == 0)
        return true;
    /* POSIX allows either error for a lock that is held. */
    errno = errno == EACCES ? EAGAIN : errno;
    return false;
}

bool byte_lock_try(int file, off_t byte)
{
    return set_lock(file, F_WRLCK, byte);
}

bool byte_lock_try_shared(int file, off_t byte)
{
    return set_lock(file, F_RDLCK, byte);
}

void byte_lock_release(int file, off_t byte)
{
    int reason = errno;
    (void)set_lock(file, F_UNLCK, byte);
    errno = reason;
}

pid_t byte_lock_holder(int file, off_t byte)
{
    /* Only an exclusive lock conflicts with a shared one. */
    struct flock lock = lock_of(F_RDLCK, byte, 1);
    bool is_held = fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
    return is_held && lock.l_pid > 0 ? lock.l_pid : 0;
}

bool byte_locks_exist(int file, off_t first, off_t end)
{
    struct flock lock = lock_of(F_WRLCK, first, end - first);
    return first < end && fcntl(file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

void byte_lock_pause(void)
{
    (void)nanosleep(&(struct timespec){0, BYTE_LOCK_PAUSE * 1000000L}, NULL);
}
