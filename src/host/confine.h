/*
 * Says which files a visit may reach (system/confinement.h): the host's folder, what the keeper has
 * linked into it, and the system's shared data. A visit can make no symbolic link, and so cannot
 * widen the reach of those that follow it.
 */
#ifndef HOST_CONFINE_H
#define HOST_CONFINE_H

#include "system/paths.h"

/*
 * Confines the process to the host's `folder`, which must exist. `translations` is the folder of
 * gettext's catalogues. Call it before any thread starts. Returns false, with errno set, on
 * failure.
 */
bool host_confine(const struct path *folder, const char *translations);

#endif
