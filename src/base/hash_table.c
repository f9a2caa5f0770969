#include "base/hash_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/random.h"

enum { FIRST_SLOTS = 1024 };

static bool same_key(const uint64_t *a, const uint64_t *b, size_t words)
{
    while (words > 0 && a[words - 1] == b[words - 1])
        words--;
    return words == 0;
}

static uint64_t hash_of(const struct hash_table *table, const uint64_t *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < table->words; i++)
        hash = hash_integer(hash ^ key[i]);
    return hash;
}

void hash_table_prefetch(const struct hash_table *table, const uint64_t *key)
{
#ifdef __GNUC__
    if (table->slots)
        __builtin_prefetch(&table->slots[hash_of(table, key) & (table->slot_count - 1)]);
#endif
}

/* Returns the slot that holds the key, or else the free slot where it belongs. */
static uint32_t *slot_for(const struct hash_table *table, const uint64_t *key)
{
    for (uint64_t hash = hash_of(table, key);; hash++) {
        uint32_t *slot = &table->slots[hash & (table->slot_count - 1)];
        if (*slot == 0 || same_key(hash_table_key(table, *slot - 1), key, table->words))
            return slot;
    }
}

uint32_t hash_table_find(const struct hash_table *table, const uint64_t *key)
{
    return table->count > 0 ? *slot_for(table, key) - 1 : HASH_TABLE_NONE;
}

/* Doubles the table, which is never more than half full. Returns false if it cannot. */
static bool grow(struct hash_table *table)
{
    size_t entry_size = (table->words + 1) * sizeof *table->entries;
    size_t slot_count = table->slot_count ? 2 * table->slot_count : FIRST_SLOTS;
    if (slot_count / 2 * entry_size + slot_count * sizeof *table->slots > HASH_TABLE_MAX_BYTES)
        return false;
    uint64_t *entries = array_reserve(table->entries, &table->capacity, slot_count / 2, entry_size);
    if (!entries)
        return false;
    table->entries = entries;
    uint32_t *slots = memory_allocate(slot_count, sizeof *slots);
    if (!slots)
        return false;
    free(table->slots);
    table->slots = slots;
    table->slot_count = slot_count;
    for (size_t i = 0; i < table->count; i++) {
        uint64_t hash = hash_of(table, hash_table_key(table, i));
        while (slots[hash & (slot_count - 1)])
            hash++;
        slots[hash & (slot_count - 1)] = (uint32_t)i + 1;
    }
    return true;
}

uint32_t hash_table_add(struct hash_table *table, const uint64_t *key, uint64_t value)
{
    if (table->count == table->slot_count / 2 && !grow(table))
        return HASH_TABLE_NONE;
    uint32_t *slot = slot_for(table, key);
    if (*slot == 0) {
        memcpy(&table->entries[table->count * (table->words + 1)], key, table->words * sizeof *key);
        *hash_table_value(table, table->count) = value;
        *slot = (uint32_t)++table->count;
    }
    return *slot - 1;
}

void hash_table_free(struct hash_table *table)
{
    free(table->entries);
    free(table->slots);
    *table = (struct hash_table){table->words};
}
