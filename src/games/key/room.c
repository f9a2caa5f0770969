/*
 * Draws a Melting Key room with the tiles of art/key.art. The help's legend and the editor's
 * colours are here too, since they must match those tiles.
 */
#include "art/key.h"
#include "canvas/tile.h"
#include "games/key/view.h"

#define COLOUR(name) (&key_colours[KEY_##name])

const struct legend melt_legend[] = {
    {.sample = " @►", .fore = COLOUR(DARK), .back = COLOUR(COAT), .meaning = N_("you")},
    {.sample = "[2]",
     .fore = COLOUR(NUMERAL),
     .back = COLOUR(WOOD),
     .meaning = N_("a lock of size 2")},
    {.sample = "★3★",
     .fore = COLOUR(DARK),
     .back = COLOUR(GOLD),
     .meaning = N_("a lock that fits now")},
    {.sample = "i", .fore = COLOUR(WAX), .back = COLOUR(TALLOW), .meaning = N_("candle")},
    {.sample = "(+)", .fore = COLOUR(DARK), .back = COLOUR(WAX), .meaning = N_("drop of wax")},
    {.sample = "~~~", .fore = COLOUR(SPARK), .back = COLOUR(EMBER), .meaning = N_("hot floor")},
    {.sample = "→→→", .fore = COLOUR(ARROW), .back = COLOUR(STEEL), .meaning = N_("one-way door")},
    {.sample = "\\U/", .fore = COLOUR(DARK), .back = COLOUR(CLAY), .meaning = N_("mould")},
    {.sample = "\\4/",
     .fore = COLOUR(DARK),
     .back = COLOUR(CLAY),
     .meaning = N_("a mould that keeps a 4")},
    {.sample = "E", .fore = COLOUR(DARK), .back = COLOUR(DAYLIGHT), .meaning = N_("exit")},
    {0},
};

const struct symbol_style melt_symbol_styles[] = {
    {".", COLOUR(DOT), COLOUR(FLOOR)},
    {"#", COLOUR(EDGE), COLOUR(BRICK)},
    {"@", COLOUR(DARK), COLOUR(COAT)},
    {"E", COLOUR(DARK), COLOUR(DAYLIGHT)},
    {"123456789", COLOUR(NUMERAL), COLOUR(WOOD)},
    {"i", COLOUR(WAX), COLOUR(TALLOW)},
    {"+", COLOUR(DARK), COLOUR(WAX)},
    {"<>^v", COLOUR(ARROW), COLOUR(STEEL)},
    {"~", COLOUR(SPARK), COLOUR(EMBER)},
    {"U", COLOUR(DARK), COLOUR(CLAY)},
    {0},
};

/* A size of tile, with one cell all round the room for its edge. */
#define WITH_EDGE(width, height)                                                                   \
    {                                                                                              \
        .columns = (width), .rows = (height), .beside = 1, .above = 1, .below = 1                  \
    }

/*
 * The sizes for which there is art. The narrow ones let a wide room keep its height. The last is
 * for a room that must scroll anyway.
 */
static const struct tile_size sizes[] = {
    WITH_EDGE(11, 5),
    WITH_EDGE(9, 5),
    WITH_EDGE(7, 3),
    WITH_EDGE(5, 3),
    WITH_EDGE(5, 2),
    WITH_EDGE(4, 2),
    WITH_EDGE(3, 2),
    WITH_EDGE(3, 1),
    WITH_EDGE(2, 1),
    WITH_EDGE(3, 1),
    {0},
};

/* A tile of the art file, and the character that replaces its '?', if it has one. */
struct named_tile {
    int tile;
    uint32_t name;
};

static struct named_tile mould_tile(int stored)
{
    if (stored == MOULD_CRACKED)
        return (struct named_tile){KEY_CRACKED_MOULD};
    if (stored == MOULD_EMPTY)
        return (struct named_tile){KEY_MOULD, 'U'};
    return (struct named_tile){KEY_FULL_MOULD, '0' + (uint32_t)stored};
}

static struct named_tile one_way_tile(char symbol)
{
    static const struct named_tile tiles[] = {[INPUT_LEFT] = {KEY_ONE_WAY_ACROSS, U'←'},
                                              [INPUT_RIGHT] = {KEY_ONE_WAY_ACROSS, U'→'},
                                              [INPUT_UP] = {KEY_ONE_WAY_ALONG, U'↑'},
                                              [INPUT_DOWN] = {KEY_ONE_WAY_ALONG, U'↓'}};
    return tiles[melt_door_direction(symbol)];
}

/* Returns what stands in a cell. `stage` is the animation's, if the key was just used there. */
static struct named_tile contents_of(const struct scene *scene, int x, int y, int stage)
{
    const struct melt_state *state = melt_state_of(scene);
    char symbol = map_at(&scene->level->map, x, y);
    bool fits = melt_lock_size(scene->level, x, y) == state->length;
    switch (melt_tile(scene->level, state, x, y)) {
    case TILE_LOCK:
        return (struct named_tile){fits ? KEY_FITTING_LOCK : KEY_LOCK, (uint32_t)symbol};
    case TILE_OPEN_LOCK:
        return (struct named_tile){stage == 1 ? KEY_DOOR_AJAR : KEY_OPEN_DOOR};
    case TILE_EXIT:
        return (struct named_tile){KEY_EXIT};
    case TILE_CANDLE:
        return (struct named_tile){stage % 2 ? KEY_FLARING_CANDLE : KEY_CANDLE};
    case TILE_DROP:
        return (struct named_tile){KEY_DROP};
    case TILE_SPENT_DROP:
        return (struct named_tile){stage == 1 ? KEY_SHRINKING_DROP : KEY_BARE_FLOOR};
    case TILE_ONE_WAY:
        return one_way_tile(symbol);
    case TILE_HOT:
        return (struct named_tile){KEY_HOT_FLOOR};
    case TILE_MOULD:
        return mould_tile(state->moulds[melt_mould_number(scene->level, x, y)]);
    default:
        return (struct named_tile){KEY_BARE_FLOOR};
    }
}

/* Returns the stage of the animation if the latest move used the key on this cell, and else 0. */
static int stage_at(const struct scene *scene, struct look look, int x, int y)
{
    const struct melt_state *state = melt_state_of(scene);
    bool is_faced =
        x == state->x + input_x(state->facing) && y == state->y + input_y(state->facing);
    bool was_step = melt_last_move(scene)->events & MELT_SCORCHED;
    return is_faced && !was_step ? melt_animation_stage(scene, look) : 0;
}

/* Writes a word over the exit's letter, if the tile has a row for it. */
static void write_exit_sign(const struct scene *scene, struct canvas *canvas, struct rectangle area)
{
    const char *sign = C_("sign, 3 columns", "OUT");
    struct pen pen = {canvas, area.column + (area.columns - text_width(canvas, sign)) / 2,
                      area.row + area.rows / 2 - 1};
    if (area.rows > 1)
        pen_write(&pen, scene_colour(scene, KEY_DARK), sign);
}

/* The floor alternates in colour, so that steps are easy to count. */
static void draw_cell(const struct scene *scene, struct canvas *canvas, const struct grid *grid,
                      int x, int y)
{
    struct rectangle area = grid_tile(grid, x, y);
    enum tile kind = melt_tile(scene->level, melt_state_of(scene), x, y);
    if (kind == TILE_WALL) {
        tile_repeat(canvas, scene->theme, KEY_WALL, area);
        return;
    }
    struct named_tile contents = contents_of(scene, x, y, stage_at(scene, canvas->look, x, y));
    canvas_fill(canvas, area, scene_colour(scene, (x + y) % 2 ? KEY_OTHER_FLOOR : KEY_FLOOR));
    tile_draw(canvas, scene->theme, contents.tile, area, contents.name);
    if (kind == TILE_EXIT)
        write_exit_sign(scene, canvas, area);
}

/* The ghost's mark shows on the player's own tile too, but never hides the way that they face. */
static void draw_player_and_ghost(struct scene *scene, struct canvas *canvas,
                                  const struct grid *grid)
{
    static const int facings[] = {[INPUT_LEFT] = KEY_FACING_LEFT,
                                  [INPUT_RIGHT] = KEY_FACING_RIGHT,
                                  [INPUT_UP] = KEY_FACING_UP,
                                  [INPUT_DOWN] = KEY_FACING_DOWN};
    const struct melt_state *state = melt_state_of(scene);
    struct vector ghost = scene->ghosts[0].pose.position;
    struct rectangle area = grid_tile(grid, state->x, state->y);
    tile_draw(canvas, scene->theme, KEY_PLAYER, area, 0);
    scene_mark_ghost(scene, canvas, grid_tile(grid, (int)ghost.x, (int)ghost.y));
    tile_draw(canvas, scene->theme, facings[state->facing], area, 0);
    scene->focus_column = area.column + (area.columns - 1) / 2;
    scene->focus_row = area.row + area.rows / 2;
}

void melt_draw_room(struct scene *scene, struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    const struct melt_state *state = melt_state_of(scene);
    struct grid grid = scene_lay_out(
        scene, canvas, rectangle_at(state->x, state->y, map->columns, map->rows), 0, 0, sizes);
    struct rectangle seen = grid_visible(&grid, canvas, map->columns, map->rows);
    canvas_clear(canvas, &colour_page);
    canvas_border(canvas,
                  rectangle_at(grid.left - 1, grid.top - 1, map->columns * grid.tile_columns + 2,
                               map->rows * grid.tile_rows + 2),
                  BORDER_ROUND, scene_colour(scene, KEY_EDGE));
    for (int y = seen.row; y < seen.row + seen.rows; y++) {
        for (int x = seen.column; x < seen.column + seen.columns; x++)
            draw_cell(scene, canvas, &grid, x, y);
    }
    draw_player_and_ghost(scene, canvas, &grid);
}
