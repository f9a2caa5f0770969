/* A relay on the loopback interface, which adds delay to one connection and limits its rate. */
#ifndef PTY_RELAY_H
#define PTY_RELAY_H

#include <netinet/in.h>
#include <sys/types.h>

struct relay {
    double rate;       /* bytes a second, each way */
    double round_trip; /* seconds */
    int port;          /* set by relay_open */
    pid_t child;
};

/* Returns a socket that listens on a free port of 127.0.0.1. */
int listen_on_loopback(struct sockaddr_in *address);

/* Makes a pair of keys in the test's folder, unless it is there. */
void relay_make_key(const char *name);

/* Relays the first client that connects to the socket `server`, which it takes over. */
void relay_open(struct relay *relay, int server);

/* Starts ssh or sftp on `pty`, with the further words given, which end with NULL. */
void relay_connect(const struct relay *relay, const char *client, const char *key,
                   const char *const *more);

/* Cuts the connection, which the server notices. */
void relay_stop(struct relay *relay);

#endif
