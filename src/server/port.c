#include "server/port.h"

#include <errno.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "server/child.h"

/* Returns an internet socket's address, or a zeroed one. Sets `*number`, if given, to its port. */
static struct address address_of(const void *socket_address, socklen_t size, int *number)
{
    struct address address = {0};
    char text[INET6_ADDRSTRLEN + IF_NAMESIZE];
    char service[8];
    if (getnameinfo(socket_address, size, text, sizeof text, service, sizeof service,
                    NI_NUMERICHOST | NI_NUMERICSERV) == 0 &&
        address_read(text, &address) && number)
        *number = (int)strtol(service, NULL, 10);
    return address;
}

static bool is_within(struct address address, const char *network_text)
{
    struct address network;
    return address_read(network_text, &network) && address_is_in(address, network);
}

/* Returns the first IPv4 address by which other machines can reach this one, or a zeroed one. */
static struct address outward_address(void)
{
    struct address address = {0};
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return address;
    for (const struct ifaddrs *each = interfaces; each && !address.size; each = each->ifa_next) {
        if (each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
            (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
            address = address_of(each->ifa_addr, sizeof(struct sockaddr_in), NULL);
    }
    freeifaddrs(interfaces);
    return address;
}

/* Fills in all but the socket, from the address that it was bound to. */
static bool describe(struct port *port)
{
    struct sockaddr_storage bound;
    socklen_t size = sizeof bound;
    if (getsockname(port->socket, (struct sockaddr *)&bound, &size) != 0)
        return false;
    struct address address = address_of(&bound, size, &port->number);
    port->is_loopback = is_within(address, "127.0.0.0/8") || is_within(address, "::1");
    if (is_within(address, "0.0.0.0") || is_within(address, "::"))
        address = outward_address();
    port->name = address.size && !is_within(address, "127.0.0.1")
                     ? address_text(address)
                     : (struct address_text){"localhost"};
    return true;
}

static bool set_option(int socket, int level, int option, int value)
{
    return setsockopt(socket, level, option, &value, sizeof value) == 0;
}

static bool listen_at(struct port *port, const struct addrinfo *place)
{
    port->socket = socket(place->ai_family, SOCK_STREAM, 0);
    /* A restart must not wait for the old connections to be forgotten. "::" takes IPv4 too. */
    return port->socket >= 0 && set_option(port->socket, SOL_SOCKET, SO_REUSEADDR, 1) &&
           (place->ai_family != AF_INET6 ||
            set_option(port->socket, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
           fcntl(port->socket, F_SETFL, O_NONBLOCK) == 0 &&
           bind(port->socket, place->ai_addr, place->ai_addrlen) == 0 &&
           listen(port->socket, SOMAXCONN) == 0 && describe(port);
}

bool port_open(struct port *port, const char *address, const char *number, struct error *error)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM,
                             .ai_flags = AI_NUMERICHOST | AI_NUMERICSERV};
    struct addrinfo *place = NULL;
    *port = (struct port){.socket = -1};
    if (getaddrinfo(address, number, &hints, &place) != 0)
        return FAIL(error, NOWHERE,
                    _("--listen cannot be '%s'; expected an address such as 0.0.0.0 or ::"),
                    address);
    bool listens = listen_at(port, place);
    int reason = errno;
    freeaddrinfo(place);
    if (listens)
        return true;
    descriptor_close(&port->socket);
    if (reason == EADDRINUSE)
        return FAIL(error, NOWHERE,
                    _("port %s is taken, perhaps by an arcade that is open already; "
                      "choose another with --port"),
                    number);
    return FAIL(error, NOWHERE, _("cannot listen on %s, port %s: %s"), address, number,
                strerror(reason));
}

int port_accept(const struct port *port, struct address *client)
{
    struct sockaddr_storage peer;
    socklen_t size = sizeof peer;
    int connection = accept(port->socket, (struct sockaddr *)&peer, &size);
    if (connection < 0)
        return -1;
    *client = address_of(&peer, size, NULL);
    /* A frame is sent at once, and not held back for more to join it. */
    if (fcntl(connection, F_SETFL, O_NONBLOCK) != 0 ||
        !set_option(connection, IPPROTO_TCP, TCP_NODELAY, 1))
        descriptor_close(&connection);
    return connection;
}
