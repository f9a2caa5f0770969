/*
 * Work that a screen needs before it can open, such as making a level or a leaderboard. It is
 * usually quick but can take a second, so it runs on a thread, behind a screen that says so.
 */
#ifndef UI_ERRAND_H
#define UI_ERRAND_H

#include "host/leaderboard.h"
#include "ui/match.h"

struct errand;
struct ui;

typedef void errand_ending(struct ui *ui, struct errand *errand);

struct errand {
    const char *sign;
    /* On the errand's thread. No key reaches a screen meanwhile, so what screens hold stays put. */
    void (*work)(const struct ui *ui, struct errand *errand);
    /* Back on the main one. It must open a screen, and may take the results over. */
    errand_ending *finish;

    /* The rest is for those two to use as they like. */
    const struct game *game;
    int number;
    char news[NEWS_SIZE];
    struct replay replay;
    struct leaderboard ranking;
    int failure; /* an errno */
};

/* An errand under way. */
struct runner;

void errand_start(struct ui *ui, struct errand errand);

/* Finishes the errand, if there is one and its work is done. That may start another. */
bool errand_collect(struct ui *ui);

/* Waits for the work, if there is any, and drops its results. */
void errand_abandon(struct ui *ui);

#endif
