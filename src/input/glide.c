#include "input/glide.h"

#include <limits.h>
#include <stdlib.h>

#include "base/array.h"

/* In ticks. */
enum {
    CHORD_TICKS = 2,  /* two keys this close together went down as one */
    FRESH_TICKS = 4,  /* nobody lets go of half a diagonal sooner */
    HOLDER_TICKS = 6, /* one who holds keys seldom lets go sooner */
    INSISTING_TICKS = 24,
    SHORTEST_REPEAT = 3,
    LONGEST_REPEAT = 8,
    OUTLIVING_TICKS = 15,
    LINGERING_TICKS = 6, /* after the other half of a diagonal has ended */
    LONGEST_CROSSING = 40,
    DRUMMER_STRIDE = 6, /* five taps a second join into a walk */
    DRUMMER_OUTLIVING = 3,
};

/* In milliseconds. The unlearnt delay is the longest usual one, so that no held key stands. */
enum {
    UNLEARNT_DELAY = 660,
    REPEAT_SLACK = 35,
    BEAT_SLACK = 22,
    MISSED_BEAT = 10,
    DRUMMING_GAP = 270
};

/* So many lone taps make one forget that the player holds keys. */
enum { HOLDER_CREDIT = 6 };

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

/* Takes a direction away, though its key may still be down. */
static void withhold(struct glide *glide, struct assumed_direction *lean)
{
    glide->withheld = lean->direction;
    glide->withheld_ticks = INSISTING_TICKS;
    *lean = (struct assumed_direction){0};
}

static void silence(const struct glide *glide, struct assumed_direction *lean)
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
    int interval = glide->hands.repeat_interval;
    interval = interval ? (3 * interval + (int)stroke->gap + 2) / 4 : (int)stroke->gap;
    glide->hands =
        (struct hands_seen){HABIT_HOLDING, .credit = HOLDER_CREDIT, .repeat_interval = interval};
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        struct assumed_direction *lean = &glide->leans[i];
        if (direction & axes[i])
            *lean = (struct assumed_direction){.direction = direction & axes[i],
                                               .kind = LEAN_REPEATING,
                                               .age = 0,
                                               .known = true,
                                               .stride = INT_MAX,
                                               .left = ticks};
        else if (lean->direction && lean->kind != LEAN_SILENCED)
            *lean = (struct assumed_direction){.direction = lean->direction,
                                               .kind = LEAN_REPEATING,
                                               .age = lean->age,
                                               .known = true,
                                               .stride = INT_MAX,
                                               .left = ticks,
                                               .spare = OUTLIVING_TICKS};
    }
}

static void notice_habit(struct hands_seen *hands, input_bits direction,
                         const struct stroke *stroke)
{
    bool again = false;
    if (hands->habit == HABIT_UNKNOWN && stroke->has_held)
        hands->credit = HOLDER_CREDIT;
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

static int choose_stride(const struct glide *glide, const struct assumed_direction *lean,
                         input_bits direction, const struct stroke *stroke)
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
static void join(struct glide *glide, struct assumed_direction *lean, const struct stroke *stroke,
                 bool insisted)
{
    bool together = lean->kind == LEAN_AWAITING_REPEAT && lean->age <= CHORD_TICKS;
    bool may_repeat = stroke->kind == STROKE_REPEAT || is_first_repeat(stroke) ||
                      (stroke->kind == STROKE_DOUBTFUL && !stroke->repeat_delay);
    glide->is_chord = together || insisted || (glide->is_chord && may_repeat);
    if (insisted)
        *lean =
            (struct assumed_direction){lean->direction, LEAN_AWAITING_REPEAT, .stride = INT_MAX};
    if (lean->kind == LEAN_SILENCED)
        return;
    if (glide->is_chord || may_repeat) {
        lean->left = ticks_to_first_repeat(stroke);
        lean->spare = LONGEST_CROSSING;
    } else {
        silence(glide, lean);
    }
}

/* A key that is lifted and pressed again at once breaks the beat of its repeats. */
static bool keeps_beat(const struct hands_seen *hands, const struct stroke *stroke)
{
    return !hands->repeat_interval || stroke->gap <= hands->repeat_interval + BEAT_SLACK;
}

/* If its next repeat was overdue when another key came, it had been let go: this is a turn. */
static bool has_missed_a_beat(const struct glide *glide, const struct assumed_direction *lean,
                              const struct stroke *stroke)
{
    bool was_repeating = lean->kind == LEAN_REPEATING && lean->spare == 0;
    return was_repeating && stroke->gap > glide->hands.repeat_interval + MISSED_BEAT;
}

void glide_steer(struct glide *glide, input_bits direction, const struct stroke *stroke)
{
    bool insisted = (glide->withheld & direction) && glide->withheld_ticks > 0;
    if (stroke->kind == STROKE_REPEAT && keeps_beat(&glide->hands, stroke)) {
        repeat(glide, direction, stroke);
        return;
    }
    if (stroke->kind != STROKE_REPEAT)
        notice_habit(&glide->hands, direction, stroke);
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        struct assumed_direction *lean = &glide->leans[i];
        input_bits own = direction & axes[i];
        if (own)
            *lean = (struct assumed_direction){.direction = own,
                                               .kind = LEAN_AWAITING_REPEAT,
                                               .known = true,
                                               .stride = choose_stride(glide, lean, own, stroke),
                                               .left = ticks_to_first_repeat(stroke),
                                               .insisted = insisted};
        else if (has_missed_a_beat(glide, lean, stroke))
            withhold(glide, lean);
        else if (lean->direction)
            join(glide, lean, stroke, insisted && !is_drumming(glide));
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
    for (struct assumed_direction *lean = glide->leans; lean < glide->leans + COUNT_OF(axes);
         lean++) {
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

static void run_down(struct glide *glide, struct assumed_direction *lean,
                     const struct assumed_direction *other, bool crossing)
{
    bool is_led = lean->kind == LEAN_SILENCED && other->direction && other->kind != LEAN_SILENCED &&
                  lean->left <= LINGERING_TICKS && !is_drumming(glide);
    bool kept = (crossing || is_led) && lean->spare > 0;
    lean->age++;
    lean->known = false;
    lean->stride -= lean->stride > 0;
    lean->spare -= lean->spare > 0;
    if (kept || --lean->left > 0)
        return;
    if (lean->kind == LEAN_AWAITING_REPEAT && glide->hands.habit == HABIT_HOLDING)
        glide->hands.habit = HABIT_NUDGING;
    if (lean->kind == LEAN_AWAITING_REPEAT && !other->direction)
        glide->hands.credit -= glide->hands.credit > 0;
    if (lean->kind == LEAN_SILENCED)
        withhold(glide, lean);
    *lean = (struct assumed_direction){0};
}

static bool is_in_stride(const struct assumed_direction *lean)
{
    return lean->known || lean->stride > 0;
}

/* Of two keys that did not go down together, the later is the one to trust. */
static bool is_stale(const struct assumed_direction *lean, const struct assumed_direction *other)
{
    return !lean->known && lean->age >= FRESH_TICKS && lean->age + CHORD_TICKS >= other->age;
}

static bool is_insisted_on(const struct glide *glide, const struct assumed_direction *lean)
{
    return lean->insisted || (lean->kind == LEAN_AWAITING_REPEAT && lean->age < HOLDER_TICKS &&
                              glide->hands.credit > 0 && !is_drumming(glide));
}

static enum diagonal_trust trust_in_diagonal(const struct glide *glide)
{
    int spare = max_int(glide->leans[0].spare, glide->leans[1].spare);
    if (glide->is_chord)
        return DIAGONAL_CHORD;
    return spare > LONGEST_CROSSING - OUTLIVING_TICKS ? DIAGONAL_NEW : DIAGONAL_DOUBTFUL;
}

struct glide_step glide_tick(struct glide *glide, bool crossing)
{
    struct glide_step step = {.trust = trust_in_diagonal(glide)};
    bool must_move = glide->rested >= CREEP_PERIOD - 1;
    glide->jumped &= crossing;
    /* A drummer's taps go on through a crossing, and so need no help. */
    bool hurries = crossing && (glide->jumped || !is_drumming(glide));
    /* The halves of a diagonal creep together, or not at all. */
    bool moves =
        must_move || hurries || is_in_stride(&glide->leans[0]) || is_in_stride(&glide->leans[1]);
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        const struct assumed_direction *lean = &glide->leans[i];
        if (!lean->direction || !moves)
            continue;
        step.directions |= lean->direction;
        step.assumed |= lean->known ? 0 : lean->direction;
        step.stale |= is_stale(lean, &glide->leans[1 - i]) ? lean->direction : 0;
        step.insisted |= is_insisted_on(glide, lean);
        step.ticks = max_int(step.ticks, lean->left);
        step.may_rest |=
            lean->kind == LEAN_AWAITING_REPEAT && !crossing && !must_move && !is_drumming(glide);
    }
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        if (glide->leans[i].direction)
            run_down(glide, &glide->leans[i], &glide->leans[1 - i], hurries);
    }
    return step;
}

void glide_follow(struct glide *glide, struct glide_step step, input_bits input)
{
    bool moves = (input & (INPUT_ACROSS | INPUT_UPRIGHT)) != 0;
    glide->rested = moves ? 0 : min_int(glide->rested + 1, CREEP_PERIOD);
    glide->withheld_ticks -= glide->withheld_ticks > 0;
    input_bits dropped = step.directions & ~input;
    if (dropped && !moves && !step.may_rest) {
        glide->withheld = dropped;
        glide->withheld_ticks = INSISTING_TICKS;
    }
    /* Half a diagonal that was dropped stays so, or the player would zigzag. */
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        if (moves && (dropped & axes[i]) && glide->leans[i].direction)
            withhold(glide, &glide->leans[i]);
    }
}
