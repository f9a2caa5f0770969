#include "base/memory.h"

#include <stdatomic.h>
#include <stdlib.h>

static atomic_uint failures;

void *memory_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory && count > 0 && size > 0)
        failures++;
    return memory;
}

void *memory_resize(void *memory, size_t size)
{
    void *moved = realloc(memory, size);
    if (!moved)
        failures++;
    return moved;
}

unsigned memory_failures(void)
{
    return failures;
}
