/*
 * The test for shade is quick if one shadow covers the whole body, or if the body's centre is
 * outside them all. Otherwise the body is wholly shaded unless the boundary of the shadows' union
 * crosses it. That boundary is made of the sides of single shadows. So each side that crosses the
 * body is moved just outside its own shadow, and the other shadows must then cover all of the chord
 * that it cuts from the body's circle.
 */
#include "games/shade/shadow.h"

#include <math.h>

#include "games/shade/cloud.h"

/*
 * The most shadows that can touch the body. Blocks that shade it lie within a cell's diagonal (4.5)
 * of a strip as wide as the body and as long as a shadow. They are disjoint and at least a cell in
 * size, which bounds their number. The clouds of each heading add at most the cells that the body's
 * bounding square can overlap.
 */
enum {
    MAX_NEAR = (MAX_SHADOW + 6 + 9) * (6 + 9) / (CELL_WIDTH * CELL_HEIGHT) + 1 + HEADINGS * 5 * 3
};

/* So few blocks are as quick to test one by one as to rule out by their bucket's shadow. */
enum { FEW_BLOCKS = 2 };

/* Far more than any rounding error in a depth, or in the length of a substep. */
#define ROUNDING_SLACK 1e-3

/*
 * The shadows that touch the body, relative to its centre and widened by half of GARDEN_TOLERANCE.
 */
struct nearby_shadows {
    struct shadow shadows[MAX_NEAR];
    int count;
    /*
     * How far the centre is inside the shadow that holds it deepest. It is negative if the centre
     * is outside them all, and never below -BODY_RADIUS.
     */
    double depth;
};

struct sun sun_at(const struct garden *garden, double time)
{
    struct vector direction = vector_from_degrees(garden_shadow_angle(garden, time));
    return (struct sun){vector_scale(direction, garden->shadow),
                        {{1, 0}, {0, 1}, {-direction.y, direction.x}},
                        time};
}

/* Returns the interval that [low, high] covers as it slides by `by`. */
static struct interval extend(double low, double high, double by)
{
    return (struct interval){low + min_double(by, 0), high + max_double(by, 0)};
}

double shadows_max_speed(const struct garden *garden)
{
    return max_double(garden_shadow_speed(garden), garden->cloud_headings ? garden->wind : 0);
}

struct shadow shadow_of(const struct sun *sun, struct box block)
{
    struct vector across = sun->axes[2];
    double corner = vector_dot((struct vector){block.left, block.top}, across);
    struct interval top = extend(corner, corner, (block.right - block.left) * across.x);
    return (struct shadow){{
        extend(block.left, block.right, sun->cast.x),
        extend(block.top, block.bottom, sun->cast.y),
        extend(top.low, top.high, (block.bottom - block.top) * across.y),
    }};
}

struct box shadow_casters_area(const struct sun *sun, struct box area)
{
    struct interval x = extend(area.left, area.right, -sun->cast.x);
    struct interval y = extend(area.top, area.bottom, -sun->cast.y);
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
        inside.low = max_double(inside.low, (rate > 0 ? low : high) / rate);
        inside.high = min_double(inside.high, (rate > 0 ? high : low) / rate);
    }
    return inside;
}

/*
 * Sets `*shadow` to the block's shadow, relative to `centre` and widened by half of
 * GARDEN_TOLERANCE. Returns how deep `centre` is inside it, which is negative if it is outside.
 */
static inline double relative_shadow(const struct sun *sun, struct box block, struct vector centre,
                                     struct shadow *shadow)
{
    *shadow = shadow_of(sun, box_from_sides(block.left - centre.x, block.top - centre.y,
                                            block.right - centre.x, block.bottom - centre.y));
    double depth = DBL_MAX;
    for (int axis = 0; axis < SHADOW_AXES; axis++) {
        struct interval *along = &shadow->along[axis];
        *along = (struct interval){along->low - GARDEN_TOLERANCE / 2,
                                   along->high + GARDEN_TOLERANCE / 2};
        depth = min_double(depth, min_double(-along->low, along->high));
    }
    return depth;
}

/* Adds the block's shadow to `near` if it may touch a body at `centre`. */
static void add_if_near(const struct sun *sun, struct box block, struct vector centre,
                        struct nearby_shadows *near)
{
    struct shadow shadow;
    double depth = relative_shadow(sun, block, centre, &shadow);
    near->depth = max_double(near->depth, depth);
    if (depth > -BODY_RADIUS && near->count < MAX_NEAR)
        near->shadows[near->count++] = shadow;
}

/* Adds the shadows of buildings and hedges to `near`. Stops early if one covers the whole body. */
static void collect_block_shadows(const struct garden *garden, const struct sun *sun,
                                  struct vector centre, struct nearby_shadows *near)
{
    struct box casters = shadow_casters_area(sun, box_around(centre, BODY_RADIUS));
    struct bucket_iterator iterator = garden_buckets_in(garden, casters);
    for (const struct garden_bucket *bucket;
         near->depth < BODY_RADIUS && (bucket = garden_next_bucket(&iterator));) {
        struct shadow shadow;
        struct vector corner = {(double)iterator.column * BUCKET_SIZE,
                                (double)iterator.row * BUCKET_SIZE};
        struct box whole = box_at(corner, (struct vector){BUCKET_SIZE, BUCKET_SIZE});
        if (bucket[1].blocks - bucket->blocks > FEW_BLOCKS &&
            relative_shadow(sun, whole, centre, &shadow) < -BODY_RADIUS)
            continue;
        for (int i = bucket->blocks; i < bucket[1].blocks; i++)
            add_if_near(sun, garden->blocks[i], centre, near);
    }
}

/* The context that collect_clouds passes to collect_cloud. */
struct cloud_query {
    struct sun overhead; /* casts shadows of no length, so a cloud can be treated as a block */
    struct vector centre;
    struct nearby_shadows *near;
};

static void collect_cloud(void *context, const struct cloud *cloud, struct box now)
{
    struct cloud_query *query = context;
    (void)cloud;
    add_if_near(&query->overhead, now, query->centre, query->near);
}

static void collect_clouds(const struct garden *garden, const struct sun *sun, struct vector centre,
                           struct nearby_shadows *near)
{
    struct cloud_query query = {*sun, centre, near};
    query.overhead.cast = (struct vector){0, 0};
    clouds_visit(garden, sun->time, box_around(centre, BODY_RADIUS), collect_cloud, &query);
}

/*
 * Returns true if the shadows cover the body's chord that crosses `axis` at `offset` from the
 * centre, or if the body has no chord there.
 */
static bool chord_is_covered(const struct sun *sun, const struct nearby_shadows *near, int axis,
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

/* Returns true if, wherever a shadow's side crosses the body, shade lies just beyond it too. */
static bool are_all_sides_covered(const struct sun *sun, const struct nearby_shadows *near)
{
    for (int i = 0; i < near->count; i++) {
        for (int axis = 0; axis < SHADOW_AXES; axis++) {
            struct interval along = near->shadows[i].along[axis];
            if (!chord_is_covered(sun, near, axis, along.low - GARDEN_TOLERANCE / 2) ||
                !chord_is_covered(sun, near, axis, along.high + GARDEN_TOLERANCE / 2))
                return false;
        }
    }
    return true;
}

struct shadow_coverage shadows_cover(const struct garden *garden, const struct sun *sun,
                                     struct vector centre)
{
    struct nearby_shadows near;
    near.count = 0;
    near.depth = -BODY_RADIUS;
    collect_block_shadows(garden, sun, centre, &near);
    if (garden->cloud_headings && near.depth < BODY_RADIUS)
        collect_clouds(garden, sun, centre, &near);
    if (near.depth >= BODY_RADIUS)
        return (struct shadow_coverage){true, near.depth - BODY_RADIUS - ROUNDING_SLACK};
    if (near.depth < -ROUNDING_SLACK)
        return (struct shadow_coverage){false, -near.depth - ROUNDING_SLACK};
    return (struct shadow_coverage){are_all_sides_covered(sun, &near), 0};
}
