#include "host/accounts/visit_locks.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/hash.h"
#include "system/byte_locks.h"
#include "system/file.h"

/*
 * These times are in milliseconds. A process may need four seconds to exit if its terminal no
 * longer answers.
 */
enum { KILL_AFTER = 5000, GIVE_UP_AFTER = 10000 };

int visit_locks_open(const struct host *host)
{
    struct path path = host->folder;
    int lock = path_extend(&path, "/seats") ? folder_lock(&path, NULL) : -1;
    int locks = lock < 0 ? -1 : open(path.text, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    folder_unlock(lock);
    return locks;
}

static off_t player_byte(const char *id)
{
    return (off_t)(hash_bytes(HASH_START, id, strlen(id)) >> 3) | PLAYER_LOCKS;
}

bool visit_lock_is_held(int locks, const char *id)
{
    return byte_lock_holder(locks, player_byte(id)) != 0;
}

bool visit_lock_end_holder(int locks, off_t byte, pid_t process, int signal_number)
{
    for (int waited = 0; byte_lock_holder(locks, byte) == process; waited += BYTE_LOCK_PAUSE) {
        if (waited > GIVE_UP_AFTER)
            return false;
        /* A signal fails only if its process has gone, which is all that we want. */
        if (waited == 0 || waited > KILL_AFTER)
            (void)kill(process, waited == 0 ? signal_number : SIGKILL);
        byte_lock_pause();
    }
    return true;
}

bool visit_lock_take_over(int locks, const char *id, int signal_number)
{
    off_t byte = player_byte(id);
    /* Several new processes get the lock in turn, so there may be more than one holder to end. */
    for (int waited = 0; !byte_lock_try(locks, byte); waited += BYTE_LOCK_PAUSE) {
        if (errno != EAGAIN || waited > GIVE_UP_AFTER)
            return false;
        pid_t holder = byte_lock_holder(locks, byte);
        if (!holder)
            byte_lock_pause();
        else if (!visit_lock_end_holder(locks, byte, holder, signal_number))
            return false;
    }
    return true;
}

bool visit_lock_keep_out(int locks, const char *id)
{
    return byte_lock_try_shared(locks, player_byte(id));
}

void visit_lock_release(int locks, const char *id)
{
    byte_lock_release(locks, player_byte(id));
}
