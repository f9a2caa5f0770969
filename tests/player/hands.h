/* The simulated player's fingers, which turn what it means into presses and releases, not quite on
 * time. */
#ifndef PLAYER_HANDS_H
#define PLAYER_HANDS_H

#include "base/random.h"
#include "core/game.h"
#include "player/typist.h"

enum style {
    STYLE_HOLDING, /* as on a real keyboard */
    STYLE_TAPPING, /* five taps a second, for as long as it means a key */
};

enum { MAX_FINGERS = 8 };

/* Each has one action's first key. */
struct finger {
    const struct action *action;
    bool meant;
    bool down;
    milliseconds press_time, release_time; /* still to come, or NEVER */
    int changed_tick; /* when it last began to mean something else, or tried again */
    int tapped_tick;
};

struct hands {
    enum style style;
    bool switches; /* the card says that run and fire are switched on and off */
    struct typist typist;
    struct rng *rng;
    struct finger fingers[MAX_FINGERS];
    int count;
};

void hands_start(struct hands *hands, const struct game *game);

/* Call on each frame, with the input that is meant for its tick. */
void hands_mean(struct hands *hands, input_bits input, int tick, milliseconds now);
/* Tells what the game did throughout some ticks that began at `tick`, and what it never did then.
 */
void hands_notice(struct hands *hands, input_bits always, input_bits never, int tick,
                  int present_tick, milliseconds now);
/* Call every millisecond. */
void hands_move(struct hands *hands, milliseconds now, struct buffer *bytes);

#endif
