#include "games/lava/course_writer.h"

#include <string.h>

#include "games/lava/course.h"

/* Where a writer starts. It has room to turn back, to climb and to descend. */
enum { FIRST_COLUMN = MAP_BUILDER_COLUMNS / 4, FIRST_ROW = MAP_BUILDER_ROWS / 2 };

/* What a finished map keeps of the rock above and below it, and of an open sky. */
enum { MARGIN_ROWS = 2, SKY_ROWS = 10 };

struct course_writer writer_start(struct map_builder *builder, struct rng *rng, int difficulty,
                                  enum course_theme theme)
{
    map_builder_start(builder, MAP_BUILDER_COLUMNS, MAP_BUILDER_ROWS, MAP_WALL);
    return (struct course_writer){.builder = builder,
                                  .rng = rng,
                                  .difficulty = difficulty,
                                  .theme = theme,
                                  .column = FIRST_COLUMN,
                                  .row = FIRST_ROW,
                                  .direction = 1,
                                  .headroom = OPEN_SKY,
                                  .lava_depth = 1};
}

/* Returns the leftmost of `columns` columns that begin `ahead` of the writer. */
static int left_column(const struct course_writer *at, int ahead, int columns)
{
    return at->direction > 0 ? at->column + ahead : at->column - ahead - columns + 1;
}

void writer_row(const struct course_writer *at, int ahead, int height, int columns, char symbol)
{
    if (at->builder)
        map_builder_fill(at->builder, left_column(at, ahead, columns), at->row - height, columns, 1,
                         symbol);
}

void writer_put(const struct course_writer *at, int ahead, int height, char symbol)
{
    writer_row(at, ahead, height, 1, symbol);
}

void writer_stack(const struct course_writer *at, int ahead, int columns, int top, char symbol)
{
    if (at->builder)
        map_builder_fill(at->builder, left_column(at, ahead, columns), at->row - top, columns, top,
                         symbol);
}

struct course_writer writer_extend(struct course_writer *writer, int columns)
{
    struct course_writer at = *writer;
    for (int ahead = 0; ahead < columns; ahead++) {
        if (writer->theme == THEME_CAVE && rng_chance(writer->rng, 60))
            writer->roughness =
                clamp_int(writer->roughness + rng_between(writer->rng, -1, 1), 0, MAX_ROUGHNESS);
        writer_stack(&at, ahead, 1, writer->headroom + writer->roughness, MAP_EMPTY);
    }
    for (int depth = 0; depth < GROUND_ROWS; depth++)
        writer_row(&at, 0, -depth, columns, MAP_WALL);
    writer->column += writer->direction * columns;
    writer->since_flag += columns;
    return at;
}

struct course_writer writer_reversed(struct course_writer writer)
{
    writer.direction = -writer.direction;
    writer.column += writer.direction;
    return writer;
}

/* Returns the bounds of the cells that are not rock. */
static struct cell_range carved_bounds(const struct map_builder *builder)
{
    struct cell_range bounds = {.left = builder->columns, .top = builder->rows};
    for (int row = 0; row < builder->rows; row++) {
        for (int column = 0; column < builder->columns; column++) {
            if (builder->cells[row][column] != MAP_WALL)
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

/* Returns how many rows at the top of the map are the same as the first. */
static int count_plain_rows(const struct map_builder *builder)
{
    int count = 1;
    while (count < builder->rows &&
           memcmp(builder->cells[count], builder->cells[0], (size_t)builder->columns) == 0)
        count++;
    return count;
}

void writer_finish(const struct course_writer *writer)
{
    static const char *const themes[] = {
        [THEME_HILLS] = "", [THEME_CAVE] = "theme: cave\n", [THEME_FOUNDRY] = "theme: foundry\n"};
    struct map_builder *builder = writer->builder;
    struct cell_range kept = carved_bounds(builder);
    bool has_sky = kept.top == 0;
    kept.top = max_int(count_plain_rows(builder) - (has_sky ? SKY_ROWS : MARGIN_ROWS), 0);
    kept.bottom = min_int(kept.bottom + MARGIN_ROWS, builder->rows - 1);
    crop(builder, kept, rng_chance(writer->rng, 40));
    if (has_sky && writer->theme == THEME_FOUNDRY)
        add_girders(builder, rng_between(writer->rng, 9, 16));
    map_builder_add_settings(builder, "%scorner: 0.375\n", themes[writer->theme]);
}
