/*
 * Builds a board that can be won, by making moves backward from its goal (struct backward_moves in
 * view/view.h). The level's play gains each move at its start, and so wins all along.
 */
#ifndef SCREENS_EDITOR_BACKWARD_H
#define SCREENS_EDITOR_BACKWARD_H

#include "core/play.h"
#include "input/keyboard.h"
#include "view/view.h"

struct editor;

/* The key that begins and ends moving backward. */
enum { BACKWARD_KEY = 'j' };

/* The state of EDITOR_MOVING_BACKWARD. It starts zeroed. */
struct backward_building {
    struct play play; /* wins the board as it stands; empty while that is the goal itself */
    int moves_made;   /* how many of the latest steps of undo are moves that were made here */
    struct cell_position piece; /* the one that has been chosen, if `count` is not 0 */
    struct cell_position starts[MOST_BACKWARD_MOVES]; /* where that piece could have come from */
    int count;                                        /* of `starts` */
};

/*
 * Enters EDITOR_MOVING_BACKWARD. A board that is known to be winnable is kept, and any other is
 * first cleared down to its goal, in a step that can be undone.
 */
void backward_begin(struct editor *editor);

/* Moves the chosen piece back to the cursor if it can go there, or else chooses the piece there. */
void backward_choose(struct editor *editor);

/* Handles a key event in EDITOR_MOVING_BACKWARD. Returns false if the key has no part in that. */
bool backward_stroke(struct editor *editor, const struct stroke *stroke);

/* Returns a translated sentence on what to do next. */
const char *backward_advice(const struct editor *editor);

/* Frees the play. */
void backward_building_free(struct backward_building *building);

#endif
