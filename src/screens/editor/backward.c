#include "screens/editor/backward.h"

#include "base/language.h"
#include "input/menu_keys.h"
#include "screens/editor/playtest.h"

void backward_building_free(struct backward_building *building)
{
    play_free(&building->play);
    *building = (struct backward_building){0};
}

static const struct backward_moves *moves_of(const struct editor *editor)
{
    return editor->document->draft.game->view->backward_moves;
}

static void begin_reviewed(struct editor *editor)
{
    struct backward_building *building = &editor->backward;
    const struct review *review = &editor->reviews.review;
    struct draft *draft = &editor->document->draft;
    backward_building_free(building);
    if (review->play_check == PLAY_CHECK_WINS || editor->win.length > 0) {
        if (!play_copy(&building->play,
                       editor->win.length > 0 ? &editor->win : &review->replay.play)) {
            editor_message(editor, &colour_bad, _("Not yet: out of memory."));
            return;
        }
    } else {
        moves_of(editor)->clear_to_goal(&draft->map, &editor->cursor);
        draft_set_play(draft, &building->play);
        if (editor_commit(editor))
            editor_message(editor, &colour_note,
                           _("The board now stands as a win leaves it; z brings the old one back. "
                             "Choose a peg with Space, and jump it backward."));
    }
    editor->mode = EDITOR_MOVING_BACKWARD;
}

void backward_begin(struct editor *editor)
{
    editor_with_review(editor, true, begin_reviewed);
}

/* Puts `first` before `play` or, if it is 0, drops the first input. False if memory runs out. */
static bool change_start(struct play *play, input_bits first)
{
    struct play changed = {0};
    struct play_cursor cursor = {0};
    input_bits input = 0;
    bool good = first ? play_add(&changed, first, 1) : play_next(play, &cursor, &input);
    while (good && play_next(play, &cursor, &input))
        good = play_add(&changed, input, 1);
    play_free(play);
    *play = changed;
    return good;
}

/* Chooses the piece under the cursor, and lists where it could have come from. */
static void choose_piece(struct editor *editor)
{
    struct backward_building *building = &editor->backward;
    const struct buffer *text = &editor->document->history.text;
    struct plan plan;
    struct error error;
    building->piece = editor->cursor;
    building->count = plan_read(&plan, text->bytes, text->length, &error)
                          ? moves_of(editor)->list_starts(&editor->document->draft.map, &plan,
                                                          building->piece, building->starts)
                          : 0;
    plan_free(&plan);
    if (building->count > 0)
        editor->cursor = building->starts[0];
    else
        editor_message(editor, &colour_note,
                       _("Choose a peg that has two empty holes in a line beside it."));
}

static void move_piece(struct editor *editor)
{
    struct backward_building *building = &editor->backward;
    struct draft *draft = &editor->document->draft;
    input_bits move = moves_of(editor)->move_back(&draft->map, building->piece, editor->cursor);
    bool has_play = change_start(&building->play, move);
    building->count = 0;
    building->moves_made++;
    play_free(&editor->win);
    draft_set_play(draft, &building->play);
    if (!editor_commit(editor) || !has_play)
        editor->mode = EDITOR_PAINTING;
}

/* Returns the index in `starts` of the cursor's cell, or -1. */
static int start_at_cursor(const struct editor *editor)
{
    const struct backward_building *building = &editor->backward;
    int index = building->count - 1;
    while (index >= 0 && (building->starts[index].column != editor->cursor.column ||
                          building->starts[index].row != editor->cursor.row))
        index--;
    return index;
}

void backward_choose(struct editor *editor)
{
    if (start_at_cursor(editor) >= 0)
        move_piece(editor);
    else
        choose_piece(editor);
}

/* Moves the cursor to the next of the starts that lie in a direction from the chosen piece. */
static void aim(struct editor *editor, input_bits direction)
{
    const struct backward_building *building = &editor->backward;
    int present = start_at_cursor(editor);
    for (int step = 1; step <= building->count; step++) {
        struct cell_position start = building->starts[(present + step) % building->count];
        if ((start.column - building->piece.column) * input_x(direction) +
                (start.row - building->piece.row) * input_y(direction) >
            0) {
            editor->cursor = start;
            return;
        }
    }
}

static void undo_move(struct editor *editor)
{
    struct backward_building *building = &editor->backward;
    uint64_t before = editor->document->hash;
    building->count = 0;
    building->moves_made--;
    editor_undo(editor);
    if (editor->document->hash == before || !change_start(&building->play, 0))
        editor->mode = EDITOR_PAINTING;
}

bool backward_stroke(struct editor *editor, const struct stroke *stroke)
{
    struct backward_building *building = &editor->backward;
    key_code key = key_without_num_lock(stroke->key);
    input_bits direction = key >= KEY_LEFT ? key_direction(key) : 0;
    bool is_press = stroke_is_press(stroke);
    if (direction && building->count > 0) {
        aim(editor, direction);
    } else if (key == 'z' && building->moves_made > 0) {
        undo_move(editor);
    } else if (!key_chooses(key) && key != KEY_ESCAPE && key != BACKWARD_KEY) {
        return false;
    } else if (is_press && key_chooses(key)) {
        backward_choose(editor);
    } else if (is_press && key == KEY_ESCAPE && building->count > 0) {
        editor->cursor = building->piece;
        building->count = 0;
    } else if (is_press) {
        editor->mode = EDITOR_PAINTING;
    }
    return true;
}

const char *backward_advice(const struct editor *editor)
{
    return editor->backward.count > 0
               ? _("Pick the hole that it jumped from, and press Space. Esc lets go of it.")
               : _("Choose a peg with Space. Jumping it backward adds the peg that it took.");
}
