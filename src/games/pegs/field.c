#include "games/pegs/field.h"

#include "art/pegs.h"
#include "base/random.h"
#include "games/pegs/cursor.h"
#include "games/pegs/pieces.h"

/* The width that is kept for the row numbers. */
enum { LABEL_COLUMNS = 2 };

/* What the functions that draw one frame share. */
struct field_drawing {
    struct board_surface surface;
    struct scene *scene;
    struct canvas *canvas;
    bool in_pixels;          /* if false, pegs are drawn as characters */
    bool hopping;            /* a jump is being animated */
    struct hole cursor_hole; /* NO_HOLE if the cursor is hidden */
};

/* How a hole and its peg are shown. */
struct hole_appearance {
    colour_index body; /* the peg's colour, or NO_COLOUR_INDEX for an empty hole */
    const char *glyph; /* stands for the hole when there are no pixels */
    const char *mark;  /* is written on the drawn peg or hole; it may be empty */
    colour_index glyph_colour;
};

/* Returns the arrow for a peg's set of jump directions, or "+" if no one arrow shows them. */
static const char *arrow_of(unsigned directions, bool triangular)
{
    /* A board's directions come in opposite pairs. */
    static const char *const square[1 << MAX_JUMP_DIRECTIONS] = {[1] = "←", "→",       "↔",
                                                                 "↑",       [8] = "↓", [12] = "↕"};
    static const char *const staggered[1 << MAX_JUMP_DIRECTIONS] = {
        [1] = "←", "→", "↔", "↖", [8] = "↘", [16] = "↗", [32] = "↙"};
    const char *arrow = triangular ? staggered[directions] : square[directions];
    return arrow ? arrow : "+";
}

static struct hole_appearance appearance_of(const struct field_drawing *field, struct hole hole)
{
    const struct board *board = field->surface.board;
    const struct pegs_state *state = (const struct pegs_state *)field->scene->state;
    const struct cursor *cursor = cursor_of(field->scene);
    unsigned directions =
        state->common.status == STATUS_PLAYING ? pegs_jump_directions(board, state, hole) : 0;
    const char *star = holes_include(board->targets, hole) ? "★" : "";
    bool in_the_air = field->hopping && same_hole(hole, jump_to(cursor->last_jump));
    if (same_hole(hole, cursor->chosen))
        return (struct hole_appearance){
            .body = PEGS_CHOSEN, .glyph = "◆", .mark = "◆", .glyph_colour = PEGS_CHOSEN};
    if (directions && !in_the_air)
        return (struct hole_appearance){.body = PEGS_READY,
                                        .glyph = "◉",
                                        .mark = arrow_of(directions, board->triangular),
                                        .glyph_colour = PEGS_READY};
    if (holes_include(state->pegs, hole) && !in_the_air)
        return (struct hole_appearance){
            .body = PEGS_RESTING, .glyph = "●", .mark = star, .glyph_colour = PEGS_RESTING_GLINT};
    if (!pegs_refusal(board, state, cursor->chosen, hole))
        return (struct hole_appearance){
            .body = NO_COLOUR_INDEX, .glyph = "×", .mark = "×", .glyph_colour = PEGS_LANDING};
    return (struct hole_appearance){.body = NO_COLOUR_INDEX,
                                    .glyph = *star ? star : "·",
                                    .mark = star,
                                    .glyph_colour = *star ? PEGS_STAR : PEGS_PIT_MARK};
}

static void draw_piece(const struct field_drawing *field, struct hole hole)
{
    colour_index body = appearance_of(field, hole).body;
    if (body)
        pieces_draw_peg(&field->surface, pieces_centre(&field->surface, hole), 1, body);
    else
        pieces_draw_empty_hole(&field->surface, hole);
}

/* Draws a jump in progress. The peg flies in an arc, and the peg that it passes over shrinks. */
static void draw_hop(const struct field_drawing *field)
{
    const struct board_surface *surface = &field->surface;
    input_bits jump = cursor_of(field->scene)->last_jump;
    double done = 1 - field->scene->animation_ticks / (HOP_TICKS + 1.0);
    double height = 4 * done * (1 - done);
    struct vector at = vector_add(vector_scale(pieces_centre(surface, jump_from(jump)), 1 - done),
                                  vector_scale(pieces_centre(surface, jump_to(jump)), done));
    at.y -= height * surface->grid.tile_rows;
    pieces_draw_peg(surface, pieces_centre(surface, jump_over(jump)),
                    1 - max_double(1.6 * done - 0.8, 0), PEGS_RESTING);
    pieces_draw_peg(surface, at, 1, PEGS_CHOSEN);
}

/*
 * Returns the row for a hole's text. With an even number of rows, the upper of the middle two holds
 * more of a peg that is drawn in pixels.
 */
static int middle_row(const struct field_drawing *field, struct rectangle place)
{
    return place.row + (place.rows - field->in_pixels) / 2;
}

/* Writes a character `across` columns from a hole's middle. A NULL `back` keeps the background. */
static void write_at(const struct field_drawing *field, struct rectangle place, int across,
                     uint32_t glyph, const struct colour *fore, const struct colour *back)
{
    canvas_put(field->canvas, place.column + place.columns / 2 + across, middle_row(field, place),
               glyph, fore, back);
}

static void write_mark(const struct field_drawing *field, struct rectangle place,
                       struct hole_appearance appearance)
{
    const struct scene *scene = field->scene;
    struct span mark = span_of(appearance.mark);
    if (!span_is_empty(mark) && !field->hopping)
        write_at(field, place, 0, span_take_character(&mark),
                 appearance.body ? &colour_dark_text : scene_colour(scene, appearance.glyph_colour),
                 scene_colour(scene, appearance.body ? appearance.body : PEGS_PIT));
}

/*
 * Draws a hole in characters. A peg gets an outline if there is room, and a fill if there is
 * colour.
 */
static void write_piece(const struct field_drawing *field, struct rectangle place,
                        struct hole_appearance appearance)
{
    struct canvas *canvas = field->canvas;
    int column = place.column + place.columns / 2;
    int row = place.row + place.rows / 2;
    bool backed = appearance.body && place.rows > 1 && canvas->look.depth != DEPTH_NONE;
    bool outlined = appearance.body && place.rows > 2;
    const struct colour *own = scene_colour(field->scene, appearance.glyph_colour);
    const struct colour *colour = backed ? &colour_dark_text : own;
    if (backed) {
        const struct colour *body = scene_colour(field->scene, appearance.body);
        canvas_fill(canvas, rectangle_at(column - 1, row - outlined, 3, 1 + 2 * outlined), body);
        canvas_fill(canvas, rectangle_at(column - 2, row, 5 * outlined, 1), body);
    }
    if (outlined) {
        tile_label(canvas, place, -1, colour, ".-.");
        tile_label(canvas, place, 0, colour, "(   )");
        tile_label(canvas, place, 1, colour, "`-'");
    }
    tile_label(canvas, place, 0, colour, appearance.glyph);
    if (appearance.body == PEGS_READY)
        tile_label(canvas, place, 1, colour, appearance.mark);
}

static void write_hole(const struct field_drawing *field, struct hole hole)
{
    struct rectangle place = layout_hole_area(field->surface.board, &field->surface.grid, hole);
    struct hole_appearance appearance = appearance_of(field, hole);
    if (field->in_pixels) {
        write_mark(field, place, appearance);
        return;
    }
    write_piece(field, place, appearance);
    if (holes_include(field->surface.board->targets, hole)) {
        const struct colour *colour =
            appearance.body && place.rows > 1 ? &colour_dark_text : &colour_strong;
        write_at(field, place, -1, '{', colour, NULL);
        write_at(field, place, 1, '}', colour, NULL);
    }
}

static void write_cursor(const struct field_drawing *field)
{
    struct rectangle place =
        layout_hole_area(field->surface.board, &field->surface.grid, field->cursor_hole);
    const struct colour *back = scene_colour(field->scene, PEGS_CURSOR);
    int reach = max_int(place.columns / 2, min_int(place.rows, 3));
    write_at(field, place, -reach, '[', &colour_strong, back);
    write_at(field, place, reach, ']', &colour_strong, back);
}

static void write_coordinates(const struct field_drawing *field)
{
    const struct board *board = field->surface.board;
    const struct colour *label = scene_colour(field->scene, PEGS_LABEL);
    const struct colour *table = scene_colour(field->scene, PEGS_TABLE);
    struct rectangle first = layout_hole_area(board, &field->surface.grid, (struct hole){0, 0});
    int top = max_int(first.row - 2 - (board->triangular && first.rows > 1), 0);
    canvas_fill(field->canvas, rectangle_at(0, top, field->canvas->columns, 1), table);
    for (int column = 0; column < board->columns; column++) {
        int middle = first.column + first.columns / 2 + column * field->surface.grid.tile_columns;
        if (middle >= LABEL_COLUMNS)
            canvas_put(field->canvas, middle, top, (uint32_t)('a' + column), label, table);
    }
    for (int row = 0; row < board->rows; row++) {
        struct pen pen = {field->canvas, max_int(first.column - LABEL_COLUMNS - 2, 0),
                          middle_row(field, first) + row * first.rows};
        char number[16];
        text_format(number, sizeof number, "%d", row + 1);
        pen.column += board->rows > 9 && row < 9;
        if (pen.row > 0)
            pen_write_on(&pen, label, table, number);
    }
}

static void visit_holes(const struct field_drawing *field,
                        void (*visit)(const struct field_drawing *field, struct hole hole))
{
    const struct board *board = field->surface.board;
    for (int i = 0; i < board->columns * board->rows; i++) {
        struct hole hole = {i % board->columns, i / board->columns};
        if (holes_include(board->holes, hole))
            visit(field, hole);
    }
}

/* Draws all that is in pixels. The empty board is cached until the level or the layout changes. */
static void draw_picture(const struct field_drawing *field)
{
    const struct board_surface *surface = &field->surface;
    const struct grid *grid = &surface->grid;
    uint64_t key = hash_combine(
        hash_combine(hash_combine(hash_combine(field->scene->level->serial, grid->left), grid->top),
                     grid->tile_columns),
        grid->tile_rows);
    if (!picture_restore(&surface->picture, key)) {
        pieces_draw_board(surface);
        picture_cache(&surface->picture, key);
    }
    if (!same_hole(field->cursor_hole, NO_HOLE))
        pieces_draw_cursor(surface, field->cursor_hole);
    if (field->in_pixels)
        visit_holes(field, draw_piece);
    if (field->hopping)
        draw_hop(field);
    picture_show(&surface->picture);
}

void pegs_draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct board *board = scene->level->data;
    const struct look *look = &canvas->look;
    struct cursor *cursor = cursor_of(scene);
    bool played = !scene->preview && !scene->follows_editor_cursor;
    struct hole pointer = {(int)scene->editor_cursor.x - board->corner.column,
                           (int)scene->editor_cursor.y - board->corner.row};
    cursor->grid =
        layout_board(scene, canvas, played ? (struct hole){LABEL_COLUMNS, 1} : (struct hole){0, 0},
                     scene->follows_editor_cursor ? pointer : cursor->at);
    struct field_drawing field = {
        {picture_begin(canvas, scene->theme, NULL), board, cursor->grid}, scene, canvas};
    field.in_pixels = cursor->grid.tile_rows > 1 && !look->ascii && look->depth != DEPTH_NONE;
    field.hopping =
        scene->animation_ticks > 0 && played && field.in_pixels && !look->still && !look->lean;
    field.cursor_hole =
        played && !field.hopping && scene->state->status == STATUS_PLAYING ? cursor->at : NO_HOLE;

    draw_picture(&field);
    visit_holes(&field, write_hole);
    if (!same_hole(field.cursor_hole, NO_HOLE))
        write_cursor(&field);
    if (((const struct pegs_state *)scene->state)->moves > 0)
        scene_mark_ghost(scene, canvas, &cursor->grid);
    if (played)
        write_coordinates(&field);
    scene->focus_row = grid_tile(&cursor->grid, 0, cursor->at.row).row;
}
