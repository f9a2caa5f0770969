/*
 * Makes a restart undoable in a board game. A restart puts the attempt on a stack, and an undo at
 * the start of the next attempt brings it back.
 *
 * An attempt is a session: a state with the inputs that led to it. The stack is the text `restarts`
 * in the notes, the metadata that is saved with a game in progress. Each attempt there is a "/", a
 * digit for its assistance (the flags for hints and demos used), and its inputs as words. A move is
 * in force if it has been made and not undone.
 */
#ifndef MATCH_RESTARTS_H
#define MATCH_RESTARTS_H

#include "core/replay.h"
#include "core/session.h"

/* A stack of the restarts that have been undone, kept for redo. NULL is the empty stack. */
struct undone_restart;

/*
 * Records a restart: pushes the inputs of `session` onto the stack in `notes`, unless it has no
 * move in force, and clears the assistance in `notes`.
 */
void restarts_push(struct notes *notes, const struct session *session);

/*
 * Undoes the latest restart. Stores the attempt from before it in `next`, which the caller then
 * owns, and moves `current` onto `*undone`, leaving it zeroed. Returns false if `current` has a
 * move in force, there is no restart to undo, its stored text cannot be replayed, or memory runs
 * out. On success, also pops the attempt from `notes` and restores its assistance there.
 */
bool restarts_undo(struct undone_restart **undone, struct notes *notes, struct session *current,
                   struct session *next);

/*
 * Redoes the latest undone restart. Pushes `current` as restarts_push does, and stores the attempt
 * that followed in `next`. The caller owns both sessions. Returns false if `*undone` is empty, or
 * `current` is not at the move where that restart was made.
 */
bool restarts_redo(struct undone_restart **undone, struct notes *notes, struct session *current,
                   struct session *next);

/* Frees the undone restarts, so that they cannot be redone, and sets `*undone` to NULL. */
void restarts_free_undone(struct undone_restart **undone);

#endif
