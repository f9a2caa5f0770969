/* A room in pixels, with its numbers written over them. */
#include <math.h>

#include "art/key.h"
#include "games/key/view.h"

/* A large tile has room for a number in pixels. */
enum { SMALL_TILE_ROWS = 2, LARGE_TILE_ROWS = 5, FINE_TILE_COLUMNS = 7 };

struct painter {
    const struct scene *scene;
    const struct grid *grid;
    struct picture picture;
    struct vector size; /* of a tile, in columns and half rows */
    int stage;
};

static struct box box_of(const struct painter *painter, int x, int y)
{
    return box_at((struct vector){x * painter->size.x, y * painter->size.y}, painter->size);
}

static void cover(const struct painter *painter, int x, int y, int sprite)
{
    picture_tile(&painter->picture, box_of(painter, x, y), sprite, painter->size);
}

static void stand(const struct painter *painter, int x, int y, int sprite, bool mirrored)
{
    picture_sprite(&painter->picture, box_of(painter, x, y), (struct stance){sprite, mirrored});
}

static bool is_faced(const struct melt_state *state, int x, int y)
{
    return x == state->x + input_x(state->facing) && y == state->y + input_y(state->facing);
}

/* Whatever is beyond the map is wall too, and lies in the dark. */
static void paint_surroundings(const struct painter *painter)
{
    const struct picture *picture = &painter->picture;
    struct vector first = picture_point(picture, -1, -1);
    struct vector last = picture_point(picture, picture->width, picture->height);
    picture_clear(picture, KEY_FAR_MORTAR);
    if (picture->canvas->look.lean)
        return;
    picture_tile(picture, box_at(first, vector_subtract(last, first)), KEY_WALL, painter->size);
    picture_shade(picture, patch_at(0, 0, picture->width, picture->height));
}

/* The flagstones alternate, so that steps are easy to count. */
static void paint_ground(const struct painter *painter, int x, int y)
{
    const struct map *map = &painter->scene->level->map;
    if (map_at(map, x, y) == MAP_WALL)
        cover(painter, x, y, KEY_WALL);
    else if (map_at(map, x, y) == '~')
        cover(painter, x, y, KEY_HOT);
    else
        picture_box(&painter->picture, box_of(painter, x, y), (x + y) % 2 ? KEY_JOINT : KEY_FLOOR);
}

static void paint_one_way(const struct painter *painter, int x, int y)
{
    input_bits arrow = melt_arrow(map_at(&painter->scene->level->map, x, y));
    if (arrow & INPUT_ACROSS)
        stand(painter, x, y, KEY_ONE_WAY_ACROSS, arrow == INPUT_LEFT);
    else
        stand(painter, x, y, arrow == INPUT_UP ? KEY_ONE_WAY_UP : KEY_ONE_WAY_DOWN, false);
}

static int kept_length(const struct scene *scene, int x, int y)
{
    return melt_shown(scene)->moulds[melt_mould_number(scene->level, x, y)];
}

static int mould_sprite(int kept)
{
    if (kept == MOULD_CRACKED)
        return KEY_CRACKED_MOULD;
    return kept == MOULD_EMPTY ? KEY_MOULD : KEY_FULL_MOULD;
}

static void paint_thing(const struct painter *painter, int x, int y)
{
    const struct scene *scene = painter->scene;
    const struct melt_state *state = melt_shown(scene);
    unsigned events = is_faced(state, x, y) ? melt_last_move(scene)->events : 0;
    switch (melt_tile(scene->level, state, x, y)) {
    case TILE_LOCK:
        cover(painter, x, y,
              melt_lock_size(scene->level, x, y) == state->length ? KEY_FITTING_DOOR : KEY_DOOR);
        break;
    case TILE_OPEN_LOCK:
        cover(painter, x, y,
              (events & MELT_OPENED) && painter->stage == 1 ? KEY_DOOR_AJAR : KEY_OPEN_DOOR);
        break;
    case TILE_EXIT:
        cover(painter, x, y, KEY_EXIT);
        break;
    case TILE_CANDLE:
        cover(painter, x, y, painter->stage % 2 ? KEY_FLARING_CANDLE : KEY_CANDLE);
        break;
    case TILE_DROP:
        cover(painter, x, y, KEY_DROP);
        break;
    case TILE_MOULD:
        cover(painter, x, y, mould_sprite(kept_length(scene, x, y)));
        break;
    case TILE_ONE_WAY:
        paint_one_way(painter, x, y);
        break;
    default:
        break;
    }
}

/* What is written on a tile. */
struct label {
    char text[16];
    int number; /* or 0 */
    ink fore, back;
};

static struct label numbered(int number, const char *flank, ink fore, ink back)
{
    struct label label = {.number = number, fore, back};
    text_format(label.text, sizeof label.text, "%s%d%s", flank, number, flank);
    return label;
}

/* The smallest tiles have too few pixels for an arrow. */
static struct label arrows(input_bits direction, int count)
{
    static const char *const heads[] = {
        [INPUT_LEFT] = "◄", [INPUT_RIGHT] = "►", [INPUT_UP] = "▲", [INPUT_DOWN] = "▼"};
    struct label label = {.fore = KEY_DARK, KEY_ARROW};
    for (int i = 0; i < count; i++)
        text_append(label.text, sizeof label.text, "%s", heads[direction]);
    return label;
}

static struct label exit_sign(bool is_even)
{
    struct label label = {.fore = KEY_DARK, KEY_DAYLIGHT};
    text_format(label.text, sizeof label.text, "%s",
                is_even ? C_("sign, 4 columns", "EXIT") : C_("sign, 3 columns", "OUT"));
    return label;
}

static struct label label_of(const struct painter *painter, int x, int y)
{
    const struct scene *scene = painter->scene;
    enum tile tile = melt_tile(scene->level, melt_shown(scene), x, y);
    int size = melt_lock_size(scene->level, x, y);
    int kept = tile == TILE_MOULD ? kept_length(scene, x, y) : MOULD_EMPTY;
    bool narrow =
        painter->grid->tile_columns % 2 == 0 && painter->grid->tile_rows < LARGE_TILE_ROWS;
    if (tile == TILE_LOCK && size == melt_shown(scene)->length)
        return numbered(size, "★", KEY_DARK, KEY_GOLD);
    if (tile == TILE_LOCK)
        return numbered(size, "", KEY_NUMERAL, KEY_PLATE);
    if (kept != MOULD_EMPTY && kept != MOULD_CRACKED)
        return numbered(kept, "", KEY_DARK, KEY_WAX);
    if (tile == TILE_EXIT)
        return exit_sign(narrow);
    if (tile == TILE_ONE_WAY && painter->grid->tile_rows == SMALL_TILE_ROWS)
        return arrows(melt_arrow(map_at(&scene->level->map, x, y)), narrow ? 2 : 3);
    if (tile == TILE_DROP)
        return (struct label){.text = "+", .number = 0, .fore = KEY_DARK, .back = KEY_WAX};
    return (struct label){0};
}

static bool is_painted(const struct painter *painter, struct label label)
{
    return label.number > 0 && painter->grid->tile_rows >= LARGE_TILE_ROWS;
}

static void paint_number(const struct painter *painter, int x, int y)
{
    struct label label = label_of(painter, x, y);
    struct box tile = box_of(painter, x, y);
    /* The plate's middle is a little below the tile's. */
    struct vector size = {rint(painter->size.x * 2 / 7), 5 * floor(painter->size.y / 10)};
    struct box box = box_at((struct vector){tile.left + (painter->size.x - size.x) / 2,
                                            tile.top + rint(painter->size.y / 3)},
                            size);
    if (is_painted(painter, label))
        picture_sprite(&painter->picture, box,
                       (struct stance){KEY_ONE + label.number - 1, .silhouette = label.fore});
}

static void write_label(const struct painter *painter, struct canvas *canvas, int x, int y)
{
    const struct melt_state *state = melt_shown(painter->scene);
    struct label label = label_of(painter, x, y);
    struct rectangle tile = grid_tile(painter->grid, x, y);
    if (!label.fore || is_painted(painter, label) || (x == state->x && y == state->y))
        return;
    struct pen pen = {canvas, tile.column + (tile.columns - text_width(canvas, label.text)) / 2,
                      tile.row + tile.rows / 2};
    pen_chip(&pen, scene_colour(painter->scene, label.fore),
             scene_colour(painter->scene, label.back), label.text);
}

static void paint_player(const struct painter *painter)
{
    const struct melt_state *state = melt_shown(painter->scene);
    int sprite = state->facing == INPUT_UP ? KEY_HERO_BACK : KEY_HERO_FRONT;
    stand(painter, state->x, state->y, state->facing & INPUT_ACROSS ? KEY_HERO_SIDE : sprite,
          state->facing == INPUT_LEFT);
}

/* Marks the corners of whatever a use would act on. */
static void mark_faced(const struct painter *painter)
{
    const struct melt_state *state = melt_shown(painter->scene);
    struct box tile =
        box_of(painter, state->x + input_x(state->facing), state->y + input_y(state->facing));
    if (state->common.status != STATUS_PLAYING ||
        !melt_is_usable(melt_faced_tile(painter->scene->level, state)))
        return;
    for (int corner = 0; corner < 4; corner++) {
        struct vector at = {corner % 2 ? tile.right - 1 : tile.left,
                            corner / 2 ? tile.bottom - 1 : tile.top};
        picture_box(&painter->picture, box_at(at, (struct vector){1, 1}), KEY_HAT);
    }
}

static void paint_each(const struct painter *painter, struct rectangle seen,
                       void (*paint)(const struct painter *painter, int x, int y))
{
    for (int y = seen.row; y < seen.row + seen.rows; y++) {
        for (int x = seen.column; x < seen.column + seen.columns; x++)
            paint(painter, x, y);
    }
}

void melt_paint_room(const struct scene *scene, struct canvas *canvas, const struct grid *grid)
{
    const struct map *map = &scene->level->map;
    struct canvas divided = *canvas;
    /* Only this size has drawings in finer pixels, which would blur the others. */
    if (grid->tile_columns != FINE_TILE_COLUMNS)
        divided.look.division = INTO_HALVES;
    struct viewport viewport = {
        .canvas = &divided, .scale = 1, .left = grid->left, .top = 2 * grid->top};
    struct painter painter = {.scene = scene,
                              .grid = grid,
                              .picture = picture_begin(&divided, scene->theme, &viewport),
                              .size = {grid->tile_columns, 2 * grid->tile_rows},
                              .stage = melt_stage(scene, canvas->look)};
    struct rectangle seen = grid_visible(grid, canvas, map->columns, map->rows);
    if (!picture_recall(&painter.picture, scene->level->serial)) {
        paint_surroundings(&painter);
        paint_each(&painter, seen, paint_ground);
        picture_keep(&painter.picture, scene->level->serial);
    }
    paint_each(&painter, seen, paint_thing);
    paint_each(&painter, seen, paint_number);
    mark_faced(&painter);
    paint_player(&painter);
    picture_show(&painter.picture);
    for (int y = seen.row; y < seen.row + seen.rows; y++) {
        for (int x = seen.column; x < seen.column + seen.columns; x++)
            write_label(&painter, canvas, x, y);
    }
}
