#include "games/shade/scenery.h"

#include <math.h>

#include "art/shade.h"
#include "base/random.h"
#include "games/shade/rules.h"

#define PATH_REACH 3.0
#define TERRACE_REACH 2.0
#define FINE_SCALE 0.7 /* pixels a unit, downward, from which small details can be told */

enum { STRIPE_ROWS = 2, LONGEST_SLOPE = 16, SUN_SECTORS = 8, AWNING_PANELS = 12 };
enum { ROOF_COLUMNS = 3, ROOF_ROWS = 2 }; /* the least that has a roof */

struct site {
    const struct picture *picture;
    const struct map *map;
    const struct garden *garden;
    bool bare;           /* without the ornaments that a moving shadow would have to redraw */
    struct vector light; /* toward the sun */
};

/* A number from 0 to 99 that belongs to a place. */
static int chance_at(int x, int y)
{
    return (int)(mix(mix(1, x), y) % 100);
}

/* Beyond its edges the map goes on as it ends. */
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

static struct box grown(struct box box, double x, double y)
{
    return box_from_sides(box.left - x, box.top - y, box.right + x, box.bottom + y);
}

/* Calls `draw` for each cell of the map that is in sight, or nearly. */
static void for_cells(const struct site *site,
                      void (*draw)(const struct site *, int column, int row))
{
    const struct picture *picture = site->picture;
    struct vector first = picture_point(picture, 0, 0);
    struct vector last = picture_point(picture, picture->width, picture->height);
    int right = min_int((int)(last.x / CELL_WIDTH) + 2, site->map->columns - 1);
    int bottom = min_int((int)(last.y / CELL_HEIGHT) + 1, site->map->rows - 1);
    for (int row = max_int((int)(first.y / CELL_HEIGHT) - 1, 0); row <= bottom; row++) {
        for (int column = max_int((int)(first.x / CELL_WIDTH) - 2, 0); column <= right; column++)
            draw(site, column, row);
    }
}

/* Gives each pixel of a box the ink that `colour_at` finds for its middle, unless that is none. */
static void paint(const struct site *site, struct box box,
                  ink (*colour_at)(const struct site *, struct vector))
{
    struct patch patch = picture_patch(site->picture, box);
    for (int y = patch.y; y < patch.y + patch.height; y++) {
        for (int x = patch.x; x < patch.x + patch.width; x++) {
            ink colour = colour_at(site, picture_point(site->picture, x, y));
            if (colour)
                picture_pixel(site->picture, x, y, colour);
        }
    }
}

static void draw_grass(const struct site *site, int column, int row)
{
    if (row / STRIPE_ROWS % 2)
        picture_box(site->picture, cell_box(column, row), SHADE_LAWN_STRIPE);
}

static void draw_plant(const struct site *site, int column, int row)
{
    int chance = chance_at(column, row);
    struct box cell = cell_box(column, row);
    struct box spot = box_from_sides(cell.left, cell.bottom - 2, cell.right, cell.bottom);
    if (chance < 3)
        picture_sprite(site->picture, spot,
                       (struct stance){chance ? SHADE_TUFT_OF_GRASS : SHADE_FLOWER});
}

static bool is_filled(const struct map *map, int column, int row, int columns, int rows)
{
    for (int i = 0; i < columns * rows; i++) {
        if (!map_contains(map, column + i % columns, row + i / columns) ||
            map_at(map, column + i % columns, row + i / columns) != '#')
            return false;
    }
    return true;
}

/* A building too thin to have room for a roof is drawn as a hedge. */
static bool has_roof(const struct map *map, int column, int row)
{
    for (int i = 0; i < ROOF_COLUMNS * ROOF_ROWS; i++) {
        if (is_filled(map, column - i % ROOF_COLUMNS, row - i / ROOF_COLUMNS, ROOF_COLUMNS,
                      ROOF_ROWS))
            return true;
    }
    return false;
}

static void draw_paving(const struct site *site, int column, int row)
{
    char symbol = map_at(site->map, column, row);
    struct box cell = cell_box(column, row);
    if (symbol == '#' && !site->bare && has_roof(site->map, column, row))
        picture_box(site->picture, grown(cell, TERRACE_REACH, TERRACE_REACH), SHADE_TERRACE);
    if (symbol == ':' || symbol == 'G')
        picture_box(site->picture,
                    grown(cell, PATH_REACH - CELL_WIDTH / 2.0,
                          site->bare ? 0 : PATH_REACH - CELL_HEIGHT / 2.0),
                    SHADE_PATH);
}

/* A vote of the places round a point, which rounds off the steps of the map. */
static bool is_water(const struct map *map, struct vector point)
{
    int votes = 0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -2; x <= 2; x++)
            votes += symbol_at(map, point.x + x * 1.1, point.y + y * 1.5) == '~';
    }
    return votes > 7;
}

static ink water_at(const struct site *site, struct vector point)
{
    if (site->bare)
        return symbol_at(site->map, point.x, point.y) == '~' ? SHADE_WATER : NO_INK;
    if (!is_water(site->map, point))
        return NO_INK;
    double line = 1 / site->picture->scale.y;
    int row = (int)(point.y / line);
    if (!is_water(site->map, (struct vector){point.x, point.y - greater(line, 1.3)}))
        return SHADE_BANK;
    return chance_at((int)(point.x / 5 + row * 0.4), row) < 7 ? SHADE_RIPPLE : SHADE_WATER;
}

/* How many hold a symbol, of a cell, those above and below it, and those so far to each side. */
static int count_round(const struct map *map, int column, int row, int columns, char symbol)
{
    return (map_at(map, column, row) == symbol) + (map_at(map, column - columns, row) == symbol) +
           (map_at(map, column + columns, row) == symbol) +
           (map_at(map, column, row - 1) == symbol) + (map_at(map, column, row + 1) == symbol);
}

static void draw_water(const struct site *site, int column, int row)
{
    if (count_round(site->map, column, row, 1, '~') > 0)
        paint(site, cell_box(column, row), water_at);
}

static void draw_lily(const struct site *site, int column, int row)
{
    struct box cell = cell_box(column, row);
    if (chance_at(row, column) < 4 && count_round(site->map, column, row, 3, '~') == 5)
        picture_sprite(
            site->picture,
            box_from_sides(cell.left, cell.top + 1, cell.right + CELL_WIDTH, cell.bottom),
            (struct stance){SHADE_LILY_PAD});
}

/* How far it is from a point to the end of its building or hedge, along a heading. */
static double way_out(const struct map *map, struct vector point, int heading)
{
    struct vector way = heading_vector(heading);
    int column = (int)(point.x / CELL_WIDTH);
    int row = (int)(point.y / CELL_HEIGHT);
    char symbol = map_at(map, column, row);
    for (int i = 0; i < LONGEST_SLOPE; i++) {
        int next_column = column + (int)way.x;
        int next_row = row + (int)way.y;
        if (!map_contains(map, next_column, next_row) ||
            map_at(map, next_column, next_row) != symbol)
            break;
        column = next_column;
        row = next_row;
    }
    struct box cell = cell_box(column, row);
    const double ways[] = {cell.right - point.x, cell.bottom - point.y, point.x - cell.left,
                           point.y - cell.top};
    return ways[heading];
}

/* A hipped roof slopes to its nearest edge. */
static ink block_at(const struct site *site, struct vector point)
{
    char symbol = symbol_at(site->map, point.x, point.y);
    double ways[HEADINGS];
    int nearest = 0;
    if (symbol != '#' && symbol != '%')
        return NO_INK;
    for (int heading = 0; heading < HEADINGS; heading++) {
        ways[heading] = way_out(site->map, point, heading);
        nearest = ways[heading] < ways[nearest] + (heading % 2 ? 0.01 : -0.01) ? heading : nearest;
    }
    double light = vector_dot(heading_vector(nearest), site->light);
    if (has_roof(site->map, (int)(point.x / CELL_WIDTH), (int)(point.y / CELL_HEIGHT)))
        return light > 0.7    ? SHADE_ROOF_LIT
               : light > 0    ? SHADE_ROOF
               : light > -0.7 ? SHADE_ROOF_DIM
                              : SHADE_ROOF_DARK;
    if (site->bare)
        return SHADE_HEDGE;
    int leaf = chance_at(picture_x(site->picture, point.x) - site->picture->left,
                         picture_y(site->picture, point.y) - site->picture->top);
    if (ways[1] < 1.4)
        return leaf < 75 ? SHADE_HEDGE_DARK : SHADE_HEDGE;
    return leaf < (ways[3] < 1.4 ? 60 : 18) ? SHADE_HEDGE_LIT : SHADE_HEDGE;
}

static void draw_block(const struct site *site, int column, int row)
{
    char symbol = map_at(site->map, column, row);
    if (symbol == '#' || symbol == '%')
        paint(site, cell_box(column, row), block_at);
}

/* Where there are pixels enough the stripes run from the pole, as a parasol's do. */
static void draw_awning(const struct picture *picture, struct vector centre, ink cloth, ink stripe)
{
    struct patch patch = picture_patch(picture, box_around(centre, AWNING_RADIUS));
    for (int y = patch.y; y < patch.y + patch.height; y++) {
        for (int x = patch.x; x < patch.x + patch.width; x++) {
            struct vector point = picture_point(picture, x, y);
            struct vector way = vector_subtract(point, centre);
            double band = picture->scale.y < FINE_SCALE
                              ? way.x / 4 + 0.5
                              : atan2(way.y, way.x) / (2 * PI) * AWNING_PANELS + 0.5;
            if (vector_within(point, centre, AWNING_RADIUS))
                picture_pixel(picture, x, y, (int)floor(band) % 2 ? stripe : cloth);
        }
    }
}

static bool is_exit_open(const struct garden *garden, const struct shade_state *state)
{
    return state->now.papers == garden->count.papers;
}

static void draw_awnings(const struct site *site, const struct shade_state *state)
{
    const struct garden *garden = site->garden;
    const struct picture *picture = site->picture;
    struct vector first = picture_point(picture, 0, 0);
    struct vector last = picture_point(picture, picture->width, picture->height);
    struct plot_walk walk =
        garden_walk(garden, grown(box_from_sides(first.x, first.y, last.x, last.y), AWNING_RADIUS,
                                  AWNING_RADIUS));
    for (const struct plot *plot; (plot = garden_next_plot(&walk));) {
        for (int i = plot->awnings; i < plot[1].awnings; i++) {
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

/* Dark woods lie all round the garden. */
static void draw_woods(const struct site *site)
{
    const struct picture *picture = site->picture;
    picture_surround(picture, site->garden->size, SHADE_OUTSIDE);
    for (int i = 0; i < picture->width * picture->height && !site->bare; i++) {
        if (picture->pixels[i] == SHADE_OUTSIDE &&
            chance_at((i % picture->width - picture->left) / 2, i / picture->width - picture->top) <
                25)
            picture->pixels[i] = SHADE_OUTSIDE_LEAF;
    }
}

static void draw_site(const struct site *site, const struct shade_state *state)
{
    picture_clear(site->picture, SHADE_LAWN);
    if (!site->bare) {
        for_cells(site, draw_grass);
        for_cells(site, draw_plant);
    }
    for_cells(site, draw_paving);
    for_cells(site, draw_water);
    if (!site->bare)
        for_cells(site, draw_lily);
    draw_awnings(site, state);
    for_cells(site, draw_block);
    draw_woods(site);
}

void garden_draw_scenery(const struct scene *scene, const struct picture *picture, double angle)
{
    const struct garden *garden = scene->level->data;
    const struct shade_state *state = (const struct shade_state *)scene->state;
    bool lean = picture->canvas->look.lean;
    /* On a slow link the roofs keep the light that they began with. */
    int sector = (int)floor((lean ? garden->angle : angle) / 360 * SUN_SECTORS);
    uint64_t key =
        mix(mix(mix(scene->level->serial, sector), state->now.awning), is_exit_open(garden, state));
    if (picture_recall(picture, key))
        return;
    struct site site = {.picture = picture,
                        .map = &scene->level->map,
                        .garden = garden,
                        .bare = lean,
                        .light = vector_from_degrees(180 + (sector + 0.5) * 360 / SUN_SECTORS)};
    draw_site(&site, state);
    picture_keep(picture, key);
}
