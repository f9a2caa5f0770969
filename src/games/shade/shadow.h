/*
 * The shadows of a garden's buildings, hedges and clouds, as exact geometry.
 *
 * A block is one rectangle of a building or a hedge. Its shadow is the area that its rectangle
 * covers as it slides away from the sun. That area is a hexagon with three pairs of parallel sides.
 * A point is therefore in the shadow exactly when its projection on each of three axes lies within
 * one interval.
 */
#ifndef GAMES_SHADE_SHADOW_H
#define GAMES_SHADE_SHADOW_H

#include "games/shade/garden.h"

/* The number of axes on which a shadow is described. */
enum { SHADOW_AXES = 3 };

/* The numbers from `low` to `high`, inclusive. It is empty if low > high. */
struct interval {
    double low, high;
};

/* The direction of the light at one moment. */
struct sun {
    struct vector cast;              /* the offset from a block to the far end of its shadow */
    struct vector axes[SHADOW_AXES]; /* unit vectors: right, down, and across the light */
    double time; /* the moment in seconds, which also decides where the clouds are */
};

/* The shadow of one block. */
struct shadow {
    struct interval along[SHADOW_AXES]; /* its extent along each of the sun's axes */
};

/* Returns the garden's sun at `time`, in seconds. */
struct sun sun_at(const struct garden *garden, double time);

/* Returns the shadow that the rectangle `block` casts, which includes the block itself. */
struct shadow shadow_of(const struct sun *sun, struct box block);

/* Returns a box that overlaps every block whose shadow can fall on `area`. */
struct box shadow_casters_area(const struct sun *sun, struct box area);

/*
 * Returns the values of t for which origin + t * direction is in `shadow`. The interval is empty if
 * the line misses the shadow.
 */
struct interval shadow_on_line(const struct sun *sun, const struct shadow *shadow,
                               struct vector origin, struct vector direction);

/* The result of testing whether the body, the circle that stands for the player, is in shade. */
struct shadow_coverage {
    bool shaded; /* the whole body lies in the union of all shadows and clouds */
    /*
     * `shaded` cannot change until the movement of the body and that of the shadows add up to this
     * distance. A margin of 0 or less promises nothing.
     */
    double margin;
};

/*
 * Tests whether a body at `centre` is wholly in shade. Several shadows and clouds may cover it
 * together. Awnings are not considered.
 */
struct shadow_coverage shadows_cover(const struct garden *garden, const struct sun *sun,
                                     struct vector centre);

/* Returns the greatest speed of the edge of any shadow or cloud, in units a second. */
double shadows_max_speed(const struct garden *garden);

#endif
