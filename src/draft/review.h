/*
 * Checks the text of a level that is being edited: whether it is a valid level, and whether the
 * play (the list of inputs) stored in it still wins. It uses the ordinary reader and rules, so the
 * editor finds just the problems that anyone who opens the file would meet.
 */
#ifndef DRAFT_REVIEW_H
#define DRAFT_REVIEW_H

#include "core/replay.h"

/* What is known about the play that is stored in a level's text. */
enum play_check {
    PLAY_CHECK_ABSENT,  /* there is no play, or no valid level to run it on */
    PLAY_CHECK_PENDING, /* there is a play, which review_run_play has yet to run */
    PLAY_CHECK_WINS,    /* the play wins */
    PLAY_CHECK_FAILS,   /* the play was run, and did not reach a win */
    PLAY_CHECK_ILLEGAL, /* the play cannot be read, so a file that held it would not load */
    PLAY_CHECK_STOPPED, /* reading the play was cancelled, or ran out of memory */
};

/* The result of checking a level's text. */
struct review {
    struct replay replay; /* what was read; its `level` is NULL if the level is invalid */
    struct error problem; /* what is wrong with the level or, with PLAY_CHECK_ILLEGAL, its play */
    enum play_check play_check;
    double score; /* the play's score with PLAY_CHECK_WINS; otherwise NO_SCORE */
};

/*
 * Reads the level and the play in `text`, and leaves the slower check of whether the play wins to
 * review_run_play. The caller must call replay_free on the result's `replay`.
 */
struct review review_read(const struct game *const *games, const struct buffer *text,
                          struct progress *progress);

/*
 * Runs the play if it is PLAY_CHECK_PENDING, and sets `play_check` and `score`. A check that is
 * cancelled, or runs out of memory, leaves it PLAY_CHECK_PENDING.
 */
void review_run_play(struct review *review, struct progress *progress);

#endif
