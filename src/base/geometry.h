/*
 * Plane geometry that gives the same bits on every machine, and small helpers for numbers.
 *
 * A game is stored as a play, which is only the list of its inputs, so it replays correctly only if
 * the games' rules compute exactly what they did when it was recorded. The rules therefore use only
 * operations whose results IEEE 754 fixes: + - * /, sqrt, floor, ceil, fmod and rint. They are done
 * in the order written, with no fused multiply-add (configure adds -ffp-contract=off). The C
 * library's sin and cos differ between systems, so the rules use sine and cosine from this file.
 *
 * tests/data/traces holds checksums of whole plays, and CI checks them with gcc and clang at -O0
 * and -O2. Once released, a rule and its arithmetic may change only behind a new setting or a new
 * format.
 */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <float.h>
#include <stdbool.h>

#if defined(__FAST_MATH__) || (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16)
#error "Replays need plain IEEE doubles: drop -ffast-math; on 32-bit x86 add -msse2 -mfpmath=sse"
#endif

/* Half a turn, in radians. */
#define PI 3.14159265358979323846

/* A point or a displacement. y grows downwards. */
struct vector {
    double x, y;
};

/* A rectangle whose sides are parallel to the axes. */
struct box {
    double left, top, right, bottom;
};

/* Returns the box with the given sides. */
static inline struct box box_from_sides(double left, double top, double right, double bottom)
{
    return (struct box){.left = left, .top = top, .right = right, .bottom = bottom};
}

/* Returns a + b. */
static inline struct vector vector_add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y};
}

/* Returns a - b. */
static inline struct vector vector_subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y};
}

/* Returns `a` multiplied by `factor`. */
static inline struct vector vector_scale(struct vector a, double factor)
{
    return (struct vector){a.x * factor, a.y * factor};
}

/* Returns the dot product. */
static inline double vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y;
}

/* Returns whether two points are at most `distance` apart. */
static inline bool vector_within(struct vector a, struct vector b, double distance)
{
    struct vector offset = vector_subtract(a, b);
    return vector_dot(offset, offset) <= distance * distance;
}

/* Returns the smaller of two doubles. */
static inline double min_double(double a, double b)
{
    return a < b ? a : b;
}

/* Returns the larger of two doubles. */
static inline double max_double(double a, double b)
{
    return a > b ? a : b;
}

/* Limits `value` to the range from `low` to `high`. Returns `high` if `low` exceeds it. */
static inline double clamp(double value, double low, double high)
{
    return min_double(max_double(value, low), high);
}

/* Returns the smaller of two longs. */
static inline long min_long(long a, long b)
{
    return a < b ? a : b;
}

/* Returns the larger of two longs. */
static inline long max_long(long a, long b)
{
    return a > b ? a : b;
}

/* Returns the smaller of two ints. */
static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

/* Returns the larger of two ints. */
static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* Limits `value` to the range from `low` to `high`. Returns `high` if `low` exceeds it. */
static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

/* Returns the box of the given size whose top left is `corner`. */
static inline struct box box_at(struct vector corner, struct vector size)
{
    return box_from_sides(corner.x, corner.y, corner.x + size.x, corner.y + size.y);
}

/* Returns the square that extends `radius` from `centre` on each side. */
static inline struct box box_around(struct vector centre, double radius)
{
    return box_from_sides(centre.x - radius, centre.y - radius, centre.x + radius,
                          centre.y + radius);
}

/* Returns whether two boxes overlap. Boxes that only touch do not. */
static inline bool boxes_overlap(struct box a, struct box b)
{
    return a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;
}

/* Returns the distance from `point` to the nearest point of the box, which is 0 inside it. */
double box_distance(struct box box, struct vector point);

/* Returns the distance from `point` to the nearest point of a line segment. */
double segment_distance(struct vector start, struct vector end, struct vector point);

/*
 * Returns the sine, with the same bits on every machine. It is accurate to 1e-15 for angles up to
 * 1.6 million radians, which is more than the longest play needs.
 */
double sine(double radians);

/* Returns the cosine, with the same bits on every machine and the accuracy of sine(). */
double cosine(double radians);

/* Returns the unit vector (cos, sin) of an angle in degrees. */
struct vector vector_from_degrees(double degrees);

#endif
