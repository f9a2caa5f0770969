/* Draws the bullets in flight. */
#include <math.h>

#include "games/bullets/view.h"

/* Below this scale of the viewport, bullets are written as characters. */
#define SMALLEST_BULLET_SCALE 0.3

/*
 * A bullet of the core below LAST_Y is past the ship, and is not drawn. A reflected bullet's trail
 * covers TRAIL_TICKS of its flight.
 */
enum { LAST_Y = SHIP_Y + 11, TRAIL_TICKS = 5 };

/*
 * A bullet is near the ship if it is below NEAR_Y and within NEAR_ACROSS to either side. Outside
 * the lean look, no bullet is shown in one place for more than LONGEST_STEP_TICKS.
 */
enum { NEAR_Y = SHIP_Y - 36, NEAR_ACROSS = 26, LONGEST_STEP_TICKS = 7 };

bool bullets_drawn_as_text(const struct viewport *viewport)
{
    struct look look = viewport->canvas->look;
    return look.ascii || look.lean || look.depth == DEPTH_NONE ||
           viewport->scale < SMALLEST_BULLET_SCALE;
}

struct vector bullets_clamp_to_visible(const struct viewport *viewport, struct vector point)
{
    return (struct vector){clamp(point.x, 1 / viewport->scale, FIELD_WIDTH - 1 / viewport->scale),
                           point.y};
}

/*
 * Returns for how many ticks a bullet is shown in one place. Bullets cost most of a frame's bytes,
 * so in a crowded phase they move in longer steps. Those near the ship keep short steps, because
 * the player must soon react to them.
 */
static int ticks_per_step(const struct scene *scene, const struct bullet *bullet, struct look look)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    double shot_rate = bullets_phase(scene->level, state->phase)->shot_rate;
    bool is_near = bullet->owner == OWNER_ENEMY && bullet->position.y > NEAR_Y &&
                   fabs(bullet->position.x - state->x) < NEAR_ACROSS;
    if (look.lean)
        return is_near ? 4 : 10;
    int ticks = 1 + (int)(shot_rate / (look.division == INTO_HALVES ? 0.8 : 1.3));
    return min_int(ticks, is_near ? 2 : bullet->owner == OWNER_ENEMY ? LONGEST_STEP_TICKS : 3);
}

/* Returns where to draw a bullet: at its position in the middle of the current step of ticks. */
static struct vector shown_position(const struct scene *scene, const struct bullet *bullet)
{
    int ticks = ticks_per_step(scene, bullet, scene->viewport.canvas->look);
    double ahead = (ticks - 1) / 2.0 - bullets_scene_state(scene)->tick % ticks;
    struct vector place = vector_add(bullet->position, vector_scale(bullet->velocity, ahead));
    /* A shot must not seem to be inside the ship, nor to have passed a barrier that it has not. */
    if (bullet->owner == OWNER_PLAYER)
        place.y = clamp(place.y, bullet->position.y > BARRIER_Y ? BARRIER_Y + 6 : 0, SHIP_Y - 11);
    return bullets_clamp_to_visible(&scene->viewport, place);
}

static void draw_trail(const struct bullet *bullet, struct vector centre,
                       const struct picture *picture)
{
    struct vector tail = vector_scale(bullet->velocity, -TRAIL_TICKS);
    picture_line(picture, centre, vector_add(centre, tail), BULLETS_TRAIL);
}

static void draw_bullet(const struct bullet *bullet, struct vector centre,
                        const struct picture *picture)
{
    static const struct {
        struct vector size;
        struct sprite_style style;
    } shapes[] = {
        [FALL_STRAIGHT] = {{7.5, 6.5}, {BULLETS_DART}},
        [FALL_LEFT] = {{7, 7.5}, {BULLETS_SLANT, true}},
        [FALL_RIGHT] = {{7, 7.5}, {BULLETS_SLANT}},
        [FALL_HEAVY] = {{11.5, 11.5}, {BULLETS_HEAVY}},
    };
    if (bullet->owner == OWNER_ENEMY) {
        picture_sprite(picture, box_centred(centre, shapes[bullet->fall].size),
                       shapes[bullet->fall].style);
    } else if (bullet->owner == OWNER_PLAYER) {
        picture_box(picture, box_centred(centre, (struct vector){1.4, 8}), BULLETS_SHOT);
    } else {
        if (picture->canvas->look.division != INTO_HALVES)
            draw_trail(bullet, centre, picture);
        picture_sprite(picture, box_centred(centre, (struct vector){8.5, 8.5}),
                       (struct sprite_style){BULLETS_COMET});
    }
}

void bullets_write_behind(const struct viewport *viewport, struct vector point, uint32_t glyph,
                          const struct colour *colour)
{
    int column = viewport_x(viewport, point.x);
    int row = viewport_row(viewport, point.y);
    const struct cell *cell = canvas_cell(viewport->canvas, column, row);
    if (cell && cell->fore->layer == LAYER_BACK && cell->back->layer == LAYER_BACK)
        canvas_put(viewport->canvas, column, row, glyph, colour, NULL);
}

static void write_bullet(const struct scene *scene, const struct bullet *bullet)
{
    static const colour_index colours[] = {[OWNER_ENEMY] = BULLETS_ENEMY,
                                           [OWNER_PLAYER] = BULLETS_SHOT,
                                           [OWNER_REFLECTED] = BULLETS_RETURN};
    const struct viewport *viewport = &scene->viewport;
    struct vector centre = shown_position(scene, bullet);
    const struct colour *colour = scene_colour(scene, colours[bullet->owner]);
    uint32_t glyph = bullet->fall == FALL_LEFT    ? '/'
                     : bullet->fall == FALL_RIGHT ? '\\'
                                                  : colour->texture;
    if (bullet->fall == FALL_HEAVY)
        viewport_label(viewport, centre, viewport->scale < SMALLEST_BULLET_SCALE ? "O" : "(O)",
                       scene_colour(scene, BULLETS_IRON_LIGHT), NULL);
    else
        canvas_put(viewport->canvas, viewport_x(viewport, centre.x),
                   viewport_row(viewport, centre.y), glyph, colour, NULL);
}

/* Draws the bullets into `picture` or, if that is NULL, writes them as characters. */
static void show_shots(const struct scene *scene, const struct picture *picture)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    for (int i = 0; i < state->bullet_count; i++) {
        const struct bullet *bullet = &state->bullets[i];
        if (bullet->owner == OWNER_ENEMY && bullet->position.y >= LAST_Y)
            continue;
        if (picture)
            draw_bullet(bullet, shown_position(scene, bullet), picture);
        else
            write_bullet(scene, bullet);
    }
}

void bullets_draw_shots(const struct scene *scene, const struct picture *picture)
{
    if (!bullets_drawn_as_text(&scene->viewport))
        show_shots(scene, picture);
}

void bullets_write_shots(const struct scene *scene)
{
    if (bullets_drawn_as_text(&scene->viewport))
        show_shots(scene, NULL);
}
