#include "host/accounts/identity.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <resolv.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/buffer.h"

#define CERTIFIED "-cert-v01@openssh.com"
#define ID_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

/* The fields of each kind of key, as OpenSSH's PROTOCOL.certkeys and PROTOCOL.u2f list them. */
static const struct {
    const char *certificate, *key;
    int fields;
} kinds[] = {
    {"ssh-ed25519" CERTIFIED, "ssh-ed25519", 1},
    {"ssh-rsa" CERTIFIED, "ssh-rsa", 2},
    {"ssh-dss" CERTIFIED, "ssh-dss", 4},
    {"ecdsa-sha2-nistp256" CERTIFIED, "ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384" CERTIFIED, "ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521" CERTIFIED, "ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519" CERTIFIED, "sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256" CERTIFIED, "sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

/* Returns where some fields end, each of which starts with its length; beyond `size` if cut short.
 */
static size_t skip_fields(const unsigned char *blob, size_t size, size_t start, int count)
{
    for (uint32_t length = 0; count > 0; count--, start += ntohl(length)) {
        if (start + sizeof length > size)
            return size + 1;
        memcpy(&length, blob + start, sizeof length);
        start += sizeof length;
        if (ntohl(length) > size - start)
            return size + 1;
    }
    return start;
}

/* A certificate is its type, a nonce, and then its key without the type. */
static bool extract_key(const unsigned char *blob, size_t size, size_t kind, struct buffer *key)
{
    uint32_t length = htonl((uint32_t)strlen(kinds[kind].key));
    size_t start = skip_fields(blob, size, 0, 2);
    size_t end = skip_fields(blob, size, start, kinds[kind].fields);
    if (end > size)
        return false;
    buffer_add(key, (const char *)&length, sizeof length);
    buffer_add_text(key, kinds[kind].key);
    buffer_add(key, (const char *)blob + start, end - start);
    return !key->failed;
}

static bool write_fingerprint(const unsigned char *key, size_t length, char id[ID_SIZE])
{
    SHA2_CTX hash;
    unsigned char digest[SHA256_DIGEST_LENGTH];
    char padded[2 * ID_SIZE];
    SHA256Init(&hash);
    SHA256Update(&hash, key, length);
    SHA256Final(digest, &hash);
    if (b64_ntop(digest, sizeof digest, padded, sizeof padded) < 0)
        return false;
    text_format(id, ID_SIZE, "%.*s", ID_SIZE - 1, padded); /* without the padding */
    for (char *odd = id; (odd = strpbrk(odd, "+/"));)
        *odd = *odd == '+' ? '-' : '_';
    return true;
}

static bool identify_blob(struct span type, const unsigned char *blob, size_t size,
                          struct identity *identity)
{
    struct buffer key = {0};
    size_t kind = 0;
    while (kind < COUNT_OF(kinds) && !span_is(type, kinds[kind].certificate))
        kind++;
    if (kind == COUNT_OF(kinds))
        return write_fingerprint(blob, size, identity->id);
    bool good = write_fingerprint(blob, size, identity->certificate) &&
                extract_key(blob, size, kind, &key) &&
                write_fingerprint((const unsigned char *)key.bytes, key.length, identity->id);
    buffer_free(&key);
    return good;
}

/* `line` is "TYPE BASE64". */
static bool read_key(struct span line, struct identity *identity)
{
    struct span type = span_take_until(&line, " ");
    span_take(&line, ' ');
    struct span word = span_take_until(&line, " ");
    char *base64 = strndup(word.start, span_length(word));
    unsigned char *key = malloc(span_length(word) + 1);
    int length = base64 && key ? b64_pton(base64, key, span_length(word) + 1) : 0;
    bool good = length > 0 && identify_blob(type, key, (size_t)length, identity);
    free(base64);
    free(key);
    return good;
}

bool identity_read(const char *methods, struct identity *identity)
{
    *identity = (struct identity){""};
    for (struct span rest = span_of(methods); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        if (span_starts_with(span_take_until(&line, " "), "publickey"))
            return span_take(&line, ' ') && read_key(line, identity);
    }
    return true;
}

bool identity_is_valid(const char *id)
{
    return strlen(id) == ID_SIZE - 1 && strspn(id, ID_ALPHABET) == ID_SIZE - 1;
}
