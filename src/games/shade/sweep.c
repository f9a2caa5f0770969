#include "games/shade/sweep.h"

#include <math.h>

/* The gap left after a contact, so that rounding cannot put the body inside the obstacle. */
#define CLEARANCE 1e-5

/* The `fraction` of a sweep that has touched nothing. Real contacts are from 0 to 1. */
#define NO_CONTACT 2.0

/* The most contacts that one move slides along. Any motion that remains is dropped. */
enum { MAX_SWEEPS = 4 };

/* One straight motion of the body, and the earliest contact found on it so far. */
struct sweep {
    struct vector from;
    struct vector motion;
    double fraction;      /* the part of the motion that comes before the contact */
    struct vector normal; /* a unit vector away from the obstacle at the contact */
};

/* Records a contact if it lies within the motion and before any found so far. */
static void keep_if_first(struct sweep *sweep, double fraction, struct vector normal)
{
    if (fraction > 1 || fraction >= sweep->fraction)
        return;
    sweep->fraction = fraction;
    sweep->normal = normal;
}

static struct vector position_at(const struct sweep *sweep, double fraction)
{
    return vector_add(sweep->from, vector_scale(sweep->motion, fraction));
}

/* Tests for contact with a straight edge. `side` is a box with no thickness that faces `normal`. */
static void collide_side(struct sweep *sweep, struct box side, struct vector normal)
{
    double approach = -vector_dot(sweep->motion, normal);
    struct vector offset = vector_subtract(sweep->from, (struct vector){side.left, side.top});
    double distance = vector_dot(offset, normal);
    if (approach <= 0 || distance <= 0)
        return;
    double fraction = max_double((distance - BODY_RADIUS) / approach, 0);
    struct vector centre = position_at(sweep, fraction);
    bool beside = normal.x != 0 ? centre.y >= side.top && centre.y <= side.bottom
                                : centre.x >= side.left && centre.x <= side.right;
    if (beside)
        keep_if_first(sweep, fraction, normal);
}

/* Tests for contact with the point (x, y). */
static void collide_corner(struct sweep *sweep, double x, double y)
{
    struct vector corner = {x, y};
    struct vector offset = vector_subtract(sweep->from, corner);
    double approach = -vector_dot(offset, sweep->motion);
    double speed_squared = vector_dot(sweep->motion, sweep->motion);
    double excess = vector_dot(offset, offset) - BODY_RADIUS * BODY_RADIUS;
    double discriminant = approach * approach - speed_squared * excess;
    if (approach <= 0 || discriminant <= 0 || speed_squared == 0)
        return;
    double fraction = max_double((approach - sqrt(discriminant)) / speed_squared, 0);
    struct vector out = vector_subtract(position_at(sweep, fraction), corner);
    double length = sqrt(vector_dot(out, out));
    keep_if_first(sweep, fraction, (struct vector){out.x / length, out.y / length});
}

/*
 * Tests for contact with the four sides of `box`. `facing` is 1 if the body is outside the box, as
 * for a block, and -1 if it is inside, as for the garden.
 */
static void collide_sides(struct sweep *sweep, struct box box, double facing)
{
    collide_side(sweep, box_from_sides(box.left, box.top, box.left, box.bottom),
                 (struct vector){-facing, 0});
    collide_side(sweep, box_from_sides(box.right, box.top, box.right, box.bottom),
                 (struct vector){facing, 0});
    collide_side(sweep, box_from_sides(box.left, box.top, box.right, box.top),
                 (struct vector){0, -facing});
    collide_side(sweep, box_from_sides(box.left, box.bottom, box.right, box.bottom),
                 (struct vector){0, facing});
}

static void collide_block(struct sweep *sweep, struct box block)
{
    collide_sides(sweep, block, 1);
    collide_corner(sweep, block.left, block.top);
    collide_corner(sweep, block.right, block.top);
    collide_corner(sweep, block.left, block.bottom);
    collide_corner(sweep, block.right, block.bottom);
}

static void find_contact(const struct garden *garden, struct sweep *sweep)
{
    /* The motion is always shorter than one unit. */
    struct box reach = box_around(sweep->from, BODY_RADIUS + 1);
    if (!garden_contains(garden, reach))
        collide_sides(sweep, box_from_sides(0, 0, garden->size.x, garden->size.y), -1);

    struct bucket_iterator iterator = garden_buckets_in(garden, reach);
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->blocks; i < bucket[1].blocks; i++) {
            if (boxes_overlap(reach, garden->blocks[i]))
                collide_block(sweep, garden->blocks[i]);
        }
        for (int i = bucket->ponds; i < bucket[1].ponds; i++) {
            if (boxes_overlap(reach, garden->ponds[i]))
                collide_block(sweep, garden->ponds[i]);
        }
    }
}

struct vector sweep_body(const struct garden *garden, struct vector position, struct vector motion)
{
    for (int i = 0; i < MAX_SWEEPS && (motion.x != 0 || motion.y != 0); i++) {
        struct sweep sweep = {.from = position, .motion = motion, .fraction = NO_CONTACT};
        find_contact(garden, &sweep);
        if (sweep.fraction == NO_CONTACT)
            return vector_add(position, motion);
        position =
            vector_add(position_at(&sweep, sweep.fraction), vector_scale(sweep.normal, CLEARANCE));
        motion = vector_scale(motion, 1 - sweep.fraction);
        motion =
            vector_subtract(motion, vector_scale(sweep.normal, vector_dot(motion, sweep.normal)));
    }
    return position;
}
