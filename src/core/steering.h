/* What the controls must know of a real-time game, to guess at keys and to follow the pointer. */
#ifndef CORE_STEERING_H
#define CORE_STEERING_H

#include "core/level.h"

/* What the pointer does to a game. */
struct gesture {
    bool heads;        /* the player makes for the pointer */
    input_bits inputs; /* held with the button */
};

/* For how many ticks a press goes at full speed, before it creeps until the key repeats. */
struct gait {
    int nudge;  /* for one who has been tapping, and for a press that brakes */
    int stride; /* for one who has been holding */
};

struct steering {
    /* A figure that grows whenever the player comes to harm. A loss counts as harm anyway. */
    double (*harm)(const struct state *state);
    /* Optional: whether harm grows even while the player stands still. */
    bool (*is_exposed)(const struct state *state);
    /* With two axes: about how many ticks are left to win. It tells a diagonal from a turn. */
    double (*ticks_to_go)(const struct level *level, const struct state *state);
    /* Events that tell of harm. They are announced only once no late key can undo them. */
    unsigned harm_events;
    /* For how many ticks a place must stay harmless, to count as a safe one to stop at. */
    int foresight;
    struct gait gait;

    /* The directions that lead toward a point of the world; 0 once the player is there. */
    input_bits (*head_for)(const struct state *state, struct vector point);
    struct gesture other_button;
    /* Optional, for a finger, which has no other button: inputs for a click at this point. */
    struct gesture (*touch)(const struct state *state, struct vector point);
    input_bits automatic; /* switched on by any click */
    const char *pointer_help;
};

/* The direction along one axis that closes an offset, or 0 if that is within reach. */
static inline input_bits direction_across(double offset, double reach)
{
    return (offset < -reach ? INPUT_LEFT : 0) | (offset > reach ? INPUT_RIGHT : 0);
}

static inline input_bits direction_upright(double offset, double reach)
{
    return (offset < -reach ? INPUT_UP : 0) | (offset > reach ? INPUT_DOWN : 0);
}

#endif
