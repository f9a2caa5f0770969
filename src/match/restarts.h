/*
 * In a board game a restart puts the play away, and an undo at the start brings it back. The plays
 * are kept as one line of text, ready for a save: each is "/", its assistance, and its words.
 */
#ifndef MATCH_RESTARTS_H
#define MATCH_RESTARTS_H

#include "core/replay.h"
#include "core/session.h"

/* The attempts that followed restarts which have been undone, kept for redo; NULL for none. */
struct undone_restart;

/* Puts away a session that has any move in force, and leaves the notes without assistance. */
void restarts_push(struct notes *notes, const struct session *session);

/*
 * These give the session on the other side of a restart, in `next`; `current` may be emptied. False
 * if `current` is not at a restart, or memory runs out.
 */
bool restarts_undo(struct undone_restart **undone, struct notes *notes, struct session *current,
                   struct session *next);
bool restarts_redo(struct undone_restart **undone, struct notes *notes, struct session *current,
                   struct session *next);

void restarts_forget(struct undone_restart **undone);

#endif
