#include "games/pegs/sketch.h"

#include <string.h>

enum { PLACES = BOARD_SKETCH_COLUMNS * BOARD_SKETCH_ROWS };

static struct hole place_numbered(int number)
{
    return (struct hole){number % BOARD_SKETCH_COLUMNS, number / BOARD_SKETCH_COLUMNS};
}

static bool is_in_grid(struct hole hole)
{
    return hole.column >= 0 && hole.column < BOARD_SKETCH_COLUMNS && hole.row >= 0 &&
           hole.row < BOARD_SKETCH_ROWS;
}

static bool holds(const struct board_sketch *sketch, struct hole hole, const char *symbols)
{
    return strchr(symbols, board_sketch_at(sketch, hole)) != NULL;
}

struct board_sketch board_sketch_blank(bool triangular)
{
    struct board_sketch sketch = {triangular};
    memset(sketch.cells, '#', sizeof sketch.cells);
    return sketch;
}

char board_sketch_at(const struct board_sketch *sketch, struct hole hole)
{
    return (char)(is_in_grid(hole) ? sketch->cells[hole.row][hole.column] : '#');
}

void board_sketch_put(struct board_sketch *sketch, struct hole hole, char symbol)
{
    if (is_in_grid(hole))
        sketch->cells[hole.row][hole.column] = symbol;
}

void board_sketch_put_twins(struct board_sketch *sketch, struct hole hole, char symbol)
{
    struct hole twin = {sketch->twin_sum.column - hole.column,
                        sketch->is_turned ? sketch->twin_sum.row - hole.row : hole.row};
    if (is_in_grid(hole) && is_in_grid(twin)) {
        board_sketch_put(sketch, hole, symbol);
        board_sketch_put(sketch, twin, symbol);
    }
}

int board_sketch_directions(const struct board_sketch *sketch)
{
    return jump_direction_count(sketch->triangular);
}

struct hole board_sketch_along(const struct board_sketch *sketch, struct hole hole, int direction,
                               int distance)
{
    struct hole step = jump_offsets(sketch->triangular)[direction];
    return (struct hole){hole.column + step.column * distance, hole.row + step.row * distance};
}

int board_sketch_count(const struct board_sketch *sketch, const char *symbols)
{
    int count = 0;
    for (int i = 0; i < PLACES; i++)
        count += holds(sketch, place_numbered(i), symbols);
    return count;
}

int board_sketch_neighbours(const struct board_sketch *sketch, struct hole hole,
                            const char *symbols)
{
    int count = 0;
    for (int direction = 0; direction < board_sketch_directions(sketch); direction++)
        count += holds(sketch, board_sketch_along(sketch, hole, direction, 1), symbols);
    return count;
}

struct hole board_sketch_pick(const struct board_sketch *sketch, struct rng *rng,
                              const char *symbols)
{
    struct hole chosen = NO_HOLE;
    int count = 0;
    for (int i = 0; i < PLACES; i++) {
        if (holds(sketch, place_numbered(i), symbols) && rng_between(rng, 1, ++count) == 1)
            chosen = place_numbered(i);
    }
    return chosen;
}

void board_sketch_replace(struct board_sketch *sketch, char symbol, char replacement)
{
    for (int i = 0; i < PLACES; i++) {
        if (board_sketch_at(sketch, place_numbered(i)) == symbol)
            board_sketch_put(sketch, place_numbered(i), replacement);
    }
}

void board_sketch_mark(struct board_sketch *sketch, struct hole hole, const char *symbols)
{
    board_sketch_put(sketch, hole, symbols[holds(sketch, hole, PEG_SYMBOLS)]);
}

void board_sketch_bounds(const struct board_sketch *sketch, struct hole *first, struct hole *last)
{
    *first = (struct hole){BOARD_SKETCH_COLUMNS, BOARD_SKETCH_ROWS};
    *last = (struct hole){0, 0};
    for (int i = 0; i < PLACES; i++) {
        struct hole hole = place_numbered(i);
        if (holds(sketch, hole, "#"))
            continue;
        *first = (struct hole){min_int(first->column, hole.column), min_int(first->row, hole.row)};
        *last = (struct hole){max_int(last->column, hole.column), max_int(last->row, hole.row)};
    }
}

void board_sketch_write(const struct board_sketch *sketch, int sweep, struct map_builder *builder)
{
    struct hole first;
    struct hole last;
    board_sketch_bounds(sketch, &first, &last);
    map_builder_start(builder, last.column - first.column + 1, last.row - first.row + 1, '#');
    for (int i = 0; i < PLACES; i++) {
        struct hole hole = place_numbered(i);
        map_builder_put(builder, hole.column - first.column, hole.row - first.row,
                        board_sketch_at(sketch, hole));
    }
    if (sketch->triangular)
        text_append(builder->settings, sizeof builder->settings, "triangular: 1\n");
    if (sweep)
        text_append(builder->settings, sizeof builder->settings, "sweep: %d\n", sweep);
    if (sweep || board_sketch_count(sketch, "pP") > 0)
        text_append(builder->settings, sizeof builder->settings, "theme: stars\n");
    else if (sketch->triangular)
        text_append(builder->settings, sizeof builder->settings, "theme: honeycomb\n");
}
