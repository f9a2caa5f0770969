/*
 * A level file that is open in the editor: its draft, every earlier version of that, and the copy
 * of the unsaved work that is kept on the disk.
 */
#ifndef STORE_DOCUMENT_H
#define STORE_DOCUMENT_H

#include "base/history.h"
#include "store/own_levels.h"

struct document {
    const struct level_library *library;
    struct store *store;
    struct level_file file;
    struct draft draft;     /* without a game while the file is empty and none has been chosen */
    struct history history; /* its text is always the draft's */
    uint64_t hash;          /* of that text */
    uint64_t saved_hash;    /* of that text when it was opened or saved */
    bool needs_keeping;     /* it has changed since the unsaved work was last put on the disk */
    bool recovered;      /* that work came back, and has been neither changed, saved nor given up */
    bool file_had_level; /* when it was opened */
    bool file_is_newer;  /* than the work that came back */
};

/*
 * These return NULL on failure. The first opens a file that holds `bytes`, which may be none, and
 * brings back any unsaved work on it. The second starts one of the player's own levels: a copy of
 * `text` or, for NULL, a plain one.
 */
struct document *document_open(const struct level_library *library, struct store *store,
                               const struct level_file *file, const struct buffer *bytes,
                               struct error *error, struct progress *progress);
struct document *document_new(const struct level_library *library, struct store *store,
                              const struct game *game, const char *text, struct error *error);
/* Takes NULL too. It writes nothing: see document_keep_unsaved. */
void document_free(struct document *document);

/* Gives a document that has no game a plain level of one. */
bool document_choose_game(struct document *document, const struct game *game, struct error *error);

/* The cell with the game's landmark, or else the middle of the map. */
struct cell_position document_start_cell(const struct document *document);
bool document_is_changed(const struct document *document);

/*
 * These return whether the draft is now another version; if not, `error` has a message unless there
 * was simply nothing to do. The first makes what was done to the draft a step that can be undone.
 */
bool document_commit(struct document *document, struct cell_position where, bool joined,
                     struct error *error);
bool document_undo(struct document *document, struct cell_position *where, struct error *error);
bool document_redo(struct document *document, struct cell_position *where, struct error *error);

/* Brings the copy of the unsaved work up to date, or removes it if nothing is unsaved. */
void document_keep_unsaved(struct document *document);
/* Call after level_file_write has written the present text. */
void document_mark_saved(struct document *document, const struct level_file *file);
/* Call after unsaved_claim has succeeded for another file, which is not written until it is saved.
 */
void document_move(struct document *document, const struct level_file *file);
/* Treats the changes as not wanted, so that no copy of them is kept. */
void document_give_up(struct document *document);

#endif
