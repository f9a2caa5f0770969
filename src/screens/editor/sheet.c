#include "screens/editor/sheet.h"

#include <math.h>
#include <string.h>

#include "base/language.h"

enum { RULER_COLUMNS = 7, NARROWEST_PICTURE = 28 };

/* These must stand out from every game's ground, the sand of a garden included. */
static const struct colour pointed = {.xterm = 201, WHITE, .inverse = true};
static const struct colour selected = {.xterm = 117, CYAN, .inverse = true};

const struct symbol_style *symbol_style_of(const struct game *game, char symbol)
{
    static const struct symbol_style strange = {"", &colour_dark_text, &colour_bad};
    if (map_is_unknown_symbol(symbol))
        return &strange;
    const struct symbol_style *symbol_style = game->view->symbol_styles;
    while (!strchr(symbol_style->characters, symbol))
        symbol_style++;
    return symbol_style;
}

double sheet_seconds(const struct editor *editor, const struct level *level)
{
    const struct view *view = level->game->view;
    return view->time_cycle
               ? view->time_cycle->period(level) * editor->time_cycle_step / view->time_cycle->steps
               : view->row_seconds * editor->cursor.row;
}

struct cell_position sheet_cell_at(const struct editor *editor, int column, int row)
{
    struct box tile = editor->first_tile;
    return (struct cell_position){
        (int)floor((column + 0.5 - tile.left) / (tile.right - tile.left)),
        (int)floor((row - SHEET_ROW + 0.5 - tile.top) / (tile.bottom - tile.top))};
}

/* The cells of the map that a canvas shows, at least in part. */
static struct rectangle visible(const struct editor *editor, const struct canvas *canvas,
                                struct rectangle area)
{
    struct cell_position first = sheet_cell_at(editor, -1, SHEET_ROW - 1);
    struct cell_position last = sheet_cell_at(editor, canvas->columns, SHEET_ROW + canvas->rows);
    int column = max_int(area.column, first.column);
    int row = max_int(area.row, first.row);
    return rectangle_at(column, row, min_int(area.column + area.columns, last.column + 1) - column,
                        min_int(area.row + area.rows, last.row + 1) - row);
}

/* Puts a symbol on a cell, however large that is drawn. A cell of the picture keeps its rim. */
static void draw_cell(const struct editor *editor, struct canvas *canvas, struct cell_position cell,
                      char symbol, struct symbol_style symbol_style)
{
    struct box tile = editor->first_tile;
    double width = tile.right - tile.left;
    double height = tile.bottom - tile.top;
    int columns = clamp_int((int)width, 1, editor->document->draft.game->view->editor_cell_columns);
    int column = (int)floor(tile.left + (cell.column + 0.5) * width - columns / 2.0 + 0.49);
    int row = (int)floor(tile.top + (cell.row + 0.5) * height);
    for (int i = 0; i < columns; i++)
        canvas_put(canvas, column + i, row, i == (columns - 1) / 2 ? (uint32_t)symbol : ' ',
                   symbol_style.fore, symbol_style.back);
}

/* With NULL for `back`, each cell has its own colours. */
static void draw_area(const struct editor *editor, struct canvas *canvas, struct rectangle area,
                      const struct colour *back)
{
    area = visible(editor, canvas, area);
    for (int row = area.row; row < area.row + area.rows; row++) {
        for (int column = area.column; column < area.column + area.columns; column++) {
            char own = map_at(&editor->document->draft.map, column, row);
            draw_cell(editor, canvas, (struct cell_position){column, row},
                      (char)(map_is_unknown_symbol(own) ? '?' : own),
                      back ? (struct symbol_style){"", &colour_dark_text, back}
                           : *symbol_style_of(editor->document->draft.game, own));
        }
    }
}

static void draw_marks(struct editor *editor, struct canvas *canvas)
{
    const struct review *review = &editor->reviewer.review;
    const struct map *map = &editor->document->draft.map;
    struct cell_position at = editor->cursor;
    struct rectangle blamed = rectangle_at(0, 0, 1, 1);
    if (editor->mode == EDITOR_FILLING)
        draw_area(editor, canvas, editor_selection(editor), &selected);
    if (editor->mode == EDITOR_RESIZING) {
        draw_area(editor, canvas, rectangle_at(at.column, 0, 1, map->rows), &selected);
        draw_area(editor, canvas, rectangle_at(0, at.row, map->columns, 1), &selected);
    }
    if (!review->replay.level && reviewer_is_current(&editor->reviewer, editor->document) &&
        draft_locate(&editor->document->draft, review->problem.place, &blamed.column, &blamed.row))
        draw_area(editor, canvas, blamed, &colour_bad);
    draw_area(editor, canvas, rectangle_at(at.column, at.row, 1, 1), &pointed);
}

/* Scrolling only when the cursor nears an edge keeps the map still under the mouse. */
static int follow(int first, int cursor, int shown, int count, bool by_mouse)
{
    int margin = by_mouse ? 0 : shown / 8;
    if (count <= shown)
        return (count - shown) / 2;
    return clamp_int(clamp_int(first, cursor + margin - shown + 1, cursor - margin), 0,
                     count - shown);
}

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

static void draw_symbols(struct editor *editor, struct canvas *canvas, int ruler)
{
    const struct map *map = &editor->document->draft.map;
    int width = editor->document->draft.game->view->editor_cell_columns;
    struct camera *scroll = &editor->scroll;
    scroll->x = follow(scroll->x, editor->cursor.column, (canvas->columns - ruler) / width,
                       map->columns, editor->dragging);
    scroll->y = follow(scroll->y, editor->cursor.row, canvas->rows, map->rows, editor->dragging);
    editor->first_tile =
        box_at((struct vector){ruler - scroll->x * width, -scroll->y}, (struct vector){width, 1});
    draw_area(editor, canvas, rectangle_at(0, 0, map->columns, map->rows), NULL);
    if (ruler)
        draw_ruler(editor, canvas);
}

/* Returns where the map's first cell went: nowhere, if the picture is no map. */
static struct box draw_picture(struct editor *editor, struct canvas *canvas, bool small)
{
    const struct pose *pose = &editor->poser.shown;
    struct scene scene;
    scene_start(&scene, pose->level, pose->session.state);
    scene.preview = small;
    scene.follows_editor_cursor = true;
    /* Under the mouse the picture must not slide. */
    if (!editor->dragging || small)
        editor->followed = editor->cursor;
    scene.editor_cursor = (struct vector){editor->followed.column, editor->followed.row};
    scene.camera = editor->camera;
    pose->level->game->view->draw_field(&scene, canvas);
    editor->camera = scene.camera;
    return scene.first_tile;
}

static void draw_beside(struct editor *editor, struct canvas *canvas, int left)
{
    struct rectangle area = rectangle_at(left, 0, canvas->columns - left, canvas->rows);
    struct canvas inside =
        canvas_part(canvas, rectangle_at(left + 1, 1, area.columns - 2, area.rows - 2));
    canvas_border(canvas, area, BORDER_ROUND, &colour_faint);
    if (editor->poser.shown.session.state)
        draw_picture(editor, &inside, true);
    else if (editor->reviewer.review.problem.message[0] && !editor->reviewer.review.replay.level)
        text_centre(&inside, inside.rows / 2, &colour_dim, _("No picture until mended"));
}

void sheet_draw(struct editor *editor, struct canvas *canvas)
{
    const struct view *view = editor->document->draft.game->view;
    editor->sheet = rectangle_at(0, SHEET_ROW, canvas->columns, canvas->rows);
    if (editor->pictured && editor->poser.shown.session.state) {
        struct box tile = draw_picture(editor, canvas, false);
        if (tile.right > tile.left) {
            editor->first_tile = tile;
            draw_marks(editor, canvas);
        } else {
            editor->sheet.columns = 0;
        }
        return;
    }
    int ruler = view->row_seconds > 0 ? RULER_COLUMNS : 0;
    int needed = ruler + editor->document->draft.map.columns * view->editor_cell_columns + 2;
    if (canvas->columns - needed >= NARROWEST_PICTURE) {
        editor->sheet.columns = max_int(needed, canvas->columns * 2 / 5);
        draw_beside(editor, canvas, editor->sheet.columns);
    }
    struct canvas part =
        canvas_part(canvas, rectangle_at(0, 0, editor->sheet.columns, canvas->rows));
    draw_symbols(editor, &part, ruler);
    draw_marks(editor, &part);
}
