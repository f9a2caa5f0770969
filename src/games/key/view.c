#include "core/view.h"
#include "art/key.h"
#include "canvas/grid.h"
#include "games/key/route.h"

static const struct colour accent = {.xterm = 221, YELLOW, .bold = true};
static const struct colour mortar = {.xterm = 94, BLACK};
static const struct colour wall = {.xterm = 59, BLUE, LAYER_SOLID, U'░', &mortar};
static const struct colour floor_colour = {.xterm = 236, BLACK};
static const struct colour faced_floor = {.xterm = 239, BLACK};
static const struct colour iron = {.xterm = 250, WHITE};
static const struct colour fitting = {.xterm = 220, YELLOW, .bold = true};
static const struct colour spent = {.xterm = 243, WHITE};
static const struct colour wax = {.xterm = 223, YELLOW};
static const struct colour flame = {.xterm = 208, RED, .bold = true};
static const struct colour way_out = {.xterm = 84, GREEN, .bold = true, .safe = 75};
static const struct colour player = {.xterm = 123, CYAN, .bold = true, .inverse = true};

static const struct legend legend[] = {
    {"@►", &player, &floor_colour, "you, and where you face"},
    {"╭ ╮", &player, &faced_floor, "the cell that you face"},
    {"[2]", &iron, &floor_colour, "a lock of size 2"},
    {"*3*", &fitting, &floor_colour, "a lock that fits now"},
    {"i", &flame, &floor_colour, "candle"},
    {"+", &wax, &floor_colour, "drop of wax"},
    {"E", &way_out, &floor_colour, "exit"},
    {0},
};

static const struct swatch swatches[] = {
    {".", &spent, &floor_colour},
    {"#", &iron, &wall},
    {"@", &player, &floor_colour},
    {"E", &way_out, &floor_colour},
    {"123456789", &fitting, &floor_colour},
    {"i", &flame, &floor_colour},
    {"+", &wax, &floor_colour},
    {"<>^v", &iron, &floor_colour},
    {"~", &flame, &floor_colour},
    {"U", &iron, &floor_colour},
    {0},
};

static const struct melt_state *state_of(const struct scene *scene)
{
    return (const struct melt_state *)scene->state;
}

static void notice(struct scene *scene, input_bits input, struct outcome outcome)
{
    int length = state_of(scene)->length;
    (void)input;
    if (outcome.events & MELT_OPENED)
        scene_say(scene, &colour_good, "The lock opens. The key melts to %d.", length);
    if (outcome.events & MELT_BURNT)
        scene_say(scene, &colour_good, "The flame melts the key to %d.", length);
    if (outcome.events & MELT_GREW)
        scene_say(scene, &colour_good, "The wax makes the key %d long.", length);
}

/* The frame around a tile's contents leaves a column free on each side for the facing marks. */
static void draw_framed(struct canvas *canvas, struct rectangle tile, const char *frame,
                        const struct colour *colour)
{
    int inset = tile.rows > 3;
    if (tile.rows > 2)
        canvas_frame(canvas,
                     (struct rectangle){tile.column + 1 + inset, tile.row + inset,
                                        tile.columns - 2 - 2 * inset, tile.rows - 2 * inset},
                     frame, colour);
}

static void draw_lock(struct canvas *canvas, struct rectangle tile, int size, bool fits)
{
    const struct colour *colour = fits ? &fitting : &iron;
    char label[8];
    if (fits)
        text_format(label, sizeof label, "*%d*", size);
    else
        text_format(label, sizeof label, tile.rows <= 2 ? "[%d]" : "%d", size);
    draw_framed(canvas, tile, fits ? FRAME_DOUBLE : FRAME_ROUND, colour);
    tile_label(canvas, tile, 0, colour, label);
}

static void draw_contents(const struct scene *scene, struct canvas *canvas, struct rectangle tile,
                          int x, int y)
{
    const struct melt_state *state = state_of(scene);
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
        tile_label(canvas, tile, 0, &spent, tile.rows <= 2 ? "/ /" : "open");
        break;
    case TILE_EXIT:
        draw_framed(canvas, tile, "╭╮││─│", &way_out);
        tile_label(canvas, tile, 0, &way_out, tile.rows > 3 ? "E X I T" : "E");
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
    case TILE_HOT:
    case TILE_MOULD:
        tile_label(canvas, tile, 0, &iron, (char[]){map_at(&scene->level->map, x, y), 0});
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
    canvas_fill(
        canvas,
        (struct rectangle){column - reach, row - half_height, 2 * reach + 1, 2 * half_height + 1},
        &player);
    canvas_put(canvas, column, row, '@', &colour_ink, NULL);
    /* A tile of one row has room for the arrow only at a side. */
    int across = reach == 0 && input_y(state->facing) ? 1 : input_x(state->facing);
    canvas_put(canvas, column + across * (reach + 1), row + input_y(state->facing) * reach,
               arrows[state->facing], &player, NULL);
}

static void mark_faced(struct canvas *canvas, struct rectangle tile)
{
    if (tile.rows == 1)
        return;
    static const uint32_t corners[] = {U'╭', U'╮', U'╰', U'╯'};
    for (int corner = 0; corner < 4; corner++)
        canvas_put(canvas, tile.column + corner % 2 * (tile.columns - 1),
                   tile.row + corner / 2 * (tile.rows - 1), corners[corner], &player, NULL);
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct map *map = &scene->level->map;
    const struct melt_state *state = state_of(scene);
    struct grid grid = scene_lay_out(
        scene, canvas, (struct rectangle){state->x, state->y, map->columns, map->rows}, 0, 0);
    int faced_x = state->x + input_x(state->facing);
    int faced_y = state->y + input_y(state->facing);
    canvas_clear(canvas, &colour_page);
    struct rectangle seen = grid_visible(&grid, canvas, map->columns, map->rows);
    for (int y = seen.row; y < seen.row + seen.rows; y++) {
        for (int x = seen.column; x < seen.column + seen.columns; x++) {
            struct rectangle tile = grid_tile(&grid, x, y);
            canvas_fill(canvas, tile, x == faced_x && y == faced_y ? &faced_floor : &floor_colour);
            draw_contents(scene, canvas, tile, x, y);
        }
    }
    struct rectangle here = grid_tile(&grid, state->x, state->y);
    draw_player(state, canvas, here);
    if (scene->state->status == STATUS_PLAYING)
        mark_faced(canvas, grid_tile(&grid, faced_x, faced_y));
    scene_mark_ghost(scene, canvas, &grid);
    scene->focus_row = here.row + here.rows / 2;
}

static void draw_key(struct pen *pen, int length)
{
    struct pen top = *pen;
    struct pen shaft = {pen->canvas, pen->column, pen->row + 1};
    struct pen bottom = {pen->canvas, pen->column, pen->row + 2};
    pen_write(&top, &wax, "╭─╮");
    pen_write(&shaft, &wax, "│ ├");
    pen_write(&bottom, &wax, "╰─╯");
    for (int segment = 1; segment <= length; segment++) {
        pen_write(&shaft, &wax, "━█");
        pen_format(&bottom, segment == length ? &fitting : &spent, " %d", segment);
    }
    pen->row += 4;
}

static void describe_use(const struct scene *scene, char *text, size_t size)
{
    const struct melt_state *state = state_of(scene);
    const char *refusal = melt_use_refusal(scene->level, state);
    enum tile tile = melt_faced_tile(scene->level, state);
    if (refusal)
        text_format(text, size, "%s", refusal);
    else if (tile == TILE_DROP)
        text_format(text, size, "Adds the wax, so the key grows to %d.", state->length + 1);
    else
        text_format(text, size, "%s the key to %d.",
                    tile == TILE_LOCK ? "Opens the lock, and melts" : "Melts", state->length - 1);
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    pen_figure(pen, "Key", "%d", state_of(scene)->length);
    pen_figure(pen, "Moves", "%d", state_of(scene)->moves);
    if (scene->has_ghost)
        pen_figure(pen, "Ghost's key", "%d", scene->ghost.figure);
}

static void draw_panel(const struct scene *scene, struct pen *pen)
{
    const struct melt_state *state = state_of(scene);
    struct pen line = *pen;
    pen_figure(&line, "Key", "%d", state->length);
    pen_figure(&line, "Moves", "%d", state->moves);
    pen->row += 2;
    scene_tell_of_ghost(scene, (struct pen){pen->canvas, pen->column, pen->row - 1}, "Ghost's key");
    draw_key(pen, state->length);
    if (scene->state->status != STATUS_PLAYING)
        return;

    char use[64];
    int below = pen->row + 4;
    describe_use(scene, use, sizeof use);
    pen_paragraph(pen, &colour_dim, "If you use it now:");
    pen_paragraph(pen, melt_use_refusal(scene->level, state) ? &colour_text : &fitting, use);
    pen->row = below;
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct melt_state *state = state_of(scene);
    text_format(text, size, "Out in %d move%s, with %d lock%s opened.", state->moves,
                text_plural(state->moves), state->opened, text_plural(state->opened));
}

static void advise(struct scene *scene, const struct play *way)
{
    const struct melt_state *state = state_of(scene);
    input_bits first = way->runs[0].input;
    enum tile tile =
        melt_tile(scene->level, state, state->x + input_x(first), state->y + input_y(first));
    if (first == MELT_USE)
        scene_say(scene, &colour_note, "Hint: use the key now.");
    else if (tile == TILE_LOCK || tile == TILE_CANDLE || tile == TILE_DROP)
        scene_say(scene, &colour_note, "Hint: face %s, and use the key.",
                  melt_direction_name(first));
    else
        scene_say(scene, &colour_note, "Hint: step %s.", melt_direction_name(first));
}

static bool click(struct scene *scene, int column, int row, struct play *moves)
{
    const struct melt_state *state = state_of(scene);
    struct box tile = scene->first_tile;
    if (tile.right == tile.left || column < tile.left || row < tile.top)
        return true;
    int x = (int)((column - tile.left) / (tile.right - tile.left));
    int y = (int)((row - tile.top) / (tile.bottom - tile.top));
    if (!melt_route(scene->level, state, x, y, moves))
        return false;
    if (moves->length == 0 && (x != state->x || y != state->y))
        scene_say(scene, &colour_bad, "There is no way there.");
    return true;
}

const struct view melt_view = {
    .themes = key_themes,
    .accent = &accent,
    .legend = legend,
    .swatches = swatches,
    .swatch_columns = 3,
    .panel_columns = 24,
    .notice = notice,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .draw_panel = draw_panel,
    .describe_end = describe_end,
    .advise = advise,
    .click = click,
};
