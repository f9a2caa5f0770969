/* All of libssh that the server uses. Include it in place of libssh's own headers. */
#ifndef SERVER_LIBSSH_H
#define SERVER_LIBSSH_H

/*
 * Leaves out the names of libssh 0.4, among which is another buffer_free. The library never calls
 * that one itself, so ours can take its place.
 */
#define LIBSSH_LEGACY_0_4

#include <libssh/callbacks.h>
#include <libssh/libssh.h>
#include <libssh/server.h>

#endif
