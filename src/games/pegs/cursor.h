/*
 * The cursor with which a player of peg solitaire chooses a peg and then the hole to land in, by
 * keys or by mouse. The cursor is no part of the rules' state, and lives in the scene, which holds
 * all that is only for display. Most of these functions are hooks of `struct view`.
 */
#ifndef GAMES_PEGS_CURSOR_H
#define GAMES_PEGS_CURSOR_H

#include "canvas/grid.h"
#include "games/pegs/rules.h"
#include "view/view.h"

/* How long the animation of a jump lasts, in thirtieths of a second. */
enum { HOP_TICKS = 7 };

/* What the mouse is doing with the chosen peg. It is zeroed unless the button is down on it. */
struct drag {
    bool is_held;    /* the button went down on the peg, and is still down */
    bool was_chosen; /* the peg was chosen before that, so a mere click puts it back */
    bool has_moved;  /* the pointer has left the peg's hole, and the peg follows it */
    int column, row; /* the pointer's cell in the field */
};

/* What the view keeps in the scene's `memory`. */
struct cursor {
    struct hole at;     /* the hole that the cursor is on */
    struct hole chosen; /* the peg that has been picked up, or NO_HOLE */
    /* The peg is chosen because it has just jumped, so choosing it again must not put it back. */
    bool stayed_chosen;
    input_bits last_jump; /* the latest jump, for the animation */
    struct grid grid;     /* where the board was last drawn, to find the hole under a click */
    struct drag drag;
};

/* Returns the state that a scene shows. */
static inline const struct pegs_state *pegs_state_of(const struct scene *scene)
{
    return (const struct pegs_state *)scene->state;
}

/* Returns a scene's cursor. */
struct cursor *cursor_of(struct scene *scene);

/* Puts the cursor on the first peg that can jump or, if none can, on the last hole. */
void cursor_start(struct scene *scene);

/*
 * Updates the cursor after a jump or an undo. A jump moves the cursor to where the peg landed,
 * starts the animation and shows a message. The peg stays chosen if it can jump again. An undo
 * releases the chosen peg, and an illegal jump changes nothing.
 */
void cursor_after_input(struct scene *scene, input_bits input, struct outcome outcome);

/* Shows a solution's first jump as a hint, and sets the cursor so that one key makes the jump. */
void cursor_show_hint(struct scene *scene, const struct play *solution);

/*
 * Handles an arrow or PEGS_CHOOSE. Returns the input for the jump that the player asks for, which
 * may be illegal, or 0 if there is none. The caller makes the jump.
 */
input_bits cursor_act(struct scene *scene, const struct action *action);

/*
 * Moves the cursor to the hole at a cell of the canvas, if there is one, and acts as PEGS_CHOOSE
 * does, except that a peg is put back only when the button comes up. Appends any jump that results
 * to `moves`, even an illegal one. Returns false only if memory runs out.
 */
bool cursor_click(struct scene *scene, int column, int row, struct play *moves);

/*
 * Carries the peg that was clicked to a cell of the canvas. Returns the input for a jump, which may
 * be illegal, if the peg `is_released` over another hole, and otherwise 0.
 */
input_bits cursor_drag(struct scene *scene, int column, int row, bool is_released);

#endif
