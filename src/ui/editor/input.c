#include "ui/editor/input.h"

#include <stdlib.h>

#include "ui/editor/sheet.h"

enum { LEAP = 10 };

struct rectangle editor_selection(const struct editor *editor)
{
    struct bookmark from = editor->mode == EDITOR_FILLING ? editor->anchor : editor->cursor;
    struct bookmark to = editor->cursor;
    return (struct rectangle){min_int(from.column, to.column), min_int(from.row, to.row),
                              abs(from.column - to.column) + 1, abs(from.row - to.row) + 1};
}

static void commit_map(struct ui *ui)
{
    if (editor_commit(ui))
        play_free(&ui->editor.win);
}

static void paint(struct ui *ui, char symbol)
{
    struct editor *editor = &ui->editor;
    draft_fill(&editor->draft, editor_selection(editor), symbol);
    if (editor->mode == EDITOR_FILLING)
        editor->mode = EDITOR_PAINTING;
    commit_map(ui);
}

static void choose_brush(struct editor *editor, char symbol)
{
    const char *help = map_symbol(&editor->draft.game->map, (uint32_t)symbol)->help;
    editor->brush = symbol;
    if (help)
        editor_say(editor, &colour_text, "%s", help);
}

static void paint_again(struct ui *ui)
{
    paint(ui, ui->editor.brush);
}

static void erase(struct ui *ui)
{
    paint(ui, MAP_EMPTY);
}

/* Fast mice and leaps skip cells, which must leave no gaps. */
static void move_to(struct ui *ui, int column, int row)
{
    struct editor *editor = &ui->editor;
    struct bookmark from = editor->cursor;
    editor->cursor = (struct bookmark){clamp_int(column, 0, editor->draft.map.columns - 1),
                                       clamp_int(row, 0, editor->draft.map.rows - 1)};
    if (editor->mode != EDITOR_DRAWING && !(editor->dragging && editor->mode == EDITOR_PAINTING))
        return;
    int across = editor->cursor.column - from.column;
    int down = editor->cursor.row - from.row;
    int steps = max_int(abs(across), abs(down));
    for (int i = 1; i <= steps; i++)
        draft_fill(
            &editor->draft,
            (struct rectangle){from.column + across * i / steps, from.row + down * i / steps, 1, 1},
            editor->brush);
    commit_map(ui);
}

static void stretch(struct ui *ui, input_bits direction)
{
    struct editor *editor = &ui->editor;
    struct error error;
    if (!draft_stretch(&editor->draft, editor->cursor.column, editor->cursor.row, direction,
                       &error)) {
        editor_say(editor, &colour_bad, "Cannot resize: %s.", error.message);
        return;
    }
    editor->cursor.column += input_x(direction);
    editor->cursor.row += input_y(direction);
    commit_map(ui);
}

static bool move(struct ui *ui, key_code key)
{
    struct bookmark at = ui->editor.cursor;
    input_bits direction = key >= KEY_LEFT ? key_direction(key) : 0;
    if (direction && ui->editor.mode == EDITOR_RESIZING)
        stretch(ui, direction);
    else if (direction)
        move_to(ui, at.column + input_x(direction), at.row + input_y(direction));
    else if (key == KEY_HOME || key == KEY_END)
        move_to(ui, at.column + (key == KEY_HOME ? -LEAP : LEAP), at.row);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        move_to(ui, at.column, at.row + (key == KEY_PAGE_UP ? -LEAP : LEAP));
    else
        return false;
    return true;
}

static void toggle_mode(struct editor *editor, enum editor_mode mode)
{
    editor->mode = editor->mode == mode ? EDITOR_PAINTING : mode;
    editor->anchor = editor->cursor;
}

static void start_filling(struct ui *ui)
{
    if (ui->editor.mode == EDITOR_FILLING)
        paint_again(ui);
    else
        toggle_mode(&ui->editor, EDITOR_FILLING);
}

static void start_drawing(struct ui *ui)
{
    toggle_mode(&ui->editor, EDITOR_DRAWING);
}

static void start_resizing(struct ui *ui)
{
    toggle_mode(&ui->editor, EDITOR_RESIZING);
}

static void switch_picture(struct ui *ui)
{
    ui->editor.pictured = !ui->editor.pictured;
}

static void turn_sun(struct editor *editor, int hours)
{
    if (!editor->draft.game->view->dial)
        return;
    editor->pictured = true;
    editor->hour = (editor->hour + editor->draft.game->view->dial->steps + hours) %
                   editor->draft.game->view->dial->steps;
}

static void turn_sun_back(struct ui *ui)
{
    turn_sun(&ui->editor, -1);
}

static void turn_sun_on(struct ui *ui)
{
    turn_sun(&ui->editor, 1);
}

static void save(struct ui *ui)
{
    editor_save(ui);
}

const struct editor_key editor_keys[] = {
    {KEY_SPACE, paint_again, NULL, "put the last symbol again", true},
    {KEY_BACKSPACE, erase, NULL, "erase", true},
    {'d', start_drawing, NULL, "draw: moving paints"},
    {'f', start_filling, "fill", "fill a rectangle"},
    {'r', start_resizing, NULL, "add or remove rows, columns"},
    {'z', editor_undo, "undo", "undo", true},
    {'y', editor_redo, NULL, "redo", true},
    {KEY_TAB, switch_picture, "view", "the picture, or the symbols"},
    {'[', turn_sun_back, NULL, "turn a garden's sun back", true},
    {']', turn_sun_on, NULL, "or on", true},
    {'c', form_open, "settings", "name, settings, size, file"},
    {EDITOR_TRIAL_KEY, editor_try, "try", "try it, and come back"},
    {'h', editor_solve, "solve", "ask the solver, and watch"},
    {'k', editor_keep_win, NULL, "keep that win as its play"},
    {'w', editor_watch, NULL, "watch the win or the play"},
    {'x', editor_drop_play, NULL, "drop the play"},
    {'s', save, "save", "save"},
    {0},
};

/* Letters count in either case, and by their place on the keyboard in another script. */
static char symbol_typed(const struct game *game, key_code key)
{
    if (map_symbol(&game->map, key))
        return (char)key;
    key_code capital = key - 'a' + 'A';
    return (char)(ascii_is_letter((int)key) && map_symbol(&game->map, capital) ? capital : 0);
}

static key_code usual_key(key_code key)
{
    if (key == KEY_CONTROL('s'))
        return 's';
    return key == KEY_DELETE ? KEY_BACKSPACE : key;
}

static void obey(struct ui *ui, const struct stroke *stroke)
{
    struct editor *editor = &ui->editor;
    const struct editor_key *entry = editor_keys;
    while (entry->key && entry->key != usual_key(stroke->key))
        entry++;
    editor->in_stroke = false;
    if (!entry->repeats && !stroke_is_press(stroke))
        return;
    /* Undoing could take the other corner of a rectangle off the map. */
    if (entry->act == editor_undo || entry->act == editor_redo)
        editor->mode = EDITOR_PAINTING;
    if (entry->act)
        entry->act(ui);
    else if (ui_command(ui, stroke->key) == COMMAND_HELP)
        editor->mode = EDITOR_HELPING;
    else if (stroke->key == KEY_ENTER &&
             (editor->mode == EDITOR_PAINTING || editor->mode == EDITOR_FILLING))
        paint_again(ui);
    else if (stroke->key == KEY_ESCAPE && editor->mode == EDITOR_PAINTING && editor->from_menu)
        editor_leave(ui, false);
    else if (stroke->key == KEY_ESCAPE || stroke->key == KEY_ENTER)
        editor->mode = EDITOR_PAINTING;
}

static void choose_game(struct ui *ui, key_code key)
{
    if (key == KEY_ENTER || key == KEY_SPACE)
        editor_choose_game(ui, ui->catalogue->games[ui->editor.choice]);
    else
        menu_move(&ui->editor.choice, catalogue_game_count(ui->catalogue), key);
}

static void answer_leaving(struct ui *ui, key_code key)
{
    if (key != 's' && key != 'd' && key != KEY_ESCAPE)
        return;
    ui->editor.mode = EDITOR_PAINTING;
    if (key == 'd' || (key == 's' && editor_save(ui)))
        editor_abandon(ui);
}

static void stop_searching(struct editor *editor)
{
    editor->message[0] = '\0';
    adviser_cancel(editor->adviser);
}

static void edit_map(struct ui *ui, const struct stroke *stroke)
{
    char symbol = symbol_typed(ui->editor.draft.game, stroke->key);
    if (symbol) {
        choose_brush(&ui->editor, symbol);
        paint_again(ui);
    } else if (!move(ui, key_without_num_lock(stroke->key))) {
        obey(ui, stroke);
    }
}

void editor_stroke(struct ui *ui, const struct stroke *stroke)
{
    struct editor *editor = &ui->editor;
    /* The key that began a search may still be down, and repeating. */
    if (stroke->kind == STROKE_RELEASE ||
        (stroke->kind == STROKE_REPEAT && adviser_is_thinking(editor->adviser)))
        return;
    stop_searching(editor);
    editor->dragging = false;
    editor->in_stroke &= editor->mode == EDITOR_DRAWING;
    if (editor->mode == EDITOR_CHOOSING)
        choose_game(ui, stroke->key);
    else if (editor->mode == EDITOR_SETTING)
        form_stroke(ui, stroke);
    else if (editor->mode < EDITOR_CHOOSING)
        edit_map(ui, stroke);
    else if (editor->mode == EDITOR_LEAVING && stroke_is_press(stroke))
        answer_leaving(ui, stroke->key);
    else if (stroke_is_press(stroke))
        editor->mode = EDITOR_PAINTING;
}

void editor_paste(struct ui *ui, uint32_t character)
{
    if (ui->editor.mode == EDITOR_SETTING)
        text_field_insert(&ui->editor.form.field, character);
}

void editor_click(struct ui *ui, int column, int row)
{
    struct editor *editor = &ui->editor;
    struct bookmark cell;
    editor->dragging = editor->in_stroke = false;
    if (editor->mode >= EDITOR_CHOOSING)
        return;
    stop_searching(editor);
    if (row == PALETTE_ROW && column >= 0 && column < CANVAS_MAX_COLUMNS && editor->palette[column])
        choose_brush(editor, editor->palette[column]);
    if (!rectangle_holds(editor->sheet, column, row))
        return;
    cell = sheet_cell_at(editor, column, row);
    if (!map_contains(&editor->draft.map, cell.column, cell.row))
        return;
    editor->cursor = cell;
    editor->dragging = editor->mode <= EDITOR_DRAWING;
    if (editor->mode != EDITOR_RESIZING)
        paint_again(ui);
}

void editor_drag(struct ui *ui, int column, int row)
{
    if (!ui->editor.dragging)
        return;
    struct bookmark cell = sheet_cell_at(&ui->editor, column, row);
    move_to(ui, cell.column, cell.row);
}
