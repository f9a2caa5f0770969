/* The line of a host's main menu that announces a contest of the keeper's, with its clock. */
#ifndef SCREENS_MENU_CONTEST_NOTICE_H
#define SCREENS_MENU_CONTEST_NOTICE_H

#include "base/poll_set.h"
#include "canvas/canvas.h"
#include "host/contests/contest.h"

/* What is announced. A zeroed notice announces nothing. */
struct contest_notice {
    struct contest contest; /* its id is "" if there is none */
    time_t time;            /* the time that its clock is drawn for */
};

/*
 * Chooses the contest to announce: the open one that closes first, or else the next to open, or
 * else one that closed within the hour.
 */
void contest_notice_read(struct contest_notice *notice, const struct host *host);

/* Runs the clock, as a screen's `update` does. Returns whether to draw again. */
bool contest_notice_update(struct contest_notice *notice, const struct host *host, milliseconds now,
                           struct poll_set *wait);

/* Returns how many rows the notice takes, which is 0 or 1. */
int contest_notice_rows(const struct contest_notice *notice);

/* Draws the notice, if there is one, in the middle of `row`. */
void contest_notice_draw(const struct contest_notice *notice, const struct host *host,
                         struct canvas *canvas, int row);

#endif
