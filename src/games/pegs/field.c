#include "games/pegs/field.h"

#include <math.h>

#include "art/pegs.h"
#include "canvas/tile.h"
#include "games/pegs/cursor.h"
#include "games/pegs/surface.h"

/* What the functions that draw one frame share. */
struct field_drawing {
    const struct scene *scene;
    const struct cursor *cursor;
    struct canvas *canvas;
    struct hole chosen; /* NO_HOLE if no peg is shown as chosen */
    struct hole lifted; /* the hole whose peg is in the air, or NO_HOLE */
};

static void draw_tile(const struct field_drawing *field, int tile, struct rectangle area,
                      uint32_t name)
{
    tile_draw(field->canvas, field->scene->theme, tile, area, name);
}

static struct rectangle area_of(const struct field_drawing *field, struct hole hole)
{
    return layout_hole_area(&field->cursor->grid, hole);
}

/* Returns the part of a hole's area that its peg takes, between the columns for the cursor. */
static struct rectangle peg_area(const struct field_drawing *field, struct hole hole)
{
    struct rectangle area = area_of(field, hole);
    return rectangle_at(area.column + 1, area.row, area.columns - 2, area.rows);
}

/* Returns the row of a hole's area that has the character which names what is there. */
static int name_row(struct rectangle area)
{
    return area.row + (area.rows - 1) / 2;
}

static void draw_piece(const struct field_drawing *field, struct hole hole)
{
    const struct board *board = field->scene->level->data;
    const struct pegs_state *state = pegs_state_of(field->scene);
    struct rectangle area = peg_area(field, hole);
    bool has_peg = holes_include(state->pegs, hole) && !same_hole(hole, field->lifted);
    if (has_peg && same_hole(hole, field->chosen))
        draw_tile(field, PEGS_CHOSEN_PEG, area, U'◆');
    else if (has_peg && pegs_jump_directions(board, state, hole))
        draw_tile(field, PEGS_READY_PEG, area, U'◉');
    else if (has_peg)
        draw_tile(field, PEGS_PEG, area, U'●');
    else if (!pegs_refusal(board, state, field->chosen, hole))
        draw_tile(field, PEGS_LANDING_HOLE, area, U'×');
    else if (holes_include(board->targets, hole))
        draw_tile(field, PEGS_TARGET_HOLE, area, U'★');
    else
        draw_tile(field, PEGS_HOLE, area, U'·');
}

static void draw_holes(const struct field_drawing *field)
{
    const struct board *board = field->scene->level->data;
    for (struct hole hole = {0, 0}; hole.row < board->rows; hole.row++) {
        for (hole.column = 0; hole.column < board->columns; hole.column++) {
            if (!holes_include(board->holes, hole))
                continue;
            if (holes_include(board->targets, hole))
                draw_tile(field, PEGS_TARGET, area_of(field, hole), 0);
            draw_piece(field, hole);
        }
    }
}

static void draw_cursor(const struct field_drawing *field)
{
    struct rectangle area = area_of(field, field->cursor->at);
    int gap = field->cursor->grid.tile_rows - area.rows;
    draw_tile(field, PEGS_CURSOR_FRAME,
              rectangle_at(area.column, area.row - gap, area.columns, area.rows + 2 * gap), 0);
}

/* Draws a jump in progress. The peg flies in an arc, and the one that it passes shrinks. */
static void draw_hop(const struct field_drawing *field)
{
    input_bits jump = field->cursor->last_jump;
    double done = 1 - field->scene->animation_ticks / (HOP_TICKS + 1.0);
    struct rectangle from = peg_area(field, jump_from(jump));
    struct rectangle to = peg_area(field, jump_to(jump));
    struct rectangle over = peg_area(field, jump_over(jump));
    int lost = (int)(max_double(2 * done - 1, 0) * (over.rows + 1));
    draw_tile(field, PEGS_PEG,
              rectangle_at(over.column, over.row + lost / 2, over.columns, over.rows - lost), U'●');
    from.column += (int)rint((to.column - from.column) * done);
    from.row += (int)rint((to.row - from.row) * done - 4 * done * (1 - done) * from.rows);
    draw_tile(field, PEGS_CHOSEN_PEG, from, U'◆');
}

static void draw_dragged_peg(const struct field_drawing *field)
{
    struct rectangle area = peg_area(field, field->lifted);
    area.column = field->cursor->drag.column - area.columns / 2;
    area.row += field->cursor->drag.row - name_row(area);
    draw_tile(field, PEGS_CHOSEN_PEG, area, U'◆');
}

void pegs_draw_field(struct scene *scene, struct canvas *canvas)
{
    const struct board *board = scene->level->data;
    struct cursor *cursor = cursor_of(scene);
    bool played = !scene->preview && !scene->follows_editor_cursor;
    bool hopping = played && scene->animation_ticks > 0 && !canvas->look.still;
    struct field_drawing field = {.scene = scene,
                                  .cursor = cursor,
                                  .canvas = canvas,
                                  .chosen = played ? cursor->chosen : NO_HOLE,
                                  .lifted = hopping ? jump_to(cursor->last_jump) : NO_HOLE};
    if (cursor->drag.has_moved)
        field.lifted = cursor->chosen;
    cursor->grid = layout_board(scene, canvas, cursor->at);
    struct rectangle at = area_of(&field, cursor->at);
    struct vector ghost = scene->ghosts[0].pose.position;
    struct hole ghost_hole = {(int)ghost.x, (int)ghost.y};

    surface_draw(scene, canvas, &cursor->grid);
    draw_holes(&field);
    if (played && scene->state->status == STATUS_PLAYING)
        draw_cursor(&field);
    if (holes_include(board->holes, ghost_hole))
        scene_mark_ghost(scene, canvas, area_of(&field, ghost_hole));
    if (played)
        surface_write_coordinates(scene, canvas, &cursor->grid);
    if (cursor->drag.has_moved)
        draw_dragged_peg(&field);
    else if (hopping)
        draw_hop(&field);
    scene->focus_column = at.column + at.columns / 2;
    scene->focus_row = name_row(at);
}
