#include "games/pegs/images.h"

#include <stdlib.h>
#include <string.h>

bool mirrors_start(struct mirrors *mirrors, const struct analysis *analysis)
{
    mirrors->analysis = analysis;
    mirrors->pegs = calloc((size_t)analysis->hole_count * analysis->words, sizeof *mirrors->pegs);
    for (int hole = 0; mirrors->pegs && hole < analysis->hole_count; hole++) {
        for (int way = 0; way < MAX_SYMMETRIES; way++) {
            size_t image = (size_t)analysis->images[hole][way];
            mirrors->pegs[(size_t)hole * analysis->words + image / 64][way] = UINT64_C(1)
                                                                              << image % 64;
        }
    }
    return mirrors->pegs != NULL;
}

void mirrors_free(struct mirrors *mirrors)
{
    free((void *)mirrors->pegs);
    mirrors->pegs = NULL;
}

static const uint64_t *images_of_peg(const struct mirrors *mirrors, int hole, size_t word)
{
    return mirrors->pegs[(size_t)hole * mirrors->analysis->words + word];
}

void images_find(const struct mirrors *mirrors, const uint64_t *position, struct images *images)
{
    for (size_t word = 0; word < mirrors->analysis->words; word++) {
        uint64_t sum[MAX_SYMMETRIES] = {0};
        for (int hole = 0; hole < mirrors->analysis->hole_count; hole++) {
            if (!position_has(position, hole))
                continue;
            for (int way = 0; way < MAX_SYMMETRIES; way++)
                sum[way] |= images_of_peg(mirrors, hole, word)[way];
        }
        memcpy(images->of[word], sum, sizeof sum);
    }
}

void images_leap(const struct mirrors *mirrors, const struct images *before,
                 const struct leap *leap, struct images *after)
{
    for (size_t word = 0; word < mirrors->analysis->words; word++) {
        const uint64_t *from = images_of_peg(mirrors, leap->from, word);
        const uint64_t *over = images_of_peg(mirrors, leap->over, word);
        const uint64_t *to = images_of_peg(mirrors, leap->to, word);
        for (int way = 0; way < MAX_SYMMETRIES; way++)
            after->of[word][way] = before->of[word][way] ^ from[way] ^ over[way] ^ to[way];
    }
}

void images_least(const struct mirrors *mirrors, const struct images *images, uint64_t *least)
{
    size_t words = mirrors->analysis->words;
    int best = 0;
    for (int way = 1; way < MAX_SYMMETRIES; way++) {
        size_t word = 0;
        while (word < words && images->of[word][way] == images->of[word][best])
            word++;
        best = word < words && images->of[word][way] < images->of[word][best] ? way : best;
    }
    for (size_t word = 0; word < words; word++)
        least[word] = images->of[word][best];
}

void least_image(const struct mirrors *mirrors, const uint64_t *position, uint64_t *least)
{
    struct images images;
    images_find(mirrors, position, &images);
    images_least(mirrors, &images, least);
}
