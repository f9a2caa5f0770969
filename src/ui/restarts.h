/*
 * In a board game a restart puts the play away, and an undo at the start brings it back. The plays
 * are kept as one line of text, ready for a save: each is "/", its assistance, and its words.
 */
#ifndef UI_RESTARTS_H
#define UI_RESTARTS_H

#include "core/replay.h"
#include "core/session.h"

/* Puts away a session that has any move in force, and leaves the notes without assistance. */
void restarts_push(struct notes *notes, const struct session *session);

/* Starts a session with the play last put away. False if there is none, or no memory. */
bool restarts_pop(struct notes *notes, const struct level *level, struct session *session);

#endif
