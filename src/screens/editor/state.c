#include "screens/editor/state.h"

#include <stdlib.h>

#include "base/language.h"

void editor_say(struct editor *editor, const struct colour *colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_colour = colour;
}

/* Recovered work may be of another game than its file, and undo crosses between the two. */
static void find_brush(struct editor *editor)
{
    const struct map_syntax *syntax = &editor->document->draft.game->map;
    if (!map_symbol(syntax, (uint32_t)editor->brush))
        editor->brush = syntax->symbols[syntax->symbols->characters[0] == MAP_EMPTY].characters[0];
}

void editor_begin(struct editor *editor)
{
    editor->mode = EDITOR_PAINTING;
    editor->touched = false;
    editor->cursor = document_start_cell(editor->document);
    find_brush(editor);
}

static void note_change(struct editor *editor)
{
    const struct map *map = &editor->document->draft.map;
    task_drop(&editor->search);
    editor->unwinnable = false;
    find_brush(editor);
    editor->cursor.column = clamp_int(editor->cursor.column, 0, map->columns - 1);
    editor->cursor.row = clamp_int(editor->cursor.row, 0, map->rows - 1);
}

bool editor_commit(struct editor *editor)
{
    struct error error;
    bool changed = document_commit(editor->document, editor->cursor, editor->in_stroke, &error);
    if (changed)
        editor->in_stroke = editor->dragging || editor->mode == EDITOR_DRAWING;
    if (changed || error.message[0])
        note_change(editor);
    if (error.message[0])
        editor_say(editor, &colour_bad, _("That change was not made: %s."), error.message);
    return changed;
}

static void follow_history(struct editor *editor, bool moved, const struct error *error,
                           bool undoes)
{
    if (moved) {
        play_free(&editor->win);
        note_change(editor);
    } else if (error->message[0]) {
        editor_say(editor, &colour_bad, undoes ? _("Cannot undo: %s.") : _("Cannot redo: %s."),
                   error->message);
    } else {
        editor_say(editor, &colour_note, "%s",
                   undoes ? C_("editor", "Nothing to undo.") : C_("editor", "Nothing to redo."));
    }
}

void editor_undo(struct editor *editor)
{
    struct error error;
    follow_history(editor, document_undo(editor->document, &editor->cursor, &error), &error, true);
}

void editor_redo(struct editor *editor)
{
    struct error error;
    follow_history(editor, document_redo(editor->document, &editor->cursor, &error), &error, false);
}

static void take_review(struct screen *screen, void *work)
{
    struct editor *editor = (struct editor *)screen;
    if (!work)
        return;
    reviewer_take(&editor->reviewer, work);
    editor->after_review(editor);
}

void editor_with_review(struct editor *editor, bool proved, editor_command *command)
{
    const struct reviewer *reviewer = &editor->reviewer;
    /* The command may lead away from the editor, which is then not tended for a long time. */
    document_keep_unsaved(editor->document);
    if (reviewer_is_current(reviewer, editor->document) &&
        !(proved && reviewer->review.play_check == PLAY_CHECK_PENDING)) {
        command(editor);
        return;
    }
    struct review_work work = review_work_new(editor->document, proved);
    editor->after_review = command;
    screen_await(&editor->screen, &review_task, &work, take_review);
}

struct rectangle editor_selection(const struct editor *editor)
{
    struct cell_position from = editor->mode == EDITOR_FILLING ? editor->anchor : editor->cursor;
    struct cell_position to = editor->cursor;
    return rectangle_at(min_int(from.column, to.column), min_int(from.row, to.row),
                        abs(from.column - to.column) + 1, abs(from.row - to.row) + 1);
}
