/* The screen with a level's places on a host, any of which can be watched or raced. */
#ifndef UI_LEADERBOARD_H
#define UI_LEADERBOARD_H

#include "canvas/canvas.h"
#include "host/board.h"

struct ui;

struct leaderboard {
    struct replay level; /* without a level unless the screen is open, or lies beneath another */
    const struct shipped *shipped; /* NULL for the daily level */
    struct ranking ranking;
    int chosen, first_shown;
    struct rectangle area; /* as last drawn, to place a click */
};

extern const struct screen leaderboard_screen;

/* For a shipped level of the game chosen in the menu or, with NULL, for its daily level. */
void leaderboard_open(struct ui *ui, const struct shipped *shipped);
/* From a replay or a race that began here. */
void leaderboard_come_back(struct ui *ui);
void leaderboard_free(struct leaderboard *leaderboard);

#endif
