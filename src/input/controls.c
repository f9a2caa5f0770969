#include "input/controls.h"

#include <stdlib.h>

#include "base/geometry.h"
#include "base/language.h"
#include "core/steering.h"

/* Durations, in ticks. */
enum {
    TAP_TICKS = 6,       /* long enough that five taps a second give a steady walk */
    SHORTEST_REPEAT = 4, /* a repeat holds for about three intervals, within these bounds */
    LONGEST_REPEAT = 9,
    INTERRUPTED_TICKS = 9,  /* how long a direction lasts after another key ends its repeats */
    JUMP_TICKS = 5,         /* a shorter jump can be lost, as a landing takes several ticks */
    GLIDING_JUMP_TICKS = 9, /* longer, as the key may still be down at the landing */
    LINGERING_TICKS = 3,    /* a jump this soon after a direction ran out still uses it */
    TAKEOFF_TICKS = 7,
    STUCK_TICKS = 8, /* standing this long on the way to a click means a wall */
    PENDING_TICKS = REPEAT_GAP * TICKS_PER_SECOND / 1000 + 2,
    UNRELEASED_TICKS = 22, /* outlasts the usual delay before a key repeats */
};

/* Two direction keys that are pressed within this time make a diagonal. */
enum { CHORD_MILLISECONDS = 100 };

/* A player who moves less than this in a tick is standing still. */
#define STUCK_DISTANCE 0.01

void controls_clear(struct controls *controls)
{
    *controls = (struct controls){controls->scheme, controls->releases, controls->steering};
}

bool controls_configure(struct controls *controls, const struct game *game, enum scheme choice,
                        bool releases)
{
    enum scheme scheme = scheme_in_force(choice, releases);
    bool changes = scheme != controls->scheme || releases != controls->releases;
    if (changes)
        *controls = (struct controls){scheme, releases, game->steering};
    return changes;
}

/* Returns for how many ticks a repeat keeps its key held. */
static int repeat_ticks(const struct stroke *stroke)
{
    int interval = (int)min_duration(stroke->gap, REPEAT_GAP);
    return clamp_int(3 * interval * TICKS_PER_SECOND / 1000 + 1, SHORTEST_REPEAT, LONGEST_REPEAT);
}

static void start_jump(struct controls *controls, input_bits jump, int ticks)
{
    controls->jump = jump;
    controls->jump_ticks = ticks;
}

static struct held_key *find_held(struct controls *controls, key_code physical)
{
    for (int i = 0; i < controls->held_count; i++) {
        if (controls->held[i].physical == physical)
            return &controls->held[i];
    }
    return NULL;
}

/*
 * Applies a stroke under SCHEME_HELD. If that scheme is forced on a terminal that reports no
 * releases, a key times out, so that it cannot stick.
 */
static bool stroke_under_held(struct controls *controls, const struct action *action,
                              const struct stroke *stroke)
{
    struct held_key *key = find_held(controls, stroke->physical);
    if (stroke->kind == STROKE_RELEASE)
        controls->released = key ? *key : (struct held_key){0};
    if (stroke->kind == STROKE_RELEASE && key)
        *key = controls->held[--controls->held_count];
    if (stroke->kind == STROKE_REPEAT && !stroke->guessed && !key &&
        stroke->physical == controls->released.physical && controls->held_count < KEYBOARD_MAX_DOWN)
        controls->held[controls->held_count++] = controls->released;
    if (stroke->kind == STROKE_REPEAT && key && key->ticks)
        key->ticks = repeat_ticks(stroke);
    if (stroke->kind == STROKE_RELEASE || stroke->kind == STROKE_REPEAT)
        return false;

    controls->new_presses |= action->input;
    if (action->kind == ACTION_JUMP)
        start_jump(controls, action->input, JUMP_TICKS);
    if (action->kind == ACTION_PULSE || action->kind == ACTION_REWIND)
        return true;
    if (!key && controls->held_count < KEYBOARD_MAX_DOWN)
        key = &controls->held[controls->held_count++];
    if (key)
        *key = (struct held_key){stroke->physical, action->input,
                                 controls->releases && !stroke->guessed ? 0 : UNRELEASED_TICKS};
    return true;
}

static bool is_direction(const struct action *action)
{
    return action->kind == ACTION_DIRECTION || action->kind == ACTION_DIAGONAL;
}

static bool may_be_new_press(const struct stroke *stroke)
{
    return stroke->kind == STROKE_PRESS || stroke->kind == STROKE_AMBIGUOUS;
}

/* Returns true if `a` is a direction along one axis, and `b` has none along that axis. */
static bool perpendicular(input_bits a, input_bits b)
{
    return a && (!(a & INPUT_HORIZONTAL) ? !(b & INPUT_VERTICAL)
                                         : !(a & INPUT_VERTICAL) && !(b & INPUT_HORIZONTAL));
}

/* Applies a stroke of a direction key under SCHEME_TAP or SCHEME_LATCH. */
static void tap_direction(struct controls *controls, input_bits direction,
                          const struct stroke *stroke)
{
    controls->repeating = !may_be_new_press(stroke);
    if (controls->repeating) {
        controls->direction = controls->repeat_direction;
        controls->direction_ticks = max_int(controls->direction_ticks, repeat_ticks(stroke));
        return;
    }
    input_bits combined = direction;
    if (stroke->time - controls->pressed_time <= CHORD_MILLISECONDS &&
        perpendicular(controls->pressed, direction))
        combined |= controls->pressed;
    /* One ambiguous stroke may be a diagonal's first repeat, but two in a row are taps. */
    if (stroke->kind == STROKE_PRESS || controls->last_kind == STROKE_AMBIGUOUS ||
        !controls->repeat_direction)
        controls->repeat_direction = combined;
    controls->until_landing =
        controls->takeoff_ticks > 0 || (controls->until_landing && combined == controls->direction);
    controls->direction = combined;
    controls->direction_ticks = TAP_TICKS;
    controls->pressed = direction;
    controls->pressed_time = stroke->time;
}

static void stop_direction(struct controls *controls)
{
    controls->direction = controls->pressed = 0;
    controls->until_landing = controls->repeating = false;
}

static void tap_jump(struct controls *controls, const struct action *action,
                     const struct stroke *stroke)
{
    start_jump(controls, action->input, JUMP_TICKS);
    controls->repeating = false;
    if (!may_be_new_press(stroke))
        return;
    controls->takeoff_ticks = TAKEOFF_TICKS;
    if (controls->direction && controls->direction_ticks > -LINGERING_TICKS)
        controls->until_landing = true;
}

static void trigger(struct controls *controls, const struct action *action)
{
    if (action->kind == ACTION_TOGGLE)
        controls->toggled ^= action->input;
    else
        controls->new_presses |= action->input;
}

/* Performs the action of an ambiguous stroke, now that it has turned out to be a press. */
static void trigger_pending(struct controls *controls)
{
    if (controls->pending_action)
        trigger(controls, controls->pending_action);
    controls->pending_action = NULL;
}

/*
 * Applies a stroke of a toggle or a one-shot action. An ambiguous stroke may be the first repeat of
 * a held key, so its action waits to see whether more repeats follow.
 */
static void press_once(struct controls *controls, const struct action *action,
                       const struct stroke *stroke)
{
    if (controls->repeating && controls->direction_ticks > 0)
        controls->direction_ticks = INTERRUPTED_TICKS;
    controls->repeating = false;
    controls->pending_action = stroke->kind == STROKE_AMBIGUOUS ? action : NULL;
    controls->pending_ticks = PENDING_TICKS;
    if (stroke->kind == STROKE_PRESS)
        trigger(controls, action);
}

/* Applies a stroke under SCHEME_TAP or SCHEME_LATCH. */
static void stroke_under_tap(struct controls *controls, const struct action *action,
                             const struct stroke *stroke)
{
    if (is_direction(action))
        tap_direction(controls, action->input, stroke);
    else if (action->kind == ACTION_STOP)
        stop_direction(controls);
    else if (action->kind == ACTION_JUMP)
        tap_jump(controls, action, stroke);
    else
        press_once(controls, action, stroke);
    controls->last_kind = stroke->kind;
}

/* Applies a stroke under SCHEME_GLIDE. */
static void stroke_under_glide(struct controls *controls, const struct action *action,
                               const struct stroke *stroke)
{
    struct stroke judged = *stroke;
    /* Once the repeat delay is known, a stroke at any other time is surely a press. */
    if (stroke->kind == STROKE_AMBIGUOUS && stroke->repeat_delay &&
        llabs(stroke->gap - stroke->repeat_delay) > SAME_DELAY)
        judged.kind = STROKE_PRESS;
    glide_stroke(&controls->glide, is_direction(action) ? action->input : 0, stroke);
    if (action->kind == ACTION_STOP)
        controls->glide = (struct glide){0};
    else if (action->kind == ACTION_JUMP)
        start_jump(controls, action->input, GLIDING_JUMP_TICKS);
    else if (!is_direction(action))
        press_once(controls, action, &judged);
    /* A toggle whose key is held is on, and goes off with its repeats unless a key hides that. */
    bool holds_toggle = action->kind == ACTION_TOGGLE && stroke->kind == STROKE_REPEAT;
    controls->toggled |= holds_toggle ? action->input : 0;
    controls->held_toggle_ticks = holds_toggle ? repeat_ticks(stroke) : 0;
}

/* Returns whether the stroke counts as a move. */
static bool stroke_under_scheme(struct controls *controls, const struct action *action,
                                const struct stroke *stroke)
{
    if (controls->scheme == SCHEME_HELD)
        return stroke_under_held(controls, action, stroke);
    if (stroke->kind == STROKE_RELEASE ||
        (!may_be_new_press(stroke) && stroke->physical != controls->last_key))
        return false;
    if (may_be_new_press(stroke))
        trigger_pending(controls);
    if (controls->scheme == SCHEME_GLIDE)
        stroke_under_glide(controls, action, stroke);
    else
        stroke_under_tap(controls, action, stroke);
    controls->last_key = stroke->physical;
    return true;
}

/* Ends the direction that the tap, latch or glide scheme was keeping up. */
static void stop_moving(struct controls *controls)
{
    stop_direction(controls);
    controls->glide = (struct glide){0};
}

static bool takes_small_steps(const struct controls *controls)
{
    return controls->shift && controls->steering->small_step_ticks > 0;
}

bool controls_stroke(struct controls *controls, const struct action *action,
                     const struct stroke *stroke)
{
    bool steers = is_direction(action) || action->kind == ACTION_STOP;
    if (steers && stroke_is_press(stroke)) {
        controls->pointer_mode = POINTER_IDLE;
        controls->pointer_held = 0;
        controls->small_step_ticks = 0;
    }
    controls->shift = stroke->shift;
    bool counts = stroke_under_scheme(controls, action, stroke);
    if (takes_small_steps(controls) && is_direction(action) && stroke->kind != STROKE_RELEASE &&
        (counts || controls_held(controls) & action->input)) {
        stop_moving(controls);
        controls->small_step_direction = action->input;
        if (controls->small_step_ticks == 0)
            controls->small_step_ticks = 2 * controls->steering->small_step_ticks;
    }
    return counts && action->kind != ACTION_VIEW;
}

void controls_apply_pointer(struct controls *controls, const struct pointer_request *request,
                            input_bits jump)
{
    if (request->mode != POINTER_UNCHANGED) {
        controls->pointer_mode = request->mode;
        controls->point = request->point;
        controls->stuck_ticks = 0;
        stop_moving(controls);
    }
    if (request->pressed & jump)
        start_jump(controls, jump, JUMP_TICKS);
    controls->new_presses |= request->pressed;
    controls->toggled |= request->switched_on;
    controls->pointer_held = request->held;
}

input_bits controls_follow_pointer(struct controls *controls, const struct game *game,
                                   const struct state *state)
{
    if (controls->pointer_mode == POINTER_IDLE)
        return 0;
    input_bits directions = game->steering->directions_toward(state, controls->point);
    struct vector position = game->player_pose(state).position;
    controls->stuck_ticks =
        vector_within(position, controls->position, STUCK_DISTANCE) ? controls->stuck_ticks + 1 : 0;
    controls->position = position;
    if (controls->pointer_mode == POINTER_GOING_TO_CLICK &&
        (!directions || controls->stuck_ticks >= STUCK_TICKS)) {
        controls->pointer_mode = POINTER_IDLE;
        controls->pointer_held = 0;
    }
    return directions;
}

input_bits controls_held(const struct controls *controls)
{
    input_bits input = controls->toggled | controls->pointer_held | glide_held(&controls->glide);
    for (int i = 0; i < controls->held_count; i++)
        input |= controls->held[i].input;
    if (controls->scheme == SCHEME_LATCH || controls->direction_ticks > 0 ||
        controls->until_landing)
        input |= controls->direction;
    return controls->shift && (input & INPUT_DIRECTIONS) ? input | controls->steering->shift_input
                                                         : input;
}

void held_describe(const struct game *game, input_bits held, char *text, size_t size)
{
    text_format(text, size, "%s%s%s%s", held & INPUT_LEFT ? "←" : "", held & INPUT_RIGHT ? "→" : "",
                held & INPUT_UP ? "↑" : "", held & INPUT_DOWN ? "↓" : "");
    const struct action *toggle = game_action(game, ACTION_TOGGLE);
    if (toggle && (held & toggle->input))
        text_append(text, size, "%s%s", text[0] ? " " : "", translated(toggle->label));
}

static void count_down_timers(struct controls *controls)
{
    controls->jump_ticks -= controls->jump_ticks > 0;
    controls->takeoff_ticks -= controls->takeoff_ticks > 0;
    controls->small_step_ticks -= controls->small_step_ticks > 0;
    if (controls->held_toggle_ticks > 0 && --controls->held_toggle_ticks == 0)
        controls->toggled = 0;
    controls->direction_ticks -= controls->direction_ticks > -LINGERING_TICKS;
    for (int i = controls->held_count - 1; i >= 0; i--) {
        if (controls->held[i].ticks && --controls->held[i].ticks == 0)
            controls->held[i] = controls->held[--controls->held_count];
    }
}

input_bits controls_tick(struct controls *controls, bool is_airborne, bool is_exposed)
{
    if (controls->pending_action && --controls->pending_ticks == 0)
        trigger_pending(controls);
    if (!is_airborne && controls->jump_ticks == 0) {
        controls->until_landing = false;
        controls->takeoff_ticks = 0;
    }
    input_bits input = controls_held(controls) | controls->new_presses;
    if (controls->scheme == SCHEME_HELD && takes_small_steps(controls))
        input &= ~INPUT_DIRECTIONS;
    if (controls->small_step_ticks > controls->steering->small_step_ticks)
        input |= controls->small_step_direction;
    controls->step =
        glide_tick(&controls->glide, is_airborne || is_exposed || controls->jump_ticks > 0);
    if (controls->jump_ticks > 0)
        input |= controls->jump;
    controls->new_presses = 0;
    count_down_timers(controls);
    return input;
}
