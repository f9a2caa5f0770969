#include "host/accounts/identity.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <resolv.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/buffer.h"

#define CERTIFICATE_SUFFIX "-cert-v01@openssh.com"
#define ID_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

/*
 * For each type of key: the name of its certificates, its own name, and how many fields it has, as
 * OpenSSH's PROTOCOL.certkeys and PROTOCOL.u2f list them.
 */
static const struct {
    const char *certificate, *key;
    int fields;
} key_types[] = {
    {"ssh-ed25519" CERTIFICATE_SUFFIX, "ssh-ed25519", 1},
    {"ssh-rsa" CERTIFICATE_SUFFIX, "ssh-rsa", 2},
    {"ssh-dss" CERTIFICATE_SUFFIX, "ssh-dss", 4},
    {"ecdsa-sha2-nistp256" CERTIFICATE_SUFFIX, "ecdsa-sha2-nistp256", 2},
    {"ecdsa-sha2-nistp384" CERTIFICATE_SUFFIX, "ecdsa-sha2-nistp384", 2},
    {"ecdsa-sha2-nistp521" CERTIFICATE_SUFFIX, "ecdsa-sha2-nistp521", 2},
    {"sk-ssh-ed25519" CERTIFICATE_SUFFIX, "sk-ssh-ed25519@openssh.com", 2},
    {"sk-ecdsa-sha2-nistp256" CERTIFICATE_SUFFIX, "sk-ecdsa-sha2-nistp256@openssh.com", 3},
};

/*
 * Returns the offset after `count` fields from `start`, each of which begins with its length.
 * Returns more than `size` if the blob is cut short.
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

/*
 * Adds the key inside a certificate to `key`. A certificate begins with its type, a nonce, and the
 * key's fields. `index` is its row in key_types.
 */
static bool extract_key(const unsigned char *blob, size_t size, size_t index, struct buffer *key)
{
    uint32_t length = htonl((uint32_t)strlen(key_types[index].key));
    size_t start = skip_fields(blob, size, 0, 2);
    size_t end = skip_fields(blob, size, start, key_types[index].fields);
    if (end > size)
        return false;
    buffer_add(key, (const char *)&length, sizeof length);
    buffer_add_text(key, key_types[index].key);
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
    for (char *symbol = id; (symbol = strpbrk(symbol, "+/"));)
        *symbol = *symbol == '+' ? '-' : '_';
    return true;
}

/* Fills `identity` from the decoded bytes of a key or a certificate. */
static bool identify_blob(struct span type, const unsigned char *blob, size_t size,
                          struct identity *identity)
{
    struct buffer key = {0};
    size_t index = 0;
    while (index < COUNT_OF(key_types) && !span_is(type, key_types[index].certificate))
        index++;
    if (index == COUNT_OF(key_types))
        return write_fingerprint(blob, size, identity->id);
    bool good = write_fingerprint(blob, size, identity->certificate) &&
                extract_key(blob, size, index, &key) &&
                write_fingerprint((const unsigned char *)key.bytes, key.length, identity->id);
    buffer_free(&key);
    return good;
}

/* Fills `identity` from a `line` of the form "TYPE BASE64". */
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
