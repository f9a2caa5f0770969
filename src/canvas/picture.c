#include "canvas/picture.h"

#include <math.h>
#include <string.h>

#include "base/array.h"
#include "base/random.h"
#include "canvas/pixel_buffer.h"

/* Makes a size of exactly half a pixel round up, whatever rounding error its box has. */
#define EPSILON 1e-6

struct picture picture_begin(struct canvas *canvas, const struct theme *theme,
                             const struct viewport *viewport)
{
    struct viewport unscaled = {canvas, 1};
    int across = pixels_across(canvas->look.division);
    int down = pixels_down(canvas->look.division);
    viewport = viewport ? viewport : &unscaled;
    return (struct picture){.canvas = canvas,
                            .theme = theme,
                            .pixels = canvas->pixel_buffer->pixels,
                            .width = canvas->columns * across,
                            .height = canvas->rows * down,
                            .scale = {viewport->scale * across, viewport->scale * down / 2},
                            .left = viewport->left * across,
                            .top = viewport->top * down / 2};
}

void picture_show(const struct picture *picture)
{
    pixel_buffer_show(picture->canvas, picture->theme);
}

static size_t size_of(const struct picture *picture)
{
    return (size_t)picture->width * (size_t)picture->height;
}

/* Extends the caller's key with all else that the cached pixels depend on. */
static uint64_t cache_key(const struct picture *picture, uint64_t key)
{
    const struct look *look = &picture->canvas->look;
    const int64_t parts[] = {(intptr_t)picture->theme,
                             picture->width,
                             picture->height,
                             picture->left,
                             picture->top,
                             (int64_t)(picture->scale.x / EPSILON),
                             look->division,
                             look->depth,
                             look->ascii,
                             look->lean,
                             look->still,
                             look->true_colour};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        key = hash_combine(key, parts[i]);
    return key;
}

bool picture_restore(const struct picture *picture, uint64_t key)
{
    const struct pixel_buffer *pixel_buffer = picture->canvas->pixel_buffer;
    bool is_cached = pixel_buffer->scenery_key == cache_key(picture, key);
    if (is_cached)
        memcpy(picture->pixels, pixel_buffer->scenery, size_of(picture));
    return is_cached;
}

void picture_cache(const struct picture *picture, uint64_t key)
{
    struct pixel_buffer *pixel_buffer = picture->canvas->pixel_buffer;
    pixel_buffer->scenery_key = cache_key(picture, key);
    memcpy(pixel_buffer->scenery, picture->pixels, size_of(picture));
}

int picture_x(const struct picture *picture, double x)
{
    return picture->left + (int)floor(x * picture->scale.x);
}

int picture_y(const struct picture *picture, double y)
{
    return picture->top + (int)floor(y * picture->scale.y);
}

struct vector picture_point(const struct picture *picture, int x, int y)
{
    return (struct vector){(x + 0.5 - picture->left) / picture->scale.x,
                           (y + 0.5 - picture->top) / picture->scale.y};
}

struct pixel_rect picture_pixels_in(const struct picture *picture, struct box box)
{
    int left = nearest_pixel(box.left * picture->scale.x);
    int top = nearest_pixel(box.top * picture->scale.y);
    return pixel_rect_at(picture->left + left, picture->top + top,
                         max_int(nearest_pixel(box.right * picture->scale.x) - left, 1),
                         max_int(nearest_pixel(box.bottom * picture->scale.y) - top, 1));
}

static struct pixel_rect clip(const struct picture *picture, struct pixel_rect rect)
{
    int x = clamp_int(rect.x, 0, picture->width);
    int y = clamp_int(rect.y, 0, picture->height);
    return pixel_rect_at(x, y, clamp_int(rect.x + rect.width, x, picture->width) - x,
                         clamp_int(rect.y + rect.height, y, picture->height) - y);
}

static colour_index *pixel_at(const struct picture *picture, int x, int y)
{
    return &picture->pixels[(size_t)y * (size_t)picture->width + (size_t)x];
}

void picture_clear(const struct picture *picture, colour_index colour)
{
    memset(picture->pixels, colour, size_of(picture));
}

void picture_pixel(const struct picture *picture, int x, int y, colour_index colour)
{
    if (x >= 0 && x < picture->width && y >= 0 && y < picture->height)
        *pixel_at(picture, x, y) = colour;
}

void picture_fill(const struct picture *picture, struct pixel_rect rect, colour_index colour)
{
    rect = clip(picture, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++)
        memset(pixel_at(picture, rect.x, y), colour, (size_t)rect.width);
}

void picture_shade(const struct picture *picture, struct pixel_rect rect)
{
    const struct colour *colours = picture->theme->colours;
    rect = clip(picture, rect);
    for (int y = rect.y; y < rect.y + rect.height; y++) {
        for (colour_index *pixel = pixel_at(picture, rect.x, y), *end = pixel + rect.width;
             pixel < end; pixel++)
            *pixel = colours[*pixel].shaded ? colours[*pixel].shaded : *pixel;
    }
}

void picture_box(const struct picture *picture, struct box box, colour_index colour)
{
    picture_fill(picture, picture_pixels_in(picture, box), colour);
}

void picture_outline(const struct picture *picture, struct box box, colour_index colour)
{
    struct pixel_rect all = picture_pixels_in(picture, box);
    picture_fill(picture, pixel_rect_at(all.x, all.y, all.width, 1), colour);
    picture_fill(picture, pixel_rect_at(all.x, all.y + all.height - 1, all.width, 1), colour);
    picture_fill(picture, pixel_rect_at(all.x, all.y, 1, all.height), colour);
    picture_fill(picture, pixel_rect_at(all.x + all.width - 1, all.y, 1, all.height), colour);
}

void picture_line(const struct picture *picture, struct vector from, struct vector to,
                  colour_index colour)
{
    struct vector direction = vector_subtract(to, from);
    int steps = 1 + (int)max_double(fabs(direction.x) * picture->scale.x,
                                    fabs(direction.y) * picture->scale.y);
    for (int step = 0; step <= steps; step++) {
        struct vector point = vector_add(from, vector_scale(direction, (double)step / steps));
        picture_pixel(picture, picture_x(picture, point.x), picture_y(picture, point.y), colour);
    }
}

void picture_surround(const struct picture *picture, struct vector world, colour_index colour)
{
    struct pixel_rect inside = picture_pixels_in(picture, box_at((struct vector){0}, world));
    int width = picture->width;
    int height = picture->height;
    picture_fill(picture, pixel_rect_at(0, 0, width, inside.y), colour);
    picture_fill(picture, pixel_rect_at(0, 0, inside.x, height), colour);
    picture_fill(picture, pixel_rect_at(inside.x + inside.width, 0, width, height), colour);
    picture_fill(picture, pixel_rect_at(0, inside.y + inside.height, width, height), colour);
}

void picture_disc(const struct picture *picture, struct vector centre, double radius,
                  colour_index colour)
{
    int width = max_int(nearest_pixel(2 * radius * picture->scale.x), 1);
    int height = max_int(nearest_pixel(2 * radius * picture->scale.y), 1);
    int left = picture->left + nearest_pixel(centre.x * picture->scale.x - width / 2.0);
    int top = picture->top + nearest_pixel(centre.y * picture->scale.y - height / 2.0);
    for (int row = 0; row < height; row++) {
        double down = (2.0 * row + 1 - height) / height;
        /* Adding 0.65 instead of 0.5 takes the corners off even the smallest discs. */
        int inset = (int)(width / 2.0 * (1 - sqrt(1 - down * down)) + 0.65);
        inset = min_int(inset, (width - 1) / 2);
        picture_fill(picture, pixel_rect_at(left + inset, top + row, width - 2 * inset, 1), colour);
    }
}

void picture_ring(const struct picture *picture, struct vector centre, double radius, int dots,
                  colour_index colour)
{
    struct vector radii = vector_scale(picture->scale, radius);
    if (dots == 0)
        dots = 8 * (int)ceil(radii.x);
    for (int i = 0; i < dots; i++) {
        struct vector direction = vector_from_degrees(360.0 * i / dots);
        picture_pixel(picture, picture_x(picture, centre.x) + (int)rint(direction.x * radii.x),
                      picture_y(picture, centre.y) + (int)rint(direction.y * radii.y), colour);
    }
}

static enum drawing_look drawing_look_of(struct look look)
{
    if (look.ascii || look.depth == DEPTH_NONE)
        return FOR_TEXT;
    return look.lean ? FOR_LEAN : look.division == INTO_HALVES ? FOR_PLAIN : FOR_RICH;
}

/* Returns whether any drawing in a sprite's list is made for `look`. */
static bool has_drawing_for(const struct drawing *drawing, enum drawing_look look)
{
    while (drawing->pixels && !(drawing->looks & look))
        drawing++;
    return drawing->pixels;
}

/*
 * Returns the sprite's drawing for the picture's look whose size is nearest. Differences are
 * relative, so a drawing made for pixels of another shape loses to one that is only a little too
 * large or small.
 */
static const struct drawing *nearest_drawing(const struct picture *picture, int sprite,
                                             double width, double height)
{
    const struct drawing *drawing = picture->theme->sprites[sprite];
    const struct drawing *best = drawing;
    enum drawing_look look = drawing_look_of(picture->canvas->look);
    bool has_own = has_drawing_for(drawing, look);
    double least = HUGE_VAL;
    for (; drawing->pixels; drawing++) {
        if (has_own ? !(drawing->looks & look) : drawing->looks != 0)
            continue;
        double mismatch = fabs(drawing->width - width) / (drawing->width + width) +
                          fabs(drawing->height - height) / (drawing->height + height);
        if (mismatch < least) {
            least = mismatch;
            best = drawing;
        }
    }
    return best;
}

/* Returns the width or height at which to show a drawing: its own, if that is close to `wanted`. */
static int shown_length(int drawn, double wanted)
{
    return fabs(drawn - wanted) <= 1 + wanted / 6 ? drawn
                                                  : max_int(nearest_pixel(wanted + EPSILON), 1);
}

/* Returns which of `count` pixels appears at `index` when they are stretched to `shown` pixels. */
static int stretched_index(int index, int shown, int count)
{
    return (2 * index + 1) * count / (2 * shown);
}

void picture_sprite(const struct picture *picture, struct box box, struct sprite_style style)
{
    /* Rounded, so that the same size always takes the same drawing. */
    double wanted_width =
        nearest_pixel((box.right - box.left) * picture->scale.x * 64 + EPSILON) / 64.0;
    double wanted_height =
        nearest_pixel((box.bottom - box.top) * picture->scale.y * 64 + EPSILON) / 64.0;
    const struct drawing *drawing =
        nearest_drawing(picture, style.sprite, wanted_width, wanted_height);
    int width = shown_length(drawing->width, wanted_width);
    int height = shown_length(drawing->height, wanted_height);
    struct pixel_rect whole = pixel_rect_at(
        picture->left + nearest_pixel(((box.left + box.right) * picture->scale.x - width) / 2),
        picture->top + nearest_pixel(box.bottom * picture->scale.y) - height, width, height);
    struct pixel_rect visible = clip(picture, whole);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        const colour_index *line =
            &drawing->pixels[(size_t)stretched_index(y - whole.y, height, drawing->height) *
                             (size_t)drawing->width];
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            int across = style.mirrored ? whole.x + width - 1 - x : x - whole.x;
            colour_index colour = line[stretched_index(across, width, drawing->width)];
            if (colour)
                *pixel_at(picture, x, y) = style.silhouette ? style.silhouette : colour;
        }
    }
}

/* Returns which of `count` pixels appears at `index` when they repeat every `period` pixels. */
static int tiled_index(int index, double period, int count)
{
    double turns = (index + 0.5) / period;
    return min_int((int)((turns - floor(turns)) * count), count - 1);
}

void picture_tile(const struct picture *picture, struct box box, int sprite, struct vector size)
{
    struct vector period = {size.x * picture->scale.x, size.y * picture->scale.y};
    const struct drawing *drawing = nearest_drawing(picture, sprite, period.x, period.y);
    struct pixel_rect visible = clip(picture, picture_pixels_in(picture, box));
    int columns[2 * CANVAS_MAX_COLUMNS]; /* of the drawing; a cell is at most two pixels wide */
    for (int x = 0; x < visible.width; x++)
        columns[x] = tiled_index(visible.x + x - picture->left, period.x, drawing->width);
    for (int y = visible.y; y < visible.y + visible.height; y++) {
        const colour_index *line =
            &drawing->pixels[(size_t)tiled_index(y - picture->top, period.y, drawing->height) *
                             (size_t)drawing->width];
        colour_index *pixels = pixel_at(picture, visible.x, y);
        for (int x = 0; x < visible.width; x++)
            pixels[x] = line[columns[x]] ? line[columns[x]] : pixels[x];
    }
}
