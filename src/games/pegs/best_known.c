#include "games/pegs/best_known.h"

#include "base/array.h"

/*
 * Boards are found by their fingerprint, a hash of their contents, so an entry also applies to a
 * saved game and does not apply to an edited board. Each entry comes from "solve --shortest". Where
 * that beats par, tests/data/best-known holds the solution.
 */
static const struct {
    uint64_t fingerprint;
    struct best_known best;
} boards[] = {
    {UINT64_C(0xbede4f4186eb674b), {5, true}},   /* 01 */
    {UINT64_C(0xb213650afd6f26e1), {1, true}},   /* 02 */
    {UINT64_C(0x80cafb94894f2778), {6, true}},   /* 03 */
    {UINT64_C(0xdd3f197409cb2f01), {8, true}},   /* 04 */
    {UINT64_C(0x39745c0c36a881b3), {8, true}},   /* 05 */
    {UINT64_C(0x1169aea659c4dcc8), {9, true}},   /* 06 */
    {UINT64_C(0xdba67e1632d5d9f6), {8, true}},   /* 07 */
    {UINT64_C(0xdb9c791d96639936), {18, true}},  /* 08 */
    {UINT64_C(0xf643917a806bc373), {20, false}}, /* 09 */
    {UINT64_C(0x712abeef5594398b), {19, false}}, /* 10 */
    {UINT64_C(0xc4a928d83e25d2fe), {23, false}}, /* 11 */
    {UINT64_C(0x1e5220ea75afc39f), {27, false}}, /* 12 */
    {UINT64_C(0x8297a51305936d49), {3, true}},   /* 13 */
    {UINT64_C(0x29840eba2d8c05e2), {5, true}},   /* 14 */
    {UINT64_C(0xd5ddbf02c936a543), {7, true}},   /* 15 */
    {UINT64_C(0xe9cef39099a4dd81), {10, true}},  /* 16 */
    {UINT64_C(0xd88a337ee6d2019e), {11, true}},  /* 17 */
    {UINT64_C(0x949d219998923c21), {14, true}},  /* 18 */
    {UINT64_C(0x949b0c4a47535268), {10, true}},  /* 19 */
    {UINT64_C(0x39dbe50d528f9794), {12, true}},  /* 20 */
    {UINT64_C(0x7456f9bdf0f1696b), {3, true}},   /* 21 */
    {UINT64_C(0x0f0099244f4cdcdb), {6, true}},   /* 22 */
    {UINT64_C(0x32f7bcf3312d71a8), {3, true}},   /* 23 */
    {UINT64_C(0xf4e69371171e57db), {9, true}},   /* 24 */
    {UINT64_C(0xd78a472cea035f92), {7, true}},   /* 25 */
    {UINT64_C(0xcfdaa7f4602fb3cf), {12, true}},  /* 26 */
    {UINT64_C(0xa4a51a9b39445d81), {14, true}},  /* 27 */
    {UINT64_C(0x53ac6547675b64b3), {10, true}},  /* 28 */
};

struct best_known best_known_of(const struct level *level)
{
    uint64_t fingerprint = level_fingerprint(level);
    for (size_t i = 0; i < COUNT_OF(boards); i++) {
        if (boards[i].fingerprint == fingerprint)
            return boards[i].best;
    }
    return (struct best_known){0};
}
