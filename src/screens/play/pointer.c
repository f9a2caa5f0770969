#include "screens/play/pointer.h"

enum { MAIN, OTHER };

/* In milliseconds. A button that is down for less has clicked, and the player goes all the way. */
enum { LONGEST_CLICK = 250 };

static bool heads(const struct pointer *pointer)
{
    return pointer->gestures[MAIN].heads || pointer->gestures[OTHER].heads;
}

static struct aim aim_of(const struct pointer *pointer)
{
    return (struct aim){heads(pointer) ? HEADING_FOLLOWING : HEADING_UNCHANGED, pointer->point,
                        pointer->gestures[OTHER].inputs};
}

static struct aim press(struct pointer *pointer, int button, const struct scene *scene,
                        milliseconds time)
{
    const struct steering *steering = scene->level->game->steering;
    struct gesture gesture = steering->other_button;
    if (button == MAIN)
        gesture = steering->touch ? steering->touch(scene->state, pointer->point)
                                  : (struct gesture){true};
    pointer->gestures[button] = gesture;
    if (gesture.heads)
        pointer->pressed_time = time;
    struct aim aim = aim_of(pointer);
    aim.struck = gesture.inputs;
    aim.automatic = steering->automatic;
    return aim;
}

/* What is held with a button that has clicked, such as running, lasts all the way. */
static struct aim lift(struct pointer *pointer, int button, milliseconds time)
{
    struct gesture gesture = pointer->gestures[button];
    pointer->gestures[button] = (struct gesture){0};
    struct aim aim = aim_of(pointer);
    if (gesture.heads && !heads(pointer))
        aim.heading = time - pointer->pressed_time <= LONGEST_CLICK ? HEADING_GOING : HEADING_NONE;
    if (aim.heading == HEADING_GOING && button == OTHER)
        aim.held = gesture.inputs;
    return aim;
}

void pointer_take(struct pointer *pointer, const struct event *event, struct match *match,
                  const struct scene *scene)
{
    bool presses = event->kind == EVENT_CLICK || event->kind == EVENT_OTHER_CLICK;
    int button = event->kind == EVENT_OTHER_CLICK || event->kind == EVENT_OTHER_LIFT ? OTHER : MAIN;
    /* A terminal with the old mouse reports does not say which button went up. */
    if (event->kind == EVENT_LIFT && !pointer->gestures[MAIN].heads &&
        !pointer->gestures[MAIN].inputs)
        button = OTHER;
    if (!presses && !heads(pointer) && !pointer->gestures[button].inputs)
        return;
    if (presses || event->kind == EVENT_DRAG) {
        pointer->column = event->column;
        pointer->row = event->row;
        pointer->point = scene_point_at(scene, event->column, event->row);
    }
    struct aim aim = aim_of(pointer);
    if (event->kind != EVENT_DRAG)
        aim = presses ? press(pointer, button, scene, event->time)
                      : lift(pointer, button, event->time);
    match_aim(match, &aim);
}

void pointer_follow(struct pointer *pointer, struct match *match, const struct scene *scene)
{
    if (!heads(pointer))
        return;
    struct vector point = scene_point_at(scene, pointer->column, pointer->row);
    if (point.x == pointer->point.x && point.y == pointer->point.y)
        return;
    pointer->point = point;
    struct aim aim = aim_of(pointer);
    match_aim(match, &aim);
}
