#include "canvas/pixel_buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/*
 * How many times as much an error counts as one in the background. Actors are all that is on
 * LAYER_ITEM or above.
 */
enum { WEIGHT_OF_ACTORS = 12, WEIGHT_OF_SOLIDS = 2 };

struct pixel_buffer *pixel_buffer_new(int columns, int rows)
{
    size_t size = (size_t)columns * (size_t)rows * CELL_MAX_PIXELS;
    struct pixel_buffer *pixel_buffer =
        calloc(1, sizeof *pixel_buffer + (size_t)columns * sizeof *pixel_buffer->row + 2 * size);
    if (pixel_buffer) {
        pixel_buffer->pixels = (colour_index *)(pixel_buffer->row + columns);
        pixel_buffer->scenery = pixel_buffer->pixels + size;
    }
    return pixel_buffer;
}

/* Returns the squared distance of two 0xRRGGBB colours, weighted as the eye is: green most. */
static int colour_distance(uint32_t a, uint32_t b)
{
    int red = (int)(a >> 16) - (int)(b >> 16);
    int green = (int)(a >> 8 & 0xFF) - (int)(b >> 8 & 0xFF);
    int blue = (int)(a & 0xFF) - (int)(b & 0xFF);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

/* The pixels of one cell, in reading order. */
struct cell_pixels {
    int count;
    colour_index indices[CELL_MAX_PIXELS];
    uint32_t rgbs[CELL_MAX_PIXELS];
    int weights[CELL_MAX_PIXELS];
};

/*
 * Fills in `*pair` with the colours of pixels number `back` and `fore`, giving each pixel the
 * nearer of the two. Returns the weighted error.
 */
static int try_pair(const struct cell_pixels *cell, int back, int fore, struct colour_pair *pair)
{
    int error = 0;
    *pair = (struct colour_pair){.fore = cell->indices[fore], .back = cell->indices[back]};
    for (int i = 0; i < cell->count; i++) {
        int from_back = colour_distance(cell->rgbs[i], cell->rgbs[back]);
        int from_fore = colour_distance(cell->rgbs[i], cell->rgbs[fore]);
        pair->shape |= (uint8_t)((from_fore < from_back) << i);
        error += cell->weights[i] * (from_fore < from_back ? from_fore : from_back);
    }
    return error;
}

/*
 * Returns the pair with the least error for `count` pixels, a byte each. The colour on the higher
 * layer becomes `fore`, so that the terminal's background colour seldom has to change.
 */
static struct colour_pair best_pair(const struct colour *colours, uint64_t pixels, int count)
{
    struct cell_pixels cell = {count};
    struct colour_pair best = {.fore = (colour_index)pixels, .back = (colour_index)pixels};
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        const struct colour *colour =
            &colours[cell.indices[i] = (colour_index)(pixels >> CHAR_BIT * i)];
        cell.rgbs[i] = colour_rgb(colour);
        cell.weights[i] = colour->layer >= LAYER_ITEM    ? WEIGHT_OF_ACTORS
                          : colour->layer == LAYER_SOLID ? WEIGHT_OF_SOLIDS
                                                         : 1;
    }
    for (int back = 0; back < count; back++) {
        for (int fore = 0; fore < count; fore++) {
            const struct colour *behind = &colours[cell.indices[back]];
            const struct colour *in_front = &colours[cell.indices[fore]];
            struct colour_pair pair;
            if (in_front->layer < behind->layer ||
                (in_front->layer == behind->layer && in_front <= behind))
                continue;
            int error = try_pair(&cell, back, fore, &pair);
            if (error < least) {
                least = error;
                best = pair;
            }
        }
    }
    best.pixels = pixels;
    best.fore = best.shape ? best.fore : best.back;
    return best;
}

/* Returns best_pair's result for these pixels, from the cache if it is there. */
static const struct colour_pair *cached_pair(struct pixel_buffer *pixel_buffer, uint64_t pixels)
{
    uint64_t slot = pixels * UINT64_C(0x9e3779b97f4a7c15) >> 32 & (PAIR_CACHE_SIZE - 1);
    struct colour_pair *pair = &pixel_buffer->pair_cache[slot];
    if (pair->pixels != pixels)
        *pair = best_pair(pixel_buffer->theme->colours, pixels,
                          2 * pixels_down(pixel_buffer->division));
    pair->pixels = pixels;
    return pair;
}

/* Makes a cell show a pair. NO_COLOUR_INDEX stands for the background that the cell had. */
static void set_cell(struct cell *cell, const struct colour *colours, struct colour_pair pair)
{
    *cell = (struct cell){.fore = pair.fore ? &colours[pair.fore] : cell->back,
                          .back = pair.back ? &colours[pair.back] : cell->back,
                          .glyph = GLYPH_PIXELS,
                          .width = 1,
                          .shape = pair.shape};
}

static void show_row(struct canvas *canvas, const struct colour *colours, int row)
{
    struct cell *cells = canvas_cell(canvas, 0, row);
    size_t width = (size_t)canvas->columns * (size_t)pixels_across(canvas->look.division);
    int down = pixels_down(canvas->look.division);
    const colour_index *line = canvas->pixel_buffer->pixels + (size_t)row * (size_t)down * width;
    if (canvas->look.division == INTO_HALVES) {
        for (size_t x = 0; x < width; x++)
            set_cell(&cells[x], colours,
                     (struct colour_pair){.fore = line[width + x], .back = line[x]});
        return;
    }
    for (const colour_index *end = line + width; line < end; line += 2) {
        uint64_t pixels = 0;
        for (const colour_index *left = line + (size_t)down * width; left > line;) {
            left -= width;
            pixels = pixels << 2 * CHAR_BIT | (unsigned)left[1] << CHAR_BIT | left[0];
        }
        set_cell(cells++, colours, *cached_pair(canvas->pixel_buffer, pixels));
    }
}

void pixel_buffer_show(struct canvas *canvas, const struct theme *theme)
{
    struct pixel_buffer *pixel_buffer = canvas->pixel_buffer;
    if (canvas->look.division != INTO_HALVES &&
        (pixel_buffer->theme != theme || pixel_buffer->division != canvas->look.division)) {
        memset(pixel_buffer->pair_cache, 0, sizeof pixel_buffer->pair_cache);
        pixel_buffer->theme = theme;
        pixel_buffer->division = canvas->look.division;
    }
    for (int row = 0; row < canvas->rows && canvas->columns > 0; row++) {
        canvas_erase_wide_at_ends(canvas, row);
        show_row(canvas, theme->colours, row);
    }
}
