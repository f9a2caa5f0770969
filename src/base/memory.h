/*
 * Allocates memory for the rules and the searches, and counts the failures.
 *
 * A search that runs out of memory gives up or takes another way, so it may end with another answer
 * than usual. Work whose answer must be the same everywhere, such as a daily level, reads the count
 * before and after, and fails if it has risen.
 */
#ifndef BASE_MEMORY_H
#define BASE_MEMORY_H

#include <stddef.h>

/* Works as calloc does, and counts a failure. */
void *memory_allocate(size_t count, size_t size);

/* Works as realloc does, and counts a failure. `size` must not be 0. */
void *memory_resize(void *memory, size_t size);

/* Rounds `size` up, so that objects of any type can follow one another at that distance. */
static inline size_t memory_aligned_size(size_t size)
{
    return (size + _Alignof(max_align_t) - 1) / _Alignof(max_align_t) * _Alignof(max_align_t);
}

/* Returns how often memory_allocate and memory_resize have failed, in any thread. */
unsigned memory_failures(void);

#endif
