/* Shows at the ship how far the ring reaches, when to raise it, and how many charges are left. */
#include "games/bullets/view.h"

/*
 * The radius at which the ring is drawn, in units. It is RING_REACH less half a bullet, so a bullet
 * turns back as it touches the ring.
 */
enum { RING_RADIUS = 17 };

/* The heights of the ship's tail and of the charges below it, and the sizes of drawn charges. */
enum { TAIL_Y = SHIP_Y + 3, CHARGES_Y = SHIP_Y + 10, CHARGE_RADIUS = 2, CHARGE_SPACING = 6 };

/* The ring is this many units thick, or one pixel if that is more. */
#define RING_THICKNESS 2.6

/* The lean look shows the ring's reach only while a bullet is this close, to save bytes. */
#define NEAR_DISTANCE (2.5 * RING_REACH)

/* What is shown of the ring. */
enum ring_stage {
    RING_AWAY,    /* it is not shown */
    RING_READY,   /* it can be raised, but would catch nothing */
    RING_DUE,     /* it would return a bullet if it were raised now */
    RING_UP,      /* it is raised */
    RING_FLARING, /* it has just returned a bullet */
};

/* Returns whether a ring that lasts `ticks` would catch a bullet, if the ship stayed still. */
static bool would_catch(const struct bullets_state *state, const struct bullet *bullet, int ticks)
{
    struct vector ship = bullets_ship(state);
    struct vector end = vector_add(bullet->position, vector_scale(bullet->velocity, ticks));
    if (segment_distance(bullet->position, end, ship) <= RING_REACH)
        return true;
    /* A bullet that rebounds meets the ship where its straight path meets the ship's reflection. */
    ship.x = end.x < 0 ? -ship.x : 2 * FIELD_WIDTH - ship.x;
    return bullets_rebound(end.x) != end.x &&
           segment_distance(bullet->position, end, ship) <= RING_REACH;
}

static enum ring_stage ring_stage_of(const struct scene *scene, struct look look)
{
    const struct bullets_state *state = bullets_scene_state(scene);
    if (scene->clock < bullets_memory(scene)->flare_ends && !look.still)
        return RING_FLARING;
    if (state->ring > 0)
        return RING_UP;
    if (state->charge == 0 || state->cooldown > 0 || scene->state->status != STATUS_PLAYING)
        return RING_AWAY;
    bool is_near = false;
    for (int i = 0; i < state->bullet_count; i++) {
        const struct bullet *bullet = &state->bullets[i];
        if (bullet->owner != OWNER_ENEMY || bullet->fall == FALL_HEAVY)
            continue;
        if (would_catch(state, bullet, (int)scene->level->settings[SETTING_RING]))
            return RING_DUE;
        is_near |= vector_within(bullet->position, bullets_ship(state), NEAR_DISTANCE);
    }
    return is_near || !look.lean ? RING_READY : RING_AWAY;
}

/* Returns whether the ring is shown in characters, where pixels are too costly or coarse. */
static bool is_written(struct look look)
{
    return look.lean || look.ascii;
}

/* How each stage is shown. They differ in the spacing of their dots, and not only in colour. */
static const struct {
    colour_index colour;
    int degrees_apart;       /* between pixels; 0 for an unbroken line */
    int glyph_degrees_apart; /* between characters */
    uint32_t glyph;
} ring_styles[] = {
    [RING_READY] = {.colour = BULLETS_RING_GUIDE,
                    .degrees_apart = 30,
                    .glyph_degrees_apart = 90,
                    .glyph = 'o'},
    [RING_DUE] = {.colour = BULLETS_RING_DUE,
                  .degrees_apart = 18,
                  .glyph_degrees_apart = 45,
                  .glyph = '*'},
    [RING_UP] = {.colour = BULLETS_RING, .glyph_degrees_apart = 45, .glyph = 'O'},
    [RING_FLARING] = {.colour = BULLETS_RETURN, .glyph_degrees_apart = 45, .glyph = 'O'},
};

/* Draws a disc for each charge, and a speck for each that is spent. */
static void draw_charges(const struct scene *scene, const struct picture *picture, double x)
{
    for (int i = 0; i < FULL_CHARGE; i++)
        picture_disc(picture,
                     (struct vector){x + (i - (FULL_CHARGE - 1) / 2.0) * CHARGE_SPACING, CHARGES_Y},
                     i < bullets_scene_state(scene)->charge ? CHARGE_RADIUS : 0, BULLETS_WING);
}

/* Only the ring's upper half is drawn, since few bullets are ever caught below the ship. */
void bullets_draw_ring(const struct scene *scene, const struct picture *picture, struct vector ship)
{
    enum ring_stage stage = ring_stage_of(scene, picture->canvas->look);
    /* The centre is that of a pixel, so that the dots keep their places as the ship moves. */
    struct vector centre =
        picture_point(picture, picture_x(picture, ship.x), picture_y(picture, ship.y));
    if (bullets_marks_are_sprites(&scene->viewport) && scene->state->status == STATUS_PLAYING)
        draw_charges(scene, picture, centre.x);
    if (stage == RING_AWAY || is_written(picture->canvas->look))
        return;
    struct vector reach = vector_scale(picture->scale, RING_RADIUS);
    double thickness = max_double(floor(RING_THICKNESS * picture->scale.y), 1) / picture->scale.y;
    int dots = ring_styles[stage].degrees_apart ? 180 / ring_styles[stage].degrees_apart
                                                : 4 * (int)ceil(reach.x);
    for (int i = 0; i < dots; i++) {
        struct vector direction = vector_from_degrees(180 + 180 * (i + 0.5) / dots);
        picture_disc(picture, vector_add(centre, vector_scale(direction, RING_RADIUS)),
                     thickness / 2, ring_styles[stage].colour);
    }
}

/* Writes a pip for each charge, centred on a cell. */
static void write_charges(const struct scene *scene, struct pen pen)
{
    pen.column -= FULL_CHARGE / 2;
    for (int i = 0; i < FULL_CHARGE; i++)
        pen_write_on(&pen, scene_colour(scene, BULLETS_WING), scene_colour(scene, BULLETS_SKY_TOP),
                     i < bullets_scene_state(scene)->charge ? "●" : "·");
}

/* Writes the prompt to raise the ring, `gap` columns to the right of a cell or else to its left. */
static void write_prompt(const struct scene *scene, struct pen pen, int gap)
{
    const char *prompt = C_("raise the ring", " NOW ");
    int width = text_width(pen.canvas, prompt);
    pen.column += pen.column + 1 + gap + width <= pen.canvas->columns ? 1 + gap : -gap - width;
    pen_write_on(&pen, &colour_dark_text, scene_colour(scene, BULLETS_RING_DUE), prompt);
}

void bullets_write_ring(const struct scene *scene, struct vector ship)
{
    const struct viewport *viewport = &scene->viewport;
    enum ring_stage stage = ring_stage_of(scene, viewport->canvas->look);
    /* In the lean look the charges are in the ship's lowest row, so that one row less moves. */
    struct pen pen = {viewport->canvas, viewport_x(viewport, ship.x),
                      viewport_row(viewport, viewport->canvas->look.lean ? TAIL_Y : CHARGES_Y)};
    if (!bullets_marks_are_sprites(viewport))
        write_charges(scene, pen);
    if (stage == RING_DUE)
        write_prompt(scene, pen, (int)(SHIP_REACH * viewport->scale));
    if (stage == RING_AWAY || !is_written(viewport->canvas->look))
        return;
    for (int degrees = 180; degrees <= 360; degrees += ring_styles[stage].glyph_degrees_apart)
        bullets_write_behind(
            viewport, vector_add(ship, vector_scale(vector_from_degrees(degrees), RING_RADIUS)),
            ring_styles[stage].glyph, scene_colour(scene, ring_styles[stage].colour));
}
