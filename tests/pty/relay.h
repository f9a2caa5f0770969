/* A real sshd on the loopback interface, behind a relay that adds delay and limits the rate. */
#ifndef PTY_RELAY_H
#define PTY_RELAY_H

#include <netinet/in.h>
#include <sys/types.h>

#define SSHD "/usr/sbin/sshd"

struct relay {
    double rate;       /* bytes a second, each way */
    double round_trip; /* seconds */
    int port;          /* set by relay_start */
    pid_t child;
};

/* Returns a socket that listens on a free port of 127.0.0.1. */
int listen_on_loopback(struct sockaddr_in *address);

/* Makes a pair of keys in the test's folder, unless it is there. */
void relay_make_key(const char *name);

/* Serves one connection. sshd has a key of its own, and these lines of configuration. */
void relay_start(struct relay *relay, const char *configuration);

/* Starts ssh or sftp on `pty`, with the further words given, which end with NULL. */
void relay_connect(const struct relay *relay, const char *client, const char *key,
                   const char *const *more);

/* Starts the relay, and connects `pty` through it to the program, which plays `level`. */
void relay_play(struct relay *relay, const char *level);

/* Cuts the connection, which also ends its sshd. */
void relay_stop(struct relay *relay);

#endif
