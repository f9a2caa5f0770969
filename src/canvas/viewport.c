#include "canvas/viewport.h"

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

void lens_label(const struct lens *lens, struct vector centre, const char *text,
                const struct colour *fore, const struct colour *back)
{
    int left = nearest(centre.x * lens->scale - text_width(lens->canvas, text) / 2.0);
    struct pen pen = {lens->canvas, lens->left + left, lens_row(lens, centre.y)};
    pen_chip(&pen, fore, back, text);
}
