/* The editor's commands for saving, for changing the file's name, and for leaving. */
#ifndef SCREENS_EDITOR_SAVING_H
#define SCREENS_EDITOR_SAVING_H

#include "screens/editor/state.h"

/*
 * Saves the level in a task, and then goes to `exit_to`, which is STAY to go on editing. If saving
 * fails, the editor stays and shows why.
 *
 * If the level's play does not win and `editor->win` is set, that win becomes the play first.
 * Otherwise a play that cannot be read is turned into a comment.
 */
void editor_save(struct editor *editor, enum destination exit_to);

/*
 * Leaves the editor for `exit_to`. If there are unsaved changes, first asks whether to save them.
 */
void editor_leave(struct editor *editor, enum destination exit_to);

/*
 * Makes `name` the file that the level will be saved to. That file is not written yet, and the old
 * one is not removed. Does nothing if `name` is empty, cannot be resolved or is the present file.
 */
void editor_rename(struct editor *editor, const char *name);

#endif
