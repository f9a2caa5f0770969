/*
 * Turns keys and clicks into moves in a turn-based board game. A match is one level being played,
 * and a scene is what is drawn of it.
 */
#ifndef SCREENS_PLAY_BOARD_H
#define SCREENS_PLAY_BOARD_H

#include "match/match.h"
#include "view/view.h"

/*
 * Which of an attempt's moves were made by one click, so that undo and redo can treat them as one.
 * This is no part of the play, and is not stored. A zeroed struct is ready for use.
 */
struct clicks {
    bool *joined; /* for each move, whether the same click made the move before it; owned */
    size_t count; /* any later move stands alone */
    size_t capacity;
};

/* Forgets all the clicks, as is needed when another attempt begins, and frees their memory. */
void clicks_free(struct clicks *clicks);

/*
 * Returns whether the key event `stroke` should perform `action`. Actions with a direction, undo
 * and redo repeat while their key is held; other actions do not.
 */
bool board_accepts_stroke(const struct action *action, const struct stroke *stroke);

/* Performs `action`, which must not be a hint. Only undo and redo work after a win or a loss. */
void board_act(struct match *match, struct clicks *clicks, struct scene *scene,
               const struct action *action);

/*
 * Makes the moves that a click asks for, unless the attempt has been won or lost. `column` and
 * `row` are relative to the field, the area in which the board is drawn.
 */
void board_click(struct match *match, struct clicks *clicks, struct scene *scene, int column,
                 int row);

/*
 * Passes on a move of the pointer after a click or, if `is_released`, the button coming up, and
 * makes any move that results. `column` and `row` are relative to the field, and may be outside it.
 */
void board_drag(struct match *match, struct clicks *clicks, struct scene *scene, int column,
                int row, bool is_released);

#endif
