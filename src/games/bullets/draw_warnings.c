/*
 * Shows each bullet before it comes: a countdown from 3, its path as a broken line and, if it
 * slants, a mark where it will land. These are characters in a small window, and in a large one
 * sprites that grow with it.
 */
#include "games/bullets/view.h"

/* From this scale of the viewport, a lane is wide enough for a digit in pixels. */
#define SMALLEST_MARK_SCALE 0.55

/* A countdown is shown at COUNTDOWN_Y, and a landing mark at LANDING_Y, below the charges. */
enum { COUNTDOWN_Y = BARRIER_Y + 9, LANDING_Y = FIELD_HEIGHT - 4 };

/* The parts of a warning. */
enum mark { MARK_1, MARK_2, MARK_3, MARK_STRAIGHT, MARK_SLANT, MARK_HEAVY, MARK_LANDING };

/* How each part is shown, as a character and as a sprite. */
static const struct {
    uint32_t glyph;
    int sprite;
    struct vector size;
} marks[] = {
    [MARK_1] = {'1', BULLETS_ONE, {8, 11}},
    [MARK_2] = {'2', BULLETS_TWO, {8, 11}},
    [MARK_3] = {'3', BULLETS_THREE, {8, 11}},
    [MARK_STRAIGHT] = {U'│', BULLETS_DASH, {1.5, 6}},
    [MARK_SLANT] = {U'·', BULLETS_DASH, {2, 2}},
    [MARK_HEAVY] = {'!', BULLETS_EXCLAMATION, {2.5, 8}},
    [MARK_LANDING] = {U'×', BULLETS_CROSS, {6, 6}},
};

/* Returns the point at the height `y` on the path of a bullet that falls from `from`. */
static struct vector on_path(const struct scene *scene, struct vector from, enum fall fall,
                             double y)
{
    double x = bullets_rebound(from.x + bullets_slope(fall) * (y - from.y));
    return bullets_clamp_to_visible(&scene->viewport, (struct vector){x, y});
}

/* Draws a mark into `picture` or, if that is NULL, writes it as a character. */
static void show_mark(const struct scene *scene, const struct picture *picture, enum mark mark,
                      struct vector point, colour_index colour)
{
    if (picture)
        picture_sprite(picture, box_centred(point, marks[mark].size),
                       (struct sprite_style){marks[mark].sprite, .silhouette = colour});
    else
        bullets_write_behind(&scene->viewport, point, marks[mark].glyph,
                             scene_colour(scene, colour));
}

/*
 * Shows a mark on a plate, which sets it apart from the bullets and the ground. A countdown's plate
 * is as wide as its lane.
 */
static void show_on_plate(const struct scene *scene, const struct picture *picture, enum mark mark,
                          struct vector point, colour_index plate)
{
    const struct viewport *viewport = &scene->viewport;
    if (picture) {
        picture_sprite(picture, box_centred(point, marks[mark].size),
                       (struct sprite_style){BULLETS_PLATE, .silhouette = plate});
        show_mark(scene, picture, mark, point, BULLETS_PLATE_MARK);
        return;
    }
    int reach = mark == MARK_LANDING ? 0 : (int)((LANE_WIDTH * viewport->scale - 0.9) / 2);
    for (int i = -reach; i <= reach; i++) {
        int column = viewport_x(viewport, point.x) + i;
        int row = viewport_row(viewport, point.y);
        const struct cell *cell = canvas_cell(viewport->canvas, column, row);
        if (cell && !cell_shows_item(cell))
            canvas_put(viewport->canvas, column, row, i ? ' ' : marks[mark].glyph,
                       scene_colour(scene, BULLETS_PLATE_MARK), scene_colour(scene, plate));
    }
}

/* Marks where a slanting bullet will reach the ship's row, since that is hard to judge. */
static void show_landing(const struct scene *scene, const struct picture *picture,
                         struct vector from, enum fall fall)
{
    if (bullets_slope(fall) != 0 && from.y < SHIP_Y)
        show_on_plate(scene, picture, MARK_LANDING,
                      (struct vector){on_path(scene, from, fall, SHIP_Y).x, LANDING_Y},
                      BULLETS_LANE_PLATE);
}

static void show_path(const struct scene *scene, const struct picture *picture,
                      const struct lane_warning *warning)
{
    struct vector from = {warning->lane, CORE_Y};
    bool heavy = warning->fall == FALL_HEAVY;
    bool slants = bullets_slope(warning->fall) != 0;
    struct look look = scene->viewport.canvas->look;
    int rows_apart = look.lean ? 6 : slants ? 2 : look.division == INTO_HALVES ? 4 : 3;
    double gap = picture ? (slants ? 8 : 14) : 2 * rows_apart / scene->viewport.scale;
    for (int i = 1; COUNTDOWN_Y + i * gap < SHIP_Y; i++)
        show_mark(scene, picture,
                  heavy    ? MARK_HEAVY
                  : slants ? MARK_SLANT
                           : MARK_STRAIGHT,
                  on_path(scene, from, warning->fall, COUNTDOWN_Y + i * gap),
                  heavy ? BULLETS_HEAVY_LANE : BULLETS_LANE);
    show_landing(scene, picture, from, warning->fall);
}

static void show_warnings(const struct scene *scene, const struct picture *picture)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    for (int i = 0; i < state->warning_count; i++)
        show_path(scene, picture, &state->warnings[i]);
    /* The latest comes first, so that of two countdowns in one lane the sooner ends up on top. */
    for (int i = state->warning_count - 1; i >= 0; i--) {
        const struct lane_warning *warning = &state->warnings[i];
        show_on_plate(
            scene, picture,
            (enum mark)clamp_int((warning->fire_tick - state->tick) / ROW_TICKS, MARK_1, MARK_3),
            on_path(scene, (struct vector){warning->lane, CORE_Y}, warning->fall, COUNTDOWN_Y),
            warning->fall == FALL_HEAVY ? BULLETS_HEAVY_PLATE : BULLETS_LANE_PLATE);
    }
    for (int i = 0; i < state->bullet_count; i++)
        show_landing(scene, picture, state->bullets[i].position, state->bullets[i].fall);
}

bool bullets_marks_are_sprites(const struct viewport *viewport)
{
    return !bullets_drawn_as_text(viewport) && viewport->scale >= SMALLEST_MARK_SCALE;
}

void bullets_draw_warnings(const struct scene *scene, const struct picture *picture)
{
    if (bullets_marks_are_sprites(&scene->viewport))
        show_warnings(scene, picture);
}

void bullets_write_warnings(const struct scene *scene)
{
    if (!bullets_marks_are_sprites(&scene->viewport))
        show_warnings(scene, NULL);
}
