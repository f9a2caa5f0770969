#include "host/accounts/visit_locks.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/hash.h"
#include "system/file.h"

/* In milliseconds. Leaving a terminal that no longer answers takes up to four seconds. */
enum { NAP = 10, PATIENCE = 5000, LAST_PATIENCE = 10000 };

int visit_locks_open(const struct host *host)
{
    struct path path = host->folder;
    int lock = path_extend(&path, "/seats") ? folder_lock(&path, NULL) : -1;
    int locks = lock < 0 ? -1 : open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    folder_unlock(lock);
    return locks;
}

static struct flock seat_at(off_t byte)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = byte, .l_len = 1};
}

static bool take(int locks, off_t byte)
{
    struct flock seat = seat_at(byte);
    return fcntl(locks, F_SETLK, &seat) == 0;
}

/* 0 if it has just come free, or its holder is in a container that we cannot see into. */
static pid_t holder_of(int locks, off_t byte)
{
    struct flock seat = seat_at(byte);
    return fcntl(locks, F_GETLK, &seat) == 0 && seat.l_type != F_UNLCK && seat.l_pid > 0
               ? seat.l_pid
               : 0;
}

/* Far beyond the bytes that count connections. */
static off_t byte_of(const char *id)
{
    return (off_t)(hash_bytes(HASH_START, id, strlen(id)) >> 3 | UINT64_C(1) << 61);
}

bool visit_lock_is_held(int locks, const char *id)
{
    return holder_of(locks, byte_of(id)) != 0;
}

bool visit_lock_take_over(int locks, const char *id, int signal_number)
{
    off_t byte = byte_of(id);
    pid_t asked = 0;
    for (int waited = 0; !take(locks, byte); waited += NAP) {
        if ((errno != EAGAIN && errno != EACCES) || waited > LAST_PATIENCE)
            return false;
        pid_t holder = holder_of(locks, byte);
        /* A signal fails only if its process has gone, which is all that we want. */
        if (holder && holder != asked) {
            (void)kill(holder, signal_number);
            asked = holder;
            waited = 0; /* Several newcomers get the seat in turn. */
        } else if (holder && waited > PATIENCE) {
            (void)kill(holder, SIGKILL);
        }
        (void)nanosleep(&(struct timespec){0, NAP * 1000000L}, NULL);
    }
    return true;
}

bool visit_lock_take_slot(int locks, int count)
{
    for (int byte = 0; byte < count; byte++) {
        if (take(locks, byte))
            return true;
    }
    return false;
}
