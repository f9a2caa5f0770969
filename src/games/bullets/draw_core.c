/* The core: an eye that watches the ship, glares behind its barrier, and shows its wounds. */
#include <math.h>

#include "games/bullets/view.h"

#define CORE_SIZE ((struct vector){43, 30})
#define GLANCE 2.7 /* how far the iris turns */

enum { PLAIN_RADIUS = 13 };

/*
 * A core moves by whole columns, so that each of its cells keeps its two colours; and, since every
 * step redraws all of it, by several at once where it is fast and bytes are few.
 */
static struct vector shown_centre(const struct scene *scene, const struct picture *picture)
{
    const double *settings = scene->level->settings;
    struct look look = picture->canvas->look;
    double column = 1 / scene->viewport.scale;
    double units_a_second = 4 * settings[SETTING_SWAY] / settings[SETTING_SWAY_PERIOD];
    double steps_a_second = look.lean ? 1.3 : look.division == INTO_HALVES ? 4 : 7;
    double step = column * ceil(greater(units_a_second / steps_a_second / column, 1));
    double offset = bullets_core_at(scene->level, bullets_shown(scene)->tick).x - CORE_X;
    return (struct vector){column * rint(CORE_X / column) + step * rint(offset / step), CORE_Y - 1};
}

/* Its outline and its eye, which cost half as much to move as the whole. */
static void draw_flat_core(const struct picture *picture, struct vector centre)
{
    picture_sprite(picture, box_centred(centre, CORE_SIZE),
                   (struct stance){BULLETS_CORE, false, BULLETS_SHELL});
    picture_sprite(picture, box_centred(centre, CORE_SIZE), (struct stance){BULLETS_STARE});
}

static void draw_face(const struct scene *scene, const struct picture *picture,
                      struct vector centre)
{
    struct box box = box_centred(centre, CORE_SIZE);
    bool lean = picture->canvas->look.lean;
    if (scene->clock < bullets_memory(scene)->wince_ends && !lean) {
        picture_sprite(picture, box, (struct stance){BULLETS_WINCE});
        return;
    }
    double turn = lean ? 0 : clamp(rint((bullets_shown(scene)->x - centre.x) / 40), -1, 1);
    centre.x += GLANCE * turn;
    picture_sprite(picture, box_centred(centre, CORE_SIZE), (struct stance){BULLETS_GAZE});
    if (bullets_shown(scene)->open == 0 || lean)
        picture_sprite(picture, box, (struct stance){BULLETS_BROW});
}

static void draw_plain_core(const struct picture *picture, struct vector centre, double health)
{
    picture_disc(picture, centre, PLAIN_RADIUS, health > 0.5 ? BULLETS_SHELL : BULLETS_EMBER);
    picture_sprite(picture, box_centred(centre, CORE_SIZE), (struct stance){BULLETS_STARE});
}

void bullets_draw_core(const struct scene *scene, const struct picture *picture)
{
    const struct bullets_state *state = bullets_shown(scene);
    const struct bullets_memory *memory = bullets_memory(scene);
    struct vector centre = shown_centre(scene, picture);
    struct box box = box_centred(centre, CORE_SIZE);
    double health = state->core_hit_points / scene->level->settings[SETTING_CORE];
    struct look look = picture->canvas->look;
    bool moves = scene->level->settings[SETTING_SWAY] > 0;
    if (health == 0 && (scene->clock >= memory->breaks || look.still)) {
        picture_sprite(picture, box, (struct stance){BULLETS_WRECK});
        return;
    }
    if (moves && look.lean) {
        draw_plain_core(picture, centre, health);
        return;
    }
    if (moves && look.division == INTO_HALVES) {
        draw_flat_core(picture, centre);
    } else {
        picture_sprite(picture, box, (struct stance){BULLETS_CORE});
        draw_face(scene, picture, centre);
    }
    if (3 * health <= 2)
        picture_sprite(picture, box,
                       (struct stance){3 * health <= 1 ? BULLETS_WOUNDS : BULLETS_CRACKS});
}
