#include "store/document.h"

#include <stdlib.h>
#include <string.h>

#include "search/generator.h"

void document_free(struct document *document)
{
    if (!document)
        return;
    draft_free(&document->draft);
    history_free(&document->history);
    free(document);
}

static struct document *allocate(const struct level_library *library, struct store *store,
                                 struct error *error)
{
    struct document *document = malloc(sizeof *document);
    if (document)
        *document = (struct document){library, store};
    else
        (void)FAIL_MEMORY(error);
    return document;
}

/* Reads `bytes` into the draft, and makes that the start of the history. */
static bool load_first_version(struct document *document, const char *bytes, size_t size,
                               struct error *error)
{
    if (!draft_read(&document->draft, document->library->games, bytes, size, error))
        return false;
    draft_write(&document->draft, &document->history.text);
    if (document->history.text.failed) {
        draft_free(&document->draft);
        history_free(&document->history);
        return FAIL_MEMORY(error);
    }
    document->saved_hash = document->hash = buffer_hash(&document->history.text);
    return true;
}

bool document_choose_game(struct document *document, const struct game *game, struct error *error)
{
    struct map_builder builder;
    struct buffer text = {0};
    game->generator->build_starter(&builder);
    map_builder_write(&builder, game, NULL, &text);
    bool loaded = text.failed ? FAIL_MEMORY(error)
                              : load_first_version(document, text.bytes, text.length, error);
    buffer_free(&text);
    return loaded;
}

/* Applies any unsaved work on the file as one step, so that undo leads to what was saved. */
static void recover_unsaved(struct document *document, struct progress *progress)
{
    struct draft draft;
    struct error error;
    uint64_t base = 0;
    if (!unsaved_read(document->store, &document->file, &draft, &base, progress))
        return;
    if (!document->file_had_level && !document_choose_game(document, draft.game, &error)) {
        draft_free(&draft);
        return;
    }
    struct cell_position where = document_start_cell(document);
    draft_free(&document->draft);
    document->draft = draft;
    if (!document_commit(document, where, false, &error))
        return;
    document->file_is_newer = document->file_had_level && base != document->file.hash;
    /*
     * Keep the hash that the work was based on. Saving then sets a newer file aside, however often
     * the editor is cut off and reopened first.
     */
    document->file.hash = base;
    document->recovered = true;
}

struct document *document_open(const struct level_library *library, struct store *store,
                               const struct level_file *file, const struct buffer *bytes,
                               struct error *error, struct progress *progress)
{
    struct document *document = allocate(library, store, error);
    if (!document)
        return NULL;
    document->file = *file;
    document->file_had_level = strspn(buffer_text(bytes), " \t\r\n") < bytes->length;
    if (document->file_had_level &&
        !load_first_version(document, bytes->bytes, bytes->length, error)) {
        document_free(document);
        return NULL;
    }
    recover_unsaved(document, progress);
    return document;
}

struct document *document_new(const struct level_library *library, struct store *store,
                              const struct game *game, const char *text, struct error *error)
{
    struct document *document = allocate(library, store, error);
    if (document && !game)
        error_set(error, NOWHERE, _("its game is not known"));
    else if (document && !own_level_new_path(store, game, &document->file.path))
        error_set(error, NOWHERE, _("there is no folder for your levels, since HOME names none"));
    else if (document && (text ? load_first_version(document, text, strlen(text), error)
                               : document_choose_game(document, game, error)))
        return document;
    document_free(document);
    return NULL;
}

struct cell_position document_start_cell(const struct document *document)
{
    const struct map *map = &document->draft.map;
    struct cell_position cell;
    if (map_find(map, (char[]){document->draft.game->map.main_symbol, '\0'}, &cell.column,
                 &cell.row))
        return cell;
    return (struct cell_position){map->columns / 2, map->rows / 2};
}

bool document_is_changed(const struct document *document)
{
    return document->hash != document->saved_hash;
}

static void note_new_text(struct document *document)
{
    document->hash = buffer_hash(&document->history.text);
    document->unsaved_copy_is_stale = true;
}

/* Replaces the draft with one that is read from the history's current text. */
static bool reload_draft(struct document *document, struct error *error)
{
    const struct buffer *text = &document->history.text;
    struct draft draft;
    if (!draft_read(&draft, document->library->games, text->bytes, text->length, error))
        return false;
    draft_free(&document->draft);
    document->draft = draft;
    note_new_text(document);
    return true;
}

bool document_commit(struct document *document, struct cell_position where, bool joined,
                     struct error *error)
{
    struct buffer text = {0};
    error->message[0] = '\0';
    draft_write(&document->draft, &text);
    if (!text.failed && strcmp(text.bytes, document->history.text.bytes) == 0) {
        buffer_free(&text);
        return false;
    }
    if (!history_record(&document->history, &text, where, joined)) {
        reload_draft(document, error);
        return FAIL_MEMORY(error);
    }
    document->recovered = false;
    note_new_text(document);
    return true;
}

/* The type of history_undo and history_redo. */
typedef bool history_function(struct history *history, struct cell_position *where);

/*
 * Undoes or redoes by calling `step`. If the draft cannot be reloaded, `reverse` takes that back.
 */
static bool step_history(struct document *document, history_function *step,
                         history_function *reverse, struct cell_position *where,
                         struct error *error)
{
    struct cell_position reached;
    error->message[0] = '\0';
    if (!step(&document->history, &reached))
        return false;
    if (!reload_draft(document, error)) {
        reverse(&document->history, &reached);
        return false;
    }
    *where = reached;
    return true;
}

bool document_undo(struct document *document, struct cell_position *where, struct error *error)
{
    return step_history(document, history_undo, history_redo, where, error);
}

bool document_redo(struct document *document, struct cell_position *where, struct error *error)
{
    return step_history(document, history_redo, history_undo, where, error);
}

void document_store_unsaved(struct document *document)
{
    if (!document->unsaved_copy_is_stale)
        return;
    document->unsaved_copy_is_stale = false;
    if (document_is_changed(document))
        unsaved_update(document->store, &document->file, &document->history.text);
    else if (!document->recovered) /* an undo of recovered work may only be to see the file */
        unsaved_update(document->store, &document->file, NULL);
}

void document_mark_saved(struct document *document, const struct level_file *file)
{
    document->file = *file;
    document->saved_hash = document->hash;
    document->recovered = false;
    document->unsaved_copy_is_stale = true;
}

void document_move(struct document *document, const struct level_file *file)
{
    unsaved_update(document->store, &document->file, NULL);
    document->file = *file;
    document->saved_hash = 0;
}

void document_discard_changes(struct document *document)
{
    if (document_is_changed(document))
        document_mark_saved(document, &document->file);
}
