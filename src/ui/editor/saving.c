/* The editor and its file: saving, keeping what is unsaved, and leaving. */
#include <errno.h>
#include <string.h>

#include "store/file.h"
#include "ui/ui.h"

void editor_keep_unsaved(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (!editor->needs_keeping)
        return;
    editor->needs_keeping = false;
    if (editor_is_changed(editor))
        unsaved_keep(ui->store, &editor->file, &editor->history.text);
    else if (!editor->recovered) /* undoing that may be only a look at the file */
        unsaved_keep(ui->store, &editor->file, NULL);
}

bool editor_save(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    if (editor->win.length > 0 && editor_review(ui)->proof != PROOF_WINS)
        editor_keep_win(ui);
    bool retires = editor_review(ui)->proof == PROOF_ILLEGAL;
    if (retires) {
        draft_retire_play(&editor->draft);
        editor_commit(ui);
    }
    if (!level_file_write(ui->store, &editor->file, &editor->history.text)) {
        const char *reason = strerror(errno);
        editor_say(editor, &colour_bad, "Cannot save: %s. c lets you choose another file than %s.",
                   reason, path_shown(&editor->file.path).text);
        return false;
    }
    editor->saved_hash = buffer_hash(&editor->history.text);
    editor->recovered = false;
    unsaved_keep(ui->store, &editor->file, NULL);
    editor_say(editor, &colour_good, "Saved as %s.%s", path_shown(&editor->file.path).text,
               retires ? " Its play could no longer be read, and is now a comment." : "");
    return true;
}

void editor_rename(struct ui *ui, const char *name)
{
    struct editor *editor = &ui->editor;
    struct level_file file = {.hash = 0};
    bool named = name[0] && path_resolve(&file.path, name);
    if (!named || strcmp(file.path.text, editor->file.path.text) == 0)
        return;
    if (!unsaved_move(ui->store, &editor->file, &file, &editor->history.text)) {
        editor_say(editor, &colour_bad, "Cannot use that name: %s.",
                   errno == EEXIST ? "it has unsaved work of its own" : strerror(errno));
        return;
    }
    editor->file = file;
    editor->saved_hash = 0;
    if (file_time(&file.path).tv_sec != 0)
        editor_say(editor, &colour_note,
                   "That file exists. Saving will rename it, to end in .aside-N.");
}

void editor_leave(struct ui *ui, bool quitting)
{
    editor_come_back(ui);
    adviser_cancel(ui->editor.adviser);
    ui->editor.quitting = quitting;
    if (editor_is_changed(&ui->editor))
        ui->editor.mode = EDITOR_LEAVING;
    else
        editor_abandon(ui);
}

void editor_abandon(struct ui *ui)
{
    struct editor *editor = &ui->editor;
    struct path path = editor->file.path;
    const struct game *game = editor->draft.game;
    if (editor_is_changed(editor)) {
        editor->needs_keeping = true;
        editor->recovered = false;
    }
    editor->saved_hash = buffer_hash(&editor->history.text);
    if (editor->quitting) {
        ui->finished = true;
        return;
    }
    level_list_open(ui, game);
    level_list_choose_file(&ui->level_list, &path);
}
