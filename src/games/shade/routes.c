/*
 * Distances are measured on a grid of points, once, when the level loads. The goals are the papers
 * and the exit. A flood fill from each goal makes a map of the distance to it from every point.
 * Dynamic programming over the subsets of papers then finds the shortest route from each paper
 * through each subset to the exit. A query only has to try each remaining paper as the first.
 */
#include "games/shade/routes.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"

/* A garden with more papers or more cells than this is not measured. */
enum { MOST_PAPERS = 8, MOST_CELLS = 8000 };

/*
 * The grid's points are SPACING units apart. Distances on it are integers, in which a step to a
 * neighbouring point counts STRAIGHT_COST or DIAGONAL_COST.
 */
enum { SPACING = 2, STRAIGHT_COST = 5, DIAGONAL_COST = 7, UNREACHABLE = 1 << 24 };

/* The distances of one garden. Goal i is paper i, and the last goal is the exit. */
struct routes {
    int columns, rows; /* the size of the grid, in points */

    /* Entry [set][i] is the distance from paper i, past the papers in the bit set, to the exit. */
    int paper_to_exit[1 << MOST_PAPERS][MOST_PAPERS];
    int *distance_maps; /* one map for each goal, one after another, behind this struct */
};

/* The working memory with which the distance maps are filled. */
struct flood_fill {
    struct routes *routes;
    int points;             /* how many the grid has */
    bool *blocked, *queued; /* a flag for each point */
    int *queue;             /* a ring buffer of points, which holds none twice */
    int queue_head, queue_length;
};

/* Returns the distance to `goal` from every point, row by row. */
static int *distance_map(const struct routes *routes, int goal)
{
    return routes->distance_maps + (size_t)goal * (size_t)(routes->columns * routes->rows);
}

static struct vector point_at(const struct routes *routes, int index)
{
    int row = index / routes->columns;
    return (struct vector){(double)(index % routes->columns) * SPACING, (double)row * SPACING};
}

/* Blocks the points on `box` and those next to it, where the body cannot stand. */
static void block_box(struct flood_fill *flood, struct box box)
{
    const struct routes *routes = flood->routes;
    int right = min_int((int)box.right / SPACING + 1, routes->columns - 1);
    int bottom = min_int((int)box.bottom / SPACING + 1, routes->rows - 1);
    for (int y = max_int((int)box.top / SPACING - 1, 0); y <= bottom; y++) {
        for (int x = max_int((int)box.left / SPACING - 1, 0); x <= right; x++)
            flood->blocked[y * routes->columns + x] = true;
    }
}

static void block_obstacles(struct flood_fill *flood, const struct garden *garden)
{
    struct vector size = garden->size;
    block_box(flood, box_from_sides(0, 0, size.x, 0));
    block_box(flood, box_from_sides(0, 0, 0, size.y));
    block_box(flood, box_from_sides(0, size.y, size.x, size.y));
    block_box(flood, box_from_sides(size.x, 0, size.x, size.y));
    for (int i = 0; i < garden->count.blocks; i++)
        block_box(flood, garden->blocks[i]);
    for (int i = 0; i < garden->count.ponds; i++)
        block_box(flood, garden->ponds[i]);
}

/* Lowers a free point's distance to `distance` if that is shorter, and then queues the point. */
static void relax_point(struct flood_fill *flood, int *distances, int point, int distance)
{
    if (flood->blocked[point] || distance >= distances[point])
        return;
    distances[point] = distance;
    if (!flood->queued[point])
        flood->queue[(flood->queue_head + flood->queue_length++) % flood->points] = point;
    flood->queued[point] = true;
}

/*
 * Fills `distances` with the distance to the nearest point within `reach` of `goal`. The garden's
 * edges are blocked, so every point that is reached has all eight neighbours.
 */
static void fill_distance_map(struct flood_fill *flood, int *distances, struct vector goal,
                              double reach)
{
    for (int i = 0; i < flood->points; i++) {
        distances[i] = UNREACHABLE;
        if (vector_within(point_at(flood->routes, i), goal, reach))
            relax_point(flood, distances, i, 0);
    }
    while (flood->queue_length > 0) {
        int point = flood->queue[flood->queue_head];
        flood->queue_head = (flood->queue_head + 1) % flood->points;
        flood->queue_length--;
        flood->queued[point] = false;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++)
                relax_point(flood, distances, point + y * flood->routes->columns + x,
                            distances[point] + (x && y ? DIAGONAL_COST : STRAIGHT_COST));
        }
    }
}

/* Returns the distance from `position` to `goal`, by the best of the four points around it. */
static double distance_to_goal(const struct routes *routes, int goal, struct vector position)
{
    const int *distances = distance_map(routes, goal);
    struct vector at = vector_scale(position, 1.0 / SPACING);
    int column = clamp_int((int)at.x, 0, routes->columns - 2);
    int row = clamp_int((int)at.y, 0, routes->rows - 2);
    double best = UNREACHABLE;
    for (int y = row; y <= row + 1; y++) {
        for (int x = column; x <= column + 1; x++) {
            double across = fabs(at.x - x);
            double down = fabs(at.y - y);
            best = min_double(best, distances[y * routes->columns + x] +
                                        STRAIGHT_COST * max_double(across, down) +
                                        (DIAGONAL_COST - STRAIGHT_COST) * min_double(across, down));
        }
    }
    return best;
}

/* Returns the distance from `position`, past the papers in the bit set `left`, to the exit. */
static double distance_through(const struct garden *garden, struct vector position, unsigned left)
{
    const struct routes *routes = garden->routes;
    double best = left ? UNREACHABLE : distance_to_goal(routes, garden->count.papers, position);
    for (int i = 0; i < garden->count.papers; i++) {
        if (left >> i & 1)
            best = min_double(best, distance_to_goal(routes, i, position) +
                                        routes->paper_to_exit[left ^ 1U << i][i]);
    }
    return best;
}

static void compute_routes(struct flood_fill *flood, const struct garden *garden)
{
    struct routes *routes = flood->routes;
    int papers = garden->count.papers;
    block_obstacles(flood, garden);
    for (int i = 0; i < papers; i++)
        fill_distance_map(flood, distance_map(routes, i), garden->papers[i], PAPER_REACH - 1);
    fill_distance_map(flood, distance_map(routes, papers), garden->awnings[garden->exit].centre,
                      SHELTER_RADIUS - 1);
    /* Counting upward reaches each set after all of its subsets, which it depends on. */
    for (unsigned left = 0; left < 1U << papers; left++) {
        for (int i = 0; i < papers; i++)
            routes->paper_to_exit[left][i] = (int)distance_through(garden, garden->papers[i], left);
    }
}

/* Returns how many points of the grid there are along a side of the given length. */
static int points_along(double length)
{
    return (int)length / SPACING + 1;
}

size_t routes_size(const struct garden *garden)
{
    if (garden->count.papers > MOST_PAPERS ||
        garden->size.x * garden->size.y > MOST_CELLS * CELL_WIDTH * CELL_HEIGHT)
        return 0;
    size_t points = (size_t)points_along(garden->size.x) * (size_t)points_along(garden->size.y);
    return sizeof(struct routes) + points * (size_t)(garden->count.papers + 1) * sizeof(int);
}

bool routes_measure(struct garden *garden, struct routes *routes)
{
    garden->routes = routes;
    routes->columns = points_along(garden->size.x);
    routes->rows = points_along(garden->size.y);
    routes->distance_maps = (int *)(routes + 1);
    size_t points = (size_t)routes->columns * (size_t)routes->rows;
    struct flood_fill flood = {.routes = routes,
                               .points = (int)points,
                               .blocked = memory_allocate(points, sizeof(bool)),
                               .queued = memory_allocate(points, sizeof(bool)),
                               .queue = memory_allocate(points, sizeof(int))};
    bool good = flood.blocked && flood.queued && flood.queue;
    if (good)
        compute_routes(&flood, garden);
    free(flood.blocked);
    free(flood.queued);
    free(flood.queue);
    return good;
}

bool routes_load(struct level *level, struct garden *garden)
{
    size_t size = routes_size(garden);
    if (size == 0 || map_count(&level->map, "~%") == 0)
        return true;
    struct routes *routes = level_allocate(level, 1, size);
    return routes && routes_measure(garden, routes);
}

double routes_length(const struct garden *garden, struct vector position,
                     const unsigned char *taken)
{
    unsigned left = 0;
    for (int i = 0; i < garden->count.papers; i++)
        left |= (unsigned)!bits_get(taken, i) << i;
    double distance = distance_through(garden, position, left);
    return distance < UNREACHABLE ? distance * SPACING / STRAIGHT_COST : ROUTE_UNKNOWN;
}
