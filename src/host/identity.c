#include "host/identity.h"

#include <netinet/in.h>
#include <resolv.h>
#include <sha2.h>
#include <stdlib.h>
#include <string.h>

#define ID_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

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
    text_format(id, ID_SIZE, "%s", padded);
    for (char *odd = id; (odd = strpbrk(odd, "+/"));)
        *odd = *odd == '+' ? '-' : '_';
    return true;
}

/* `line` is "TYPE BASE64". */
static bool read_key(struct span line, char id[ID_SIZE])
{
    span_take_until(&line, " ");
    span_take(&line, ' ');
    struct span word = span_take_until(&line, " ");
    char *base64 = strndup(word.start, span_length(word));
    unsigned char *key = malloc(span_length(word) + 1);
    int length = base64 && key ? b64_pton(base64, key, span_length(word) + 1) : 0;
    bool good = length > 0 && write_fingerprint(key, (size_t)length, id);
    free(base64);
    free(key);
    return good;
}

bool identity_read(const char *methods, char id[ID_SIZE])
{
    id[0] = '\0';
    for (struct span rest = span_of(methods); !span_is_empty(rest);) {
        struct span line = span_take_line(&rest);
        if (span_starts_with(span_take_until(&line, " "), "publickey"))
            return span_take(&line, ' ') && read_key(line, id);
    }
    return true;
}

bool identity_is_valid(const char *id)
{
    return strlen(id) == ID_SIZE - 1 && strspn(id, ID_ALPHABET) == ID_SIZE - 1;
}
