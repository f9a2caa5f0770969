#include "games/shade/gardener.h"

#include <math.h>

enum { NO_HEADING = -1 };

/* A cell of the map and a heading, while a round is being traced. */
struct path_cursor {
    int column, row, heading;
};

/* Returns the cursor moved one cell along `heading`, and facing that way. */
static struct path_cursor next_cell(struct path_cursor cursor, int heading)
{
    struct vector step = heading_vector(heading);
    return (struct path_cursor){cursor.column + (int)step.x, cursor.row + (int)step.y, heading};
}

/*
 * Returns the first heading that leads to a cell of path, or NO_HEADING. It starts with `first`,
 * and turns by `turn` quarter turns clockwise after each try.
 */
static int find_heading(const struct map *map, struct path_cursor cursor, int first, int turn)
{
    for (int i = 0; i < HEADINGS; i++) {
        struct path_cursor next = next_cell(cursor, (first + i * turn) % HEADINGS);
        char symbol = map_at(map, next.column, next.row);
        if (symbol == ':' || symbol == 'G')
            return next.heading;
    }
    return NO_HEADING;
}

static void begin_segment(struct gardener_round *round, struct path_cursor cursor)
{
    struct vector middle = {(cursor.column + 0.5) * CELL_WIDTH, (cursor.row + 0.5) * CELL_HEIGHT};
    round->segments[round->count++] =
        (struct round_segment){{middle, cursor.heading}, round->length};
}

/*
 * Traces the round of the gardener who starts in the given cell. He takes the rightmost path at
 * every cell. Such a walk is reversible, so it must come back to its own first step. Returns false
 * if the round has too many segments.
 */
static bool trace_round(const struct map *map, int column, int row, struct gardener_round *round)
{
    struct path_cursor cursor = {column, row};
    int first = find_heading(map, cursor, 0, 1);
    cursor.heading = first == NO_HEADING ? 1 : first;
    begin_segment(round, cursor);
    while (first != NO_HEADING) {
        int before = cursor.heading;
        round->length += before % 2 ? CELL_HEIGHT : CELL_WIDTH;
        cursor = next_cell(cursor, before);
        cursor.heading = find_heading(map, cursor, before + 1, HEADINGS - 1);
        if (cursor.column == column && cursor.row == row && cursor.heading == first)
            break;
        if (cursor.heading == before)
            continue;
        if (round->count == MAX_ROUND_SEGMENTS)
            return false;
        begin_segment(round, cursor);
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
                MAX_ROUND_SEGMENTS);
    }
    return true;
}

struct gardener_pose gardener_at(const struct garden *garden, int index, double time)
{
    const struct gardener_round *round = &garden->rounds[index];
    double distance = round->length > 0 ? fmod(garden->pace * time, round->length) : 0;
    const struct round_segment *segment = &round->segments[round->count - 1];
    while (segment > round->segments && segment->start_distance > distance)
        segment--;
    struct vector along =
        vector_scale(heading_vector(segment->start.heading), distance - segment->start_distance);
    return (struct gardener_pose){vector_add(segment->start.position, along),
                                  segment->start.heading};
}

bool gardeners_see(const struct garden *garden, double time, struct vector position)
{
    for (int i = 0; i < garden->gardeners; i++) {
        if (vector_within(gardener_at(garden, i, time).position, position, garden->sight))
            return true;
    }
    return false;
}
