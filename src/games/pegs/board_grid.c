#include "games/pegs/board_grid.h"

#include <string.h>

#include "base/array.h"

enum { PLACES = BOARD_GRID_COLUMNS * BOARD_GRID_ROWS };

/* The most holes across and down that a terminal of 80 by 24 shows with large pegs. */
enum { MOST_COLUMNS = 8, MOST_ROWS = 7 };

/* How many groups board_grid_write has. It is prime, so that each outline meets every group. */
enum { GROUPS = 7 };

static struct hole place_numbered(int number)
{
    return (struct hole){number % BOARD_GRID_COLUMNS, number / BOARD_GRID_COLUMNS};
}

static bool is_in_grid(struct hole hole)
{
    return hole.column >= 0 && hole.column < BOARD_GRID_COLUMNS && hole.row >= 0 &&
           hole.row < BOARD_GRID_ROWS;
}

static bool holds(const struct board_grid *grid, struct hole hole, const char *symbols)
{
    return strchr(symbols, board_grid_at(grid, hole)) != NULL;
}

struct board_grid board_grid_blank(bool triangular)
{
    struct board_grid grid = {.triangular = triangular};
    memset(grid.cells, '#', sizeof grid.cells);
    return grid;
}

char board_grid_at(const struct board_grid *grid, struct hole hole)
{
    return (char)(is_in_grid(hole) ? grid->cells[hole.row][hole.column] : '#');
}

void board_grid_put(struct board_grid *grid, struct hole hole, char symbol)
{
    if (is_in_grid(hole))
        grid->cells[hole.row][hole.column] = symbol;
}

void board_grid_put_twins(struct board_grid *grid, struct hole hole, char symbol)
{
    struct hole twin = {grid->twin_sum.column - hole.column,
                        grid->is_turned ? grid->twin_sum.row - hole.row : hole.row};
    if (is_in_grid(hole) && is_in_grid(twin)) {
        board_grid_put(grid, hole, symbol);
        board_grid_put(grid, twin, symbol);
    }
}

int board_grid_directions(const struct board_grid *grid)
{
    return jump_direction_count(grid->triangular);
}

struct hole board_grid_along(const struct board_grid *grid, struct hole hole, int direction,
                             int distance)
{
    struct hole step = jump_offsets(grid->triangular)[direction];
    return (struct hole){hole.column + step.column * distance, hole.row + step.row * distance};
}

int board_grid_count(const struct board_grid *grid, const char *symbols)
{
    int count = 0;
    for (int i = 0; i < PLACES; i++)
        count += holds(grid, place_numbered(i), symbols);
    return count;
}

int board_grid_neighbours(const struct board_grid *grid, struct hole hole, const char *symbols)
{
    int count = 0;
    for (int direction = 0; direction < board_grid_directions(grid); direction++)
        count += holds(grid, board_grid_along(grid, hole, direction, 1), symbols);
    return count;
}

struct hole board_grid_pick(const struct board_grid *grid, struct rng *rng, const char *symbols)
{
    struct hole chosen = NO_HOLE;
    int count = 0;
    for (int i = 0; i < PLACES; i++) {
        if (holds(grid, place_numbered(i), symbols) && rng_between(rng, 1, ++count) == 1)
            chosen = place_numbered(i);
    }
    return chosen;
}

void board_grid_replace(struct board_grid *grid, char symbol, char replacement)
{
    for (int i = 0; i < PLACES; i++) {
        if (board_grid_at(grid, place_numbered(i)) == symbol)
            board_grid_put(grid, place_numbered(i), replacement);
    }
}

void board_grid_mark(struct board_grid *grid, struct hole hole, const char *symbols)
{
    board_grid_put(grid, hole, symbols[holds(grid, hole, PEG_SYMBOLS)]);
}

void board_grid_bounds(const struct board_grid *grid, struct hole *first, struct hole *last)
{
    *first = (struct hole){BOARD_GRID_COLUMNS, BOARD_GRID_ROWS};
    *last = (struct hole){0, 0};
    for (int i = 0; i < PLACES; i++) {
        struct hole hole = place_numbered(i);
        if (holds(grid, hole, "#"))
            continue;
        *first = (struct hole){min_int(first->column, hole.column), min_int(first->row, hole.row)};
        *last = (struct hole){max_int(last->column, hole.column), max_int(last->row, hole.row)};
    }
}

bool board_grid_fits_small_terminal(const struct board_grid *grid)
{
    struct hole first;
    struct hole last;
    board_grid_bounds(grid, &first, &last);
    return last.row - first.row < MOST_ROWS &&
           last.column - first.column < (grid->triangular ? 2 * MOST_COLUMNS - 2 : MOST_COLUMNS);
}

/* The signature is a sum over all pairs of holes, of what they hold and how far apart they are. */
uint64_t board_grid_signature(const struct board_grid *grid)
{
    uint64_t sum = 0;
    for (int i = 0; i < PLACES; i++) {
        struct hole a = place_numbered(i);
        for (int k = 0; k < i && board_grid_at(grid, a) != '#'; k++) {
            struct hole b = place_numbered(k);
            if (board_grid_at(grid, b) == '#')
                continue;
            int across = a.column - b.column;
            int down = a.row - b.row;
            int distance = across * across + (grid->triangular ? 3 : 1) * down * down;
            int symbols = board_grid_at(grid, a) * board_grid_at(grid, b);
            sum += hash_combine(hash_integer((uint64_t)distance), symbols);
        }
    }
    return sum;
}

void board_grid_write_nothing(struct map_builder *builder)
{
    map_builder_start(builder, 1, 1, '.');
}

static void write_settings(const struct board_grid *grid, struct map_builder *builder)
{
    static const char *const themes[] = {"usual", "honeycomb", "stars", "usual", "honeycomb"};
    const char *theme = grid->theme ? grid->theme : themes[builder->turn % COUNT_OF(themes)];
    /* The holes of a pattern are called stars. */
    if (board_grid_count(grid, "pP") > 0)
        theme = "stars";
    map_builder_add_settings(builder, "theme: %s\n", theme);
    if (grid->triangular)
        map_builder_add_settings(builder, "triangular: 1\n");
    if (grid->sweep)
        map_builder_add_settings(builder, "sweep: %d\n", grid->sweep);
}

void board_grid_write(const struct board_grid *grid, struct rng *rng, struct map_builder *builder)
{
    if (board_grid_signature(grid) % GROUPS != builder->turn % GROUPS) {
        board_grid_write_nothing(builder);
        return;
    }
    struct hole first;
    struct hole last;
    board_grid_bounds(grid, &first, &last);
    int columns = last.column - first.column + 1;
    int rows = last.row - first.row + 1;
    bool mirrors_x = rng_chance(rng, 50);
    bool mirrors_y = rng_chance(rng, 50);
    bool transposes = !grid->triangular && columns <= MOST_ROWS && rng_chance(rng, 40);
    map_builder_start(builder, transposes ? rows : columns, transposes ? columns : rows, '#');
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            struct hole from = {mirrors_x ? last.column - x : first.column + x,
                                mirrors_y ? last.row - y : first.row + y};
            map_builder_put(builder, transposes ? y : x, transposes ? x : y,
                            board_grid_at(grid, from));
        }
    }
    write_settings(grid, builder);
}
