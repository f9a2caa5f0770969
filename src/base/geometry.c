#include "base/geometry.h"

#include <math.h>

#include "base/array.h"

/*
 * Pi / 2 as the sum of two doubles. The head has only 33 significant bits, so multiplying it by a
 * whole number below 2^20 is exact.
 */
#define QUARTER_TURN_HEAD 0x1.921fb544p0
#define QUARTER_TURN_TAIL 0x1.0b4611a626331p-34

static double length_of(struct vector vector)
{
    return sqrt(vector_dot(vector, vector));
}

double box_distance(struct box box, struct vector point)
{
    struct vector nearest = {clamp(point.x, box.left, box.right),
                             clamp(point.y, box.top, box.bottom)};
    return length_of(vector_subtract(point, nearest));
}

double segment_distance(struct vector start, struct vector end, struct vector point)
{
    struct vector along = vector_subtract(end, start);
    struct vector from_point = vector_subtract(start, point);
    double square = vector_dot(along, along);
    double fraction = square > 0 ? clamp(-vector_dot(from_point, along) / square, 0, 1) : 0;
    return length_of(vector_add(from_point, vector_scale(along, fraction)));
}

/* Sums the Taylor series of the sine. `angle` must be within pi / 4 of zero. */
static double sine_near_zero(double angle)
{
    static const double terms[] = {
        -1.0 / 1307674368000, 1.0 / 6227020800, -1.0 / 39916800, 1.0 / 362880,
        -1.0 / 5040,          1.0 / 120,        -1.0 / 6,        1,
    };
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        sum = sum * (angle * angle) + terms[i];
    return sum * angle;
}

/* Sums the Taylor series of the cosine. `angle` must be within pi / 4 of zero. */
static double cosine_near_zero(double angle)
{
    static const double terms[] = {
        1.0 / 20922789888000,
        -1.0 / 87178291200,
        1.0 / 479001600,
        -1.0 / 3628800,
        1.0 / 40320,
        -1.0 / 720,
        1.0 / 24,
        -1.0 / 2,
        1,
    };
    double sum = 0;
    for (size_t i = 0; i < COUNT_OF(terms); i++)
        sum = sum * (angle * angle) + terms[i];
    return sum;
}

/* Returns the sine of `radians` plus `extra_quarters` quarter turns. */
static double shifted_sine(double radians, unsigned extra_quarters)
{
    double quarters = rint(radians * (2 / PI));
    double rest = radians - quarters * QUARTER_TURN_HEAD - quarters * QUARTER_TURN_TAIL;
    unsigned long quadrant = (unsigned long)(long)quarters + extra_quarters;
    double value = quadrant & 1 ? cosine_near_zero(rest) : sine_near_zero(rest);
    return quadrant & 2 ? -value : value;
}

double sine(double radians)
{
    return shifted_sine(radians, 0);
}

double cosine(double radians)
{
    return shifted_sine(radians, 1);
}

struct vector vector_from_degrees(double degrees)
{
    double radians = degrees * (PI / 180);
    return (struct vector){cosine(radians), sine(radians)};
}
