/* Turns the inputs that the simulated player intends into presses and releases, a little late. */
#ifndef PLAYER_HANDS_H
#define PLAYER_HANDS_H

#include "base/random.h"
#include "core/game.h"
#include "player/typist.h"

/* How the player keeps an action going. */
enum style {
    STYLE_HOLDING, /* by holding its key */
    STYLE_TAPPING, /* by tapping its key five times a second */
};

/* The most actions that the player uses in one game. */
enum { MAX_FINGERS = 8 };

/* What the player does with the first key of one action. */
struct finger {
    const struct action *action;
    bool is_intended;                      /* the player wants the action now */
    bool down;                             /* the key is down */
    milliseconds press_time, release_time; /* still to come, or NEVER */
    int changed_tick;                      /* when the intention last changed, or was tried again */
    int tapped_tick;                       /* when the key was last tapped */
};

/* The player's use of the keyboard. */
struct hands {
    enum style style;
    bool switches; /* run and fire are switched on and off by presses, as the title card says */
    struct typist typist;
    struct rng *rng; /* borrowed; it decides how late each key is */
    struct finger fingers[MAX_FINGERS];
    int count; /* of fingers */
};

/* Assigns a finger to each of the game's inputs. The caller sets the other members. */
void hands_start(struct hands *hands, const struct game *game);

/*
 * Schedules the presses and releases for the input that is intended at `tick`. Call it each frame.
 */
void hands_intend(struct hands *hands, input_bits input, int tick, milliseconds now);

/*
 * Presses again any key that seems to have had no effect. The game had the actions `always` in all
 * of some ticks that began at `tick`, and the actions `never` in none of them.
 */
void hands_correct(struct hands *hands, input_bits always, input_bits never, int tick,
                   int present_tick, milliseconds now);

/* Presses and releases the keys that are due, appending to `bytes`. Call it every millisecond. */
void hands_move(struct hands *hands, milliseconds now, struct buffer *bytes);

#endif
