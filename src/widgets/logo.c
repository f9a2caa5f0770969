#include "widgets/logo.h"

#include "art/common.h"
#include "base/array.h"
#include "canvas/pen.h"
#include "canvas/picture.h"

#define SPACED_NAME "S H A D E C H A S E"
#define SHADOW_SLANT 1.6

/* In the picture's units, which are columns and half rows. */
enum { NAME_WIDTH = 59, NAME_HEIGHT = 6, LAWN_HEIGHT = 2, SUN_RADIUS = 3 };
enum { LEAST_ROWS = 4, MOST_ROWS = 6 };

static void draw_sky(const struct picture *picture, double horizon)
{
    static const colour_index bands[] = {COMMON_NIGHT, COMMON_DUSK, COMMON_VIOLET, COMMON_ROSE,
                                         COMMON_GLOW};
    int columns = picture->canvas->columns;
    size_t count = COUNT_OF(bands);
    struct vector sun = {(columns + NAME_WIDTH) / 2.0 + SUN_RADIUS + 2, horizon - 1};
    picture_clear(picture, COMMON_NIGHT);
    for (size_t i = 1; i < count && !picture->canvas->look.lean; i++)
        picture_box(picture,
                    box_from_sides(0, horizon * (double)i / (double)count, columns, horizon),
                    bands[i]);
    picture_disc(picture, sun, SUN_RADIUS + 1, COMMON_HALO);
    picture_disc(picture, sun, SUN_RADIUS, COMMON_SUN);
    picture_box(picture, box_from_sides(0, horizon, columns, horizon + LAWN_HEIGHT), COMMON_LAWN);
}

/* Draws the letters' shadows on the lawn, as a slanted mirror image of them below the horizon. */
static void cast_shadows(const struct picture *picture, double horizon)
{
    int ground = picture_y(picture, horizon);
    for (int y = ground; y < picture->height; y++) {
        const colour_index *letters =
            &picture->pixels[(size_t)(2 * ground - 1 - y) * (size_t)picture->width];
        int slant = (int)((y - ground + 0.5) / picture->scale.y * SHADOW_SLANT * picture->scale.x);
        for (int x = 0; x < picture->width; x++) {
            if (letters[x] == COMMON_COOL || letters[x] == COMMON_WARM)
                picture_shade(picture, pixel_rect_at(x - slant, y, 1, 1));
        }
    }
}

int logo_draw(struct canvas *canvas, int room)
{
    const struct colour *warm = &common_colours[COMMON_WARM];
    if (room < LEAST_ROWS || canvas->columns <= NAME_WIDTH) {
        text_centre(canvas, 0, warm, SPACED_NAME);
        return 1;
    }
    if (canvas->look.ascii) {
        text_centre(canvas, 1, warm, SPACED_NAME);
        text_centre(canvas, 2, &common_colours[COMMON_COOL], " \\ \\ \\ \\ \\ \\ \\ \\ \\");
        return LEAST_ROWS;
    }
    int rows = min_int(room, MOST_ROWS);
    struct canvas banner = canvas_picture_part(canvas, rectangle_at(0, 0, canvas->columns, rows));
    struct picture picture = picture_begin(&banner, common_themes, NULL);
    double horizon = 2 * rows - LAWN_HEIGHT;
    int left = (canvas->columns - NAME_WIDTH) / 2;
    draw_sky(&picture, horizon);
    picture_sprite(&picture,
                   box_from_sides(left, horizon - NAME_HEIGHT, left + NAME_WIDTH, horizon),
                   (struct sprite_style){COMMON_NAME});
    cast_shadows(&picture, horizon);
    picture_show(&picture);
    return rows;
}
