#include "screens/play/pointer.h"

/* The indexes of `buttons` in struct pointer_state. */
enum { MAIN_BUTTON, SECONDARY_BUTTON };

/* A press of at most this many milliseconds is a click, which sends the player to that point. */
enum { LONGEST_CLICK = 250 };

/* Returns whether a button is down that makes the player follow the pointer. */
static bool is_following(const struct pointer_state *pointer)
{
    return pointer->buttons[MAIN_BUTTON].follows_pointer ||
           pointer->buttons[SECONDARY_BUTTON].follows_pointer;
}

static struct pointer_request current_request(const struct pointer_state *pointer)
{
    return (struct pointer_request){is_following(pointer) ? POINTER_FOLLOWING : POINTER_UNCHANGED,
                                    pointer->point, pointer->buttons[SECONDARY_BUTTON].inputs};
}

static struct pointer_request press(struct pointer_state *pointer, int button,
                                    const struct scene *scene, milliseconds time)
{
    const struct steering *steering = scene->level->game->steering;
    struct pointer_action action = steering->secondary_button;
    if (button == MAIN_BUTTON)
        action = steering->main_button ? steering->main_button(scene->state, pointer->point)
                                       : (struct pointer_action){true};
    pointer->buttons[button] = action;
    if (action.follows_pointer)
        pointer->pressed_time = time;
    struct pointer_request request = current_request(pointer);
    request.pressed = action.inputs;
    request.switched_on = steering->automatic;
    return request;
}

/* After a click, the secondary button's inputs, such as running, stay held until arrival. */
static struct pointer_request release(struct pointer_state *pointer, int button, milliseconds time)
{
    struct pointer_action action = pointer->buttons[button];
    pointer->buttons[button] = (struct pointer_action){0};
    struct pointer_request request = current_request(pointer);
    if (action.follows_pointer && !is_following(pointer))
        request.mode =
            time - pointer->pressed_time <= LONGEST_CLICK ? POINTER_GOING_TO_CLICK : POINTER_IDLE;
    if (request.mode == POINTER_GOING_TO_CLICK && button == SECONDARY_BUTTON)
        request.held = action.inputs;
    return request;
}

void pointer_handle_event(struct pointer_state *pointer, const struct event *event,
                          struct match *match, const struct scene *scene)
{
    bool presses = event->kind == EVENT_CLICK || event->kind == EVENT_RIGHT_CLICK;
    int button = event->kind == EVENT_RIGHT_CLICK || event->kind == EVENT_RIGHT_RELEASE
                     ? SECONDARY_BUTTON
                     : MAIN_BUTTON;
    /* A terminal with the old mouse reports does not say which button went up. */
    if (event->kind == EVENT_CLICK_RELEASE && !pointer->buttons[MAIN_BUTTON].follows_pointer &&
        !pointer->buttons[MAIN_BUTTON].inputs)
        button = SECONDARY_BUTTON;
    if (!presses && !is_following(pointer) && !pointer->buttons[button].inputs)
        return;
    if (presses || event->kind == EVENT_DRAG) {
        pointer->column = event->column;
        pointer->row = event->row;
        pointer->point = scene_point_at(scene, event->column, event->row);
    }
    struct pointer_request request = current_request(pointer);
    if (event->kind != EVENT_DRAG)
        request = presses ? press(pointer, button, scene, event->time)
                          : release(pointer, button, event->time);
    match_apply_pointer(match, &request);
}

void pointer_update(struct pointer_state *pointer, struct match *match, const struct scene *scene)
{
    if (!is_following(pointer))
        return;
    struct vector point = scene_point_at(scene, pointer->column, pointer->row);
    if (point.x == pointer->point.x && point.y == pointer->point.y)
        return;
    pointer->point = point;
    struct pointer_request request = current_request(pointer);
    match_apply_pointer(match, &request);
}
