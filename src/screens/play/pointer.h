/* Turns the pointer into what it asks of a real-time game. */
#ifndef SCREENS_PLAY_POINTER_H
#define SCREENS_PLAY_POINTER_H

#include "core/steering.h"
#include "match/match.h"
#include "view/view.h"

enum { POINTER_BUTTONS = 2 };

/* Zeroed, no button is down. */
struct pointer {
    struct pointer_action gestures[POINTER_BUTTONS]; /* of each, while it is down */
    milliseconds pressed_time;
    int column, row; /* within the field */
    struct vector point;
};

/* The event's place is within the field, or near it during a drag. */
void pointer_take(struct pointer *pointer, const struct event *event, struct match *match,
                  const struct scene *scene);
/* Call before each tick: the world may have scrolled under a pointer that stands still. */
void pointer_follow(struct pointer *pointer, struct match *match, const struct scene *scene);

#endif
