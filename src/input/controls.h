/*
 * Turns key strokes into the actions held for each tick of a real-time game. shadechase(6)
 * describes the three schemes as a player meets them.
 */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "core/game.h"
#include "input/keyboard.h"
#include "input/scheme.h"

struct held_key {
    key_code physical;
    input_bits input;
    int ticks; /* left until it is taken as released; 0 if a release will come */
};

/* Zeroed, nothing is held. Call controls_configure before any stroke. */
struct controls {
    enum scheme scheme; /* not SCHEME_AUTO */
    bool releases;

    input_bits struck; /* pressed since the last tick, which must see it however short it was */
    input_bits jump;
    int jump_ticks;

    /* SCHEME_HELD */
    struct held_key held[KEYBOARD_MAX_DOWN];
    int held_count;

    /* SCHEME_TAP and SCHEME_LATCH */
    key_code live; /* the key last pressed; any other that repeats was held from before */
    enum stroke_kind live_kind;
    input_bits heading; /* remembered after it has run out, for a jump that comes just late */
    int heading_ticks;  /* counts on below zero */
    input_bits chord;   /* the heading that repeats of the live key stand for */
    input_bits pressed; /* the direction last pressed, and when */
    milliseconds pressed_time;
    bool repeating;
    bool carried;      /* the heading lasts until the player lands */
    int takeoff_ticks; /* while these last, a direction joins the jump */
    input_bits toggled;
    const struct action *doubted; /* takes effect unless a repeat shows that its key was held */
    int doubt_ticks;
};

/* Lets go of everything. A key that is still down does nothing until it is pressed again. */
void controls_clear(struct controls *controls);

/* Takes up a player's choice of scheme, and lets go of everything if that changes the one in force.
 */
void controls_configure(struct controls *controls, enum scheme choice, bool releases);

/* Returns whether the stroke did anything. */
bool controls_stroke(struct controls *controls, const struct action *action,
                     const struct stroke *stroke);

/* The input for the next tick. */
input_bits controls_tick(struct controls *controls, bool airborne);

/* The directions and toggles in force, to show. */
input_bits controls_held(const struct controls *controls);

/* Writes held directions and toggles, such as "→↑ run". */
void held_describe(const struct game *game, input_bits held, char *text, size_t size);

#endif
