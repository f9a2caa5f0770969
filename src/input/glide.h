/*
 * The glide key scheme: guesses which direction keys are held, on a terminal that reports no key
 * releases. It is the default scheme there. Times are in ticks, the steps of the game's rules.
 *
 * Such a terminal sends a key once when it goes down and then, after a delay, repeats it. So a tap
 * and a hold look the same until the first repeat. And pressing any other key ends the repeats for
 * good, even if the first key stays down; we say that it interrupts that key.
 *
 * A direction is therefore known to be down only on the tick after one of its strokes (key events).
 * After that it is assumed to be down: until its next repeat is overdue, or for about half a second
 * after an interruption. match/guard.h drops an assumed direction that would harm the player.
 *
 * After a press the player moves at full speed for a few ticks, and then creeps, moving only on
 * some ticks, until the key repeats. So a tap does not go far, and a hold never seems to stop. The
 * number of ticks at full speed depends on whether the player has lately been holding keys or
 * tapping them.
 *
 * A crossing is a stretch that the player wants to get over: a jump, a fall, or a place where
 * standing still does harm. During one, an interrupted direction lasts longer, and nothing creeps.
 */
#ifndef INPUT_GLIDE_H
#define INPUT_GLIDE_H

#include "core/steering.h"
#include "input/keyboard.h"

/* A creeping player moves on one tick in this many: the slowest that never looks like a stop. */
enum { CREEP_PERIOD = 3 };

/* What has last been seen of the key of an assumed direction. */
enum axis_phase {
    AXIS_AWAITING_REPEAT, /* it has been pressed, and has not repeated yet */
    AXIS_REPEATING,
    AXIS_INTERRUPTED /* another key has been pressed, so it will not repeat even if it is down */
};

/* The direction that is taken to be held along one axis. */
struct assumed_direction {
    input_bits direction; /* 0 for none */
    enum axis_phase phase;
    int age;              /* ticks since the last stroke of its key */
    bool known;           /* a stroke since the last tick shows that the key is down */
    int full_speed_ticks; /* left before it starts to creep */
    int ticks_left;       /* until it ends */
    int extra_ticks;      /* for this long, a crossing or a diagonal can keep it from ending */
    /* The key was pressed again just after this direction had been dropped. */
    bool confirmed;
};

/* How the player has been using the direction keys, and so will most likely use the next one. */
enum key_habit {
    HABIT_UNKNOWN,
    HABIT_HOLDING,     /* holds a key down to keep moving */
    HABIT_SINGLE_TAPS, /* taps once, and then looks where that led */
    HABIT_RAPID_TAPS,  /* taps again and again to keep moving */
};

/* What has been learnt about the player's use of the direction keys. */
struct key_history {
    enum key_habit habit;
    int rapid_score;         /* rises when a key is tapped again quickly, and falls otherwise */
    int hold_score;          /* above 0 if keys have lately been held; lone taps lower it */
    int repeat_interval;     /* between repeats, in milliseconds; 0 until a key has repeated */
    milliseconds pressed[4]; /* when left, right, up and down were last pressed */
};

/* The state of the scheme. Set `press_ticks` and zero the rest to start with nothing held. */
struct glide {
    const struct press_timing *press_ticks; /* how long a press moves at full speed in this game */
    struct key_history history;
    struct assumed_direction axes[2]; /* horizontal, then vertical */
    /* The keys of a diagonal went down together, or one was pressed again after being dropped. */
    bool is_chord;
    input_bits dropped; /* the direction last dropped while its key may have been down */
    /*
     * The ticks left in which a new press of `dropped` shows that the player means that direction.
     */
    int confirm_ticks;
    bool jumped;     /* the player has jumped, and has not landed yet */
    int still_ticks; /* since an input last had a direction; at most CREEP_PERIOD */
};

/* Applies a press or a repeat of the key for `direction`, which may be a diagonal. */
void glide_steer(struct glide *glide, input_bits direction, const struct stroke *stroke);

/* Ends all directions. What has been learnt about the player is kept. */
void glide_stop(struct glide *glide);

/*
 * Applies a press of a key that is no direction, which interrupts the keys of both axes. Unless
 * `kind`, the kind of the key's action, is ACTION_PULSE, the player goes on at full speed.
 */
void glide_interrupt(struct glide *glide, enum action_kind kind);

/* Returns the directions that are known or assumed to be held. */
input_bits glide_held(const struct glide *glide);

/* How likely it is that both keys of a diagonal are still down. */
enum diagonal_trust {
    DIAGONAL_DOUBTFUL, /* no recent evidence says so */
    DIAGONAL_NEW,      /* the second key was pressed within about half a second */
    DIAGONAL_CHORD     /* the keys went down together, or a dropped one was pressed again */
};

/* The directions proposed for one tick, with what guard_input needs to judge them. */
struct glide_step {
    input_bits directions; /* 0 on the ticks on which a creeping player stands */
    input_bits assumed;    /* the part of `directions` that is not known to be down */
    input_bits stale;      /* the part that may have been released while the other axis is held */
    enum diagonal_trust trust;
    int ticks;      /* how long the directions would last with no further stroke */
    bool confirmed; /* the player surely means them, even if they lead into the sun */
    bool may_pause; /* a first repeat is awaited, and to skip this tick would only be creeping */
};

/*
 * Advances by one tick, and returns the directions proposed for it. `crossing` says whether the
 * player is jumping, falling, or being harmed while standing still.
 */
struct glide_step glide_tick(struct glide *glide, bool crossing);

/*
 * Records the `input` that the tick really got, after guard_input may have dropped directions from
 * the proposed `step`. If half of a diagonal was dropped, that direction ends.
 */
void glide_record_input(struct glide *glide, struct glide_step step, input_bits input);

#endif
