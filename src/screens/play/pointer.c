#include "screens/play/pointer.h"

enum { MAIN, OTHER };

/* In milliseconds. A button that is down for less has clicked, and the player goes all the way. */
enum { LONGEST_CLICK = 250 };

static bool heads(const struct pointer *pointer)
{
    return pointer->gestures[MAIN].follows_pointer || pointer->gestures[OTHER].follows_pointer;
}

static struct pointer_request pointer_request_of(const struct pointer *pointer)
{
    return (struct pointer_request){heads(pointer) ? POINTER_FOLLOWING : POINTER_UNCHANGED,
                                    pointer->point, pointer->gestures[OTHER].inputs};
}

static struct pointer_request press(struct pointer *pointer, int button, const struct scene *scene,
                                    milliseconds time)
{
    const struct steering *steering = scene->level->game->steering;
    struct pointer_action gesture = steering->secondary_button;
    if (button == MAIN)
        gesture = steering->main_button ? steering->main_button(scene->state, pointer->point)
                                        : (struct pointer_action){true};
    pointer->gestures[button] = gesture;
    if (gesture.follows_pointer)
        pointer->pressed_time = time;
    struct pointer_request aim = pointer_request_of(pointer);
    aim.pressed = gesture.inputs;
    aim.switched_on = steering->automatic;
    return aim;
}

/* What is held with a button that has clicked, such as running, lasts all the way. */
static struct pointer_request lift(struct pointer *pointer, int button, milliseconds time)
{
    struct pointer_action gesture = pointer->gestures[button];
    pointer->gestures[button] = (struct pointer_action){0};
    struct pointer_request aim = pointer_request_of(pointer);
    if (gesture.follows_pointer && !heads(pointer))
        aim.mode =
            time - pointer->pressed_time <= LONGEST_CLICK ? POINTER_GOING_TO_CLICK : POINTER_IDLE;
    if (aim.mode == POINTER_GOING_TO_CLICK && button == OTHER)
        aim.held = gesture.inputs;
    return aim;
}

void pointer_take(struct pointer *pointer, const struct event *event, struct match *match,
                  const struct scene *scene)
{
    bool presses = event->kind == EVENT_CLICK || event->kind == EVENT_RIGHT_CLICK;
    int button =
        event->kind == EVENT_RIGHT_CLICK || event->kind == EVENT_RIGHT_RELEASE ? OTHER : MAIN;
    /* A terminal with the old mouse reports does not say which button went up. */
    if (event->kind == EVENT_CLICK_RELEASE && !pointer->gestures[MAIN].follows_pointer &&
        !pointer->gestures[MAIN].inputs)
        button = OTHER;
    if (!presses && !heads(pointer) && !pointer->gestures[button].inputs)
        return;
    if (presses || event->kind == EVENT_DRAG) {
        pointer->column = event->column;
        pointer->row = event->row;
        pointer->point = scene_point_at(scene, event->column, event->row);
    }
    struct pointer_request aim = pointer_request_of(pointer);
    if (event->kind != EVENT_DRAG)
        aim = presses ? press(pointer, button, scene, event->time)
                      : lift(pointer, button, event->time);
    match_apply_pointer(match, &aim);
}

void pointer_follow(struct pointer *pointer, struct match *match, const struct scene *scene)
{
    if (!heads(pointer))
        return;
    struct vector point = scene_point_at(scene, pointer->column, pointer->row);
    if (point.x == pointer->point.x && point.y == pointer->point.y)
        return;
    pointer->point = point;
    struct pointer_request aim = pointer_request_of(pointer);
    match_apply_pointer(match, &aim);
}
