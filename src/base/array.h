/* Helpers for fixed and growing arrays, and for sets of bits kept in bytes. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/*
 * Returns `items` with room for `needed` of them, and updates `*capacity`.
 * Returns NULL if memory runs out; `items` is then still valid.
 */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

static inline size_t bits_size(size_t count)
{
    return (count + 7) / 8;
}

static inline bool bits_get(const unsigned char *bits, int index)
{
    return bits[index / 8] >> (index % 8) & 1;
}

static inline void bits_flip(unsigned char *bits, int index)
{
    bits[index / 8] ^= (unsigned char)(1U << (index % 8));
}

#endif
