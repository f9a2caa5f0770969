/*
 * A document is a level file that is open in the editor. It holds the draft (the level as it is
 * being edited) and the history for undo. It also keeps a copy of any unsaved work on the disk,
 * from which that work is recovered after a crash or a lost connection.
 */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "base/history.h"
#include "store/own_levels.h"

/* An open level file. It owns its draft and its history. */
struct document {
    const struct level_library *library;
    struct store *store; /* NULL for a guest */
    struct level_file file;
    /* Its `game` is NULL while the file is empty and no game has been chosen. */
    struct draft draft;
    struct history history;     /* its current text is the draft as last committed */
    uint64_t hash;              /* of the history's current text */
    uint64_t saved_hash;        /* the value of `hash` when last opened or saved */
    bool unsaved_copy_is_stale; /* the disk's copy of the unsaved work is out of date */
    /* Unsaved work was recovered, and has not since been edited, saved or discarded. */
    bool recovered;
    bool file_had_level; /* the file was not blank when it was opened */
    bool file_is_newer;  /* the file changed after the recovered work was begun */
};

/*
 * Opens `file`, whose contents are `bytes` and may be empty, and recovers any unsaved work on it.
 * Returns NULL, with `error` set, on failure. Free the result with document_free.
 */
struct document *document_open(const struct level_library *library, struct store *store,
                               const struct level_file *file, const struct buffer *bytes,
                               struct error *error, struct progress *progress);

/*
 * Starts a document under a free name among the player's own levels, without creating its file. It
 * holds a copy of `text` or, if that is NULL, the game's starter level. Returns NULL, with `error`
 * set, on failure. That includes a NULL `store` or `game`.
 */
struct document *document_new(const struct level_library *library, struct store *store,
                              const struct game *game, const char *text, struct error *error);

/* Frees a document, which may be NULL. It writes nothing, so call document_store_unsaved first. */
void document_free(struct document *document);

/*
 * Fills a document that has no game with the starter level of `game`. Returns false, with `error`
 * set, on failure.
 */
bool document_choose_game(struct document *document, const struct game *game, struct error *error);

/* Returns where the cursor starts: on the game's main symbol, or else in the middle of the map. */
struct cell_position document_start_cell(const struct document *document);

/* Returns whether the document differs from what was last opened or saved. */
bool document_is_changed(const struct document *document);

/*
 * Records the changes made to the draft as a step that can be undone. `where` is the cursor, and
 * `joined` makes the step part of the one before. Returns false if nothing changed, with an empty
 * message in `error`, or if memory runs out, with `error` set and the changes dropped.
 */
bool document_commit(struct document *document, struct cell_position where, bool joined,
                     struct error *error);

/*
 * Undoes the latest step, and sets `*where` to where it was made. Returns false on failure; the
 * message in `error` is empty if there was no step to undo.
 */
bool document_undo(struct document *document, struct cell_position *where, struct error *error);

/*
 * Redoes the step that was undone last, and sets `*where` to where it was made. Returns false on
 * failure; the message in `error` is empty if there was no step to redo.
 */
bool document_redo(struct document *document, struct cell_position *where, struct error *error);

/*
 * Has the store update its copy of the unsaved work, or remove that copy if nothing is unsaved. The
 * copy stays if recovered work has only been undone. Does nothing if the copy is up to date.
 */
void document_store_unsaved(struct document *document);

/* Notes that the current text is saved in `file`. Call it after level_file_write succeeds. */
void document_mark_saved(struct document *document, const struct level_file *file);

/*
 * Makes `file` the document's file, and removes the unsaved work on the old one. Call it after
 * unsaved_create succeeds for `file`. The document then counts as changed until it is saved.
 */
void document_move(struct document *document, const struct level_file *file);

/*
 * Marks the changes as unwanted, so that document_store_unsaved removes its copy of them. The draft
 * itself is not reverted.
 */
void document_discard_changes(struct document *document);

#endif
