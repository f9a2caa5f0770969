/*
 * A hash table for searches. Entries are numbered in the order of their arrival and never removed,
 * so the table is also the search's queue and its tree.
 */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TABLE_NONE UINT32_MAX

enum { TABLE_MAX_BYTES = 192 << 20 };

/* Start one as {words}: how many 64-bit words make a key. */
struct table {
    size_t words;
    uint64_t *entries; /* each is a key, and then one word for the caller */
    size_t count, capacity;
    uint32_t *slots;
    size_t slot_count;
};

uint32_t table_find(const struct table *table, const uint64_t *key);

/*
 * Returns the key's number, after adding it with `value` if it is new; then the number is the old
 * `count`. TABLE_NONE if memory or TABLE_MAX_BYTES runs out.
 */
uint32_t table_add(struct table *table, const uint64_t *key, uint64_t value);

/* A hint that the key will soon be looked up. */
void table_expect(const struct table *table, const uint64_t *key);

/* Leaves it empty, and ready for use. */
void table_free(struct table *table);

/* These pointers last until the next table_add. */
static inline const uint64_t *table_key(const struct table *table, size_t number)
{
    return &table->entries[number * (table->words + 1)];
}

static inline uint64_t *table_value(const struct table *table, size_t number)
{
    return &table->entries[number * (table->words + 1) + table->words];
}

#endif
