#include "base/address.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>

#include "base/text.h"

enum { IPV4_SIZE = 4, IPV6_SIZE = 16, MAPPED_PREFIX_SIZE = IPV6_SIZE - IPV4_SIZE };

/* How an IPv4 address begins when it is written as IPv6. */
static const unsigned char mapped_prefix[MAPPED_PREFIX_SIZE] = {[10] = 0xFF, [11] = 0xFF};

static struct address with_prefix(struct address address, int bits)
{
    address.bits = bits;
    for (int bit = bits; bit < 8 * IPV6_SIZE; bit++)
        address.bytes[bit / 8] &= (unsigned char)~(0x80 >> bit % 8);
    return address;
}

static struct address unmapped(struct address address)
{
    if (address.bits < 8 * MAPPED_PREFIX_SIZE ||
        memcmp(address.bytes, mapped_prefix, MAPPED_PREFIX_SIZE) != 0)
        return address;
    struct address plain = {IPV4_SIZE, address.bits - 8 * MAPPED_PREFIX_SIZE};
    memcpy(plain.bytes, address.bytes + MAPPED_PREFIX_SIZE, IPV4_SIZE);
    return plain;
}

bool address_read(const char *text, struct address *address)
{
    char plain[INET6_ADDRSTRLEN] = "";
    size_t length = strcspn(text, "%/");
    const char *slash = strchr(text, '/');
    struct address read = {strchr(text, ':') ? IPV6_SIZE : IPV4_SIZE};
    char *end = NULL;
    long bits = slash ? strtol(slash + 1, &end, 10) : 8L * read.size;
    *address = (struct address){0};
    if (length >= sizeof plain || bits > 8L * read.size ||
        (slash && (!ascii_is_digit(slash[1]) || *end)))
        return false;
    memcpy(plain, text, length);
    if (inet_pton(read.size == IPV6_SIZE ? AF_INET6 : AF_INET, plain, read.bytes) != 1)
        return false;
    *address = unmapped(with_prefix(read, (int)bits));
    return true;
}

struct address_text address_text(struct address address)
{
    struct address_text words = {""};
    if (address.size &&
        inet_ntop(address.size == IPV6_SIZE ? AF_INET6 : AF_INET, address.bytes, words.text,
                  sizeof words.text) &&
        address.bits < 8 * address.size)
        text_append(words.text, sizeof words.text, "/%d", address.bits);
    return words;
}

struct address address_widen_ipv6(struct address address, int bits)
{
    return address.size == IPV6_SIZE && address.bits > bits ? with_prefix(address, bits) : address;
}

bool address_is_in(struct address address, struct address network)
{
    return address.size && address.size == network.size && address.bits >= network.bits &&
           memcmp(with_prefix(address, network.bits).bytes, network.bytes, IPV6_SIZE) == 0;
}
