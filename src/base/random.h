/*
 * The SplitMix64 random number generator, which gives the same numbers from the same seed on every
 * machine, and hash functions for integers that are built from it.
 */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/*
 * A random number generator. Initialise it as {seed}. C leaves the order of evaluation open, so
 * never draw two numbers in one expression.
 */
struct rng {
    uint64_t state;
};

/* Hashes a 64-bit number, so that each bit of the result depends on every bit of `bits`. */
static inline uint64_t hash_integer(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94d049bb133111eb);
    return bits ^ bits >> 31;
}

/* Returns `hash` combined with one more number. */
static inline uint64_t hash_combine(uint64_t hash, int64_t number)
{
    return hash_integer(hash + UINT64_C(0x9e3779b97f4a7c15) + (uint64_t)number);
}

/* Returns a random number from `low` to `high`, both included. */
static inline int rng_between(struct rng *rng, int low, int high)
{
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    return low + (int)(hash_integer(rng->state) % (uint64_t)(high - low + 1));
}

/* Returns true with a probability of `percent` in 100. */
static inline bool rng_chance(struct rng *rng, int percent)
{
    return rng_between(rng, 1, 100) <= percent;
}

#endif
