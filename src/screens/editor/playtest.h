/*
 * The editor's commands for testing a level, by playing it or by running the solver. A win from
 * either is held in `editor->win` until it is stored as the level's play, which is the list of
 * inputs in its file that shows how it can be won. A command that cannot be carried out says why in
 * the status message.
 */
#ifndef SCREENS_EDITOR_PLAYTEST_H
#define SCREENS_EDITOR_PLAYTEST_H

#include "screens/editor/state.h"

/* Opens the play screen on the level as it is now, if the level is valid. */
void editor_try(struct editor *editor);

/* Opens the replay screen on `editor->win` or, if that is empty, on the level's play. */
void editor_watch(struct editor *editor);

/* Starts the solver in the background, if the level is valid. */
void editor_solve(struct editor *editor);

/* Cancels the solver, if it is running. */
void editor_stop_solving(struct editor *editor);

/*
 * Reports the solver's result if it has finished. A solution becomes `editor->win`, and is shown.
 */
void editor_update_solver(struct editor *editor);

/* Moves `*play` into `editor->win`, which leaves it empty, and sets the status message. */
void editor_take_win(struct editor *editor, struct play *play, const char *message);

/* Stores `editor->win` in the draft as the level's play, as a step that can be undone. */
void editor_keep_win(struct editor *editor);

/* Removes the level's play from the draft, and forgets `editor->win`. */
void editor_drop_play(struct editor *editor);

#endif
