/* The screen with a level's places on a host, any of which can be watched or raced. */
#ifndef UI_LEADERBOARD_H
#define UI_LEADERBOARD_H

#include "canvas/canvas.h"
#include "host/leaderboard.h"

struct ui;

struct leaderboard_page {
    struct level *level;           /* NULL unless the screen is open, or lies beneath another */
    const struct shipped *shipped; /* NULL for the daily level */
    struct leaderboard ranking;
    int chosen, first_shown;
    struct rectangle area; /* as last drawn, to place a click */
};

extern const struct screen leaderboard_screen;

/* For a shipped level or, with NULL, for today's daily level. */
void leaderboard_open(struct ui *ui, const struct game *game, const struct shipped *shipped);
/* For the level of the match, which ends. That may be the daily level of an earlier day. */
void leaderboard_open_for_match(struct ui *ui);
/* From a replay or a race that began here. */
void leaderboard_come_back(struct ui *ui);
void leaderboard_close(struct leaderboard_page *leaderboard);

#endif
