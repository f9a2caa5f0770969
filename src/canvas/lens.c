#include "canvas/lens.h"

#include <math.h>

#include "canvas/pen.h"

int camera_follow(int start, int focus, int view, int world, bool jump)
{
    if (world <= view)
        return (world - view) / 2;
    int margin = jump ? view / 5 : view / 3;
    int leap = jump ? view * 2 / 5 : 0;
    if (focus < start + margin)
        start = focus - margin - leap;
    else if (focus > start + view - margin)
        start = focus - view + margin + leap;
    return clamp_int(start, 0, world - view);
}

double lens_fitting_scale(const struct canvas *canvas, struct vector world)
{
    return lesser(canvas->columns / world.x, 2 * canvas->rows / world.y);
}

static int nearest(double pixels)
{
    return (int)floor(pixels + 0.5);
}

struct lens lens_follow(struct canvas *canvas, struct camera *camera, double scale,
                        struct vector world, struct vector focus)
{
    /* Scrolling by whole rows keeps each pixel in the same half of its cell. */
    int column = (int)(focus.x * scale);
    int row = (int)(focus.y * scale / 2);
    if (camera->scale != scale)
        *camera = (struct camera){scale, column - canvas->columns / 2, row - canvas->rows / 2};
    bool jump = canvas->look.frugal;
    camera->x = camera_follow(camera->x, column, canvas->columns, nearest(world.x * scale), jump);
    camera->y =
        camera_follow(camera->y, row, canvas->rows, (nearest(world.y * scale) + 1) / 2, jump);
    return (struct lens){canvas, scale, -camera->x, -2 * camera->y};
}

int lens_x(const struct lens *lens, double x)
{
    return lens->left + (int)floor(x * lens->scale);
}

int lens_y(const struct lens *lens, double y)
{
    return lens->top + (int)floor(y * lens->scale);
}

int lens_row(const struct lens *lens, double y)
{
    return (int)floor(lens_y(lens, y) / 2.0);
}

struct box lens_view(const struct lens *lens)
{
    return (struct box){-lens->left / lens->scale, -lens->top / lens->scale,
                        (lens->canvas->columns - lens->left) / lens->scale,
                        (2 * lens->canvas->rows - lens->top) / lens->scale};
}

void lens_box(const struct lens *lens, struct box box, const struct colour *colour)
{
    int left = nearest(box.left * lens->scale);
    int top = nearest(box.top * lens->scale);
    canvas_pixels(lens->canvas, lens->left + left, lens->top + top,
                  max_int(nearest(box.right * lens->scale) - left, 1),
                  max_int(nearest(box.bottom * lens->scale) - top, 1), colour);
}

void lens_surround(const struct lens *lens, struct vector world, const struct colour *colour)
{
    struct canvas *canvas = lens->canvas;
    int width = canvas->columns;
    int height = 2 * canvas->rows;
    canvas_pixels(canvas, 0, 0, width, lens->top, colour);
    canvas_pixels(canvas, 0, 0, lens->left, height, colour);
    canvas_pixels(canvas, lens->left + nearest(world.x * lens->scale), 0, width, height, colour);
    canvas_pixels(canvas, 0, lens->top + nearest(world.y * lens->scale), width, height, colour);
}

void lens_disc(const struct lens *lens, struct vector centre, double radius,
               const struct colour *colour)
{
    int diameter = max_int(nearest(2 * radius * lens->scale), 1);
    canvas_disc(lens->canvas, lens->left + nearest(centre.x * lens->scale - diameter / 2.0),
                lens->top + nearest(centre.y * lens->scale - diameter / 2.0), diameter, colour);
}

void lens_sprite(const struct lens *lens, struct box box, const struct sprite *sprite,
                 bool mirrored)
{
    /* The nudge settles sizes that are half a pixel exactly, whatever the rounding of the box. */
    int width = max_int(nearest((box.right - box.left) * lens->scale + 1e-6), 1);
    int height = max_int(nearest((box.bottom - box.top) * lens->scale + 1e-6), 1);
    int left = lens->left + nearest(((box.left + box.right) * lens->scale - width) / 2);
    int top = lens->top + nearest(box.bottom * lens->scale) - height;
    for (int y = 0; y < height; y++) {
        int line = (2 * y + 1) * sprite->height / (2 * height) * sprite->width;
        for (int x = 0; x < width; x++) {
            char pixel = sprite->pixels[line + (2 * x + 1) * sprite->width / (2 * width)];
            if (pixel != '.')
                canvas_pixel(lens->canvas, left + (mirrored ? width - 1 - x : x), top + y,
                             sprite->colours[pixel - '0']);
        }
    }
}

void lens_ring(const struct lens *lens, struct vector centre, double radius, int dots,
               const struct colour *colour)
{
    double reach = radius * lens->scale;
    if (dots == 0)
        dots = 8 * (int)ceil(reach);
    for (int i = 0; i < dots; i++) {
        struct vector way = vector_from_degrees(360.0 * i / dots);
        canvas_pixel(lens->canvas, lens_x(lens, centre.x) + (int)rint(way.x * reach),
                     lens_y(lens, centre.y) + (int)rint(way.y * reach), colour);
    }
}

void lens_label(const struct lens *lens, struct vector centre, const char *text,
                const struct colour *fore, const struct colour *back)
{
    int left = nearest(centre.x * lens->scale - text_width(lens->canvas, text) / 2.0);
    struct pen pen = {lens->canvas, lens->left + left, lens_row(lens, centre.y)};
    pen_chip(&pen, fore, back, text);
}
