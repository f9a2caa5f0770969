/* SHA-256, as FIPS 180-4 defines it. */
#ifndef BASE_SHA256_H
#define BASE_SHA256_H

#include <stddef.h>

enum { SHA256_BYTES = 32 };

void sha256(const unsigned char *bytes, size_t length, unsigned char digest[SHA256_BYTES]);

#endif
