#include "games/key/sketch.h"

#include <string.h>

/* The most rows that a terminal of 24 lines shows in tiles of two lines. */
enum { MOST_ROWS_SHOWN = 9 };

/* One of the eight ways to lay a room down. The mirroring comes before the transposition. */
struct orientation {
    bool mirrors_x, mirrors_y, transposes;
};

struct map sketch_map(struct sketch *sketch)
{
    return (struct map){SKETCH_COLUMNS, SKETCH_ROWS, sketch->cells};
}

bool sketch_of_level(struct sketch *sketch, const struct level *level)
{
    const struct map *map = &level->map;
    if (map->columns > SKETCH_COLUMNS - 2 || map->rows > SKETCH_ROWS - 2)
        return false;
    sketch->key = (int)level->settings[SETTING_KEY];
    for (int cell = 0; cell < SKETCH_CELLS; cell++)
        sketch->cells[cell] = map_at(map, cell % SKETCH_COLUMNS - 1, cell / SKETCH_COLUMNS - 1);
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

void sketch_write(const struct sketch *sketch, struct map_builder *builder, struct rng *rng)
{
    int left = SKETCH_COLUMNS;
    int top = SKETCH_ROWS;
    int right = 0;
    int bottom = 0;
    for (int cell = 0; cell < SKETCH_CELLS; cell++) {
        if (sketch->cells[cell] == '#')
            continue;
        left = min_int(left, cell % SKETCH_COLUMNS);
        right = max_int(right, cell % SKETCH_COLUMNS);
        top = min_int(top, cell / SKETCH_COLUMNS);
        bottom = max_int(bottom, cell / SKETCH_COLUMNS);
    }
    int columns = right - left + 1;
    int rows = bottom - top + 1;
    struct orientation orientation;
    orientation.mirrors_x = rng_chance(rng, 35);
    orientation.mirrors_y = rng_chance(rng, 50);
    orientation.transposes = columns <= MOST_ROWS_SHOWN && rng_chance(rng, 40);
    map_builder_start(builder, orientation.transposes ? rows : columns,
                      orientation.transposes ? columns : rows, '#');
    text_append(builder->settings, sizeof builder->settings, "key: %d\n", sketch->key);
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < columns; x++) {
            int from_x = orientation.mirrors_x ? right - x : left + x;
            int from_y = orientation.mirrors_y ? bottom - y : top + y;
            map_builder_put(
                builder, orientation.transposes ? y : x, orientation.transposes ? x : y,
                oriented_symbol(sketch->cells[from_y * SKETCH_COLUMNS + from_x], orientation));
        }
    }
}
