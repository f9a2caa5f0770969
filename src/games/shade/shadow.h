/* The shadows of a garden's buildings and clouds, as exact geometry. */
#ifndef GAMES_SHADE_SHADOW_H
#define GAMES_SHADE_SHADOW_H

#include "games/shade/garden.h"

enum { SHADOW_AXES = 3 };

struct interval {
    double low, high;
};

struct sun {
    struct vector cast; /* from a building to the far end of its shadow */
    /* Unit vectors: right, down, and across the light. */
    struct vector axes[SHADOW_AXES];
    double time; /* which also tells where the clouds are */
};

/*
 * A rectangle that slides along a line covers a hexagon with three pairs of parallel sides. So a
 * point is in a block's shadow exactly when it is within one interval on each of the sun's axes.
 */
struct shadow {
    struct interval along[SHADOW_AXES];
};

struct sun sun_at(const struct garden *garden, double time);
struct shadow shadow_of(const struct sun *sun, struct box block);

/* The area that holds every building whose shadow can fall on `area`. */
struct box sun_casters(const struct sun *sun, struct box area);

/* The t for which origin + t * direction is in the shadow; low > high if there is none. */
struct interval shadow_on_line(const struct sun *sun, const struct shadow *shadow,
                               struct vector origin, struct vector direction);

struct cover {
    bool shaded;   /* the whole body lies in the union of all shadows */
    double margin; /* that cannot change before body and shadows have moved this far between them */
};

struct cover shadows_cover(const struct garden *garden, const struct sun *sun,
                           struct vector centre);

/* No edge of any shade moves farther than this in a second. */
double shadows_top_speed(const struct garden *garden);

#endif
