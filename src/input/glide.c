#include "input/glide.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"

/* Durations, in ticks. */
enum {
    CHORD_TICKS = 2,     /* two keys this close together count as pressed at once */
    FRESH_TICKS = 4,     /* nobody releases half of a diagonal sooner */
    SHORTEST_HOLD = 6,   /* a player who holds keys seldom releases one sooner */
    CONFIRM_TICKS = 24,  /* a press this soon after its direction was dropped confirms it */
    SHORTEST_REPEAT = 3, /* a repeat holds for about two intervals, within these bounds */
    LONGEST_REPEAT = 8,
    INTERRUPTED_TICKS = 15,      /* how long a direction lasts after an interruption */
    LINGERING_TICKS = 6,         /* how long half of a diagonal outlasts the other half */
    LONGEST_CROSSING = 40,       /* the longest that a crossing keeps a direction going */
    RAPID_FULL_SPEED = 6,        /* long enough that five taps a second give a steady walk */
    RAPID_INTERRUPTED_TICKS = 3, /* INTERRUPTED_TICKS for a player who taps rapidly */
};

/* Times, in milliseconds. */
enum {
    UNLEARNT_DELAY = 660, /* the longest usual repeat delay, so that no held key stops */
    REPEAT_SLACK = 35,    /* how far a first repeat may be from the learnt delay */
    INTERVAL_SLACK = 22,  /* how late a further repeat may be */
    OVERDUE_SLACK = 10,   /* a repeat this late when another key comes means a release */
    RAPID_TAP_GAP = 270   /* the longest time between rapid taps of one key */
};

/* After this many lone taps, the player no longer counts as one who holds keys. */
enum { FULL_HOLD_SCORE = 6 };

/*
 * How `rapid_score` moves. Seven in ten presses of a player who taps rapidly follow the same key
 * closely, against one in ten for other players.
 */
enum { RAPID_GAIN = 2, RAPID_LOSS = 1, RAPID_THRESHOLD = 8, MOST_RAPID_SCORE = 10 };

static const input_bits axis_masks[] = {INPUT_HORIZONTAL, INPUT_VERTICAL};
static const input_bits directions[] = {INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN};

static int ticks_in(milliseconds time)
{
    return (int)((time * TICKS_PER_SECOND + 999) / 1000);
}

static int ticks_to_first_repeat(const struct stroke *stroke)
{
    return ticks_in(stroke->repeat_delay ? stroke->repeat_delay : UNLEARNT_DELAY) + 1;
}

/* Returns true if an ambiguous stroke came just when the learnt delay predicts a first repeat. */
static bool is_first_repeat(const struct stroke *stroke)
{
    return stroke->kind == STROKE_AMBIGUOUS && stroke->repeat_delay &&
           llabs(stroke->gap - stroke->repeat_delay) <= REPEAT_SLACK;
}

static bool taps_rapidly(const struct glide *glide)
{
    return glide->history.habit == HABIT_RAPID_TAPS;
}

/* Ends a direction whose key may still be down, and remembers it so that a press can confirm it. */
static void drop_direction(struct glide *glide, struct assumed_direction *axis)
{
    glide->dropped = axis->direction;
    glide->confirm_ticks = CONFIRM_TICKS;
    *axis = (struct assumed_direction){0};
}

static void interrupt(const struct glide *glide, struct assumed_direction *axis)
{
    axis->phase = AXIS_INTERRUPTED;
    axis->ticks_left = taps_rapidly(glide) ? RAPID_INTERRUPTED_TICKS : INTERRUPTED_TICKS;
    axis->extra_ticks = LONGEST_CROSSING;
}

/*
 * Applies a repeat. It also renews the other axis, unless that has been interrupted, since of two
 * keys that went down together only one repeats.
 */
static void apply_repeat(struct glide *glide, input_bits direction, const struct stroke *stroke)
{
    int ticks =
        clamp_int(ticks_in(2 * earlier(stroke->gap, REPEAT_GAP)), SHORTEST_REPEAT, LONGEST_REPEAT);
    int interval = glide->history.repeat_interval;
    interval = interval ? (3 * interval + (int)stroke->gap + 2) / 4 : (int)stroke->gap;
    glide->history = (struct key_history){HABIT_HOLDING, .hold_score = FULL_HOLD_SCORE,
                                          .repeat_interval = interval};
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        struct assumed_direction *axis = &glide->axes[i];
        if (direction & axis_masks[i])
            *axis = (struct assumed_direction){.direction = direction & axis_masks[i],
                                               .phase = AXIS_REPEATING,
                                               .known = true,
                                               .full_speed_ticks = INT_MAX,
                                               .ticks_left = ticks};
        else if (axis->direction && axis->phase != AXIS_INTERRUPTED)
            *axis = (struct assumed_direction){.direction = axis->direction,
                                               .phase = AXIS_REPEATING,
                                               .age = axis->age,
                                               .known = true,
                                               .full_speed_ticks = INT_MAX,
                                               .ticks_left = ticks,
                                               .extra_ticks = INTERRUPTED_TICKS};
    }
}

static void learn_habit(struct key_history *history, input_bits direction,
                        const struct stroke *stroke)
{
    bool again = false;
    if (history->habit == HABIT_UNKNOWN && stroke->has_held)
        history->hold_score = FULL_HOLD_SCORE;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (direction & directions[i]) {
            again |= stroke->time - history->pressed[i] <= RAPID_TAP_GAP;
            history->pressed[i] = stroke->time;
        }
    }
    history->rapid_score =
        clamp_int(history->rapid_score + (again ? RAPID_GAIN : -RAPID_LOSS), 0, MOST_RAPID_SCORE);
    if (history->rapid_score >= RAPID_THRESHOLD)
        history->habit = HABIT_RAPID_TAPS;
    else if (history->habit == HABIT_RAPID_TAPS && history->rapid_score <= RAPID_GAIN)
        history->habit = HABIT_SINGLE_TAPS;
    else if (history->habit == HABIT_UNKNOWN)
        history->habit = stroke->has_held ? HABIT_HOLDING : HABIT_SINGLE_TAPS;
}

/* Returns how long a press of `direction` moves at full speed. `axis` is as before the press. */
static int choose_full_speed_ticks(const struct glide *glide, const struct assumed_direction *axis,
                                   input_bits direction, const struct stroke *stroke)
{
    bool brakes = axis->direction && axis->direction != direction;
    /* After a first repeat, full speed need only last until the next repeat. */
    if (is_first_repeat(stroke) && axis->direction == direction)
        return SHORTEST_REPEAT;
    if (taps_rapidly(glide) ||
        (glide->history.rapid_score >= RAPID_GAIN && axis->direction == direction))
        return RAPID_FULL_SPEED;
    if (!glide->jumped && (brakes || glide->history.habit == HABIT_SINGLE_TAPS))
        return glide->press_ticks->tap_ticks;
    return glide->press_ticks->hold_ticks;
}

/*
 * Updates `axis` for a press along the other axis. The two keys either count as a chord, which
 * keeps `axis` going, or the new one interrupts it.
 */
static void update_other_axis(struct glide *glide, struct assumed_direction *axis,
                              const struct stroke *stroke, bool confirmed)
{
    bool together = axis->phase == AXIS_AWAITING_REPEAT && axis->age <= CHORD_TICKS;
    bool may_repeat = stroke->kind == STROKE_REPEAT || is_first_repeat(stroke) ||
                      (stroke->kind == STROKE_AMBIGUOUS && !stroke->repeat_delay);
    glide->is_chord = together || confirmed || (glide->is_chord && may_repeat);
    if (confirmed)
        *axis = (struct assumed_direction){axis->direction, AXIS_AWAITING_REPEAT,
                                           .full_speed_ticks = INT_MAX};
    if (axis->phase == AXIS_INTERRUPTED)
        return;
    if (glide->is_chord || may_repeat) {
        axis->ticks_left = ticks_to_first_repeat(stroke);
        axis->extra_ticks = LONGEST_CROSSING;
    } else {
        interrupt(glide, axis);
    }
}

/* Returns false for a repeat that comes too late, and so is really a quick new press. */
static bool is_repeat_on_time(const struct key_history *history, const struct stroke *stroke)
{
    return !history->repeat_interval || stroke->gap <= history->repeat_interval + INTERVAL_SLACK;
}

/*
 * Returns true if the key of `axis` was overdue to repeat when another key came. It had then been
 * released, so the new key is a turn and not a diagonal.
 */
static bool has_missed_repeat(const struct glide *glide, const struct assumed_direction *axis,
                              const struct stroke *stroke)
{
    bool was_repeating = axis->phase == AXIS_REPEATING && axis->extra_ticks == 0;
    return was_repeating && stroke->gap > glide->history.repeat_interval + OVERDUE_SLACK;
}

void glide_steer(struct glide *glide, input_bits direction, const struct stroke *stroke)
{
    bool confirmed = (glide->dropped & direction) && glide->confirm_ticks > 0;
    if (stroke->kind == STROKE_REPEAT && is_repeat_on_time(&glide->history, stroke)) {
        apply_repeat(glide, direction, stroke);
        return;
    }
    if (stroke->kind != STROKE_REPEAT)
        learn_habit(&glide->history, direction, stroke);
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        struct assumed_direction *axis = &glide->axes[i];
        input_bits own = direction & axis_masks[i];
        if (own)
            *axis = (struct assumed_direction){
                .direction = own,
                .phase = AXIS_AWAITING_REPEAT,
                .known = true,
                .full_speed_ticks = choose_full_speed_ticks(glide, axis, own, stroke),
                .ticks_left = ticks_to_first_repeat(stroke),
                .confirmed = confirmed};
        else if (has_missed_repeat(glide, axis, stroke))
            drop_direction(glide, axis);
        else if (axis->direction)
            update_other_axis(glide, axis, stroke, confirmed && !taps_rapidly(glide));
    }
}

void glide_stop(struct glide *glide)
{
    *glide = (struct glide){glide->press_ticks, glide->history};
}

/*
 * After jump or run, keep moving at full speed. After a one-shot action such as reflect, keep the
 * current speed, since the player may have just taken aim.
 */
void glide_interrupt(struct glide *glide, enum action_kind kind)
{
    glide->jumped |= kind == ACTION_JUMP;
    for (struct assumed_direction *axis = glide->axes; axis < glide->axes + COUNT_OF(axis_masks);
         axis++) {
        if (!axis->direction)
            continue;
        interrupt(glide, axis);
        axis->full_speed_ticks = kind == ACTION_PULSE ? axis->full_speed_ticks : INT_MAX;
    }
}

input_bits glide_held(const struct glide *glide)
{
    return glide->axes[0].direction | glide->axes[1].direction;
}

/* Advances the timers of `axis` by one tick, and ends its direction when they run out. */
static void count_down(struct glide *glide, struct assumed_direction *axis,
                       const struct assumed_direction *other, bool crossing)
{
    bool other_is_held = axis->phase == AXIS_INTERRUPTED && other->direction &&
                         other->phase != AXIS_INTERRUPTED && axis->ticks_left <= LINGERING_TICKS &&
                         !taps_rapidly(glide);
    bool kept = (crossing || other_is_held) && axis->extra_ticks > 0;
    axis->age++;
    axis->known = false;
    axis->full_speed_ticks -= axis->full_speed_ticks > 0;
    axis->extra_ticks -= axis->extra_ticks > 0;
    if (kept || --axis->ticks_left > 0)
        return;
    if (axis->phase == AXIS_AWAITING_REPEAT && glide->history.habit == HABIT_HOLDING)
        glide->history.habit = HABIT_SINGLE_TAPS;
    if (axis->phase == AXIS_AWAITING_REPEAT && !other->direction)
        glide->history.hold_score -= glide->history.hold_score > 0;
    if (axis->phase == AXIS_INTERRUPTED)
        drop_direction(glide, axis);
    *axis = (struct assumed_direction){0};
}

static bool is_at_full_speed(const struct assumed_direction *axis)
{
    return axis->known || axis->full_speed_ticks > 0;
}

/*
 * Returns true if the key of `axis` may have been released: it has not been seen lately, and is not
 * clearly newer than the key of `other`.
 */
static bool is_stale(const struct assumed_direction *axis, const struct assumed_direction *other)
{
    return !axis->known && axis->age >= FRESH_TICKS && axis->age + CHORD_TICKS >= other->age;
}

/*
 * Returns true if the key was pressed again after a drop, or just now by a player who holds keys.
 */
static bool is_confirmed(const struct glide *glide, const struct assumed_direction *axis)
{
    return axis->confirmed || (axis->phase == AXIS_AWAITING_REPEAT && axis->age < SHORTEST_HOLD &&
                               glide->history.hold_score > 0 && !taps_rapidly(glide));
}

static enum diagonal_trust trust_in_diagonal(const struct glide *glide)
{
    int extra_ticks = max_int(glide->axes[0].extra_ticks, glide->axes[1].extra_ticks);
    if (glide->is_chord)
        return DIAGONAL_CHORD;
    return extra_ticks > LONGEST_CROSSING - INTERRUPTED_TICKS ? DIAGONAL_NEW : DIAGONAL_DOUBTFUL;
}

struct glide_step glide_tick(struct glide *glide, bool crossing)
{
    struct glide_step step = {.trust = trust_in_diagonal(glide)};
    bool must_move = glide->still_ticks >= CREEP_PERIOD - 1;
    glide->jumped &= crossing;
    /* Rapid taps go on through a crossing, and so need no help unless there was a jump. */
    bool hurries = crossing && (glide->jumped || !taps_rapidly(glide));
    /* The halves of a diagonal creep together, or not at all. */
    bool moves = must_move || hurries || is_at_full_speed(&glide->axes[0]) ||
                 is_at_full_speed(&glide->axes[1]);
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        const struct assumed_direction *axis = &glide->axes[i];
        if (!axis->direction || !moves)
            continue;
        step.directions |= axis->direction;
        step.assumed |= axis->known ? 0 : axis->direction;
        step.stale |= is_stale(axis, &glide->axes[1 - i]) ? axis->direction : 0;
        step.confirmed |= is_confirmed(glide, axis);
        step.ticks = max_int(step.ticks, axis->ticks_left);
        step.may_pause |=
            axis->phase == AXIS_AWAITING_REPEAT && !crossing && !must_move && !taps_rapidly(glide);
    }
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        if (glide->axes[i].direction)
            count_down(glide, &glide->axes[i], &glide->axes[1 - i], hurries);
    }
    return step;
}

void glide_record_input(struct glide *glide, struct glide_step step, input_bits input)
{
    bool moves = (input & (INPUT_HORIZONTAL | INPUT_VERTICAL)) != 0;
    glide->still_ticks = moves ? 0 : min_int(glide->still_ticks + 1, CREEP_PERIOD);
    glide->confirm_ticks -= glide->confirm_ticks > 0;
    input_bits removed = step.directions & ~input;
    if (removed && !moves && !step.may_pause) {
        glide->dropped = removed;
        glide->confirm_ticks = CONFIRM_TICKS;
    }
    /* Half of a diagonal that was dropped stays dropped, or the player would zigzag. */
    for (size_t i = 0; i < COUNT_OF(axis_masks); i++) {
        if (moves && (removed & axis_masks[i]) && glide->axes[i].direction)
            drop_direction(glide, &glide->axes[i]);
    }
}
