/* Plane geometry in which every operation rounds the same way on every machine. */
#ifndef BASE_GEOMETRY_H
#define BASE_GEOMETRY_H

#include <float.h>
#include <stdbool.h>

#if defined(__FAST_MATH__) || (FLT_EVAL_METHOD != 0 && FLT_EVAL_METHOD != 16)
#error "Replays need plain IEEE doubles: drop -ffast-math; on 32-bit x86 add -msse2 -mfpmath=sse"
#endif

#define PI 3.14159265358979323846

struct vector {
    double x, y;
};

struct box {
    double left, top, right, bottom;
};

static inline struct box box_from_sides(double left, double top, double right, double bottom)
{
    return (struct box){.left = left, .top = top, .right = right, .bottom = bottom};
}

static inline struct vector vector_add(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y};
}

static inline struct vector vector_subtract(struct vector a, struct vector b)
{
    return (struct vector){a.x - b.x, a.y - b.y};
}

static inline struct vector vector_scale(struct vector a, double factor)
{
    return (struct vector){a.x * factor, a.y * factor};
}

static inline double vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y;
}

static inline bool vector_within(struct vector a, struct vector b, double distance)
{
    struct vector offset = vector_subtract(a, b);
    return vector_dot(offset, offset) <= distance * distance;
}

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high)
{
    return lesser(greater(value, low), high);
}

static inline long min_long(long a, long b)
{
    return a < b ? a : b;
}

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

static inline struct box box_at(struct vector corner, struct vector size)
{
    return box_from_sides(corner.x, corner.y, corner.x + size.x, corner.y + size.y);
}

static inline struct box box_around(struct vector centre, double reach)
{
    return box_from_sides(centre.x - reach, centre.y - reach, centre.x + reach, centre.y + reach);
}

/* Edges that only meet do not overlap. */
static inline bool boxes_overlap(struct box a, struct box b)
{
    return a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;
}

double box_distance(struct box box, struct vector point);
double segment_distance(struct vector start, struct vector end, struct vector point);

/* Good to 1e-15 for angles up to 1.6 million radians, which is more than the longest play needs. */
double sine(double radians);
double cosine(double radians);

/* The unit vector (cos, sin). */
struct vector vector_from_degrees(double degrees);

#endif
