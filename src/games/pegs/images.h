/* Positions that are turned or mirrored alike are one to a search, which keeps the least of them.
 */
#ifndef GAMES_PEGS_IMAGES_H
#define GAMES_PEGS_IMAGES_H

#include "games/pegs/analysis.h"

/* A position under each symmetry, word by word. */
struct images {
    uint64_t of[MAX_WORDS][MAX_SYMMETRIES];
};

struct mirrors {
    const struct analysis *analysis;
    uint64_t (*pegs)[MAX_SYMMETRIES]; /* the images of one peg in each hole, `words` to a hole */
};

/* False if memory runs out. Call mirrors_free in either case. */
bool mirrors_start(struct mirrors *mirrors, const struct analysis *analysis);
void mirrors_free(struct mirrors *mirrors);

void images_find(const struct mirrors *mirrors, const uint64_t *position, struct images *images);
void images_leap(const struct mirrors *mirrors, const struct images *before,
                 const struct leap *leap, struct images *after);
void images_least(const struct mirrors *mirrors, const struct images *images, uint64_t *least);

/* The least image of a position. */
void least_image(const struct mirrors *mirrors, const uint64_t *position, uint64_t *least);

#endif
