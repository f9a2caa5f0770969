/*
 * Turns key strokes into the actions held for each tick of a real-time game. shadechase(6)
 * describes the schemes as a player meets them.
 */
#ifndef INPUT_CONTROLS_H
#define INPUT_CONTROLS_H

#include "core/game.h"
#include "input/glide.h"
#include "input/keyboard.h"
#include "input/scheme.h"

struct held_key {
    key_code physical;
    input_bits input;
    int ticks; /* left until it is taken as released; 0 if a release will come */
};

enum heading {
    HEADING_NONE,
    HEADING_FOLLOWING, /* the pointer, while its button is down */
    HEADING_GOING,     /* to where it was clicked, until the player is there */
    HEADING_UNCHANGED, /* only in an aim */
};

/* What the pointer asks for now. */
struct aim {
    enum heading heading;
    struct vector point;  /* in the game's world */
    input_bits held;      /* with its buttons */
    input_bits struck;    /* just now */
    input_bits automatic; /* to switch on */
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

    /* The pointer, under any scheme */
    enum heading pointer_heading;
    struct vector point;
    input_bits pointer_held;
    struct vector position; /* the player's, at the last tick */
    int stuck_ticks;        /* for which that has not changed */

    /* SCHEME_GLIDE */
    struct glide glide;
    struct glide_step step; /* of the latest tick */

    /* SCHEME_TAP and SCHEME_LATCH; SCHEME_GLIDE shares `live` and the last three */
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

/* Takes up a player's choice of scheme. If that changes the one in force, it lets go of everything,
 * and returns true. */
bool controls_configure(struct controls *controls, const struct game *game, enum scheme choice,
                        bool releases);

/* Returns whether the stroke did anything. */
bool controls_stroke(struct controls *controls, const struct action *action,
                     const struct stroke *stroke);

/* `jump` is the game's input for that, or 0. */
void controls_aim(struct controls *controls, const struct aim *aim, input_bits jump);

/* Where the player is, as far as that changes what a key means. */
enum footing { FOOTING_FIRM, FOOTING_AIRBORNE, FOOTING_EXPOSED };

/* The input for the next tick, but for the way to the pointer. */
input_bits controls_tick(struct controls *controls, enum footing footing);

/* That way, for the next tick. */
input_bits controls_follow_pointer(struct controls *controls, const struct game *game,
                                   const struct state *state);

/* The directions and toggles in force, to show. */
input_bits controls_held(const struct controls *controls);

/* Writes held directions and toggles, such as "→↑ run". */
void held_describe(const struct game *game, input_bits held, char *text, size_t size);

#endif
