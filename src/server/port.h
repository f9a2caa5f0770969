/* The socket on which the server listens. */
#ifndef SERVER_PORT_H
#define SERVER_PORT_H

#include "base/address.h"
#include "base/error.h"

/* A listening socket, and how visitors reach it. */
struct port {
    int socket; /* does not block */
    int number;
    bool is_loopback;         /* only this machine can connect */
    struct address_text name; /* of the machine, as a visitor gives it to ssh */
};

/* Listens on an address and a port's number, or "0" for any. On failure, sets `error`. */
bool port_open(struct port *port, const char *address, const char *number, struct error *error);

/*
 * Returns the socket of a new connection, which does not block, and sets `client` to where it comes
 * from. Returns -1, with errno set, on failure.
 */
int port_accept(const struct port *port, struct address *client);

#endif
