#include "games/shade/scenery.h"

#include <math.h>

#include "art/shade.h"
#include "base/random.h"
#include "games/shade/rules.h"

/* Half the width of a path, and the width of the terrace around a building, in units. */
#define PATH_REACH 3.0
#define TERRACE_REACH 2.0

/* The vertical scale, in pixels a unit, from which small details are drawn. */
#define FINE_SCALE 0.7

/*
 * STRIPE_ROWS is the height of the lawn's stripes, and LONGEST_SLOPE the farthest that a roof's
 * edge is looked for, both in cells. Roofs are lit from one of SUN_SECTORS directions, and a finely
 * drawn awning has AWNING_PANELS stripes.
 */
enum { STRIPE_ROWS = 2, LONGEST_SLOPE = 16, SUN_SECTORS = 8, AWNING_PANELS = 12 };

/* The smallest building that has a roof, in cells. */
enum { ROOF_COLUMNS = 3, ROOF_ROWS = 2 };

/* What the functions that draw the scenery share. */
struct scenery_context {
    const struct picture *picture;
    const struct map *map;
    const struct garden *garden;
    bool lean;           /* leave out ornaments, which a moving shadow would have to redraw */
    struct vector light; /* a unit vector toward the sun */
};

/* Returns a pseudo-random number from 0 to 99 that is always the same for the same x and y. */
static int noise_at(int x, int y)
{
    return (int)(hash_combine(hash_combine(1, x), y) % 100);
}

/* Returns the map's symbol at a point in units, or the nearest one if the point is outside. */
static char symbol_at(const struct map *map, double x, double y)
{
    return map_at(map, clamp_int((int)(x / CELL_WIDTH), 0, map->columns - 1),
                  clamp_int((int)(y / CELL_HEIGHT), 0, map->rows - 1));
}

static struct box cell_box(int column, int row)
{
    return box_at((struct vector){(double)column * CELL_WIDTH, (double)row * CELL_HEIGHT},
                  (struct vector){CELL_WIDTH, CELL_HEIGHT});
}

/* Calls `draw` for each cell of the map that is in the picture or just outside it. */
static void for_visible_cells(const struct scenery_context *context,
                              void (*draw)(const struct scenery_context *, int column, int row))
{
    const struct picture *picture = context->picture;
    struct vector first = picture_point(picture, 0, 0);
    struct vector last = picture_point(picture, picture->width, picture->height);
    int right = min_int((int)(last.x / CELL_WIDTH) + 2, context->map->columns - 1);
    int bottom = min_int((int)(last.y / CELL_HEIGHT) + 1, context->map->rows - 1);
    for (int row = max_int((int)(first.y / CELL_HEIGHT) - 1, 0); row <= bottom; row++) {
        for (int column = max_int((int)(first.x / CELL_WIDTH) - 2, 0); column <= right; column++)
            draw(context, column, row);
    }
}

/*
 * Sets each pixel in `box` to what `colour_at` returns for its centre, unless that is
 * NO_COLOUR_INDEX.
 */
static void paint(const struct scenery_context *context, struct box box,
                  colour_index (*colour_at)(const struct scenery_context *, struct vector))
{
    struct pixel_rect rect = picture_pixels_in(context->picture, box);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            colour_index colour = colour_at(context, picture_point(context->picture, x, y));
            if (colour)
                picture_pixel(context->picture, x, y, colour);
        }
    }
}

static void draw_grass(const struct scenery_context *context, int column, int row)
{
    if (row / STRIPE_ROWS % 2)
        picture_box(context->picture, cell_box(column, row), SHADE_LAWN_STRIPE);
}

static void draw_plant(const struct scenery_context *context, int column, int row)
{
    int noise = noise_at(column, row);
    struct box cell = cell_box(column, row);
    struct box spot = box_from_sides(cell.left, cell.bottom - 2, cell.right, cell.bottom);
    if (noise < 3)
        picture_sprite(context->picture, spot,
                       (struct sprite_style){noise ? SHADE_TUFT_OF_GRASS : SHADE_FLOWER});
}

/* Returns true if every cell of the given rectangle is a building. */
static bool is_filled(const struct map *map, int column, int row, int columns, int rows)
{
    for (int i = 0; i < columns * rows; i++) {
        if (!map_contains(map, column + i % columns, row + i / columns) ||
            map_at(map, column + i % columns, row + i / columns) != '#')
            return false;
    }
    return true;
}

/*
 * Returns true if the cell is part of a building with room for a roof. A thinner building is drawn
 * as a hedge.
 */
static bool has_roof(const struct map *map, int column, int row)
{
    for (int i = 0; i < ROOF_COLUMNS * ROOF_ROWS; i++) {
        if (is_filled(map, column - i % ROOF_COLUMNS, row - i / ROOF_COLUMNS, ROOF_COLUMNS,
                      ROOF_ROWS))
            return true;
    }
    return false;
}

static void draw_paving(const struct scenery_context *context, int column, int row)
{
    char symbol = map_at(context->map, column, row);
    struct box cell = cell_box(column, row);
    if (symbol == '#' && !context->lean && has_roof(context->map, column, row))
        picture_box(context->picture, box_grown(cell, TERRACE_REACH, TERRACE_REACH), SHADE_TERRACE);
    if (symbol == ':' || symbol == 'G')
        picture_box(context->picture,
                    box_grown(cell, PATH_REACH - CELL_WIDTH / 2.0,
                              context->lean ? 0 : PATH_REACH - CELL_HEIGHT / 2.0),
                    SHADE_PATH);
}

/* Returns true if most samples around `point` are pond, which rounds off the cells' corners. */
static bool is_water(const struct map *map, struct vector point)
{
    int votes = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -2; x <= 2; x++)
            votes += symbol_at(map, point.x + x * 1.1, point.y + y * 1.5) == '~';
    }
    return votes > 7;
}

static colour_index water_colour_at(const struct scenery_context *context, struct vector point)
{
    if (context->lean)
        return symbol_at(context->map, point.x, point.y) == '~' ? SHADE_WATER : NO_COLOUR_INDEX;
    if (!is_water(context->map, point))
        return NO_COLOUR_INDEX;
    double line = 1 / context->picture->scale.y;
    int row = (int)(point.y / line);
    if (!is_water(context->map, (struct vector){point.x, point.y - max_double(line, 1.3)}))
        return SHADE_BANK;
    return noise_at((int)(point.x / 5 + row * 0.4), row) < 7 ? SHADE_RIPPLE : SHADE_WATER;
}

/*
 * Counts `symbol` in five cells: the given one, those directly above and below it, and those
 * `columns` to its left and right.
 */
static int count_in_cross(const struct map *map, int column, int row, int columns, char symbol)
{
    return (map_at(map, column, row) == symbol) + (map_at(map, column - columns, row) == symbol) +
           (map_at(map, column + columns, row) == symbol) +
           (map_at(map, column, row - 1) == symbol) + (map_at(map, column, row + 1) == symbol);
}

static void draw_water(const struct scenery_context *context, int column, int row)
{
    if (count_in_cross(context->map, column, row, 1, '~') > 0)
        paint(context, cell_box(column, row), water_colour_at);
}

static void draw_lily(const struct scenery_context *context, int column, int row)
{
    struct box cell = cell_box(column, row);
    if (noise_at(row, column) < 4 && count_in_cross(context->map, column, row, 3, '~') == 5)
        picture_sprite(
            context->picture,
            box_from_sides(cell.left, cell.top + 1, cell.right + CELL_WIDTH, cell.bottom),
            (struct sprite_style){SHADE_LILY_PAD});
}

/* Returns the distance from `point` to the edge of its building or hedge, along `heading`. */
static double distance_to_edge(const struct map *map, struct vector point, int heading)
{
    struct vector direction = heading_vector(heading);
    int column = (int)(point.x / CELL_WIDTH);
    int row = (int)(point.y / CELL_HEIGHT);
    char symbol = map_at(map, column, row);
    for (int i = 0; i < LONGEST_SLOPE; i++) {
        int next_column = column + (int)direction.x;
        int next_row = row + (int)direction.y;
        if (!map_contains(map, next_column, next_row) ||
            map_at(map, next_column, next_row) != symbol)
            break;
        column = next_column;
        row = next_row;
    }
    struct box cell = cell_box(column, row);
    const double distances[] = {cell.right - point.x, cell.bottom - point.y, point.x - cell.left,
                                point.y - cell.top};
    return distances[heading];
}

/*
 * Returns the colour index of the roof or hedge at `point`, or NO_COLOUR_INDEX. A roof slopes
 * toward its nearest edge, and is brighter the more that side faces the sun.
 */
static colour_index block_colour_at(const struct scenery_context *context, struct vector point)
{
    char symbol = symbol_at(context->map, point.x, point.y);
    double distances[HEADINGS];
    int nearest = 0;
    if (symbol != '#' && symbol != '%')
        return NO_COLOUR_INDEX;
    for (int heading = 0; heading < HEADINGS; heading++) {
        distances[heading] = distance_to_edge(context->map, point, heading);
        nearest = distances[heading] < distances[nearest] + (heading % 2 ? 0.01 : -0.01) ? heading
                                                                                         : nearest;
    }
    double light = vector_dot(heading_vector(nearest), context->light);
    if (has_roof(context->map, (int)(point.x / CELL_WIDTH), (int)(point.y / CELL_HEIGHT)))
        return light > 0.7    ? SHADE_ROOF_LIT
               : light > 0    ? SHADE_ROOF
               : light > -0.7 ? SHADE_ROOF_DIM
                              : SHADE_ROOF_DARK;
    if (context->lean)
        return SHADE_HEDGE;
    int leaf = noise_at(picture_x(context->picture, point.x) - context->picture->left,
                        picture_y(context->picture, point.y) - context->picture->top);
    if (distances[1] < 1.4)
        return leaf < 75 ? SHADE_HEDGE_DARK : SHADE_HEDGE;
    return leaf < (distances[3] < 1.4 ? 60 : 18) ? SHADE_HEDGE_LIT : SHADE_HEDGE;
}

static void draw_block(const struct scenery_context *context, int column, int row)
{
    char symbol = map_at(context->map, column, row);
    if (symbol == '#' || symbol == '%')
        paint(context, cell_box(column, row), block_colour_at);
}

/* Draws an awning with radial stripes like a parasol's, or upright ones if pixels are too few. */
static void draw_awning(const struct picture *picture, struct vector centre, colour_index cloth,
                        colour_index stripe)
{
    struct pixel_rect rect = picture_pixels_in(picture, box_around(centre, AWNING_RADIUS));
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (int x = rect.x; x < rect.x + rect.width; x++) {
            struct vector point = picture_point(picture, x, y);
            struct vector offset = vector_subtract(point, centre);
            double band = picture->scale.y < FINE_SCALE
                              ? offset.x / 4 + 0.5
                              : atan2(offset.y, offset.x) / (2 * PI) * AWNING_PANELS + 0.5;
            if (vector_within(point, centre, AWNING_RADIUS))
                picture_pixel(picture, x, y, (int)floor(band) % 2 ? stripe : cloth);
        }
    }
}

static bool is_exit_open(const struct garden *garden, const struct shade_state *state)
{
    return state->now.papers == garden->count.papers;
}

static void draw_awnings(const struct scenery_context *context, const struct shade_state *state)
{
    const struct garden *garden = context->garden;
    const struct picture *picture = context->picture;
    struct vector first = picture_point(picture, 0, 0);
    struct vector last = picture_point(picture, picture->width, picture->height);
    struct bucket_iterator iterator =
        garden_buckets_in(garden, box_grown(box_from_sides(first.x, first.y, last.x, last.y),
                                            AWNING_RADIUS, AWNING_RADIUS));
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->awnings; i < bucket[1].awnings; i++) {
            struct vector centre = garden->awnings[i].centre;
            if (i == state->now.awning)
                draw_awning(picture, centre, SHADE_UNDER, SHADE_UNDER_STRIPE);
            else if (i != garden->exit)
                draw_awning(picture, centre, SHADE_AWNING, SHADE_AWNING_STRIPE);
            else if (is_exit_open(garden, state))
                draw_awning(picture, centre, SHADE_EXIT_OPEN, SHADE_EXIT_OPEN_STRIPE);
            else
                draw_awning(picture, centre, SHADE_EXIT, SHADE_EXIT_STRIPE);
        }
    }
}

/* Fills all that is outside the garden with dark woods. */
static void draw_woods(const struct scenery_context *context)
{
    const struct picture *picture = context->picture;
    picture_surround(picture, context->garden->size, SHADE_OUTSIDE);
    for (int i = 0; i < picture->width * picture->height && !context->lean; i++) {
        if (picture->pixels[i] == SHADE_OUTSIDE &&
            noise_at((i % picture->width - picture->left) / 2, i / picture->width - picture->top) <
                25)
            picture->pixels[i] = SHADE_OUTSIDE_LEAF;
    }
}

static void draw_layers(const struct scenery_context *context, const struct shade_state *state)
{
    picture_clear(context->picture, SHADE_LAWN);
    if (!context->lean) {
        for_visible_cells(context, draw_grass);
        for_visible_cells(context, draw_plant);
    }
    for_visible_cells(context, draw_paving);
    for_visible_cells(context, draw_water);
    if (!context->lean)
        for_visible_cells(context, draw_lily);
    draw_awnings(context, state);
    for_visible_cells(context, draw_block);
    draw_woods(context);
}

void scenery_draw(const struct scene *scene, const struct picture *picture, double angle)
{
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = (const struct shade_state *)scene->state;
    bool lean = picture->canvas->look.lean;
    /* The lean look keeps the roofs lit as at the start, to save redrawing them. */
    int sector = (int)floor((lean ? garden->angle : angle) / 360 * SUN_SECTORS);
    uint64_t key =
        hash_combine(hash_combine(hash_combine(scene->level->serial, sector), state->now.awning),
                     is_exit_open(garden, state));
    if (picture_restore(picture, key))
        return;
    struct scenery_context context = {
        .picture = picture,
        .map = &scene->level->map,
        .garden = garden,
        .lean = lean,
        .light = vector_from_degrees(180 + (sector + 0.5) * 360 / SUN_SECTORS)};
    draw_layers(&context, state);
    picture_cache(picture, key);
}
