#include "player/hands.h"

/* In milliseconds. */
enum { TICK = 1000 / TICKS_PER_SECOND, INTO_FRAME = 5, TAP_LENGTH = 70, LIFT = 2 * TICK };

enum { TAP_INTERVAL_TICKS = 6, PATIENCE_TICKS = 2 };

void hands_start(struct hands *hands, const struct game *game)
{
    hands->count = 0;
    for (const struct action *action = game->actions; action->name; action++) {
        if (action_is_input(action) && hands->count < MAX_FINGERS)
            hands->fingers[hands->count++] =
                (struct finger){.action = action, .press_time = NEVER, .release_time = NEVER};
    }
}

/* Returns when a key moves. Three in ten are a tick late, and one in ten is two ticks late. */
static milliseconds mistime(const struct hands *hands, milliseconds now)
{
    int luck = rng_between(hands->rng, 0, 9);
    return now + INTO_FRAME + rng_between(hands->rng, 0, INTO_FRAME - 1) +
           (milliseconds)TICK * ((luck >= 6) + (luck >= 9));
}

static bool is_switch(const struct hands *hands, const struct finger *finger)
{
    return hands->switches && finger->action->kind == ACTION_TOGGLE;
}

static void tap(struct finger *finger, milliseconds time, int tick)
{
    finger->press_time = time;
    finger->release_time = time + TAP_LENGTH;
    finger->tapped_tick = tick;
}

static void change(struct hands *hands, struct finger *finger, int tick, milliseconds now)
{
    milliseconds time = mistime(hands, now);
    finger->is_intended = !finger->is_intended;
    finger->changed_tick = tick;
    if (is_switch(hands, finger) || (finger->is_intended && hands->style == STYLE_TAPPING)) {
        tap(finger, time, tick);
    } else if (finger->is_intended) {
        finger->press_time = time;
        finger->release_time = NEVER;
    } else if (hands->style == STYLE_HOLDING) {
        finger->release_time =
            finger->press_time != NEVER && finger->press_time > time ? finger->press_time : time;
    }
}

void hands_intend(struct hands *hands, input_bits input, int tick, milliseconds now)
{
    bool moves = (input & INPUT_DIRECTIONS) != 0;
    for (struct finger *finger = hands->fingers; finger < hands->fingers + hands->count; finger++) {
        enum action_kind kind = finger->action->kind;
        bool is_intended = (input & finger->action->input) != 0;
        /* Nobody bothers to stop running while they stand. */
        if (is_intended != finger->is_intended && (is_intended || moves || kind != ACTION_TOGGLE))
            change(hands, finger, tick, now);
        else if (is_intended && hands->style == STYLE_TAPPING &&
                 (kind == ACTION_DIRECTION || kind == ACTION_JUMP) &&
                 tick >= finger->tapped_tick + TAP_INTERVAL_TICKS)
            tap(finger, mistime(hands, now), tick);
    }
}

void hands_correct(struct hands *hands, input_bits always, input_bits never, int tick,
                   int present_tick, milliseconds now)
{
    for (struct finger *finger = hands->fingers; finger < hands->fingers + hands->count; finger++) {
        enum action_kind kind = finger->action->kind;
        bool wrong = ((finger->is_intended ? never : always) & finger->action->input) != 0;
        if (!wrong || tick < finger->changed_tick + PATIENCE_TICKS)
            continue;
        if (is_switch(hands, finger)) {
            tap(finger, mistime(hands, now), present_tick);
            finger->changed_tick = present_tick;
        } else if (finger->is_intended && hands->style == STYLE_HOLDING &&
                   (kind == ACTION_DIRECTION || kind == ACTION_TOGGLE)) {
            finger->release_time = now;
            finger->press_time = now + LIFT;
            finger->changed_tick = present_tick + LIFT / TICK;
        }
    }
}

static void lift(struct hands *hands, struct finger *finger, struct buffer *bytes)
{
    if (finger->down)
        typist_release(&hands->typist, finger->action->keys[0], bytes);
    finger->down = false;
}

void hands_move(struct hands *hands, milliseconds now, struct buffer *bytes)
{
    for (struct finger *finger = hands->fingers; finger < hands->fingers + hands->count; finger++) {
        if (now >= finger->press_time) {
            lift(hands, finger, bytes);
            typist_press(&hands->typist, finger->action->keys[0], now, bytes);
            finger->down = true;
            finger->press_time = NEVER;
        }
        if (now >= finger->release_time) {
            lift(hands, finger, bytes);
            finger->release_time = NEVER;
        }
    }
    typist_repeat(&hands->typist, now, bytes);
}
