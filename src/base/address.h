/* Internet addresses, and the networks that are made of all addresses with one prefix. */
#ifndef BASE_ADDRESS_H
#define BASE_ADDRESS_H

#include <stdbool.h>

/*
 * The lengths of two IPv6 prefixes. A machine may use any address in its subnet, and a customer of
 * a provider is often given a whole site.
 */
enum { IPV6_SUBNET_BITS = 64, IPV6_SITE_BITS = 48 };

/* An address or a network. A zeroed one is unknown: it holds nothing, and nothing holds it. */
struct address {
    int size;                /* how many of `bytes` are in use: 4 for IPv4, and 16 for IPv6 */
    int bits;                /* the length of the prefix; all the bits for a single address */
    unsigned char bytes[16]; /* the bits beyond the prefix are zero */
};

/*
 * Reads a numeric address, or a network such as "192.0.2.0/24". An IPv4 address that is written as
 * IPv6 becomes IPv4, and a zone such as "%eth0" is ignored. Returns false, with `address` zeroed,
 * for any other text.
 */
bool address_read(const char *text, struct address *address);

/* The text of an address, in a struct so that it can be returned by value. */
struct address_text {
    char text[56];
};

/* Returns the shortest text that address_read reads as `address`, or "" if it is unknown. */
struct address_text address_text(struct address address);

/* Returns the network of `bits` bits around an IPv6 address. Any other address is unchanged. */
struct address address_widen_ipv6(struct address address, int bits);

/* Returns whether `address` lies within `network`, which may be a single address. */
bool address_is_in(struct address address, struct address network);

#endif
