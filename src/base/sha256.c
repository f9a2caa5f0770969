#include "base/sha256.h"

#include <stdint.h>
#include <string.h>

enum { BLOCK_BYTES = 64, LENGTH_BYTES = 8, ROUNDS = 64, WORDS = 8 };

/* The fractions of the square roots, and of the cube roots, of the first primes. */
static const uint32_t initial[WORDS] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                                        0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
static const uint32_t round_constants[ROUNDS] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

static uint32_t rotate(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

static void expand(const unsigned char *block, uint32_t schedule[ROUNDS])
{
    for (int i = 0; i < BLOCK_BYTES / 4; i++, block += 4)
        schedule[i] = (uint32_t)block[0] << 24 | (uint32_t)block[1] << 16 |
                      (uint32_t)block[2] << 8 | block[3];
    for (int i = BLOCK_BYTES / 4; i < ROUNDS; i++) {
        uint32_t far = schedule[i - 15];
        uint32_t near = schedule[i - 2];
        schedule[i] = schedule[i - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) +
                      schedule[i - 7] + (rotate(near, 17) ^ rotate(near, 19) ^ near >> 10);
    }
}

static void absorb(uint32_t state[WORDS], const unsigned char *block)
{
    enum { A, B, C, D, E, F, G, H };
    uint32_t schedule[ROUNDS];
    uint32_t work[WORDS];
    expand(block, schedule);
    memcpy(work, state, sizeof work);
    for (int i = 0; i < ROUNDS; i++) {
        uint32_t choice = (work[E] & work[F]) ^ (~work[E] & work[G]);
        uint32_t majority = (work[A] & work[B]) ^ (work[A] & work[C]) ^ (work[B] & work[C]);
        uint32_t first = work[H] +
                         (rotate(work[E], 6) ^ rotate(work[E], 11) ^ rotate(work[E], 25)) + choice +
                         round_constants[i] + schedule[i];
        uint32_t second =
            (rotate(work[A], 2) ^ rotate(work[A], 13) ^ rotate(work[A], 22)) + majority;
        memmove(&work[B], &work[A], sizeof work - sizeof *work);
        work[E] += first;
        work[A] = first + second;
    }
    for (int i = 0; i < WORDS; i++)
        state[i] += work[i];
}

void sha256(const unsigned char *bytes, size_t length, unsigned char digest[SHA256_BYTES])
{
    uint32_t state[WORDS];
    unsigned char tail[2 * BLOCK_BYTES] = {0};
    size_t left = length % BLOCK_BYTES;
    size_t padded = left + 1 + LENGTH_BYTES > BLOCK_BYTES ? sizeof tail : BLOCK_BYTES;
    memcpy(state, initial, sizeof state);
    for (size_t done = 0; done < length - left; done += BLOCK_BYTES)
        absorb(state, bytes + done);
    memcpy(tail, bytes + length - left, left);
    tail[left] = 0x80;
    for (size_t i = 0; i < LENGTH_BYTES; i++)
        tail[padded - 1 - i] = (unsigned char)((uint64_t)length * 8 >> 8 * i);
    for (size_t done = 0; done < padded; done += BLOCK_BYTES)
        absorb(state, tail + done);
    for (int i = 0; i < SHA256_BYTES; i++)
        digest[i] = (unsigned char)(state[i / 4] >> (24 - i % 4 * 8));
}
