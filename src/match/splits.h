/*
 * Splits: the times at which a win of a real-time game reached its milestones (core/game.h). They
 * are read from the game's own clock, so what a rewind takes off that clock drops out.
 */
#ifndef MATCH_SPLITS_H
#define MATCH_SPLITS_H

#include "core/score.h"

/* The most milestones of one play that are timed. The rest count as part of the finish. */
enum { MAX_SPLITS = 100 };

/* The time at which a milestone was first reached. */
struct split {
    struct milestone milestone;
    double time; /* in seconds */
};

/* The splits of one win, in order. Zeroed, it stands for no win. */
struct splits {
    struct split items[MAX_SPLITS];
    int count;
    double finish; /* the time of the win */
};

/* A part of a win, from one milestone to a later one. */
struct stretch {
    struct milestone end; /* zeroed for the finish */
    double seconds;       /* how long it took, or by how much it differs from another win's */
};

/* Where one win gained and lost the most against another. `seconds` is 0 where it never did. */
struct split_comparison {
    struct stretch gain, loss;
    int stretches; /* how many were compared */
};

/* Runs a winning replay for its splits. They are zeroed if it has no milestones, or on failure. */
void splits_from_replay(struct splits *splits, const struct replay *replay,
                        struct progress *progress);

/* Returns the time at which `milestone` was reached, or NO_SCORE if it was not. */
double splits_time_at(const struct splits *splits, struct milestone milestone);

/* Returns the stretch between neighbouring milestones that took the longest. */
struct stretch splits_longest(const struct splits *splits);

/* Compares `own` with `other`, between the milestones that both reached in the same order. */
struct split_comparison splits_compare(const struct splits *own, const struct splits *other);

#endif
