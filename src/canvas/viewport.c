#include "canvas/viewport.h"

#include <math.h>

#include "canvas/pen.h"
#include "canvas/pixel_buffer.h"

int scroll_along_axis(int start, int focus, int view, int world, bool in_leaps)
{
    if (world <= view)
        return (world - view) / 2;
    int margin = in_leaps ? view / 5 : view / 3;
    int leap = in_leaps ? view * 2 / 5 : 0;
    if (focus < start + margin)
        start = focus - margin - leap;
    else if (focus > start + view - margin)
        start = focus - view + margin + leap;
    return clamp_int(start, 0, world - view);
}

double viewport_fitting_scale(const struct canvas *canvas, struct vector world)
{
    return min_double(canvas->columns / world.x, 2 * canvas->rows / world.y);
}

struct viewport viewport_follow(struct canvas *canvas, struct camera *camera, double scale,
                                struct vector world, struct vector focus)
{
    /* Scrolling by whole rows keeps each pixel in the same half of its cell. */
    int column = (int)(focus.x * scale);
    int row = (int)(focus.y * scale / 2);
    if (camera->scale != scale)
        *camera = (struct camera){scale, column - canvas->columns / 2, row - canvas->rows / 2};
    bool in_leaps = canvas->look.lean;
    camera->x = scroll_along_axis(camera->x, column, canvas->columns,
                                  nearest_pixel(world.x * scale), in_leaps);
    camera->y = scroll_along_axis(camera->y, row, canvas->rows,
                                  (nearest_pixel(world.y * scale) + 1) / 2, in_leaps);
    return (struct viewport){
        .canvas = canvas, .scale = scale, .left = -camera->x, .top = -2 * camera->y};
}

int viewport_x(const struct viewport *viewport, double x)
{
    return viewport->left + (int)floor(x * viewport->scale);
}

int viewport_row(const struct viewport *viewport, double y)
{
    return (int)floor((viewport->top + floor(y * viewport->scale)) / 2);
}

struct box viewport_visible_box(const struct viewport *viewport)
{
    return box_from_sides(-viewport->left / viewport->scale, -viewport->top / viewport->scale,
                          (viewport->canvas->columns - viewport->left) / viewport->scale,
                          (2 * viewport->canvas->rows - viewport->top) / viewport->scale);
}

void viewport_label(const struct viewport *viewport, struct vector centre, const char *text,
                    const struct colour *fore, const struct colour *back)
{
    int left = nearest_pixel(centre.x * viewport->scale - text_width(viewport->canvas, text) / 2.0);
    struct pen pen = {viewport->canvas, viewport->left + left, viewport_row(viewport, centre.y)};
    pen_write_on(&pen, fore, back, text);
}
