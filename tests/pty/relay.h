/* A real sshd on the loopback interface, behind a relay that adds delay and limits the rate. */
#ifndef TESTS_PTY_RELAY_H
#define TESTS_PTY_RELAY_H

#include <sys/types.h>

#define SSHD "/usr/sbin/sshd"

struct relay {
    double rate;       /* bytes a second, each way */
    double round_trip; /* seconds */
    int port;          /* set by relay_start */
    pid_t child;
};

/* Serves one connection, with sshd configured by the file given. */
void relay_start(struct relay *relay, const char *configuration);
void relay_stop(struct relay *relay);

#endif
