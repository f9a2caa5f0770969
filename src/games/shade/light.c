#include "games/shade/light.h"

#include <math.h>
#include <string.h>

#include "art/shade.h"
#include "games/shade/cloud.h"
#include "games/shade/shadow.h"

/* How far an edge may move before it is drawn again, in units, for each look. */
#define RICH_STEP 1.3
#define PLAIN_STEP 2.0
#define LEAN_STEP 6.0

/* The longest time between two drawings of something that moves slowly, in seconds. */
#define LONGEST_LAG 0.6

/*
 * LINE_SIZE holds the widest line of pixels and one more at each end. The sun is drawn at only
 * SUN_POSITIONS angles, or LEAN_SUN_POSITIONS in the lean look.
 */
enum { LINE_SIZE = 2 * CANVAS_MAX_COLUMNS + 2, SUN_POSITIONS = 48, LEAN_SUN_POSITIONS = 12 };

/* How far apart the arrows on a cloud are along a row, in cells of the map. */
enum { ARROW_COLUMNS = 10, LEAN_ARROW_COLUMNS = 20 };

double light_time_shown(const struct picture *picture, double time, double speed)
{
    const struct look *look = &picture->canvas->look;
    double units = look->lean ? LEAN_STEP : look->division == INTO_HALVES ? PLAIN_STEP : RICH_STEP;
    /* Steps of whole tenths of a second fall in frames that redraw the clock anyway. */
    double step = floor(10 * min_double(units / max_double(speed, 1), LONGEST_LAG)) / 10;
    step = max_double(step, look->lean ? 0.5 : 0.1);
    return rint(time / step) * step;
}

/* Says which of the picture's lines of pixels to shade, and whether to darken or only mark them. */
struct shading {
    const struct picture *picture;
    int band; /* how many adjacent lines are shaded alike */
    /*
     * If NULL, spans are darkened in the picture. Otherwise they are marked in this array, where
     * pixel x has entry x + 1.
     */
    bool *line;
    int first, last; /* the range of lines, inclusive */
    const struct map *map;
    /* Returns the colour that a pixel takes. If NULL, each takes its colour's `shaded`. */
    colour_index (*tint)(const struct theme *theme, colour_index ground);
};

/* Returns a shading's `band`. Whole cells take about a third of the bytes, as a slow link needs. */
static int band_of(const struct picture *picture)
{
    return picture->canvas->look.lean ? 2 : 1;
}

/* Gives the pixels of a rectangle the shading's tint. */
static void tint_pixels(const struct shading *shading, struct pixel_rect rect)
{
    const struct picture *picture = shading->picture;
    for (int y = max_int(rect.y, 0); y < min_int(rect.y + rect.height, picture->height); y++) {
        colour_index *line = picture->pixels + (size_t)y * (size_t)picture->width;
        for (int x = max_int(rect.x, 0); x < min_int(rect.x + rect.width, picture->width); x++)
            line[x] = shading->tint(picture->theme, line[x]);
    }
}

/* Returns whether a colour is that of open ground in the sun. */
static bool is_sunlit_ground(const struct theme *theme, colour_index ground)
{
    return theme->colours[ground].layer == LAYER_BACK;
}

/* A building's shadow stays as it is under a cloud, since it will outlast the cloud. */
static colour_index under_cloud(const struct theme *theme, colour_index ground)
{
    if (is_sunlit_ground(theme, ground))
        return SHADE_CLOUD;
    return theme->colours[ground].shaded ? theme->colours[ground].shaded : ground;
}

static colour_index in_sight(const struct theme *theme, colour_index ground)
{
    return is_sunlit_ground(theme, ground) ? SHADE_SIGHT : ground;
}

/* Darkens or marks the x coordinates `part`, in units, on the band that starts at line `y`. */
static void shade_span(const struct shading *shading, int y, struct interval part)
{
    const struct picture *picture = shading->picture;
    int from =
        (int)ceil(clamp(part.low * picture->scale.x + picture->left - 0.5, -1, picture->width + 1));
    int to =
        (int)floor(clamp(part.high * picture->scale.x + picture->left - 0.5, -2, picture->width));
    if (from > to)
        return;
    if (shading->line)
        memset(shading->line + from + 1, true, (size_t)(to - from) + 1);
    else if (shading->tint)
        tint_pixels(shading, pixel_rect_at(from, y, to - from + 1, shading->band));
    else
        picture_shade(picture, pixel_rect_at(from, y, to - from + 1, shading->band));
}

/* Returns the garden's y coordinate at the middle of the band that starts at line `y`. */
static double middle_of_band(const struct shading *shading, int y)
{
    return (y + shading->band / 2.0 - shading->picture->top) / shading->picture->scale.y;
}

static void shade_block(const struct shading *shading, const struct sun *sun, struct box block)
{
    struct shadow shadow = shadow_of(sun, block);
    int y = max_int(picture_y(shading->picture, shadow.along[1].low), shading->first);
    int last = min_int(picture_y(shading->picture, shadow.along[1].high), shading->last);
    for (y -= y % shading->band; y <= last; y += shading->band) {
        struct vector origin = {0, middle_of_band(shading, y)};
        shade_span(shading, y, shadow_on_line(sun, &shadow, origin, (struct vector){1, 0}));
    }
}

/*
 * Returns how much to leave out at one side of a cloud's rectangle, to round off a corner that juts
 * out. `source` is the rectangle on the map, `down` is the distance below its top, and `side` is -1
 * for left or 1 for right. The body is round too, so it never fits into what is left out.
 */
static double corner_cut(const struct map *map, struct box source, double down, int side)
{
    bool upper = down < (source.bottom - source.top) / 2;
    double rise = BODY_RADIUS - (upper ? down : source.bottom - source.top - down);
    int column = (int)(side < 0 ? source.left : source.right - 1) / CELL_WIDTH;
    int row = (int)(upper ? source.top : source.bottom - 1) / CELL_HEIGHT;
    char symbol = map_at(map, column, row);
    if (rise <= 0 || map_at(map, column + side, row) == symbol ||
        map_at(map, column, row + (upper ? -1 : 1)) == symbol)
        return 0;
    return BODY_RADIUS - sqrt(BODY_RADIUS * BODY_RADIUS - rise * rise);
}

static void shade_cloud(void *context, const struct cloud *cloud, struct box now)
{
    const struct shading *shading = context;
    int y = max_int(picture_y(shading->picture, now.top), shading->first);
    int last = min_int(picture_y(shading->picture, now.bottom), shading->last);
    for (y -= y % shading->band; y <= last; y += shading->band) {
        double down = middle_of_band(shading, y) - now.top;
        if (down >= 0 && down <= now.bottom - now.top)
            shade_span(
                shading, y,
                (struct interval){now.left + corner_cut(shading->map, cloud->box, down, -1),
                                  now.right - corner_cut(shading->map, cloud->box, down, 1)});
    }
}

/* Darkens or marks all shade on the lines, with shadows and clouds each at their own time. */
static void shade_all(struct shading *shading, const struct level *level, double sun_time,
                      double cloud_time)
{
    const struct garden *garden = level->data;
    struct vector first = picture_point(shading->picture, -1, shading->first - 1);
    struct vector last =
        picture_point(shading->picture, shading->picture->width, shading->last + 1);
    struct box area = box_from_sides(first.x, first.y, last.x, last.y);
    struct sun sun = sun_at(garden, sun_time);
    struct bucket_iterator iterator = garden_buckets_in(garden, shadow_casters_area(&sun, area));
    for (const struct garden_bucket *bucket; (bucket = garden_next_bucket(&iterator));) {
        for (int i = bucket->blocks; i < bucket[1].blocks; i++)
            shade_block(shading, &sun, garden->blocks[i]);
    }
    shading->map = &level->map;
    shading->tint = under_cloud;
    clouds_visit(garden, cloud_time, area, shade_cloud, shading);
}

void light_draw_shade(const struct picture *picture, const struct level *level, double time)
{
    const struct garden *garden = level->data;
    struct shading shading = {
        .picture = picture, .band = band_of(picture), .last = picture->height - 1};
    shade_all(&shading, level, light_time_shown(picture, time, garden_shadow_speed(garden)),
              light_time_shown(picture, time, garden->wind));
}

/* The context of write_drift. */
struct drift_marks {
    const struct viewport *viewport;
    const struct theme *theme;
};

/* Returns whether a cloud that starts on this cell of the map carries an arrow there. */
static bool carries_arrow(int column, int row, struct look look)
{
    int apart = look.lean ? LEAN_ARROW_COLUMNS : ARROW_COLUMNS;
    return row % 2 == 1 && (column + row / 2 * apart / 2) % apart == 0;
}

/* Writes the arrows of one rectangle of cloud, where nothing but the cloud is shown. */
static void write_drift(void *context, const struct cloud *cloud, struct box now)
{
    static const uint32_t arrows[HEADINGS] = {U'►', U'▼', U'◄', U'▲'};
    const struct drift_marks *marks = context;
    for (int y = (int)cloud->box.top; y < cloud->box.bottom; y += CELL_HEIGHT) {
        for (int x = (int)cloud->box.left; x < cloud->box.right; x += CELL_WIDTH) {
            if (!carries_arrow(x / CELL_WIDTH, y / CELL_HEIGHT, marks->viewport->canvas->look))
                continue;
            int column =
                viewport_x(marks->viewport, now.left + x - cloud->box.left + CELL_WIDTH / 2.0);
            int row =
                viewport_row(marks->viewport, now.top + y - cloud->box.top + CELL_HEIGHT / 2.0);
            const struct cell *cell = canvas_cell(marks->viewport->canvas, column, row);
            if (cell && cell->fore == cell->back &&
                (cell->back == &marks->theme->colours[SHADE_CLOUD] ||
                 cell->back == &marks->theme->colours[SHADE_WATER_DIM]))
                canvas_put(marks->viewport->canvas, column, row, arrows[cloud->heading],
                           &marks->theme->colours[SHADE_DRIFT], NULL);
        }
    }
}

void light_write_drift(const struct picture *picture, const struct viewport *viewport,
                       const struct level *level, double time)
{
    const struct garden *garden = level->data;
    if (garden->wind > 0)
        clouds_visit(garden, light_time_shown(picture, time, garden->wind),
                     viewport_visible_box(viewport), write_drift,
                     &(struct drift_marks){viewport, picture->theme});
}

void light_draw_sight(const struct picture *picture, struct vector gardener, double sight)
{
    struct shading shading = {.picture = picture, .band = band_of(picture), .tint = in_sight};
    int y = max_int(picture_y(picture, gardener.y - sight), 0);
    int last = min_int(picture_y(picture, gardener.y + sight), picture->height - 1);
    for (y -= y % shading.band; y <= last; y += shading.band) {
        double down = middle_of_band(&shading, y) - gardener.y;
        if (fabs(down) >= sight)
            continue;
        double half = sqrt(sight * sight - down * down);
        shade_span(&shading, y, (struct interval){gardener.x - half, gardener.x + half});
    }
}

/* Sets line[x + 1] to whether pixel x of line `y` is in shade at `time`. */
static void mark_line(const struct picture *picture, const struct level *level, double time, int y,
                      bool line[LINE_SIZE])
{
    memset(line, false, (size_t)picture->width + 2);
    shade_all(&(struct shading){.picture = picture, .band = 1, .line = line, .first = y, .last = y},
              level, time, time);
}

void light_draw_outline(const struct picture *picture, const struct level *level, double time)
{
    bool lines[3][LINE_SIZE];
    mark_line(picture, level, time, -1, lines[0]);
    mark_line(picture, level, time, 0, lines[1]);
    for (int y = 0; y < picture->height; y++) {
        const bool *above = lines[y % 3];
        const bool *here = lines[(y + 1) % 3];
        bool *below = lines[(y + 2) % 3];
        colour_index *pixels = picture->pixels + (size_t)y * (size_t)picture->width;
        mark_line(picture, level, time, y + 1, below);
        for (int x = 1; x <= picture->width; x++) {
            if (here[x] && !(above[x] && below[x] && here[x - 1] && here[x + 1]) &&
                picture->theme->colours[pixels[x - 1]].layer < LAYER_SOLID)
                pixels[x - 1] = SHADE_FORECAST;
        }
    }
}

void light_draw_sun(const struct picture *picture, double angle)
{
    const struct canvas *canvas = picture->canvas;
    struct picture cells = picture_begin(picture->canvas, picture->theme, NULL);
    double step = 360.0 / (canvas->look.lean ? LEAN_SUN_POSITIONS : SUN_POSITIONS);
    struct vector toward = vector_from_degrees(180 + rint(angle / step) * step);
    struct vector half = {canvas->columns / 2.0, canvas->rows};
    double reach = 1 / max_double(fabs(toward.x) / max_double(half.x, 1),
                                  fabs(toward.y) / max_double(half.y, 1));
    struct vector centre = {rint(half.x + toward.x * reach),
                            2 * rint((half.y + toward.y * reach) / 2)};
    double radius = max_double(canvas->rows / 7.0, 2);
    picture_disc(&cells, centre, radius, SHADE_SUN_RIM);
    picture_disc(&cells, centre, radius * 0.7, SHADE_SUN);
}
