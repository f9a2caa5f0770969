/* What a screen asks for when it is done, or wants another. app/routes.c decides what follows. */
#ifndef UI_ANSWER_H
#define UI_ANSWER_H

#include "host/live/live_files.h"
#include "match/mode.h"
#include "store/document.h"

struct rivals;

enum { NEWS_SIZE = 256, MOST_COMPARED_PLAYS = 8 };

/* Plays of one level, to be compared. */
struct compared_plays {
    struct replay replays[MOST_COMPARED_PLAYS];
    struct play_label {
        char text[128];
    } labels[MOST_COMPARED_PLAYS];
    int count;
};

enum destination {
    STAY,
    GO_BACK,
    QUIT,
    TO_MENU,
    TO_LEVELS,
    TO_PLAY,
    TO_WATCH,
    TO_COMPARISON,
    TO_EDITOR,
    TO_LEADERBOARD,
    TO_CALENDAR,
    TO_TOTALS,
    TO_HELP,
    TO_SETTINGS,
    TO_KEY_TEST,
    TO_WELCOME,
    TO_LOBBY,
    TO_LIVE,
    TO_STANDINGS,
    TO_RACE,
    DESTINATION_COUNT,
};

/* Zeroed, it says to stay. It owns what it holds. */
struct answer {
    enum destination to;
    const struct game *game; /* that it concerns, or NULL */

    struct match_request match; /* for TO_PLAY; the others use at most its level and its mode */
    struct origin origin;       /* TO_PLAY, if that continues a stored game */
    char news[NEWS_SIZE];       /* TO_PLAY and TO_TOTALS: said first there */
    struct document *document;  /* TO_EDITOR */
    struct compared_plays *compared; /* TO_COMPARISON */
    const struct pack *pack; /* TO_TOTALS; TO_LEVELS, in place of a game; the first, for the menu */
    struct visit_id player;  /* TO_LIVE */
    const struct rivals *rivals; /* TO_PLAY, or NULL; the screen that answers owns them */
    enum destination then;       /* TO_WELCOME: where the visitor asked to go, with all the above */
};

/* Returns an answer that leads to a level which has yet to be loaded. */
struct answer answer_with_level(enum destination to, struct level_id id);

/*
 * Returns an answer that leads to a level which is at hand. It takes the replay over, and leaves it
 * zeroed. `id` is NO_LEVEL if the caller does not know which level that is.
 */
struct answer answer_with_replay(enum destination to, struct level_id id, struct replay *replay);

void answer_free(struct answer *answer);

#endif
