#include "games/shade/stage.h"

#include <stdlib.h>
#include <string.h>

#include "games/shade/garden.h"

/* How many random places are tried for a shape or a paper. */
enum { TRIES = 60 };

/* A paper takes the best of this many good places. With more, all would go to the corners. */
enum { PAPER_CHOICES = 6 };

/* Nothing stands within this many columns of an awning, and no paper lies within twice as many. */
enum { AWNING_ROOM = 6 };

/* The farthest that a gardener paces to each side of the paper that he guards, in columns. */
enum { LONGEST_GUARD_PATH = 14 };

/* A player can slip past a guard whose path down the stage has at least this many rows. */
enum { SHORTEST_CROSSING = 8 };

static const struct extent one_cell = {1, 1};

bool stage_is_wide(const struct stage *stage)
{
    return stage->area.size.columns == stage->builder->columns;
}

bool stage_is_tall(const struct stage *stage)
{
    return stage->area.size.rows == stage->builder->rows;
}

bool stage_is_whole(const struct stage *stage)
{
    return stage_is_wide(stage) && stage_is_tall(stage);
}

int stage_random(const struct stage *stage, int low, int high)
{
    return rng_between(stage->rng, low, high);
}

int stage_design(const struct stage *stage, int count)
{
    return (int)(stage->builder->turn % (unsigned)count);
}

enum shape stage_random_shape(const struct stage *stage, enum shape last)
{
    return (enum shape)stage_random(stage, SHAPE_BOX, (int)last);
}

void stage_go_corner_to_corner(struct stage *stage)
{
    stage->entry.row = AWNING_ROWS;
    stage->exit.row = stage->area.size.rows - AWNING_ROWS;
}

static char symbol_at(const struct stage *stage, struct cell_position spot)
{
    if (!area_contains(stage->area, spot))
        return '~';
    return stage->builder->cells[spot.row][spot.column];
}

/* Returns one of an area's cells, which are counted row by row. */
static struct cell_position cell_of(struct area area, int index)
{
    return (struct cell_position){area.corner.column + index % area.size.columns,
                                  area.corner.row + index / area.size.columns};
}

static int cell_count(struct area area)
{
    return max_int(area.size.columns, 0) * max_int(area.size.rows, 0);
}

static bool is_near_awning(const struct stage *stage, struct cell_position spot, int columns)
{
    return min_int(squared_distance(spot, stage->entry), squared_distance(spot, stage->exit)) <=
           columns * columns;
}

/* Sets a cell of the stage, unless that would cover a paper or a gardener, or block an awning. */
static void put(const struct stage *stage, struct cell_position spot, char symbol)
{
    if (area_contains(stage->area, spot) && !strchr("oG", symbol_at(stage, spot)) &&
        !(strchr("#%~", symbol) && is_near_awning(stage, spot, AWNING_ROOM)))
        map_builder_put(stage->builder, spot.column, spot.row, symbol);
}

/* Returns true if a cell of `area` is part of the shape that just fits in it. */
static bool shape_covers(struct area area, enum shape shape, struct cell_position spot)
{
    int radius = area.size.columns * area.size.rows;
    int x = abs(2 * (spot.column - area.corner.column) + 1 - area.size.columns) * area.size.rows;
    int y = abs(2 * (spot.row - area.corner.row) + 1 - area.size.rows) * area.size.columns;
    switch (shape) {
    case SHAPE_ROUNDED:
        return area_contains(area_grown(area, -2, 0), spot) ||
               area_contains(area_grown(area, 0, -1), spot);
    case SHAPE_OVAL:
        return x * x + y * y <= radius * radius;
    case SHAPE_DIAMOND: /* with blunt points, since no player fits in a sharp one */
        return 5 * (x + y) <= 6 * radius;
    default:
        return true;
    }
}

void stage_fill(const struct stage *stage, struct area area, enum shape shape, char symbol)
{
    for (int i = 0; i < cell_count(area); i++) {
        if (shape_covers(area, shape, cell_of(area, i)))
            put(stage, cell_of(area, i), symbol);
    }
}

void stage_line(const struct stage *stage, struct cell_position from, struct cell_position to,
                struct extent pen, char symbol)
{
    int steps = max_int(max_int(abs(to.column - from.column), abs(to.row - from.row)), 1);
    for (int i = 0; i <= steps; i++) {
        struct cell_position at = {from.column + (to.column - from.column) * i / steps,
                                   from.row + (to.row - from.row) * i / steps};
        stage_fill(stage, area_around(at, pen), SHAPE_OVAL, symbol);
    }
}

/* Returns the area that a square pen covers between two cells of one row or column. */
static struct area area_between(struct cell_position a, struct cell_position b, struct extent pen)
{
    struct area area = area_around(
        (struct cell_position){min_int(a.column, b.column), min_int(a.row, b.row)}, pen);
    area.size.columns += abs(a.column - b.column);
    area.size.rows += abs(a.row - b.row);
    return area;
}

void stage_lane(const struct stage *stage, struct cell_position from, struct cell_position to)
{
    struct extent pen = {LANE_COLUMNS, LANE_ROWS};
    struct cell_position bend = {to.column, from.row};
    stage_fill(stage, area_between(from, bend, pen), SHAPE_BOX, '.');
    stage_fill(stage, area_between(bend, to, pen), SHAPE_BOX, '.');
}

/* Turns the bare ground of an area into path. */
static void pave(const struct stage *stage, struct area area)
{
    for (int i = 0; i < cell_count(area); i++) {
        if (symbol_at(stage, cell_of(area, i)) == '.')
            put(stage, cell_of(area, i), ':');
    }
}

void stage_path(const struct stage *stage, struct cell_position from, struct cell_position to)
{
    struct cell_position bend = {to.column, from.row};
    pave(stage, area_between(from, bend, one_cell));
    pave(stage, area_between(bend, to, one_cell));
}

void stage_path_round(const struct stage *stage, struct area area)
{
    struct cell_position last = cell_of(area, cell_count(area) - 1);
    stage_path(stage, area.corner, last);
    stage_path(stage, last, area.corner);
}

int stage_count(const struct stage *stage, struct area area, const char *symbols)
{
    int count = 0;
    for (int i = 0; i < cell_count(area); i++)
        count += strchr(symbols, symbol_at(stage, cell_of(area, i))) != NULL;
    return count;
}

bool stage_find_room(const struct stage *stage, struct extent size, struct extent gap,
                     struct area *found)
{
    for (int i = 0; i < TRIES; i++) {
        struct cell_position middle = random_cell(stage->rng, stage->area);
        *found = area_around(middle, size);
        if (!is_near_awning(stage, middle, AWNING_ROOM + size.columns / 2 + 1) &&
            stage_count(stage, *found, ".") == cell_count(*found) &&
            stage_count(stage, area_grown(*found, gap.columns, gap.rows), "#%" CLOUD_SYMBOLS) == 0)
            return true;
    }
    return false;
}

/* Returns the square of the distance from a cell to the nearest paper or awning, in columns. */
static int room_for_paper(const struct stage *stage, struct cell_position spot)
{
    int least = min_int(squared_distance(spot, stage->entry), squared_distance(spot, stage->exit));
    for (int i = 0; i < cell_count(stage->area); i++) {
        if (symbol_at(stage, cell_of(stage->area, i)) == 'o')
            least = min_int(least, squared_distance(spot, cell_of(stage->area, i)));
    }
    return least;
}

void stage_add_paper(struct stage *stage, struct area within)
{
    struct extent body = {7, 3}; /* odd, so that the paper still has room in a mirror */
    struct cell_position best = {0};
    int most_room = 0;
    if (stage->papers == 0 || cell_count(within) == 0)
        return;
    for (int i = 0, choices = 0; i < TRIES && choices < PAPER_CHOICES; i++) {
        struct cell_position spot = random_cell(stage->rng, within);
        if (symbol_at(stage, spot) != '.' || is_near_awning(stage, spot, 2 * AWNING_ROOM) ||
            stage_count(stage, area_around(spot, body), "#%~Go") > 0)
            continue;
        choices++;
        int room = room_for_paper(stage, spot);
        if (room > most_room) {
            best = spot;
            most_room = room;
        }
    }
    if (most_room > 0) {
        put(stage, best, 'o');
        stage->papers--;
    }
}

void stage_add_gardener(struct stage *stage, struct area within)
{
    struct cell_position chosen = {0};
    int count = 0;
    for (int i = 0; stage->gardeners > 0 && i < cell_count(within); i++) {
        struct cell_position spot = cell_of(within, i);
        if (symbol_at(stage, spot) == ':' && !is_near_awning(stage, spot, 2 * AWNING_ROOM) &&
            stage_random(stage, 1, ++count) == 1)
            chosen = spot;
    }
    if (count > 0) {
        put(stage, chosen, 'G');
        stage->gardeners--;
    }
}

/* Fills a piece of the stage whose middle is given in percent, and whose size is about a third. */
static void cut_out(const struct stage *stage, int across, int down, enum shape shape, char symbol)
{
    struct extent whole = stage->area.size;
    struct extent size =
        random_extent(stage->rng, (struct extent){whole.columns / 4, whole.rows * 2 / 3},
                      (struct extent){whole.columns / 2, whole.rows});
    stage_fill(stage, area_around(area_cell(stage->area, across, down), size), shape, symbol);
}

void stage_add_outline(struct stage *stage, bool is_for_clouds)
{
    enum { BAYS, CORNERS, LAKE, ISLAND, BAND };
    struct area area = stage->area;
    int last = stage_is_tall(stage) ? LAKE : BAYS;
    int design = stage_design(stage, 1 + (stage_is_whole(stage) && !is_for_clouds ? BAND : last));
    /* Nothing can be built near a hedge or a wall, so one all round would leave no room. */
    bool only_water = is_for_clouds || stage->has_long_shadows || design >= ISLAND;
    char outside = "~~%#"[stage_random(stage, 0, only_water ? 0 : 3)];
    enum shape shape = stage_random_shape(stage, outside == '#' ? SHAPE_BOX : SHAPE_DIAMOND);
    int entry_side = stage->entry.row < area_middle(area).row ? 0 : 100;
    int exit_side = stage->exit.row < area_middle(area).row ? 0 : 100;
    switch (design) {
    case BAYS:
        cut_out(stage, stage_random(stage, 28, 40), entry_side, shape, outside);
        cut_out(stage, stage_random(stage, 64, 76), 100 - entry_side, shape, outside);
        break;
    case CORNERS:
        cut_out(stage, 8, 100 - entry_side, shape, outside);
        cut_out(stage, 92, 100 - exit_side, shape, outside);
        break;
    case LAKE:
        stage_fill(stage, area_grown(area, -area.size.columns / 3, -stage_random(stage, 6, 7)),
                   shape, outside);
        break;
    case ISLAND:
        stage_fill(stage, area, SHAPE_BOX, outside);
        stage_fill(stage, area_grown(area, -3, 0), shape < SHAPE_OVAL ? SHAPE_OVAL : SHAPE_DIAMOND,
                   '.');
        stage_lane(stage, stage->entry, area_middle(area));
        stage_lane(stage, stage->exit, area_middle(area));
        break;
    default:
        stage_go_corner_to_corner(stage);
        stage_fill(stage, area, SHAPE_BOX, outside);
        stage_line(stage, stage->entry, stage->exit, (struct extent){30, 13}, '.');
    }
}

/* Returns true if a guard's path may cross a cell. It must not join a path that is there. */
static bool may_pace(const struct stage *stage, struct cell_position spot)
{
    return symbol_at(stage, spot) == '.' && !is_near_awning(stage, spot, 2 * AWNING_ROOM) &&
           stage_count(stage, area_around(spot, (struct extent){3, 3}), ":G") == 0;
}

/* Returns the end of a guard's path that goes from `spot` by steps of `step`. */
static struct cell_position guard_path_end(const struct stage *stage, struct cell_position spot,
                                           struct extent step)
{
    for (int steps = step.rows ? LONGEST_GUARD_PATH / 2 : LONGEST_GUARD_PATH; steps > 0; steps--) {
        struct cell_position next = {spot.column + step.columns, spot.row + step.rows};
        if (!may_pace(stage, next))
            break;
        spot = next;
    }
    return spot;
}

/* Lays a path past a paper, and puts a gardener on it. One that crosses the way is preferred. */
static void add_guard(struct stage *stage, struct cell_position paper)
{
    struct cell_position post = {paper.column + (rng_chance(stage->rng, 50) ? 2 : -2),
                                 paper.row + 1};
    if (!may_pace(stage, post))
        return;
    struct area across = area_between(guard_path_end(stage, post, (struct extent){-1, 0}),
                                      guard_path_end(stage, post, (struct extent){1, 0}), one_cell);
    struct area down = area_between(guard_path_end(stage, post, (struct extent){0, -1}),
                                    guard_path_end(stage, post, (struct extent){0, 1}), one_cell);
    struct area path = down.size.rows >= SHORTEST_CROSSING ? down : across;
    pave(stage, path);
    stage_add_gardener(stage, path);
}

void stage_finish(struct stage *stage)
{
    for (int left = stage->papers; left > 0; left--)
        stage_add_paper(stage, stage->area);
    for (int i = 0; stage->gardeners > 0 && i < cell_count(stage->area); i++) {
        if (symbol_at(stage, cell_of(stage->area, i)) == 'o')
            add_guard(stage, cell_of(stage->area, i));
    }
}
