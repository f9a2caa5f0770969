/*
 * Lets the peg solitaire searches treat rotations and reflections of a position as one.
 *
 * A position (an arrangement of pegs; see analysis.h) has one image, a rotated or reflected copy,
 * under each symmetry of the board. The image that compares lowest is its canonical form, and a
 * search stores only that.
 */
#ifndef GAMES_PEGS_SYMMETRY_H
#define GAMES_PEGS_SYMMETRY_H

#include "games/pegs/analysis.h"

/* All the images of one position, indexed by word and then by symmetry. */
struct position_images {
    uint64_t of[MAX_WORDS][MAX_SYMMETRIES];
};

/* A table from which the images of any position on one board are quickly computed. */
struct symmetry_table {
    const struct board_analysis *analysis;

    /* The images of a single peg, indexed by hole * `words` + word, and then by symmetry. */
    uint64_t (*pegs)[MAX_SYMMETRIES];
};

/*
 * Builds the table, which `analysis` must outlive. Returns false if memory runs out. Call
 * symmetry_table_free in either case.
 */
bool symmetry_table_init(struct symmetry_table *symmetries, const struct board_analysis *analysis);

/* Frees the memory that the table owns. */
void symmetry_table_free(struct symmetry_table *symmetries);

/* Computes all the images of a position. */
void images_compute(const struct symmetry_table *symmetries, const uint64_t *position,
                    struct position_images *images);

/* Computes the images `after` a jump from those `before` it, faster than images_compute could. */
void images_after_jump(const struct symmetry_table *symmetries,
                       const struct position_images *before, const struct numbered_jump *jump,
                       struct position_images *after);

/* Copies the lowest of a position's images to `canonical`. */
void images_canonical(const struct symmetry_table *symmetries, const struct position_images *images,
                      uint64_t *canonical);

/* Computes the canonical form of a position. */
void canonical_position(const struct symmetry_table *symmetries, const uint64_t *position,
                        uint64_t *canonical);

#endif
