#include "canvas/pixel_buffer.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

/* The loss of a pixel of something that matters counts so many times that of the scenery's. */
enum { WEIGHT_OF_ACTORS = 12, WEIGHT_OF_SOLIDS = 2 };

struct pixel_buffer *pixel_buffer_new(int columns, int rows)
{
    size_t size = (size_t)columns * (size_t)rows * CELL_MAX_PIXELS;
    struct pixel_buffer *pixel_buffer =
        calloc(1, sizeof *pixel_buffer + (size_t)columns * sizeof *pixel_buffer->row + 2 * size);
    if (pixel_buffer) {
        pixel_buffer->pixels = (ink *)(pixel_buffer->row + columns);
        pixel_buffer->scenery = pixel_buffer->pixels + size;
    }
    return pixel_buffer;
}

/* The eye is keenest on green. */
static int difference(uint32_t a, uint32_t b)
{
    int red = (int)(a >> 16) - (int)(b >> 16);
    int green = (int)(a >> 8 & 0xFF) - (int)(b >> 8 & 0xFF);
    int blue = (int)(a & 0xFF) - (int)(b & 0xFF);
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

struct sample {
    int count;
    ink inks[CELL_MAX_PIXELS];
    uint32_t rgbs[CELL_MAX_PIXELS];
    int weights[CELL_MAX_PIXELS];
};

/* Returns the error. */
static int try_pair(const struct sample *sample, int back, int fore, struct fit *fit)
{
    int error = 0;
    *fit = (struct fit){.fore = sample->inks[fore], sample->inks[back]};
    for (int i = 0; i < sample->count; i++) {
        int from_back = difference(sample->rgbs[i], sample->rgbs[back]);
        int from_fore = difference(sample->rgbs[i], sample->rgbs[fore]);
        fit->shape |= (uint8_t)((from_fore < from_back) << i);
        error += sample->weights[i] * (from_fore < from_back ? from_fore : from_back);
    }
    return error;
}

/* What lies on the higher layer is put in front, so that the background seldom has to change. */
static struct fit best_fit(const struct colour *colours, uint64_t pixels, int count)
{
    struct sample sample = {count};
    struct fit best = {.fore = (ink)pixels, (ink)pixels};
    int least = INT_MAX;
    for (int i = 0; i < count; i++) {
        const struct colour *colour = &colours[sample.inks[i] = (ink)(pixels >> CHAR_BIT * i)];
        sample.rgbs[i] = colour_rgb(colour);
        sample.weights[i] = colour->layer >= LAYER_ITEM    ? WEIGHT_OF_ACTORS
                            : colour->layer == LAYER_SOLID ? WEIGHT_OF_SOLIDS
                                                           : 1;
    }
    for (int back = 0; back < count; back++) {
        for (int fore = 0; fore < count; fore++) {
            const struct colour *behind = &colours[sample.inks[back]];
            const struct colour *before = &colours[sample.inks[fore]];
            struct fit fit;
            if (before->layer < behind->layer ||
                (before->layer == behind->layer && before <= behind))
                continue;
            int error = try_pair(&sample, back, fore, &fit);
            if (error < least) {
                least = error;
                best = fit;
            }
        }
    }
    best.pixels = pixels;
    best.fore = best.shape ? best.fore : best.back;
    return best;
}

static const struct fit *find_fit(struct pixel_buffer *pixel_buffer, uint64_t pixels)
{
    struct fit *fit =
        &pixel_buffer->fits[pixels * UINT64_C(0x9e3779b97f4a7c15) >> 32 & (PIXEL_BUFFER_FITS - 1)];
    if (fit->pixels != pixels)
        *fit =
            best_fit(pixel_buffer->theme->colours, pixels, 2 * pixels_down(pixel_buffer->division));
    fit->pixels = pixels;
    return fit;
}

/* NO_INK shows what the cell had behind it. */
static void set_cell(struct cell *cell, const struct colour *colours, struct fit fit)
{
    *cell = (struct cell){.fore = fit.fore ? &colours[fit.fore] : cell->back,
                          .back = fit.back ? &colours[fit.back] : cell->back,
                          .glyph = GLYPH_PIXELS,
                          .marks = {0},
                          .width = 1,
                          .shape = fit.shape};
}

static void show_row(struct canvas *canvas, const struct colour *colours, int row)
{
    struct cell *cells = canvas_cell(canvas, 0, row);
    size_t width = (size_t)canvas->columns * (size_t)pixels_across(canvas->look.division);
    int down = pixels_down(canvas->look.division);
    const ink *line = canvas->pixel_buffer->pixels + (size_t)row * (size_t)down * width;
    if (canvas->look.division == INTO_HALVES) {
        for (size_t x = 0; x < width; x++)
            set_cell(&cells[x], colours, (struct fit){.fore = line[width + x], line[x]});
        return;
    }
    for (const ink *end = line + width; line < end; line += 2) {
        uint64_t pixels = 0;
        for (const ink *pair = line + (size_t)down * width; pair > line;) {
            pair -= width;
            pixels = pixels << 2 * CHAR_BIT | (unsigned)pair[1] << CHAR_BIT | pair[0];
        }
        set_cell(cells++, colours, *find_fit(canvas->pixel_buffer, pixels));
    }
}

void pixel_buffer_show(struct canvas *canvas, const struct theme *theme)
{
    struct pixel_buffer *pixel_buffer = canvas->pixel_buffer;
    if (canvas->look.division != INTO_HALVES &&
        (pixel_buffer->theme != theme || pixel_buffer->division != canvas->look.division)) {
        memset(pixel_buffer->fits, 0, sizeof pixel_buffer->fits);
        pixel_buffer->theme = theme;
        pixel_buffer->division = canvas->look.division;
    }
    for (int row = 0; row < canvas->rows && canvas->columns > 0; row++) {
        canvas_break_wide(canvas, row);
        show_row(canvas, theme->colours, row);
    }
}
