/*
 * A garden: its buildings, ponds, clouds, papers and awnings, sorted into square plots so that a
 * step looks only at what is near the body, however large the map is.
 */
#ifndef GAMES_SHADE_GARDEN_H
#define GAMES_SHADE_GARDEN_H

#include "base/geometry.h"
#include "core/level.h"

#define BODY_RADIUS 3.0
#define AWNING_RADIUS 11.0
#define SHELTER_RADIUS (AWNING_RADIUS - BODY_RADIUS)
#define PAPER_REACH 5.5
#define LENIENCE 1e-7 /* what the tests for shade and exposure allow */

enum { CELL_WIDTH = 2, CELL_HEIGHT = 4, PLOT_SIZE = 32 };
enum { MAX_PAPERS = 4096, MAX_AWNINGS = 4096, MAX_SHADOW = 400, MAX_GARDENERS = 16 };
enum {
    SETTING_ANGLE,
    SETTING_PERIOD,
    SETTING_SHADOW,
    SETTING_WIND,
    SETTING_PACE,
    SETTING_SIGHT,
    SETTING_EXPOSURE,
};

/* The four ways, clockwise from the right, and the symbols of the clouds that drift along them. */
enum { HEADINGS = 4 };
#define CLOUD_SYMBOLS ">v<^"

/* A rectangle of a cloud's shade, where it lies at the start. */
struct cloud {
    struct box box;
    int heading;
};

struct awning {
    struct vector centre;
    int rank; /* where two shelter the body, the lower rank counts */
};

/* Where a plot's things begin in the garden's arrays. They end where the next plot's begin. */
struct plot {
    int blocks, papers, awnings, ponds, clouds;
};

struct garden {
    struct vector size;
    double angle, period, shadow, wind, pace, sight;
    int plot_columns, plot_rows;
    struct plot *plots;
    struct plot count;  /* of the whole garden */
    struct box *blocks; /* rectangles that make up buildings and hedges, each inside one plot */
    struct box *ponds;
    struct cloud *clouds;
    unsigned cloud_headings; /* a bit for each that any cloud has */
    struct vector *papers;
    struct awning *awnings;
    int start, exit;      /* indexes into `awnings` */
    struct round *rounds; /* one for each gardener */
    int gardeners;
    struct routes *routes; /* NULL where ways are measured as the crow flies */
};

/* Visits the plots that meet an area. */
struct plot_walk {
    const struct garden *garden;
    int first_column, last_column, last_row;
    int column, row; /* of the plot last returned */
};

bool garden_load(struct level *level, struct error *error);

/* Where shadows point at a time, in degrees. */
double garden_shadow_angle(const struct garden *garden, double time);

static inline struct vector heading_vector(int heading)
{
    return (struct vector){(heading == 0) - (heading == 2), (heading == 1) - (heading == 3)};
}

static inline bool garden_holds(const struct garden *garden, struct box box)
{
    return box.left >= 0 && box.top >= 0 && box.right <= garden->size.x &&
           box.bottom <= garden->size.y;
}

/* A step makes several walks, so these are inline. */
static inline int plot_at(double position, int plots)
{
    return clamp_int((int)(position / PLOT_SIZE), 0, plots - 1);
}

static inline struct plot_walk garden_walk(const struct garden *garden, struct box area)
{
    int first_column = plot_at(area.left, garden->plot_columns);
    return (struct plot_walk){
        .garden = garden,
        .first_column = first_column,
        .last_column = plot_at(area.right, garden->plot_columns),
        .last_row = plot_at(area.bottom, garden->plot_rows),
        .column = first_column - 1,
        .row = plot_at(area.top, garden->plot_rows),
    };
}

/* NULL at the end. */
static inline const struct plot *garden_next_plot(struct plot_walk *walk)
{
    if (++walk->column > walk->last_column) {
        walk->column = walk->first_column;
        walk->row++;
    }
    if (walk->row > walk->last_row)
        return NULL;
    return &walk->garden->plots[walk->row * walk->garden->plot_columns + walk->column];
}

#endif
