#include "games/pegs/symmetry.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool symmetry_table_init(struct symmetry_table *symmetries, const struct board_analysis *analysis)
{
    symmetries->analysis = analysis;
    symmetries->pegs =
        memory_allocate((size_t)analysis->hole_count * analysis->words, sizeof *symmetries->pegs);
    for (int hole = 0; symmetries->pegs && hole < analysis->hole_count; hole++) {
        for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++) {
            size_t image = (size_t)analysis->images[hole][symmetry];
            symmetries->pegs[(size_t)hole * analysis->words + image / 64][symmetry] = UINT64_C(1)
                                                                                      << image % 64;
        }
    }
    return symmetries->pegs != NULL;
}

void symmetry_table_free(struct symmetry_table *symmetries)
{
    free((void *)symmetries->pegs);
    symmetries->pegs = NULL;
}

/* Returns one word of a single peg's image under each symmetry. */
static const uint64_t *images_of_peg(const struct symmetry_table *symmetries, int hole, size_t word)
{
    return symmetries->pegs[(size_t)hole * symmetries->analysis->words + word];
}

void images_compute(const struct symmetry_table *symmetries, const uint64_t *position,
                    struct position_images *images)
{
    for (size_t word = 0; word < symmetries->analysis->words; word++) {
        uint64_t sum[MAX_SYMMETRIES] = {0};
        for (int hole = 0; hole < symmetries->analysis->hole_count; hole++) {
            if (!position_has(position, hole))
                continue;
            for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++)
                sum[symmetry] |= images_of_peg(symmetries, hole, word)[symmetry];
        }
        memcpy(images->of[word], sum, sizeof sum);
    }
}

void images_after_jump(const struct symmetry_table *symmetries,
                       const struct position_images *before, const struct numbered_jump *jump,
                       struct position_images *after)
{
    for (size_t word = 0; word < symmetries->analysis->words; word++) {
        const uint64_t *from = images_of_peg(symmetries, jump->from, word);
        const uint64_t *over = images_of_peg(symmetries, jump->over, word);
        const uint64_t *to = images_of_peg(symmetries, jump->to, word);
        for (int symmetry = 0; symmetry < MAX_SYMMETRIES; symmetry++)
            after->of[word][symmetry] =
                before->of[word][symmetry] ^ from[symmetry] ^ over[symmetry] ^ to[symmetry];
    }
}

void images_canonical(const struct symmetry_table *symmetries, const struct position_images *images,
                      uint64_t *canonical)
{
    size_t words = symmetries->analysis->words;
    int best = 0;
    for (int symmetry = 1; symmetry < MAX_SYMMETRIES; symmetry++) {
        size_t word = 0;
        while (word < words && images->of[word][symmetry] == images->of[word][best])
            word++;
        best =
            word < words && images->of[word][symmetry] < images->of[word][best] ? symmetry : best;
    }
    for (size_t word = 0; word < words; word++)
        canonical[word] = images->of[word][best];
}

void canonical_position(const struct symmetry_table *symmetries, const uint64_t *position,
                        uint64_t *canonical)
{
    struct position_images images;
    images_compute(symmetries, position, &images);
    images_canonical(symmetries, &images, canonical);
}
