#include "games/key/floor_plan.h"

#include <string.h>

/* The most chambers in a row or a column, and how many cells are tried for each niche. */
enum { MOST_CHAMBERS = 4, TRIES_PER_NICHE = 30 };

/* A junction of a maze. */
struct junction {
    int x, y;
};

static bool is_in_area(struct plan_area area, int x, int y)
{
    return x >= area.x && x < area.x + area.columns && y >= area.y && y < area.y + area.rows;
}

/* Returns the index of a cell in the sketch, or 0, which is wall, if it is outside. */
static int cell_at(int x, int y)
{
    struct plan_area inside = {.columns = SKETCH_COLUMNS - 2, .rows = SKETCH_ROWS - 2};
    return is_in_area(inside, x, y) ? (y + 1) * SKETCH_COLUMNS + x + 1 : 0;
}

void floor_plan_put(struct floor_plan *plan, int x, int y, const char *choices)
{
    if (cell_at(x, y))
        plan->choices[cell_at(x, y)] = choices;
}

void floor_plan_fill(struct floor_plan *plan, struct plan_area area, const char *choices)
{
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.columns; x++)
            floor_plan_put(plan, x, y, choices);
    }
}

void floor_plan_exit(struct floor_plan *plan, int x, int y, input_bits direction, int locks)
{
    for (int i = 0; i <= locks; i++)
        floor_plan_put(plan, x + i * input_x(direction), y + i * input_y(direction),
                       i < locks ? "L" : "E");
}

/* Returns how many neighbours of a cell have the choices `wanted`, or if that is NULL, any. */
static int count_neighbours(const struct floor_plan *plan, int x, int y, const char *wanted)
{
    int count = 0;
    for (input_bits direction = INPUT_LEFT; direction <= INPUT_DOWN; direction <<= 1) {
        const char *choices =
            plan->choices[cell_at(x + input_x(direction), y + input_y(direction))];
        count += choices && (!wanted || strcmp(choices, wanted) == 0);
    }
    return count;
}

void floor_plan_maze(struct floor_plan *plan, struct rng *rng, struct plan_area area,
                     struct plan_fittings fittings)
{
    struct junction dug[SKETCH_CELLS] = {{area.x, area.y}};
    int count = 1;
    floor_plan_fill(plan, area, NULL);
    floor_plan_put(plan, area.x, area.y, ".");
    while (count < (area.columns + 1) / 2 * ((area.rows + 1) / 2)) {
        int earliest = rng_chance(rng, 60) ? count - 1 : 0;
        struct junction from = dug[rng_between(rng, earliest, count - 1)];
        input_bits direction = 1U << rng_between(rng, 0, 3);
        struct junction to = {from.x + 2 * input_x(direction), from.y + 2 * input_y(direction)};
        if (!is_in_area(area, to.x, to.y) || plan->choices[cell_at(to.x, to.y)])
            continue;
        floor_plan_put(plan, (from.x + to.x) / 2, (from.y + to.y) / 2, fittings.passage);
        floor_plan_put(plan, to.x, to.y, ".");
        dug[count++] = to;
    }
    for (int i = 0; i < count; i++) {
        if (count_neighbours(plan, dug[i].x, dug[i].y, NULL) == 1)
            floor_plan_put(plan, dug[i].x, dug[i].y, fittings.corner);
    }
    for (int y = area.y; y < area.y + area.rows; y++) {
        for (int x = area.x; x < area.x + area.columns; x++) {
            if ((x - area.x + y - area.y) % 2 == 1 && !plan->choices[cell_at(x, y)])
                floor_plan_put(plan, x, y, fittings.partition);
        }
    }
}

/* Stores where each of `count` chambers starts along one axis, and where one more would. */
static void space_chambers(struct rng *rng, int count, int space, int starts[MOST_CHAMBERS + 1])
{
    int spare = space - (3 * count - 1);
    starts[0] = 0;
    for (int i = 0; i < count; i++) {
        bool is_large = spare > 0 && rng_chance(rng, 35);
        spare -= is_large;
        starts[i + 1] = starts[i] + 3 + is_large;
    }
}

/* Returns the offset of the first or the last of `size` cells. */
static int either_end(struct rng *rng, int size)
{
    return rng_chance(rng, 50) ? 0 : size - 1;
}

void floor_plan_chambers(struct floor_plan *plan, struct rng *rng, int across, int down,
                         struct plan_fittings fittings)
{
    int lefts[MOST_CHAMBERS + 1];
    int tops[MOST_CHAMBERS + 1];
    space_chambers(rng, across, 11, lefts);
    space_chambers(rng, down, 8, tops);
    for (int row = 0; row < down; row++) {
        for (int column = 0; column < across; column++) {
            struct plan_area area = {.x = lefts[column],
                                     .y = tops[row],
                                     .columns = lefts[column + 1] - lefts[column] - 1,
                                     .rows = tops[row + 1] - tops[row] - 1};
            floor_plan_fill(plan, area, ".");
            int x = area.x + either_end(rng, area.columns);
            floor_plan_put(plan, x, area.y + either_end(rng, area.rows), fittings.corner);
            if (column > 0)
                floor_plan_put(plan, area.x - 1, area.y + rng_between(rng, 0, area.rows - 1),
                               fittings.passage);
            if (row > 0)
                floor_plan_put(plan, area.x + rng_between(rng, 0, area.columns - 1), area.y - 1,
                               fittings.partition);
        }
    }
    floor_plan_put(plan, 0, tops[rng_between(rng, 0, down - 1)] + 1, "@");
    floor_plan_exit(plan, lefts[across] - 1, tops[rng_between(rng, 0, down - 1)] + 1, INPUT_RIGHT,
                    1);
}

void floor_plan_ring(struct floor_plan *plan, struct plan_area area, const char *choices)
{
    for (int y = 0; y < area.rows; y++) {
        for (int x = 0; x < area.columns; x++) {
            int edges = (x == 0 || x == area.columns - 1) + (y == 0 || y == area.rows - 1);
            if (edges == 0)
                continue;
            floor_plan_put(plan, area.x + x, area.y + y,
                           edges == 1 && (x + y) % 2 == 1 ? choices : ".");
            plan->is_essential[cell_at(area.x + x, area.y + y)] = true;
        }
    }
}

void floor_plan_niches(struct floor_plan *plan, struct rng *rng, struct plan_area area, int count,
                       const char *choices)
{
    for (int tries = count * TRIES_PER_NICHE; tries > 0 && count > 0; tries--) {
        int x = area.x + rng_between(rng, 0, area.columns - 1);
        int y = area.y + rng_between(rng, 0, area.rows - 1);
        if (!plan->choices[cell_at(x, y)] && count_neighbours(plan, x, y, ".") > 0 &&
            count_neighbours(plan, x, y, "E") == 0) {
            floor_plan_put(plan, x, y, choices);
            count--;
        }
    }
}
