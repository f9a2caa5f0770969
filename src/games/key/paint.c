/* Draws a Melting Key room in pixels, and writes numbers and signs over them as characters. */
#include <math.h>

#include "art/key.h"
#include "games/key/view.h"

/*
 * Tile sizes that change the drawing. A small tile has no room for an arrow in pixels, a large one
 * has room for a number in pixels, and a fine one has art for pixels smaller than half a cell.
 */
enum { SMALL_TILE_ROWS = 2, LARGE_TILE_ROWS = 5, FINE_TILE_COLUMNS = 7 };

/* What the functions that draw one frame share. */
struct room_painter {
    const struct scene *scene;
    const struct grid *grid;
    struct picture picture;
    struct vector size; /* of a tile, in columns and half rows */
    int stage;          /* from melt_animation_stage */
};

static struct box box_of(const struct room_painter *painter, int x, int y)
{
    return box_at((struct vector){x * painter->size.x, y * painter->size.y}, painter->size);
}

/* Draws a sprite as a texture that covers the tile at `x`, `y`. */
static void tile_sprite(const struct room_painter *painter, int x, int y, int sprite)
{
    picture_tile(&painter->picture, box_of(painter, x, y), sprite, painter->size);
}

/* Draws a sprite as a figure in the tile at `x`, `y`. */
static void place_sprite(const struct room_painter *painter, int x, int y, int sprite,
                         bool mirrored)
{
    picture_sprite(&painter->picture, box_of(painter, x, y),
                   (struct sprite_style){sprite, mirrored});
}

static bool is_faced(const struct melt_state *state, int x, int y)
{
    return x == state->x + input_x(state->facing) && y == state->y + input_y(state->facing);
}

/* Fills the picture with darkened wall, which stays visible beyond the edges of the map. */
static void paint_surroundings(const struct room_painter *painter)
{
    const struct picture *picture = &painter->picture;
    struct vector first = picture_point(picture, -1, -1);
    struct vector last = picture_point(picture, picture->width, picture->height);
    picture_clear(picture, KEY_FAR_MORTAR);
    if (picture->canvas->look.lean)
        return;
    picture_tile(picture, box_at(first, vector_subtract(last, first)), KEY_WALL, painter->size);
    picture_shade(picture, pixel_rect_at(0, 0, picture->width, picture->height));
}

/* Draws wall or floor. Floor tiles alternate in colour, so that steps are easy to count. */
static void paint_ground(const struct room_painter *painter, int x, int y)
{
    const struct map *map = &painter->scene->level->map;
    if (map_at(map, x, y) == MAP_WALL)
        tile_sprite(painter, x, y, KEY_WALL);
    else if (map_at(map, x, y) == '~')
        tile_sprite(painter, x, y, KEY_HOT);
    else
        picture_box(&painter->picture, box_of(painter, x, y), (x + y) % 2 ? KEY_JOINT : KEY_FLOOR);
}

static void paint_one_way(const struct room_painter *painter, int x, int y)
{
    input_bits arrow = melt_door_direction(map_at(&painter->scene->level->map, x, y));
    if (arrow & INPUT_HORIZONTAL)
        place_sprite(painter, x, y, KEY_ONE_WAY_ACROSS, arrow == INPUT_LEFT);
    else
        place_sprite(painter, x, y, arrow == INPUT_UP ? KEY_ONE_WAY_UP : KEY_ONE_WAY_DOWN, false);
}

/* Returns the length in the mould at `x`, `y`, or else MOULD_EMPTY or MOULD_CRACKED. */
static int stored_length(const struct scene *scene, int x, int y)
{
    return melt_state_of(scene)->moulds[melt_mould_number(scene->level, x, y)];
}

static int mould_sprite(int stored)
{
    if (stored == MOULD_CRACKED)
        return KEY_CRACKED_MOULD;
    return stored == MOULD_EMPTY ? KEY_MOULD : KEY_FULL_MOULD;
}

static void paint_contents(const struct room_painter *painter, int x, int y)
{
    const struct scene *scene = painter->scene;
    const struct melt_state *state = melt_state_of(scene);
    unsigned events = is_faced(state, x, y) ? melt_last_move(scene)->events : 0;
    switch (melt_tile(scene->level, state, x, y)) {
    case TILE_LOCK:
        tile_sprite(painter, x, y,
                    melt_lock_size(scene->level, x, y) == state->length ? KEY_FITTING_DOOR
                                                                        : KEY_DOOR);
        break;
    case TILE_OPEN_LOCK:
        tile_sprite(painter, x, y,
                    (events & MELT_OPENED) && painter->stage == 1 ? KEY_DOOR_AJAR : KEY_OPEN_DOOR);
        break;
    case TILE_EXIT:
        tile_sprite(painter, x, y, KEY_EXIT);
        break;
    case TILE_CANDLE:
        tile_sprite(painter, x, y, painter->stage % 2 ? KEY_FLARING_CANDLE : KEY_CANDLE);
        break;
    case TILE_DROP:
        tile_sprite(painter, x, y, KEY_DROP);
        break;
    case TILE_MOULD:
        tile_sprite(painter, x, y, mould_sprite(stored_length(scene, x, y)));
        break;
    case TILE_ONE_WAY:
        paint_one_way(painter, x, y);
        break;
    default:
        break;
    }
}

/* The label that is written on a tile. A zeroed one means that there is none. */
struct tile_text {
    char text[16];
    int number; /* the number that `text` shows, or 0 */
    colour_index fore, back;
};

/* Returns a label that shows a number with the text `border` on each side. */
static struct tile_text number_label(int number, const char *border, colour_index fore,
                                     colour_index back)
{
    struct tile_text label = {.number = number, fore, back};
    text_format(label.text, sizeof label.text, "%s%d%s", border, number, border);
    return label;
}

/* Returns a label of `count` arrowheads, for tiles that have too few pixels to draw an arrow. */
static struct tile_text arrow_label(input_bits direction, int count)
{
    static const char *const heads[] = {
        [INPUT_LEFT] = "◄", [INPUT_RIGHT] = "►", [INPUT_UP] = "▲", [INPUT_DOWN] = "▼"};
    struct tile_text label = {.fore = KEY_DARK, KEY_ARROW};
    for (int i = 0; i < count; i++)
        text_append(label.text, sizeof label.text, "%s", heads[direction]);
    return label;
}

/* Returns the exit's sign, four columns wide if `is_even` and otherwise three. */
static struct tile_text exit_label(bool is_even)
{
    struct tile_text label = {.fore = KEY_DARK, KEY_DAYLIGHT};
    text_format(label.text, sizeof label.text, "%s",
                is_even ? C_("sign, 4 columns", "EXIT") : C_("sign, 3 columns", "OUT"));
    return label;
}

static struct tile_text label_of(const struct room_painter *painter, int x, int y)
{
    const struct scene *scene = painter->scene;
    enum tile tile = melt_tile(scene->level, melt_state_of(scene), x, y);
    int size = melt_lock_size(scene->level, x, y);
    int stored = tile == TILE_MOULD ? stored_length(scene, x, y) : MOULD_EMPTY;
    bool narrow =
        painter->grid->tile_columns % 2 == 0 && painter->grid->tile_rows < LARGE_TILE_ROWS;
    if (tile == TILE_LOCK && size == melt_state_of(scene)->length)
        return number_label(size, "★", KEY_DARK, KEY_GOLD);
    if (tile == TILE_LOCK)
        return number_label(size, "", KEY_NUMERAL, KEY_PLATE);
    if (stored != MOULD_EMPTY && stored != MOULD_CRACKED)
        return number_label(stored, "", KEY_DARK, KEY_WAX);
    if (tile == TILE_EXIT)
        return exit_label(narrow);
    if (tile == TILE_ONE_WAY && painter->grid->tile_rows == SMALL_TILE_ROWS)
        return arrow_label(melt_door_direction(map_at(&scene->level->map, x, y)), narrow ? 2 : 3);
    if (tile == TILE_DROP)
        return (struct tile_text){.text = "+", .fore = KEY_DARK, .back = KEY_WAX};
    return (struct tile_text){0};
}

static bool is_label_in_pixels(const struct room_painter *painter, struct tile_text label)
{
    return label.number > 0 && painter->grid->tile_rows >= LARGE_TILE_ROWS;
}

/* Draws a tile's number in pixels, if it has one and is large enough. */
static void paint_number(const struct room_painter *painter, int x, int y)
{
    struct tile_text label = label_of(painter, x, y);
    struct box tile = box_of(painter, x, y);
    /* The middle of a lock's number plate is a little below that of the tile. */
    struct vector size = {rint(painter->size.x * 2 / 7), 5 * floor(painter->size.y / 10)};
    struct box box = box_at((struct vector){tile.left + (painter->size.x - size.x) / 2,
                                            tile.top + rint(painter->size.y / 3)},
                            size);
    if (is_label_in_pixels(painter, label))
        picture_sprite(&painter->picture, box,
                       (struct sprite_style){KEY_ONE + label.number - 1, .silhouette = label.fore});
}

/* Writes a tile's label as characters, unless it is drawn in pixels or the player is there. */
static void write_label(const struct room_painter *painter, struct canvas *canvas, int x, int y)
{
    const struct melt_state *state = melt_state_of(painter->scene);
    struct tile_text label = label_of(painter, x, y);
    struct rectangle tile = grid_tile(painter->grid, x, y);
    if (!label.fore || is_label_in_pixels(painter, label) || (x == state->x && y == state->y))
        return;
    struct pen pen = {canvas, tile.column + (tile.columns - text_width(canvas, label.text)) / 2,
                      tile.row + tile.rows / 2};
    pen_write_on(&pen, scene_colour(painter->scene, label.fore),
                 scene_colour(painter->scene, label.back), label.text);
}

static void paint_player(const struct room_painter *painter)
{
    const struct melt_state *state = melt_state_of(painter->scene);
    int sprite = state->facing == INPUT_UP ? KEY_HERO_BACK : KEY_HERO_FRONT;
    place_sprite(painter, state->x, state->y,
                 state->facing & INPUT_HORIZONTAL ? KEY_HERO_SIDE : sprite,
                 state->facing == INPUT_LEFT);
}

/* Marks the corners of the faced tile, if it is of a kind that the key can be used on. */
static void mark_faced(const struct room_painter *painter)
{
    const struct melt_state *state = melt_state_of(painter->scene);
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

static void paint_each(const struct room_painter *painter, struct rectangle seen,
                       void (*paint)(const struct room_painter *painter, int x, int y))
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
    /* Only one tile size has art for finer pixels. At other sizes they would blur the art. */
    if (grid->tile_columns != FINE_TILE_COLUMNS)
        divided.look.division = INTO_HALVES;
    struct viewport viewport = {
        .canvas = &divided, .scale = 1, .left = grid->left, .top = 2 * grid->top};
    struct room_painter painter = {.scene = scene,
                                   .grid = grid,
                                   .picture = picture_begin(&divided, scene->theme, &viewport),
                                   .size = {grid->tile_columns, 2 * grid->tile_rows},
                                   .stage = melt_animation_stage(scene, canvas->look)};
    struct rectangle seen = grid_visible(grid, canvas, map->columns, map->rows);
    if (!picture_restore(&painter.picture, scene->level->serial)) {
        paint_surroundings(&painter);
        paint_each(&painter, seen, paint_ground);
        picture_cache(&painter.picture, scene->level->serial);
    }
    paint_each(&painter, seen, paint_contents);
    paint_each(&painter, seen, paint_number);
    mark_faced(&painter);
    paint_player(&painter);
    picture_show(&painter.picture);
    for (int y = seen.row; y < seen.row + seen.rows; y++) {
        for (int x = seen.column; x < seen.column + seen.columns; x++)
            write_label(&painter, canvas, x, y);
    }
}
