#include "input/glide.h"

#include "base/array.h"

/* Durations, in ticks. */
enum {
    CHORD_TICKS = 2,     /* two keys this close together count as pressed at once */
    SHORTEST_REPEAT = 3, /* a repeat holds for about two intervals, within these bounds */
    LONGEST_REPEAT = 8,
    DROPPED_TICKS = TICKS_PER_SECOND, /* how long a dropped direction is shown */
};

/* Times, in milliseconds. */
enum {
    UNLEARNT_DELAY = 660, /* the longest usual repeat delay, so that no held key stops */
    FASTEST_REPEAT = 30,  /* repeats that come closer together were bunched up on the way */
    REPEAT_SLACK = 22,    /* a repeat that is later than this is really a quick new press */
    OVERDUE_SLACK = 10,   /* a repeat this late when another direction comes means a release */
};

static const input_bits axis_masks[] = {INPUT_HORIZONTAL, INPUT_VERTICAL};

static int ticks_in(milliseconds time)
{
    return (int)((time * TICKS_PER_SECOND + 999) / 1000);
}

/* Returns true if a key was repeating, but `stroke` came late by more than `slack`. */
static bool is_overdue(const struct glide *glide, const struct stroke *stroke, int slack)
{
    return glide->repeat_gap && stroke->gap > glide->repeat_gap + slack;
}

/* Returns for how many ticks a stroke shows that its key is down. */
static int ticks_to_next_repeat(const struct stroke *stroke, bool is_repeat)
{
    if (is_repeat)
        return clamp_int(ticks_in(2 * stroke->gap), SHORTEST_REPEAT, LONGEST_REPEAT);
    return ticks_in(stroke->repeat_delay ? stroke->repeat_delay : UNLEARNT_DELAY) + 1;
}

void glide_stroke(struct glide *glide, input_bits direction, const struct stroke *stroke)
{
    bool is_repeat = stroke->kind == STROKE_REPEAT && !is_overdue(glide, stroke, REPEAT_SLACK);
    bool is_pressed_again = glide->dropped & direction;
    int ticks = ticks_to_next_repeat(stroke, is_repeat);
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        struct glide_axis *axis = &glide->axes[i];
        if (direction & axis_masks[i]) {
            glide->dropped &= ~axis_masks[i];
            *axis = (struct glide_axis){direction & axis_masks[i], ticks, .is_known = true};
        } else if (direction && !axis->is_hidden && is_overdue(glide, stroke, OVERDUE_SLACK)) {
            *axis = (struct glide_axis){0};
        } else if (axis->direction) {
            if (direction && (stroke->kind == STROKE_PRESS || !axis->is_hidden))
                axis->is_sure =
                    is_pressed_again || (axis->age <= CHORD_TICKS && !glide->repeat_gap);
            axis->is_hidden = true;
            axis->ticks_left = ticks;
        }
    }
    glide->repeat_gap = is_repeat ? max_int((int)stroke->gap, FASTEST_REPEAT) : 0;
}

input_bits glide_held(const struct glide *glide)
{
    return glide->axes[0].direction | glide->axes[1].direction;
}

static void show_dropped(struct glide *glide, input_bits directions, bool is_in_danger)
{
    if (!directions)
        return;
    /* A direction that ends while it is held back still leads into the danger. */
    glide->was_in_danger = is_in_danger || (glide->was_in_danger && (glide->dropped & directions));
    glide->dropped |= directions;
    glide->dropped_ticks = DROPPED_TICKS;
}

void glide_hold_back(struct glide *glide, input_bits directions)
{
    show_dropped(glide, directions, true);
}

void glide_drop(struct glide *glide, input_bits directions)
{
    show_dropped(glide, directions, false);
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        if (directions & axis_masks[i])
            glide->axes[i] = (struct glide_axis){0};
    }
}

static struct glide_step step_of(const struct glide *glide)
{
    struct glide_step step = {glide_held(glide)};
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        const struct glide_axis *axis = &glide->axes[i];
        const struct glide_axis *other = &glide->axes[1 - i];
        step.assumed |= axis->is_known ? 0 : axis->direction;
        step.ticks = max_int(step.ticks, axis->ticks_left);
        if (axis->is_hidden && other->direction && (!other->is_hidden || axis->age > other->age)) {
            step.older = axis->direction;
            step.is_sure = axis->is_sure;
        }
    }
    return step;
}

struct glide_step glide_tick(struct glide *glide, bool must_go_on)
{
    struct glide_step step = step_of(glide);
    if (glide->dropped_ticks > 0 && --glide->dropped_ticks == 0)
        glide->dropped = 0;
    for (struct glide_axis *axis = glide->axes; axis < glide->axes + COUNT_OF(axis_masks); axis++) {
        axis->is_known = false;
        axis->age++;
        if (!axis->direction || (must_go_on && axis->is_hidden) || --axis->ticks_left > 0)
            continue;
        show_dropped(glide, axis->is_hidden ? axis->direction : 0, false);
        *axis = (struct glide_axis){0};
    }
    return step;
}
