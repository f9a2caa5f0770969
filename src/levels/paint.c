#include "levels/paint.h"

#include <stdlib.h>
#include <string.h>

static void lift(struct map *map, const struct symbol *symbol)
{
    for (int i = 0; i < map->columns * map->rows; i++) {
        const char *found = strchr(symbol->characters, map->cells[i]);
        if (found)
            map->cells[i] =
                (char)(symbol->leaves ? symbol->leaves[found - symbol->characters] : MAP_EMPTY);
    }
}

void draft_fill(struct draft *draft, struct rectangle area, char symbol)
{
    struct map *map = &draft->map;
    const struct symbol *kind = map_symbol(&draft->game->map, (uint32_t)symbol);
    if (kind->rule & SYMBOL_UNIQUE) {
        lift(map, kind);
        area.columns = area.rows = 1;
    }
    for (int row = area.row; row < area.row + area.rows; row++)
        memset(&map->cells[map_index(map, area.column, row)], symbol, (size_t)area.columns);
}

static bool allocate(struct map *map, const struct game *game, struct error *error)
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
    if (!allocate(&map, draft->game, error))
        return false;
    memset(map.cells, draft->game->map.blank, (size_t)columns * (size_t)rows);
    for (int row = 0; row < min_int(rows, old->rows); row++)
        memcpy(&map.cells[map_index(&map, 0, row)], &old->cells[map_index(old, 0, row)],
               (size_t)min_int(columns, old->columns));
    map_free(old);
    *old = map;
    return true;
}

/* Where a column or a row comes from, once one has been added after `at`, or `at` removed. */
static int source_of(int index, int at, int change)
{
    return index > at || (index == at && change < 0) ? index - change : index;
}

static char continuation(const struct map *map, int column, int row, input_bits direction)
{
    char own = map_at(map, column, row);
    bool goes_on = own == MAP_WALL ||
                   own == map_at(map, column + input_x(direction), row + input_y(direction));
    return (char)(goes_on ? own : MAP_EMPTY);
}

bool draft_stretch(struct draft *draft, int column, int row, input_bits direction,
                   struct error *error)
{
    struct map *old = &draft->map;
    int across = input_x(direction);
    int down = input_y(direction);
    struct map map = {old->columns + across, old->rows + down};
    if (!allocate(&map, draft->game, error))
        return false;
    for (int y = 0; y < map.rows; y++) {
        for (int x = 0; x < map.columns; x++) {
            int from_x = source_of(x, column, across);
            int from_y = source_of(y, row, down);
            bool added = (across > 0 && x == column + 1) || (down > 0 && y == row + 1);
            map.cells[map_index(&map, x, y)] =
                (char)(added ? continuation(old, from_x, from_y, direction)
                             : map_at(old, from_x, from_y));
        }
    }
    for (size_t i = 0; i < draft->remark_count; i++)
        draft->remarks[i].row += draft->remarks[i].row > row ? down : 0;
    map_free(old);
    *old = map;
    return true;
}
