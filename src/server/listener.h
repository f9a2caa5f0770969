/*
 * The server's first process, and the parent of all others. For each connection it starts a worker
 * (server/worker.h), and then the visit that the worker asks for (server/visit.h):
 *
 *   client <-- SSH --> worker <-- pty or sockets --> visit
 *                        |                             |
 *                     request ----> listener <------- log
 *
 * It never reads from the network, and never waits for a child. It keeps the limits and the
 * deadlines, so those hold whatever becomes of a worker.
 */
#ifndef SERVER_LISTENER_H
#define SERVER_LISTENER_H

#include "base/event.h"
#include "server/libssh.h"
#include "server/port.h"

/* What the listener works with. */
struct listener_setup {
    struct port port;           /* the listener closes it when it stops */
    ssh_bind keys;              /* holds the server's key */
    const char *admitted_keys;  /* as for worker_start */
    char *const *visit_command; /* ends with NULL */
    int seats;                  /* how many visits the arcade takes at once */
    milliseconds login_time;    /* in which a connection must ask for a visit */
};

/*
 * Catches the signals that stop the listener. Call it before saying that the arcade is open.
 * Returns false, with errno set, on failure.
 */
bool listener_catch_signals(void);

/*
 * Serves connections, and logs to standard error, until SIGINT, SIGTERM or SIGHUP. It then has each
 * visit save and leave, and returns true. Returns false, with errno set, on failure.
 */
bool listener_run(struct listener_setup *setup);

#endif
