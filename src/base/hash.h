/* The 64-bit FNV-1a hash. The names of stored files are made from it, so it must never change. */
#ifndef BASE_HASH_H
#define BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* The hash of no bytes, which is the value to pass to the first call of hash_bytes. */
#define HASH_START UINT64_C(0xcbf29ce484222325)

/* Returns `hash` extended by `length` more bytes. */
static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * UINT64_C(0x100000001b3);
    return hash;
}

#endif
