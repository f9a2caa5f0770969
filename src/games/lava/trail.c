#include "games/lava/trail.h"

#include <string.h>

#include "games/lava/course.h"

/* Where a trail starts. It has room to turn back, to climb and to descend. */
enum { FIRST_COLUMN = MAP_BUILDER_COLUMNS / 4, FIRST_ROW = MAP_BUILDER_ROWS / 2 };

/* The thickness of the ground, and the most that a cave's ceiling adds to the headroom. */
enum { GROUND_ROWS = 3, MAX_ROUGHNESS = 2 };

/* What a finished map keeps of the rock above and below it, and of an open sky. */
enum { MARGIN_ROWS = 2, SKY_ROWS = 10 };

struct trail trail_start(struct map_builder *builder, struct rng *rng, int difficulty,
                         enum landscape landscape, int headroom)
{
    map_builder_start(builder, MAP_BUILDER_COLUMNS, MAP_BUILDER_ROWS, MAP_WALL);
    return (struct trail){.builder = builder,
                          .rng = rng,
                          .difficulty = difficulty,
                          .landscape = landscape,
                          .column = FIRST_COLUMN,
                          .row = FIRST_ROW,
                          .direction = 1,
                          .headroom = headroom};
}

void trail_fill(const struct trail *at, struct block_of_cells cells, char symbol)
{
    int left =
        at->direction > 0 ? at->column + cells.ahead : at->column - cells.ahead - cells.columns + 1;
    map_builder_fill(at->builder, left, at->row - cells.height - cells.rows + 1, cells.columns,
                     cells.rows, symbol);
}

void trail_row(const struct trail *at, int ahead, int height, int columns, char symbol)
{
    trail_fill(
        at,
        (struct block_of_cells){.ahead = ahead, .height = height, .columns = columns, .rows = 1},
        symbol);
}

void trail_put(const struct trail *at, int ahead, int height, char symbol)
{
    trail_row(at, ahead, height, 1, symbol);
}

void trail_stack(const struct trail *at, int ahead, int columns, int top, char symbol)
{
    trail_fill(
        at, (struct block_of_cells){.ahead = ahead, .height = 1, .columns = columns, .rows = top},
        symbol);
}

struct trail trail_extend(struct trail *trail, int columns)
{
    struct trail at = *trail;
    for (int ahead = 0; ahead < columns; ahead++) {
        if (trail->landscape == LANDSCAPE_CAVE && rng_chance(trail->rng, 60))
            trail->roughness =
                clamp_int(trail->roughness + rng_between(trail->rng, -1, 1), 0, MAX_ROUGHNESS);
        trail_stack(&at, ahead, 1, trail->headroom + trail->roughness, MAP_EMPTY);
    }
    for (int depth = 0; depth < GROUND_ROWS; depth++)
        trail_row(&at, 0, -depth, columns, MAP_WALL);
    trail->column += trail->direction * columns;
    trail->since_flag += columns;
    return at;
}

struct trail trail_reversed(struct trail trail)
{
    trail.direction = -trail.direction;
    trail.column += trail.direction;
    return trail;
}

/* Returns the bounds of the cells within `range` that do not hold `symbol`. */
static struct cell_range bounds_without(const struct map_builder *builder, struct cell_range range,
                                        char symbol)
{
    struct cell_range bounds = {
        .left = range.right, .top = range.bottom, .right = range.left, .bottom = range.top};
    for (int row = range.top; row <= range.bottom; row++) {
        for (int column = range.left; column <= range.right; column++) {
            if (builder->cells[row][column] != symbol)
                bounds = (struct cell_range){.left = min_int(bounds.left, column),
                                             .top = min_int(bounds.top, row),
                                             .right = max_int(bounds.right, column),
                                             .bottom = max_int(bounds.bottom, row)};
        }
    }
    return bounds;
}

/* Makes `range` the whole map, with left and right exchanged if it is `mirrored`. */
static void crop(struct map_builder *builder, struct cell_range range, bool mirrored)
{
    builder->columns = range.right - range.left + 1;
    builder->rows = range.bottom - range.top + 1;
    for (int row = 0; row < builder->rows; row++) {
        char cells[MAP_BUILDER_COLUMNS];
        memcpy(cells, builder->cells[range.top + row], sizeof cells);
        for (int column = 0; column < builder->columns; column++)
            builder->cells[row][column] =
                cells[mirrored ? range.right - column : range.left + column];
    }
}

static void add_girders(struct map_builder *builder, int spacing)
{
    map_builder_fill(builder, 0, 0, builder->columns, 1, MAP_WALL);
    for (int column = spacing / 2; column < builder->columns; column += spacing) {
        map_builder_fill(builder, column - 1, 1, 3, 1, MAP_WALL);
        map_builder_put(builder, column, 2, MAP_WALL);
    }
}

void trail_finish(const struct trail *trail)
{
    static const char *const themes[] = {[LANDSCAPE_HILLS] = "",
                                         [LANDSCAPE_CAVE] = "theme: cave\n",
                                         [LANDSCAPE_FOUNDRY] = "theme: foundry\n"};
    struct map_builder *builder = trail->builder;
    struct cell_range whole = {.right = builder->columns - 1, .bottom = builder->rows - 1};
    struct cell_range kept = bounds_without(builder, whole, MAP_WALL);
    int sky = bounds_without(builder, kept, MAP_EMPTY).top - SKY_ROWS;
    kept.top = max_int(trail->headroom == OPEN_SKY ? sky : kept.top - MARGIN_ROWS, 0);
    kept.bottom = min_int(kept.bottom + MARGIN_ROWS, whole.bottom);
    crop(builder, kept, rng_chance(trail->rng, 30));
    if (trail->headroom == OPEN_SKY && trail->landscape == LANDSCAPE_FOUNDRY)
        add_girders(builder, rng_between(trail->rng, 9, 16));
    text_format(builder->settings, sizeof builder->settings, "%scorner: 0.375\n",
                themes[trail->landscape]);
}
