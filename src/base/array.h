/* Helpers for fixed and growing arrays, and for sets of bits kept in bytes. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stddef.h>

/* Gives the number of elements of an array. It does not work on a pointer. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/*
 * Grows the malloc'd array `items`, which may be NULL, to hold at least `needed` items. Returns its
 * new address and updates `*capacity`. Returns NULL if memory runs out; `items` is then still
 * valid.
 */
void *array_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);

/* Returns the number of bytes that hold `count` bits. */
static inline size_t bits_size(size_t count)
{
    return (count + 7) / 8;
}

/* Returns whether bit number `index` is set. */
static inline bool bits_get(const unsigned char *bits, int index)
{
    return bits[index / 8] >> (index % 8) & 1;
}

/* Inverts bit number `index`. */
static inline void bits_flip(unsigned char *bits, int index)
{
    bits[index / 8] ^= (unsigned char)(1U << (index % 8));
}

#endif
