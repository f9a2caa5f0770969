#include "host/accounts/visit_locks.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "system/file.h"

/*
 * These times are in milliseconds. A process may need four seconds to exit if its terminal no
 * longer answers.
 */
enum { RETRY_INTERVAL = 10, KILL_AFTER = 5000, GIVE_UP_AFTER = 10000 };

int visit_locks_open(const struct host *host)
{
    struct path path = host->folder;
    int lock = path_extend(&path, "/seats") ? folder_lock(&path, NULL) : -1;
    int locks = lock < 0 ? -1 : open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    folder_unlock(lock);
    return locks;
}

static struct flock write_lock_at(off_t byte)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

static bool try_lock(int locks, off_t byte)
{
    struct flock lock = write_lock_at(byte);
    return fcntl(locks, F_SETLK, &lock) == 0;
}

/*
 * Returns the process that has locked `byte`. Returns 0 if no other process has, or if the holder
 * is in a container whose process ids are hidden from this one.
 */
static pid_t holder_of(int locks, off_t byte)
{
    struct flock lock = write_lock_at(byte);
    return fcntl(locks, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK && lock.l_pid > 0
               ? lock.l_pid
               : 0;
}

/* Returns the offset of a player's lock, which is far beyond the connection slots. */
static off_t player_byte(const char *id)
{
    return (off_t)(hash_bytes(HASH_START, id, strlen(id)) >> 3 | UINT64_C(1) << 61);
}

bool visit_lock_is_held(int locks, const char *id)
{
    return holder_of(locks, player_byte(id)) != 0;
}

bool visit_lock_take_over(int locks, const char *id, int signal_number)
{
    off_t byte = player_byte(id);
    pid_t signalled = 0;
    for (int waited = 0; !try_lock(locks, byte); waited += RETRY_INTERVAL) {
        if ((errno != EAGAIN && errno != EACCES) || waited > GIVE_UP_AFTER)
            return false;
        pid_t holder = holder_of(locks, byte);
        /* A signal fails only if its process has gone, which is all that we want. */
        if (holder && holder != signalled) {
            (void)kill(holder, signal_number);
            signalled = holder;
            waited = 0; /* Several new processes get the lock in turn. */
        } else if (holder && waited > KILL_AFTER) {
            (void)kill(holder, SIGKILL);
        }
        (void)nanosleep(&(struct timespec){0, RETRY_INTERVAL * 1000000L}, NULL);
    }
    return true;
}

bool visit_lock_take_slot(int locks, int count)
{
    for (int byte = 0; byte < count; byte++) {
        if (try_lock(locks, byte))
            return true;
    }
    return false;
}
