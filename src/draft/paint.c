#include "draft/paint.h"

#include <stdlib.h>
#include <string.h>

/* Removes every occurrence of a symbol, leaving what the game says lies under it. */
static void remove_symbol(struct map *map, const struct symbol *symbol)
{
    for (int i = 0; i < map->columns * map->rows; i++) {
        const char *found = strchr(symbol->characters, map->cells[i]);
        if (found)
            map->cells[i] =
                (char)(symbol->underneath ? symbol->underneath[found - symbol->characters]
                                          : MAP_EMPTY);
    }
}

void draft_fill(struct draft *draft, struct rectangle area, char symbol)
{
    struct map *map = &draft->map;
    const struct symbol *kind = map_symbol(&draft->game->map, (uint32_t)symbol);
    if (kind->rule & SYMBOL_UNIQUE) {
        remove_symbol(map, kind);
        area.columns = area.rows = 1;
    }
    for (int row = area.row; row < area.row + area.rows; row++)
        memset(&map->cells[map_index(map, area.column, row)], symbol, (size_t)area.columns);
}

/* Allocates cells for the map's size. Fails if the game does not allow that size. */
static bool allocate_cells(struct map *map, const struct game *game, struct error *error)
{
    if (map->columns < 1 || map->rows < 1 || map->columns > game->map.max_columns ||
        map->rows > game->map.max_rows)
        return FAIL(error, NOWHERE, _("a map of %s is from 1x1 to %dx%d"), translated(game->title),
                    game->map.max_columns, game->map.max_rows);
    map->cells = malloc((size_t)map->columns * (size_t)map->rows);
    return map->cells || FAIL_MEMORY(error);
}

bool draft_resize(struct draft *draft, int columns, int rows, struct error *error)
{
    struct map *old = &draft->map;
    struct map map = {columns, rows};
    if (!allocate_cells(&map, draft->game, error))
        return false;
    memset(map.cells, draft->game->map.blank, (size_t)columns * (size_t)rows);
    for (int row = 0; row < min_int(rows, old->rows); row++)
        memcpy(&map.cells[map_index(&map, 0, row)], &old->cells[map_index(old, 0, row)],
               (size_t)min_int(columns, old->columns));
    map_free(old);
    *old = map;
    return true;
}

/*
 * Returns the index that a column or row had before one was inserted after `at` (`change` is 1), or
 * `at` was deleted (`change` is -1). An inserted one maps to `at`.
 */
static int old_index(int index, int at, int change)
{
    return index > at || (index == at && change < 0) ? index - change : index;
}

/*
 * Returns the symbol for a cell that is inserted after the given one. It is that cell's symbol if
 * that is a wall or the next cell has it too, and otherwise empty.
 */
static char inserted_symbol(const struct map *map, int column, int row, input_bits direction)
{
    char symbol = map_at(map, column, row);
    bool continues = symbol == MAP_WALL ||
                     symbol == map_at(map, column + input_x(direction), row + input_y(direction));
    return (char)(continues ? symbol : MAP_EMPTY);
}

bool draft_stretch(struct draft *draft, int column, int row, input_bits direction,
                   struct error *error)
{
    struct map *old = &draft->map;
    int added_columns = input_x(direction);
    int added_rows = input_y(direction);
    struct map map = {old->columns + added_columns, old->rows + added_rows};
    if (!allocate_cells(&map, draft->game, error))
        return false;
    for (int y = 0; y < map.rows; y++) {
        for (int x = 0; x < map.columns; x++) {
            int from_x = old_index(x, column, added_columns);
            int from_y = old_index(y, row, added_rows);
            bool added = (added_columns > 0 && x == column + 1) || (added_rows > 0 && y == row + 1);
            map.cells[map_index(&map, x, y)] =
                (char)(added ? inserted_symbol(old, from_x, from_y, direction)
                             : map_at(old, from_x, from_y));
        }
    }
    for (size_t i = 0; i < draft->comment_count; i++)
        draft->comments[i].row += draft->comments[i].row > row ? added_rows : 0;
    map_free(old);
    *old = map;
    return true;
}
