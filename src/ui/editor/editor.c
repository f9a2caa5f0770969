#include "ui/editor/editor.h"

#include <string.h>

#include "core/generator.h"
#include "ui/editor/input.h"
#include "ui/editor/view.h"

void editor_say(struct editor *editor, const struct colour *colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(editor->message, sizeof editor->message, format, arguments);
    va_end(arguments);
    editor->message_colour = colour;
}

bool editor_is_changed(const struct editor *editor)
{
    return editor->draft.game && buffer_hash(&editor->history.text) != editor->saved_hash;
}

/* Waiting until it is wanted lets a burst of keys on a large map share one review. */
const struct review *editor_review(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (!editor->reviewed)
        editor->review = review_text(ui->catalogue, &editor->history.text);
    editor->reviewed = true;
    editor->play_has_won |= editor->review.proof == PROOF_WINS;
    return &editor->review;
}

static void forget_review(struct editor *editor)
{
    adviser_free(editor->adviser);
    editor->adviser = NULL;
    replay_free(&editor->review.replay);
    editor->reviewed = editor->unwinnable = false;
}

/* Recovered work may be of another game than its file, and undo crosses between the two. */
static void find_brush(struct editor *editor)
{
    const struct map_syntax *syntax = &editor->draft.game->map;
    if (!map_symbol(syntax, (uint32_t)editor->brush))
        editor->brush = syntax->symbols[syntax->symbols->characters[0] == MAP_EMPTY].characters[0];
}

static void note_change(struct editor *editor)
{
    const struct map *map = &editor->draft.map;
    forget_review(editor);
    editor->needs_keeping = true;
    find_brush(editor);
    editor->cursor.column = clamp_int(editor->cursor.column, 0, map->columns - 1);
    editor->cursor.row = clamp_int(editor->cursor.row, 0, map->rows - 1);
}

static bool follow_history(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    const struct buffer *text = &editor->history.text;
    struct draft draft;
    struct error error;
    if (!draft_read(&draft, ui->catalogue, text->bytes, text->length, &error)) {
        editor_say(editor, &colour_bad, "Cannot go there: %s.", error.message);
        return false;
    }
    draft_free(&editor->draft);
    editor->draft = draft;
    play_free(&editor->win);
    note_change(editor);
    return true;
}

bool editor_commit(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    struct buffer text = {0};
    draft_write(&editor->draft, &text);
    if (!text.failed && strcmp(text.bytes, editor->history.text.bytes) == 0) {
        buffer_free(&text);
        return false;
    }
    if (!history_record(&editor->history, &text, editor->cursor, editor->in_stroke)) {
        follow_history(ui);
        editor_say(editor, &colour_bad, "That change was not made: out of memory.");
        return false;
    }
    editor->recovered = false;
    editor->in_stroke = editor->dragging || editor->mode == EDITOR_DRAWING;
    note_change(editor);
    return true;
}

void editor_undo(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (!history_undo(&editor->history, &editor->cursor))
        editor_say(editor, &colour_note, "Nothing to undo.");
    else if (!follow_history(ui))
        history_redo(&editor->history, &editor->anchor);
}

void editor_redo(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (!history_redo(&editor->history, &editor->cursor))
        editor_say(editor, &colour_note, "Nothing to redo.");
    else if (!follow_history(ui))
        history_undo(&editor->history, &editor->anchor);
}

/* Takes up a text as the first version. */
static bool begin(struct ui *ui, struct editor *editor, const struct buffer *bytes,
                  struct error *error)
{
    if (bytes->failed)
        return FAIL_MEMORY(error);
    if (!draft_read(&editor->draft, ui->catalogue, bytes->bytes, bytes->length, error))
        return false;
    draft_write(&editor->draft, &editor->history.text);
    if (editor->history.text.failed) {
        draft_free(&editor->draft);
        history_free(&editor->history);
        return FAIL_MEMORY(error);
    }
    const struct map *map = &editor->draft.map;
    editor->saved_hash = buffer_hash(&editor->history.text);
    editor->mode = EDITOR_PAINTING;
    find_brush(editor);
    if (!map_find(map, (char[]){editor->draft.game->map.landmark, '\0'}, &editor->cursor.column,
                  &editor->cursor.row))
        editor->cursor = (struct bookmark){map->columns / 2, map->rows / 2};
    editor_say(editor, &colour_text,
               "Arrows move. Type a symbol from the top to put it there, or use the mouse.");
    return true;
}

static bool begin_plain(struct ui *ui, struct editor *editor, const struct game *game,
                        struct error *error)
{
    struct sketch sketch;
    struct buffer text = {0};
    game->generator->outline(&sketch);
    sketch_write(&sketch, game, NULL, &text);
    bool begun = begin(ui, editor, &text, error);
    buffer_free(&text);
    return begun;
}

/* It comes back as one change to the file, so that undo leads to what was saved. */
static void recover_unsaved(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    struct draft draft;
    struct error error;
    uint64_t base = 0;
    bool has_file = editor->draft.game != NULL;
    if (!unsaved_read(ui->store, &editor->file, &draft, &base))
        return;
    if (!has_file && !begin_plain(ui, editor, draft.game, &error)) {
        draft_free(&draft);
        return;
    }
    draft_free(&editor->draft);
    editor->draft = draft;
    if (!editor_commit(ui))
        return;
    editor_say(editor, &colour_note, "Your unsaved work is back%s. s saves it%s.",
               has_file && base != editor->file.hash ? ", but the file has changed since" : "",
               has_file ? ", and z returns to the file" : "");
    /* So saving sets a newer file aside, however many hang-ups come first. */
    editor->file.hash = base;
    editor->recovered = true;
}

static void show(struct ui *ui, struct editor *editor)
{
    editor->open = true;
    editor->from_menu = ui->screen != NULL;
    ui_close_screens(ui);
    ui->editor = *editor;
    ui->screen = &editor_screen;
}

bool editor_open(struct ui *ui, const struct level_file *file, const struct buffer *bytes,
                 struct error *error)
{
    struct editor editor = {.file = *file, .mode = EDITOR_CHOOSING};
    const char *text = buffer_text(bytes);
    if (strspn(text, " \t\r\n") < bytes->length && !begin(ui, &editor, bytes, error))
        return false;
    show(ui, &editor);
    /* A problem needs the room more than the greeting does. */
    if (editor.draft.game && editor_review(ui)->problem.message[0])
        ui->editor.message[0] = '\0';
    recover_unsaved(ui);
    return true;
}

bool editor_open_new(struct ui *ui, const struct game *game, const char *text, struct error *error)
{
    struct editor editor = {0};
    struct buffer copy = {0};
    if (!own_level_name(ui->store, game, &editor.file.path))
        return FAIL(error, NOWHERE, "there is no folder for your levels, since HOME names none");
    buffer_add_text(&copy, text ? text : "");
    bool begun = text ? begin(ui, &editor, &copy, error) : begin_plain(ui, &editor, game, error);
    buffer_free(&copy);
    if (begun)
        show(ui, &editor);
    return begun;
}

void editor_choose_game(struct ui *ui, const struct game *game)
{
    struct error error;
    if (!begin_plain(ui, &ui->editor, game, &error))
        editor_say(&ui->editor, &colour_bad, "Cannot start a level: %s.", error.message);
}

void editor_close(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (!editor->open)
        return;
    if (editor->mode == EDITOR_SETTING)
        form_keep_text(ui);
    /* Another editor on the same file may have removed what we kept. */
    editor->needs_keeping |= editor_is_changed(editor);
    editor_keep_unsaved(ui);
    forget_review(editor);
    draft_free(&editor->draft);
    history_free(&editor->history);
    play_free(&editor->win);
    text_field_free(&editor->form.field);
    *editor = (struct editor){0};
}

static bool captures(const struct ui *ui)
{
    return ui->editor.mode == EDITOR_SETTING;
}

const struct screen editor_screen = {
    .stroke = editor_stroke,
    .captures = captures,
    .paste = editor_paste,
    .click = editor_click,
    .drag = editor_drag,
    .draw = editor_draw,
};
