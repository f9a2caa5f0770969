#include "host/accounts/identity.h"

#include <arpa/inet.h>
#include <nettle/base64.h>
#include <nettle/sha2.h>
#include <nettle/version.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/buffer.h"

#define CERTIFICATE_SUFFIX "-cert-v01@openssh.com"
#define ID_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

/*
 * For each type of key: the name of its certificates, its own name, and how many fields it has, as
 * OpenSSH's PROTOCOL.certkeys and PROTOCOL.u2f list them. Its versions have two names for ML-DSA.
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
    {"ssh-mldsa44-ed25519" CERTIFICATE_SUFFIX, "ssh-mldsa44-ed25519@openssh.com", 1},
    {"ssh-mldsa44-ed25519-cert", "ssh-mldsa44-ed25519", 1},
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

static void write_fingerprint(const unsigned char *key, size_t length, char id[ID_SIZE])
{
    struct sha256_ctx hash;
    unsigned char digest[SHA256_DIGEST_SIZE];
    sha256_init(&hash);
    sha256_update(&hash, length, key);
#if NETTLE_VERSION_MAJOR >= 4
    sha256_digest(&hash, digest);
#else
    sha256_digest(&hash, sizeof digest, digest);
#endif
    struct base64_encode_ctx encoder;
    char padded[BASE64_ENCODE_LENGTH(sizeof digest) + BASE64_ENCODE_FINAL_LENGTH];
    base64url_encode_init(&encoder);
    size_t encoded = base64_encode_update(&encoder, padded, sizeof digest, digest);
    base64_encode_final(&encoder, padded + encoded);
    text_format(id, ID_SIZE, "%.*s", ID_SIZE - 1, padded); /* without the padding */
}

/* Fills `identity` from the decoded bytes of a key or a certificate. */
static bool identify_blob(struct span type, const unsigned char *blob, size_t size,
                          struct identity *identity)
{
    struct buffer key = {0};
    size_t index = 0;
    while (index < COUNT_OF(key_types) && !span_is(type, key_types[index].certificate))
        index++;
    bool is_certificate = index < COUNT_OF(key_types);
    write_fingerprint(blob, size, is_certificate ? identity->certificate : identity->id);
    if (!is_certificate)
        return true;
    bool good = extract_key(blob, size, index, &key);
    if (good)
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
    struct base64_decode_ctx decoder;
    size_t length = BASE64_DECODE_LENGTH(span_length(word));
    unsigned char *key = malloc(length + 1);
    base64_decode_init(&decoder);
    bool good =
        key && base64_decode_update(&decoder, &length, key, span_length(word), word.start) &&
        base64_decode_final(&decoder) && length > 0 && identify_blob(type, key, length, identity);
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
