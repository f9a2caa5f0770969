#include "screens/editor/state.h"

#include <stdlib.h>

#include "base/language.h"

void editor_message(struct editor *editor, const struct colour *colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_colour = colour;
}

/*
 * Picks another brush if the draft's game has no such symbol. The game can change, because
 * recovered work may be of another game than its file, and undo goes from one to the other.
 */
static void ensure_valid_brush(struct editor *editor)
{
    const struct map_syntax *syntax = &editor->document->draft.game->map;
    if (!map_symbol(syntax, (uint32_t)editor->brush))
        editor->brush = syntax->symbols[syntax->symbols->characters[0] == MAP_EMPTY].characters[0];
}

void editor_begin(struct editor *editor)
{
    editor->mode = EDITOR_PAINTING;
    editor->has_had_input = false;
    editor->cursor = document_start_cell(editor->document);
    ensure_valid_brush(editor);
}

/* Drops what the solver knew of the old draft, and keeps the brush and the cursor valid. */
static void after_change(struct editor *editor)
{
    const struct map *map = &editor->document->draft.map;
    task_drop(&editor->solver);
    editor->unwinnable = false;
    ensure_valid_brush(editor);
    editor->cursor.column = clamp_int(editor->cursor.column, 0, map->columns - 1);
    editor->cursor.row = clamp_int(editor->cursor.row, 0, map->rows - 1);
}

bool editor_commit(struct editor *editor)
{
    struct error error;
    bool changed =
        document_commit(editor->document, editor->cursor, editor->joins_undo_step, &error);
    if (changed)
        editor->joins_undo_step = editor->dragging || editor->mode == EDITOR_DRAWING;
    if (changed || error.message[0])
        after_change(editor);
    if (error.message[0])
        editor_message(editor, &colour_bad, _("That change was not made: %s."), error.message);
    return changed;
}

static void after_undo_or_redo(struct editor *editor, bool moved, const struct error *error,
                               bool undoes)
{
    if (moved) {
        play_free(&editor->win);
        after_change(editor);
    } else if (error->message[0]) {
        editor_message(editor, &colour_bad, undoes ? _("Cannot undo: %s.") : _("Cannot redo: %s."),
                       error->message);
    } else {
        editor_message(editor, &colour_note, "%s",
                       undoes ? C_("editor", "Nothing to undo.")
                              : C_("editor", "Nothing to redo."));
    }
}

void editor_undo(struct editor *editor)
{
    struct error error;
    after_undo_or_redo(editor, document_undo(editor->document, &editor->cursor, &error), &error,
                       true);
}

void editor_redo(struct editor *editor)
{
    struct error error;
    after_undo_or_redo(editor, document_redo(editor->document, &editor->cursor, &error), &error,
                       false);
}

static void take_review(struct screen *screen, void *work)
{
    struct editor *editor = (struct editor *)screen;
    if (!work)
        return;
    review_cache_take(&editor->reviews, work);
    editor->after_review(editor);
}

void editor_with_review(struct editor *editor, bool needs_play_check, editor_command *command)
{
    const struct review_cache *cache = &editor->reviews;
    /* The command may open another screen, and the editor is not updated while it is covered. */
    document_store_unsaved(editor->document);
    if (review_cache_is_current(cache, editor->document) &&
        !(needs_play_check && cache->review.play_check == PLAY_CHECK_PENDING)) {
        command(editor);
        return;
    }
    struct review_work work = review_work_new(editor->document, needs_play_check);
    editor->after_review = command;
    screen_await(&editor->screen, &review_task, &work, take_review);
}

struct level *editor_usable_level(struct editor *editor)
{
    const struct review *review = &editor->reviews.review;
    const char *problem = review->problem.message;
    if (!review->replay.level)
        editor_message(editor, &colour_bad, _("Not yet: %s%s"), problem, text_full_stop(problem));
    return review->replay.level;
}

struct path editor_shown_path(const struct editor *editor, const struct path *path)
{
    struct path shown = path_shown(path);
    if (editor->setup.host)
        text_format(shown.text, sizeof shown.text, "%s", path_name(path));
    return shown;
}

struct rectangle editor_selection(const struct editor *editor)
{
    struct cell_position from = editor->mode == EDITOR_FILLING ? editor->anchor : editor->cursor;
    struct cell_position to = editor->cursor;
    return rectangle_at(min_int(from.column, to.column), min_int(from.row, to.row),
                        abs(from.column - to.column) + 1, abs(from.row - to.row) + 1);
}
