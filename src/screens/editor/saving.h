/* The editor's commands for saving, for renaming or deleting the file, and for leaving. */
#ifndef SCREENS_EDITOR_SAVING_H
#define SCREENS_EDITOR_SAVING_H

#include "screens/editor/state.h"

/*
 * Saves the level in a task, and then goes to `exit_to`, which is STAY to go on editing. If saving
 * fails, the editor stays and shows why. It calls editor_settle_play first.
 */
void editor_save(struct editor *editor, enum destination exit_to);

/*
 * Saves any changes as editor_save does, but leaves the status message as it is. After a failure
 * they stay marked as unsaved, so leaving asks about them.
 */
void editor_save_quietly(struct editor *editor);

/*
 * Stops the solver, and leaves the editor for `exit_to`. If there are unsaved changes, it opens the
 * question whether to save them instead, and the answer decides whether to leave.
 */
void editor_leave(struct editor *editor, enum destination exit_to);

/*
 * Starts a task that makes `name` the file that the level will be saved to. That file is not
 * written yet, and the old one is not removed. The name is refused, with a status message, if the
 * editor has kept other unsaved work for it. Does nothing if `name` is empty, cannot be resolved or
 * is the present file.
 */
void editor_rename(struct editor *editor, const char *name);

/* Removes the level's file and its unsaved work in a task, and then leaves the editor. */
void editor_delete(struct editor *editor);

#endif
