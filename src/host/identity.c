#include "host/identity.h"

#include <string.h>

#include "base/sha256.h"

#define LETTERS_AND_DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define KEY_ALPHABET LETTERS_AND_DIGITS "+/"
#define ID_ALPHABET LETTERS_AND_DIGITS "-_"

static void decode(struct span text, struct buffer *bytes)
{
    static const char alphabet[] = KEY_ALPHABET;
    unsigned bits = 0;
    int count = 0;
    for (const char *digit = text.start; digit < text.end; digit++) {
        bits = (bits << 6 | (unsigned)(strchr(alphabet, *digit) - alphabet)) & 0xFFFF;
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add(bytes, (const char *)&(unsigned char){(unsigned char)(bits >> count)}, 1);
        }
    }
}

static void encode(const unsigned char digest[SHA256_BYTES + 1], char id[ID_SIZE])
{
    for (int i = 0; i < ID_SIZE - 1; i++) {
        const unsigned char *pair = &digest[6 * i / 8];
        id[i] = ID_ALPHABET[(pair[0] << 8 | pair[1]) >> (10 - 6 * i % 8) & 0x3F];
    }
    id[ID_SIZE - 1] = '\0';
}

/* `line` is "TYPE BASE64". */
static bool read_key(struct span line, char id[ID_SIZE])
{
    unsigned char digest[SHA256_BYTES + 1] = {0};
    struct buffer key = {0};
    span_take_until(&line, " ");
    span_take(&line, ' ');
    decode(span_take_while(&line, KEY_ALPHABET), &key);
    span_take_while(&line, "=");
    bool good = key.length > 0 && !key.failed && (span_is_empty(line) || span_take(&line, ' '));
    if (good) {
        sha256((const unsigned char *)key.bytes, key.length, digest);
        encode(digest, id);
    }
    buffer_free(&key);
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
