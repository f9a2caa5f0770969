#include "games/lava/scenery.h"

#include "art/lava.h"

/* The sizes, in tiles, of the sprites that are repeated over an area. */
#define ROCK_TEXTURE_SIZE ((struct vector){12, 4})
#define WAVES_SIZE ((struct vector){8, 1})
#define TILE_SIZE ((struct vector){1, 1})

enum { TICKS_PER_WAVE_STEP = 8 };

struct cell_range scenery_visible_cells(const struct map *map, const struct viewport *viewport)
{
    struct cell_range view = cells_under(viewport_visible_box(viewport));
    return (struct cell_range){.left = max_int(view.left, 0),
                               .top = max_int(view.top, 0),
                               .right = min_int(view.right, map->columns - 1),
                               .bottom = min_int(view.bottom, map->rows - 1)};
}

/* Returns whether textures and the backdrop are drawn, and not just flat colours. */
static bool is_detailed(struct look look)
{
    return !look.lean && !look.ascii && look.depth == DEPTH_256;
}

/* Draws the sky. It does not scroll, so it is sent again only where something passes in front. */
static void draw_backdrop(const struct scene *scene, struct canvas *canvas)
{
    struct picture picture = picture_begin(canvas, scene->theme, NULL);
    struct vector size = {canvas->columns, 2 * canvas->rows};
    if (!is_detailed(canvas->look)) {
        picture_clear(&picture, LAVA_PLAIN_SKY);
    } else if (!picture_restore(&picture, 1)) {
        picture_tile(&picture, box_at((struct vector){0}, size), LAVA_BACKDROP, size);
        picture_cache(&picture, 1);
    }
}

/* How a cell of wall or still lava is drawn. The kinds of lava come last. */
enum ground_kind {
    GROUND_NONE,
    GROUND_LEDGE,
    GROUND_ROCK,
    GROUND_DEEP_ROCK,
    GROUND_LAVA_SURFACE,
    GROUND_DEEP_LAVA
};

/* Returns whether a cell has wall on every side, and for two rows above. */
static bool is_buried(const struct map *map, int column, int row)
{
    for (int offset = -1; offset <= 1; offset++) {
        if (map_at(map, column + offset, row - 1) != MAP_WALL ||
            map_at(map, column + offset, row + 1) != MAP_WALL ||
            map_at(map, column + offset, row) != MAP_WALL ||
            map_at(map, column + offset, row - 2) != MAP_WALL)
            return false;
    }
    return true;
}

static enum ground_kind ground_kind_at(const struct map *map, struct look look, int column, int row)
{
    char symbol = map_at(map, column, row);
    if (symbol != MAP_WALL && symbol != '+')
        return GROUND_NONE;
    char above = map_at(map, column, row - 1);
    if (symbol == '+')
        return above == '+' ? GROUND_DEEP_LAVA : GROUND_LAVA_SURFACE;
    if (above != MAP_WALL && above != '+' && above != SPRING)
        return GROUND_LEDGE;
    return look.division != INTO_HALVES && is_buried(map, column, row) ? GROUND_DEEP_ROCK
                                                                       : GROUND_ROCK;
}

static void draw_rock(const struct picture *picture, struct box box, enum ground_kind kind)
{
    struct look look = picture->canvas->look;
    picture_box(picture, box, kind == GROUND_DEEP_ROCK ? LAVA_ROCK_DEEP : LAVA_ROCK);
    if (is_detailed(look))
        picture_tile(picture, box, LAVA_GRAIN, ROCK_TEXTURE_SIZE);
    box.bottom = box.top + 0.25;
    if (kind == GROUND_LEDGE && !look.lean && !is_ascii_or_monochrome(look))
        picture_box(picture, box, LAVA_LEDGE);
}

static void draw_lava(const struct scene *scene, const struct picture *picture, struct box box,
                      enum ground_kind kind)
{
    struct look look = picture->canvas->look;
    if (!is_detailed(look)) {
        picture_box(picture, box, look.lean && !look.ascii ? LAVA_MELT : LAVA_LAVA);
    } else if (kind == GROUND_DEEP_LAVA) {
        picture_box(picture, box, LAVA_MAGMA);
    } else {
        /* Shifting the origin of the pattern makes the waves move. */
        struct picture flowing = *picture;
        long columns = look.still ? 0 : scene->clock / TICKS_PER_WAVE_STEP;
        int shift = (int)(columns % (long)(WAVES_SIZE.x * scene->viewport.scale));
        flowing.left += shift * (picture->width / max_int(picture->canvas->columns, 1));
        box.left -= shift / scene->viewport.scale;
        box.right -= shift / scene->viewport.scale;
        picture_tile(&flowing, box, LAVA_SURF, WAVES_SIZE);
    }
}

/* Draws the wall and still lava of one row. Each run of cells of one kind is drawn as one box. */
static void draw_ground(const struct scene *scene, const struct picture *picture,
                        struct cell_range view, int row)
{
    const struct map *map = &scene->level->map;
    for (int first = view.left, end = first; first <= view.right; first = end) {
        enum ground_kind kind = ground_kind_at(map, picture->canvas->look, first, row);
        while (++end <= view.right && ground_kind_at(map, picture->canvas->look, end, row) == kind)
            continue;
        struct box box = box_from_sides(first, row, end, row + 1);
        if (kind >= GROUND_LAVA_SURFACE)
            draw_lava(scene, picture, box, kind);
        else if (kind != GROUND_NONE)
            draw_rock(picture, box, kind);
    }
}

/* Draws a crumbling block, which sinks a little just before it falls. */
static void draw_block(const struct picture *picture, struct box box, int age)
{
    if (age >= BLOCK_FALLS)
        return;
    if (age > BLOCK_FALLS * 2 / 3)
        box.top += 0.34;
    picture_tile(picture, box, age > 0 ? LAVA_BRICK_CRACKED : LAVA_BRICK, TILE_SIZE);
}

/* Draws the spring, crumbling block or flag in a cell, if there is one. */
static void draw_cell_object(const struct scene *scene, const struct picture *picture, int column,
                             int row)
{
    const struct course *course = scene->level->data;
    const struct lava_state *state = (const struct lava_state *)scene->state;
    struct box box = box_from_sides(column, row, column + 1, row + 1);
    switch (map_at(course->map, column, row)) {
    case SPRING:
        picture_tile(picture, box, LAVA_SPRING, TILE_SIZE);
        break;
    case BLOCK:
        draw_block(picture, box, lava_block_age(course, state, column, row));
        break;
    case FLAG:
        box.top--;
        picture_sprite(picture, box,
                       (struct sprite_style){state->flag == map_index(course->map, column, row) + 1
                                                 ? LAVA_FLAG_RAISED
                                                 : LAVA_FLAG});
        break;
    default:
        break;
    }
}

void lava_draw_scenery(const struct scene *scene, const struct picture *picture)
{
    const struct map *map = &scene->level->map;
    struct cell_range view = scenery_visible_cells(map, &scene->viewport);
    draw_backdrop(scene, picture->canvas);
    picture_surround(picture, (struct vector){map->columns, map->rows}, LAVA_BEDROCK);
    for (int row = view.top; row <= view.bottom; row++)
        draw_ground(scene, picture, view, row);
    /* A flag reaches into the row above its own. */
    for (int row = view.top; row <= view.bottom + 1; row++) {
        for (int column = view.left; column <= view.right; column++)
            draw_cell_object(scene, picture, column, row);
    }
}
