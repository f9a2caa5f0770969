/*
 * Takes away, for good, what a process that serves strangers could misuse if it had a bug. A
 * confined process can open only the paths that were allowed beforehand, and can neither make a
 * socket nor run a program. The descriptors that it has open stay usable.
 *
 * Linux's Landlock guards the paths. A seccomp filter refuses the calls that Landlock leaves open
 * on some kernels, such as those that reach the user's other programs through a local socket.
 * Neither needs any privilege. Whatever the system lacks is left out.
 */
#ifndef SYSTEM_CONFINEMENT_H
#define SYSTEM_CONFINEMENT_H

#include <stdbool.h>
#include <stdint.h>

/* What may be done to a file, or to a folder and all that is in it. */
enum path_access {
    ACCESS_READ,
    /* Also write, make, move and remove, but never make a symbolic link. */
    ACCESS_CHANGE,
};

/* Whether a confined process may still send signals to others. */
enum signalling { SIGNALS_ALLOWED, SIGNALS_REFUSED };

/* A confinement that is being prepared. */
struct confinement {
    int ruleset;      /* Landlock's descriptor, or -1 */
    uint64_t guarded; /* the rights to files that this kernel can take away */
    int failure;      /* the errno of the first step that failed, or 0 */
};

/* Returns whether this system has all that confinement_enter uses. */
bool confinement_is_available(void);

/* Starts a confinement that allows no path. A failure is reported by confinement_enter. */
struct confinement confinement_prepare(enum signalling signalling);

/* Allows a path, or what it links to. One that cannot be opened is passed over. */
void confinement_allow(struct confinement *confinement, const char *path, enum path_access access);

/*
 * Confines the calling thread and all that it starts later, and frees the confinement. Returns
 * false, with errno set, if the system has the means but they failed.
 */
bool confinement_enter(struct confinement *confinement);

#endif
