#include "input/controls.h"

#include <stdlib.h>

#include "base/geometry.h"
#include "core/steering.h"

/* In ticks. */
enum {
    TAP_TICKS = 6,       /* five taps a second, which anyone can manage, join into a walk */
    SHORTEST_REPEAT = 4, /* a repeat holds for about three intervals, within these bounds */
    LONGEST_REPEAT = 9,
    SILENCED_TICKS = 9,     /* how long a direction outlives the second key that silenced it */
    JUMP_TICKS = 5,         /* a landing stops short and falls again, which loses a shorter jump */
    GLIDING_JUMP_TICKS = 9, /* the key may still be down at the landing */
    LINGERING_TICKS = 3,    /* a jump this soon after a direction ran out still takes it along */
    TAKEOFF_TICKS = 7,
    STUCK_TICKS = 8, /* a player who is going to a click, and stands this long, has met a wall */
    DOUBT_TICKS = REPEAT_GAP * TICKS_PER_SECOND / 1000 + 2,
    UNRELEASED_TICKS = 22, /* outlasts the usual delay before a key repeats */
};

enum { CHORD_MILLISECONDS = 100 };

#define STUCK_DISTANCE 0.01

void controls_clear(struct controls *controls)
{
    *controls = (struct controls){controls->scheme, controls->releases, .glide = controls->glide};
    glide_stop(&controls->glide);
}

bool controls_configure(struct controls *controls, const struct game *game, enum scheme choice,
                        bool releases)
{
    enum scheme scheme = scheme_in_force(choice, releases);
    bool changes = scheme != controls->scheme || releases != controls->releases;
    if (changes)
        *controls = (struct controls){scheme, releases,
                                      .glide.gait = game->steering ? &game->steering->gait : NULL};
    return changes;
}

static int repeat_ticks(const struct stroke *stroke)
{
    int interval = (int)(stroke->gap < REPEAT_GAP ? stroke->gap : REPEAT_GAP);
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

/* Forced on a terminal that reports no release, a held key times out rather than sticks. */
static bool hold(struct controls *controls, const struct action *action,
                 const struct stroke *stroke)
{
    struct held_key *key = find_held(controls, stroke->physical);
    if (stroke->kind == STROKE_RELEASE && key)
        *key = controls->held[--controls->held_count];
    if (stroke->kind == STROKE_REPEAT && key && key->ticks)
        key->ticks = repeat_ticks(stroke);
    if (stroke->kind == STROKE_RELEASE || stroke->kind == STROKE_REPEAT)
        return false;

    controls->struck |= action->input;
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

static bool is_fresh(const struct stroke *stroke)
{
    return stroke->kind == STROKE_PRESS || stroke->kind == STROKE_DOUBTFUL;
}

static bool perpendicular(input_bits a, input_bits b)
{
    return a && (!(a & INPUT_ACROSS) ? !(b & INPUT_UPRIGHT)
                                     : !(a & INPUT_UPRIGHT) && !(b & INPUT_ACROSS));
}

static void steer(struct controls *controls, input_bits direction, const struct stroke *stroke)
{
    controls->repeating = !is_fresh(stroke);
    if (controls->repeating) {
        controls->heading = controls->chord;
        controls->heading_ticks = max_int(controls->heading_ticks, repeat_ticks(stroke));
        return;
    }
    input_bits heading = direction;
    if (stroke->time - controls->pressed_time <= CHORD_MILLISECONDS &&
        perpendicular(controls->pressed, direction))
        heading |= controls->pressed;
    /* A doubtful stroke may be a diagonal's first repeat; two in a row are not. */
    if (stroke->kind == STROKE_PRESS || controls->live_kind == STROKE_DOUBTFUL || !controls->chord)
        controls->chord = heading;
    controls->carried =
        controls->takeoff_ticks > 0 || (controls->carried && heading == controls->heading);
    controls->heading = heading;
    controls->heading_ticks = TAP_TICKS;
    controls->pressed = direction;
    controls->pressed_time = stroke->time;
}

static void stop(struct controls *controls)
{
    controls->heading = controls->pressed = 0;
    controls->carried = controls->repeating = false;
}

static void jump(struct controls *controls, const struct action *action,
                 const struct stroke *stroke)
{
    start_jump(controls, action->input, JUMP_TICKS);
    controls->repeating = false;
    if (!is_fresh(stroke))
        return;
    controls->takeoff_ticks = TAKEOFF_TICKS;
    if (controls->heading && controls->heading_ticks > -LINGERING_TICKS)
        controls->carried = true;
}

static void trigger(struct controls *controls, const struct action *action)
{
    if (action->kind == ACTION_TOGGLE)
        controls->toggled ^= action->input;
    else
        controls->struck |= action->input;
}

static void settle_doubt(struct controls *controls)
{
    if (controls->doubted)
        trigger(controls, controls->doubted);
    controls->doubted = NULL;
}

static void press_once(struct controls *controls, const struct action *action,
                       const struct stroke *stroke)
{
    if (controls->repeating && controls->heading_ticks > 0)
        controls->heading_ticks = SILENCED_TICKS;
    controls->repeating = false;
    controls->doubted = stroke->kind == STROKE_DOUBTFUL ? action : NULL;
    controls->doubt_ticks = DOUBT_TICKS;
    if (stroke->kind == STROKE_PRESS)
        trigger(controls, action);
}

static bool tap(struct controls *controls, const struct action *action, const struct stroke *stroke)
{
    if (stroke->kind == STROKE_RELEASE || (!is_fresh(stroke) && stroke->physical != controls->live))
        return false;
    if (is_fresh(stroke))
        settle_doubt(controls);
    if (action->kind == ACTION_DIRECTION || action->kind == ACTION_DIAGONAL)
        steer(controls, action->input, stroke);
    else if (action->kind == ACTION_STOP)
        stop(controls);
    else if (action->kind == ACTION_JUMP)
        jump(controls, action, stroke);
    else
        press_once(controls, action, stroke);
    controls->live = stroke->physical;
    controls->live_kind = stroke->kind;
    return true;
}

static bool glide(struct controls *controls, const struct action *action,
                  const struct stroke *stroke)
{
    struct stroke judged = *stroke;
    if (stroke->kind == STROKE_RELEASE || (!is_fresh(stroke) && stroke->physical != controls->live))
        return false;
    if (is_fresh(stroke))
        settle_doubt(controls);
    /* Once the repeat delay is known, a stroke at any other time is surely a press. */
    if (stroke->kind == STROKE_DOUBTFUL && stroke->repeat_delay &&
        llabs(stroke->gap - stroke->repeat_delay) > SAME_DELAY)
        judged.kind = STROKE_PRESS;
    if (action->kind == ACTION_DIRECTION || action->kind == ACTION_DIAGONAL)
        glide_steer(&controls->glide, action->input, stroke);
    else if (action->kind == ACTION_STOP)
        glide_stop(&controls->glide);
    else if (action->kind == ACTION_JUMP)
        start_jump(controls, action->input, GLIDING_JUMP_TICKS);
    else
        press_once(controls, action, &judged);
    if (!(action->input & (INPUT_ACROSS | INPUT_UPRIGHT)) && is_fresh(stroke))
        glide_silence(&controls->glide, action->kind);
    controls->live = stroke->physical;
    return true;
}

bool controls_stroke(struct controls *controls, const struct action *action,
                     const struct stroke *stroke)
{
    bool steers = action->kind == ACTION_DIRECTION || action->kind == ACTION_DIAGONAL ||
                  action->kind == ACTION_STOP;
    if (steers && stroke_is_press(stroke)) {
        controls->pointer_heading = HEADING_NONE;
        controls->pointer_held = 0;
    }
    if (controls->scheme == SCHEME_HELD)
        return hold(controls, action, stroke);
    return (controls->scheme == SCHEME_GLIDE ? glide : tap)(controls, action, stroke);
}

void controls_aim(struct controls *controls, const struct aim *aim, input_bits jump)
{
    if (aim->heading != HEADING_UNCHANGED) {
        controls->pointer_heading = aim->heading;
        controls->point = aim->point;
        controls->stuck_ticks = 0;
        stop(controls);
        glide_stop(&controls->glide);
    }
    if (aim->struck & jump)
        start_jump(controls, jump, JUMP_TICKS);
    controls->struck |= aim->struck;
    controls->toggled |= aim->automatic;
    controls->pointer_held = aim->held;
}

input_bits controls_follow_pointer(struct controls *controls, const struct game *game,
                                   const struct state *state)
{
    if (controls->pointer_heading == HEADING_NONE)
        return 0;
    input_bits way = game->steering->head_for(state, controls->point);
    struct vector position = game->player_pose(state).position;
    controls->stuck_ticks =
        vector_within(position, controls->position, STUCK_DISTANCE) ? controls->stuck_ticks + 1 : 0;
    controls->position = position;
    if (controls->pointer_heading == HEADING_GOING &&
        (!way || controls->stuck_ticks >= STUCK_TICKS)) {
        controls->pointer_heading = HEADING_NONE;
        controls->pointer_held = 0;
    }
    return way;
}

input_bits controls_held(const struct controls *controls)
{
    input_bits input = controls->toggled | controls->pointer_held | glide_held(&controls->glide);
    for (int i = 0; i < controls->held_count; i++)
        input |= controls->held[i].input;
    if (controls->scheme == SCHEME_LATCH || controls->heading_ticks > 0 || controls->carried)
        input |= controls->heading;
    return input;
}

void held_describe(const struct game *game, input_bits held, char *text, size_t size)
{
    text_format(text, size, "%s%s%s%s", held & INPUT_LEFT ? "←" : "", held & INPUT_RIGHT ? "→" : "",
                held & INPUT_UP ? "↑" : "", held & INPUT_DOWN ? "↓" : "");
    const struct action *toggle = game_action(game, ACTION_TOGGLE);
    if (toggle && (held & toggle->input))
        text_append(text, size, "%s%s", text[0] ? " " : "", toggle->name);
}

static void run_down_timers(struct controls *controls)
{
    controls->jump_ticks -= controls->jump_ticks > 0;
    controls->takeoff_ticks -= controls->takeoff_ticks > 0;
    controls->heading_ticks -= controls->heading_ticks > -LINGERING_TICKS;
    for (int i = controls->held_count - 1; i >= 0; i--) {
        if (controls->held[i].ticks && --controls->held[i].ticks == 0)
            controls->held[i] = controls->held[--controls->held_count];
    }
}

input_bits controls_tick(struct controls *controls, enum footing footing)
{
    if (controls->doubted && --controls->doubt_ticks == 0)
        settle_doubt(controls);
    if (footing != FOOTING_AIRBORNE && controls->jump_ticks == 0) {
        controls->carried = false;
        controls->takeoff_ticks = 0;
    }
    input_bits input = (controls_held(controls) & ~glide_held(&controls->glide)) | controls->struck;
    controls->step =
        glide_tick(&controls->glide, footing != FOOTING_FIRM || controls->jump_ticks > 0);
    input |= controls->step.directions;
    if (controls->jump_ticks > 0)
        input |= controls->jump;
    controls->struck = 0;
    run_down_timers(controls);
    return input;
}
