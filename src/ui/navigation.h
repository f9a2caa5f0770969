/*
 * A navigation: a screen's request to go somewhere else, such as "go back" or "play this level".
 *
 * Screens never create one another. A screen stores a navigation in its struct screen, and the
 * table in app/routes.c turns that into pops and pushes on the stack of screens.
 */
#ifndef UI_NAVIGATION_H
#define UI_NAVIGATION_H

#include "host/contests/contest.h"
#include "host/live/live_files.h"
#include "match/mode.h"
#include "store/document.h"

struct rivals;

/* The size in bytes of a message that one screen passes to the next. */
enum { SCREEN_MESSAGE_SIZE = 256 };

/* How many plays the comparison screen can show at once. */
enum { MOST_COMPARED_PLAYS = 8 };

/* Several plays (lists of inputs) of one level, for the comparison screen. */
struct compared_plays {
    struct replay replays[MOST_COMPARED_PLAYS];
    /* The caption of the replay that has the same index. */
    struct play_label {
        char text[128];
    } labels[MOST_COMPARED_PLAYS];
    int count;
};

/* Where a navigation leads. */
enum destination {
    STAY,    /* nothing is requested */
    GO_BACK, /* close this screen, and uncover the one below it */
    QUIT,    /* end the program */
    TO_MENU,
    TO_LEVELS, /* the list of the levels in a pack (a set of levels) */
    TO_PLAY,
    TO_NEXT_LEVEL, /* as TO_PLAY, but in place of the screen that asks */
    TO_LESSON,     /* the question that a level poses */
    TO_WATCH,      /* a replay */
    TO_COMPARISON, /* several replays at once */
    TO_EDITOR,
    TO_LEADERBOARD,
    TO_CALENDAR, /* a game's daily levels */
    TO_TOTALS,   /* the summary at the end of a pack */
    TO_HELP,
    TO_SETTINGS,
    TO_KEY_TEST,
    TO_WELCOME,   /* the first screen of a visit to a host (a shared server) */
    TO_LOBBY,     /* the list of a host's visitors */
    TO_LIVE,      /* another visitor's game, as it is played */
    TO_STANDINGS, /* the ranking of a host's players */
    TO_RACE,
    TO_CONTESTS, /* the list of a host's contests */
    TO_CONTEST,
    TO_NEWS,   /* what has happened on a host since the player's last visit */
    TO_RENAME, /* the player's own change of name */
};

/*
 * A destination, with the arguments for the screen there. Each member's comment names the
 * destinations that read it. A zeroed navigation requests nothing. It owns `match`, `document` and
 * `compared`, and borrows the rest.
 */
struct navigation {
    enum destination to;
    const struct game *game; /* which of the five games the next screen is about, or NULL */

    /*
     * TO_PLAY: the level to begin, and the way to play it. Other destinations read at most its id,
     * replay and mode.
     */
    struct match_request match;
    /* TO_PLAY: the save or backup that the match continues; zeroed for a fresh start. */
    struct save_origin origin;
    /* TO_PLAY and TO_TOTALS: a translated message to show on arrival, or "". */
    char message[SCREEN_MESSAGE_SIZE];
    /* TO_EDITOR: the level to edit. */
    struct document *document;
    /* TO_COMPARISON: the plays to show, allocated with malloc. */
    struct compared_plays *compared;
    /*
     * TO_TOTALS, TO_LEVELS and TO_RACE: the pack; for the last two, NULL means that of `game`. In
     * the program's first navigation, `pack` is an extra pack for the menu to offer.
     */
    const struct pack *pack;
    /* TO_CONTEST: the contest to show. */
    struct contest contest;
    /* TO_NEWS: when the player's last visit ended, in seconds since 1970. */
    double last_visit;
    /* TO_LIVE: the visitor to watch. */
    struct visit_id player;
    /* TO_PLAY: the opponents, or NULL. The screen that makes the request owns them. */
    const struct rivals *rivals;
    /* TO_WELCOME: where the visitor asked to go. That screen is opened with `match` or `player`. */
    enum destination after_welcome;
};

/* Returns a navigation to the level `id`, which the next screen will have to load. */
struct navigation navigation_with_level(enum destination to, struct level_id id);

/*
 * Returns a navigation to a level that is already loaded. Takes ownership of `*replay`, and zeroes
 * it. The replay must hold a level. `id` is NO_LEVEL if the caller does not know which level the
 * replay is of.
 */
struct navigation navigation_with_replay(enum destination to, struct level_id id,
                                         struct replay *replay);

/* Frees what the navigation owns, and resets it to STAY. */
void navigation_free(struct navigation *navigation);

#endif
