/*
 * The process that speaks SSH to one client. It is the only one that reads from the network, so it
 * is confined to no file at all (system/confinement.h), and has to ask the listener for its visit.
 *
 * It grants a login, one channel, a terminal and its resizes, client_variables, and one command.
 * libssh refuses whatever has no callback here, such as forwarding and subsystems.
 */
#ifndef SERVER_WORKER_H
#define SERVER_WORKER_H

#include <sys/types.h>

#include "server/libssh.h"

/* The exit statuses of a worker, besides EXIT_SUCCESS and EXIT_ERROR. */
enum { WORKER_NOT_ADMITTED = 10, WORKER_NO_KEY_LIST };

/*
 * Starts a worker on the socket `client`, with `control` as its end of the sockets to the listener
 * (server/control.h). `keys` holds the server's key. Unless `admitted_keys` is empty, it names a
 * file, which is read anew, of the only keys that may log in. Returns what fork does to the parent.
 */
pid_t worker_start(ssh_bind keys, const char *admitted_keys, int client, int control);

#endif
