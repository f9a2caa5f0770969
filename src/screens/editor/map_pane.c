#include "screens/editor/map_pane.h"

#include <math.h>
#include <string.h>

#include "base/language.h"

enum { RULER_COLUMNS = 7, NARROWEST_PICTURE = 28 };

/*
 * The cursor and the selection must stand out from every game's background, even a garden's sand.
 */
static const struct colour cursor_colour = {.xterm = 201, WHITE, .inverse = true};
static const struct colour selection_colour = {.xterm = 117, CYAN, .inverse = true};

const struct symbol_style *symbol_style_of(const struct game *game, char symbol)
{
    static const struct symbol_style unknown = {"", &colour_dark_text, &colour_bad};
    if (map_is_unknown_symbol(symbol))
        return &unknown;
    const struct symbol_style *style = game->view->symbol_styles;
    while (!strchr(style->characters, symbol))
        style++;
    return style;
}

double map_pane_seconds(const struct editor *editor, const struct level *level)
{
    const struct view *view = level->game->view;
    return view->time_cycle
               ? view->time_cycle->period(level) * editor->time_cycle_step / view->time_cycle->steps
               : view->row_seconds * editor->cursor.row;
}

struct cell_position map_pane_cell_at(const struct editor *editor, int column, int row)
{
    struct box tile = editor->first_tile;
    return (struct cell_position){
        (int)floor((column + 0.5 - tile.left) / (tile.right - tile.left)),
        (int)floor((row - MAP_PANE_ROW + 0.5 - tile.top) / (tile.bottom - tile.top))};
}

/* Returns the part of `area`, in map cells, that `canvas` shows at least in part. */
static struct rectangle clip_to_visible(const struct editor *editor, const struct canvas *canvas,
                                        struct rectangle area)
{
    struct cell_position first = map_pane_cell_at(editor, -1, MAP_PANE_ROW - 1);
    struct cell_position last =
        map_pane_cell_at(editor, canvas->columns, MAP_PANE_ROW + canvas->rows);
    int column = max_int(area.column, first.column);
    int row = max_int(area.row, first.row);
    return rectangle_at(column, row, min_int(area.column + area.columns, last.column + 1) - column,
                        min_int(area.row + area.rows, last.row + 1) - row);
}

/*
 * Draws a symbol in the middle of a map cell. Round it, a large cell of the picture stays visible.
 */
static void draw_cell(const struct editor *editor, struct canvas *canvas, struct cell_position cell,
                      char symbol, struct symbol_style style)
{
    struct box tile = editor->first_tile;
    double width = tile.right - tile.left;
    double height = tile.bottom - tile.top;
    int columns = clamp_int((int)width, 1, editor->document->draft.game->view->editor_cell_columns);
    int column = (int)floor(tile.left + (cell.column + 0.5) * width - columns / 2.0 + 0.49);
    int row = (int)floor(tile.top + (cell.row + 0.5) * height);
    for (int i = 0; i < columns; i++)
        canvas_put(canvas, column + i, row, i == (columns - 1) / 2 ? (uint32_t)symbol : ' ',
                   style.fore, style.back);
}

/* Draws the symbols of `area` on the colour `back` or, if that is NULL, in their own colours. */
static void draw_area(const struct editor *editor, struct canvas *canvas, struct rectangle area,
                      const struct colour *back)
{
    area = clip_to_visible(editor, canvas, area);
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++) {
            char symbol = map_at(&editor->document->draft.map, column, row);
            draw_cell(editor, canvas, (struct cell_position){column, row},
                      (char)(map_is_unknown_symbol(symbol) ? '?' : symbol),
                      back ? (struct symbol_style){"", &colour_dark_text, back}
                           : *symbol_style_of(editor->document->draft.game, symbol));
        }
    }
}

/* Draws the selection, the cell at which the level has a problem, and the cursor. */
static void draw_highlights(struct editor *editor, struct canvas *canvas)
{
    const struct review *review = &editor->reviews.review;
    const struct map *map = &editor->document->draft.map;
    struct cell_position at = editor->cursor;
    struct rectangle problem_cell = rectangle_at(0, 0, 1, 1);
    if (editor->mode == EDITOR_FILLING)
        draw_area(editor, canvas, editor_selection(editor), &selection_colour);
    if (editor->mode == EDITOR_RESIZING) {
        draw_area(editor, canvas, rectangle_at(at.column, 0, 1, map->rows), &selection_colour);
        draw_area(editor, canvas, rectangle_at(0, at.row, map->columns, 1), &selection_colour);
    }
    for (int i = 0; editor->mode == EDITOR_MOVING_BACKWARD && i < editor->backward.count; i++) {
        struct cell_position start = editor->backward.starts[i];
        draw_area(editor, canvas, rectangle_at(start.column, start.row, 1, 1), &selection_colour);
    }
    if (!review->replay.level && review_cache_is_current(&editor->reviews, editor->document) &&
        draft_locate(&editor->document->draft, review->problem.place, &problem_cell.column,
                     &problem_cell.row))
        draw_area(editor, canvas, problem_cell, &colour_bad);
    draw_area(editor, canvas, rectangle_at(at.column, at.row, 1, 1), &cursor_colour);
}

/*
 * Returns the first cell to show along one axis, given the present `first` and room for `shown` of
 * `count` cells. A map that fits is centred. Otherwise it scrolls only when the cursor nears an
 * edge, which keeps it still under the mouse.
 */
static int scroll_to_cursor(int first, int cursor, int shown, int count, bool by_mouse)
{
    int margin = by_mouse ? 0 : shown / 8;
    if (count <= shown)
        return (count - shown) / 2;
    return clamp_int(clamp_int(first, cursor + margin - shown + 1, cursor - margin), 0,
                     count - shown);
}

/* Writes each row's time to the left of a map that is a timeline. */
static void draw_ruler(const struct editor *editor, struct canvas *canvas)
{
    for (int i = 0; i < canvas->rows; i++) {
        int row = editor->scroll.y + i;
        if (row >= 0 && row < editor->document->draft.map.rows)
            pen_format(&(struct pen){canvas, (int)editor->first_tile.left - RULER_COLUMNS, i},
                       row == editor->cursor.row ? &colour_strong : &colour_dim, "%5.1fs",
                       row * editor->document->draft.game->view->row_seconds);
    }
}

/* Draws the map as symbols, leaving `ruler` columns on the left for the times of its rows. */
static void draw_symbols(struct editor *editor, struct canvas *canvas, int ruler)
{
    const struct map *map = &editor->document->draft.map;
    int width = editor->document->draft.game->view->editor_cell_columns;
    struct camera *scroll = &editor->scroll;
    scroll->x = scroll_to_cursor(scroll->x, editor->cursor.column,
                                 (canvas->columns - ruler) / width, map->columns, editor->dragging);
    scroll->y =
        scroll_to_cursor(scroll->y, editor->cursor.row, canvas->rows, map->rows, editor->dragging);
    editor->first_tile =
        box_at((struct vector){ruler - scroll->x * width, -scroll->y}, (struct vector){width, 1});
    draw_area(editor, canvas, rectangle_at(0, 0, map->columns, map->rows), NULL);
    if (ruler)
        draw_ruler(editor, canvas);
}

/*
 * Draws the level as its game does. Returns the box of the map's top left cell, which is empty if
 * the game's picture does not show the map.
 */
static struct box draw_picture(struct editor *editor, struct canvas *canvas, bool small)
{
    const struct level_snapshot *snapshot = &editor->snapshots.shown;
    struct scene scene;
    scene_start(&scene, snapshot->level, snapshot->session.state);
    scene.preview = small;
    scene.follows_editor_cursor = true;
    /* The camera stays still during a drag, so that the picture does not slide under the mouse. */
    if (!editor->dragging || small)
        editor->camera_target = editor->cursor;
    scene.editor_cursor = (struct vector){editor->camera_target.column, editor->camera_target.row};
    scene.camera = editor->camera;
    snapshot->level->game->view->draw_field(&scene, canvas);
    editor->camera = scene.camera;
    return scene.first_tile;
}

/* Draws the small, framed picture that fills `canvas` from the column `left` on. */
static void draw_side_picture(struct editor *editor, struct canvas *canvas, int left)
{
    struct rectangle area = rectangle_at(left, 0, canvas->columns - left, canvas->rows);
    struct canvas inside =
        canvas_part(canvas, rectangle_at(left + 1, 1, area.columns - 2, area.rows - 2));
    canvas_border(canvas, area, BORDER_ROUND, &colour_faint);
    if (editor->snapshots.shown.session.state)
        draw_picture(editor, &inside, true);
    else if (editor->mode != EDITOR_MOVING_BACKWARD && editor->reviews.review.problem.message[0] &&
             !editor->reviews.review.replay.level)
        text_centre(&inside, inside.rows / 2, &colour_dim, _("No picture until mended"));
}

void map_pane_draw(struct editor *editor, struct canvas *canvas)
{
    const struct view *view = editor->document->draft.game->view;
    editor->map_pane = rectangle_at(0, MAP_PANE_ROW, canvas->columns, canvas->rows);
    if (editor->shows_picture && editor->snapshots.shown.session.state) {
        struct box tile = draw_picture(editor, canvas, false);
        if (tile.right > tile.left) {
            editor->first_tile = tile;
            draw_highlights(editor, canvas);
        } else {
            editor->map_pane.columns = 0;
        }
        return;
    }
    int ruler = view->row_seconds > 0 ? RULER_COLUMNS : 0;
    int needed = ruler + editor->document->draft.map.columns * view->editor_cell_columns + 2;
    if (canvas->columns - needed >= NARROWEST_PICTURE) {
        editor->map_pane.columns = max_int(needed, canvas->columns * 2 / 5);
        draw_side_picture(editor, canvas, editor->map_pane.columns);
    }
    struct canvas part =
        canvas_part(canvas, rectangle_at(0, 0, editor->map_pane.columns, canvas->rows));
    draw_symbols(editor, &part, ruler);
    draw_highlights(editor, &part);
}
