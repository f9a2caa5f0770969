/* Giving up root, in favour of the user who owns a folder. */
#ifndef SYSTEM_OWNER_H
#define SYSTEM_OWNER_H

#include "system/paths.h"

/*
 * Makes root run as the folder's owner, so that it creates no file which the owner could not use.
 * Other users stay as they are, and so does root if the folder is its own. Returns false, with
 * errno set, on failure.
 */
bool become_owner(const struct path *folder);

#endif
