#include "games/shade/sweep.h"

#include <math.h>

#define CLEARANCE 1e-5
#define NO_CONTACT 2.0

enum { MAX_SWEEPS = 4 };

struct sweep {
    struct vector from;
    struct vector motion;
    double share; /* of the motion, before the first contact found so far */
    struct vector normal;
};

static void keep_if_first(struct sweep *sweep, double share, struct vector normal)
{
    if (share > 1 || share >= sweep->share)
        return;
    sweep->share = share;
    sweep->normal = normal;
}

static struct vector position_at(const struct sweep *sweep, double share)
{
    return vector_add(sweep->from, vector_scale(sweep->motion, share));
}

/* `side` is a box with no thickness along `normal`, which is the way it faces. */
static void meet_side(struct sweep *sweep, struct box side, struct vector normal)
{
    double approach = -vector_dot(sweep->motion, normal);
    struct vector offset = vector_subtract(sweep->from, (struct vector){side.left, side.top});
    double distance = vector_dot(offset, normal);
    if (approach <= 0 || distance <= 0)
        return;
    double share = greater((distance - BODY_RADIUS) / approach, 0);
    struct vector centre = position_at(sweep, share);
    bool beside = normal.x != 0 ? centre.y >= side.top && centre.y <= side.bottom
                                : centre.x >= side.left && centre.x <= side.right;
    if (beside)
        keep_if_first(sweep, share, normal);
}

static void meet_corner(struct sweep *sweep, double x, double y)
{
    struct vector corner = {x, y};
    struct vector offset = vector_subtract(sweep->from, corner);
    double approach = -vector_dot(offset, sweep->motion);
    double speed_squared = vector_dot(sweep->motion, sweep->motion);
    double excess = vector_dot(offset, offset) - BODY_RADIUS * BODY_RADIUS;
    double discriminant = approach * approach - speed_squared * excess;
    if (approach <= 0 || discriminant <= 0 || speed_squared == 0)
        return;
    double share = greater((approach - sqrt(discriminant)) / speed_squared, 0);
    struct vector out = vector_subtract(position_at(sweep, share), corner);
    double length = sqrt(vector_dot(out, out));
    keep_if_first(sweep, share, (struct vector){out.x / length, out.y / length});
}

/* `facing` is 1 for a block, which the body is outside, and -1 for the garden. */
static void meet_sides(struct sweep *sweep, struct box box, double facing)
{
    meet_side(sweep, box_from_sides(box.left, box.top, box.left, box.bottom),
              (struct vector){-facing, 0});
    meet_side(sweep, box_from_sides(box.right, box.top, box.right, box.bottom),
              (struct vector){facing, 0});
    meet_side(sweep, box_from_sides(box.left, box.top, box.right, box.top),
              (struct vector){0, -facing});
    meet_side(sweep, box_from_sides(box.left, box.bottom, box.right, box.bottom),
              (struct vector){0, facing});
}

static void meet_block(struct sweep *sweep, struct box block)
{
    meet_sides(sweep, block, 1);
    meet_corner(sweep, block.left, block.top);
    meet_corner(sweep, block.right, block.top);
    meet_corner(sweep, block.left, block.bottom);
    meet_corner(sweep, block.right, block.bottom);
}

static void find_contact(const struct garden *garden, struct sweep *sweep)
{
    /* No step is as long as a unit. */
    struct box reach = box_around(sweep->from, BODY_RADIUS + 1);
    if (!garden_holds(garden, reach))
        meet_sides(sweep, box_from_sides(0, 0, garden->size.x, garden->size.y), -1);

    struct plot_walk walk = garden_walk(garden, reach);
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->blocks; i < plot[1].blocks; i++) {
            if (boxes_overlap(reach, garden->blocks[i]))
                meet_block(sweep, garden->blocks[i]);
        }
        for (int i = plot->ponds; i < plot[1].ponds; i++) {
            if (boxes_overlap(reach, garden->ponds[i]))
                meet_block(sweep, garden->ponds[i]);
        }
    }
}

struct vector sweep_body(const struct garden *garden, struct vector position, struct vector motion)
{
    for (int i = 0; i < MAX_SWEEPS && (motion.x != 0 || motion.y != 0); i++) {
        struct sweep sweep = {.from = position, .motion = motion, .share = NO_CONTACT};
        find_contact(garden, &sweep);
        if (sweep.share == NO_CONTACT)
            return vector_add(position, motion);
        position =
            vector_add(position_at(&sweep, sweep.share), vector_scale(sweep.normal, CLEARANCE));
        motion = vector_scale(motion, 1 - sweep.share);
        motion =
            vector_subtract(motion, vector_scale(sweep.normal, vector_dot(motion, sweep.normal)));
    }
    return position;
}
