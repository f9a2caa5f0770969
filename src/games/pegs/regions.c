#include "games/pegs/regions.h"

#include <string.h>

#include "base/array.h"

enum { REGION_MAX_HOLES = 4 };

/* One region, as the numbers of its holes. */
struct region {
    int holes[REGION_MAX_HOLES]; /* a smaller region repeats its first hole */
};

/*
 * The shapes that a region can have, as offsets from its first hole, with the kinds of board that
 * each suits. At most four suit either kind, which sets the size of `struct regions`.
 */
static const struct region_shape {
    bool square, triangular;
    struct hole steps[REGION_MAX_HOLES];
} shapes[] = {
    {true, true, {{0, 0}}},
    {true, false, {{0, 0}, {1, 0}}},
    {true, false, {{0, 0}, {0, 1}}},
    {false, true, {{0, 0}, {2, 0}}},
    {false, true, {{0, 0}, {1, 1}}},
    {false, true, {{0, 0}, {-1, 1}}},
    {true, false, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
};

static bool includes(const struct region *region, int hole)
{
    for (int i = 0; i < REGION_MAX_HOLES; i++) {
        if (region->holes[i] == hole)
            return true;
    }
    return false;
}

/*
 * Returns whether a group of holes is a region that some move must start in. A group that lies
 * within the targets is not, since it may stay full to the end.
 */
static bool needs_a_move(const struct board_analysis *analysis, const struct region *region)
{
    bool may_stay = true;
    for (int i = 0; i < REGION_MAX_HOLES; i++) {
        if (region->holes[i] < 0)
            return false;
        may_stay &= position_has(analysis->targets, region->holes[i]);
    }
    for (const struct numbered_jump *jump = analysis->jumps;
         jump < analysis->jumps + analysis->jump_count; jump++) {
        if (includes(region, jump->over) && !includes(region, jump->from) &&
            !includes(region, jump->to))
            return false;
    }
    return !may_stay;
}

static void add_region(struct regions *regions, const struct board_analysis *analysis,
                       const struct region *region)
{
    uint64_t *holes = &regions->holes[regions->count++ * regions->words];
    memset(holes, 0, regions->words * sizeof *holes);
    for (int hole = 0; hole < analysis->hole_count; hole++) {
        if (includes(region, hole))
            position_flip(holes, hole);
    }
}

void regions_find(struct regions *regions, const struct board_analysis *analysis)
{
    regions->count = 0;
    regions->words = analysis->words;
    for (const struct region_shape *shape = shapes; shape < shapes + COUNT_OF(shapes); shape++) {
        if (!(analysis->board->triangular ? shape->triangular : shape->square))
            continue;
        for (int first = 0; first < analysis->hole_count; first++) {
            struct hole hole = analysis->holes[first];
            struct region region;
            for (int i = 0; i < REGION_MAX_HOLES; i++)
                region.holes[i] =
                    hole_number(analysis, (struct hole){hole.column + shape->steps[i].column,
                                                        hole.row + shape->steps[i].row});
            if (needs_a_move(analysis, &region))
                add_region(regions, analysis, &region);
        }
    }
}

/* Counts full regions in order, and skips each that overlaps one already counted. */
static inline int count_full(const struct regions *regions, const uint64_t *position, size_t words)
{
    uint64_t unused[MAX_WORDS];
    int count = 0;
    memcpy(unused, position, words * sizeof *position);
    for (const uint64_t *holes = regions->holes; holes < regions->holes + regions->count * words;
         holes += words) {
        uint64_t missing = 0;
        for (size_t word = 0; word < words; word++)
            missing |= holes[word] & ~unused[word];
        for (size_t word = 0; word < words; word++)
            unused[word] ^= missing ? 0 : holes[word];
        count += !missing;
    }
    return count;
}

/* Nearly every board fits one word, and the compiler makes a much quicker loop for that. */
int regions_lower_bound(const struct regions *regions, const uint64_t *position)
{
    return regions->words == 1 ? count_full(regions, position, 1)
                               : count_full(regions, position, regions->words);
}
