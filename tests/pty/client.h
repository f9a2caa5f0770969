/*
 * OpenSSH's client and its keys, for tests and benchmarks that connect to the loopback interface.
 */
#ifndef PTY_CLIENT_H
#define PTY_CLIENT_H

#include "support/pty.h"

/* Runs a script in sh with `argument` as $1, and fails unless all of it succeeds. */
void run_script(const char *script, const char *argument);

/* Makes a pair of keys, `path` and `path`.pub, unless they are there. */
void client_make_key(const char *path);

/*
 * Starts ssh or sftp on `pty`, without any of the user's own configuration. `key` is a path, at
 * which there need be no key. The further words end with NULL.
 */
void client_start(struct pty *pty, const char *client, int port, const char *key,
                  const char *const *more);

#endif
