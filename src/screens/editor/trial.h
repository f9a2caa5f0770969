/* Trying a level out from the editor, by hand or by the solver, and keeping a win as its play. */
#ifndef SCREENS_EDITOR_TRIAL_H
#define SCREENS_EDITOR_TRIAL_H

#include "screens/editor/state.h"

void editor_try(struct editor *editor);
void editor_watch(struct editor *editor);

void editor_solve(struct editor *editor);
void editor_stop_solving(struct editor *editor);
/* Takes in the solver's answer, if it has come. */
void editor_update_solver(struct editor *editor);

/* Takes the play over, and shows the news of it. */
void editor_take_win(struct editor *editor, struct play *play, const char *news);
void editor_keep_win(struct editor *editor);
void editor_drop_play(struct editor *editor);

#endif
