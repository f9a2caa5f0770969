#include "input/glide.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"

/* In ticks. */
enum {
    CHORD_TICKS = 2, /* two keys this close together went down as one */
    FRESH_TICKS = 4, /* nobody lets go of half a diagonal sooner */
    SHORTEST_REPEAT = 3,
    LONGEST_REPEAT = 8,
    OUTLIVING_TICKS = 15,
    LONGEST_CROSSING = 40,
    DRUMMER_STRIDE = 6, /* five taps a second join into a walk */
    DRUMMER_OUTLIVING = 3,
};

/* In milliseconds. The unlearnt delay is the longest usual one, so that no held key stands. */
enum { UNLEARNT_DELAY = 660, REPEAT_SLACK = 35, DRUMMING_GAP = 270 };

/* Seven in ten of a drummer's presses follow the same key closely, and one in ten of others'. */
enum { BEAT_GAINED = 2, BEAT_LOST = 1, DRUMMING_BEAT = 8, STRONGEST_BEAT = 10 };

static const input_bits axes[] = {INPUT_ACROSS, INPUT_UPRIGHT};
static const input_bits directions[] = {INPUT_LEFT, INPUT_RIGHT, INPUT_UP, INPUT_DOWN};

static int ticks_in(milliseconds time)
{
    return (int)((time * TICKS_PER_SECOND + 999) / 1000);
}

static int ticks_to_first_repeat(const struct stroke *stroke)
{
    return ticks_in(stroke->repeat_delay ? stroke->repeat_delay : UNLEARNT_DELAY) + 1;
}

static bool is_first_repeat(const struct stroke *stroke)
{
    return stroke->kind == STROKE_DOUBTFUL && stroke->repeat_delay &&
           llabs(stroke->gap - stroke->repeat_delay) <= REPEAT_SLACK;
}

static bool is_drumming(const struct glide *glide)
{
    return glide->hands.habit == HABIT_DRUMMING;
}

static void silence(const struct glide *glide, struct lean *lean)
{
    lean->kind = LEAN_SILENCED;
    lean->left = is_drumming(glide) ? DRUMMER_OUTLIVING : OUTLIVING_TICKS;
    lean->spare = LONGEST_CROSSING;
}

/* A repeat also stands for a key that went down together with its own. */
static void repeat(struct glide *glide, input_bits direction, const struct stroke *stroke)
{
    int ticks =
        clamp_int(ticks_in(2 * earlier(stroke->gap, REPEAT_GAP)), SHORTEST_REPEAT, LONGEST_REPEAT);
    glide->hands = (struct hands_seen){HABIT_HOLDING};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        struct lean *lean = &glide->leans[i];
        if (direction & axes[i])
            *lean = (struct lean){direction & axes[i], LEAN_REPEATING, 0, true, INT_MAX, ticks};
        else if (lean->direction && lean->kind != LEAN_SILENCED)
            *lean = (struct lean){lean->direction, LEAN_REPEATING, lean->age, true, INT_MAX, ticks};
    }
}

static void notice_habit(struct hands_seen *hands, input_bits direction,
                         const struct stroke *stroke)
{
    bool again = false;
    for (size_t i = 0; i < COUNT_OF(directions); i++) {
        if (direction & directions[i]) {
            again |= stroke->time - hands->pressed[i] <= DRUMMING_GAP;
            hands->pressed[i] = stroke->time;
        }
    }
    hands->beat = clamp_int(hands->beat + (again ? BEAT_GAINED : -BEAT_LOST), 0, STRONGEST_BEAT);
    if (hands->beat >= DRUMMING_BEAT)
        hands->habit = HABIT_DRUMMING;
    else if (hands->habit == HABIT_DRUMMING && hands->beat <= BEAT_GAINED)
        hands->habit = HABIT_NUDGING;
    else if (hands->habit == HABIT_UNKNOWN)
        hands->habit = stroke->has_held ? HABIT_HOLDING : HABIT_NUDGING;
}

static int choose_stride(const struct glide *glide, const struct lean *lean, input_bits direction,
                         const struct stroke *stroke)
{
    bool brakes = lean->direction && lean->direction != direction;
    /* If so, the next repeat comes before the creeping begins. */
    if (is_first_repeat(stroke) && lean->direction == direction)
        return SHORTEST_REPEAT;
    if (is_drumming(glide) || (glide->hands.beat >= BEAT_GAINED && lean->direction == direction))
        return DRUMMER_STRIDE;
    if (!glide->jumped && (brakes || glide->hands.habit == HABIT_NUDGING))
        return glide->gait->nudge;
    return glide->gait->stride;
}

/* What a press along one axis means for a direction along the other. */
static void join(const struct glide *glide, struct lean *lean, const struct stroke *stroke)
{
    bool is_chord = lean->kind == LEAN_AWAITING_REPEAT && lean->age <= CHORD_TICKS;
    bool may_repeat =
        stroke->kind == STROKE_DOUBTFUL && (!stroke->repeat_delay || is_first_repeat(stroke));
    if (lean->kind == LEAN_SILENCED)
        return;
    if (is_chord || may_repeat)
        lean->left = ticks_to_first_repeat(stroke);
    else
        silence(glide, lean);
}

void glide_steer(struct glide *glide, input_bits direction, const struct stroke *stroke)
{
    if (stroke->kind == STROKE_REPEAT) {
        repeat(glide, direction, stroke);
        return;
    }
    notice_habit(&glide->hands, direction, stroke);
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        struct lean *lean = &glide->leans[i];
        input_bits own = direction & axes[i];
        if (own)
            *lean = (struct lean){own, LEAN_AWAITING_REPEAT, .known = true,
                                  .stride = choose_stride(glide, lean, own, stroke),
                                  .left = ticks_to_first_repeat(stroke)};
        else if (lean->direction)
            join(glide, lean, stroke);
    }
}

void glide_stop(struct glide *glide)
{
    *glide = (struct glide){glide->gait, glide->hands};
}

/* Whoever jumps or runs wants to get on. Whoever acts once may have just taken aim. */
void glide_silence(struct glide *glide, enum action_kind kind)
{
    glide->jumped |= kind == ACTION_JUMP;
    for (struct lean *lean = glide->leans; lean < glide->leans + COUNT_OF(axes); lean++) {
        if (!lean->direction)
            continue;
        silence(glide, lean);
        lean->stride = kind == ACTION_PULSE ? lean->stride : INT_MAX;
    }
}

input_bits glide_held(const struct glide *glide)
{
    return glide->leans[0].direction | glide->leans[1].direction;
}

static void run_down(struct glide *glide, struct lean *lean, bool crossing)
{
    bool kept = crossing && lean->spare > 0;
    lean->age++;
    lean->known = false;
    lean->stride -= lean->stride > 0;
    lean->spare -= lean->spare > 0;
    if (kept || --lean->left > 0)
        return;
    if (lean->kind == LEAN_AWAITING_REPEAT && glide->hands.habit == HABIT_HOLDING)
        glide->hands.habit = HABIT_NUDGING;
    *lean = (struct lean){0};
}

static bool is_in_stride(const struct lean *lean)
{
    return lean->known || lean->stride > 0;
}

/* Of two keys that did not go down together, the later is the one to trust. */
static bool is_stale(const struct lean *lean, const struct lean *other)
{
    return !lean->known && lean->age >= FRESH_TICKS && lean->age + CHORD_TICKS >= other->age;
}

struct glide_step glide_tick(struct glide *glide, bool crossing)
{
    struct glide_step step = {0};
    bool must_move = glide->rested >= CREEP_PERIOD - 1;
    glide->jumped &= crossing;
    /* A drummer's taps go on through a crossing, and so need no help. */
    bool hurries = crossing && (glide->jumped || !is_drumming(glide));
    /* The halves of a diagonal creep together, or not at all. */
    bool moves =
        must_move || hurries || is_in_stride(&glide->leans[0]) || is_in_stride(&glide->leans[1]);
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        const struct lean *lean = &glide->leans[i];
        if (!lean->direction || !moves)
            continue;
        step.directions |= lean->direction;
        step.assumed |= lean->known ? 0 : lean->direction;
        step.stale |= is_stale(lean, &glide->leans[1 - i]) ? lean->direction : 0;
        step.ticks = max_int(step.ticks, lean->left);
        step.may_rest |=
            lean->kind == LEAN_AWAITING_REPEAT && !crossing && !must_move && !is_drumming(glide);
    }
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        if (glide->leans[i].direction)
            run_down(glide, &glide->leans[i], hurries);
    }
    return step;
}

void glide_follow(struct glide *glide, struct glide_step step, input_bits input)
{
    bool moves = (input & (INPUT_ACROSS | INPUT_UPRIGHT)) != 0;
    glide->rested = moves ? 0 : min_int(glide->rested + 1, CREEP_PERIOD);
    /* Half a diagonal that was dropped stays so, or the player would zigzag. */
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        if (moves && (step.directions & ~input & axes[i]))
            glide->leans[i] = (struct lean){0};
    }
}
