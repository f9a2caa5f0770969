#include "games/shade/gardener.h"

#include <math.h>

enum { NO_HEADING = -1 };

struct walker {
    int column, row, heading;
};

static struct walker ahead(struct walker walker, int heading)
{
    struct vector way = heading_vector(heading);
    return (struct walker){walker.column + (int)way.x, walker.row + (int)way.y, heading};
}

/* The first heading with a path, from `first` on, turning by `turn` quarters clockwise. */
static int find_heading(const struct map *map, struct walker walker, int first, int turn)
{
    for (int i = 0; i < HEADINGS; i++) {
        struct walker next = ahead(walker, (first + i * turn) % HEADINGS);
        char symbol = map_at(map, next.column, next.row);
        if (symbol == ':' || symbol == 'G')
            return next.heading;
    }
    return NO_HEADING;
}

static void begin_leg(struct round *round, struct walker walker)
{
    struct vector middle = {(walker.column + 0.5) * CELL_WIDTH, (walker.row + 0.5) * CELL_HEIGHT};
    round->legs[round->count++] = (struct leg){{middle, walker.heading}, round->length};
}

/*
 * He takes the rightmost way at every cell. Such a walk can be retraced, so it must come back to
 * its own first step. False if it has too many legs.
 */
static bool trace_round(const struct map *map, int column, int row, struct round *round)
{
    struct walker walker = {column, row};
    int first = find_heading(map, walker, 0, 1);
    walker.heading = first == NO_HEADING ? 1 : first;
    begin_leg(round, walker);
    while (first != NO_HEADING) {
        int before = walker.heading;
        round->length += before % 2 ? CELL_HEIGHT : CELL_WIDTH;
        walker = ahead(walker, before);
        walker.heading = find_heading(map, walker, before + 1, HEADINGS - 1);
        if (walker.column == column && walker.row == row && walker.heading == first)
            break;
        if (walker.heading == before)
            continue;
        if (round->count == MAX_LEGS)
            return false;
        begin_leg(round, walker);
    }
    return true;
}

bool gardeners_load(struct level *level, struct garden *garden, struct error *error)
{
    const struct map *map = &level->map;
    garden->rounds = level_allocate(level, (size_t)map_count(map, "G"), sizeof *garden->rounds);
    if (!garden->rounds)
        return FAIL_MEMORY(error);
    for (int i = 0; i < map->columns * map->rows; i++) {
        int column = i % map->columns;
        int row = i / map->columns;
        if (map->cells[i] == 'G' &&
            !trace_round(map, column, row, &garden->rounds[garden->gardeners++]))
            return FAIL(
                error, map_place(map, column, row),
                _("this gardener's round turns too often; expected at most %d straight parts"),
                MAX_LEGS);
    }
    return true;
}

struct bearing gardener_at(const struct garden *garden, int index, double time)
{
    const struct round *round = &garden->rounds[index];
    double way = round->length > 0 ? fmod(garden->pace * time, round->length) : 0;
    const struct leg *leg = &round->legs[round->count - 1];
    while (leg > round->legs && leg->begins > way)
        leg--;
    struct vector along = vector_scale(heading_vector(leg->start.heading), way - leg->begins);
    return (struct bearing){vector_add(leg->start.position, along), leg->start.heading};
}

bool gardeners_see(const struct garden *garden, double time, struct vector position)
{
    for (int i = 0; i < garden->gardeners; i++) {
        if (vector_within(gardener_at(garden, i, time).position, position, garden->sight))
            return true;
    }
    return false;
}
