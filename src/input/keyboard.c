#include "input/keyboard.h"

#include <stdlib.h>
#include <unictype.h>

/* Times that tell a release before a repeat from a real one, in milliseconds. */
enum {
    FALSE_RELEASE_GAP = 25,     /* no finger is back so soon, and ssh may hold input back for 20 */
    SHORTEST_REPEAT_DELAY = 100 /* a key that comes again sooner after its press was tapped twice */
};

static enum stroke_kind classify_by_timing(const struct stroke *last, const struct stroke *stroke)
{
    if (!stroke->physical || stroke->physical != last->physical ||
        stroke->gap > LONGEST_REPEAT_DELAY)
        return STROKE_PRESS;
    if (stroke->gap > REPEAT_GAP)
        return STROKE_AMBIGUOUS;
    return last->kind == STROKE_AMBIGUOUS || last->kind == STROKE_REPEAT ? STROKE_REPEAT
                                                                         : STROKE_QUICK;
}

/*
 * Takes the pause before a run of repeats as the repeat delay. It waits for two repeats, since one
 * quick stroke after a pause may be taps that the network bunched up.
 */
static void learn_repeat_delay(struct keyboard *keyboard, const struct stroke *stroke)
{
    keyboard->repeats = stroke->kind == STROKE_REPEAT ? keyboard->repeats + (stroke->gap > 0) : 0;
    if (stroke->kind != STROKE_REPEAT)
        keyboard->pause = stroke->kind == STROKE_AMBIGUOUS ? (int)stroke->gap : 0;
    if (keyboard->repeats != 2 || keyboard->pause == 0)
        return;
    /* A small difference is the link's jitter. A large one is another keyboard. */
    bool same = abs(keyboard->pause - keyboard->repeat_delay) < SAME_DELAY;
    keyboard->repeat_delay =
        same ? (3 * keyboard->repeat_delay + keyboard->pause + 2) / 4 : keyboard->pause;
    keyboard->pause = 0;
}

/* Returns true if the stroke is a repeat, which the terminal announced with a release. */
static bool revokes_release(const struct keyboard *keyboard, const struct stroke *stroke,
                            enum key_motion motion)
{
    bool was_held = stroke->time - keyboard->released.time >= SHORTEST_REPEAT_DELAY;
    return keyboard->last.kind == STROKE_RELEASE && stroke->physical == keyboard->last.physical &&
           stroke->gap <= FALSE_RELEASE_GAP &&
           (motion == MOTION_REPEAT || (was_held && !keyboard->repeats_while_down));
}

/* Classifies a stroke from a terminal that reports releases, and tracks the keys that are down. */
static enum stroke_kind classify_by_releases(struct keyboard *keyboard, struct stroke *stroke,
                                             enum key_motion motion)
{
    int index = 0;
    while (index < keyboard->down_count && keyboard->down[index].physical != stroke->physical)
        index++;
    bool known = index < keyboard->down_count;

    if (motion == MOTION_RELEASE) {
        if (!known)
            return STROKE_NONE;
        stroke->key = keyboard->down[index].key;
        keyboard->released = keyboard->down[index];
        keyboard->down[index] = keyboard->down[--keyboard->down_count];
        return STROKE_RELEASE;
    }
    if (!known && index < KEYBOARD_MAX_DOWN && revokes_release(keyboard, stroke, motion)) {
        keyboard->down[keyboard->down_count++] = keyboard->released;
        return STROKE_REPEAT;
    }
    keyboard->repeats_while_down |= known && motion == MOTION_REPEAT;
    /* Some terminals do not tag a repeat, but a key that is down cannot be pressed. */
    if (known && stroke->physical == keyboard->last.physical && stroke->gap > 0 &&
        stroke->gap <= LONGEST_REPEAT_DELAY)
        return STROKE_REPEAT;
    /* Repeats that were held up on the way arrive together, and count as one. */
    if (motion == MOTION_REPEAT && known)
        return stroke->gap == 0 ? STROKE_NONE : STROKE_REPEAT;
    /* After a loss of focus, a real press can come tagged as a repeat. */
    if (!known && stroke->physical && index < KEYBOARD_MAX_DOWN)
        keyboard->down[keyboard->down_count++] = *stroke;
    return STROKE_PRESS;
}

/* Notes the case of a bare character, and returns whether it has changed to a capital by Shift. */
static bool is_capital_by_shift(struct keyboard *keyboard, const struct stroke *stroke)
{
    keyboard->was_lower_case = uc_is_lower(stroke->character) ||
                               (keyboard->was_lower_case && stroke->kind != STROKE_PRESS);
    return keyboard->was_lower_case && uc_is_upper(stroke->character);
}

struct stroke keyboard_stroke(struct keyboard *keyboard, const struct event *event)
{
    bool reported =
        keyboard->releases && !keyboard->releases_paused && event->form == keyboard->released_form;
    struct stroke stroke = {.kind = STROKE_NONE,
                            .key = event->key,
                            .physical = event->physical,
                            .time = event->time,
                            .gap = event->time - keyboard->last.time,
                            .character = event->character,
                            .repeat_delay = keyboard->repeat_delay,
                            .guessed = !reported,
                            .shift = event->shift};
    /* In win32-input-mode the keys that are down are tracked even before releases are believed. */
    if (reported || event->form == FORM_WIN32)
        stroke.kind = classify_by_releases(keyboard, &stroke, event->motion);
    if (!reported)
        stroke.kind = event->motion == MOTION_RELEASE
                          ? STROKE_NONE
                          : classify_by_timing(&keyboard->last, &stroke);
    if (!reported && stroke.kind != STROKE_NONE)
        learn_repeat_delay(keyboard, &stroke);
    if (event->form == FORM_CHARACTER)
        stroke.shift = is_capital_by_shift(keyboard, &stroke);
    if (stroke.kind != STROKE_NONE)
        keyboard->last = stroke;
    return stroke;
}

void keyboard_clear_down(struct keyboard *keyboard)
{
    keyboard->down_count = 0;
}
