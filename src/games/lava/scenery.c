#include "games/lava/scenery.h"

#include "art/lava.h"

#define GRAIN_SIZE ((struct vector){12, 4})
#define SURF_SIZE ((struct vector){8, 1})
#define TILE_SIZE ((struct vector){1, 1})

enum { TICKS_A_WAVE_STEP = 8 };

struct cells scenery_in_view(const struct map *map, const struct viewport *viewport)
{
    struct cells view = cells_under(viewport_view(viewport));
    return (struct cells){.left = max_int(view.left, 0),
                          .top = max_int(view.top, 0),
                          .right = min_int(view.right, map->columns - 1),
                          .bottom = min_int(view.bottom, map->rows - 1)};
}

static bool is_detailed(struct look look)
{
    return !look.lean && !look.ascii && look.depth == DEPTH_256;
}

/* It does not scroll, so it costs bytes only where something passes before it. */
static void draw_backdrop(const struct scene *scene, struct canvas *canvas)
{
    struct picture picture = picture_begin(canvas, scene->theme, NULL);
    struct vector size = {canvas->columns, 2 * canvas->rows};
    if (!is_detailed(canvas->look)) {
        picture_clear(&picture, LAVA_PLAIN_SKY);
    } else if (!picture_recall(&picture, 1)) {
        picture_tile(&picture, box_at((struct vector){0}, size), LAVA_BACKDROP, size);
        picture_keep(&picture, 1);
    }
}

/* Cells in a row that look alike are drawn together. */
enum face { FACE_NONE, FACE_LEDGE, FACE_ROCK, FACE_DEPTHS, FACE_SURF, FACE_MAGMA };

static bool is_buried(const struct map *map, int column, int row)
{
    for (int way = -1; way <= 1; way++) {
        if (map_at(map, column + way, row - 1) != MAP_WALL ||
            map_at(map, column + way, row + 1) != MAP_WALL ||
            map_at(map, column + way, row) != MAP_WALL ||
            map_at(map, column + way, row - 2) != MAP_WALL)
            return false;
    }
    return true;
}

static enum face face_of(const struct map *map, struct look look, int column, int row)
{
    char symbol = map_at(map, column, row);
    if (symbol != MAP_WALL && symbol != '+')
        return FACE_NONE;
    char above = map_at(map, column, row - 1);
    if (symbol == '+')
        return above == '+' ? FACE_MAGMA : FACE_SURF;
    if (above != MAP_WALL && above != '+' && above != SPRING)
        return FACE_LEDGE;
    return look.division != INTO_HALVES && is_buried(map, column, row) ? FACE_DEPTHS : FACE_ROCK;
}

static void draw_rock(const struct picture *picture, struct box box, enum face face)
{
    struct look look = picture->canvas->look;
    picture_box(picture, box, face == FACE_DEPTHS ? LAVA_ROCK_DEEP : LAVA_ROCK);
    if (is_detailed(look))
        picture_tile(picture, box, LAVA_GRAIN, GRAIN_SIZE);
    box.bottom = box.top + 0.25;
    if (face == FACE_LEDGE && !look.lean && !is_lettered(look))
        picture_box(picture, box, LAVA_LEDGE);
}

static void draw_lava(const struct scene *scene, const struct picture *picture, struct box box,
                      enum face face)
{
    struct look look = picture->canvas->look;
    if (!is_detailed(look)) {
        picture_box(picture, box, look.lean && !look.ascii ? LAVA_MELT : LAVA_LAVA);
    } else if (face == FACE_MAGMA) {
        picture_box(picture, box, LAVA_MAGMA);
    } else {
        /* The waves travel as the origin of their pattern does. */
        struct picture flowing = *picture;
        long columns = look.still ? 0 : scene->clock / TICKS_A_WAVE_STEP;
        int shift = (int)(columns % (long)(SURF_SIZE.x * scene->viewport.scale));
        flowing.left += shift * (picture->width / max_int(picture->canvas->columns, 1));
        box.left -= shift / scene->viewport.scale;
        box.right -= shift / scene->viewport.scale;
        picture_tile(&flowing, box, LAVA_SURF, SURF_SIZE);
    }
}

static void draw_ground(const struct scene *scene, const struct picture *picture, struct cells view,
                        int row)
{
    const struct map *map = &scene->level->map;
    for (int first = view.left, end = first; first <= view.right; first = end) {
        enum face face = face_of(map, picture->canvas->look, first, row);
        while (++end <= view.right && face_of(map, picture->canvas->look, end, row) == face)
            continue;
        struct box box = box_from_sides(first, row, end, row + 1);
        if (face >= FACE_SURF)
            draw_lava(scene, picture, box, face);
        else if (face != FACE_NONE)
            draw_rock(picture, box, face);
    }
}

/* A cracked block sinks just before it goes. */
static void draw_block(const struct picture *picture, struct box box, int age)
{
    if (age >= BLOCK_FALLS)
        return;
    if (age > BLOCK_FALLS * 2 / 3)
        box.top += 0.34;
    if (age == 0 && picture->canvas->look.lean)
        picture_box(picture, box, LAVA_BLOCK);
    else
        picture_tile(picture, box, age > 0 ? LAVA_BRICK_CRACKED : LAVA_BRICK, TILE_SIZE);
}

static void draw_fixture(const struct scene *scene, const struct picture *picture, int column,
                         int row)
{
    const struct course *course = scene->level->data;
    const struct lava_state *state = (const struct lava_state *)scene->state;
    struct box box = box_from_sides(column, row, column + 1, row + 1);
    switch (map_at(course->map, column, row)) {
    case SPRING:
        if (picture->canvas->look.lean)
            picture_box(picture, box, LAVA_PAD);
        else
            picture_tile(picture, box, LAVA_SPRING, TILE_SIZE);
        break;
    case BLOCK:
        draw_block(picture, box, lava_block_age(course, state, column, row));
        break;
    case FLAG:
        box.top--;
        picture_sprite(picture, box,
                       (struct stance){state->flag == map_index(course->map, column, row) + 1
                                           ? LAVA_FLAG_RAISED
                                           : LAVA_FLAG});
        break;
    default:
        break;
    }
}

void course_draw_scenery(const struct scene *scene, const struct picture *picture)
{
    const struct map *map = &scene->level->map;
    struct cells view = scenery_in_view(map, &scene->viewport);
    draw_backdrop(scene, picture->canvas);
    picture_surround(picture, (struct vector){map->columns, map->rows}, LAVA_BEDROCK);
    for (int row = view.top; row <= view.bottom; row++)
        draw_ground(scene, picture, view, row);
    /* A flag reaches into the row above its own. */
    for (int row = view.top; row <= view.bottom + 1; row++) {
        for (int column = view.left; column <= view.right; column++)
            draw_fixture(scene, picture, column, row);
    }
}
