/* A real sshd behind the relay. Linking this skips the program where sshd cannot work. */
#ifndef PTY_SSHD_H
#define PTY_SSHD_H

#include "pty/relay.h"

/* sshd must be run by its whole path. */
#define SSHD "/usr/sbin/sshd"

/* Serves one connection. sshd has a key of its own, and these lines of configuration. */
void relay_start(struct relay *relay, const char *configuration);

/* Starts the relay, and connects `pty` through it to the program, which plays `level`. */
void relay_play(struct relay *relay, const char *level);

#endif
