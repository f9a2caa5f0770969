/* What the tests of `serve` share. Each has one server, whose keeper lives in the test's folder. */
#ifndef PTY_SERVING_H
#define PTY_SERVING_H

#include "pty/server.h"
#include "support/pty_test.h"

/* The only address that these tests connect to. */
#define HOST "127.0.0.1"

/* The keeper's home and the default arcade, for test_path. */
#define KEEPER "keeper"
#define SERVED KEEPER DEFAULT_ARCADE

/* Starts `serve` on a free port, with these further words. */
#define SERVE(...) server_start(the_server(), WORDS("shadechase", "serve", "--port=0", __VA_ARGS__))

/* Starts ssh on `pty`, with a key that is made if need be, or with none for NULL. */
#define SSH(key, ...) connect_with(key, WORDS(__VA_ARGS__))

/* Returns the test's server, and makes its home ready on the first call. */
struct server *the_server(void);

/* Does the work of SSH. */
void connect_with(const char *key, const char *const *words);

/* Stops the server, and checks that it ends well and that no worker has failed. */
void stop_serving(void);

/* Returns a socket that is connected to the server, from the address 127.0.0.`from`. */
int connect_plainly(int from);

#endif
