/*
 * The body is wholly shaded unless the edge of the shadows' union crosses it. That edge is made of
 * the sides of single shadows. So each side that crosses the body is moved just outside its own
 * shadow, and the other shadows must then cover all of the chord that it cuts.
 */
#include "games/shade/shadow.h"

#include <math.h>

#include "games/shade/cloud.h"

/*
 * Blocks that shade the body lie within a cell's diagonal (4.5) of a strip as wide as the body and
 * as long as a shadow. They are disjoint and at least a cell in size, which bounds their number.
 * The clouds of each heading add at most the cells that the body's square can meet.
 */
enum {
    MAX_NEAR = (MAX_SHADOW + 6 + 9) * (6 + 9) / (CELL_WIDTH * CELL_HEIGHT) + 1 + HEADINGS * 5 * 3
};

/* So many in a plot are as quick to try one by one as to rule out together. */
enum { FEW_BLOCKS = 2 };

#define ROUNDING 1e-3 /* far more than any error in a depth, or in a step's length */

/* Shadows that touch the body, measured from its centre and widened by half the lenience. */
struct near {
    struct shadow shadows[MAX_NEAR];
    int count;
    double depth; /* the most by which the centre is inside any one; at least -BODY_RADIUS */
};

struct sun sun_at(const struct garden *garden, double time)
{
    struct vector direction = vector_from_degrees(garden_shadow_angle(garden, time));
    return (struct sun){vector_scale(direction, garden->shadow),
                        {{1, 0}, {0, 1}, {-direction.y, direction.x}},
                        time};
}

static struct interval stretch(double low, double high, double by)
{
    return (struct interval){low + lesser(by, 0), high + greater(by, 0)};
}

double shadows_top_speed(const struct garden *garden)
{
    double turning = garden->period > 0 ? 2 * PI * garden->shadow / garden->period : 0;
    return greater(turning, garden->cloud_headings ? garden->wind : 0);
}

struct shadow shadow_of(const struct sun *sun, struct box block)
{
    struct vector across = sun->axes[2];
    double corner = vector_dot((struct vector){block.left, block.top}, across);
    struct interval top = stretch(corner, corner, (block.right - block.left) * across.x);
    return (struct shadow){{
        stretch(block.left, block.right, sun->cast.x),
        stretch(block.top, block.bottom, sun->cast.y),
        stretch(top.low, top.high, (block.bottom - block.top) * across.y),
    }};
}

struct box sun_casters(const struct sun *sun, struct box area)
{
    struct interval x = stretch(area.left, area.right, -sun->cast.x);
    struct interval y = stretch(area.top, area.bottom, -sun->cast.y);
    return box_from_sides(x.low, y.low, x.high, y.high);
}

struct interval shadow_on_line(const struct sun *sun, const struct shadow *shadow,
                               struct vector origin, struct vector direction)
{
    struct interval inside = {-DBL_MAX, DBL_MAX};
    for (int axis = 0; axis < SHADOW_AXES; axis++) {
        double start = vector_dot(origin, sun->axes[axis]);
        double rate = vector_dot(direction, sun->axes[axis]);
        double low = shadow->along[axis].low - start;
        double high = shadow->along[axis].high - start;
        if (rate == 0 && (low > 0 || high < 0))
            return (struct interval){1, 0};
        if (rate == 0)
            continue;
        inside.low = greater(inside.low, (rate > 0 ? low : high) / rate);
        inside.high = lesser(inside.high, (rate > 0 ? high : low) / rate);
    }
    return inside;
}

/* Makes the shadow as `struct near` keeps it, and returns how deep the centre is inside. */
static inline double shadow_near(const struct sun *sun, struct box block, struct vector centre,
                                 struct shadow *shadow)
{
    *shadow = shadow_of(sun, box_from_sides(block.left - centre.x, block.top - centre.y,
                                            block.right - centre.x, block.bottom - centre.y));
    double depth = DBL_MAX;
    for (int axis = 0; axis < SHADOW_AXES; axis++) {
        struct interval *along = &shadow->along[axis];
        *along = (struct interval){along->low - LENIENCE / 2, along->high + LENIENCE / 2};
        depth = lesser(depth, lesser(-along->low, along->high));
    }
    return depth;
}

static void add_if_near(const struct sun *sun, struct box block, struct vector centre,
                        struct near *near)
{
    struct shadow shadow;
    double depth = shadow_near(sun, block, centre, &shadow);
    near->depth = greater(near->depth, depth);
    if (depth > -BODY_RADIUS && near->count < MAX_NEAR)
        near->shadows[near->count++] = shadow;
}

/* It stops early if one shadow covers the body by itself. */
static void gather(const struct garden *garden, const struct sun *sun, struct vector centre,
                   struct near *near)
{
    struct box casters = sun_casters(sun, box_around(centre, BODY_RADIUS));
    struct plot_walk walk = garden_walk(garden, casters);
    for (const struct plot *plot; near->depth < BODY_RADIUS && (plot = garden_next_plot(&walk));) {
        struct shadow shadow;
        struct vector corner = {(double)walk.column * PLOT_SIZE, (double)walk.row * PLOT_SIZE};
        struct box whole = box_at(corner, (struct vector){PLOT_SIZE, PLOT_SIZE});
        if (plot[1].blocks - plot->blocks > FEW_BLOCKS &&
            shadow_near(sun, whole, centre, &shadow) < -BODY_RADIUS)
            continue;
        for (int i = plot->blocks; i < plot[1].blocks; i++)
            add_if_near(sun, garden->blocks[i], centre, near);
    }
}

struct overcast {
    struct sun overhead; /* a cloud's shade is the shadow of a block, with no length */
    struct vector centre;
    struct near *near;
};

static void gather_cloud(void *context, const struct cloud *cloud, struct box now)
{
    struct overcast *overcast = context;
    (void)cloud;
    add_if_near(&overcast->overhead, now, overcast->centre, overcast->near);
}

static void gather_clouds(const struct garden *garden, const struct sun *sun, struct vector centre,
                          struct near *near)
{
    struct overcast overcast = {*sun, centre, near};
    overcast.overhead.cast = (struct vector){0, 0};
    clouds_visit(garden, sun->time, box_around(centre, BODY_RADIUS), gather_cloud, &overcast);
}

/* Whether the shadows cover the chord at `offset` from the centre along an axis. */
static bool chord_is_covered(const struct sun *sun, const struct near *near, int axis,
                             double offset)
{
    if (offset <= -BODY_RADIUS || offset >= BODY_RADIUS)
        return true;
    struct vector normal = sun->axes[axis];
    struct vector middle = vector_scale(normal, offset);
    struct vector direction = {-normal.y, normal.x};
    double half = sqrt(BODY_RADIUS * BODY_RADIUS - offset * offset);
    for (double reached = -half; reached < half;) {
        double before = reached;
        for (int i = 0; i < near->count && reached < half; i++) {
            struct interval part = shadow_on_line(sun, &near->shadows[i], middle, direction);
            if (part.low <= reached && part.high > reached)
                reached = part.high;
        }
        if (reached == before)
            return false;
    }
    return true;
}

static bool are_all_sides_covered(const struct sun *sun, const struct near *near)
{
    for (int i = 0; i < near->count; i++) {
        for (int axis = 0; axis < SHADOW_AXES; axis++) {
            struct interval along = near->shadows[i].along[axis];
            if (!chord_is_covered(sun, near, axis, along.low - LENIENCE / 2) ||
                !chord_is_covered(sun, near, axis, along.high + LENIENCE / 2))
                return false;
        }
    }
    return true;
}

struct cover shadows_cover(const struct garden *garden, const struct sun *sun, struct vector centre)
{
    struct near near;
    near.count = 0;
    near.depth = -BODY_RADIUS;
    gather(garden, sun, centre, &near);
    if (garden->cloud_headings && near.depth < BODY_RADIUS)
        gather_clouds(garden, sun, centre, &near);
    if (near.depth >= BODY_RADIUS)
        return (struct cover){true, near.depth - BODY_RADIUS - ROUNDING};
    if (near.depth < -ROUNDING)
        return (struct cover){false, -near.depth - ROUNDING};
    return (struct cover){are_all_sides_covered(sun, &near), 0};
}
