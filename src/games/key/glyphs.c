/*
 * Draws a Melting Key room in characters alone, for ASCII, for terminals without colours and for
 * the smallest tiles. The help's legend and the editor's colours are here too.
 */
#include "games/key/view.h"

static const struct colour mortar = {.xterm = 94, BLACK};
static const struct colour wall = {
    .xterm = 59, .basic = BLUE, .layer = LAYER_SOLID, .texture = U'░', .pattern = &mortar};
static const struct colour floor_colour = {.xterm = 236, BLACK};
static const struct colour faced_floor = {.xterm = 239, BLACK};
static const struct colour iron = {.xterm = 250, WHITE};
static const struct colour fitting = {.xterm = 220, YELLOW, .bold = true};
static const struct colour spent = {.xterm = 243, WHITE};
static const struct colour wax = {.xterm = 223, YELLOW};
static const struct colour flame = {.xterm = 208, RED, .bold = true};
static const struct colour exit_colour = {.xterm = 84, .basic = GREEN, .bold = true, .safe = 75};
static const struct colour player = {.xterm = 123, .basic = CYAN, .bold = true, .inverse = true};

static const struct colour embers = {.xterm = 88, BLACK};
static const struct colour clay = {.xterm = 140, MAGENTA, .bold = true};
static const struct colour wood = {.xterm = 94, BLACK};

const struct legend melt_legend[] = {
    {.sample = "@", .fore = &player, .back = &floor_colour, .meaning = N_("you")},
    {.sample = "2", .fore = &colour_strong, .back = &wood, .meaning = N_("a lock of size 2")},
    {.sample = "★3★",
     .fore = &colour_dark_text,
     .back = &fitting,
     .meaning = N_("a lock that fits now")},
    {.sample = "i", .fore = &flame, .back = &floor_colour, .meaning = N_("candle")},
    {.sample = "+", .fore = &colour_dark_text, .back = &wax, .meaning = N_("drop of wax")},
    {.sample = "~~~", .fore = &flame, .back = &embers, .meaning = N_("hot floor")},
    {.sample = "►", .fore = &colour_strong, .back = &floor_colour, .meaning = N_("one-way door")},
    {.sample = "\\4/",
     .fore = &clay,
     .back = &floor_colour,
     .meaning = N_("a mould that keeps a 4")},
    {.sample = NC_("sign, 3 columns", "OUT"),
     .fore = &colour_dark_text,
     .back = &exit_colour,
     .meaning = N_("exit")},
    {0},
};

const struct symbol_style melt_symbol_styles[] = {
    {".", &spent, &floor_colour},
    {"#", &iron, &wall},
    {"@", &player, &floor_colour},
    {"E", &exit_colour, &floor_colour},
    {"123456789", &fitting, &floor_colour},
    {"i", &flame, &floor_colour},
    {"+", &wax, &floor_colour},
    {"<>^v", &iron, &floor_colour},
    {"~", &flame, &embers},
    {"U", &clay, &floor_colour},
    {0},
};

/* Draws a frame in a tile that is high enough. A column stays free on each side for mark_faced. */
static void draw_framed(struct canvas *canvas, struct rectangle tile, const char *frame,
                        const struct colour *colour)
{
    int inset = tile.rows > 3;
    if (tile.rows > 2)
        canvas_border(canvas,
                      rectangle_at(tile.column + 1 + inset, tile.row + inset,
                                   tile.columns - 2 - 2 * inset, tile.rows - 2 * inset),
                      frame, colour);
}

static void draw_lock(struct canvas *canvas, struct rectangle tile, int size, bool fits)
{
    const struct colour *colour = fits ? &fitting : &iron;
    char label[8];
    if (fits)
        text_format(label, sizeof label, "★%d★", size);
    else
        text_format(label, sizeof label, tile.rows <= 2 ? "[%d]" : "%d", size);
    draw_framed(canvas, tile, fits ? BORDER_DOUBLE : BORDER_ROUND, colour);
    tile_label(canvas, tile, 0, colour, label);
}

static void draw_one_way(struct canvas *canvas, struct rectangle tile, char arrow)
{
    tile_label(canvas, tile, 0, &colour_strong, (char[]){arrow, arrow, arrow, '\0'});
}

static void draw_heat(struct canvas *canvas, struct rectangle tile)
{
    for (int row = 0; row < tile.rows; row++) {
        for (int column = 0; column < tile.columns; column++)
            canvas_put(canvas, tile.column + column, tile.row + row,
                       (column + row) % 2 && tile.rows > 1 ? ' ' : '~', &flame, &embers);
    }
}

static void draw_mould(struct canvas *canvas, struct rectangle tile, int stored)
{
    char label[] = {'\\', (char)(stored == MOULD_EMPTY ? '_' : '0' + stored), '/', '\0'};
    if (stored == MOULD_CRACKED)
        tile_label(canvas, tile, 0, &spent, "\\x/");
    else
        tile_label(canvas, tile, 0, &clay, label);
    tile_label(canvas, tile, 1, stored == MOULD_CRACKED ? &spent : &clay, "═══");
}

static void draw_contents(const struct scene *scene, struct canvas *canvas, struct rectangle tile,
                          int x, int y)
{
    const struct melt_state *state = melt_state_of(scene);
    int size = melt_lock_size(scene->level, x, y);
    bool small = tile.rows == 1;
    switch (melt_tile(scene->level, state, x, y)) {
    case TILE_WALL:
        canvas_fill(canvas, tile, &wall);
        break;
    case TILE_LOCK:
        draw_lock(canvas, tile, size, size == state->length);
        break;
    case TILE_OPEN_LOCK:
        draw_framed(canvas, tile, "╭╮╰╯  ", &spent);
        tile_label(canvas, tile, 0, &spent, tile.rows <= 2 ? "/ /" : C_("lock", "open"));
        break;
    case TILE_EXIT:
        draw_framed(canvas, tile, "╭╮││─│", &exit_colour);
        tile_label(canvas, tile, 0, &exit_colour, C_("sign, 3 columns", "OUT"));
        break;
    case TILE_CANDLE:
        tile_label(canvas, tile, -1, &flame, "▲");
        tile_label(canvas, tile, 0, small ? &flame : &wax, small ? "i" : "█");
        tile_label(canvas, tile, 1, &iron, "▀▀▀");
        break;
    case TILE_DROP:
        tile_label(canvas, tile, 0, &wax, small ? "+" : "(+)");
        break;
    case TILE_ONE_WAY:
        draw_one_way(canvas, tile, map_at(&scene->level->map, x, y));
        break;
    case TILE_HOT:
        draw_heat(canvas, tile);
        break;
    case TILE_MOULD:
        draw_mould(canvas, tile, state->moulds[melt_mould_number(scene->level, x, y)]);
        break;
    default:
        tile_label(canvas, tile, 0, &spent, "·");
    }
}

static void draw_player(const struct melt_state *state, struct canvas *canvas,
                        struct rectangle tile)
{
    static const uint32_t arrows[] = {
        [INPUT_LEFT] = U'◄', [INPUT_RIGHT] = U'►', [INPUT_UP] = U'▲', [INPUT_DOWN] = U'▼'};
    int reach = tile.rows / 2;
    int column = tile.column + tile.columns / 2;
    int row = tile.row + reach;
    int half_height = reach / 2;
    canvas_fill(canvas, tile, &floor_colour);
    canvas_fill(canvas,
                rectangle_at(column - reach, row - half_height, 2 * reach + 1, 2 * half_height + 1),
                &player);
    canvas_put(canvas, column, row, '@', &colour_dark_text, NULL);
    /* A tile of one row has room for the arrow only at a side. */
    int across = reach == 0 && input_y(state->facing) ? 1 : input_x(state->facing);
    canvas_put(canvas, column + across * (reach + 1), row + input_y(state->facing) * reach,
               arrows[state->facing], &player, NULL);
}

/* Marks the corners of the tile that the player faces, unless it is only one row high. */
static void mark_faced(struct canvas *canvas, struct rectangle tile)
{
    if (tile.rows == 1)
        return;
    static const uint32_t corners[] = {U'╭', U'╮', U'╰', U'╯'};
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, tile.column + corner % 2 * (tile.columns - 1),
                   tile.row + corner / 2 * (tile.rows - 1), corners[corner], &player, NULL);
}

void melt_write_room(const struct scene *scene, struct canvas *canvas, const struct grid *grid)
{
    const struct map *map = &scene->level->map;
    const struct melt_state *state = melt_state_of(scene);
    int faced_x = state->x + input_x(state->facing);
    int faced_y = state->y + input_y(state->facing);
    canvas_clear(canvas, &colour_page);
    struct rectangle seen = grid_visible(grid, canvas, map->columns, map->rows);
    for (int y = seen.row; y < seen.row + seen.rows; y++) {
        for (int x = seen.column; x < seen.column + seen.columns; x++) {
            struct rectangle tile = grid_tile(grid, x, y);
            canvas_fill(canvas, tile, x == faced_x && y == faced_y ? &faced_floor : &floor_colour);
            draw_contents(scene, canvas, tile, x, y);
        }
    }
    draw_player(state, canvas, grid_tile(grid, state->x, state->y));
    if (scene->state->status == STATUS_PLAYING)
        mark_faced(canvas, grid_tile(grid, faced_x, faced_y));
}
