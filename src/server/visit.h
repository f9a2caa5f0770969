/*
 * Starts `shadechase host` as OpenSSH's sshd would, so that a visit is the same under either. No
 * shell is involved, and nothing that the client has sent becomes an argument.
 */
#ifndef SERVER_VISIT_H
#define SERVER_VISIT_H

#include <sys/types.h>

#include "base/address.h"
#include "server/control.h"

/*
 * Runs `command` for the request of the client at `address`, with `log` as the descriptor to log
 * to. Returns the process and sets `streams`, which the caller closes. Returns -1, with errno set
 * and nothing to close, on failure.
 */
pid_t visit_start(char *const *command, const struct visit_request *request, struct address address,
                  int log, struct visit_streams *streams);

#endif
