#include "games/shade/garden.h"

#include <math.h>
#include <string.h>

#include "games/shade/gardener.h"
#include "games/shade/routes.h"

/* The least distance between the centres of the exit and of any other awning. */
#define EXIT_CLEARANCE 16.0

/* The size of a bucket in cells of the map. */
enum { BUCKET_COLUMNS = BUCKET_SIZE / CELL_WIDTH, BUCKET_ROWS = BUCKET_SIZE / CELL_HEIGHT };

double garden_shadow_angle(const struct garden *garden, double time)
{
    if (garden->period == 0)
        return garden->angle;
    return garden->angle + 360 * fmod(time, garden->period) / garden->period;
}

/* Returns the top left corner of a cell of the map, in units. */
static struct vector point_of(int column, int row)
{
    return (struct vector){(double)column * CELL_WIDTH, (double)row * CELL_HEIGHT};
}

/*
 * Grows a rectangle from the given cell over cells with the same symbol, first to the right and
 * then downward. Erases it from `cells` and returns its size in units.
 */
static struct vector take_rectangle(char cells[BUCKET_ROWS][BUCKET_COLUMNS], int column, int row)
{
    char full_row[BUCKET_COLUMNS];
    memset(full_row, cells[row][column], sizeof full_row);
    int width = 1;
    while (column + width < BUCKET_COLUMNS && cells[row][column + width] == full_row[0])
        width++;
    int height = 0;
    while (row + height < BUCKET_ROWS &&
           memcmp(&cells[row + height][column], full_row, (size_t)width) == 0)
        memset(&cells[row + height++][column], '.', (size_t)width);
    return point_of(width, height);
}

/* Appends an awning. The start ranks first, the exit last, and the rest in the map's order. */
static void add_awning(struct garden *garden, char symbol, struct vector centre, int reading_order)
{
    struct awning awning = {centre, reading_order};
    if (symbol == '@') {
        garden->start = garden->count.awnings;
        awning.rank = -1;
    } else if (symbol == 'E') {
        garden->exit = garden->count.awnings;
        awning.rank = INT32_MAX;
    }
    garden->awnings[garden->count.awnings++] = awning;
}

static void add_cloud(struct garden *garden, char symbol, struct box box)
{
    int heading = (int)(strchr(CLOUD_SYMBOLS, symbol) - CLOUD_SYMBOLS);
    garden->clouds[garden->count.clouds++] = (struct cloud){box, heading};
    garden->cloud_headings |= 1U << heading;
}

/* Appends the objects of the bucket whose top left cell is at column `left` and row `top`. */
static void fill_bucket(struct garden *garden, const struct map *map, int left, int top)
{
    char cells[BUCKET_ROWS][BUCKET_COLUMNS] = {{0}};
    int columns = min_int(BUCKET_COLUMNS, map->columns - left);
    int rows = min_int(BUCKET_ROWS, map->rows - top);
    for (int row = 0; row < rows; row++)
        memcpy(cells[row], &map->cells[map_index(map, left, top + row)], (size_t)columns);

    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++) {
            struct vector point = point_of(left + column, top + row);
            char symbol = cells[row][column];
            if (symbol == '#' || symbol == '%')
                garden->blocks[garden->count.blocks++] =
                    box_at(point, take_rectangle(cells, column, row));
            else if (symbol == '~')
                garden->ponds[garden->count.ponds++] =
                    box_at(point, take_rectangle(cells, column, row));
            else if (strchr(CLOUD_SYMBOLS, symbol))
                add_cloud(garden, symbol, box_at(point, take_rectangle(cells, column, row)));
            else if (symbol == 'o')
                garden->papers[garden->count.papers++] = point;
            else if (strchr("@AE", symbol))
                add_awning(garden, symbol, point, map_index(map, left + column, top + row));
        }
    }
}

/* Returns the line and column in the level's file of the cell at `point`, for an error message. */
static struct text_place place_of(const struct map *map, struct vector point)
{
    return map_place(map, (int)point.x / CELL_WIDTH, (int)point.y / CELL_HEIGHT);
}

/* Returns false and sets `error` if the player would start overlapping an obstacle. */
static bool check_start(const struct garden *garden, const struct map *map, struct error *error)
{
    struct vector start = garden->awnings[garden->start].centre;
    struct box body = box_around(start, BODY_RADIUS);
    const char *problem = NULL;
    if (!garden_contains(garden, body))
        problem = _("the player starts overlapping the garden's edge; expected 3 units of room "
                    "around '@' (2 columns, 1 row)");
    for (int i = 0; i < garden->count.blocks; i++) {
        if (box_distance(garden->blocks[i], start) < BODY_RADIUS)
            problem = _("the player starts overlapping a building; expected 3 units of room around "
                        "'@' (2 columns, 1 row)");
    }
    for (int i = 0; i < garden->count.ponds; i++) {
        if (box_distance(garden->ponds[i], start) < BODY_RADIUS)
            problem = _("the player starts overlapping a pond; expected 3 units of room around '@' "
                        "(2 columns, 1 row)");
    }
    return !problem || FAIL(error, place_of(map, start), "%s", problem);
}

/* Returns false and sets `error` if the exit is too close to another awning. */
static bool check_exit(const struct garden *garden, const struct map *map, struct error *error)
{
    struct vector exit = garden->awnings[garden->exit].centre;
    for (int i = 0; i < garden->count.awnings; i++) {
        struct vector offset = vector_subtract(garden->awnings[i].centre, exit);
        if (i != garden->exit && vector_dot(offset, offset) < EXIT_CLEARANCE * EXIT_CLEARANCE)
            return FAIL(
                error, place_of(map, exit),
                _("the exit is too close to the awning on line %d; expected 16 units between "
                  "them (8 columns, or 4 rows)"),
                place_of(map, garden->awnings[i].centre).line);
    }
    return true;
}

/* Allocates an empty garden with room for all that is on the map, or returns NULL. */
static struct garden *allocate_garden(struct level *level)
{
    const struct map *map = &level->map;
    struct garden *garden = level_allocate(level, 1, sizeof *garden);
    if (!garden)
        return NULL;
    garden->bucket_columns = (map->columns + BUCKET_COLUMNS - 1) / BUCKET_COLUMNS;
    garden->bucket_rows = (map->rows + BUCKET_ROWS - 1) / BUCKET_ROWS;
    size_t buckets = (size_t)garden->bucket_columns * (size_t)garden->bucket_rows;
    garden->buckets = level_allocate(level, buckets + 1, sizeof *garden->buckets);
    garden->blocks = level_allocate(level, (size_t)map_count(map, "#%"), sizeof *garden->blocks);
    garden->ponds = level_allocate(level, (size_t)map_count(map, "~"), sizeof *garden->ponds);
    garden->clouds =
        level_allocate(level, (size_t)map_count(map, CLOUD_SYMBOLS), sizeof *garden->clouds);
    garden->papers = level_allocate(level, (size_t)map_count(map, "o"), sizeof *garden->papers);
    garden->awnings = level_allocate(level, (size_t)map_count(map, "@AE"), sizeof *garden->awnings);
    return garden->buckets && garden->blocks && garden->ponds && garden->clouds && garden->papers &&
                   garden->awnings
               ? garden
               : NULL;
}

bool garden_load(struct level *level, struct error *error)
{
    const struct map *map = &level->map;
    struct garden *garden = allocate_garden(level);
    if (!garden)
        return FAIL_MEMORY(error);
    garden->size = point_of(map->columns, map->rows);
    garden->angle = level->settings[SETTING_ANGLE];
    garden->period = level->settings[SETTING_PERIOD];
    garden->shadow = level->settings[SETTING_SHADOW];
    garden->wind = level->settings[SETTING_WIND];
    garden->pace = level->settings[SETTING_PACE];
    garden->sight = level->settings[SETTING_SIGHT];

    struct garden_bucket *bucket = garden->buckets;
    for (int top = 0; top < map->rows; top += BUCKET_ROWS) {
        for (int left = 0; left < map->columns; left += BUCKET_COLUMNS) {
            fill_bucket(garden, map, left, top);
            *++bucket = garden->count;
        }
    }
    level->data = garden;
    return check_start(garden, map, error) && check_exit(garden, map, error) &&
           gardeners_load(level, garden, error) &&
           (routes_load(level, garden) || FAIL_MEMORY(error));
}
