#include "games/shade/routes.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"

enum { MOST_PAPERS = 8, MOST_CELLS = 8000 };

/* The grid's points are SPACING apart. A step between them counts STRAIGHT or DIAGONAL. */
enum { SPACING = 2, STRAIGHT = 5, DIAGONAL = 7, FAR = 1 << 24 };

struct routes {
    int columns, rows;
    int *fields; /* for each paper and then the exit, the way to it from every point */
    /* From a paper, by a set of others, to the exit. */
    int onward[1 << MOST_PAPERS][MOST_PAPERS];
};

struct flood {
    struct routes *routes;
    int points;
    bool *barred, *queued;
    int *queue; /* a ring, which holds no point twice */
    int first, waiting;
};

static int *field_of(const struct routes *routes, int goal)
{
    return routes->fields + (size_t)goal * (size_t)(routes->columns * routes->rows);
}

static struct vector point_at(const struct routes *routes, int index)
{
    int row = index / routes->columns;
    return (struct vector){(double)(index % routes->columns) * SPACING, (double)row * SPACING};
}

/* Bars the points on a box and those next to it, where the body cannot stand. */
static void bar(struct flood *flood, struct box box)
{
    const struct routes *routes = flood->routes;
    int right = min_int((int)box.right / SPACING + 1, routes->columns - 1);
    int bottom = min_int((int)box.bottom / SPACING + 1, routes->rows - 1);
    for (int y = max_int((int)box.top / SPACING - 1, 0); y <= bottom; y++) {
        for (int x = max_int((int)box.left / SPACING - 1, 0); x <= right; x++)
            flood->barred[y * routes->columns + x] = true;
    }
}

static void bar_obstacles(struct flood *flood, const struct garden *garden)
{
    struct vector size = garden->size;
    const struct box edges[] = {{.left = 0, .top = 0, .right = size.x, .bottom = 0},
                                {.left = 0, .top = 0, .right = 0, .bottom = size.y},
                                {.left = 0, .top = size.y, .right = size.x, .bottom = size.y},
                                {.left = size.x, .top = 0, .right = size.x, .bottom = size.y}};
    for (size_t i = 0; i < COUNT_OF(edges); i++)
        bar(flood, edges[i]);
    for (int i = 0; i < garden->count.blocks; i++)
        bar(flood, garden->blocks[i]);
    for (int i = 0; i < garden->count.ponds; i++)
        bar(flood, garden->ponds[i]);
}

static void reach_point(struct flood *flood, int *field, int point, int way)
{
    if (flood->barred[point] || way >= field[point])
        return;
    field[point] = way;
    if (!flood->queued[point])
        flood->queue[(flood->first + flood->waiting++) % flood->points] = point;
    flood->queued[point] = true;
}

/* The edges are barred, so every point that is reached has all eight neighbours. */
static void fill_field(struct flood *flood, int *field, struct vector goal, double reach)
{
    for (int i = 0; i < flood->points; i++) {
        field[i] = FAR;
        if (vector_within(point_at(flood->routes, i), goal, reach))
            reach_point(flood, field, i, 0);
    }
    while (flood->waiting > 0) {
        int point = flood->queue[flood->first];
        flood->first = (flood->first + 1) % flood->points;
        flood->waiting--;
        flood->queued[point] = false;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++)
                reach_point(flood, field, point + y * flood->routes->columns + x,
                            field[point] + (x && y ? DIAGONAL : STRAIGHT));
        }
    }
}

/* The way to a goal, by the best of the four points round a position. */
static double way_to(const struct routes *routes, int goal, struct vector position)
{
    const int *field = field_of(routes, goal);
    struct vector at = vector_scale(position, 1.0 / SPACING);
    int column = clamp_int((int)at.x, 0, routes->columns - 2);
    int row = clamp_int((int)at.y, 0, routes->rows - 2);
    double best = FAR;
    for (int y = row; y <= row + 1; y++) {
        for (int x = column; x <= column + 1; x++) {
            double across = fabs(at.x - x);
            double down = fabs(at.y - y);
            best = lesser(best, field[y * routes->columns + x] + STRAIGHT * greater(across, down) +
                                    (DIAGONAL - STRAIGHT) * lesser(across, down));
        }
    }
    return best;
}

static double way_through(const struct garden *garden, struct vector position, unsigned left)
{
    const struct routes *routes = garden->routes;
    double best = left ? FAR : way_to(routes, garden->count.papers, position);
    for (int i = 0; i < garden->count.papers; i++) {
        if (left >> i & 1)
            best = lesser(best, way_to(routes, i, position) + routes->onward[left ^ 1U << i][i]);
    }
    return best;
}

static void measure(struct flood *flood, const struct garden *garden)
{
    struct routes *routes = flood->routes;
    int papers = garden->count.papers;
    bar_obstacles(flood, garden);
    for (int i = 0; i < papers; i++)
        fill_field(flood, field_of(routes, i), garden->papers[i], PAPER_REACH - 1);
    fill_field(flood, field_of(routes, papers), garden->awnings[garden->exit].centre,
               SHELTER_RADIUS - 1);
    /* A set comes after all of its subsets. */
    for (unsigned left = 0; left < 1U << papers; left++) {
        for (int i = 0; i < papers; i++)
            routes->onward[left][i] = (int)way_through(garden, garden->papers[i], left);
    }
}

bool routes_load(struct level *level, struct garden *garden)
{
    const struct map *map = &level->map;
    if (garden->count.papers > MOST_PAPERS || map->columns * map->rows > MOST_CELLS ||
        map_count(map, "~%") == 0)
        return true;
    struct routes *routes = garden->routes = level_allocate(level, 1, sizeof *routes);
    if (!routes)
        return false;
    routes->columns = (int)garden->size.x / SPACING + 1;
    routes->rows = (int)garden->size.y / SPACING + 1;
    size_t points = (size_t)routes->columns * (size_t)routes->rows;
    routes->fields =
        level_allocate(level, points * (size_t)(garden->count.papers + 1), sizeof(int));
    struct flood flood = {.routes = routes,
                          .points = (int)points,
                          .barred = calloc(points, sizeof(bool)),
                          .queued = calloc(points, sizeof(bool)),
                          .queue = calloc(points, sizeof(int))};
    bool good = routes->fields && flood.barred && flood.queued && flood.queue;
    if (good)
        measure(&flood, garden);
    free(flood.barred);
    free(flood.queued);
    free(flood.queue);
    return good;
}

double routes_length(const struct garden *garden, struct vector position,
                     const unsigned char *taken)
{
    unsigned left = 0;
    for (int i = 0; i < garden->count.papers; i++)
        left |= (unsigned)!bits_get(taken, i) << i;
    double way = way_through(garden, position, left);
    return way < FAR ? way * SPACING / STRAIGHT : ROUTE_UNKNOWN;
}
