/* An arcade behind `serve` or behind OpenSSH's sshd, so that the two can be measured in one run. */
#ifndef BENCH_SERVERS_H
#define BENCH_SERVERS_H

#include "host/host.h"
#include "pty/server.h"

/* The two servers. */
enum server_kind { SERVE, OPENSSH, SERVER_KINDS };

/* The name of each, for the figures. */
extern const char *const server_names[SERVER_KINDS];

/* Returns whether both servers can run here. If not, it says why. */
bool servers_can_run(void);

/* Makes a home in the temporary folder, with an arcade of "Player 0" and on, each with a key. */
struct server servers_prepare(int players);

/* Returns the arcade as the player of that number has it. */
struct host servers_player(const struct server *server, int number);

/* Starts either server on the prepared arcade. */
void servers_start(struct server *server, enum server_kind kind);

/* Connects the player of that number by OpenSSH's client, and waits for the first screen. */
void servers_connect(const struct server *server, struct pty *pty, int number, const char *command);

/* Stops the server, once its visits have ended, and removes its home. */
void servers_stop(struct server *server);

#endif
