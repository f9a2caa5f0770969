#include "art/pegs.h"
#include "games/pegs/cursor.h"

enum { LABEL_COLUMNS = 2 };

static const struct colour accent = {.xterm = 79, GREEN, .bold = true};
static const struct colour felt = {.xterm = 23, BLACK};
static const struct colour under_cursor = {.xterm = 37, BLUE};
static const struct colour pit = {.xterm = 234, BLUE};
static const struct colour pit_mark = {.xterm = 73, WHITE};
static const struct colour resting = {.xterm = 137, YELLOW, LAYER_SOLID, U'●'};
static const struct colour ready = {.xterm = 223, WHITE, LAYER_SOLID};
static const struct colour lifted = {.xterm = 208, RED, LAYER_SOLID, .safe = 75};
static const struct colour target = {.xterm = 84, GREEN, .bold = true, .safe = 231};
static const struct colour gold = {.xterm = 220, YELLOW, .bold = true};

static const struct legend legend[] = {
    {NULL, NULL, &resting, "peg"},
    {"↓", &colour_ink, &ready, "peg that can jump"},
    {"+", &colour_ink, &ready, "one with several jumps"},
    {"◆", &colour_ink, &lifted, "the chosen peg"},
    {"×", &target, &felt, "where it can land"},
    {"( )", &gold, &felt, "the goal"},
    {"[ ]", &colour_strong, &under_cursor, "the cursor"},
    {0},
};

static const struct swatch swatches[] = {
    {"o", &ready, &felt},
    {".", &pit_mark, &felt},
    {"#", &colour_faint, &colour_page},
    {"*@", &gold, &felt},
    {0},
};

/* What a hole holds, as one character and as a disc with a mark on it. */
struct face {
    const char *glyph;
    const struct colour *glyph_colour;
    const struct colour *disc;
    const char *mark;
    const struct colour *mark_colour;
};

static const struct pegs_state *state_of(const struct scene *scene)
{
    return (const struct pegs_state *)scene->state;
}

static struct face face_of(struct scene *scene, struct hole hole)
{
    static const char *const arrows[16] = {
        [INPUT_LEFT] = "←", [INPUT_RIGHT] = "→",  [INPUT_UP] = "↑",
        [INPUT_DOWN] = "↓", [INPUT_ACROSS] = "↔", [INPUT_UPRIGHT] = "↕"};
    const struct board *board = scene->level->data;
    const struct pegs_state *state = state_of(scene);
    struct hole chosen = cursor_of(scene)->chosen;
    input_bits ways = pegs_ways(board, state, hole);
    if (same_hole(hole, chosen))
        return (struct face){"◆", &lifted, &lifted, "◆", &colour_ink};
    if (ways)
        return (struct face){"◉", &ready, &ready, arrows[ways] ? arrows[ways] : "+", &colour_ink};
    if (holes_include(state->pegs, hole))
        return (struct face){"●", &resting, &resting, "", &colour_ink};
    if (!pegs_refusal(board, state, chosen, hole))
        return (struct face){"×", &target, &pit, "×", &target};
    return (struct face){"·", &pit_mark, &pit, "", &pit_mark};
}

static void draw_disc(struct canvas *canvas, struct rectangle tile, struct face face)
{
    if (tile.rows == 3) {
        tile_label(canvas, tile, -1, face.disc, "▄▄▄");
        canvas_fill(canvas, (struct rectangle){tile.column + 1, tile.row + 1, 5, 1}, face.disc);
        tile_label(canvas, tile, 1, face.disc, "▀▀▀");
    } else {
        /* Two overlapping discs make the odd width that centres on a tile. */
        int diameter = 2 * tile.rows - 2;
        canvas_disc(canvas, tile.column + 1, 2 * tile.row + 1, diameter, face.disc);
        canvas_disc(canvas, tile.column + 2, 2 * tile.row + 1, diameter, face.disc);
    }
    tile_label(canvas, tile, 0, face.mark_colour, face.mark);
}

static void draw_letter(struct canvas *canvas, struct rectangle tile, struct face face)
{
    bool backed = tile.rows > 1 && face.disc != &pit && canvas->look.depth != DEPTH_NONE;
    if (backed)
        canvas_fill(
            canvas,
            (struct rectangle){tile.column + tile.columns / 2 - 1, tile.row + tile.rows / 2, 3, 1},
            face.disc);
    tile_label(canvas, tile, 0, backed ? &colour_ink : face.glyph_colour, face.glyph);
    if (face.disc == &ready)
        tile_label(canvas, tile, 1, &ready, face.mark);
}

static void draw_brackets(struct canvas *canvas, struct rectangle tile, int reach, const char *pair,
                          const struct colour *colour)
{
    int column = tile.column + tile.columns / 2;
    int row = tile.row + tile.rows / 2;
    canvas_put(canvas, column - reach, row, (uint32_t)pair[0], colour, NULL);
    canvas_put(canvas, column + reach, row, (uint32_t)pair[1], colour, NULL);
}

static void draw_hole(struct scene *scene, struct canvas *canvas, struct hole hole)
{
    const struct board *board = scene->level->data;
    const struct cursor *cursor = cursor_of(scene);
    struct rectangle tile = grid_tile(&cursor->grid, hole.column, hole.row);
    struct face face = face_of(scene, hole);
    bool pointed_at = same_hole(hole, cursor->at) && !scene->preview && !scene->pointed &&
                      scene->state->status == STATUS_PLAYING;
    bool as_disc = tile.rows > 2 && !canvas->look.ascii && canvas->look.depth != DEPTH_NONE;

    canvas_fill(canvas, tile, pointed_at ? &under_cursor : &felt);
    if (as_disc)
        draw_disc(canvas, tile, face);
    else
        draw_letter(canvas, tile, face);
    if (same_hole(hole, board->goal))
        draw_brackets(canvas, tile, 1, "()",
                      tile.rows > 1 && face.disc != &pit ? &colour_ink : &gold);
    if (pointed_at)
        draw_brackets(canvas, tile, as_disc ? tile.columns / 2 : min_int(tile.rows, 2), "[]",
                      &colour_strong);
}

static void draw_coordinates(const struct board *board, const struct grid *grid,
                             struct canvas *canvas)
{
    for (int column = 0; column < board->columns; column++) {
        struct rectangle tile = grid_tile(grid, column, 0);
        int middle = tile.column + tile.columns / 2;
        if (middle >= LABEL_COLUMNS)
            canvas_put(canvas, middle, max_int(tile.row - 1, 0), (uint32_t)('a' + column),
                       &colour_dim, &colour_page);
    }
    for (int row = 0; row < board->rows; row++) {
        struct rectangle tile = grid_tile(grid, 0, row);
        struct pen pen = {canvas, max_int(tile.column - LABEL_COLUMNS - 1, 0),
                          tile.row + tile.rows / 2};
        if (pen.row > 0)
            pen_format(&pen, &colour_dim, "%2d", row + 1);
    }
}

static void draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    struct rectangle inside = {LABEL_COLUMNS, 1, canvas->columns, canvas->rows};
    bool labelled = !scene->preview && !scene->pointed;
    if (!labelled)
        inside.column = inside.row = 0;
    struct canvas table = canvas_part(canvas, inside);
    cursor->grid = scene_lay_out(
        scene, &table,
        (struct rectangle){cursor->at.column, cursor->at.row, board->columns, board->rows},
        board->corner.column, board->corner.row);
    canvas_clear(canvas, &colour_page);
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            draw_hole(scene, &table, hole);
    }
    if (state_of(scene)->moves > 0)
        scene_mark_ghost(scene, &table, &cursor->grid);
    /* From here on the grid is measured from the whole field, as clicks are. */
    cursor->grid.left += inside.column;
    cursor->grid.top += inside.row;
    if (labelled)
        draw_coordinates(board, &cursor->grid, canvas);
    scene->focus_row = grid_tile(&cursor->grid, 0, cursor->at.row).row;
}

static void write_figure(struct pen *pen, const char *label, const char *value)
{
    struct pen line = *pen;
    pen_format(&line, &colour_dim, "%-11s", label);
    pen_write(&line, &colour_strong, value);
    pen->row++;
}

static void write_hole(struct pen *pen, const char *label, struct hole hole, const char *none)
{
    char name[16];
    text_format(name, sizeof name, "%c%d", 'a' + hole.column, hole.row + 1);
    write_figure(pen, label, same_hole(hole, NO_HOLE) ? none : name);
}

static void write_count(struct pen *pen, const char *label, int count)
{
    char digits[16];
    text_format(digits, sizeof digits, "%d", count);
    write_figure(pen, label, digits);
}

static void draw_status(const struct scene *scene, struct pen *pen)
{
    pen_figure(pen, "Pegs left", "%d", state_of(scene)->count);
    pen_figure(pen, "Moves", "%d", state_of(scene)->moves);
    if (scene->has_ghost)
        pen_figure(pen, "Ghost's", "%d", scene->ghost.figure);
}

static void draw_panel(const struct scene *scene, struct pen *pen)
{
    const struct board *board = scene->level->data;
    const struct cursor *cursor = (const struct cursor *)&scene->memory;
    write_count(pen, "Pegs left", state_of(scene)->count);
    write_count(pen, "Moves", state_of(scene)->moves);
    write_hole(pen, "Goal", board->goal, "anywhere");
    scene_tell_of_ghost(scene, *pen, "Ghost's pegs");
    pen->row += 1 + scene->has_ghost;
    if (scene->state->status != STATUS_PLAYING)
        return;

    write_hole(pen, "Cursor", cursor->at, "");
    write_hole(pen, "Chosen", cursor->chosen, "none");
    pen->row++;
    int below = pen->row + 4;
    if (same_hole(cursor->chosen, NO_HOLE))
        pen_paragraph(pen, &colour_text, "Choose a peg that can jump, or click it.");
    else if (same_hole(cursor->chosen, cursor->at))
        pen_paragraph(pen, &colour_text,
                      "Point to a × with an arrow, or choose again to put it back.");
    else
        pen_paragraph(pen, &colour_text, "Now land it.");
    pen->row = below;
}

static void describe_end(const struct scene *scene, char *text, size_t size)
{
    const struct pegs_state *state = state_of(scene);
    if (scene->state->status == STATUS_WON)
        text_format(text, size, "The last one stands, after %d move%s.", state->moves,
                    text_plural(state->moves));
    else if (state->count == 1)
        text_format(text, size, "One peg is left, but not in the goal.");
    else
        text_format(text, size, "No jump is left, and %d pegs still stand.", state->count);
}

const struct view pegs_view = {
    .themes = pegs_themes,
    .accent = &accent,
    .legend = legend,
    .swatches = swatches,
    .swatch_columns = 3,
    .panel_columns = 24,
    .start = cursor_start,
    .notice = cursor_notice,
    .draw_field = draw_field,
    .draw_status = draw_status,
    .draw_panel = draw_panel,
    .describe_end = describe_end,
    .advise = cursor_advise,
    .act = cursor_act,
    .click = cursor_click,
};
