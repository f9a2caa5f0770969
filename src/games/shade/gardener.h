/*
 * The gardeners of Shade Chase. Each one walks a fixed loop along the paths of the map, called his
 * round, whatever the player does. His position therefore follows from the time alone, and a rewind
 * takes him back together with the sun. Lengths are in the garden's units, and times in seconds.
 */
#ifndef GAMES_SHADE_GARDENER_H
#define GAMES_SHADE_GARDENER_H

#include "games/shade/garden.h"

/* The most straight parts that one round may have. */
enum { MAX_ROUND_SEGMENTS = 256 };

/* Where a gardener is, and which way he faces. */
struct gardener_pose {
    struct vector position;
    int heading; /* see HEADINGS */
};

/* A straight part of a round. It ends where the next segment starts. */
struct round_segment {
    struct gardener_pose start;
    double start_distance; /* the length of the round before this segment */
};

/* The closed loop that one gardener walks. */
struct gardener_round {
    struct round_segment segments[MAX_ROUND_SEGMENTS];
    int count;     /* the segments in use; at least 1 */
    double length; /* of the whole loop; 0 for a gardener with no path, who stands still */
};

/*
 * Traces a round for each gardener on the level's map, and sets the garden's `rounds` and
 * `gardeners`. Returns false and sets `error` if a round has too many segments or memory runs out.
 */
bool gardeners_load(struct level *level, struct garden *garden, struct error *error);

/* Returns the position and heading of gardener number `index` at `time`. */
struct gardener_pose gardener_at(const struct garden *garden, int index, double time);

/*
 * Returns true if `position` is within the sight of any gardener at `time`. Only the distance is
 * tested: the caller must allow for shade, which hides the player.
 */
bool gardeners_see(const struct garden *garden, double time, struct vector position);

#endif
