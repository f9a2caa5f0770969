/*
 * An SSH server that listens on the loopback interface, for tests and benchmarks. Root has the user
 * KEEPER_ID run `serve`, from a copy of the programs, since the build may be out of that user's
 * reach.
 */
#ifndef PTY_SERVER_H
#define PTY_SERVER_H

#include "support/pty.h"
#include "system/paths.h"

/* The arcade that `serve` keeps by default, within the keeper's home. */
#define DEFAULT_ARCADE STATE_IN_HOME "/shadechase-serve/arcade"

/* The user and the group that stand in for root: on most systems, nobody. */
enum { KEEPER_ID = 65534 };

/* One server, which may be started again after it has ended. */
struct server {
    struct path home; /* the keeper's: a folder of its own, which any user can get to */
    bool stays_root;  /* if this process is root, the server is started as root too */
    pid_t process;
    int port;
    struct buffer log; /* what server_log last read */
};

/* Returns whether the server of `serve` has been built. */
bool server_is_built(void);

/* Returns the path of `name` in the keeper's home. */
struct path server_path(const struct server *server, const char *name);

/*
 * Gives the home and all in it to the keeper, and runs a program of the build there, which the
 * first of `words` names. They end with NULL.
 */
void server_run(struct server *server, const char *const *words);

/* Calls server_run, and waits until the server has said which port it listens on. */
void server_start(struct server *server, const char *const *words);

/* Returns all that the server has printed since it was started. It lasts until the next call. */
const char *server_log(struct server *server);

/* Waits until the server has printed `text`. */
void server_wait_for(struct server *server, const char *text);

/* Sends a signal, unless it is 0, and returns the status with which the server then ends. */
int server_end(struct server *server, int signal_number);

/* Writes the ids of a process's children, `most` at most, and returns their count. Needs Linux. */
int process_children(pid_t parent, pid_t *children, int most);

#endif
