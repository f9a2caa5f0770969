#include "games/lava/actors.h"

#include <math.h>

#include "art/lava.h"

#define MONSTER_SPRITE_SIZE ((struct vector){1.3, 2})
#define FLAME_SPRITE_SIZE ((struct vector){1, 1.6}) /* its tongues reach above the hitbox */
#define COIN_SPRITE_SIZE ((struct vector){0.9, 0.9})
#define BOB_GAIN 2.5 /* exaggerates a coin's bobbing, which is really less than a pixel */

/* How long each of the two sprites of a walk is shown. */
enum { HERO_FRAME_TICKS = 5, MONSTER_FRAME_TICKS = 8 };

static const struct lava_state *state_of(const struct scene *scene)
{
    return (const struct lava_state *)scene->state;
}

/*
 * A character cell has only two colours, so a sprite keeps its features only if it moves by whole
 * columns. With half blocks in the close view it moves by half tiles, which saves a third of the
 * bytes sent to the terminal.
 */
double snap_sprite_left(struct look look, double tile, double x)
{
    if (look.division == INTO_HALVES && tile == CLOSE_TILE_COLUMNS)
        x = rint(x * 2) / 2;
    return floor(x * tile + 0.5) / tile;
}

struct box hero_body(const struct scene *scene)
{
    return box_at(vector_add(state_of(scene)->position, scene->correction_offset), PLAYER_SIZE);
}

struct vector hero_centre(const struct scene *scene)
{
    struct box body = hero_body(scene);
    return (struct vector){(body.left + body.right) / 2, (body.top + body.bottom) / 2};
}

/* Returns where to draw a sprite of `size`: centred on the hitbox `body`, with the same bottom. */
static struct box sprite_box(const struct scene *scene, struct box body, struct vector size)
{
    double left = snap_sprite_left(scene->viewport.canvas->look, scene->viewport.scale,
                                   (body.left + body.right - size.x) / 2);
    return box_at((struct vector){left, body.bottom - size.y}, size);
}

static bool coins_are_text(const struct scene *scene, struct look look)
{
    return scene->viewport.scale < CLOSE_TILE_COLUMNS || look.ascii || look.depth != DEPTH_256;
}

static void draw_coin(const struct scene *scene, const struct picture *picture, int column, int row)
{
    struct box coin = course_coin_box(scene->level->data, column, row, state_of(scene)->time);
    double wobble = picture->canvas->look.still ? 0 : coin.top - (row + 0.1);
    coin.bottom = row + 0.8 + BOB_GAIN * wobble;
    picture_sprite(picture, sprite_box(scene, coin, COIN_SPRITE_SIZE),
                   (struct sprite_style){LAVA_MEDALLION});
}

/* Draws the visible coins into `picture` or, if that is NULL, writes them as characters. */
static void draw_coins(const struct scene *scene, const struct picture *picture)
{
    struct cell_range view = scenery_visible_cells(&scene->level->map, &scene->viewport);
    for (int row = view.top; row <= view.bottom; row++) {
        for (int column = view.left; column <= view.right; column++) {
            if (!lava_has_coin(scene->level->data, state_of(scene), column, row))
                continue;
            if (picture)
                draw_coin(scene, picture, column, row);
            else
                viewport_label(&scene->viewport, (struct vector){column + 0.5, row + 0.4}, "●",
                               scene_colour(scene, LAVA_COIN), NULL);
        }
    }
}

/* Draws a line along a lift's path, to show where the lift will come while it is out of sight. */
static void draw_rail(const struct picture *picture, const struct mover *lift)
{
    struct box rail = lift->path;
    rail.left = (rail.left + rail.right) / 2;
    rail.right = rail.left + 0.3;
    picture_box(picture, rail, LAVA_RAIL);
}

static void draw_platform(const struct picture *picture, struct box box)
{
    if (picture->canvas->look.lean || is_ascii_or_monochrome(picture->canvas->look)) {
        picture_box(picture, box, LAVA_DECK);
        return;
    }
    picture_box(picture, box_from_sides(box.left + 0.34, box.top, box.right - 0.34, box.bottom),
                LAVA_HULL);
    picture_box(picture, box_from_sides(box.left, box.top, box.right, box.top + 0.67), LAVA_HULL);
    picture_box(picture, box_from_sides(box.left, box.top, box.right, box.top + 0.34), LAVA_DECK);
}

static void draw_mover(const struct scene *scene, const struct picture *picture, int index)
{
    const struct mover *mover = &((const struct course *)scene->level->data)->movers[index];
    const struct mover_state *current = &state_of(scene)->movers[index];
    struct look look = picture->canvas->look;
    struct box box = box_at(current->position, mover->size);
    bool steps = !look.still && scene->clock / MONSTER_FRAME_TICKS % 2;
    if (is_platform(mover->symbol))
        draw_platform(picture, sprite_box(scene, box, mover->size));
    else if (mover->symbol == 'M')
        picture_sprite(
            picture, sprite_box(scene, box, MONSTER_SPRITE_SIZE),
            (struct sprite_style){steps ? LAVA_MONSTER_STEP : LAVA_MONSTER, current->reversed});
    else
        picture_sprite(picture, sprite_box(scene, box, FLAME_SPRITE_SIZE),
                       (struct sprite_style){LAVA_FLAME, current->reversed});
}

static void draw_movers(const struct scene *scene, const struct picture *picture)
{
    const struct course *course = scene->level->data;
    struct box view = viewport_visible_box(&scene->viewport);
    for (int i = 0; i < course->mover_count; i++) {
        const struct mover_state *current = &state_of(scene)->movers[i];
        if (!current->dead &&
            boxes_overlap(box_at(current->position, course->movers[i].size), view))
            draw_mover(scene, picture, i);
    }
}

static int hero_sprite(const struct scene *scene, struct hero_motion motion, struct look look)
{
    if (scene->state->status == STATUS_WON)
        return LAVA_HERO_JUMP;
    if (scene->state->status == STATUS_LOST)
        return LAVA_HERO_FALL;
    if (lava_airborne(scene->level, scene->state))
        return state_of(scene)->fall_speed < 0 ? LAVA_HERO_JUMP : LAVA_HERO_FALL;
    if (!motion.walking || look.lean)
        return LAVA_HERO;
    return scene->clock / HERO_FRAME_TICKS % 2 ? LAVA_HERO_STRIDE : LAVA_HERO_STEP;
}

static void draw_hero(const struct scene *scene, const struct picture *picture,
                      struct hero_motion motion)
{
    if (scene->state->status == STATUS_WON)
        picture_ring(picture, hero_centre(scene), 1.5, 0, LAVA_HALO);
    picture_sprite(
        picture, sprite_box(scene, hero_body(scene), HERO_SPRITE_SIZE),
        (struct sprite_style){hero_sprite(scene, motion, picture->canvas->look), motion.faces_left,
                              scene->state->status == STATUS_LOST ? LAVA_ASH : NO_COLOUR_INDEX});
}

void actors_draw(const struct scene *scene, const struct picture *picture,
                 struct hero_motion motion)
{
    const struct course *course = scene->level->data;
    for (int i = 0; course->platform_count > 0 && i < course->mover_count; i++) {
        if (course->movers[i].symbol == LIFT)
            draw_rail(picture, &course->movers[i]);
    }
    /* With half blocks a spark is a third of a coin's size, and is not worth its bytes. */
    if (picture->canvas->look.division != INTO_HALVES || scene->state->status != STATUS_PLAYING)
        scene_draw_sparks(scene, picture);
    for (int i = 0; i < scene->ghost_count; i++)
        picture_sprite(picture,
                       sprite_box(scene, box_at(scene->ghosts[i].pose.position, PLAYER_SIZE),
                                  HERO_SPRITE_SIZE),
                       (struct sprite_style){LAVA_HERO, .silhouette = LAVA_GHOST});
    if (!coins_are_text(scene, picture->canvas->look))
        draw_coins(scene, picture);
    draw_movers(scene, picture);
    draw_hero(scene, picture, motion);
}

/*
 * Stores the position of the nearest coin. Returns false if any coin is in sight, or none is left.
 */
static bool find_unseen_coin(const struct scene *scene, struct vector *nearest)
{
    const struct course *course = scene->level->data;
    struct vector player = state_of(scene)->position;
    double least = HUGE_VAL;
    for (int i = 0; i < course->coin_count; i++) {
        int column = course->coin_cells[i] % course->map->columns;
        int row = course->coin_cells[i] / course->map->columns;
        /* Height counts double, since a coin on another floor is seldom the next. */
        double distance = fabs(column - player.x) + 2 * fabs(row - player.y);
        if (!lava_has_coin(course, state_of(scene), column, row))
            continue;
        if (canvas_cell(scene->viewport.canvas, viewport_x(&scene->viewport, column + 0.5),
                        viewport_row(&scene->viewport, row + 0.4)))
            return false;
        if (distance < least) {
            least = distance;
            *nearest = (struct vector){column + 0.5, row + 0.4};
        }
    }
    return least < HUGE_VAL;
}

/* Writes an arrow at the edge toward the nearest coin, unless the arrow would hide an actor. */
static void point_to_coin(const struct scene *scene, struct canvas *canvas)
{
    struct vector coin = {0};
    if (scene->preview || scene->follows_editor_cursor || !find_unseen_coin(scene, &coin))
        return;
    int column = viewport_x(&scene->viewport, coin.x);
    int row = viewport_row(&scene->viewport, coin.y);
    const char *mark = column < 0 ? "◄●" : column >= canvas->columns ? "●►" : row < 0 ? "●▲" : "●▼";
    struct pen pen = {canvas, max_int(min_int(column, canvas->columns - 2), 0),
                      max_int(min_int(row, canvas->rows - 1), 0)};
    for (int i = 0; i < 2; i++) {
        const struct cell *cell = canvas_cell(canvas, pen.column + i, pen.row);
        if (!cell || cell_shows_item(cell))
            return;
    }
    pen_write_on(&pen, scene_colour(scene, LAVA_COIN), scene_colour(scene, LAVA_SKY), mark);
}

void actors_write_text(const struct scene *scene, struct canvas *canvas)
{
    if (coins_are_text(scene, canvas->look))
        draw_coins(scene, NULL);
    point_to_coin(scene, canvas);
}
