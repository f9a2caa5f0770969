/*
 * Draws the core as an eye that follows the ship, frowns while the barrier is closed, and cracks as
 * it loses hit points.
 */
#include <math.h>

#include "games/bullets/view.h"

/* The size of the core's sprites, in units. */
#define CORE_SIZE ((struct vector){43, 30})

/* How far the iris moves sideways to look at the ship, in units. */
#define IRIS_SHIFT 2.7

/* The radius of the disc that draw_plain_core draws. */
enum { PLAIN_RADIUS = 13 };

/*
 * Returns where to draw the core. It moves by whole columns, so that each of its cells keeps its
 * two colours. Every move redraws all of it, so it moves several columns at once if it is fast or
 * the look allows few bytes.
 */
static struct vector shown_centre(const struct scene *scene, const struct picture *picture)
{
    const double *settings = scene->level->settings;
    struct look look = picture->canvas->look;
    double column = 1 / scene->viewport.scale;
    double units_a_second = 4 * settings[SETTING_SWAY] / settings[SETTING_SWAY_PERIOD];
    double steps_a_second = look.lean ? 1.3 : look.division == INTO_HALVES ? 4 : 7;
    double step = column * ceil(max_double(units_a_second / steps_a_second / column, 1));
    double offset = bullets_core_at(scene->level, bullets_scene_state(scene)->tick).x - CORE_X;
    return (struct vector){column * rint(CORE_X / column) + step * rint(offset / step), CORE_Y - 1};
}

/*
 * Draws only the core's silhouette and eye, which take half the bytes to move that all of it does.
 */
static void draw_flat_core(const struct picture *picture, struct vector centre)
{
    picture_sprite(picture, box_centred(centre, CORE_SIZE),
                   (struct sprite_style){BULLETS_CORE, false, BULLETS_SHELL});
    picture_sprite(picture, box_centred(centre, CORE_SIZE), (struct sprite_style){BULLETS_STARE});
}

/* Draws the eye: shut after a hit, and otherwise looking toward the ship. */
static void draw_face(const struct scene *scene, const struct picture *picture,
                      struct vector centre)
{
    struct box box = box_centred(centre, CORE_SIZE);
    bool lean = picture->canvas->look.lean;
    if (scene->clock < bullets_memory(scene)->wince_ends && !lean) {
        picture_sprite(picture, box, (struct sprite_style){BULLETS_WINCE});
        return;
    }
    double turn = lean ? 0 : clamp(rint((bullets_scene_state(scene)->x - centre.x) / 40), -1, 1);
    centre.x += IRIS_SHIFT * turn;
    picture_sprite(picture, box_centred(centre, CORE_SIZE), (struct sprite_style){BULLETS_GAZE});
    if (bullets_scene_state(scene)->open == 0 || lean)
        picture_sprite(picture, box, (struct sprite_style){BULLETS_BROW});
}

/* Draws a moving core for the lean look: a disc that changes colour at half health, and an eye. */
static void draw_plain_core(const struct picture *picture, struct vector centre, double health)
{
    picture_disc(picture, centre, PLAIN_RADIUS, health > 0.5 ? BULLETS_SHELL : BULLETS_EMBER);
    picture_sprite(picture, box_centred(centre, CORE_SIZE), (struct sprite_style){BULLETS_STARE});
}

void bullets_draw_core(const struct scene *scene, const struct picture *picture)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    const struct bullets_memory *memory = bullets_memory(scene);
    struct vector centre = shown_centre(scene, picture);
    struct box box = box_centred(centre, CORE_SIZE);
    double health = state->core_hit_points / scene->level->settings[SETTING_CORE];
    struct look look = picture->canvas->look;
    bool moves = scene->level->settings[SETTING_SWAY] > 0;
    if (health == 0 && (scene->clock >= memory->wreck_begins || look.still)) {
        picture_sprite(picture, box, (struct sprite_style){BULLETS_WRECK});
        return;
    }
    if (moves && look.lean) {
        draw_plain_core(picture, centre, health);
        return;
    }
    if (moves && look.division == INTO_HALVES) {
        draw_flat_core(picture, centre);
    } else {
        picture_sprite(picture, box, (struct sprite_style){BULLETS_CORE});
        draw_face(scene, picture, centre);
    }
    if (3 * health <= 2)
        picture_sprite(picture, box,
                       (struct sprite_style){3 * health <= 1 ? BULLETS_WOUNDS : BULLETS_CRACKS});
}
