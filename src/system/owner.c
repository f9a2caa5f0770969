#include "system/owner.h"

#include <grp.h>
#include <pwd.h>
#include <sys/stat.h>
#include <unistd.h>

bool become_owner(const struct path *folder)
{
    struct stat status;
    if (stat(folder->text, &status) != 0)
        return false;
    if (geteuid() != 0 || status.st_uid == 0)
        return true;
    /* A plain chown leaves the folder in root's group, which the owner is not to gain. */
    const struct passwd *owner = status.st_gid == 0 ? getpwuid(status.st_uid) : NULL;
    gid_t group = owner ? owner->pw_gid : status.st_gid;
    return setgroups(1, &group) == 0 && setgid(group) == 0 && setuid(status.st_uid) == 0;
}
