/* Draws the field from back to front: scenery, barrier, core, explosions, ship and bullets. */
#include "base/array.h"
#include "games/bullets/view.h"

/*
 * The sizes of the field and of sprites, in units. A pylon is the post at each end of the barrier.
 */
#define FIELD ((struct vector){FIELD_WIDTH, FIELD_HEIGHT})
#define SHIP_SIZE ((struct vector){15.5, 14})
#define PYLON_SIZE ((struct vector){5.4, 11})

/* Each half of a newly opened barrier is OPEN_LENGTH long, and grows by up to CLOSING_LENGTH. */
enum { OPEN_LENGTH = 6, CLOSING_LENGTH = 30 };

/* The number of stars, where the ground begins, and the ticks between a hit ship's blinks. */
enum { STARS = 30, GROUND_Y = 112, BLINK_TICKS = 6 };

/*
 * Draws the sky in bands of whole rows. A cell has only two colours, so a bullet would lose some of
 * its shape in a cell that two bands shared.
 */
static void draw_sky(const struct picture *picture)
{
    static const colour_index bands[] = {BULLETS_SKY_TOP, BULLETS_SKY_HIGH, BULLETS_SKY_MIDDLE,
                                         BULLETS_SKY_LOW, BULLETS_SKY_BOTTOM};
    int rows = picture->canvas->rows;
    for (int row = 0; row < rows; row++) {
        int height = picture->height / rows;
        picture_fill(picture, pixel_rect_at(0, row * height, picture->width, height),
                     bands[(size_t)row * COUNT_OF(bands) / (size_t)rows]);
    }
}

static void draw_scenery(const struct picture *picture)
{
    struct look look = picture->canvas->look;
    struct box field = box_at((struct vector){0}, FIELD);
    if (picture_restore(picture, 0))
        return;
    draw_sky(picture);
    if (look.depth == DEPTH_256 && !look.ascii)
        picture_tile(picture, field, BULLETS_SCENERY, FIELD);
    /* The lean look has an empty sky, since whatever moves over scenery has to redraw it. */
    if (look.lean)
        picture_box(picture, box_from_sides(0, 0, FIELD_WIDTH, GROUND_Y), BULLETS_SKY_TOP);
    picture_surround(picture, FIELD, BULLETS_OUTSIDE);
    picture_cache(picture, 0);
}

/* Writes the stars. A formula places them, so that they need no memory and never move. */
static void write_stars(const struct scene *scene, const struct viewport *viewport)
{
    struct look look = viewport->canvas->look;
    for (int i = 1; i <= STARS && look.depth == DEPTH_256 && !look.lean && !look.ascii; i++) {
        struct vector point = {i * i * 37 % FIELD_WIDTH, i * 47 % SHIP_Y};
        const struct cell *cell = canvas_cell(viewport->canvas, viewport_x(viewport, point.x),
                                              viewport_row(viewport, point.y));
        if (cell && cell->fore == cell->back)
            bullets_write_behind(viewport, point, '.', scene_colour(scene, BULLETS_STAR));
    }
}

/* Draws the barrier between the x coordinates `left` and `right`. */
static void draw_beam(const struct picture *picture, double left, double right)
{
    struct pixel_rect beam =
        picture_pixels_in(picture, box_from_sides(left, BARRIER_Y, right, BARRIER_Y + 1.5));
    if (picture->canvas->look.true_colour)
        picture_fill(picture, pixel_rect_at(beam.x, beam.y + beam.height, beam.width, beam.height),
                     BULLETS_BARRIER_GLOW);
    picture_fill(picture, beam, BULLETS_BARRIER);
}

/* Draws the barrier. When open, it has withdrawn to its pylons and grows as its time runs out. */
static void draw_barrier(const struct bullets_state *state, const struct picture *picture)
{
    double length = CORE_X;
    double spent = bullets_quantise(picture->canvas->look, 1 - (double)state->open / OPEN_TICKS);
    if (state->core_hit_points == 0)
        length = OPEN_LENGTH;
    else if (state->open > 0)
        length = OPEN_LENGTH + CLOSING_LENGTH * spent;
    draw_beam(picture, 0, length);
    draw_beam(picture, FIELD_WIDTH - length, FIELD_WIDTH);
    for (int side = 0; side < 2; side++) {
        struct vector centre = {side ? FIELD_WIDTH - PYLON_SIZE.x / 2 : PYLON_SIZE.x / 2,
                                BARRIER_Y + 1};
        picture_sprite(picture, box_centred(centre, PYLON_SIZE),
                       (struct sprite_style){BULLETS_PYLON, side});
    }
}

/* Returns the y coordinate nearest to `y` that lies on the border between two terminal rows. */
static double nearest_row_edge(const struct viewport *viewport, double y)
{
    return (2 * rint((viewport->top + y * viewport->scale) / 2) - viewport->top) / viewport->scale;
}

static void draw_ship(const struct scene *scene, const struct picture *picture,
                      struct vector centre)
{
    const struct bullets_state *settled = (const struct bullets_state *)scene->settled;
    struct look look = picture->canvas->look;
    bool is_stunned = (settled->invulnerable + BLINK_TICKS - 1) / BLINK_TICKS % 2 == 1 &&
                      scene->state->status == STATUS_PLAYING;
    /* The lean look aligns the ship with the terminal's rows, so that it covers one row less. */
    if (look.lean)
        centre.y = nearest_row_edge(&scene->viewport, centre.y + SHIP_SIZE.y / 2) - SHIP_SIZE.y / 2;
    bullets_draw_ring(scene, picture, centre);
    picture_sprite(
        picture, box_centred(centre, SHIP_SIZE),
        (struct sprite_style){BULLETS_SHIP, false, is_stunned ? BULLETS_STUNNED : NO_COLOUR_INDEX});
}

/*
 * Writes a marker for each ghost below the ship, where it hides nothing. Names take the lowest row.
 */
static void write_ghosts(const struct scene *scene, const struct viewport *viewport)
{
    double lowest = FIELD_HEIGHT - 5;
    for (int i = 0; i < scene->ghost_count; i++) {
        const struct scene_ghost *ghost = &scene->ghosts[i];
        double y = ghost->name ? lowest - 2 / viewport->scale : lowest;
        char label[16];
        text_format(label, sizeof label, "▲%d", ghost->pose.value);
        viewport_label(viewport, (struct vector){ghost->pose.position.x, y}, label,
                       scene_colour(scene, BULLETS_GHOST), scene_colour(scene, BULLETS_SKY_TOP));
    }
    scene_draw_labels(scene, viewport, (struct vector){0, lowest + 2 / viewport->scale});
}

void bullets_draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    const struct viewport *viewport = &scene->viewport;
    struct vector ship = {state->x + scene->correction_offset.x, SHIP_Y};
    scene->viewport = viewport_follow(canvas, &scene->camera, viewport_fitting_scale(canvas, FIELD),
                                      FIELD, vector_scale(FIELD, 0.5));
    scene->focus_row = viewport_row(viewport, SHIP_Y);

    struct picture picture = picture_begin(canvas, scene->theme, viewport);
    draw_scenery(&picture);
    draw_barrier(state, &picture);
    bullets_draw_core(scene, &picture);
    bullets_draw_blasts(scene, &picture);
    if (state->core_hit_points > 0)
        bullets_draw_warnings(scene, &picture);
    if (state->hit_points > 0)
        draw_ship(scene, &picture, ship);
    if (state->core_hit_points > 0)
        bullets_draw_shots(scene, &picture);
    if (scene->numbers_session)
        bullets_draw_shapes(scene, &picture);
    picture_show(&picture);

    write_stars(scene, viewport);
    if (state->core_hit_points > 0) {
        bullets_write_warnings(scene);
        bullets_write_shots(scene);
    }
    if (state->hit_points == 0)
        viewport_label(viewport, ship, "× × ×", &colour_bad, NULL);
    write_ghosts(scene, viewport);
    if (scene->state->status == STATUS_PLAYING && !scene->preview)
        bullets_write_ring(scene, ship);
}
