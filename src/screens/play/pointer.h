/*
 * Mouse control of a real-time game. The player's character follows the pointer while a button is
 * held, and after a short click goes on to the point that was clicked. The game's `struct steering`
 * says what each button does.
 */
#ifndef SCREENS_PLAY_POINTER_H
#define SCREENS_PLAY_POINTER_H

#include "core/steering.h"
#include "match/match.h"
#include "view/view.h"

/* The number of buttons in use: the main (left) one and the secondary (right) one. */
enum { POINTER_BUTTONS = 2 };

/* The state of the mouse. When it is zeroed, no button is down. */
struct pointer_state {
    /* What each button is doing while it is down. A button that is up has a zeroed entry. */
    struct pointer_action buttons[POINTER_BUTTONS];
    milliseconds pressed_time; /* when a button that follows the pointer last went down */
    /* The pointer's cell, relative to the field (the area in which the game is drawn). */
    int column, row;
    struct vector point; /* the same position in the game's own coordinates */
};

/*
 * Applies a press, drag or release to the controls of `match`, the level being played. The event's
 * column and row must be relative to the field. The caller must pass a press only if it is inside
 * the field; a drag or a release may be anywhere.
 */
void pointer_handle_event(struct pointer_state *pointer, const struct event *event,
                          struct match *match, const struct scene *scene);

/*
 * Updates the point that is being followed, since the world may have scrolled under a pointer that
 * has not moved. Call this before each tick.
 */
void pointer_update(struct pointer_state *pointer, struct match *match, const struct scene *scene);

#endif
