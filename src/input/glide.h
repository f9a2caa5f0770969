/*
 * Guesses which directions are held, on a terminal that reports no release.
 *
 * A tap and a hold look the same until the key repeats, and any second key silences the first for
 * good. So a direction is known to be down only just after a stroke. Beyond that it is assumed:
 * until its first repeat is overdue, or for about half a second after another key has silenced it.
 */
#ifndef INPUT_GLIDE_H
#define INPUT_GLIDE_H

#include "core/steering.h"
#include "input/keyboard.h"

/* To creep is to move on one tick in this many: the slowest that never looks like a stop. */
enum { CREEP_PERIOD = 3 };

enum lean_kind { LEAN_AWAITING_REPEAT, LEAN_REPEATING, LEAN_SILENCED };

/* The direction along one axis. Times are in ticks. */
struct assumed_direction {
    input_bits direction; /* 0 for none */
    enum lean_kind kind;
    int age;       /* since its key's last stroke */
    bool known;    /* to be down, since it has been struck after the last tick */
    int stride;    /* left at full speed; then it creeps */
    int left;      /* until it ends */
    int spare;     /* for how much longer it may last in a crossing, or as half of a diagonal */
    bool insisted; /* pressed again, just after it had been taken away */
};

/* What the player has been doing, and so will most likely do with the next key. */
enum habit {
    HABIT_UNKNOWN,
    HABIT_HOLDING,
    HABIT_NUDGING,  /* one tap, and then a look at where it led */
    HABIT_DRUMMING, /* tap after tap, to keep moving */
};

struct hands_seen {
    enum habit habit;
    int beat;                /* the evidence of drumming */
    int credit;              /* above 0 if keys have lately been held */
    int repeat_interval;     /* in milliseconds; 0 until a key has repeated */
    milliseconds pressed[4]; /* when each direction last was */
};

/* With only its gait set, nothing is held. */
struct glide {
    const struct gait *gait;
    struct hands_seen hands;
    struct assumed_direction leans[2];
    bool is_chord;       /* their keys went down together, or one was insisted on */
    input_bits withheld; /* what was last taken away, though its key may have been down */
    int withheld_ticks;  /* for which a press of that counts as insisting */
    bool jumped;         /* and has yet to land */
    int rested;          /* ticks since the player last moved */
};

void glide_steer(struct glide *glide, input_bits direction, const struct stroke *stroke);
void glide_stop(struct glide *glide);
/* Takes a press of any key that does not steer. */
void glide_silence(struct glide *glide, enum action_kind kind);

input_bits glide_held(const struct glide *glide);

/* How likely it is that both keys of a diagonal are still down. */
enum diagonal_trust { DIAGONAL_DOUBTFUL, DIAGONAL_NEW, DIAGONAL_CHORD };

/* What the next tick gets. */
struct glide_step {
    input_bits directions;
    input_bits assumed; /* those of them that are not known to be down */
    input_bits stale;   /* those that may have been let go while the other axis is still held */
    enum diagonal_trust trust;
    int ticks;     /* for how long they would go on */
    bool insisted; /* the player means it, even if it leads into the sun */
    bool may_rest; /* a first repeat is awaited, and a tick's rest now would be creeping */
};
/* While `crossing`, as in a jump, the player wants to get over: nothing creeps, or is forgotten. */
struct glide_step glide_tick(struct glide *glide, bool crossing);
/* Tells what became of that step. */
void glide_follow(struct glide *glide, struct glide_step step, input_bits input);

#endif
