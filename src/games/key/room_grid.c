#include "games/key/room_grid.h"

#include <string.h>

#include "base/array.h"

/* The most rows that a terminal of 24 lines shows in tiles of two lines. */
enum { MOST_ROWS_SHOWN = 9 };

/* One of the eight ways to lay a room down. The mirroring comes before the transposition. */
struct orientation {
    bool mirrors_x, mirrors_y, transposes;
};

/* The outermost columns and rows of a room that are not all wall. */
struct bounds {
    int left, top, right, bottom;
};

struct map room_grid_map(struct room_grid *grid)
{
    return (struct map){ROOM_GRID_COLUMNS, ROOM_GRID_ROWS, grid->cells};
}

bool room_grid_of_level(struct room_grid *grid, const struct level *level)
{
    const struct map *map = &level->map;
    if (map->columns > ROOM_GRID_COLUMNS - 2 || map->rows > ROOM_GRID_ROWS - 2)
        return false;
    grid->key = (int)level->settings[SETTING_KEY];
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++)
        grid->cells[cell] = map_at(map, cell % ROOM_GRID_COLUMNS - 1, cell / ROOM_GRID_COLUMNS - 1);
    return true;
}

/* Returns the symbol as it is after the room has been laid down, which changes only the doors. */
static char oriented_symbol(char symbol, struct orientation orientation)
{
    static const char doors[] = "<>^v";
    const char *door = strchr(doors, symbol);
    if (!door)
        return symbol;
    int index = (int)(door - doors);
    index ^= index < 2 ? orientation.mirrors_x : orientation.mirrors_y;
    return doors[orientation.transposes ? index ^ 2 : index];
}

/* The themes come in turn. One is skipped after each round, or a design would keep its theme. */
static void write_settings(const struct room_grid *grid, struct map_builder *builder)
{
    static const char *const themes[] = {"cellar", "foundry", "chandlery"};
    size_t theme = (builder->turn + builder->turn / COUNT_OF(themes)) % COUNT_OF(themes);
    map_builder_add_settings(builder, "key: %d\ntheme: %s\n", grid->key, themes[theme]);
}

static struct bounds bounds_of(const struct room_grid *grid)
{
    struct bounds bounds = {.left = ROOM_GRID_COLUMNS, .top = ROOM_GRID_ROWS};
    for (int cell = 0; cell < ROOM_GRID_CELLS; cell++) {
        if (grid->cells[cell] == '#')
            continue;
        bounds.left = min_int(bounds.left, cell % ROOM_GRID_COLUMNS);
        bounds.right = max_int(bounds.right, cell % ROOM_GRID_COLUMNS);
        bounds.top = min_int(bounds.top, cell / ROOM_GRID_COLUMNS);
        bounds.bottom = max_int(bounds.bottom, cell / ROOM_GRID_COLUMNS);
    }
    return bounds;
}

int room_grid_breadth(const struct room_grid *grid)
{
    struct bounds bounds = bounds_of(grid);
    return min_int(bounds.right - bounds.left, bounds.bottom - bounds.top) + 1;
}

void room_grid_write(const struct room_grid *grid, struct map_builder *builder, struct rng *rng)
{
    struct bounds bounds = bounds_of(grid);
    int columns = bounds.right - bounds.left + 1;
    int rows = bounds.bottom - bounds.top + 1;
    struct orientation orientation;
    orientation.mirrors_x = rng_chance(rng, 35);
    orientation.mirrors_y = rng_chance(rng, 50);
    orientation.transposes = columns <= MOST_ROWS_SHOWN && rng_chance(rng, 40);
    map_builder_start(builder, orientation.transposes ? rows : columns,
                      orientation.transposes ? columns : rows, '#');
    write_settings(grid, builder);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            int from_x = orientation.mirrors_x ? bounds.right - x : bounds.left + x;
            int from_y = orientation.mirrors_y ? bounds.bottom - y : bounds.top + y;
            map_builder_put(
                builder, orientation.transposes ? y : x, orientation.transposes ? x : y,
                oriented_symbol(grid->cells[from_y * ROOM_GRID_COLUMNS + from_x], orientation));
        }
    }
}
