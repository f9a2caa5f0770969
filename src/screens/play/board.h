/*
 * Turns keys and clicks into moves in a turn-based board game. A match is one level being played,
 * and a scene is what is drawn of it.
 */
#ifndef SCREENS_PLAY_BOARD_H
#define SCREENS_PLAY_BOARD_H

#include "match/match.h"
#include "view/view.h"

/*
 * Returns whether the key event `stroke` should perform `action`. Actions with a direction, undo
 * and redo repeat while their key is held; other actions do not.
 */
bool board_accepts_stroke(const struct action *action, const struct stroke *stroke);

/* Performs `action`, which must not be a hint. Only undo and redo work after a win or a loss. */
void board_act(struct match *match, struct scene *scene, const struct action *action);

/*
 * Makes the moves that a click asks for, unless the attempt has been won or lost. `column` and
 * `row` are relative to the field, the area in which the board is drawn.
 */
void board_click(struct match *match, struct scene *scene, int column, int row);

#endif
