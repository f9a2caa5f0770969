/*
 * The editor's commands for testing a level, by playing it or by running the solver. A win from
 * either is held in `editor->win` until it is stored as the level's play: the list of inputs, in
 * the level's file, that shows how to win. A command that cannot be carried out says why in the
 * status message. Trying, watching and solving may first wait for a task that checks the level (see
 * editor_with_review).
 */
#ifndef SCREENS_EDITOR_PLAYTEST_H
#define SCREENS_EDITOR_PLAYTEST_H

#include "screens/editor/state.h"

/* Opens the play screen on the level as it is now, if the level is valid. */
void editor_try(struct editor *editor);

/* Opens the replay screen on `editor->win` or, if that is empty, on the level's play. */
void editor_watch(struct editor *editor);

/* Cancels any running solver, and starts a new one in the background if the level is valid. */
void editor_solve(struct editor *editor);

/* Cancels the solver, if it is running. */
void editor_stop_solving(struct editor *editor);

/*
 * Reports the solver's result if it has finished. A solution becomes `editor->win`, and the replay
 * screen is opened on it. A proof that there is no solution sets `editor->unwinnable`. A search
 * that exceeds its time limit is ended. Returns whether the screen must be redrawn.
 */
bool editor_update_solver(struct editor *editor, milliseconds now, struct poll_set *wait);

/*
 * Replaces `editor->win` with `*play`, zeroes `*play`, and shows `message` as the status message.
 */
void editor_take_win(struct editor *editor, struct play *play, const char *message);

/*
 * Stores `editor->win` as the level's play, in a step that can be undone, and empties
 * `editor->win`. The file is not saved.
 */
void editor_keep_win(struct editor *editor);

/* Removes the level's play from the text being edited, and forgets `editor->win`. */
void editor_drop_play(struct editor *editor);

/*
 * Makes the text fit to be stored, given a current review. If the level's play is missing or does
 * not win, `editor->win` takes its place, and the result is PLAY_CHECK_WINS. Otherwise the result
 * is the review's, and a play that cannot be read becomes a comment, since its file would not open.
 */
enum play_check editor_settle_play(struct editor *editor);

#endif
