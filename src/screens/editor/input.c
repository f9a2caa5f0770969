#include "screens/editor/input.h"

#include <stdlib.h>

#include "base/language.h"
#include "draft/paint.h"
#include "input/menu_keys.h"
#include "screens/editor/map_pane.h"
#include "screens/editor/playtest.h"
#include "screens/editor/saving.h"

/* How far Home, End, PgUp and PgDn move the cursor. */
enum { LONG_MOVE_CELLS = 10 };

/* Commits a change to the map. A win on the old map no longer counts. */
static void commit_map(struct editor *editor)
{
    if (editor_commit(editor))
        play_free(&editor->win);
}

static void paint(struct editor *editor, char symbol)
{
    draft_fill(&editor->document->draft, editor_selection(editor), symbol);
    if (editor->mode == EDITOR_FILLING)
        editor->mode = EDITOR_PAINTING;
    commit_map(editor);
}

static void choose_brush(struct editor *editor, char symbol)
{
    const char *help = map_symbol(&editor->document->draft.game->map, (uint32_t)symbol)->help;
    editor->brush = symbol;
    if (help)
        editor_message(editor, &colour_text, "%s", translated(help));
}

static void paint_brush(struct editor *editor)
{
    paint(editor, editor->brush);
}

static void erase(struct editor *editor)
{
    paint(editor, MAP_EMPTY);
}

/*
 * Moves the cursor. When drawing or dragging it paints the whole line to the new cell, since a fast
 * mouse or a long move would otherwise leave gaps.
 */
static void move_to(struct editor *editor, int column, int row)
{
    struct cell_position from = editor->cursor;
    editor->cursor =
        (struct cell_position){clamp_int(column, 0, editor->document->draft.map.columns - 1),
                               clamp_int(row, 0, editor->document->draft.map.rows - 1)};
    if (editor->mode != EDITOR_DRAWING && !(editor->dragging && editor->mode == EDITOR_PAINTING))
        return;
    int across = editor->cursor.column - from.column;
    int down = editor->cursor.row - from.row;
    int steps = max_int(abs(across), abs(down));
    for (int i = 1; i <= steps; i++)
        draft_fill(
            &editor->document->draft,
            rectangle_at(from.column + across * i / steps, from.row + down * i / steps, 1, 1),
            editor->brush);
    commit_map(editor);
}

/* Inserts or deletes a row or a column at the cursor, and moves the cursor in `direction`. */
static void stretch(struct editor *editor, input_bits direction)
{
    struct error error;
    if (!draft_stretch(&editor->document->draft, editor->cursor.column, editor->cursor.row,
                       direction, &error)) {
        editor_message(editor, &colour_bad, _("Cannot resize: %s."), error.message);
        return;
    }
    editor->cursor.column += input_x(direction);
    editor->cursor.row += input_y(direction);
    commit_map(editor);
}

/* Returns false if `key` is not one of those that move the cursor. */
static bool handle_move_key(struct editor *editor, key_code key)
{
    struct cell_position at = editor->cursor;
    input_bits direction = key >= KEY_LEFT ? key_direction(key) : 0;
    if (direction && editor->mode == EDITOR_RESIZING)
        stretch(editor, direction);
    else if (direction)
        move_to(editor, at.column + input_x(direction), at.row + input_y(direction));
    else if (key == KEY_HOME || key == KEY_END)
        move_to(editor, at.column + (key == KEY_HOME ? -LONG_MOVE_CELLS : LONG_MOVE_CELLS), at.row);
    else if (key == KEY_PAGE_UP || key == KEY_PAGE_DOWN)
        move_to(editor, at.column,
                at.row + (key == KEY_PAGE_UP ? -LONG_MOVE_CELLS : LONG_MOVE_CELLS));
    else
        return false;
    return true;
}

static void toggle_mode(struct editor *editor, enum editor_mode mode)
{
    editor->mode = editor->mode == mode ? EDITOR_PAINTING : mode;
    editor->anchor = editor->cursor;
}

static void start_or_finish_fill(struct editor *editor)
{
    if (editor->mode == EDITOR_FILLING)
        paint_brush(editor);
    else
        toggle_mode(editor, EDITOR_FILLING);
}

static void toggle_drawing(struct editor *editor)
{
    toggle_mode(editor, EDITOR_DRAWING);
}

static void toggle_resizing(struct editor *editor)
{
    toggle_mode(editor, EDITOR_RESIZING);
}

static void toggle_picture(struct editor *editor)
{
    editor->shows_picture = !editor->shows_picture;
}

static void step_time_cycle(struct editor *editor, int steps)
{
    const struct time_cycle *time_cycle = editor->document->draft.game->view->time_cycle;
    editor->shows_picture = true;
    editor->time_cycle_step =
        (editor->time_cycle_step + time_cycle->steps + steps) % time_cycle->steps;
}

static void step_time_cycle_back(struct editor *editor)
{
    step_time_cycle(editor, -1);
}

static void step_time_cycle_forward(struct editor *editor)
{
    step_time_cycle(editor, 1);
}

static void save(struct editor *editor)
{
    editor_save(editor, STAY);
}

static void ask_to_delete(struct editor *editor)
{
    editor->mode = EDITOR_ASKING_TO_DELETE;
}

static bool has_time_cycle(const struct editor *editor)
{
    return editor->document->draft.game->view->time_cycle != NULL;
}

static bool has_backward_moves(const struct editor *editor)
{
    return editor->document->draft.game->view->backward_moves != NULL;
}

static bool is_hosted(const struct editor *editor)
{
    return editor->setup.host != NULL;
}

static bool is_local(const struct editor *editor)
{
    return !is_hosted(editor);
}

const struct editor_key editor_keys[] = {
    {.key = KEY_SPACE,
     .command = paint_brush,
     .help = N_("put the last symbol again"),
     .repeats = true},
    {.key = KEY_BACKSPACE, .command = erase, .help = N_("erase"), .repeats = true},
    {.key = 'd', .command = toggle_drawing, .help = N_("draw: moving paints")},
    {.key = 'f',
     .command = start_or_finish_fill,
     .label = N_("fill"),
     .priority = KEY_PRIORITY_LOW,
     .help = N_("fill a rectangle")},
    {.key = 'r', .command = toggle_resizing, .help = N_("add or remove rows, columns")},
    {.key = 'z',
     .command = editor_undo,
     .label = NC_("editor", "undo"),
     .help = NC_("editor", "undo"),
     .repeats = true},
    {.key = 'y', .command = editor_redo, .help = NC_("editor", "redo"), .repeats = true},
    {.key = KEY_TAB,
     .command = toggle_picture,
     .label = NC_("editor", "view"),
     .priority = KEY_PRIORITY_LOW,
     .help = N_("the picture, or the symbols")},
    {.key = '[', .command = step_time_cycle_back, .repeats = true, .is_offered = has_time_cycle},
    {.key = ']', .command = step_time_cycle_forward, .repeats = true, .is_offered = has_time_cycle},
    {.key = BACKWARD_KEY,
     .command = backward_begin,
     .help = N_("jump backward from the goal"),
     .is_offered = has_backward_moves},
    {.key = 'c',
     .command = form_open,
     .label = N_("settings"),
     .help = N_("name, settings, size, file"),
     .is_offered = is_local},
    {.key = 'c',
     .command = form_open,
     .label = N_("settings"),
     .help = N_("name, settings, size"),
     .is_offered = is_hosted},
    {.key = EDITOR_TRY_KEY,
     .command = editor_try,
     .label = NC_("editor", "try"),
     .priority = KEY_PRIORITY_HIGH,
     .help = N_("try it, and come back")},
    {.key = 'h',
     .command = editor_solve,
     .label = NC_("editor", "solve"),
     .help = N_("ask the solver, and watch")},
    {.key = 'k', .command = editor_keep_win, .help = N_("keep that win as its play")},
    {.key = 'w', .command = editor_watch, .help = N_("watch the win or the play")},
    {.key = 'x', .command = editor_drop_play, .help = N_("drop the play")},
    {.key = 's',
     .command = save,
     .label = NC_("editor", "save"),
     .priority = KEY_PRIORITY_HIGH,
     .help = NC_("editor", "save")},
    {.key = 'n', .command = pack_choice_open, .help = N_("add it to a pack of yours")},
    {.key = 'b',
     .command = editor_publish,
     .label = N_("publish"),
     .priority = KEY_PRIORITY_HIGH,
     .help = N_("publish it, with your win"),
     .is_offered = editor_can_publish},
    {.key = 'l',
     .command = published_list_open,
     .help = N_("list or withdraw yours"),
     .is_offered = is_hosted},
    {.key = KEY_CONTROL('d'),
     .command = ask_to_delete,
     .help = N_("delete this level"),
     .is_offered = is_hosted},
    {0},
};

bool editor_key_is_offered(const struct editor_key *entry, const struct editor *editor)
{
    return !entry->is_offered || entry->is_offered(editor);
}

const char *editor_key_help(const struct editor_key *entry, const struct game *game)
{
    const struct time_cycle *time_cycle = game->view->time_cycle;
    if (entry->help)
        return translated(entry->help);
    return translated(entry->command == step_time_cycle_back ? time_cycle->back_help
                                                             : time_cycle->forward_help);
}

/* Returns the map symbol that a key stands for, or 0. A small letter also types its capital. */
static char symbol_typed(const struct game *game, key_code key)
{
    if (map_symbol(&game->map, key))
        return (char)key;
    key_code capital = key - 'a' + 'A';
    return (char)(ascii_is_letter((int)key) && map_symbol(&game->map, capital) ? capital : 0);
}

/* Returns the key in editor_keys for which `key` is an alternative, or else `key` itself. */
static key_code resolve_key_alias(key_code key)
{
    if (key == KEY_CONTROL('s'))
        return 's';
    return key == KEY_DELETE ? KEY_BACKSPACE : key;
}

/* Handles a key on the map that neither types a symbol nor moves the cursor. */
static void run_key_command(struct editor *editor, const struct stroke *stroke)
{
    const struct editor_key *entry = editor_keys;
    while (entry->key &&
           !(entry->key == resolve_key_alias(stroke->key) && editor_key_is_offered(entry, editor)))
        entry++;
    editor->joins_undo_step = false;
    if (!entry->repeats && !stroke_is_press(stroke))
        return;
    /* Undoing could take the other corner of a rectangle off the map. */
    if (entry->command == editor_undo || entry->command == editor_redo)
        editor->mode = EDITOR_PAINTING;
    if (entry->command)
        entry->command(editor);
    else if (binding_command(editor->setup.bindings, stroke->key) == COMMAND_HELP)
        editor->mode = EDITOR_IN_HELP;
    else if (stroke->key == KEY_ENTER &&
             (editor->mode == EDITOR_PAINTING || editor->mode == EDITOR_FILLING))
        paint_brush(editor);
    else if (stroke->key == KEY_ESCAPE && editor->mode == EDITOR_PAINTING && editor->screen.below)
        editor_leave(editor, GO_BACK);
    else if (stroke->key == KEY_ESCAPE || stroke->key == KEY_ENTER)
        editor->mode = EDITOR_PAINTING;
}

static void choose_game(struct editor *editor, key_code key)
{
    struct document *document = editor->document;
    struct error error;
    if (!key_chooses(key))
        list_move(&editor->games, key);
    else if (document_choose_game(document, document->library->games[editor->games.chosen], &error))
        editor_begin(editor);
    else
        editor_message(editor, &colour_bad, _("Cannot start a level: %s."), error.message);
}

static void answer_save_question(struct editor *editor, key_code key)
{
    if (key == 's' || key == 'd' || key == KEY_ESCAPE)
        editor->mode = EDITOR_PAINTING;
    if (key == 's') {
        editor_save(editor, editor->exit_to);
    } else if (key == 'd') {
        document_discard_changes(editor->document);
        editor->screen.navigation.to = editor->exit_to;
    }
}

static void answer_delete_question(struct editor *editor, key_code key)
{
    if (key == 'y' || key == KEY_ESCAPE)
        editor->mode = EDITOR_PAINTING;
    if (key == 'y')
        editor_delete(editor);
}

/* Clears the message and stops the solver, as any key or click does. */
static void note_input(struct editor *editor)
{
    editor->has_had_input = true;
    editor->message[0] = '\0';
    editor_stop_solving(editor);
}

static void edit_map(struct editor *editor, const struct stroke *stroke)
{
    char symbol = symbol_typed(editor->document->draft.game, stroke->key);
    if (symbol) {
        choose_brush(editor, symbol);
        paint_brush(editor);
    } else if (!handle_move_key(editor, key_without_num_lock(stroke->key))) {
        run_key_command(editor, stroke);
    }
}

/* Any key that has no part in moving backward ends that, and then does what it usually does. */
static void move_backward(struct editor *editor, const struct stroke *stroke)
{
    if (backward_stroke(editor, stroke) ||
        handle_move_key(editor, key_without_num_lock(stroke->key)))
        return;
    editor->mode = EDITOR_PAINTING;
    edit_map(editor, stroke);
}

void editor_stroke(struct screen *screen, const struct stroke *stroke)
{
    struct editor *editor = (struct editor *)screen;
    /* The key that began a search may still be down, and repeating. */
    if (stroke->kind == STROKE_RELEASE || (stroke->kind == STROKE_REPEAT && editor->solver))
        return;
    note_input(editor);
    editor->dragging = false;
    editor->joins_undo_step &= editor->mode == EDITOR_DRAWING;
    if (editor->mode == EDITOR_CHOOSING_GAME)
        choose_game(editor, stroke->key);
    else if (editor->mode == EDITOR_IN_FORM)
        form_stroke(editor, stroke);
    else if (editor->mode == EDITOR_CHOOSING_PACK)
        pack_choice_stroke(editor, stroke);
    else if (editor->mode == EDITOR_LISTING_PUBLISHED || editor->mode == EDITOR_ASKING_TO_WITHDRAW)
        published_list_stroke(editor, stroke);
    else if (editor->mode == EDITOR_MOVING_BACKWARD)
        move_backward(editor, stroke);
    else if (editor->mode < EDITOR_CHOOSING_GAME)
        edit_map(editor, stroke);
    else if (editor->mode == EDITOR_ASKING_TO_SAVE && stroke_is_press(stroke))
        answer_save_question(editor, stroke->key);
    else if (editor->mode == EDITOR_ASKING_TO_DELETE && stroke_is_press(stroke))
        answer_delete_question(editor, stroke->key);
    else if (stroke_is_press(stroke))
        editor->mode = EDITOR_PAINTING;
}

static void click(struct editor *editor, int column, int row)
{
    struct cell_position cell;
    editor->dragging = editor->joins_undo_step = false;
    if (editor->mode >= EDITOR_CHOOSING_GAME)
        return;
    note_input(editor);
    if (row == PALETTE_ROW && column >= 0 && column < CANVAS_MAX_COLUMNS && editor->palette[column])
        choose_brush(editor, editor->palette[column]);
    if (!rectangle_contains(editor->map_pane, column, row))
        return;
    cell = map_pane_cell_at(editor, column, row);
    if (!map_contains(&editor->document->draft.map, cell.column, cell.row))
        return;
    editor->cursor = cell;
    editor->dragging = editor->mode <= EDITOR_DRAWING;
    if (editor->mode == EDITOR_MOVING_BACKWARD)
        backward_choose(editor);
    else if (editor->mode != EDITOR_RESIZING)
        paint_brush(editor);
}

static void drag(struct editor *editor, int column, int row)
{
    if (!editor->dragging)
        return;
    struct cell_position cell = map_pane_cell_at(editor, column, row);
    move_to(editor, cell.column, cell.row);
}

void editor_event(struct screen *screen, const struct event *event)
{
    struct editor *editor = (struct editor *)screen;
    if (event->kind == EVENT_CLICK)
        click(editor, event->column, event->row);
    else if (event->kind == EVENT_DRAG)
        drag(editor, event->column, event->row);
    else if (event->kind == EVENT_CLICK_RELEASE)
        editor->dragging = false;
    else if (event->kind == EVENT_PASTE && editor->mode == EDITOR_IN_FORM)
        text_field_insert(&editor->form.field, event->character);
    else if (event->kind == EVENT_PASTE && editor->mode == EDITOR_CHOOSING_PACK)
        pack_choice_paste(&editor->pack_choice, event->character);
}
