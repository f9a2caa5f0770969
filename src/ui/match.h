/*
 * The screen on which a level is played, from its title card to its end. This is its course;
 * the other match_*.c are its keys, its picture, its hints and its files.
 */
#ifndef UI_MATCH_H
#define UI_MATCH_H

#include "core/ghost.h"
#include "core/view.h"
#include "input/controls.h"
#include "match/restarts.h"
#include "store/records.h"
#include "store/saves.h"
#include "ui/adviser.h"

struct ui;

enum { NEWS_SIZE = 256 };

enum phase {
    PHASE_TITLE, /* waiting under the title card */
    PHASE_READY, /* waiting after a restart */
    PHASE_RUNNING,
    PHASE_ENDING, /* the last moment of a real-time game stays in view */
    PHASE_ENDED,
};

struct match {
    struct level *level;
    const struct shipped *shipped; /* NULL unless it is one of ours */
    struct session session;
    struct notes notes;
    struct undone_restart *undone_restarts;
    struct adviser *adviser;
    milliseconds asked_time;
    struct scene scene;
    struct controls controls;
    enum phase phase;
    bool paused;
    bool poised; /* paused on arrival: no card hides the scene, and any game key goes on */
    bool helping;
    const char *pause_reason; /* NULL if the player asked */
    int ending_ticks;
    char news[NEWS_SIZE]; /* for the title card: how the level before ended */
    char verdict[192];    /* after a win: how it compares */
    milliseconds restart_time;
    struct rectangle field; /* as last drawn, to place a click */

    struct origin origin;
    bool unsaved;
    milliseconds saved_time;
    struct ghost ghost;
    enum record_class ghost_class;
    bool racing; /* the ghost is a place on a leaderboard, and stays whatever the player's best */
    bool rival_hidden; /* the setting for ghosts is only about that best */
};

extern const struct screen match_screen;

/*
 * These take the replay over, and go on from the end of its play: a real-time game paused. They
 * warn the player if they fail.
 */
bool match_open(struct ui *ui, struct replay *replay);
bool match_continue(struct ui *ui, struct save *save);
bool match_open_shipped(struct ui *ui, const struct shipped *shipped);
bool match_open_arcade(struct ui *ui, const struct game *game);
/*
 * Follows the open match, if there is one, with `news` on the title card. An arcade run or endless
 * play stays one game through all its levels, with one save.
 */
bool match_open_next(struct ui *ui, struct replay *replay, const char *news);

/* Saves what is unsaved, and frees it all. */
void match_close(struct ui *ui);

/* Whether another level follows this one. */
bool match_has_next(const struct match *match);

bool match_shows_ghost(const struct ui *ui);

/* Whether it has ended, on a level that has a leaderboard. */
bool match_offers_leaderboard(const struct ui *ui);
void match_apply(struct ui *ui, input_bits input);
void match_restart(struct ui *ui);
/* `news` is for the next title card, and may be empty. */
void match_next_level(struct ui *ui, const char *news);
void match_pause(struct match *match, bool paused, const char *reason);

/* Undoes or redoes a restart of a board game. False if that is not what comes next. */
bool match_cross_restart(struct ui *ui, bool back);

#endif
