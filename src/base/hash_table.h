/*
 * A hash table for the solvers, from keys of a fixed size to 64-bit values. Entries are numbered
 * from 0 in the order in which they were added, and are never removed. So a breadth-first search
 * can use the table as its queue, and as its tree by storing a parent's number in each value.
 */
#ifndef BASE_HASH_TABLE_H
#define BASE_HASH_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The entry number that means "no entry". */
#define HASH_TABLE_NONE UINT32_MAX

/* The most memory that one table may use. */
enum { HASH_TABLE_MAX_BYTES = 192 << 20 };

/* A hash table. To initialise it, set `words` and zero the rest. */
struct hash_table {
    size_t words;           /* how many 64-bit words make a key */
    uint64_t *entries;      /* each entry is a key followed by one word for its value */
    size_t count, capacity; /* in entries */
    uint32_t *slots;        /* the open-addressed index: an entry's number plus one, or 0 if free */
    size_t slot_count;      /* a power of two, or 0 before the first addition */
};

/* Returns the number of the entry with this key, or HASH_TABLE_NONE. */
uint32_t hash_table_find(const struct hash_table *table, const uint64_t *key);

/*
 * Returns the number of the entry with this key. A new key is first added with `value`, and its
 * number is the previous `count`; an existing key keeps its value. Returns HASH_TABLE_NONE if the
 * table is full and cannot grow, for lack of memory or because of HASH_TABLE_MAX_BYTES, even for a
 * key that the table already holds.
 */
uint32_t hash_table_add(struct hash_table *table, const uint64_t *key, uint64_t value);

/* Prefetches the key's slot into the CPU's cache, to speed up a look-up that follows soon. */
void hash_table_prefetch(const struct hash_table *table, const uint64_t *key);

/* Frees all entries, and leaves the table empty and ready for use. */
void hash_table_free(struct hash_table *table);

/* Returns the key of an entry. The pointer is valid until the next hash_table_add. */
static inline const uint64_t *hash_table_key(const struct hash_table *table, size_t number)
{
    return &table->entries[number * (table->words + 1)];
}

/* Returns the address of an entry's value. It is valid until the next hash_table_add. */
static inline uint64_t *hash_table_value(const struct hash_table *table, size_t number)
{
    return &table->entries[number * (table->words + 1) + table->words];
}

#endif
