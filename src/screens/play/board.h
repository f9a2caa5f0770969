/* Turns a board game's keys and clicks into moves of its match. */
#ifndef SCREENS_PLAY_BOARD_H
#define SCREENS_PLAY_BOARD_H

#include "match/match.h"
#include "view/view.h"

/* Whether the stroke acts. Steps, undo and redo act again while their key is held. */
bool board_takes_stroke(const struct action *action, const struct stroke *stroke);

/* For any action but a hint. */
void board_act(struct match *match, struct scene *scene, const struct action *action);
/* At a place within the field. */
void board_click(struct match *match, struct scene *scene, int column, int row);

#endif
